//! An unfinished edit is committed once or given up whole, whatever ends it.

use temblor::prelude::*;
use temblor::{Input, NewNode};

use crate::showcase::{Showcase, heard, page, showcase, watching};

const PLANE: &str = "Saturation and brightness";
const RED: Color = Color::hex(0xff0000);

/// Shows the widget above a button that `shortcut` presses, which is heard as "Pressed".
fn with_button<N: IntoNode>(
    widget: N,
    shortcut: impl Into<Shortcut>,
) -> (Showcase, Handle<N::Widget>) {
    let mut ui = page();
    let handle = ui.add(ui.root(), widget);
    let button = ui.add(ui.root(), Button::new("OK"));
    ui.bind(button, shortcut.into());
    let mut screen = watching(ui, handle.id());
    screen.app_mut().on(button, |_, heard, _: &Clicked| heard.push("Pressed"));
    (screen, handle)
}

fn count() -> NumberInput {
    NumberInput::new("Count", 0.0..=99.0).with_value(7.0)
}

fn volume() -> NewNode<Slider> {
    Slider::new("Volume", 0.0..=100.0).with_step(1.0).with_value(50.0).width(118.0)
}

#[test]
fn enter_in_any_control_presses_the_default_button_once() {
    fn after(widget: impl IntoNode, keys: &str, text: &str) -> String {
        let (mut screen, _) = with_button(widget, Key::Enter);
        screen.keys(keys);
        screen.type_text(text);
        screen.keys("Enter");
        heard(&mut screen)
    }
    let picker = || ColorPicker::new("Tint", RED);
    assert_eq!(after(TextInput::new("Name"), "Tab", "a"), "Changed Submitted Pressed");
    assert_eq!(after(count(), "Tab", "3"), "Changed Submitted Pressed");
    assert_eq!(after(picker(), "Tab Tab Tab", "0f0"), "Changed Submitted Pressed");
    assert_eq!(after(picker(), "Tab", ""), "Pressed");
    assert_eq!(after(picker(), "Tab Tab", ""), "Pressed");
    assert_eq!(after(Checkbox::new("Agree"), "Tab", ""), "Pressed");
    assert_eq!(after(Switch::new("Mute"), "Tab", ""), "Pressed");
    assert_eq!(after(RadioGroup::new("Size", ["S", "L"]), "Tab", ""), "Pressed");
    assert_eq!(after(Dropdown::new("Size", ["S", "L"]), "Tab", ""), "Pressed");
    assert_eq!(after(volume(), "Tab", ""), "Pressed");

    assert_eq!(after(count(), "Tab", "x"), "Rejected");
    assert_eq!(after(picker(), "Tab Tab Tab", "x"), "Rejected");
    assert_eq!(after(Dropdown::new("Size", ["S", "L"]), "Tab Space Down", ""), "Changed");
    assert_eq!(after(TextInput::multi_line("Notes"), "Tab", ""), "Changed");
}

#[test]
fn a_typed_value_is_submitted_once_before_a_command_or_the_window_closes() {
    fn check(widget: impl Fn() -> (Showcase, &'static str, &'static str)) {
        for closes in [false, true] {
            let (mut screen, keys, text) = widget();
            screen.keys(keys);
            screen.type_text(text);
            if closes {
                screen.input(Input::CloseRequested);
                assert_eq!(*screen.state(), ["Changed", "Submitted"]);
            } else {
                screen.keys("Command+S Command+S Tab");
                assert_eq!(heard(&mut screen), "Changed Submitted Pressed Pressed");
            }
        }
    }
    let save = Shortcut::command('s');
    check(|| (with_button(count(), save).0, "Tab", "3"));
    check(|| (with_button(ColorPicker::new("Tint", RED), save).0, "Tab Tab Tab", "0f0"));
}

#[test]
fn a_command_in_the_middle_of_a_drag_follows_its_submission_and_the_drag_goes_on() {
    let (mut screen, slider) = with_button(volume(), Shortcut::command('s'));
    screen.press((49.0, 32.0));
    screen.keys("Command+S");
    screen.release();
    assert_eq!(heard(&mut screen), "Changed Submitted Pressed");

    screen.press((109.0, 32.0));
    screen.keys("Command+S");
    screen.hover((119.0, 32.0));
    screen.release();
    assert_eq!(heard(&mut screen), "Changed Submitted Pressed Changed Submitted");
    assert_eq!(screen.ui()[slider].value(), 90.0);

    let (mut screen, _) = with_button(ColorPicker::new("Tint", RED), Shortcut::command('s'));
    screen.press(PLANE);
    screen.keys("Command+S");
    screen.release();
    assert_eq!(heard(&mut screen), "Changed Submitted Pressed");
}

#[test]
fn escape_gives_up_a_drag() {
    let (mut screen, slider) = showcase(volume());
    screen.press((49.0, 32.0));
    screen.keys("Escape");
    screen.hover((109.0, 32.0));
    screen.release();
    assert_eq!(
        (screen.ui()[slider].value(), heard(&mut screen).as_str()),
        (50.0, "Changed Changed")
    );

    for part in [PLANE, "Hue"] {
        let (mut screen, picker) = showcase(ColorPicker::new("Tint", RED));
        screen.press(part);
        screen.keys("Escape");
        screen.hover((60.0, 60.0));
        screen.release();
        assert_eq!(
            (screen.ui()[picker].value(), heard(&mut screen).as_str()),
            (RED, "Changed Changed")
        );
    }
}

#[test]
fn a_refresh_with_the_old_value_does_not_undo_a_drag() {
    let (mut screen, slider) = showcase(volume());
    screen.press((49.0, 32.0));
    screen.edit(|ui, _| ui[slider].set_value(50.0));
    screen.release();
    assert_eq!(screen.ui()[slider].value(), 20.0);

    for (part, picked) in [(PLANE, 0x804040), ("Hue", 0x00ffff)] {
        let (mut screen, picker) = showcase(ColorPicker::new("Tint", RED));
        screen.press(part);
        screen.edit(|ui, _| ui[picker].set_value(RED));
        screen.release();
        assert_eq!(screen.ui()[picker].value(), Color::hex(picked));
    }
}

#[test]
fn a_code_that_is_refused_or_given_up_leaves_the_colour_from_before() {
    for (code, key) in [("12345", "Enter"), ("12345", "Tab"), ("123456", "Escape")] {
        let (mut screen, picker) = showcase(ColorPicker::new("Tint", RED));
        screen.keys("Shift+Tab");
        screen.type_text(code);
        screen.keys(key);
        assert_eq!(screen.ui()[picker].value(), RED);
        assert_eq!(screen.find("Hex code").value().as_deref(), Some("#ff0000"));
        assert!(!heard(&mut screen).contains("Submitted"));
    }
}

#[test]
fn a_refresh_does_not_disturb_a_code_that_is_being_typed() {
    let (mut screen, picker) = showcase(ColorPicker::new("Tint", RED));
    screen.keys("Shift+Tab");
    for digits in ["123", "456"] {
        screen.type_text(digits);
        screen.edit(|ui, _| ui[picker].set_value(RED));
    }
    screen.keys("Enter");
    assert_eq!(screen.ui()[picker].value(), Color::hex(0x123456));
}

#[test]
fn an_open_dropdown_closes_unchanged_when_edits_are_committed() {
    let (mut screen, size) = showcase(Dropdown::new("Size", ["Small", "Large"]));
    screen.keys("Tab Space Down");
    screen.edit(|ui, _| ui.commit_edits(ui.root()));
    assert_eq!((screen.ui()[size].is_open(), screen.ui()[size].value()), (false, Some("Small")));
    assert!(screen.ui().has_focus(size));
}

#[test]
fn removing_the_children_of_a_control_leaves_its_parts_and_their_edit() {
    let (mut screen, input) = showcase(count());
    screen.keys("Tab");
    screen.type_text("1");
    screen.edit(|ui, _| ui.remove_children(input));
    screen.type_text("2\n");
    assert_eq!(screen.ui()[input].value(), 12.0);

    let (mut screen, picker) = showcase(ColorPicker::new("Tint", RED));
    let before = screen.screenshot();
    screen.edit(|ui, _| ui.remove_children(picker));
    assert_eq!(screen.screenshot(), before);
}

#[test]
fn a_control_at_the_greatest_depth_has_all_of_its_parts() {
    let mut ui = page();
    let mut parents = vec![ui.root().id()];
    while let Ok(panel) = ui.try_insert(parents[parents.len() - 1], 0, Panel::column()) {
        parents.push(panel.id());
    }
    let parent = parents[parents.len() - 2];
    let input = ui.add(parent, count());
    ui.add(parent, ColorPicker::new("Tint", RED));
    let mut screen = watching(ui, input.id());
    screen.keys("Tab");
    screen.type_text("x\n");
    assert_eq!(heard(&mut screen), "Rejected");
    assert!(screen.shows("Hex code"));
}
