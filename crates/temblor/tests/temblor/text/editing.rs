use temblor::prelude::*;
use temblor::{Clipboard, Input, KeyPress};

use super::Form;

#[test]
fn typing_replaces_the_selection_and_emits_one_change_a_key() {
    let mut form = Form::line("a |bad| day");
    form.type_text("good");
    assert_eq!(form.shown(), "a good| day");
    assert_eq!(*form.state(), ["Changed"; 4]);
}

#[test]
fn setters_and_keys_that_change_nothing_emit_nothing() {
    let mut form = Form::line("|text");
    form.after("Backspace Command+Z Command+V Right END Delete");
    form.change(|field| field.set_text("other"));
    form.change(|field| field.insert("!"));
    assert_eq!(form.shown(), "other!|");
    assert!(form.state().is_empty());
}

#[test]
fn an_edit_runs_no_layout() {
    let mut form = Form::lines("");
    let before = form.app().stats().layouts;
    form.type_text("one\ntwo");
    form.change(|field| field.set_text("three"));
    assert_eq!(form.app().stats().layouts, before);
}

#[test]
fn enter_submits_a_single_line_and_breaks_many() {
    let mut form = Form::line("a|b");
    assert_eq!(form.after("Enter"), "a|b");
    assert_eq!(*form.state(), ["Submitted"]);

    let mut form = Form::lines("a|b");
    assert_eq!(form.after("Enter Command+Enter"), "a\n|b");
    assert_eq!(*form.state(), ["Changed", "Submitted"]);
}

#[test]
fn tab_leaves_any_field_and_coming_back_selects_a_single_line() {
    for (mut form, back) in [(Form::line("a|b"), "|ab|"), (Form::lines("a|b"), "a|b")] {
        form.keys("Tab");
        assert_eq!(form.focused_label().as_deref(), Some("Next"));
        assert_eq!(form.after("Shift+Tab"), back);
        assert_eq!(*form.state(), ["FocusLeft"]);
    }
}

#[test]
fn a_visit_to_another_window_leaves_the_field_as_it_was() {
    let mut form = Form::line("a|b");
    form.input(Input::WindowUnfocused);
    form.input(Input::WindowFocused);
    assert_eq!(form.shown(), "a|b");
    assert!(form.state().is_empty());
}

#[test]
fn undo_takes_back_a_word_or_a_run_of_deletions_at_a_time() {
    let mut form = Form::line("");
    form.type_text("one two three");
    assert_eq!(form.after("Backspace Backspace Backspace"), "one two th|");
    assert_eq!(form.after("Command+Z"), "one two three|");
    assert_eq!(form.after("Command+Z"), "one two |");
    assert_eq!(form.after("Command+Z Command+Z Command+Z"), "|");
    assert_eq!(form.after("Command+Shift+Z Command+Shift+Z"), "one two |");
    form.type_text("x");
    assert_eq!(form.after("Command+Shift+Z"), "one two x|");
}

#[test]
fn undo_brings_back_the_selection_and_a_move_starts_a_new_step() {
    let mut form = Form::line("a |bad| day");
    form.type_text("go");
    form.keys("Left Right");
    form.type_text("od");
    assert_eq!(form.after("Command+Z"), "a go| day");
    assert_eq!(form.after("Command+Z"), "a |bad| day");
}

#[test]
fn words_are_deleted_in_both_directions() {
    assert_eq!(Form::line("one two, |three").after("WORD+Backspace"), "one |three");
    assert_eq!(Form::line("one t|wo").after("WORD+Delete"), "one t|");
}

#[test]
fn text_is_cut_copied_and_pasted() {
    let mut form = Form::line("|one| two");
    assert_eq!(form.after("Command+X END Command+V"), " twoone|");
    form.after("Command+C");
    assert_eq!(form.clipboard().as_deref(), Some("one"), "copying nothing keeps the clipboard");
    form.after("Command+A Command+C");
    assert_eq!(form.clipboard().as_deref(), Some(" twoone"));
}

#[test]
fn a_cut_deletes_nothing_when_the_clipboard_fails() {
    struct Broken;
    impl Clipboard for Broken {
        fn text(&mut self) -> Option<String> {
            None
        }
        fn set_text(&mut self, _: &str) -> bool {
            false
        }
    }
    let mut form = Form::line("|precious|");
    form.edit(|ui, _| ui.set_clipboard(Broken));
    assert_eq!(form.after("Command+X Command+V"), "|precious|");
}

#[test]
fn pasted_line_breaks_of_any_platform_suit_the_field() {
    assert_eq!(Form::lines("").paste("a\r\nb\rc\n"), "a\nb\nc\n|");
    assert_eq!(Form::line("").paste("a\r\nb\rc\n"), "a b c|");
}

#[test]
fn text_that_the_app_sets_keeps_its_crlf_as_one_step() {
    let mut form = Form::lines("|a\r\nb");
    assert_eq!(form.lines_in_view(), ["a", "b"]);
    assert_eq!(form.after("END"), "a|\r\nb");
    assert_eq!(form.after("Right"), "a\r\n|b");
    assert_eq!(form.after("Backspace"), "a|b");
}

#[test]
fn the_length_limit_counts_graphemes() {
    let mut form = Form::new(TextInput::new("Field").max_length(3));
    assert_eq!(form.paste("👨‍👩‍👧aexy"), "👨‍👩‍👧ae|");
    form.type_text("\u{301}z");
    assert_eq!(form.shown(), "👨‍👩‍👧ae\u{301}|");
    form.keys("Shift+Left");
    assert_eq!(form.paste("123"), "👨‍👩‍👧a1|");
}

#[test]
fn a_read_only_field_is_selected_and_copied_but_not_changed() {
    let mut form = Form::lines("");
    form.type_text("fixed");
    form.change(|field| field.settings_mut().read_only = true);
    form.after("Command+A Command+C Command+X Backspace Delete Command+V Enter Command+Z");
    form.type_text("x");
    form.compose("y");
    assert_eq!(form.shown(), "|fixed|");
    assert_eq!(form.clipboard().as_deref(), Some("fixed"));
    assert!(form.find("Field").is_read_only());
}

#[test]
fn a_handler_can_reformat_the_text_while_it_is_typed() {
    let mut form = Form::line("A|Z");
    let field = form.field;
    form.app_mut().on(field, move |ui, _, _: &Changed| {
        let upper = ui[field].text().to_uppercase();
        ui[field].set_text(upper);
    });
    form.type_text("bßc");
    assert_eq!(form.shown(), "ABSSC|Z");
}

#[test]
fn altgr_types_and_fires_no_shortcut() {
    let mut form = Form::line("");
    let ctrl_alt = Modifiers::CTRL | Modifiers::ALT;
    form.edit(|ui, _| {
        for symbol in ['q', 'a', '@', 'ą'] {
            ui.bind(ui.root(), Shortcut::new(ctrl_alt, Key::Character(symbol)));
        }
    });
    form.app_mut().on_any(|_, events, _, _: &Shortcut| events.push("Shortcut"));
    for (key, text) in [('q', "@"), ('a', "ą"), ('@', "@"), ('ą', "ą")] {
        let press =
            KeyPress { text: Some(text.into()), ..KeyPress::new(Key::Character(key), ctrl_alt) };
        form.input(Input::KeyDown(press));
    }
    assert_eq!(form.shown(), "@ą@ą|");
    assert_eq!(*form.state(), ["Changed"; 4]);

    assert_eq!(form.after("Ctrl+Alt+Q"), "@ą@ą|");
    assert_eq!(form.state().last(), Some(&"Shortcut"));
}

#[test]
fn builders_work_after_layout_builders_and_each_setter_shows() {
    let mut form =
        Form::new(TextInput::multi_line("Field").width(200.0).rows(2).placeholder("Hint"));
    let changes: [fn(&mut TextInput); 10] = [
        |field| field.set_placeholder(None),
        |field| field.set_label("Notes"),
        |field| field.set_text("Ada"),
        |field| field.insert("Dear "),
        |field| field.select(0..4),
        |field| field.set_text_align(TextAlign::End),
        |field| field.set_rows(3),
        |field| field.set_font_size(20.0),
        |field| field.set_read_only(true),
        |field| field.set_error(""),
    ];
    for (index, change) in changes.into_iter().enumerate() {
        let before = form.screenshot();
        form.change(change);
        form.play_until_still();
        assert!(form.screenshot().pixels() != before.pixels(), "change {index} does not show");
    }
}
