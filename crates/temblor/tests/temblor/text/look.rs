use std::time::Duration;

use temblor::paint::DeviceRect;
use temblor::prelude::*;
use temblor::testing::Harness;
use temblor::{Ime, Input, KeyPress, Wake};

use super::{Form, numbered};

const BLINK: Duration = Duration::from_millis(530);

#[test]
fn a_blink_repaints_only_the_caret() {
    for mut form in [Form::line("some| text"), Form::lines("one\ntw|o\nthree"), Form::line("")] {
        let (lit, around_caret) = (form.screenshot(), form.caret().inflate(2.0, 2.0));
        for is_lit in [false, true] {
            form.advance(BLINK);
            assert_eq!(form.screenshot().pixels() == lit.pixels(), is_lit);
            let &[damage] = form.damage() else { panic!("{:?} is not one region", form.damage()) };
            assert!(DeviceRect::covering(around_caret).contains(damage), "{damage:?}");
        }
    }
}

#[test]
fn blinking_stops_with_the_caret_lit_and_then_nothing_wakes() {
    let mut form = Form::line("text|");
    let lit = form.screenshot();
    assert_eq!(form.wake(), Wake::At(BLINK));
    form.advance(Duration::from_secs(10));
    assert_eq!(form.wake(), Wake::Idle);
    assert!(form.screenshot().pixels() == lit.pixels());

    form.keys("Left");
    assert_eq!(form.wake(), Wake::At(form.now() + BLINK));
}

#[test]
fn nothing_blinks_with_a_selection_in_an_inactive_window_or_under_reduced_motion() {
    let ways: [fn(&mut Form); 4] = [
        |form| _ = form.keys("Command+A"),
        |form| _ = form.keys("Tab"),
        |form| _ = form.input(Input::WindowUnfocused),
        |form| form.edit(|ui, _| ui.set_motion(Motion::Reduced)),
    ];
    for stop in ways {
        let mut form = Form::line("text|");
        stop(&mut form);
        assert_eq!(form.wake(), Wake::Idle);
    }
}

#[test]
fn a_keystroke_repaints_only_its_own_line() {
    let mut form = Form::lines("one\ntwo|\nthree");
    form.input(Input::KeyDown(KeyPress::typing('x')));
    let line = form.caret().inflate(200.0, 2.0);
    assert!(!form.damage().is_empty());
    assert!(
        form.damage().iter().all(|damage| DeviceRect::covering(line).contains(*damage)),
        "{:?}",
        form.damage()
    );
}

#[test]
fn a_single_line_is_as_high_as_a_button_at_any_scale() {
    for scale in [1.0, 1.1, 1.25, 1.5, 1.75, 2.0] {
        let mut ui = Ui::new();
        let row = ui.add(ui.root(), Panel::row().align(Align::Start));
        ui.add(row, TextInput::new("Field"));
        ui.add(row, Button::new("Go"));
        let screen = Harness::scaled(App::new(ui, ()), (300, 50), scale);
        assert_eq!(screen.bounds("Field").height(), screen.bounds("Go").height(), "at {scale}");
    }
}

#[test]
fn every_state_looks_as_designed_in_every_theme() {
    for (name, theme) in
        [("light", Theme::light()), ("dark", Theme::dark()), ("contrast", Theme::high_contrast())]
    {
        let mut ui = Ui::new();
        ui.set_theme(theme);
        let grid = Panel::grid([Track::Share(1.0); 2]).card().margin(12.0).padding(16.0).gap(12.0);
        let grid = ui.add(ui.root(), grid.align(Align::Start));
        ui.add(grid, TextInput::new("Placeholder"));
        ui.add(grid, TextInput::new("Hovered").with_text("Hovered"));
        ui.add(grid, TextInput::password("Password").with_text("open sesame"));
        ui.add(grid, TextInput::new("Long").with_text("A line that is longer than its field"));
        ui.add(grid, TextInput::new("Read-only").with_text("Read-only").read_only());
        ui.add(grid, TextInput::new("Disabled").with_text("Disabled").disabled());
        let notes = format!("Several lines, which wrap, with a selection\n\n{}", numbered(6));
        let notes = ui.add(grid, TextInput::multi_line("Notes").with_text(notes));
        let email = ui.add(grid, TextInput::new("Email").with_text("ada@"));
        ui[email].set_error("Enter a whole address");
        ui[notes].select(8..45);
        ui.focus(notes);
        let mut screen = Harness::scaled(App::new(ui, ()), (420, 280), 1.5);
        screen.hover("Hovered");
        screen.play_until_still();
        screen.assert_snapshot(format!("tests/snapshots/text_input_{name}.png"));
    }
}

#[test]
fn a_composition_is_underlined_and_its_clause_more_so() {
    let mut form = Form::line("a |z");
    form.input(Input::Ime(Ime::Preedit("kana henkan".into(), Some(5..11))));
    form.assert_snapshot("tests/snapshots/text_input_composing.png");
}
