use std::cell::Cell;
use std::rc::Rc;

use temblor::accesskit::{Action, ActionData, Invalid, Role};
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

/// A field that holds 7, with its text selected. The cell has what a `Changed` handler last saw.
fn seven() -> (Showcase, Handle<NumberInput>, Rc<Cell<f64>>) {
    let input = NumberInput::new("Width", -100.0..=5000.0).with_unit("px").with_value(7.0);
    let ((mut screen, input), seen) = (showcase(input), Rc::new(Cell::new(7.0)));
    let model = seen.clone();
    screen.app_mut().on(input, move |ui, _, _: &Changed| model.set(ui[input].value()));
    screen.keys("Tab");
    (screen, input, seen)
}

#[test]
fn what_can_be_read_only_one_way_is_read() {
    for (text, number) in [
        ("1 250", 1250.0),
        ("1\u{202f}250 px", 1250.0),
        ("1'250", 1250.0),
        ("2,5", 2.5),
        ("1,250.5", 1250.5),
        ("1.250,5px", 1250.5),
        ("−3", -3.0),
        ("４２", 42.0),
        ("٤٢", 42.0),
    ] {
        let (mut screen, input, seen) = seven();
        screen.type_text(text);
        screen.keys("Enter");
        assert_eq!((screen.ui()[input].value(), seen.get()), (number, number), "{text}");
        assert!(heard(&mut screen).ends_with("Changed Submitted"), "{text}");
    }
}

#[test]
fn refused_text_leaves_the_value_from_before_the_edit_and_says_why() {
    let endings: [fn(&mut Showcase); 3] = [
        |screen| _ = screen.keys("Enter"),
        |screen| _ = screen.click((300.0, 300.0)),
        |screen| screen.edit(|ui, _| ui.commit_edits(ui.root())),
    ];
    for (text, reason) in [
        ("12abc", "Enter a number"),
        ("NaN", "Enter a number"),
        ("1,250", "Leave the comma out of thousands, or use a point for decimals"),
        ("99999", "Enter a number from -100 px to 5000 px"),
    ] {
        for end in endings {
            let (mut screen, input, seen) = seven();
            screen.type_text(text);
            assert_eq!(screen.ui()[input].value(), 7.0, "{text}");
            end(&mut screen);
            assert_eq!((shown(&screen).as_str(), seen.get()), ("7 px", 7.0), "{text}");
            assert_eq!(heard(&mut screen).replace("Changed ", ""), "Rejected");
            assert_eq!(screen.announcements(), [reason]);
            assert_eq!(screen.find("Width").data().invalid(), Some(Invalid::True));
            screen.click(PLUS);
            assert_eq!(screen.find("Width").data().invalid(), None);
        }
    }
}

#[test]
fn escape_gives_up_the_typing_and_the_next_one_is_for_the_app() {
    let (mut screen, _, seen) = seven();
    screen.type_text("12");
    assert!(screen.keys("Escape"));
    assert_eq!((shown(&screen).as_str(), seen.get()), ("7 px", 7.0));
    assert!(!screen.keys("Escape"));
    screen.click((300.0, 300.0));
    assert_eq!(heard(&mut screen), "Changed Changed Changed");
}

#[test]
fn a_refresh_from_the_app_never_mixes_with_the_typing() {
    let (mut screen, input, _) = seven();
    for key in ["1", "2", "5"] {
        screen.edit(|ui, _| ui[input].set_value(8.0));
        screen.type_text(key);
    }
    screen.edit(|ui, _| ui[input].set_value(9.0));
    screen.keys("Enter");
    assert_eq!(screen.ui()[input].value(), 125.0);

    screen.keys("Command+A");
    screen.type_text("3");
    screen.edit(|ui, _| ui[input].set_value(40.0));
    screen.keys("Escape");
    assert_eq!(shown(&screen), "40 px");
}

#[test]
fn a_preview_that_comes_back_from_an_f32_is_not_the_value_to_return_to() {
    let (mut screen, input, seen) = seven();
    for key in ["1", ".", "1", "x"] {
        screen.type_text(key);
        screen.edit(|ui, _| ui[input].set_value(f64::from(seen.get() as f32)));
    }
    screen.keys("Enter");
    assert_eq!(seen.get(), 7.0);
}

#[test]
fn steps_are_submitted_when_the_button_is_let_go_or_the_user_moves_on() {
    let (mut screen, _) = width();
    screen.click(PLUS);
    assert_eq!(heard(&mut screen), "Changed Submitted");
    screen.keys("Tab Up Up");
    screen.edit(|ui, _| ui.commit_edits(ui.root()));
    screen.keys("Up");
    screen.click((300.0, 300.0));
    assert_eq!(heard(&mut screen), "Changed Changed Submitted Changed Submitted");
}

#[test]
fn a_screen_readers_text_is_read_as_if_it_were_typed() {
    let (mut screen, _) = width();
    for (text, events) in [("42,0 px", "Changed Submitted"), ("1,250", "Rejected")] {
        screen.act("Width", Action::SetValue, Some(ActionData::Value(text.into())));
        assert_eq!((shown(&screen).as_str(), heard(&mut screen).as_str()), ("42 px", events));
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
    assert_eq!(heard(&mut screen), "Changed Submitted Changed Submitted");
}
