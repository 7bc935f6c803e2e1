//! Each special loop against the general path, on random shapes.
//!
//! The reference is the same shape as a filled path, drawn four times as large and averaged down.
//! Each test states how far a pixel may be from it, and the mean over the inked ones, in 255ths.

use rand::RngExt;
use temblor_paint::kurbo::{self, Shape as _, StrokeOpts};
use temblor_paint::{
    Affine, BezPath, Bitmap, Canvas, Circle, Color, Gradient, Point, Rect, Sampling, Stroke,
};

use crate::random_drawing::Dice;
use crate::stage::{Stage, difference};

const SIDE: u32 = 160;
const FINER: u32 = 4;

/// The green of each pixel, over white.
fn picture(zoom: u32, draw: impl FnOnce(&mut Canvas)) -> Vec<f64> {
    let stage = Stage::showing(SIDE * zoom, SIDE * zoom, |canvas| {
        canvas.scale(zoom.into(), Point::ZERO);
        draw(canvas);
    });
    let mut means = vec![0.0; (SIDE * SIDE) as usize];
    for (at, pixel) in (0..).zip(stage.pixels) {
        let (x, y) = (at % (SIDE * zoom) / zoom, at / (SIDE * zoom) / zoom);
        means[(y * SIDE + x) as usize] += f64::from(pixel >> 8 & 255) / f64::from(zoom * zoom);
    }
    means
}

#[track_caller]
fn compare(special: &[f64], general: &[f64], (most, mean): (f64, f64), seed: u64) {
    let inked = special.iter().zip(general).filter(|&(&one, &other)| one.min(other) < 255.0);
    let errors: Vec<f64> = inked.map(|(one, other)| (one - other).abs()).collect();
    let found = (
        errors.iter().copied().fold(0.0, f64::max),
        errors.iter().sum::<f64>() / errors.len() as f64,
    );
    assert!(found.0 <= most && found.1 <= mean, "seed {seed}: off by {found:?}");
}

fn scribble(dice: &mut Dice) -> BezPath {
    let mut path = BezPath::new();
    path.move_to(dice.point(-10.0, 170.0));
    for _ in 0..6 {
        match dice.below(4) {
            0 => path.quad_to(dice.point(0.0, 160.0), dice.point(0.0, 160.0)),
            _ => path.line_to(dice.point(-10.0, 170.0)),
        }
    }
    if dice.rng.random() {
        path.close_path();
    }
    path
}

/// Where two edges meet in a pixel, the line takes the larger share and not their union.
#[test]
fn a_round_line_matches_its_outline() {
    for seed in 0..16 {
        let dice = &mut Dice::new(seed, 0.0);
        let (path, width) = (scribble(dice), [0.5, 1.0, 1.5, 4.0, 14.0, 30.0][seed as usize % 6]);
        let mut lines = BezPath::new();
        kurbo::flatten(&path, 0.01, |element| lines.push(element));
        let outline = kurbo::stroke(lines, &Stroke::new(width), &StrokeOpts::default(), 0.01);
        let special = picture(1, |canvas| canvas.stroke(path, width, Color::BLACK));
        compare(
            &special,
            &picture(FINER, |canvas| canvas.fill(outline, Color::BLACK)),
            (128.0, 12.0),
            seed,
        );
    }
}

#[test]
fn a_translucent_line_is_no_darker_where_it_crosses_itself() {
    let ink = Color::rgba(0, 0, 0, 100);
    for seed in 0..12 {
        let (path, width) =
            (scribble(&mut Dice::new(seed, 0.0)), [3.0, 12.0, 40.0][seed as usize % 3]);
        let darkest =
            picture(1, |canvas| canvas.stroke(path, width, ink)).into_iter().fold(255.0, f64::min);
        assert_eq!(darkest, 155.0, "seed {seed}");
    }
}

#[test]
fn a_disc_matches_its_path() {
    for seed in 0..20 {
        let dice = &mut Dice::new(seed, 0.0);
        let disc = Circle::new(
            dice.point(20.0, 140.0),
            dice.number(1.0, if seed < 10 { 6.0 } else { 60.0 }),
        );
        let general = picture(FINER, |canvas| canvas.fill(disc.to_path(0.001), Color::BLACK));
        compare(
            &picture(1, |canvas| canvas.fill(disc, Color::BLACK)),
            &general,
            (48.0, 10.0),
            seed,
        );
    }
}

#[test]
fn a_rounded_rectangle_matches_its_path() {
    for seed in 0..12 {
        let shape = Dice::new(seed, 0.0).rounded();
        let general = picture(FINER, |canvas| canvas.fill(shape.to_path(0.001), Color::BLACK));
        compare(
            &picture(1, |canvas| canvas.fill(shape, Color::BLACK)),
            &general,
            (24.0, 1.0),
            seed,
        );
    }
}

/// A source that is not on whole pixels is never a sprite, so the reference is a filled outline that is
/// shaded with the picture.
#[test]
fn a_sprite_matches_a_shaded_outline() {
    let bitmap =
        Bitmap::from_fn(48, 40, |x, y| Color::rgba(0, (x * 3 + y * 2) as u8, 0, 255 - y as u8));
    for seed in 0..20 {
        let dice = &mut Dice::new(seed, 0.0);
        let (angle, scale) =
            (dice.number(0.0, 1.0) * [0.0, 0.05, 6.3][seed as usize % 3], dice.number(0.4, 1.3));
        let scale = if seed < 6 { 1.0 } else { scale };
        let place =
            Affine::translate(dice.point(60.3, 90.0).to_vec2()).pre_rotate(angle).pre_scale(scale);
        let [sprite, shaded] = [0.0, 1e-6].map(|inset| {
            picture(1, |canvas| {
                canvas.transform(place);
                let whole = bitmap.size().to_rect();
                canvas.image_part(&bitmap, whole.inset(-inset), whole, Sampling::Smooth);
            })
        });
        compare(&sprite, &shaded, (64.0, 2.5), seed);
    }
}

/// The slightest turn takes a picture from the loop that scales to the one that gathers.
#[test]
fn a_scaled_picture_matches_a_turned_one() {
    let photo = Bitmap::from_fn(700, 500, |x, y| {
        Color::rgba((x * y) as u8, (x * 7) as u8, (y * 5) as u8, 255)
    });
    for seed in 0..8 {
        let scale = Dice::new(seed, 0.0).number(0.45, 2.4);
        let [scaled, turned] = [0.0, 1e-7].map(|degrees| {
            Stage::showing(SIDE, SIDE, |canvas| {
                canvas.rotate(degrees, Point::ZERO);
                canvas.image(
                    &photo,
                    (photo.size() * scale).to_rect() - kurbo::Vec2::splat(9.0),
                    Sampling::Smooth,
                );
            })
        });
        assert!(difference(&scaled.pixels, &turned.pixels) <= 3, "seed {seed}");
    }
}

#[test]
fn a_gradient_matches_its_stops_mixed_pixel_by_pixel() {
    for seed in 0..12 {
        let dice = &mut Dice::new(seed, 0.0);
        let (start, end) = (dice.point(0.0, 70.0), dice.point(80.0, 160.0));
        let stops =
            [0.1, dice.number(0.2, 0.5), dice.number(0.6, 0.8), 1.0].map(|at| (at, dice.color()));
        let radial = seed % 2 == 0;
        let gradient = if radial {
            Gradient::radial(start, start.distance(end))
        } else {
            Gradient::linear(start, end)
        };
        let gradient = stops.iter().fold(gradient, |gradient, stop| gradient.stop(stop.0, stop.1));
        let mixed = Bitmap::from_fn(SIDE, SIDE, |x, y| {
            let (way, axis) =
                (Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5) - start, end - start);
            let at =
                if radial { way.hypot() / axis.hypot() } else { way.dot(axis) / axis.hypot2() };
            let next = stops.partition_point(|stop| stop.0 <= at).clamp(1, 3);
            let (from, to) = (stops[next - 1], stops[next]);
            from.1.mix(to.1, (at - from.0) / (to.0 - from.0))
        });
        let whole = Rect::new(0.0, 0.0, SIDE.into(), SIDE.into());
        let special = Stage::showing(SIDE, SIDE, |canvas| canvas.fill(whole, gradient));
        let general =
            Stage::showing(SIDE, SIDE, |canvas| canvas.image(&mixed, whole, Sampling::Nearest));
        assert!(difference(&special.pixels, &general.pixels) <= 3, "seed {seed}");
    }
}

#[test]
fn a_path_is_seamless_however_far_it_reaches() {
    for reach in [3e3, 1e5, 1e9] {
        let triangle = |reach: f64| {
            let mut path = BezPath::new();
            path.move_to((80.0 - reach, 80.0 - reach));
            path.line_to((80.0 + reach, 80.0 + reach));
            path.line_to((80.0 - reach, 80.0 + reach));
            path
        };
        let draw = |reach| {
            Stage::showing(SIDE, SIDE, |canvas| {
                canvas.fill(triangle(reach), Color::BLACK);
                canvas.translate((30.0, 0.0));
                canvas.stroke(triangle(reach), 3.0, Color::BLACK);
            })
        };
        let error = difference(&draw(reach).pixels, &draw(200.0).pixels);
        assert!(error <= 16, "off by {error} at {reach}");
    }
}
