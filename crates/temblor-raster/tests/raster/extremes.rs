//! Input at the edge of what numbers allow. What is in view and finite is drawn, without a panic.

use temblor_paint::{
    Affine, Bitmap, Canvas, Circle, Color, DeviceRect, Line, Rect, Sampling, Shadow, Stroke, Vec2,
};
use temblor_raster::{Placement, Surface};

use crate::random_drawing::Dice;
use crate::stage::{RED, Stage};

const ALL: DeviceRect = DeviceRect::new(0, 0, 40, 30);

#[test]
fn a_rectangle_thinner_than_a_pixel_leaves_its_share_of_ink() {
    let stage =
        Stage::showing(40, 30, |canvas| canvas.fill(Rect::new(5.2, 0.0, 5.5, 30.0), Color::BLACK));
    assert_eq!(stage.inked(), DeviceRect::new(5, 0, 6, 30));
    assert!((stage.ink() - 0.3 * 30.0).abs() < 0.1);
}

#[test]
fn a_hairline_along_the_last_row_is_drawn() {
    for (width, reach) in [(1.0, 40.0), (1.0, 1e9), (0.25, 6.9e8), (1.0, 1e300)] {
        let line = Line::new((-reach, 29.5), (reach, 29.5));
        let stage = Stage::showing(40, 30, |canvas| canvas.stroke(line, width, Color::BLACK));
        assert_eq!(stage.inked(), DeviceRect::new(0, 29, 40, 30), "out to {reach}");
        assert!((stage.ink() - width * 40.0).abs() < 1.0);
    }
}

#[test]
fn shapes_that_reach_a_billion_pixels_show_the_part_in_view() {
    let huge = Rect::new(-1e9, -1e9, 1e9, 1e9);
    let covering: [&dyn Fn(&mut Canvas); 5] = [
        &|canvas| canvas.fill(huge, RED),
        &|canvas| canvas.fill(huge.to_rounded_rect(8.0), RED),
        &|canvas| canvas.fill(Circle::new((0.0, 0.0), 1e9), RED),
        &|canvas| canvas.shadow(huge.to_rounded_rect(8.0), Shadow::new((0.0, 0.0), 1e6, RED)),
        &|canvas| canvas.image(&Bitmap::from_fn(2, 2, |_, _| RED), huge, Sampling::Smooth),
    ];
    for draw in covering {
        assert_eq!(Stage::showing(40, 30, draw).pixels, [RED.to_pixel(); 40 * 30]);
    }
    let diagonal = Line::new((-1e9, -1e9), (1e9, 1e9));
    let stage = Stage::showing(40, 30, |canvas| canvas.stroke(diagonal, 3.0, RED));
    assert_eq!([stage.color(20, 20), stage.color(30, 10)], [RED, Color::WHITE]);
}

#[test]
fn what_is_not_finite_is_left_out_and_the_rest_is_drawn() {
    for bad in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        let mut stage = Stage::showing(40, 30, |canvas| {
            canvas.fill(Rect::new(0.0, 0.0, bad, 9.0), RED);
            canvas.stroke(Line::new((0.0, 0.0), (9.0, 9.0)), bad, RED);
            canvas.scoped(|canvas| {
                canvas.translate((bad, 0.0));
                canvas.fill(Rect::from(ALL), RED);
            });
            canvas.fill(Rect::new(20.0, 20.0, 25.0, 25.0), RED);
        });
        stage.add(stage.root, (bad, 0.0), |canvas| canvas.fill(Rect::from(ALL), RED));
        stage.render();
        assert_eq!(stage.inked(), DeviceRect::new(20, 20, 25, 25));
    }
}

#[test]
fn a_surface_of_no_size_draws_nothing_and_the_next_one_is_whole() {
    let mut stage =
        Stage::showing(40, 30, |canvas| canvas.fill(Rect::new(5.0, 5.0, 9.0, 9.0), RED));
    let before = stage.pixels.clone();
    for (width, height) in [(0, 0), (40, 0), (0, 30)] {
        assert_eq!(stage.renderer.render(Surface { pixels: &mut [], width, height, age: 1 }), []);
        stage.pixels.fill(0);
        assert_eq!(stage.render(), [ALL]);
        assert_eq!(stage.pixels, before);
    }
}

#[test]
fn images_and_clips_of_no_size_draw_nothing() {
    let bitmap = Bitmap::from_fn(4, 4, |_, _| RED);
    let stage = Stage::showing(40, 30, |canvas| {
        canvas.image(&bitmap, Rect::new(5.0, 5.0, 5.0, 20.0), Sampling::Smooth);
        canvas.image_part(&bitmap, Rect::ZERO, ALL.into(), Sampling::Smooth);
        canvas.image(&Bitmap::from_fn(0, 0, |_, _| RED), ALL.into(), Sampling::Nearest);
        canvas.clip(Rect::new(5.5, 5.5, 5.5, 9.0));
        canvas.fill(Rect::from(ALL), RED);
    });
    assert_eq!(stage.inked(), DeviceRect::EMPTY);
}

#[test]
fn dashes_too_fine_to_see_give_a_paler_line() {
    let dashed = Stroke::new(2.0).with_dashes(1e300, [1e-9, 3e-9]);
    let line = Line::new((-5.0, 10.0), (45.0, 10.0));
    let stage = Stage::showing(40, 30, |canvas| canvas.stroke_with(line, dashed, Color::BLACK));
    assert!((stage.ink() - 20.0).abs() < 0.5, "{}", stage.ink());
}

#[test]
fn a_row_billions_of_pixels_down_a_list_is_drawn_where_it_is_scrolled_to() {
    let mut stage = Stage::new(40, 30);
    stage.add(stage.root, (0.0, 2.4e9 + 7.0), |canvas| {
        canvas.fill(Rect::new(0.0, 0.0, 40.0, 3.0), RED)
    });
    let (root, scroll) = (stage.root, Vec2::new(0.0, 2.4e9));
    stage.scene().set_placement(root, Placement { scroll, ..Placement::default() });
    stage.render();
    assert_eq!(stage.inked(), DeviceRect::new(0, 7, 40, 10));
}

#[test]
fn a_hundred_nested_wrappers_that_fade_turn_and_paint_twice_fit_a_small_stack() {
    let paint = || {
        let mut stage = Stage::new(40, 30);
        let mut node = stage.root;
        for level in 0..100 {
            node = stage.add(node, (0.0, 0.0), Canvas::nested);
            stage.scene().record_wrappers(node, |canvas| {
                canvas.opacity(0.998);
                canvas.transform(Affine::rotate([0.001, -0.001][level % 2]));
                canvas.nested();
                if level >= 85 {
                    canvas.nested();
                }
            });
        }
        stage.add(node, (0.0, 0.0), |canvas| canvas.fill(Rect::new(5.0, 5.0, 25.0, 25.0), RED));
        stage.render();
        stage.color(15, 15)
    };
    let color =
        std::thread::Builder::new().stack_size(1 << 20).spawn(paint).unwrap().join().unwrap();
    assert!(color.r == 255 && color.g < 100, "{color}");
}

#[test]
fn ten_thousand_fades_in_one_list_are_survived() {
    let stage = Stage::showing(40, 30, |canvas| {
        (0..10_000).for_each(|_| canvas.opacity(0.5));
        canvas.fill(Rect::from(ALL), RED);
    });
    assert!(stage.color(9, 9).g >= 254);
}

#[test]
fn any_numbers_give_valid_pixels() {
    for seed in 0..300 {
        let dice = &mut Dice::new(seed, [0.05, 0.3][seed as usize % 2]);
        let mut stage = Stage::new(64, 48);
        stage.scene().set_background(Color::TRANSPARENT);
        let node =
            stage.add(stage.root, (0.0, 0.0), |canvas| (0..6).for_each(|_| dice.command(canvas)));
        stage
            .scene()
            .set_placement(node, Placement { transform: dice.transform(), ..Placement::default() });
        for _ in 0..2 {
            stage.wrap(node, |canvas| canvas.transform(dice.transform()));
            stage.render();
        }
        let is_valid =
            |pixel: &u32| pixel.to_be_bytes().into_iter().max() == Some((pixel >> 24) as u8);
        assert!(stage.pixels.iter().all(is_valid), "seed {seed}");
    }
}
