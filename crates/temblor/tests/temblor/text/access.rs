use std::time::Duration;

use temblor::accesskit::{Action, ActionData, Role};
use temblor::prelude::*;
use temblor::{Input, KeyPress};

use super::{Form, numbered};

#[test]
fn a_screen_reader_gets_the_name_the_text_and_the_selection() {
    let mut form =
        Form::marked(TextInput::multi_line("Field").placeholder("Hint"), "one |אבג\ntw|o\n");
    let node = form.find("Field");
    assert_eq!((node.role(), node.data().placeholder()), (Role::MultilineTextInput, Some("Hint")));
    assert_eq!(node.document_range().text(), "one אבג\ntwo\n");
    assert_eq!(node.text_selection().unwrap().text(), "אבג\ntw");
    form.after("BOTTOM");
    assert!(form.find("Field").text_selection_focus().unwrap().is_document_end());
}

#[test]
fn a_screen_reader_moves_by_the_lines_and_words_on_screen() {
    let form = Form::lines("aaaaaaaaaaaaaaaaaa bb, אב cccccccccccccc\nd");
    let node = form.find("Field");
    let start = node.document_range().start();
    let (line, word) = (start.forward_to_line_end(), start.forward_to_word_start());
    assert_eq!(line.to_global_usv_index(), "aaaaaaaaaaaaaaaaaa bb, אב ".chars().count());
    assert_eq!([word, word.forward_to_word_start()].map(|it| it.to_global_usv_index()), [19, 23]);
}

#[test]
fn a_magnifier_finds_the_caret_where_it_is_drawn() {
    for marked in ["|", "ab|c", "abc\n|", "one\ntwo|\nthree", "אב|ג", "ab אב|ג cd"] {
        let form = Form::lines(marked);
        let found = form.find("Field").text_selection().unwrap().bounding_boxes()[0];
        assert!(
            (found.x0 - form.caret().x0).abs() <= 1.5 && found.y0 == form.caret().y0,
            "{marked}"
        );
    }
}

#[test]
fn text_out_of_view_and_a_huge_grapheme_are_there_in_full() {
    let text = format!("{}\n{}\nz{}", numbered(300), "word ".repeat(200), "\u{301}".repeat(400));
    let mut form = Form::lines(&text);
    assert_eq!(form.find("Field").document_range().text(), text);
    form.after("Command+A");
    assert_eq!(form.find("Field").text_selection().unwrap().text(), text);
}

#[test]
fn a_screen_reader_selects_and_replaces_text() {
    let mut form = Form::lines("one\n👍🏽 two");
    let selection = {
        let node = form.find("Field");
        let mut range = node.text_position_from_global_usv_index(2).unwrap().to_degenerate_range();
        range.set_end(node.text_position_from_global_usv_index(6).unwrap());
        range.to_text_selection()
    };
    form.act("Field", Action::SetTextSelection, Some(ActionData::SetTextSelection(selection)));
    assert_eq!(form.shown(), "on|e\n👍🏽| two");
    form.act("Field", Action::ReplaceSelectedText, Some(ActionData::Value("ly".into())));
    assert_eq!(form.shown(), "only| two");
    form.act("Field", Action::SetValue, Some(ActionData::Value("".into())));
    assert_eq!(form.shown(), "|");
    assert_eq!(*form.state(), ["Changed"; 2]);
}

#[test]
fn a_screen_reader_cannot_change_a_read_only_field() {
    let mut form = Form::new(TextInput::new("Field").with_text("fixed").read_only());
    for text in ["", "other"] {
        form.act("Field", Action::SetValue, Some(ActionData::Value(text.into())));
        form.act("Field", Action::ReplaceSelectedText, Some(ActionData::Value(text.into())));
    }
    assert_eq!(form.field().text(), "fixed");
}

#[test]
fn an_edit_sends_only_the_lines_near_it_and_a_blink_sends_nothing() {
    let mut form = Form::lines(&"same\n".repeat(500));
    let window = form.ui().root();
    let app = form.app_mut();
    app.input(window, Duration::ZERO, Input::KeyDown(KeyPress::typing('x')));
    app.prepare_frame(window, Duration::ZERO);
    assert!(app.accessibility_update(window).unwrap().nodes.len() < 12);

    app.prepare_frame(window, Duration::from_secs(1));
    assert!(app.accessibility_update(window).is_none());
    assert!(app.start_accessibility(window).nodes.len() > 500, "a new listener gets all of it");
}

#[test]
fn a_keystroke_in_a_long_text_names_few_of_its_runs() {
    let lines = numbered(20_000);
    for field in [TextInput::multi_line("Field"), TextInput::new("Field")] {
        let mut form = Form::marked(field, &format!("|{lines}"));
        let window = form.ui().root();
        let app = form.app_mut();
        app.input(window, Duration::ZERO, Input::KeyDown(KeyPress::typing('x')));
        app.prepare_frame(window, Duration::ZERO);
        let nodes = app.accessibility_update(window).unwrap().nodes;
        let named: usize = nodes.iter().map(|(_, node)| 1 + node.children().len()).sum();
        assert!(named < 500, "{named} runs were named");
    }
}

#[test]
fn a_screen_reader_keeps_up_with_edits_and_jumps_all_over_a_long_text() {
    for field in [TextInput::multi_line("Field"), TextInput::new("Field")] {
        let text = format!("{}{}{}", numbered(900), "same\n".repeat(400), "word ".repeat(12_000));
        let mut form = Form::new(field.with_text(text));
        for step in 0..24 {
            let place = step * 37_813 % (form.field().text().len() - 900);
            form.change(|field| field.select(place..place + step % 3 * 400));
            form.paste(["x", "a\nb\n"][step % 2]);
            if step % 8 == 7 {
                let rest = form.field().text()[7..].to_owned();
                form.change(|field| field.set_text(rest));
            }
            let (node, field) = (form.find("Field"), form.field());
            assert!(node.document_range().text() == field.text(), "step {step}");
            let caret = node.text_selection_focus().unwrap();
            assert_eq!(caret.to_global_usv_index(), field.selection().end, "step {step}");
            if !field.text().contains('\n') {
                assert!(caret.forward_to_line_end().is_document_end(), "step {step}");
            }
        }
    }
}

#[test]
fn the_text_is_whole_after_scrolling_and_after_being_hidden() {
    let text = "same\n".repeat(50) + &"long ".repeat(200);
    let mut form = Form::lines(&text);
    let (field, column) = (form.field.id(), form.ui().parent(form.field).unwrap());
    for node in [field, column] {
        form.scroll("Field", (0.0, 300.0));
        form.edit(|ui, _| ui.set_visible(node, false));
        form.edit(|ui, _| ui.set_visible(node, true));
        assert_eq!(form.find("Field").document_range().text(), text);
    }
}
