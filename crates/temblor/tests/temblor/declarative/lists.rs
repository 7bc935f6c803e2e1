use super::*;

type Record = (u32, String);

fn records(names: &str) -> Vec<Record> {
    names.chars().map(|name| (name.into(), name.to_string())).collect()
}

fn name(row: Signal<Record>) -> Signal<String> {
    row.field(|it| &it.1, |it| &mut it.1)
}

/// A list of labels. The signals of its rows are gathered, in the order in which they were built.
struct List {
    screen: Harness<()>,
    list: Signal<Vec<Record>>,
    rows: Signal<Vec<Signal<Record>>>,
    row_runs: Runs,
    whole_runs: Runs,
}

fn list_of(names: &str) -> List {
    let (mut ui, row_runs, whole_runs) = (Ui::new(), Runs::default(), Runs::default());
    let (list, rows, runs) = (ui.signal(records(names)), ui.signal(Vec::new()), row_runs.clone());
    let build = move |ui: &mut Ui, row| {
        ui[rows].push(row);
        label(runs.counting(move |ui| name(row).get(ui)))
    };
    let count = label(whole_runs.counting(move |ui| ui[list].len().to_string()));
    ui.add(
        ui.root(),
        Panel::column()
            .with_children(Label::new("<"))
            .each(list, |it| it.0, build)
            .with_children(count),
    );
    let screen = show(ui);
    (_, _) = (row_runs.take(), whole_runs.take());
    List { screen, list, rows, row_runs, whole_runs }
}

#[test]
fn a_change_to_one_row_wakes_that_row_and_the_readers_of_the_whole() {
    let List { mut screen, list, rows, row_runs, whole_runs } = list_of("abc");
    let b = screen.ui()[rows][1];
    screen.edit(|ui, _| ui[b].1 = "B".into());
    assert_eq!((row_runs.take(), whole_runs.take(), screen.ui()[list][1].1.as_str()), (1, 1, "B"));
    screen.edit(|ui, _| ui[list][2].1 = "C".into());
    assert_eq!((row_runs.take(), whole_runs.take()), (1, 1));
    screen.edit(|ui, _| ui[list].reverse());
    assert_eq!((row_runs.take(), screen.labels().concat()), (0, "<CBa3".to_owned()));
}

#[test]
fn a_row_signal_keeps_to_its_record_within_the_handler_that_rearranges_the_list() {
    let List { mut screen, list, rows, .. } = list_of("abc");
    let [a, b, _] = screen.ui()[rows][..] else { unreachable!() };
    screen.edit(|ui, _| {
        let upper = ui.derive(move |ui| ui[b].1.to_uppercase());
        assert_eq!(upper.get(ui), "B");
        ui[list].remove(0);
        ui[list][0].1.push('x');
        assert_eq!((ui[a].1.as_str(), upper.get(ui).as_str()), ("a", "BX"));
        ui[a].1.push('!');
        ui[b].1.push('y');
    });
    assert_eq!(screen.labels().concat(), "<bxyc2");
}

#[test]
fn a_list_keeps_its_place_among_other_children_while_it_is_empty() {
    let List { mut screen, list, .. } = list_of("");
    for names in ["ab", "", "c"] {
        screen.edit(|ui, _| ui[list] = records(names));
        assert_eq!(screen.labels().concat(), format!("<{names}{}", names.len()));
    }
}

#[test]
fn a_repeated_key_loses_no_row() {
    let List { mut screen, list, .. } = list_of("aab");
    screen.edit(|ui, _| ui[list][1].1 = "A".into());
    screen.edit(|ui, _| ui[list].rotate_right(1));
    assert_eq!(screen.labels().concat(), "<baA3");
    screen.edit(|ui, _| ui[list].remove(1));
    assert_eq!(screen.labels().concat(), "<bA2");
}

#[test]
fn the_focus_a_caret_and_a_shake_survive_a_move() {
    let mut ui = Ui::new();
    let list = ui.signal(records("abc"));
    let field = |_: &mut Ui, row| {
        TextInput::new("Name").two_way(name(row)).with_children(UIShaker::new().enabled(true))
    };
    let rows = ui.add(ui.root(), Panel::column().each(list, |it| it.0, field));
    let mut screen = show(ui);
    screen.keys("Tab Home");
    screen.type_text("1");
    screen.edit(|ui, _| {
        ui[list].reverse();
        ui[list].insert(0, (0, "new".into()));
    });
    screen.type_text("2");
    let last = screen.ui().children(rows)[3];
    assert_eq!(screen.ui()[list][3].1, "12a");
    assert!(screen.ui().has_focus(last) && screen.ui().paint_wrapper_count(last) == 1);
}

#[test]
fn a_branch_is_built_only_while_its_condition_holds() {
    let (mut ui, builds) = (Ui::new(), Runs::default());
    let name = ui.signal(None::<String>);
    let build =
        builds.counting(move |_| label(move |ui| name.get(ui).expect("the branch goes first")));
    ui.add(ui.root(), Panel::column().child_if(move |ui| ui[name].is_some(), move |ui| build(ui)));
    let mut screen = show(ui);
    for (value, built) in [(Some("a"), 1), (Some("b"), 0), (None, 0), (Some("c"), 1)] {
        screen.edit(|ui, _| ui[name] = value.map(String::from));
        assert_eq!(
            (screen.labels().concat().as_str(), builds.take()),
            (value.unwrap_or(""), built)
        );
    }
}

#[test]
#[should_panic(expected = "change the signal that the list is derived from")]
fn a_write_to_a_row_of_a_derived_list_is_refused_and_not_lost() {
    let mut ui = Ui::new();
    let derived = ui.derive(|_| records("a"));
    let button = |_: &mut Ui, row: Signal<Record>| {
        Button::new("Edit").when(move |ui, _: &Clicked| ui[row].1.clear())
    };
    ui.add(ui.root(), Panel::column().each(derived, |it| it.0, button));
    show(ui).click("Edit");
}
