//! The examples from 7GUIs, driven as their specification asks.

#[path = "../../seven_guis/circle_drawer.rs"]
mod circle_drawer;
#[path = "../../seven_guis/counter.rs"]
mod counter;
#[path = "../../seven_guis/flight_booker.rs"]
mod flight_booker;
#[path = "../../seven_guis/temperature.rs"]
mod temperature;
#[path = "../../seven_guis/timer.rs"]
mod timer;

use std::any::Any;
use std::time::Duration;

use temblor::accesskit::{Action, ActionData};
use temblor::prelude::*;
use temblor::testing::Harness;

use crate::app;

fn enter<S: Any>(screen: &mut Harness<S>, field: &str, text: &str) {
    screen.click(field);
    screen.keys("Command+A");
    screen.type_text(text);
}

fn shakes<S: Any>(screen: &Harness<S>) -> bool {
    let ui = screen.ui();
    ui.subtree(ui.root()).into_iter().any(|node| ui.paint_wrapper_count(node) > 0)
}

#[test]
fn the_counter_counts() {
    let mut screen = Harness::new(app(counter::counter), (240, 80));
    screen.click("Count");
    screen.click("Count");
    assert!(screen.shows("2"));
}

#[test]
fn temperatures_convert_both_ways_and_nonsense_is_refused() {
    let mut screen = Harness::new(app(temperature::converter), (480, 100));
    enter(&mut screen, "Celsius", "37");
    assert_eq!(screen.find("Fahrenheit").value().as_deref(), Some("98.6"));
    enter(&mut screen, "Fahrenheit", "-40");
    assert_eq!(screen.find("Celsius").value().as_deref(), Some("-40"));
    enter(&mut screen, "Fahrenheit", "warm");
    screen.keys("Enter");
    assert!(shakes(&screen));
    assert_eq!(screen.find("Celsius").value().as_deref(), Some("-40"));
}

#[test]
fn a_flight_is_booked_only_for_real_dates_in_order() {
    let mut screen = Harness::new(app(flight_booker::booker), (320, 300));
    assert!(screen.find("Return date").is_disabled());
    screen.click("Kind of flight");
    screen.click("Return flight");
    for (date, bookable) in [("29.02.2031", false), ("26.03.2030", false), ("29.02.2032", true)] {
        enter(&mut screen, "Return date", date);
        screen.keys("Enter");
        assert_eq!(
            (screen.find("Book").is_disabled(), shakes(&screen)),
            (!bookable, !bookable),
            "{date}"
        );
        screen.advance(Duration::from_millis(2000));
    }
    screen.click("Book");
    assert!(screen.shows("Booked for 27.03.2030, back on 29.02.2032"));
}

#[test]
fn the_timer_stops_at_its_duration_and_goes_on_when_that_grows() {
    let mut screen = Harness::new(app(timer::timer), (320, 200));
    screen.advance(Duration::from_millis(2500));
    assert_eq!(screen.find("Elapsed time").numeric_value(), Some(0.25));
    screen.advance(Duration::from_millis(60_000));
    assert!(screen.shows("10.0 s"));
    assert_eq!(screen.wake(), temblor::Wake::Idle);
    screen.act("Duration", Action::SetValue, Some(ActionData::NumericValue(20.0)));
    screen.advance(Duration::from_millis(1000));
    assert!(screen.shows("11.0 s"));
    screen.click("Reset");
    assert!(screen.shows("0.0 s"));
}

#[test]
fn circles_are_drawn_resized_undone_and_redone() {
    let mut screen = Harness::new(app(circle_drawer::drawer), (480, 400));
    let is_blank_at = |screen: &mut Harness<_>, x: u32| {
        screen.hover((100.0, 150.0));
        screen.play_until_still();
        screen.pixel(x, 150) == Color::WHITE
    };
    screen.click((100.0, 150.0));
    assert!(!shakes(&screen) && !is_blank_at(&mut screen, 110) && is_blank_at(&mut screen, 140));
    screen.click((105.0, 150.0));
    assert!(shakes(&screen));
    screen.right_click((300.0, 300.0));
    assert!(!screen.shows("Adjust diameter"));

    screen.right_click((100.0, 150.0));
    screen.click("Adjust diameter");
    screen.act("Diameter", Action::SetValue, Some(ActionData::NumericValue(60.0)));
    screen.act("Diameter", Action::SetValue, Some(ActionData::NumericValue(100.0)));
    screen.keys("Escape");
    assert!(!is_blank_at(&mut screen, 140));
    screen.click("Undo");
    assert!(is_blank_at(&mut screen, 140) && !is_blank_at(&mut screen, 110));
    screen.keys("Command+Z");
    assert!(is_blank_at(&mut screen, 110) && screen.find("Undo").is_disabled());
    screen.click("Redo");
    screen.click((300.0, 300.0));
    assert!(!is_blank_at(&mut screen, 110) && screen.find("Redo").is_disabled());
}

#[test]
fn each_survives_a_monkey() {
    temblor::testing::Monkey::unleash((480, 100), || app(temperature::converter));
    temblor::testing::Monkey::unleash((320, 300), || app(flight_booker::booker));
    temblor::testing::Monkey::unleash((320, 200), || app(timer::timer));
    temblor::testing::Monkey::unleash((480, 400), || app(circle_drawer::drawer));
}
