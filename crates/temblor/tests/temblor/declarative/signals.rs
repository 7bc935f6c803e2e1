use super::*;

#[test]
fn a_derived_value_is_computed_when_read_once_for_a_change_and_is_never_stale() {
    let (mut ui, runs) = (Ui::new(), Runs::default());
    let (a, other) = (ui.signal(1), ui.signal(0));
    let (left, right) = (ui.derive(move |ui| ui[a] + 1), ui.derive(move |ui| ui[a] * 10));
    let sum = ui.derive(runs.counting(move |ui| left.get(ui) + right.get(ui)));
    assert_eq!(runs.take(), 0);
    assert_eq!((sum.get(&ui), sum.get(&ui), runs.take()), (12, 12, 1));
    ui[a] = 2;
    ui[a] = 3;
    assert_eq!((runs.take(), sum.get(&ui), runs.take()), (0, 34, 1));
    ui[other] = 1;
    assert_eq!((sum.get(&ui), runs.take()), (34, 0));
}

#[test]
fn a_derived_value_that_comes_out_the_same_wakes_nothing() {
    let (mut ui, runs) = (Ui::new(), Runs::default());
    let number = ui.signal(2);
    let is_even = ui.derive(move |ui| ui[number] % 2 == 0);
    ui.add(ui.root(), label(runs.counting(move |ui| is_even.get(ui).to_string())));
    let mut screen = show(ui);
    screen.edit(|ui, _| ui[number] = 4);
    assert_eq!(runs.take(), 1);
    screen.edit(|ui, _| ui[number] = 5);
    assert_eq!((runs.take(), screen.labels()), (1, vec!["false".to_owned()]));
}

#[test]
fn a_field_of_a_field_reads_and_writes_through() {
    let mut ui = Ui::new();
    let whole = ui.signal((1, ("a".to_owned(), 2)));
    let name = whole.field(|it| &it.1, |it| &mut it.1).field(|it| &it.0, |it| &mut it.0);
    ui.add_children(
        ui.root(),
        (label(move |ui| format!("{:?}", ui[whole])), label(move |ui| name.get(ui))),
    );
    let mut screen = show(ui);
    screen.edit(|ui, _| ui[name].push('b'));
    assert_eq!(screen.labels(), [r#"(1, ("ab", 2))"#, "ab"]);
    screen.edit(|ui, _| ui[whole].1.0 = "c".into());
    assert_eq!(screen.labels()[1], "c");
}

#[test]
fn a_signal_crosses_threads_by_name() {
    let mut ui = Ui::new();
    let shared = ui.signal(Rc::new(1));
    let mut screen = show(ui);
    let remote = screen.app().remote();
    std::thread::spawn(move || remote.send(move |ui, _| ui[shared] = Rc::new(2)))
        .join()
        .unwrap()
        .unwrap();
    screen.finish_tasks();
    assert_eq!(*screen.ui()[shared], 2);
}

#[test]
fn what_a_branch_makes_goes_with_it_and_no_binding_runs_on_a_signal_that_has_gone() {
    let (mut ui, runs) = (Ui::new(), Runs::default());
    let (is_open, outer, escaped) =
        (ui.signal(false), ui.signal(0), ui.signal(None::<Signal<i32>>));
    let build = move |ui: &mut Ui| {
        let inner = ui.signal(7);
        let double = ui.derive(move |ui| 2 * ui[inner]);
        ui.watch(move |ui| ui[outer], move |ui, _| ui[inner] += 1);
        ui.on_any(move |ui, _, _: &Clicked| ui[inner] = 0);
        ui[escaped] = Some(inner);
        label(move |ui| double.get(ui).to_string())
    };
    ui.add(ui.root(), Panel::column().child_if(move |ui| ui[is_open], build));
    let mut screen = show(ui);
    let counts = |screen: &Harness<()>| {
        let stats = screen.app().stats();
        [stats.nodes, stats.signals, stats.bindings, stats.handlers]
    };
    let before = counts(&screen);
    screen.edit(|ui, _| ui[is_open] = true);
    let inner = screen.ui()[escaped].unwrap();
    let outside = screen.edit(|ui, _| {
        let strict = label(runs.counting(move |ui| (ui[outer] + ui[inner]).to_string()));
        ui.add(
            ui.root(),
            Panel::column()
                .with_children((strict, label(move |ui| format!("{:?}", inner.try_get(ui))))),
        )
    });
    assert_eq!(screen.labels(), ["14", "7", "Some(7)"]);

    screen.edit(|ui, _| ui[is_open] = false);
    screen.edit(|ui, _| ui[outer] += 1);
    assert_eq!((runs.take(), screen.labels()), (1, vec!["7".to_owned(), "None".to_owned()]));
    screen.edit(|ui, _| ui.remove(outside));
    assert_eq!(counts(&screen), before);
}
