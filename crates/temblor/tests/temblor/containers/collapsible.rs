use std::time::Duration;

use temblor::accesskit::Action;
use temblor::prelude::*;
use temblor::testing::Harness;

/// A shut section of two buttons, above a third. The state counts changes.
fn section() -> (Harness<u32>, Handle<Collapsible>) {
    let mut ui = Ui::new();
    let section = ui.add(ui.root(), Collapsible::new("Advanced").gap(8.0));
    ui.add(section, Button::new("First"));
    ui.add(section, Button::new("Hidden").hidden());
    ui.add(section, Button::new("Second"));
    ui.add(ui.root(), Button::new("Below"));
    let mut app = App::new(ui, 0);
    app.on(section, |_, changes, _: &Changed| *changes += 1);
    (Harness::new(app, (240, 240)), section)
}

#[test]
fn a_click_unfolds_it_gradually_without_squeezing_the_children() {
    let (mut screen, section) = section();
    let style = screen.ui().style(section).clone();
    assert_eq!((screen.bounds("Below").y0, screen.shows("First")), (32.0, false));
    screen.click("Advanced");
    screen.play(Duration::from_millis(50));
    assert!((40.0..100.0).contains(&screen.bounds("Below").y0));
    assert_eq!(screen.bounds("Second").y1, 104.0);
    screen.play_until_still();
    assert_eq!((screen.bounds("Below").y0, *screen.state()), (104.0, 1));
    assert!(!screen.shows("Hidden"));
    assert_eq!(*screen.ui().style(section), style);
}

#[test]
fn keys_and_screen_readers_open_and_shut_it() {
    let (mut screen, section) = section();
    for (keys, open) in [("Tab Enter", true), ("Space", false), ("Right", true), ("Left", false)] {
        screen.keys(keys);
        assert_eq!(screen.ui()[section].is_open(), open, "after {keys}");
    }
    screen.act("Advanced", Action::Expand, None);
    assert_eq!(screen.find("Advanced").data().is_expanded(), Some(true));
    assert_eq!(screen.focused_label().as_deref(), Some("Advanced"));
}

#[test]
fn shutting_it_brings_the_focus_out_and_is_instant_under_reduced_motion() {
    let (mut screen, section) = section();
    screen.edit(|ui, _| {
        ui.set_motion(Motion::Reduced);
        ui[section].set_open(true);
    });
    screen.click("Second");
    screen.edit(|ui, _| ui[section].set_open(false));
    assert!(screen.ui().has_focus(section));
    assert_eq!((screen.bounds("Below").y0, *screen.state()), (32.0, 0));
}

#[test]
fn one_that_grows_gives_its_room_back_while_it_is_shut() {
    let (mut screen, section) = section();
    screen.edit(|ui, _| ui.restyle(section, |style| style.grow = 1.0));
    assert_eq!(screen.bounds("Below").y0, 32.0);
    screen.click("Advanced");
    screen.play_until_still();
    assert_eq!(screen.bounds("Below").y1, 240.0);
}
