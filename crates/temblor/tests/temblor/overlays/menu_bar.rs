use temblor::accesskit::{Action, Role, Toggled};
use temblor::prelude::*;

use crate::showcase::{Showcase, heard, ms, showcase, watching};

pub(super) fn menus() -> MenuBar<&'static str> {
    let recent = [MenuItem::new("quake.json", "quake"), MenuItem::new("login.json", "login")];
    let file = [
        MenuItem::new("Open", "open").with_icon(Icon::Folder).with_shortcut(Key::F(2)),
        MenuItem::submenu("Recent", recent),
        MenuItem::new("Save", "save").with_icon(Icon::Save).with_shortcut(Key::F(3)).disabled(),
        MenuItem::separator(),
        MenuItem::new("Autosave", "autosave").with_checked(true),
        MenuItem::new("Quit", "quit"),
    ];
    let edit = [MenuItem::new("Undo", "undo").with_shortcut(Shortcut::command('z'))];
    let titles = [MenuItem::submenu("File", file), MenuItem::submenu("Edit", edit)];
    MenuBar::new("Main menu", titles.into_iter().chain([MenuItem::new("Help", "help")]))
}

/// The bar over a button that has the focus.
fn window() -> (Showcase, Handle<MenuBar<&'static str>>) {
    let mut ui = Ui::new();
    let bar = ui.add(ui.root(), menus());
    let work = ui.add(ui.root(), Button::new("Work").at(300.0, 300.0));
    ui.focus(work);
    (watching(ui, work.id()), bar)
}

fn focused(screen: &Showcase) -> String {
    screen.focused_label().unwrap_or_default()
}

#[test]
fn a_click_opens_a_menu_and_another_chooses_and_the_focus_goes_back() {
    let (mut screen, bar) = window();
    let stats = screen.app().stats();
    screen.click("File");
    screen.click("Save");
    assert!(screen.ui()[bar].is_open());
    screen.click("Open");
    screen.click("Help");
    assert_eq!((heard(&mut screen), focused(&screen)), ("open help".into(), "Work".into()));
    assert_eq!(screen.app().stats().nodes, stats.nodes);
}

#[test]
fn the_open_menu_follows_the_pointer_along_the_bar_and_a_second_click_closes_it() {
    let (mut screen, _) = window();
    screen.click("File");
    screen.hover("Edit");
    assert!(screen.shows("Undo") && !screen.shows("Open"));
    screen.click("Edit");
    assert!(!screen.shows("Undo"));
    assert_eq!(focused(&screen), "Work");
}

#[test]
fn press_slide_and_release_chooses() {
    let (mut screen, _) = window();
    screen.press("File");
    screen.hover("Quit");
    screen.release();
    assert_eq!(heard(&mut screen), "quit");
}

#[test]
fn a_press_outside_closes_every_menu_and_does_nothing_else() {
    let (mut screen, bar) = window();
    screen.click("File");
    screen.click("Recent");
    screen.click("Work");
    assert!(!screen.ui()[bar].is_open() && !screen.shows("quake.json"));
    assert_eq!(heard(&mut screen), "");
}

#[test]
fn a_submenu_opens_under_a_resting_pointer_and_survives_a_short_cut_to_it() {
    let (mut screen, _) = window();
    screen.click("File");
    screen.hover("Recent");
    screen.advance(ms(300));
    assert_eq!(screen.bounds("quake.json").y0, screen.bounds("Recent").y0);
    screen.hover("Quit");
    screen.advance(ms(100));
    screen.hover("login.json");
    screen.advance(ms(500));
    screen.hover("Quit");
    assert!(screen.shows("login.json"));
    screen.advance(ms(300));
    assert!(!screen.shows("login.json"));
}

#[test]
fn a_finger_goes_from_menu_to_menu_and_into_a_submenu() {
    let (mut screen, _) = window();
    for label in ["Edit", "File", "Recent", "login.json"] {
        screen.touch(label);
        screen.release();
    }
    assert_eq!(heard(&mut screen), "login");
}

#[test]
fn the_keys_reach_everything_and_pass_over_what_cannot_be_chosen() {
    let (mut screen, _) = window();
    for (keys, expected) in [
        ("F10", "Open"),
        ("Down Down", "Autosave"),
        ("Down Down", "Open"),
        ("Down Right", "quake.json"),
        ("Left", "Recent"),
        ("Enter Escape", "Recent"),
        ("Right Right", "Undo"),
        ("Right End", "Quit"),
        ("Escape", "Work"),
        ("Alt+E", "Undo"),
        ("Tab", "Work"),
        ("Tab Right", "Help"),
        ("Right Down", "Open"),
    ] {
        screen.keys(keys);
        assert_eq!(focused(&screen), expected, "after {keys}");
    }
    screen.type_text("r");
    screen.keys("Right Down Enter");
    assert_eq!(heard(&mut screen), "login");
}

#[test]
fn a_shortcut_works_with_its_menu_closed_for_as_long_as_its_item_is_enabled() {
    let (mut screen, bar) = window();
    screen.keys("Command+Z F2 F3");
    assert_eq!(heard(&mut screen), "undo open");
    screen.edit(|ui, _| {
        ui[bar].item_mut(&"save").set_disabled(false);
        ui[bar].items_mut()[1].set_disabled(true);
    });
    screen.keys("Command+Z F3");
    assert_eq!(heard(&mut screen), "save");
}

#[test]
fn a_screen_reader_opens_a_menu_and_toggles_a_tick() {
    let (mut screen, bar) = window();
    assert_eq!(screen.find("Main menu").role(), Role::MenuBar);
    screen.act("File", Action::Click, None);
    assert!(screen.find("Save").is_disabled());
    assert_eq!(screen.find("Autosave").toggled(), Some(Toggled::True));
    screen.act("Autosave", Action::Click, None);
    assert!(!screen.ui()[bar].item(&"autosave").is_checked());
    assert_eq!(heard(&mut screen), "autosave");
}

#[test]
fn menus_follow_changes_to_their_items_while_they_are_open() {
    let (mut screen, bar) = window();
    screen.keys("F10 Down Right");
    screen.edit(|ui, _| ui[bar].item_mut(&"quake").set_label("tremor.json"));
    assert_eq!(focused(&screen), "tremor.json");
    screen.edit(|ui, _| ui[bar].items_mut().clear());
    assert_eq!((screen.ui()[bar].is_open(), focused(&screen)), (false, "Work".into()));
    screen.keys("F10 Tab Left Right Enter");
    assert_eq!(heard(&mut screen), "");
}

#[test]
fn a_menu_taller_than_the_window_scrolls_to_what_is_typed() {
    let fonts = (0..100).map(|n| MenuItem::new(format!("Font {n}"), "font"));
    let items = fonts.chain([MenuItem::new("Zapf", "zapf")]);
    let (mut screen, _) = showcase(MenuBar::new("Menu", [MenuItem::submenu("Fonts", items)]));
    screen.click("Fonts");
    screen.type_text("z");
    assert!(screen.bounds("Zapf").y1 <= 400.0);
    screen.click("Zapf");
    assert_eq!(heard(&mut screen), "zapf");
}

#[test]
fn the_handler_of_a_menu_finds_the_focus_where_it_was() {
    let (mut screen, _) = window();
    let seen = screen.edit(|ui, _| {
        let (seen, work) = (ui.signal(Vec::new()), ui.focused(ui.root()).unwrap());
        ui.add(work, ContextMenu::new([MenuItem::new("Rename", "rename")]));
        ui.on_any(move |ui, _, _: &Chosen<&'static str>| {
            let is_back = ui.has_focus(work);
            ui[seen].push(is_back);
        });
        seen
    });
    screen.keys("F10 Enter Menu Enter");
    assert_eq!(screen.ui()[seen], [true; 2]);
}
