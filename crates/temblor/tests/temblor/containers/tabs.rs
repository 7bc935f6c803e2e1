use temblor::accesskit::{Action, Role};
use temblor::prelude::*;
use temblor::testing::Harness;

/// Three pages with a button each. The state counts changes.
fn settings() -> (Harness<u32>, Handle<Tabs>, [Handle<Panel>; 3]) {
    let mut ui = Ui::new();
    let tabs = ui.add(ui.root(), Tabs::new("Settings"));
    let pages = ["Video", "Audio", "Controls"].map(|name| {
        let page = ui.add(tabs, Panel::column().padding(12.0).named(name));
        ui.add(page, Button::new(format!("Reset {name}")));
        page
    });
    let mut app = App::new(ui, 0);
    app.on(tabs, |_, changes, _: &Changed| *changes += 1);
    (Harness::new(app, (320, 160)), tabs, pages)
}

#[test]
fn a_click_a_tap_or_a_screen_reader_shows_that_page_alone() {
    let (mut screen, tabs, _) = settings();
    assert!(screen.bounds("Reset Video").y0 > screen.bounds("Video").y1);
    screen.click("Audio");
    assert!(screen.shows("Reset Audio") && !screen.shows("Reset Video"));
    screen.touch("Video");
    screen.release();
    assert_eq!(screen.ui()[tabs].selected(), 0);
    screen.act("Controls", Action::Click, None);
    assert_eq!(screen.find("Controls").role(), Role::Tab);
    assert_eq!(screen.find("Controls").is_selected(), Some(true));
    assert_eq!(*screen.state(), 3);
}

#[test]
fn the_arrows_go_round_and_pass_over_a_disabled_page() {
    let (mut screen, tabs, pages) = settings();
    screen.edit(|ui, _| ui.set_disabled(pages[1], true));
    screen.keys("Tab Right");
    assert_eq!(screen.ui()[tabs].selected(), 2);
    screen.keys("Right");
    assert_eq!(screen.ui()[tabs].selected(), 0);
    screen.click("Audio");
    assert_eq!(screen.ui()[tabs].selected(), 0);
}

#[test]
fn switching_from_inside_a_page_keeps_the_focus_on_the_tabs() {
    let (mut screen, tabs, _) = settings();
    screen.click("Reset Video");
    screen.keys("Ctrl+Tab");
    assert!(screen.shows("Reset Audio") && screen.ui().has_focus(tabs));
}

#[test]
fn the_tabs_follow_pages_that_are_renamed_hidden_moved_and_removed() {
    let (mut screen, tabs, pages) = settings();
    screen.edit(|ui, _| ui[tabs].set_selected(1));
    screen.edit(|ui, _| ui.remove(pages[0]));
    assert_eq!(screen.ui()[tabs].selected_page(), Some(pages[1].id()));
    screen.edit(|ui, _| ui.set_name(pages[2], "Keys"));
    assert!(screen.shows("Keys"));
    screen.edit(|ui, _| ui.set_visible(pages[1], false));
    assert!(screen.shows("Reset Controls") && !screen.shows("Audio"));
    screen.edit(|ui, _| ui.set_visible(pages[1], true));
    assert!(!screen.shows("Reset Audio"));
    screen.edit(|ui, _| ui.move_to(pages[1], ui.root(), 0)).unwrap();
    assert!(screen.shows("Reset Audio"));
    screen.edit(|ui, _| ui.remove_children(tabs));
    screen.keys("Tab Tab Right");
    assert_eq!((screen.ui()[tabs].selected_page(), *screen.state()), (None, 0));
}

#[test]
fn the_selected_tab_is_kept_in_view_where_the_titles_do_not_fit() {
    let (mut screen, tabs, _) = settings();
    screen.resize((170, 160));
    screen.keys("Tab End");
    assert_eq!(screen.bounds("Controls").x1, screen.bounds(tabs).x1);
}

#[test]
fn a_strip_that_was_scrolled_stays_there_as_its_page_changes() {
    let (mut screen, tabs, pages) = settings();
    screen.resize((120, 160));
    let start = screen.bounds("Controls").x0;
    screen.scroll("Video", (0.0, 40.0));
    let scrolled = screen.bounds("Controls").x0;
    assert!(scrolled < start);
    screen.edit(|ui, _| _ = ui.add(pages[0], Button::new("More")));
    assert_eq!(screen.bounds("Controls").x0, scrolled);

    screen.edit(|ui, _| ui[tabs].set_selected(2));
    assert!(screen.bounds("Controls").x1 <= 120.0);
}
