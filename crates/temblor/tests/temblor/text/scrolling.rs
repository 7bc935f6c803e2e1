use std::time::Duration;

use temblor::accesskit::Action;
use temblor::prelude::*;

use super::{Form, numbered};

fn set_scroll(form: &mut Form, offset: impl Into<Vec2>) -> Vec2 {
    let field = form.field;
    form.edit(|ui, _| ui.set_scroll(field, offset.into()));
    form.ui().scroll(field)
}

#[test]
fn a_saved_offset_brings_the_same_lines_back_and_each_move_is_reported() {
    let mut form = Form::lines(&numbered(100));
    let field = form.field;
    form.app_mut().on(field, |_, events, _: &Scrolled| events.push("Scrolled"));
    form.scroll("Field", (0.0, 400.0));
    let (saved, lines) = (form.ui().scroll(field), form.lines_in_view());
    assert_eq!(set_scroll(&mut form, (0.0, -50.0)), Vec2::ZERO);
    assert_eq!(set_scroll(&mut form, saved), Vec2::new(0.0, 400.0));
    set_scroll(&mut form, saved);
    assert_eq!(form.lines_in_view(), lines);
    assert_eq!(*form.state(), ["Scrolled"; 3]);
    set_scroll(&mut form, (0.0, 1e9));
    assert_eq!(form.lines_in_view(), ["96", "97", "98", "99"]);
}

#[test]
fn an_offset_given_before_the_first_layout_is_kept() {
    let mut ui = Ui::new();
    let field = ui.add(ui.root(), TextInput::multi_line("Field").with_text(numbered(100)));
    ui.set_scroll(field, Vec2::new(0.0, 400.0));
    let screen = temblor::testing::Harness::new(App::new(ui, Vec::new()), (240, 200));
    assert_eq!(Form { screen, field }.lines_in_view()[0], "20");
}

#[test]
fn a_single_line_scrolls_sideways() {
    let mut form = Form::line(&"wide ".repeat(50));
    assert_eq!(set_scroll(&mut form, (120.0, 30.0)), Vec2::new(120.0, 0.0));
}

/// A long text that a finger has just flung upwards, from an offset of 40.
fn flung() -> Form {
    let mut form = Form::lines(&numbered(1000));
    form.finger(1).touch((100.0, 80.0));
    for y in [60.0, 40.0] {
        form.advance(Duration::from_millis(20));
        form.finger(1).slide((100.0, y));
    }
    form.finger(1).lift();
    form
}

#[test]
fn a_fling_goes_on_after_the_finger_lifts_and_is_reported() {
    let mut form = flung();
    let field = form.field;
    form.app_mut().on(field, |_, events, _: &Scrolled| events.push("Scrolled"));
    form.play_until_still();
    assert!(form.ui().scroll(field).y > 100.0);
    assert!(form.state().contains(&"Scrolled"));
}

#[test]
fn typing_ends_a_fling_with_the_caret_in_view() {
    let mut form = flung();
    form.play(Duration::from_millis(200));
    form.type_text("x");
    form.play_until_still();
    assert!(form.lines_in_view().iter().any(|line| line.contains('x')));
}

#[test]
fn a_single_line_leaves_an_upright_wheel_to_the_page() {
    let mut form = Form::line(&"wide ".repeat(50));
    form.scroll("Field", (0.0, 60.0));
    assert_eq!(form.ui().scroll(form.field), Vec2::ZERO);
    form.scroll("Field", (60.0, 0.0));
    assert_eq!(form.ui().scroll(form.field), Vec2::new(60.0, 0.0));
}

#[test]
fn a_screen_reader_scrolls_the_text() {
    let mut form = Form::lines(&numbered(100));
    form.act("Field", Action::ScrollDown, None);
    assert_eq!(form.lines_in_view()[0], "3");
}
