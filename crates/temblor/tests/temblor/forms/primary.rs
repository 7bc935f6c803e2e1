use std::cell::RefCell;
use std::rc::Rc;

use temblor::{Clipboard, Input, PointerButton};

use super::*;

/// A desktop that has only a primary selection.
#[derive(Clone, Default)]
struct Primary(Rc<RefCell<Option<String>>>);

impl Clipboard for Primary {
    fn text(&mut self) -> Option<String> {
        None
    }

    fn set_text(&mut self, _: &str) -> bool {
        false
    }

    fn has_primary(&self) -> bool {
        true
    }

    fn primary_text(&mut self) -> Option<String> {
        self.0.borrow().clone()
    }

    fn set_primary_text(&mut self, text: &str) {
        self.0.replace(Some(text.to_owned()));
    }
}

fn with_primary(field: TextInput) -> (Form<TextInput>, Primary) {
    let primary = Primary::default();
    let form = Form::built(|ui| {
        ui.set_clipboard(primary.clone());
        field.with_text("one two")
    });
    (form, primary)
}

fn middle_click(form: &mut Form<TextInput>) {
    form.hover((300.0, 26.0));
    form.input(Input::PointerDown(PointerButton::Middle));
    form.input(Input::PointerUp(PointerButton::Middle));
}

#[test]
fn only_what_the_user_selects_is_offered_and_a_middle_click_pastes_it_under_the_pointer() {
    let (mut form, mut primary) = with_primary(TextInput::new("Field"));
    form.keys("Tab Shift+Tab");
    form.change(|field| field.select(0..2));
    assert_eq!(primary.primary_text(), None);
    form.keys("Right Shift+Right Shift+Right");
    assert_eq!(primary.primary_text().unwrap(), "e ");
    form.click((25.0, 26.0));
    form.click((25.0, 26.0));
    assert_eq!(primary.primary_text().unwrap(), "one");
    middle_click(&mut form);
    assert_eq!(form.widget().text(), "one twoone");
}

#[test]
fn a_password_is_not_offered() {
    let (mut form, mut primary) = with_primary(TextInput::password("Field"));
    form.keys("Command+A Right Shift+Left");
    form.drag((20.0, 26.0), (200.0, 26.0));
    assert_eq!((form.widget().selection(), primary.primary_text()), (0..7, None));
}

#[test]
fn a_middle_click_does_nothing_in_a_read_only_field_or_with_no_primary_selection() {
    let (read_only, mut primary) = with_primary(TextInput::new("Field").read_only());
    primary.set_primary_text("x");
    for mut form in [read_only, Form::new(TextInput::new("Field").with_text("one two"))] {
        form.change(|field| field.select(0..3));
        middle_click(&mut form);
        assert_eq!((form.widget().text(), form.widget().selection()), ("one two", 0..3));
    }
}
