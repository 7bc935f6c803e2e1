use temblor::accesskit::{Action, ActionData, Role};
use temblor::prelude::*;
use temblor::testing::Harness;
use temblor::{Input, PointerButton};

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

type Way = fn(&mut Harness<u32>) -> bool;

fn documents() -> (Harness<u32>, Handle<Tabs>, [Handle<Panel>; 3]) {
    let (mut screen, tabs, pages) = settings();
    screen.edit(|ui, _| {
        ui[tabs].set_closable(true);
        ui[tabs].set_reorderable(true);
        // The user must not have to wait for a game to go on.
        ui.set_paused(true);
    });
    (screen, tabs, pages)
}

fn titles(screen: &Harness<u32>, tabs: Handle<Tabs>) -> Vec<&str> {
    screen.ui().children(tabs).iter().filter_map(|&page| screen.ui().name(page)).collect()
}

#[test]
fn a_tab_closes_by_its_button_the_middle_button_keys_and_a_screen_reader() {
    let ways: [Way; 6] = [
        |screen| screen.click("Close Video"),
        |screen| screen.touch("Close Video") && screen.release(),
        |screen| {
            screen.hover((20.0, 20.0));
            screen.input(Input::PointerDown(PointerButton::Middle));
            screen.input(Input::PointerUp(PointerButton::Middle))
        },
        |screen| screen.keys("Tab Delete"),
        |screen| screen.click("Reset Video") && screen.keys("Command+W"),
        |screen| screen.act("Close Video", Action::Click, None),
    ];
    for (index, way) in ways.into_iter().enumerate() {
        let (mut screen, tabs, _) = documents();
        way(&mut screen);
        assert_eq!(titles(&screen, tabs), ["Audio", "Controls"], "way {index}");
        assert!(screen.shows("Reset Audio") && *screen.state() == 1, "way {index}");
    }
}

#[test]
fn closing_another_tab_keeps_the_selection_and_a_refused_or_permanent_one_stays() {
    let (mut screen, tabs, [video, audio, _]) = documents();
    screen.edit(|ui, _| {
        ui[tabs].set_permanent(video, true);
        ui.on(tabs, move |ui, asked: &TabCloseRequested| {
            if asked.page == audio.id() {
                ui[tabs].refuse_close();
            }
        });
    });
    screen.click("Close Audio");
    screen.click("Close Controls");
    screen.keys("Delete");
    assert_eq!((titles(&screen, tabs), *screen.state()), (vec!["Video", "Audio"], 0));
    assert!(screen.shows("Reset Video") && !screen.shows("Close Video"));
}

#[test]
fn plain_tabs_neither_close_nor_move() {
    let (mut screen, tabs, _) = settings();
    screen.drag("Video", "Controls");
    screen.keys("Delete Command+W Ctrl+Shift+Right");
    assert_eq!(titles(&screen, tabs), ["Video", "Audio", "Controls"]);
}

#[test]
fn a_tab_moves_by_a_drag_keys_and_a_screen_reader_in_both_directions_of_writing() {
    let ways: [Way; 4] = [
        |screen| screen.drag("Video", "Audio"),
        |screen| screen.touch("Video") && screen.slide("Audio") && screen.release(),
        |screen| {
            screen.click("Reset Video") && screen.keys("Ctrl+Shift+PageUp Ctrl+Shift+PageDown")
        },
        |screen| {
            let on = screen.find("Video").data().custom_actions()[0].id;
            screen.act("Video", Action::CustomAction, Some(ActionData::CustomAction(on)))
        },
    ];
    for (index, way) in ways.into_iter().enumerate() {
        for locale in ["en", "he"] {
            let (mut screen, tabs, _) = documents();
            screen.edit(|ui, _| ui.set_locale(locale.parse().ok()));
            way(&mut screen);
            assert_eq!(titles(&screen, tabs), ["Audio", "Video", "Controls"], "way {index}");
            assert!(screen.shows("Reset Video") && screen.ui()[tabs].selected() == 1);
            assert_eq!(screen.announcements(), ["Moved to place 2"]);
        }
    }
}

#[test]
fn escape_gives_up_a_drag_and_a_page_that_goes_meanwhile_ends_it() {
    let (mut screen, tabs, pages) = documents();
    screen.press("Video");
    screen.hover("Controls");
    screen.keys("Escape");
    screen.release();
    assert_eq!(titles(&screen, tabs), ["Video", "Audio", "Controls"]);
    screen.press("Controls");
    screen.hover("Video");
    screen.edit(|ui, _| ui.remove(pages[2]));
    screen.release();
    assert_eq!(titles(&screen, tabs), ["Video", "Audio"]);
}

#[test]
fn pages_from_a_list_are_closed_and_moved_once_and_a_drag_past_the_edge_scrolls() {
    let mut ui = Ui::new();
    let numbers = ui.signal(Vec::from_iter(0..12));
    let tabs = Tabs::new("Files")
        .closable()
        .reorderable()
        .each(numbers, |&it| it, |ui, it| Panel::column().named(format!("File {}", ui[it])))
        .when(move |ui, closed: &TabCloseRequested| _ = ui[numbers].remove(closed.index))
        .when(move |ui, moved: &TabMoved| {
            let number = ui[numbers].remove(moved.from);
            ui[numbers].insert(moved.to, number);
        });
    let tabs = ui.add(ui.root(), tabs);
    let mut screen = Harness::new(App::new(ui, 0), (320, 100));
    screen.click("Close File 1");
    screen.press((20.0, 20.0));
    screen.hover((420.0, 20.0));
    screen.play(crate::stage::ms(1500));
    screen.release();
    let expected = Vec::from_iter((2..12).chain([0]));
    assert_eq!(screen.ui()[numbers], expected);
    assert_eq!(
        titles(&screen, tabs),
        Vec::from_iter(expected.iter().map(|it| format!("File {it}")))
    );
}
