use temblor::paint::text::{Paragraph, TextAlign, TextStyle, Wrap};
use temblor::prelude::*;

use super::{Form, numbered};

fn counted_words(count: usize) -> String {
    (0..count).map(|word| format!("w{word} ")).collect()
}

#[test]
fn text_that_never_comes_into_view_is_never_shaped() {
    for kind in [TextInputKind::MultiLine, TextInputKind::SingleLine] {
        let mut form = Form::new(TextInput::of_kind(kind, "Field"));
        form.edit(|ui, _| ui.fonts_mut().set_system_fallback(true));
        let half = counted_words(3000);
        form.change(|field| field.set_text(format!("{half}中{half}")));
        form.after("TOP");
        form.type_text("x");
        form.after("BOTTOM");
        form.type_text("y");
        // Shaping the character in the middle would have sent for the system's fonts.
        assert!(!form.edit(|ui, _| ui.fonts_mut().has_scanned_system()), "{kind:?}");
        assert_eq!(form.field().text(), format!("x{half}中{half}y"));
    }
}

#[test]
fn both_ends_of_a_long_text_are_reached_exactly() {
    let mut form = Form::lines(&format!("{}\n{}", counted_words(2000), numbered(2000)));
    form.after("BOTTOM");
    assert_eq!(form.lines_in_view(), ["1996", "1997", "1998", "1999"]);
    form.scroll("Field", (0.0, -1e9));
    assert!(form.lines_in_view()[0].starts_with("w0 w1 "));
}

#[test]
fn a_change_of_width_keeps_the_same_text_in_view() {
    let mut form = Form::lines(&format!("{}\n{}", counted_words(500), numbered(100)));
    form.after("BOTTOM");
    form.scroll("Field", (0.0, -1000.0));
    assert_eq!(form.lines_in_view(), ["46", "47", "48", "49"]);
    form.resize((120, 200));
    assert_eq!(form.lines_in_view(), ["46", "47", "48", "49"]);
}

#[test]
fn the_caret_steps_through_a_very_long_paragraph_without_a_gap() {
    let text = counted_words(1200);
    for mut form in [Form::line(&text), Form::lines(&text)] {
        form.change(|field| field.select(3060..3060));
        for offset in (3061..3085).chain((3060..3084).rev()) {
            let key = if offset > form.field().selection().start { "Right" } else { "Left" };
            form.keys(key);
            assert_eq!(form.field().selection(), offset..offset);
        }
    }
}

#[test]
fn a_field_with_no_room_takes_input_and_recovers() {
    let mut form = Form::new(TextInput::multi_line("Field").size(0.0, 0.0));
    form.type_text("one two\nthree");
    form.keys("PageUp PageDown Up");
    let field = form.field;
    form.edit(|ui, _| {
        ui.restyle(field, |style| (style.width, style.height) = (200.0.into(), 90.0.into()))
    });
    assert_eq!(form.lines_in_view(), ["one two", "three"]);
}

/// One paragraph of words of uneven length, each of which can be found by its number.
fn prose(bytes: usize) -> String {
    let mut words = (0_usize..).map(|word| format!("{}{word} ", &"lorem"[..word * word % 7 % 6]));
    let mut text = String::new();
    while text.len() < bytes {
        text.extend(words.next());
    }
    text
}

/// The lines of the field's text when it is laid out all at once, as a label's is.
fn whole_lines(form: &mut Form) -> Vec<String> {
    let (text, width) = (form.field().text().to_owned(), form.bounds("Field").width() - 20.0);
    let (style, align) = (TextStyle::default(), TextAlign::Start);
    let whole = form
        .edit(|ui, _| Paragraph::new(ui.fonts_mut(), &text, &style, width, Wrap::AtWords, align));
    whole.lines.iter().map(|line| text[line.range.clone()].trim_end().to_owned()).collect()
}

/// Every line, as it shows while the field is scrolled from the top to the bottom.
fn lines_when_scrolled(form: &mut Form) -> Vec<String> {
    form.scroll("Field", (0.0, -1e9));
    let (mut lines, field) = (form.lines_in_view(), form.field);
    loop {
        let before = form.ui().scroll(field).y;
        form.scroll("Field", (0.0, 80.0));
        let (in_view, moved) = (form.lines_in_view(), form.ui().scroll(field).y - before);
        if moved == 0.0 {
            return lines;
        }
        lines.extend_from_slice(&in_view[4 - (moved / 20.0).round() as usize..]);
    }
}

#[test]
fn a_long_paragraph_has_the_lines_that_it_would_have_as_a_whole() {
    for text in [prose(13_000), prose(9000).replace(' ', "")] {
        let mut form = Form::lines(&text);
        let whole = whole_lines(&mut form);
        form.after("BOTTOM");
        assert_eq!(form.lines_in_view(), whole[whole.len() - 4..]);
        assert_eq!(lines_when_scrolled(&mut form), whole);

        let label = Label::new(text).width(form.bounds("Field").width() - 20.0).at(0.0, 0.0);
        let label = form.edit(|ui, _| ui.add(ui.root(), label));
        let label_lines = form.ui().bounds(label).height() / TextStyle::default().line_pitch();
        assert_eq!(label_lines.round() as usize, whole.len());
    }
}

#[test]
fn the_lines_of_a_long_paragraph_stay_right_through_edits_and_a_new_width() {
    let mut form = Form::lines(&prose(13_000));
    for step in 0..120_usize {
        // Most edits are near the first seam, where a word can cross it either way.
        let at = if step % 4 == 0 { step * 997 % 12_000 } else { 2260 + step * 7 % 90 };
        form.change(|field| field.select(at..at + step % 9));
        form.type_text([" ", "wide", "i i"][step % 3]);
        let (whole, in_view) = (whole_lines(&mut form), form.lines_in_view());
        assert!(whole.windows(4).any(|lines| *lines == in_view), "step {step}: {in_view:?}");
    }
    form.resize((333, 200));
    assert_eq!(lines_when_scrolled(&mut form), whole_lines(&mut form));
}

#[test]
fn no_seam_shows_or_is_skipped_on_the_way_up_from_the_end_of_a_huge_paragraph() {
    let mut form = Form::lines(&prose(200_000));
    form.after("BOTTOM");
    form.keys("Up");
    for _ in 0..250 {
        let before = form.field().selection().start;
        form.keys("Up");
        assert!((1..70).contains(&(before - form.field().selection().start)));
        assert!(form.lines_in_view().iter().all(|line| line.len() > 16 || before > 199_800));
    }
}

#[test]
fn a_long_paragraph_keeps_its_direction_to_its_end() {
    let mut form = Form::lines(&format!("א {}end", prose(9000)));
    form.after("BOTTOM Enter Left");
    let runs = form
        .find("Field")
        .children()
        .filter(|run| run.data().value().is_some_and(|it| it.contains("end")));
    let right = runs.filter_map(|run| run.bounding_box()).next_back().unwrap().x1;
    assert!((right - (form.bounds("Field").x1 - 10.0)).abs() < 1.0, "it ends at {right}");
}

#[test]
fn the_undo_history_stops_growing() {
    for length in [20, 5000] {
        let text = "x".repeat(length);
        let kept_after = |replacements: usize| {
            let mut field = TextInput::multi_line("Field");
            let replace = || {
                for _ in 0..replacements {
                    field.select_all();
                    field.insert(&text);
                }
            };
            allocation_counter::measure(replace).bytes_current
        };
        let (early, late) = (kept_after(4000), kept_after(40_000));
        assert!(late <= early && late < 5 << 20, "{early} bytes grew to {late}");
    }
}

#[test]
fn a_deletion_larger_than_the_history_can_still_be_undone() {
    let text = "a line of text\n".repeat(400_000);
    let mut form = Form::new(TextInput::multi_line("Field"));
    form.change(|field| {
        field.set_text(&text);
        field.select_all();
        field.insert("");
    });
    form.type_text("oops");
    form.change(|field| field.select(0..0));
    form.keys("Command+Z Command+Z");
    assert!(form.field().text() == text);
}
