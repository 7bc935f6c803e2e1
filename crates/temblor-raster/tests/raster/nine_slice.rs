//! Pictures that are stretched in nine parts.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use temblor_paint::{Bitmap, Canvas, Color, Rect, Sampling};

use crate::stage::Stage;

const MIDDLE: Rect = Rect::new(3.0, 3.0, 6.0, 6.0);
const TARGET: Rect = Rect::new(60.0, 70.0, 140.0, 130.0);

#[test]
fn a_plain_one_looks_like_one_picture_at_any_fraction_scale_and_angle() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(9);
    for case in 0..96 {
        let color = Color::rgba(20, 40, 90, [255, 128][case % 2]);
        let sampling = [Sampling::Smooth, Sampling::Nearest][case / 2 % 2];
        let angle = if case % 3 == 0 { 0.0 } else { random.random_range(0.0..360.0) };
        let scale = random.random_range(0.05..2.0);
        let shift = [(); 2].map(|()| f64::from(random.random_range(0..64)) / 64.0);
        let frame = [0.0, 0.2, 7.3, 30.0][case / 4 % 4];
        let bitmap = Bitmap::from_fn(9, 9, |_, _| color);
        let show = |draw: &dyn Fn(&mut Canvas)| {
            Stage::showing(200, 200, |canvas| {
                canvas.translate((shift[0], shift[1]));
                canvas.rotate(angle, (100.0, 100.0));
                canvas.scale(scale, (100.0, 100.0));
                draw(canvas);
            })
        };
        let sliced =
            show(&|it| it.nine_slice(&bitmap, MIDDLE, TARGET, TARGET.inset(-frame), sampling));
        let whole = show(&|canvas| canvas.image(&bitmap, TARGET, sampling));
        // The two round the place of their outer edge differently, so only the inside is compared.
        let inside = whole.color(100, 100);
        for (x, y) in (1..199).flat_map(|x| (1..199).map(move |y| (x, y))) {
            if [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
                .iter()
                .all(|&(x, y)| whole.color(x, y) == inside)
            {
                assert_eq!(sliced.color(x, y), inside, "case {case} at {x}, {y}");
            }
        }
    }
}

#[test]
fn a_cut_through_a_pixel_blends_the_two_parts_and_nothing_else() {
    let (red, blue) = (Color::rgb(255, 0, 0), Color::rgb(0, 0, 255));
    let bitmap = Bitmap::from_fn(9, 9, |x, _| if x < 3 { red } else { blue });
    let stage = Stage::showing(200, 200, |canvas| {
        canvas.nine_slice(&bitmap, MIDDLE, TARGET, TARGET.inset(-10.25), Sampling::Smooth);
    });
    assert_eq!([69, 70, 71].map(|x| stage.color(x, 80)), [red, Color::rgb(64, 0, 191), blue]);
}
