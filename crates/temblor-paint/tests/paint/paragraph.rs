use temblor_paint::text::Affinity::{Downstream, Typed, Upstream};
use temblor_paint::text::{Paragraph, TextAlign, TextStyle, Wrap};

use crate::bundled_fonts;

fn paragraph(text: &str, width: f64) -> Paragraph {
    let style = TextStyle::default();
    Paragraph::new(&mut bundled_fonts(), text, &style, width, Wrap::AtWords, TextAlign::Start)
}

#[test]
#[cfg(feature = "dictionaries")]
fn thai_wraps_between_its_words() {
    // "Language", "Thai" and "easy", with no spaces. The width holds a word and a half.
    let text = "ภาษาไทยง่าย";
    let width = paragraph("ภาษาไ", 500.0).lines[0].x_of(Upstream.at("ภาษาไ".len())) + 1.0;
    assert_eq!(&text[paragraph(text, width).lines[0].range.clone()], "ภาษา");
}

#[test]
fn each_grapheme_has_one_cell() {
    let text = "fi e\u{301}👨‍👩‍👧\t🇵🇱\u{2028}x";
    let laid_out = paragraph(text, 500.0);
    let cells: Vec<&str> =
        laid_out.lines[0].cells.iter().map(|it| &text[it.range.clone()]).collect();
    assert_eq!(cells, ["f", "i", " ", "e\u{301}", "👨‍👩‍👧", "\t", "🇵🇱", "\u{2028}", "x"]);
}

#[test]
fn an_offset_where_the_direction_changes_has_a_place_beside_each_neighbour() {
    let line = &paragraph("abאבגcd", 500.0).lines[0];
    assert_eq!(
        line.cells.iter().map(|it| it.range.start).collect::<Vec<_>>(),
        [0, 1, 6, 4, 2, 8, 9]
    );
    assert_eq!(line.x_of(Upstream.at(2)), line.cells[1].right);
    assert_eq!(line.x_of(Downstream.at(2)), line.cells[4].right);
    assert_eq!(line.stretches(&(1..4)).count(), 2);
}

#[test]
fn an_offset_at_a_wrap_is_on_either_line() {
    let text = paragraph("one two", 40.0);
    assert_eq!([Upstream, Downstream, Typed].map(|side| text.line_of(side.at(4))), [0, 1, 1]);
}

#[test]
fn right_to_left_lines_start_at_the_right_with_their_cells_over_their_glyphs() {
    let text = paragraph("אבג דהו זחט", 70.0);
    assert!(text.right_to_left && text.lines.len() > 1);
    for line in &text.lines {
        assert!((line.x_of(Downstream.at(line.range.start)) - 70.0).abs() < 0.01);
        assert!((f64::from(line.glyphs.runs()[0].glyphs[0].x) - line.left).abs() < 0.01);
    }
}

#[test]
fn chinese_and_japanese_wrap_between_any_two_letters() {
    for text in ["中华人民共和国", "ありがとうございます"] {
        let two = paragraph(text, 500.0).lines[0].x_of(Upstream.at(6)) + 1.0;
        assert_eq!(paragraph(text, two).lines[0].range, 0..6, "{text}");
    }
}
