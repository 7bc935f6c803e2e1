use temblor::{CircleCut, Wake};

use super::*;

#[test]
fn a_binding_runs_once_after_the_handlers_and_only_for_what_it_read() {
    let (mut ui, runs) = (Ui::new(), Runs::default());
    let (uses_a, a, b) = (ui.signal(true), ui.signal(0), ui.signal(100));
    let text = label(runs.counting(move |ui| (if ui[uses_a] { ui[a] } else { ui[b] }).to_string()));
    let add = move |ui: &mut Ui, _: &Clicked| ui[a] += 1;
    ui.add_children(ui.root(), (text, Button::new("Add").when(add).when(add)));
    let mut screen = show(ui);
    assert_eq!(runs.take(), 1);
    screen.click("Add");
    assert_eq!((runs.take(), screen.labels()[0].as_str()), (1, "2"));
    screen.edit(|ui, _| ui[b] += 1);
    assert_eq!(runs.take(), 0);
    screen.edit(|ui, _| ui[uses_a] = false);
    screen.click("Add");
    assert_eq!((runs.take(), screen.labels()[0].as_str()), (1, "101"));
}

#[test]
fn the_setter_runs_only_for_another_value() {
    let mut ui = Ui::new();
    let number = ui.signal(10);
    ui.add(ui.root(), label(move |ui| (ui[number] / 10).to_string()));
    let mut screen = show(ui);
    let before = screen.app().stats();
    screen.edit(|ui, _| ui[number] = 11);
    assert_eq!((screen.app().stats().paints, screen.wake()), (before.paints, Wake::Idle));
}

#[test]
fn a_widget_starts_with_its_bound_value_and_does_not_ease_to_it() {
    let mut ui = Ui::new();
    let is_on = ui.signal(true);
    ui.add(ui.root(), Switch::new("Sound").two_way(is_on));
    assert_eq!(show(ui).wake(), Wake::Idle);
}

#[test]
fn visibility_the_disabled_state_styles_and_opacity_follow() {
    let mut ui = Ui::new();
    let level = ui.signal(0);
    let button = Button::new("Go")
        .visible_if(move |ui| ui[level] > 0)
        .disabled_if(move |ui| ui[level] > 1)
        .follow_style(
            move |ui| Length::Px(f64::from(ui[level]) * 60.0),
            |style, width| style.width = width,
        )
        .follow_node(move |ui| f64::from(ui[level]) / 4.0, Ui::set_opacity);
    let button = ui.add(ui.root(), button);
    let mut screen = show(ui);
    assert!(!screen.shows("Go"));
    screen.edit(|ui, _| ui[level] = 1);
    assert_eq!((screen.bounds("Go").width(), screen.ui().is_disabled(button)), (60.0, false));
    screen.edit(|ui, _| ui[level] = 2);
    assert_eq!((screen.ui().opacity(button), screen.ui().is_disabled(button)), (0.5, true));
}

#[test]
fn a_watch_acts_on_each_change_before_the_bindings_run() {
    let (mut ui, runs) = (Ui::new(), Runs::default());
    let (health, hits) = (ui.signal(3), ui.signal(0));
    ui.add(ui.root(), label(runs.counting(move |ui| format!("{} {}", ui[health], ui[hits]))));
    ui.watch(move |ui| ui[health], move |ui, _| ui[hits] += 1);
    let mut screen = show(ui);
    screen.edit(|ui, _| ui[health] = 3);
    runs.take();
    screen.edit(|ui, _| ui[health] = 2);
    assert_eq!((runs.take(), screen.labels()), (1, vec!["2 1".to_owned()]));
}

#[test]
fn a_circle_of_watches_is_cut_and_reported_with_its_line() {
    let mut ui = Ui::new();
    let (a, b, cuts) = (ui.signal(0), ui.signal(0), ui.signal(Vec::new()));
    let line = line!() + 1;
    ui.watch(move |ui| ui[a], move |ui, &a| ui[b] = a + 1);
    ui.watch(move |ui| ui[b], move |ui, &b| ui[a] = b + 1);
    ui.on(ui.root(), move |ui, cut: &CircleCut| ui[cuts].push(cut.location.line()));
    let mut screen = show(ui);
    screen.edit(|ui, _| ui[a] = 1);
    assert_eq!((screen.ui()[cuts].as_slice(), screen.wake()), (&[line][..], Wake::Idle));
}

#[test]
fn a_binding_reads_the_state_of_the_app() {
    let mut ui = Ui::new();
    let add = Button::new("Add").when_with_state(|_, count: &mut u32, _: &Clicked| *count += 1);
    ui.add_children(ui.root(), (label(|ui| ui.state::<u32>().to_string()), add));
    let mut screen = Harness::new(App::new(ui, 5_u32), (100, 100));
    screen.click("Add");
    assert_eq!(screen.labels()[0], "6");
    screen.edit(|_, count| *count = 9);
    assert_eq!(screen.labels()[0], "9");
}

#[test]
fn a_burst_of_messages_runs_a_binding_once() {
    let (mut ui, runs) = (Ui::new(), Runs::default());
    let count = ui.signal(0);
    ui.add(ui.root(), label(runs.counting(move |ui| ui[count].to_string())));
    let mut screen = show(ui);
    for _ in 0..500 {
        screen.app().remote().send(move |ui, _| ui[count] += 1).unwrap();
    }
    screen.finish_tasks();
    assert_eq!((runs.take(), screen.labels()), (2, vec!["500".to_owned()]));
}
