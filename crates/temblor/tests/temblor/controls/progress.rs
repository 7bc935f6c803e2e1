use temblor::Wake;
use temblor::accesskit::Role;
use temblor::prelude::*;

use crate::showcase::{ms, showcase};

#[test]
fn a_progress_bar_fills_to_its_value_and_tells_screen_readers() {
    let (mut screen, bar) = showcase(ProgressBar::new("Upload", 0.25).width(100.0));
    let colors = Theme::light().colors;
    assert_eq!([screen.pixel(40, 24), screen.pixel(50, 24)], [colors.accent, colors.track]);
    for (given, told) in [(0.5, 0.5), (7.0, 1.0), (f64::NAN, 0.0)] {
        screen.edit(|ui, _| ui[bar].set_value(given));
        assert_eq!(screen.find("Upload").numeric_value(), Some(told));
    }
}

#[test]
fn a_spinner_turns_only_while_it_shows_and_may_move() {
    let (mut screen, spinner) = showcase(Spinner::new("Loading"));
    assert_eq!(screen.find("Loading").role(), Role::ProgressIndicator);
    let start = screen.screenshot();
    screen.advance(ms(300));
    assert_ne!(screen.screenshot(), start);
    screen.edit(|ui, _| ui.set_motion(Motion::Reduced));
    assert_eq!(screen.wake(), Wake::Idle);
    screen.edit(|ui, _| ui.set_motion(Motion::Full));
    assert_eq!(screen.wake(), Wake::NextFrame);
    screen.edit(|ui, _| ui.set_visible(spinner, false));
    assert_eq!(screen.wake(), Wake::Idle);
    screen.edit(|ui, _| ui.set_visible(spinner, true));
    assert_eq!(screen.wake(), Wake::NextFrame);
}
