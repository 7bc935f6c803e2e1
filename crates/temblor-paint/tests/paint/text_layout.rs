use temblor_paint::Color;
use temblor_paint::text::{ShapedText, Span, TextAlign, TextLayout, TextStyle};

use crate::{bundled_fonts, glyph_ids};

const STYLE: TextStyle = TextStyle::new(14.0);
const SENTENCE: &str = "The quick brown fox jumps over the extraordinarily lazy dog";

fn line_count(text: &mut TextLayout, width: Option<f64>) -> f64 {
    (text.measure(&mut bundled_fonts(), &STYLE, width).height / STYLE.line_pitch()).round()
}

fn shaped(text: &str) -> ShapedText {
    TextLayout::new(text).shape(&mut bundled_fonts(), &STYLE, None)
}

#[test]
fn text_at_its_own_measured_width_keeps_its_lines() {
    let mut fonts = bundled_fonts();
    for size in [9.0, 13.3, 14.0, 31.7] {
        for limit in [None, Some(0.0), Some(131.0), Some(250.5)] {
            let (mut text, style) = (TextLayout::new(SENTENCE), STYLE.size(size));
            let measured = text.measure(&mut fonts, &style, limit);
            assert_eq!(text.measure(&mut fonts, &style, Some(measured.width - 1e-3)), measured);
        }
    }
}

#[test]
fn the_narrowest_size_is_that_of_the_longest_word() {
    let mut fonts = bundled_fonts();
    let word = TextLayout::new("extraordinarily").measure(&mut fonts, &STYLE, None);
    let narrowest = TextLayout::new(SENTENCE).measure(&mut fonts, &STYLE, Some(0.0));
    assert!((narrowest.width - word.width).abs() < 0.01);
}

#[test]
fn a_word_wider_than_the_room_is_split() {
    let size = TextLayout::new("extraordinarily").measure(&mut bundled_fonts(), &STYLE, Some(40.0));
    assert!(size.width <= 40.0 && size.height > 2.0 * STYLE.line_pitch());
}

#[test]
fn every_paragraph_has_a_line_and_so_has_empty_text() {
    for (text, lines) in [("", 1.0), ("a\nb", 2.0), ("a\r\nb", 2.0), ("a\n\nb", 3.0), ("a\tb", 1.0)]
    {
        assert_eq!(line_count(&mut TextLayout::new(text), None), lines, "{text:?}");
        assert!(!glyph_ids(&shaped(text)).contains(&0), "{text:?}");
    }
}

#[test]
fn widths_and_styles_that_make_no_sense_give_finite_sizes() {
    let mut fonts = bundled_fonts();
    let odd = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, -5.0, 0.0, 1e-300, 1e300];
    for (width, size) in odd.into_iter().flat_map(|width| odd.map(|size| (width, size))) {
        let (mut text, style) = (TextLayout::new("two words"), STYLE.size(size).line_height(size));
        text.set_align(TextAlign::Center);
        for max_lines in [None, Some(0)] {
            text.set_max_lines(max_lines);
            assert!(text.measure(&mut fonts, &style, Some(width)).is_finite());
            assert!(text.shape(&mut fonts, &style, Some(width)).ink().is_finite());
        }
    }
    assert_eq!(line_count(&mut TextLayout::new(SENTENCE), Some(f64::NAN)), 1.0);
}

#[test]
fn start_and_end_follow_the_writing_direction() {
    let mut fonts = bundled_fonts();
    let mut middle = |text: &str, align| {
        let mut text = TextLayout::new(text);
        text.set_align(align);
        (text.shape(&mut fonts, &STYLE, Some(300.0)).ink().center().x / 100.0).floor()
    };
    let aligns = [TextAlign::Start, TextAlign::Center, TextAlign::End];
    for text in ["left", "left\nto right"] {
        assert_eq!(aligns.map(|align| middle(text, align)), [0.0, 1.0, 2.0]);
    }
    for text in ["שלום", "שלום\nעולם"] {
        assert_eq!(aligns.map(|align| middle(text, align)), [2.0, 1.0, 0.0]);
    }
}

#[test]
fn text_with_too_many_lines_ends_in_an_ellipsis_that_fits() {
    let (mut fonts, ellipsis) = (bundled_fonts(), glyph_ids(&shaped("…"))[0]);
    for (lines, width) in [(1, 30.0), (1, 120.0), (2, 120.0), (3, 70.0)] {
        let mut text = TextLayout::new(SENTENCE);
        text.set_max_lines(Some(lines));
        assert_eq!(line_count(&mut text, Some(width)), lines as f64);
        let glyphs = text.shape(&mut fonts, &STYLE, Some(width));
        assert_eq!(glyph_ids(&glyphs).last(), Some(&ellipsis));
        assert!(glyphs.ink().x1 <= width);
        assert!(!glyph_ids(&text.shape(&mut fonts, &STYLE, Some(900.0))).contains(&ellipsis));
    }
}

#[test]
fn an_ellipsis_cuts_inside_a_word_and_stands_for_later_paragraphs() {
    let mut fonts = bundled_fonts();
    for (full, width, cut) in
        [("An extraordinary day", 84.0, "An extraor…"), ("One\nTwo", 84.0, "One…")]
    {
        let mut text = TextLayout::new(full);
        text.set_max_lines(Some(1));
        assert_eq!(
            glyph_ids(&text.shape(&mut fonts, &STYLE, Some(width))),
            glyph_ids(&shaped(cut))
        );
    }
}

#[test]
fn a_span_changes_only_its_own_part() {
    let mut text = TextLayout::new("plain loud plain");
    text.set_spans([Span::new(6..10).bold().size(20.0).color(Color::WHITE).underline().strike()]);
    let glyphs = text.shape(&mut bundled_fonts(), &STYLE, None);
    let [before, loud, after] = glyphs.runs() else { panic!("three runs are expected") };
    assert_eq!((loud.glyphs.len(), loud.size, loud.color), (4, 20.0, Some(Color::WHITE)));
    let baseline = f64::from(loud.glyphs[0].y);
    assert!(loud.rules[0].y0 > baseline && loud.rules[1].y1 < baseline);
    assert!(loud.font != before.font && after.font == before.font);
    assert_eq!((after.size, after.color, after.rules.len()), (14.0, None, 0));
}

#[test]
fn a_span_may_end_inside_a_character_or_past_the_text() {
    let mut text = TextLayout::new("żółw");
    text.set_spans([Span::new(3..99).color(Color::WHITE), Span::new(50..60).bold()]);
    let glyphs = text.shape(&mut bundled_fonts(), &STYLE, None);
    assert_eq!(glyphs.runs().iter().map(|run| run.glyphs.len()).collect::<Vec<_>>(), [1, 3]);
}

#[test]
fn ink_holds_what_hangs_out_of_the_measured_box() {
    let (mut fonts, style) = (bundled_fonts(), STYLE.size(40.0).italic().line_height(0.8));
    let mut text = TextLayout::new("jÅf");
    let (size, ink) =
        (text.measure(&mut fonts, &style, None), text.shape(&mut fonts, &style, None).ink());
    assert!(ink.x0 < 0.0 && ink.y0 < 0.0 && ink.x1 > size.width && ink.y1 > size.height);
    assert!(shaped("   ").ink().is_zero_area());
}

#[test]
fn each_paragraph_has_its_own_direction_and_its_part_of_a_span() {
    let mut text = TextLayout::new("ab\r\nשלום\ncd");
    text.set_spans([Span::new(1..14).color(Color::WHITE)]);
    let glyphs = text.shape(&mut bundled_fonts(), &STYLE, Some(300.0));
    let runs = glyphs.runs().iter().map(|run| (run.glyphs[0].x > 150.0, run.color.is_some()));
    let (at_right, colored): (Vec<bool>, Vec<bool>) = runs.unzip();
    assert_eq!(at_right, [false, false, true, false, false]);
    assert_eq!(colored, [false, true, true, true, false]);
}

#[test]
fn an_ellipsis_may_fall_on_an_empty_line() {
    let mut text = TextLayout::new("a\n\nb");
    text.set_max_lines(Some(2));
    assert_eq!(line_count(&mut text, None), 2.0);
    assert_eq!(
        glyph_ids(&text.shape(&mut bundled_fonts(), &STYLE, None)),
        glyph_ids(&shaped("a…"))
    );
}

#[test]
fn a_paragraph_with_more_tabs_than_the_shaper_has_styles_is_shaped_in_full() {
    assert_eq!(glyph_ids(&shaped(&"a\t".repeat(70_000))).len(), 140_000);
}

#[test]
fn an_edited_text_is_set_as_a_new_one_is() {
    let (mut fonts, mut edited) = (bundled_fonts(), TextLayout::default());
    let lines =
        ["a long paragraph (which wraps)", "", "short", "שלום", "one more, and a longer one still"];
    for step in 0..60_usize {
        let chosen = (0..=step % 7).map(|place| lines[(step / 3 + place * place) % 5]);
        let text = chosen.collect::<Vec<_>>().join("\n");
        let (style, mut new) = (TextStyle::new(14.0 + (step / 20) as f64), TextLayout::new(&*text));
        edited.set_text(text);
        for width in [None, Some(0.0), Some(60.0 + 30.0 * (step % 4) as f64)] {
            let [got, wanted] = [&mut edited, &mut new].map(|layout| {
                let size = layout.measure(&mut fonts, &style, width);
                (size, layout.shape(&mut fonts, &style, width).runs().to_vec())
            });
            assert!(got == wanted, "{:?} at {width:?}", edited.text());
        }
    }
}

#[test]
fn a_background_covers_its_span_on_each_line_and_moves_no_glyph() {
    let (mut fonts, mut text) = (bundled_fonts(), TextLayout::new("one two three"));
    let before = text.shape(&mut fonts, &STYLE, Some(60.0));
    text.set_spans([Span::new(4..11).background(Color::WHITE)]);
    let after = text.shape(&mut fonts, &STYLE, Some(60.0));
    assert_eq!(after.without_backgrounds(), before);
    let [(first, _), (second, _)] = after.backgrounds() else { panic!("it is on two lines") };
    assert_eq!(first.x0, f64::from(after.runs()[0].glyphs[4].x).round());
    assert_eq!((second.x0, second.y0), (0.0, first.y1));
    assert_eq!(second.x1, f64::from(after.runs()[1].glyphs[3].x).round());
}

#[test]
fn a_picture_takes_room_in_its_line() {
    let (mut fonts, mut text) = (bundled_fonts(), TextLayout::new("x\na\u{fffc}b"));
    text.set_spans([Span::new(0..9).picture((30.0, 10.0))]);
    let map = text.map(&mut fonts, &STYLE, None);
    let (&[(3, picture)], Some(after)) = (map.pictures(), map.rects(6..7).next()) else {
        panic!("there is one picture, and a letter after it");
    };
    assert_eq!((picture.width().round(), picture.x1.round()), (30.0, after.x0.round()));
    assert!(picture.y0 > after.y0 && picture.y1 < after.y1);
}

#[test]
fn the_pieces_of_a_split_text_hold_each_glyph_once_and_in_its_place() {
    let (mut fonts, mut text) = (bundled_fonts(), TextLayout::new("ab שלום cd\n\nef gh ij kl"));
    text.set_spans((0..20).map(|at| Span::new(at..at + 1).underline()));
    let places = |texts: &[ShapedText]| {
        let glyphs = texts.iter().flat_map(ShapedText::runs).flat_map(|run| &run.glyphs);
        let mut places: Vec<_> = glyphs.map(|it| (it.y as i32, it.x as i32, it.id)).collect();
        places.sort_unstable();
        places
    };
    let pieces = text.split(&mut fonts, &STYLE, Some(50.0), &[0..1, 1..5, 5..17, 17..99]);
    assert_eq!(places(&pieces), places(&[text.shape(&mut fonts, &STYLE, Some(50.0))]));
    assert_eq!((places(&pieces[..1]).len(), places(&pieces[1..2]).len()), (1, 3));
}
