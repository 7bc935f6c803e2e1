use std::time::Duration;

use temblor::Wake;
use temblor::accesskit::Action;
use temblor::prelude::*;
use temblor::testing::Harness;

/// A title screen whose second button pushes one that can go back. The state counts arrivals.
fn game(stack: ScreenStack) -> (Harness<u32>, Handle<ScreenStack>) {
    let mut ui = Ui::new();
    let screens = ui.add(ui.root(), stack.grow(1.0));
    let title = ui.add(screens, Panel::column());
    ui.add(title, Button::new("Play"));
    let options = ui.add(title, Button::new("Options"));
    ui.on(options, move |ui, _: &Clicked| {
        let screen = ui.add(screens, Panel::column().named("Settings"));
        let back = ui.add(screen, Button::new("Back"));
        ui.on(back, move |ui, _: &Clicked| ui[screens].pop());
    });
    let mut app = App::new(ui, 0);
    app.on(screens, |_, arrivals, _: &ScreenShown| *arrivals += 1);
    (Harness::new(app, (200, 100)), screens)
}

#[test]
fn a_pushed_screen_slides_in_and_takes_no_clicks_on_the_way() {
    let (mut screen, screens) = game(ScreenStack::new());
    screen.click("Options");
    screen.play(Duration::from_millis(50));
    let (old, new) = (screen.bounds("Options"), screen.bounds("Back"));
    assert!(old.x0 < 0.0 && old.x1 > 0.0 && old.x1 == new.x0);
    screen.click((10.0, 48.0));
    screen.play_until_still();
    assert_eq!((screen.ui()[screens].screens().len(), *screen.state()), (2, 1));
    assert!(screen.bounds("Back").x0 == 0.0 && !screen.shows("Options"));
    assert_eq!(screen.announcements(), ["Settings"]);
}

#[test]
fn every_transition_comes_back_to_the_same_picture_focus_and_nodes() {
    use ScreenTransition::{Cut, Fade, Slide, Zoom};
    for transition in [Cut, Fade, Zoom, Slide(Side::Bottom)] {
        let (mut screen, _) = game(ScreenStack::new().with_transition(transition).pop_on_escape());
        screen.keys("Tab Tab");
        let (picture, nodes) = (screen.screenshot(), screen.app().stats().nodes);
        screen.keys("Enter");
        assert_eq!(screen.focused_label().as_deref(), Some("Back"));
        screen.play(Duration::from_millis(100));
        screen.keys("Escape Escape");
        screen.play_until_still();
        assert_eq!(screen.focused_label().as_deref(), Some("Options"));
        assert_eq!((screen.app().stats().nodes, screen.wake()), (nodes, Wake::Idle));
        assert!(screen.screenshot().pixels() == picture.pixels(), "{transition:?}");
    }
}

#[test]
fn replacing_removes_the_old_screen_and_the_last_cannot_be_popped() {
    let (mut screen, screens) = game(ScreenStack::new());
    let level = screen.edit(|ui, _| ScreenStack::replace(ui, screens, Label::new("Level 1")));
    screen.edit(|ui, _| ui[screens].pop());
    screen.play_until_still();
    assert_eq!(screen.ui().children(screens), [level.id()]);
    assert!(screen.shows("Level 1"));
}

#[test]
fn quick_pushes_and_a_pop_to_the_first_leave_only_the_first() {
    let (mut screen, screens) = game(ScreenStack::new());
    for level in 1..=3 {
        screen.edit(|ui, _| ui.add(screens, Label::new(format!("Level {level}"))));
        screen.play(Duration::from_millis(30));
    }
    screen.edit(|ui, _| ui[screens].pop_to_first());
    screen.play_until_still();
    assert_eq!((screen.ui().children(screens).len(), screen.bounds("Play").x0), (1, 0.0));
}

#[test]
fn escape_leaves_a_screen_with_nothing_to_focus_even_while_the_game_is_paused() {
    let (mut screen, screens) = game(ScreenStack::new().pop_on_escape());
    screen.edit(|ui, _| {
        ui.set_paused(true);
        ui.add(screens, Label::new("Credits"));
    });
    assert!(!screen.shows("Play") && screen.keys("Escape") && screen.shows("Play"));
    assert!(!screen.keys("Escape"), "on the first screen, the key is the game's");
}

#[test]
fn under_reduced_motion_screens_change_at_once() {
    let (mut screen, _) = game(ScreenStack::new());
    screen.edit(|ui, _| ui.set_motion(Motion::Reduced));
    screen.act("Options", Action::Click, None);
    assert!(screen.bounds("Back").x0 == 0.0 && !screen.shows("Options"));
    screen.act("Back", Action::Click, None);
    assert!(screen.shows("Options") && *screen.state() == 2);
}
