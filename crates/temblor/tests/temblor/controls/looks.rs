//! The pictures in the manual.

use temblor::prelude::*;

use crate::showcase::{assert_looks, in_each_theme};

#[test]
fn buttons_look_as_in_the_manual() {
    let mut screen = in_each_theme((196, 172), |ui, column| {
        let rows = [(); 3].map(|()| ui.add(column, Panel::row().gap(8.0)));
        ui.add(rows[0], Button::new("Save").primary().grow(1.0));
        ui.add(rows[0], Button::new("Cancel").grow(1.0));
        ui.add(rows[1], Button::new("Delete").danger().with_icon(Icon::Trash));
        ui.add(rows[1], Button::new("Off").disabled().grow(1.0));
        ui.add(rows[2], IconButton::new("Play", Icon::Play).with_kind(ButtonKind::Primary));
        ui.add(rows[2], IconButton::new("Add", Icon::Plus).with_kind(ButtonKind::Normal));
        ui.add(rows[2], IconButton::new("Settings", Icon::Settings));
        ui.add(rows[2], IconButton::new("Close", Icon::Close));
        ui.add(column, Link::new("Forgot your password?"));
    });
    screen.keys("Tab");
    assert_looks(&screen, "controls/buttons");
}

#[test]
fn toggles_look_as_in_the_manual() {
    let mut screen = in_each_theme((196, 184), |ui, column| {
        ui.add(column, Checkbox::new("Subtitles").checked());
        ui.add(column, Checkbox::new("All languages").mixed());
        ui.add(column, Checkbox::new("Commentary"));
        ui.add(column, Switch::new("Sound").on());
        ui.add(column, Switch::new("Vibration"));
    });
    screen.keys("Tab");
    assert_looks(&screen, "controls/toggles");
}

#[test]
fn radio_groups_look_as_in_the_manual() {
    let mut screen = in_each_theme((196, 112), |ui, column| {
        ui.add(column, RadioGroup::new("Difficulty", ["Easy", "Normal", "Hard"]).with_selected(1));
    });
    screen.keys("Tab");
    assert_looks(&screen, "controls/radio_group");
}

#[test]
fn dropdowns_look_as_in_the_manual() {
    let mut screen = in_each_theme((196, 184), |ui, column| {
        let sizes = ["Small", "Medium", "Large", "Huge"];
        ui.add(column, Dropdown::new("Size", sizes).with_selected(1));
        ui.add(column, Dropdown::new("Other", sizes).with_placeholder("Choose a size"));
    });
    screen.keys("Tab Enter Down");
    screen.play_until_still();
    assert_looks(&screen, "controls/dropdown");
}

#[test]
fn sliders_and_number_inputs_look_as_in_the_manual() {
    let mut screen = in_each_theme((196, 168), |ui, column| {
        ui.add(column, Slider::new("Volume", 0.0..=1.0).with_value(0.6));
        ui.add(column, Slider::new("Balance", 0.0..=1.0).with_value(0.3).disabled());
        ui.add(column, NumberInput::new("Width", 0.0..=999.0).with_value(640.0).with_unit("px"));
        ui.add(column, NumberInput::new("Delay", 0.0..=9.0).with_decimals(2));
    });
    screen.keys("Tab");
    screen.hover((164.0, 96.0));
    screen.play_until_still();
    assert_looks(&screen, "controls/numbers");
}

#[test]
fn progress_looks_as_in_the_manual() {
    let screen = in_each_theme((196, 56), |ui, column| {
        let row = ui.add(column, Panel::row().gap(16.0).align(Align::Center));
        let bars = ui.add(row, Panel::column().gap(8.0).grow(1.0));
        ui.add(bars, ProgressBar::new("Upload", 0.6));
        ui.add(bars, ProgressBar::new("Health", 0.25).color(ColorRole::Danger));
        ui.add(row, Spinner::new("Loading"));
    });
    assert_looks(&screen, "controls/progress");
}

#[test]
fn color_pickers_look_as_in_the_manual() {
    let screen = in_each_theme((196, 252), |ui, column| {
        ui.add(column, ColorPicker::new("Tint", Color::rgba(0xe8, 0x6a, 0x4c, 0xc0)).translucent());
    });
    assert_looks(&screen, "controls/color_picker");
}
