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
