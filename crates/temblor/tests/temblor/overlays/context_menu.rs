use temblor::accesskit::Action;
use temblor::prelude::*;

use crate::showcase::{Showcase, heard, ms, page, watching};

/// A button with a menu, in a window with another.
fn file() -> (Showcase, Handle<ContextMenu<&'static str>>) {
    let mut ui = page();
    let file = ui.add(ui.root(), Button::new("notes.txt"));
    let rename = MenuItem::new("Rename", "rename").with_shortcut(Key::F(2));
    let menu = ui.add(file, ContextMenu::new([rename, MenuItem::new("Delete", "delete")]));
    let desk = ui.add(ui.root(), Panel::column().size(360.0, 300.0));
    ui.add(desk, ContextMenu::new([MenuItem::new("Tidy", "tidy")]));
    (watching(ui, file.id()), menu)
}

#[test]
fn a_right_click_opens_it_at_the_pointer_and_choosing_leaves_nothing_behind() {
    let (mut screen, _) = file();
    let before = screen.app().stats();
    screen.right_click((30.0, 40.0));
    assert_eq!(screen.bounds("Rename").origin(), Point::new(34.0, 44.0));
    screen.click("Delete");
    assert_eq!(heard(&mut screen), "delete");
    let after = screen.app().stats();
    assert_eq!((after.nodes, after.handlers), (before.nodes, before.handlers));
}

#[test]
fn in_a_corner_it_opens_the_other_way() {
    let (mut screen, _) = file();
    screen.right_click((370.0, 358.0));
    assert_eq!(screen.bounds("Tidy").x1, 366.0);
}

#[test]
fn a_right_click_elsewhere_opens_the_menu_that_is_there() {
    let (mut screen, _) = file();
    screen.right_click("notes.txt");
    screen.right_click((300.0, 300.0));
    assert!(screen.shows("Tidy") && !screen.shows("Rename"));
}

#[test]
fn of_nested_menus_only_the_innermost_opens() {
    let (mut screen, _) = file();
    screen.edit(|ui, _| ui.add(ui.root(), ContextMenu::new([MenuItem::new("Outer", "outer")])));
    screen.right_click((200.0, 200.0));
    assert!(screen.shows("Tidy") && !screen.shows("Outer"));
    screen.keys("Escape");
    screen.touch((200.0, 200.0));
    screen.advance(ms(600));
    assert!(screen.shows("Tidy") && !screen.shows("Outer"));
}

#[test]
fn a_long_press_opens_it_without_clicking_and_a_tap_or_a_swipe_does_not() {
    let (mut screen, menu) = file();
    screen.touch("notes.txt");
    screen.release();
    screen.touch((25.0, 36.0));
    screen.slide((60.0, 36.0));
    screen.advance(ms(600));
    assert!(!screen.ui()[menu].is_open());
    screen.release();
    heard(&mut screen);
    screen.touch("notes.txt");
    screen.advance(ms(600));
    screen.release();
    screen.touch("Rename");
    screen.release();
    assert_eq!(heard(&mut screen), "rename");
}

#[test]
fn keys_open_it_and_its_shortcuts_work_only_where_the_focus_is() {
    let (mut screen, _) = file();
    screen.keys("F2 Tab Menu Down Enter Shift+F10 Left Right Enter F2");
    assert_eq!(heard(&mut screen), "delete rename rename");
    assert_eq!(screen.focused_label().as_deref(), Some("notes.txt"));
}

#[test]
fn a_screen_reader_opens_it_even_while_the_app_is_paused() {
    let (mut screen, _) = file();
    screen.edit(|ui, _| ui.set_paused(true));
    assert!(screen.find("notes.txt").data().supports_action(Action::ShowContextMenu));
    screen.act("notes.txt", Action::ShowContextMenu, None);
    screen.act("Delete", Action::Click, None);
    assert_eq!(heard(&mut screen), "delete");
}

#[test]
fn a_handler_fills_it_or_keeps_it_shut_as_it_opens() {
    let (mut screen, menu) = file();
    screen.app_mut().on(menu, move |ui, _, Opening(point): &Opening| {
        let item = (point.x > 20.0).then(|| MenuItem::new("Here", "here"));
        *ui[menu].items_mut() = Vec::from_iter(item);
    });
    screen.right_click((25.0, 36.0));
    assert!(!screen.ui()[menu].is_open());
    screen.right_click((60.0, 36.0));
    assert!(screen.shows("Here"));
    screen.edit(|ui, _| ui.remove(menu));
    assert!(!screen.shows("Here"));
}

#[test]
fn a_long_press_opens_nothing_on_a_widget_that_is_disabled_meanwhile() {
    let (mut screen, _) = file();
    screen.touch((200.0, 200.0));
    screen.edit(|ui, _| ui.set_disabled(ui.root(), true));
    screen.advance(ms(600));
    assert!(!screen.shows("Tidy"));
}
