use temblor::prelude::*;
use temblor::{Ime, Input};

use super::Form;

#[test]
fn backspace_during_a_composition_changes_only_the_composition() {
    let mut expected = Form::line("ab|cd");
    expected.compose("n");

    let mut form = Form::line("ab|cd");
    form.compose("ni");
    assert!(form.screenshot().pixels() != expected.screenshot().pixels());
    form.keys("Backspace");
    form.compose("n");
    assert_eq!(form.after("Enter Left Delete"), "ab|cd");
    assert!(form.screenshot().pixels() == expected.screenshot().pixels());
    assert!(form.state().is_empty());

    form.compose("");
    assert_eq!(form.after("Backspace"), "a|cd");
}

#[test]
fn a_composition_replaces_the_selection_and_is_undone_in_one_step() {
    let mut form = Form::lines("say |hello|");
    form.compose("nihao");
    assert_eq!(form.shown(), "say |");
    form.compose("");
    form.input(Input::Ime(Ime::Commit("你好".into())));
    assert_eq!(form.shown(), "say 你好|");
    assert_eq!(form.after("Command+Z"), "say |hello|");
}

#[test]
fn an_empty_composition_keeps_the_selection() {
    let mut form = Form::line("|keep|");
    form.compose("");
    assert_eq!(form.shown(), "|keep|");
}

#[test]
fn the_input_method_is_told_where_its_own_caret_is() {
    let mut form = Form::line("ab|");
    form.input(Input::Ime(Ime::Preedit("cdef".into(), Some(2..2))));
    assert_eq!(form.caret(), Form::line("abcd|ef").caret());
    form.keys("Tab");
    assert_eq!(form.app().ime_area(form.ui().root()), None);
}

#[test]
fn a_cursor_outside_the_composition_counts_as_its_end() {
    let mut form = Form::line("");
    for cursor in [1..1, 50..60] {
        form.input(Input::Ime(Ime::Preedit("żó".into(), Some(cursor))));
        assert_eq!(form.caret(), Form::line("żó|").caret());
    }
}

#[test]
fn leaving_the_field_keeps_what_was_being_composed() {
    let mut form = Form::line("김|");
    form.compose("수");
    form.click("Next");
    assert_eq!(form.field().text(), "김수");
    assert_eq!(*form.state(), ["Changed", "FocusLeft"]);
}

#[test]
fn a_composition_hides_the_placeholder() {
    let [one, other] = ["Field", "Another"].map(|label| {
        let mut form = Form::new(TextInput::new(label));
        form.compose("k");
        form.screenshot()
    });
    assert!(one.pixels() == other.pixels());
}
