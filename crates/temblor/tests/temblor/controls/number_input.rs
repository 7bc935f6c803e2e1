use temblor::accesskit::{Action, Role};
use temblor::prelude::*;

use crate::showcase::{Showcase, heard, ms, number, showcase};

const MINUS: (f64, f64) = (116.0, 36.0);
const PLUS: (f64, f64) = (140.0, 36.0);

fn width() -> (Showcase, Handle<NumberInput>) {
    showcase(
        NumberInput::new("Width", 10.0..=500.0).with_step(1.0).with_unit("px").with_value(100.0),
    )
}

fn shown(screen: &Showcase) -> String {
    screen.find("Width").value().unwrap()
}

#[test]
fn its_buttons_step_and_repeat_while_they_are_held() {
    let (mut screen, input) = width();
    screen.click(MINUS);
    assert_eq!(shown(&screen), "99 px");
    screen.press(PLUS);
    screen.advance(ms(500));
    screen.release();
    screen.advance(ms(500));
    assert_eq!(screen.ui()[input].value(), 103.0);
}

#[test]
fn the_value_follows_typing_whenever_that_is_in_range() {
    let (mut screen, input) = width();
    screen.keys("Tab");
    screen.type_text("2");
    assert_eq!((screen.ui()[input].value(), shown(&screen).as_str()), (100.0, "2"));
    screen.type_text("5");
    assert_eq!((screen.ui()[input].value(), shown(&screen).as_str()), (25.0, "25"));
    screen.keys("Enter");
    assert_eq!(shown(&screen), "25 px");
    assert_eq!(heard(&mut screen), "Changed Submitted");
    screen.keys("Up Up Down PageUp");
    assert_eq!(shown(&screen), "36 px");
}

#[test]
fn what_is_no_number_in_range_is_rejected_and_mended() {
    for (text, mended, events) in [
        ("wide", "100 px", "Rejected"),
        ("NaN", "100 px", "Rejected"),
        ("1,5", "100 px", "Rejected"),
        ("-3", "10 px", "Changed Rejected"),
        ("7.5e9", "500 px", "Changed Rejected"),
    ] {
        let (mut screen, _) = width();
        screen.keys("Tab");
        screen.type_text(text);
        screen.click((300.0, 300.0));
        assert_eq!((shown(&screen).as_str(), heard(&mut screen).as_str()), (mended, events));
    }
}

#[test]
fn a_handler_that_writes_the_value_back_does_not_disturb_typing() {
    let (mut screen, input) = showcase(NumberInput::new("Width", 0.0..=9.0).with_decimals(3));
    screen.app_mut().on(input, move |ui, _, _: &Changed| {
        let value = ui[input].value();
        ui[input].set_value(value);
    });
    screen.keys("Tab");
    screen.type_text("1.05");
    assert_eq!((screen.ui()[input].value(), shown(&screen).as_str()), (1.05, "1.05"));
}

#[test]
fn passing_through_does_not_round_the_value_to_the_decimals_shown() {
    let third = NumberInput::new("Width", 0.0..=1.0).with_value(1.0 / 3.0).with_decimals(2);
    let (mut screen, input) = showcase(third);
    screen.keys("Tab Enter");
    assert_eq!((screen.ui()[input].value(), shown(&screen).as_str()), (1.0 / 3.0, "0.33"));
}

#[test]
fn an_unbounded_input_steps_in_round_decimals_and_counts_large_numbers_exactly() {
    let any = || NumberInput::new("Width", f64::NEG_INFINITY..=f64::INFINITY);
    let (mut screen, _) = showcase(any().with_step(0.1));
    screen.keys("Tab Down Down Down");
    assert_eq!(shown(&screen), "-0.3");
    let (mut screen, _) = showcase(any().with_step(1.0).with_value(123_456_789_012_345.0));
    screen.keys("Tab Up");
    assert_eq!(shown(&screen), "123456789012346");
}

#[test]
fn a_screen_reader_knows_it_as_a_spin_button() {
    let (mut screen, _) = width();
    assert_eq!(screen.find("Width").role(), Role::SpinButton);
    screen.act("Width", Action::SetValue, number(40.0));
    screen.act("Width", Action::Increment, None);
    assert_eq!(
        (screen.find("Width").numeric_value(), shown(&screen).as_str()),
        (Some(41.0), "41 px")
    );
    assert_eq!(heard(&mut screen), "Changed Changed");
}
