//! Glyphs at every size and angle.

use temblor_paint::text::{GlyphRun, ShapedText};
use temblor_paint::{Canvas, Color, Rect};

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
