//! A menu's command is the one that the user saw, and it sees what the user typed.

use temblor::prelude::*;

use crate::containers::{Draft, Log, logging};

type Bar = Handle<MenuBar<&'static str>>;

fn items() -> Vec<MenuItem<&'static str>> {
    let more = MenuItem::submenu("More", [MenuItem::new("Inner", "inner")]);
    vec![MenuItem::new("A", "a"), MenuItem::new("B", "b").with_shortcut(Key::F(2)), more]
}

/// A bar over an editor that has the focus.
fn window() -> (Log, Bar) {
    let mut ui = Ui::new();
    let menus = [MenuItem::submenu("File", items()), MenuItem::new("Help", "help")];
    let bar = ui.add(ui.root(), MenuBar::new("Menu", menus));
    let draft = ui.add(ui.root(), Draft::default().grow(1.0));
    ui.add(draft, ContextMenu::new([MenuItem::new("Send", "send").with_shortcut(Key::F(3))]));
    (logging(ui, draft), bar)
}

fn insert_on_top(screen: &mut Log, bar: Bar) {
    screen.edit(|ui, _| ui[bar].items_mut()[0].items_mut().insert(0, MenuItem::new("New", "new")));
}

#[test]
fn every_way_to_a_command_commits_the_edit_first() {
    type Way = fn(&mut Log) -> bool;
    let ways: [(Way, &str); 6] = [
        (|screen| screen.click("File") && screen.click("A"), "a"),
        (|screen| screen.keys("F10 Enter"), "a"),
        (|screen| screen.keys("F2"), "b"),
        (|screen| screen.click("Help"), "help"),
        (|screen| screen.keys("F3"), "send"),
        (|screen| screen.right_click((99.0, 99.0)) && screen.click("Send"), "send"),
    ];
    for (way, command) in ways {
        let (mut screen, _) = window();
        way(&mut screen);
        assert_eq!(screen.state(), &["committed", command]);
    }
}

#[test]
fn an_item_that_moves_under_a_press_is_not_chosen_and_the_next_click_works() {
    let (mut screen, bar) = window();
    screen.click("File");
    screen.press("B");
    insert_on_top(&mut screen, bar);
    screen.release();
    assert_eq!(screen.state(), &["committed"]);
    screen.click("B");
    assert_eq!(screen.state(), &["committed", "b"]);
}

#[test]
fn an_item_that_gets_another_command_under_a_press_is_not_chosen() {
    let (mut screen, bar) = window();
    screen.click("File");
    screen.press("B");
    screen.edit(|ui, _| *ui[bar].item_mut(&"b") = MenuItem::new("B", "other"));
    screen.release();
    assert_eq!(screen.state(), &["committed"]);
}

#[test]
fn items_that_are_built_anew_under_a_press_are_still_the_same_items() {
    let (mut screen, bar) = window();
    screen.click("File");
    screen.press("B");
    screen.edit(|ui, _| *ui[bar].items_mut()[0].items_mut() = items());
    screen.release();
    assert_eq!(screen.state(), &["committed", "b"]);
}

#[test]
fn the_highlight_the_submenu_and_the_open_menu_follow_their_items() {
    let (mut screen, bar) = window();
    screen.keys("F10 Down");
    insert_on_top(&mut screen, bar);
    assert_eq!(screen.focused_label().as_deref(), Some("B"));
    screen.keys("Down Right");
    insert_on_top(&mut screen, bar);
    screen.edit(|ui, _| ui[bar].items_mut().insert(0, MenuItem::submenu("App", items())));
    assert_eq!(screen.bounds("More").x0, screen.bounds("File").x0 + 4.0);
    screen.keys("Enter");
    assert_eq!(screen.state(), &["committed", "inner"]);
}

#[test]
fn enter_chooses_nothing_once_the_highlighted_item_has_gone() {
    let (mut screen, bar) = window();
    screen.keys("F10");
    screen.edit(|ui, _| _ = ui[bar].items_mut()[0].items_mut().remove(0));
    screen.keys("Enter");
    assert_eq!(screen.state(), &["committed"]);
}
