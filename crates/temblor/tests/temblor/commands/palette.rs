use temblor::accesskit::{self, Role};
use temblor::prelude::*;
use temblor::testing::Harness;

use super::{Log, logged, show};

fn opened(names: &[&'static str]) -> (Harness<()>, Log, Vec<Handle<Action>>) {
    let mut ui = Ui::new();
    let (root, log) = (ui.root(), ui.signal(Vec::new()));
    let actions = names.iter().map(|name| ui.add(root, logged(log, name))).collect();
    ui.add_children(root, (CommandPalette::action(), Button::new("Page").focused()));
    let mut screen = show(ui, (600, 480));
    screen.keys("Command+Shift+P");
    (screen, log, actions)
}

fn rows(screen: &Harness<()>) -> Vec<String> {
    let is_row = |label: &String| screen.find(label.as_str()).role() == Role::ListBoxOption;
    screen.labels().into_iter().filter(is_row).collect()
}

#[test]
fn it_ranks_initials_and_runs_above_scattered_letters() {
    let names = [
        "Reopen the last file",
        "Not found",
        "Open the file",
        "Éditer",
        "Zoom out",
        "Сохранить",
        "fitToWindow",
    ];
    let cases: [(&str, &[&str]); 9] = [
        ("otf", &["Open the file", "Not found", "Reopen the last file"]),
        ("open", &["Open the file", "Reopen the last file"]),
        ("FILE  op", &["Open the file", "Reopen the last file"]),
        ("edi", &["Éditer"]),
        ("e\u{301}d", &["Éditer"]),
        ("сох", &["Сохранить"]),
        ("ftw", &["fitToWindow"]),
        ("tuo", &[]),
        (" ", &names),
    ];
    for (query, expected) in cases {
        let (mut screen, ..) = opened(&names);
        screen.type_text(query);
        assert_eq!(rows(&screen), expected, "{query}");
        assert_eq!(screen.shows("No matching commands"), expected.is_empty());
    }
}

#[test]
fn keys_a_click_and_a_screen_reader_choose_and_the_last_used_comes_first() {
    let (mut screen, log, _) = opened(&["Cut", "Copy", "Paste"]);
    screen.keys("Up");
    assert_eq!(screen.focused_label().as_deref(), Some("Paste"));
    screen.keys("Enter");
    assert_eq!(screen.focused_label().as_deref(), Some("Page"));
    screen.keys("Command+Shift+P");
    assert_eq!(rows(&screen), ["Paste", "Cut", "Copy"]);
    screen.click("Copy");
    screen.keys("Command+Shift+P");
    screen.act("Cut", accesskit::Action::Click, None);
    assert_eq!(screen.ui()[log], ["Paste", "Copy", "Cut"]);
    assert!(!screen.shows("Type a command"));
}

#[test]
fn escape_or_a_press_outside_closes_it_and_enter_on_nothing_does_not() {
    let (mut screen, log, _) = opened(&["Cut"]);
    let nodes = |screen: &Harness<()>| screen.ui().subtree(screen.ui().root()).len();
    screen.type_text("z\n");
    assert!(screen.shows("No matching commands"));
    screen.keys("Escape");
    let closed = nodes(&screen);
    screen.keys("Command+Shift+P");
    assert_eq!(rows(&screen), ["Cut"]);
    screen.click((10.0, 400.0));
    assert_eq!((nodes(&screen), screen.ui()[log].len()), (closed, 0));
}

#[test]
fn it_lists_only_what_can_be_invoked_and_the_highlight_stays_with_its_action() {
    let (mut screen, log, actions) = opened(&["A", "B", "C", "D", "E"]);
    screen.keys("Up");
    screen.edit(|ui, _| {
        ui.set_disabled(actions[0], true);
        ui.remove(actions[1]);
        ui[actions[2]].set_unlisted(true);
        ui[actions[3]].set_category("View");
        ui.bind(actions[3], Key::F(5));
    });
    assert_eq!(rows(&screen), ["View: D", "E"]);
    assert_eq!(screen.find("View: D").data().keyboard_shortcut(), Some("F5"));
    screen.keys("Enter");
    assert_eq!(screen.ui()[log], ["E"]);
}

#[test]
fn a_press_on_a_row_that_goes_chooses_nothing() {
    let (mut screen, log, actions) = opened(&["A", "B"]);
    screen.press("A");
    screen.edit(|ui, _| ui.remove(actions[0]));
    screen.release();
    assert!(screen.ui()[log].is_empty());
}

#[test]
fn a_long_list_scrolls_to_the_highlight_in_a_short_window_and_the_field_stays_put() {
    let names: Vec<&str> = (0..500).map(|number| &*format!("Step {number}").leak()).collect();
    let (mut screen, log, _) = opened(&names);
    screen.resize((300, 200));
    let field = screen.bounds("Type a command");
    screen.keys("Up PageUp");
    let row = screen.bounds("Step 490");
    assert!(row.y0 >= field.y1 && row.y1 <= 200.0 && row.x1 <= 300.0 && rows(&screen).len() < 8);
    screen.type_text("499");
    assert_eq!(screen.bounds("Type a command"), field);
    screen.keys("Enter");
    assert_eq!(screen.ui()[log], ["Step 499"]);
}

#[test]
fn one_that_is_tied_to_a_signal_starts_afresh_each_time() {
    let mut ui = Ui::new();
    let (log, is_open) = (ui.signal(Vec::new()), ui.signal(true));
    ui.add_children(ui.root(), (CommandPalette::new().two_way(is_open), logged(log, "Cut")));
    let mut screen = show(ui, (600, 300));
    screen.type_text("c\n");
    assert_eq!((screen.ui()[is_open], screen.ui()[log].len()), (false, 1));
    screen.edit(|ui, _| ui[is_open] = true);
    assert_eq!(screen.find("Type a command").value().as_deref(), Some(""));
}
