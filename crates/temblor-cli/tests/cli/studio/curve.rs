use temblor::accesskit::{Action, ActionData};
use temblor::prelude::*;

use super::Desk;

/// How far the card's left edge is drawn from its resting place.
fn displacement(desk: &Desk) -> f64 {
    let (card, surface) = (desk.rect("card"), desk.ui().theme().colors.surface);
    let is_card = |x: &i32| desk.pixel((card.x0 as i32 + x) as u32, card.y1 as u32 - 30) == surface;
    // Its border is one pixel wide.
    f64::from((-30..40).find(is_card).unwrap() - 1)
}

#[test]
fn the_curve_shows_for_a_shaker_and_follows_its_settings() {
    let mut desk = Desk::form();
    assert!(!desk.shows("Shake curve"));
    desk.select("no");
    let plot = desk.bounds("Shake curve") - Insets::new(0.0, 26.0, 0.0, 0.0);
    let first = desk.pixels(plot);
    desk.type_in("Amplitude x", "14");
    assert!(desk.pixels(plot) != first);
    desk.keys("Ctrl+Z");
    assert!(desk.pixels(plot) == first);
}

#[test]
fn the_scrubber_puts_the_real_widget_where_the_shake_has_it_then() {
    let mut desk = Desk::form();
    desk.select("no");
    assert_eq!(displacement(&desk), 0.0);
    desk.act("Time", Action::SetValue, Some(ActionData::NumericValue(200.0)));
    assert_eq!(displacement(&desk), 5.0);
    desk.fill("Amplitude x", "-30");
    assert_eq!(displacement(&desk), -15.0);
    desk.select("title");
    assert_eq!(displacement(&desk), 0.0);
}

#[test]
fn the_play_button_runs_the_shake_once() {
    let mut desk = Desk::form();
    desk.select("no");
    desk.click("Play the shake");
    desk.play_for(200);
    assert_eq!((displacement(&desk), desk.find("Time").numeric_value()), (5.0, Some(200.0)));
    desk.play_until_still();
    assert!(displacement(&desk) == 0.0 && desk.shows("Play the shake"));
    assert!(!desk.state().project().is_modified());
}
