//! What each drawing looks like, checked against its geometry.

use std::f64::consts::PI;

use temblor_paint::{Bitmap, Canvas, Circle, Color, DeviceRect, Gradient, Rect, Sampling, Shadow};

use crate::stage::{BLUE, RED, Stage, difference};

#[test]
fn shapes_leave_as_much_ink_as_they_have_area() {
    let rect = Rect::new(60.25, 70.5, 300.0, 270.0);
    for degrees in [0.0, 17.0] {
        let ink = |draw: &dyn Fn(&mut Canvas)| {
            let turned = |canvas: &mut Canvas| {
                canvas.rotate(degrees, (200.0, 200.0));
                draw(canvas);
            };
            Stage::showing(400, 400, turned).ink()
        };
        let rounded = rect.area() - (4.0 - PI) * 30.0 * 30.0;
        let cases = [
            (ink(&|canvas| canvas.fill(rect, Color::BLACK)), rect.area()),
            (ink(&|canvas| canvas.fill(rect.to_rounded_rect(30.0), Color::BLACK)), rounded),
            (
                ink(&|canvas| canvas.fill(Circle::new((200.0, 200.0), 190.0), Color::BLACK)),
                PI * 190.0 * 190.0,
            ),
            (
                ink(&|canvas| canvas.stroke(Circle::new((200.0, 200.0), 150.0), 8.0, Color::BLACK)),
                PI * 300.0 * 8.0,
            ),
            (
                ink(&|canvas| canvas.border(rect.to_rounded_rect(0.0), 5.0, Color::BLACK)),
                rect.area() - rect.inset(-5.0).area(),
            ),
            (
                ink(&|canvas| {
                    canvas.shadow(
                        rect.to_rounded_rect(30.0),
                        Shadow::new((0.0, 0.0), 10.0, Color::BLACK),
                    )
                }),
                rounded,
            ),
        ];
        for (index, (ink, area)) in cases.into_iter().enumerate() {
            assert!((ink / area - 1.0).abs() < 0.01, "case {index} at {degrees}: {ink} for {area}");
        }
    }
}

#[test]
fn a_border_is_a_whole_number_of_device_pixels_wide() {
    let mut stage = Stage::showing(60, 60, |canvas| {
        canvas.border(Rect::new(4.0, 4.0, 40.0, 40.0).to_rounded_rect(6.0), 1.0, RED);
    });
    stage.scene().set_scale(1.25);
    stage.render();
    assert_eq!([4, 5, 6].map(|x| stage.color(x, 25)), [Color::WHITE, RED, Color::WHITE]);
}

#[test]
fn a_shadow_is_half_dark_at_its_edge_and_gone_beyond_its_reach() {
    let stage = Stage::showing(200, 200, |canvas| {
        let caster = Rect::new(50.5, 50.0, 150.0, 150.0).to_rounded_rect(8.0);
        canvas.shadow(caster, Shadow::new((0.0, 0.0), 20.0, Color::BLACK));
    });
    // The normal distribution at -3, -1, 0, 1 and 3 deviations.
    for (x, expected) in [(20, 255), (40, 215), (50, 127), (60, 40), (80, 0)] {
        assert!(stage.color(x, 100).r.abs_diff(expected) <= 1, "at {x}");
    }
    assert!(DeviceRect::new(20, 20, 180, 180).contains(stage.inked()));
}

#[test]
fn opacity_fades_overlapping_shapes_as_one_picture() {
    let stage = Stage::showing(30, 10, |canvas| {
        canvas.opacity(0.5);
        canvas.fill(Rect::new(0.0, 0.0, 20.0, 10.0), RED);
        canvas.fill(Rect::new(10.0, 0.0, 30.0, 10.0), BLUE);
    });
    assert_eq!(
        [5, 15, 25].map(|x| stage.color(x, 5)),
        [0xff7f7f, 0x7f7fff, 0x7f7fff].map(Color::hex)
    );
}

#[test]
fn a_tint_colours_only_what_is_painted() {
    let stage = Stage::showing(40, 40, |canvas| {
        canvas.tint(RED.with_alpha(0.2));
        canvas.fill(Circle::new((20.0, 20.0), 20.0), BLUE);
    });
    assert_eq!([stage.color(20, 20), stage.color(1, 1)], [Color::hex(0x3300cc), Color::WHITE]);
}

#[test]
fn a_clip_lets_through_what_filling_its_shape_would_paint() {
    for degrees in [0.0, 10.0] {
        let shape = Rect::new(20.5, 20.0, 180.0, 170.0).to_rounded_rect(25.0);
        let filled = Stage::showing(200, 200, |canvas| {
            canvas.rotate(degrees, (100.0, 100.0));
            canvas.fill(shape, BLUE);
        });
        let clipped = Stage::showing(200, 200, |canvas| {
            canvas.rotate(degrees, (100.0, 100.0));
            canvas.clip(shape);
            canvas.fill(Rect::new(-99.0, -99.0, 300.0, 300.0), RED);
            canvas.fill(Rect::new(-99.0, -99.0, 300.0, 300.0), BLUE);
        });
        assert_eq!(difference(&filled.pixels, &clipped.pixels), 0);
    }
}

#[test]
fn gradients_run_between_their_stops_and_carry_on_beyond_them() {
    let fill = |gradient: Gradient| {
        let gradient = gradient.stop(0.0, Color::BLACK).stop(1.0, Color::hex(0xc8c8c8));
        Stage::showing(140, 140, |canvas| canvas.fill(Rect::new(0.0, 0.0, 140.0, 140.0), gradient))
    };
    let across = fill(Gradient::linear((10.5, 0.0), (110.5, 0.0)));
    assert_eq!([0, 35, 60, 139].map(|x| across.color(x, 77).r), [0, 50, 100, 200]);
    let down = fill(Gradient::linear((0.0, 10.5), (0.0, 110.5)));
    assert_eq!([0, 35, 60, 139].map(|y| down.color(77, y).r), [0, 50, 100, 200]);
    let radial = fill(Gradient::radial((0.5, 0.5), 100.0));
    assert_eq!([radial.color(30, 40).r, radial.color(139, 139).r], [100, 200]);
}

#[test]
fn a_transparent_background_keeps_the_alpha_of_what_is_drawn() {
    let mut stage = Stage::showing(20, 10, |canvas| {
        canvas.fill(Rect::new(0.0, 0.0, 10.0, 10.0), RED.with_alpha(0.5))
    });
    stage.scene().set_background(Color::TRANSPARENT);
    stage.render();
    assert_eq!([stage.pixels[0], stage.pixels[15]], [0x8080_0000, 0]);
}

#[test]
fn an_image_at_its_own_size_is_copied_exactly() {
    let bitmap =
        Bitmap::from_fn(37, 21, |x, y| Color::rgb(x as u8 * 6, y as u8 * 12, (x * y) as u8));
    let stage = Stage::showing(37, 21, |canvas| {
        canvas.image(&bitmap, bitmap.size().to_rect(), Sampling::Smooth)
    });
    assert_eq!(stage.pixels, bitmap.pixels());
}

#[test]
fn a_large_image_drawn_small_shows_its_average_and_no_moire() {
    let stripes =
        Bitmap::from_fn(900, 900, |x, _| if x % 3 == 0 { Color::WHITE } else { Color::BLACK });
    let stage = Stage::showing(47, 47, |canvas| {
        canvas.image(&stripes, Rect::new(0.0, 0.0, 47.0, 47.0), Sampling::Smooth)
    });
    assert!((0..46).all(|x| stage.color(x, 20).r.abs_diff(85) <= 12));
}

#[test]
fn part_of_an_image_takes_no_colour_from_the_rest() {
    let atlas = Bitmap::from_fn(8, 4, |x, _| if x < 4 { BLUE } else { RED });
    for sampling in [Sampling::Smooth, Sampling::Nearest] {
        let (part, target) = (Rect::new(4.0, 0.0, 8.0, 4.0), Rect::new(5.0, 5.0, 35.0, 35.0));
        let stage =
            Stage::showing(40, 40, |canvas| canvas.image_part(&atlas, part, target, sampling));
        assert_eq!((stage.inked(), stage.color(5, 5)), (DeviceRect::new(5, 5, 35, 35), RED));
    }
}
