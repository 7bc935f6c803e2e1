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
