//! Glyphs at every size and angle.

use temblor_paint::text::{FontWeight, Fonts, GlyphRun, ShapedText, TextLayout, TextStyle};
use temblor_paint::{Canvas, Color, DeviceRect, Rect};

use crate::stage::{Stage, shaped};

fn draw(text: &ShapedText, prepare: impl FnOnce(&mut Canvas)) -> Stage {
    Stage::showing(500, 500, |canvas| {
        prepare(canvas);
        canvas.text(text, (40.0, 40.0), Color::BLACK);
    })
}

fn restyled(text: &ShapedText, change: impl Fn(&mut GlyphRun)) -> ShapedText {
    let mut runs = text.runs().to_vec();
    runs.iter_mut().for_each(change);
    ShapedText::new(runs, Rect::new(-50.0, -50.0, 400.0, 400.0))
}

#[test]
fn hinting_never_pushes_ink_out_of_the_damaged_area() {
    for size in 6..40 {
        let text = shaped("ÅÉjgf|Q_@", f64::from(size));
        for nudge in [0.0, 0.3, 0.49, 0.5, 0.8] {
            let nudged = |canvas: &mut Canvas| canvas.translate((nudge, nudge));
            let unbounded = draw(&restyled(&text, |_| {}), nudged);
            assert!(
                draw(&text, nudged).pixels == unbounded.pixels,
                "size {size}, moved by {nudge}"
            );
        }
    }
}

#[test]
fn zoomed_text_is_rasterised_at_its_new_size() {
    let small = shaped("Hi", 10.0);
    for factor in [6.0, 30.0] {
        let zoomed = draw(&small, |canvas| canvas.scale(factor, (40.0, 40.0)));
        let large = draw(&shaped("Hi", 10.0 * factor), |_| {});
        assert!((zoomed.ink() / large.ink() - 1.0).abs() < 0.02, "at {factor} times");
        let black = zoomed.pixels.iter().filter(|&&pixel| pixel == 0xff00_0000).count();
        assert!(black as f64 > 0.7 * zoomed.ink(), "blurred at {factor} times");
    }
}

#[test]
fn turned_text_runs_down_the_page() {
    let text = shaped("Turned text", 40.0);
    let (level, turned) =
        (draw(&text, |_| {}), draw(&text, |canvas| canvas.rotate(90.0, (100.0, 100.0))));
    assert!(level.inked().width().abs_diff(turned.inked().height()) <= 1);
    assert!((turned.ink() / level.ink() - 1.0).abs() < 0.03);
}

#[test]
fn a_family_with_no_bold_or_italic_face_is_thickened_and_slanted() {
    let text = shaped("I", 60.0);
    let plain = draw(&text, |_| {});
    assert!(draw(&restyled(&text, |run| run.embolden = true), |_| {}).ink() > 1.2 * plain.ink());
    let slanted = draw(&restyled(&text, |run| run.skew_degrees = 14.0), |_| {}).inked();
    assert!(slanted.x1 >= plain.inked().x1 + 9 && slanted.x0.abs_diff(plain.inked().x0) <= 1);
}

/// The one letter of a font that `fonts/make.py` describes, in blue, with its origin at (40, 120).
fn letter(font: &[u8], style: TextStyle) -> Stage {
    let mut fonts = Fonts::new();
    let style = style.family(fonts.load(font).unwrap());
    let text = TextLayout::new("A").shape(&mut fonts, &style, None);
    let top = 120.0 - f64::from(text.runs()[0].glyphs[0].y);
    Stage::showing(500, 500, |canvas| canvas.text(&text, (40.0, top), Color::rgb(0, 0, 255)))
}

#[test]
fn a_variable_font_is_drawn_at_the_weight_asked_for() {
    for (weight, width) in [(400, 20), (650, 40), (900, 60)] {
        let style = TextStyle::new(100.0).weight(FontWeight(weight));
        let inked = letter(include_bytes!("../fonts/variable.ttf"), style).inked();
        assert_eq!(inked, DeviceRect::new(40, 70, 40 + width, 120), "weight {weight}");
    }
}

#[test]
fn a_layered_glyph_takes_colours_from_its_palette_and_from_the_text() {
    // Small enough to be hinted, stamped, and too large to be stamped.
    for size in [30, 100, 220] {
        let stage = letter(include_bytes!("../fonts/layers.ttf"), TextStyle::new(size.into()));
        let [left, right] = [2, 6].map(|tenths| stage.color(40 + size * tenths / 10, 115));
        assert_eq!([left, right], [Color::rgb(255, 0, 0), Color::rgb(0, 0, 255)], "size {size}");
    }
}

#[test]
fn a_glyph_that_is_a_picture_is_scaled_and_stands_on_the_baseline() {
    for size in [40, 100, 220] {
        let stage = letter(include_bytes!("../fonts/picture.ttf"), TextStyle::new(size.into()));
        let (left, side) = (40 + size / 10, size / 2);
        let square = DeviceRect::new(left, 120 - side, left + side, 120);
        assert!(square.inflate(1).contains(stage.inked()), "size {size}: {:?}", stage.inked());
        assert!(stage.inked().contains(square), "size {size}: {:?}", stage.inked());
        assert_eq!(stage.color((left + side / 2) as u32, 110), Color::rgb(0, 255, 0));
    }
}
