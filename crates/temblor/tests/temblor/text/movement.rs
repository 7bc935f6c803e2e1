use std::collections::BTreeSet;

use temblor::prelude::*;

use super::{Form, numbered};

const FAMILY: &str = "👨‍👩‍👧‍👦";

#[test]
fn a_family_emoji_and_an_accented_letter_are_one_step_each() {
    for grapheme in [FAMILY, "e\u{301}", "🇵🇱", "👍🏽", "1️⃣", "\u{1112}\u{1161}\u{11ab}"]
    {
        let mut form = Form::line(&format!("a|{grapheme}b"));
        assert_eq!(form.after("Right"), format!("a{grapheme}|b"));
        assert_eq!(form.after("Left"), format!("a|{grapheme}b"));
        assert_eq!(form.after("Delete"), "a|b");
        assert_eq!(form.after("Command+Z Right Backspace"), "a|b");
        form.keys("Command+Z");
        form.change(|field| field.select(2..grapheme.len()));
        assert_eq!(form.shown(), format!("a|{grapheme}b"));
    }
}

#[test]
fn arrows_cross_hebrew_inside_english_in_the_order_on_screen() {
    let mut form = Form::line("|ab אבג cd");
    let mut stops = BTreeSet::from([0]);
    for (key, sign) in [("Right", 1.0), ("Left", -1.0)] {
        for _ in 0..9 {
            let before = form.caret().x0;
            form.keys(key);
            assert!((form.caret().x0 - before) * sign > 0.0, "{key} at {}", form.shown());
            stops.insert(form.field().selection().start);
        }
    }
    assert_eq!(Vec::from_iter(stops), [0, 1, 2, 3, 5, 7, 9, 10, 11, 12]);
}

#[test]
fn hebrew_inside_english_is_deleted_in_reading_order() {
    let mut form = Form::line("ab אב|ג cd");
    assert_eq!(form.after("Backspace"), "ab א|ג cd");
    assert_eq!(form.after("Delete Delete Backspace Backspace"), "ab|cd");
}

#[test]
fn in_a_right_to_left_line_left_is_forward() {
    let mut form = Form::line("|אב גד");
    assert!(form.caret().x0 > 200.0);
    assert_eq!(form.after("Left"), "א|ב גד");
    assert_eq!(form.after("END WORD+Right"), "אב |גד");
    assert_eq!(form.after("Command+A Left"), "אב גד|");
}

#[test]
fn backspace_takes_a_vowel_sign_off_a_hindi_syllable() {
    let mut form = Form::line("कि|");
    assert_eq!(form.after("Left"), "|कि");
    assert_eq!(form.after("Right Backspace"), "क|");
}

#[test]
fn a_letter_typed_before_a_lone_accent_takes_the_caret_past_both() {
    let mut form = Form::line("|\u{301}x");
    form.type_text("e");
    assert_eq!(form.shown(), "e\u{301}|x");
}

#[test]
fn words_are_stepped_over_and_selected() {
    let mut form = Form::line("don't  stop, now|");
    assert_eq!(form.after("WORD+Left"), "don't  stop, |now");
    assert_eq!(form.after("Shift+WORD+Left Shift+WORD+Left"), "|don't  stop, |now");
    assert_eq!(form.after("Left"), "|don't  stop, now");
    let stop = if cfg!(windows) { "don't  |stop, now" } else { "don't|  stop, now" };
    assert_eq!(form.after("WORD+Right"), stop);
}

#[test]
fn up_and_down_keep_their_column_across_a_short_line() {
    let mut form = Form::lines("1234|56\n1\n123456");
    assert_eq!(form.after("Down"), "123456\n1|\n123456");
    assert_eq!(form.after("Down"), "123456\n1\n1234|56");
    assert_eq!(form.after("Down"), "123456\n1\n123456|");
    assert_eq!(form.after("Up Up Shift+Up"), "|1234|56\n1\n123456");
}

#[test]
fn a_wrapped_line_has_a_start_and_an_end_of_its_own() {
    let mut form = Form::lines("|aaaaaaaaaaaaaaaaaa bbbbbbbbbbbbbbbbbb");
    let top = form.caret().y0;
    assert_eq!(form.after("END"), "aaaaaaaaaaaaaaaaaa |bbbbbbbbbbbbbbbbbb");
    assert_eq!(form.caret().y0, top);
    assert_eq!(form.after("Right"), "aaaaaaaaaaaaaaaaaa b|bbbbbbbbbbbbbbbbb");
    assert_eq!(form.after("HOME"), "aaaaaaaaaaaaaaaaaa |bbbbbbbbbbbbbbbbbb");
    assert!(form.caret().y0 > top);
    assert_eq!(form.after("Left"), "aaaaaaaaaaaaaaaaaa| bbbbbbbbbbbbbbbbbb");
}

#[test]
fn a_page_keeps_one_line_of_the_last_in_view() {
    let mut form = Form::lines(&numbered(9));
    assert_eq!(form.lines_in_view(), ["0", "1", "2", "3"]);
    assert!(form.after("PageDown").contains("\n|3\n"));
    assert_eq!(form.lines_in_view(), ["3", "4", "5", "6"]);
    assert!(form.after("PageDown PageDown PageDown").ends_with("8|"));
    assert_eq!(form.lines_in_view(), ["5", "6", "7", "8"]);
    assert!(form.after("PageUp PageUp PageUp PageUp").starts_with("|0"));
}

#[test]
fn down_in_a_single_line_moves_the_focus() {
    let mut form = Form::line("a|b");
    form.keys("Down");
    assert_eq!(form.focused_label().as_deref(), Some("Next"));
}

#[test]
fn a_long_line_scrolls_with_the_caret_and_shows_its_start_when_left() {
    for text in ["long ".repeat(30), "ארוך ".repeat(30)] {
        let mut form = Form::line(&text);
        form.keys("Tab");
        let at_start = form.screenshot();
        form.after("Shift+Tab END");
        let (caret, frame) = (form.caret(), form.bounds("Field"));
        let far_edge = if text.is_ascii() { frame.x1 } else { frame.x0 };
        assert!((caret.x0 - far_edge).abs() < 12.0);
        assert!(form.field().selection() == (text.len()..text.len()));
        form.keys("Tab");
        assert!(form.screenshot().pixels() == at_start.pixels());
    }
}

#[test]
fn the_caret_of_an_empty_field_follows_the_alignment() {
    let third =
        |align| (Form::new(TextInput::new("Field").text_align(align)).caret().x0 / 80.0) as u8;
    assert_eq!([TextAlign::Start, TextAlign::Center, TextAlign::End].map(third), [0, 1, 2]);
}
