//! Content that moves: what is kept for it, and that the picture does not depend on that.

use temblor_paint::{Affine, Color, DeviceRect, Rect, Vec2};
use temblor_raster::{
    CacheBudget, NodeId, PixelFormat, Placement, Scanout, ScreenLayout, ScreenRotation,
};

use crate::stage::{RED, Stage, difference};

const CARD_BYTES: usize = 120 * 80 * 4;

fn card() -> (Stage, NodeId) {
    let mut stage = Stage::new(320, 240);
    let card = stage.add_card(stage.root, (20.0, 20.0));
    stage.render();
    (stage, card)
}

#[test]
fn a_wrapper_that_moves_gets_a_layer_which_goes_when_it_comes_off() {
    let (mut stage, card) = card();
    let (at_rest, bytes) = (stage.pixels.clone(), stage.renderer.cached_bytes());
    stage.wrap(card, |canvas| canvas.translate((3.0, 0.0)));
    stage.render();
    assert!(stage.renderer.cached_bytes() >= bytes + CARD_BYTES);
    stage.scene().clear_wrappers(card);
    stage.render();
    assert_eq!((stage.renderer.cached_bytes(), stage.renderer.has_changes()), (bytes, false));
    assert!(stage.pixels == at_rest);
}

#[test]
fn a_wrapper_that_holds_still_asks_for_no_frame() {
    let (mut stage, card) = card();
    stage.wrap(card, |canvas| canvas.translate((3.0, 0.0)));
    stage.render();
    assert!(!stage.renderer.has_changes());
    assert!(stage.pixels.clone() == stage.full_repaint());
}

#[test]
fn a_card_that_moves_over_a_gradient_has_a_layer_and_exact_edges() {
    let (mut stage, card) = card();
    let root = stage.root;
    stage.scene().record_content(root, |canvas| {
        let sky = temblor_paint::Gradient::linear((0.0, 0.0), (320.0, 0.0));
        canvas.fill(Rect::new(0.0, 0.0, 320.0, 240.0), sky.stop(0.0, RED).stop(1.0, Color::WHITE));
        canvas.nested();
    });
    stage.wrap(card, |canvas| canvas.translate((3.0, 0.0)));
    stage.render();
    assert!(stage.renderer.cached_bytes() >= CARD_BYTES);
    assert!(stage.pixels.clone() == stage.full_repaint());
}

#[test]
fn a_node_gets_a_layer_only_while_it_keeps_moving() {
    let (mut stage, card) = card();
    let bytes = stage.renderer.cached_bytes();
    let has_layer = [21.0, 22.0, 23.0, 24.0, 24.0].map(|x| {
        stage.place(card, (x, 20.0));
        stage.render();
        stage.renderer.cached_bytes() > bytes
    });
    assert_eq!(has_layer, [false, false, true, true, false]);
}

#[test]
fn a_change_inside_a_resampled_layer_repaints_only_that_part() {
    let (mut stage, card) = card();
    let dot = stage.add(card, (50.0, 30.0), |_| {});
    stage.wrap(card, |canvas| canvas.translate((0.5, 0.0)));
    stage.render();
    stage.scene().record_content(dot, |canvas| canvas.fill(Rect::new(0.0, 0.0, 4.0, 4.0), RED));
    let written = stage.render();
    assert!(
        matches!(written[..], [rect] if DeviceRect::new(69, 49, 76, 55).contains(rect)),
        "{written:?}"
    );
    assert!(stage.pixels.clone() == stage.full_repaint());
}

#[test]
fn a_snapped_move_gives_the_resting_picture_in_another_place_at_any_scale() {
    for (scale, zoom) in [(1.0, 1.0), (1.1, 1.0), (1.25, 1.0), (2.0, 1.0), (1.5, 1.13)] {
        let (mut stage, card) = card();
        let (root, transform) = (stage.root, Affine::scale(zoom));
        stage.scene().set_placement(root, Placement { transform, ..Placement::default() });
        stage.scene().set_scale(scale);
        stage.render();
        let mut moved = stage.pixels.clone();
        moved.rotate_right((3.3 * scale * zoom).round() as usize);
        stage.wrap(card, |canvas| {
            canvas.translate((3.3, 0.1));
            canvas.snap_to_pixels();
        });
        stage.render();
        assert_eq!(difference(&stage.pixels, &moved), 0, "at scale {scale}");
    }
}

#[test]
fn a_move_by_a_fraction_mixes_neighbouring_pixels_of_the_resting_picture() {
    let (mut stage, card) = card();
    let rest = stage.pixels.clone();
    stage.wrap(card, |canvas| canvas.translate((0.25, 0.0)));
    stage.render();
    let mixed = rest
        .windows(2)
        .map(|pair| Color::from_pixel(pair[1]).mix(Color::from_pixel(pair[0]), 0.25));
    assert!(difference(&stage.pixels[1..], &mixed.map(Color::to_pixel).collect::<Vec<_>>()) <= 1);
}

#[test]
fn resampling_gives_the_same_pixels_with_no_budget() {
    for degrees in [0.0, 2.0, -40.0] {
        let pictures = [CacheBudget::default(), CacheBudget { layer_bytes: 0, glyph_bytes: 0 }]
            .map(|budget| {
                let (mut stage, card) = card();
                stage.renderer.set_budget(budget);
                stage.wrap(card, |canvas| {
                    canvas.translate((30.4, 40.7));
                    canvas.rotate(degrees, (60.0, 40.0));
                });
                stage.render();
                stage.pixels
            });
        assert!(pictures[0] == pictures[1], "at {degrees} degrees");
    }
}

/// A list of cards under a rounded clip and a frame.
fn long_list() -> (Stage, NodeId) {
    let mut stage = Stage::new(320, 240);
    let list = stage.add(stage.root, (0.0, 0.0), |canvas| {
        canvas.clip(Rect::new(10.0, 10.0, 200.0, 200.0).to_rounded_rect(6.0));
        canvas.nested();
        canvas.border(Rect::new(10.0, 10.0, 200.0, 200.0).to_rounded_rect(6.0), 1.0, RED);
    });
    for row in 0..200 {
        stage.add_card(list, (f64::from(row % 7), 85.0 * f64::from(row)));
    }
    stage.render();
    (stage, list)
}

#[test]
fn a_long_list_scrolls_through_a_layer_the_size_of_its_window() {
    let (mut stage, list) = long_list();
    let bytes = stage.renderer.cached_bytes();
    for step in (1..40).chain((20..35).rev()) {
        let scroll = Vec2::new(0.0, f64::from(step * 23));
        stage.scene().set_placement(list, Placement { scroll, ..Placement::default() });
        assert!(
            stage.render().iter().all(|&rect| DeviceRect::new(10, 10, 200, 200).contains(rect))
        );
    }
    assert!((CARD_BYTES..5 * CARD_BYTES).contains(&(stage.renderer.cached_bytes() - bytes)));
    assert!(stage.pixels.clone() == stage.full_repaint());
}

#[test]
fn each_frame_of_a_scroll_is_exact_on_a_turned_screen_and_is_read_from_the_layer() {
    let layout = ScreenLayout::new(240, 320, PixelFormat::Rgb565).rotation(ScreenRotation::By270);
    let [(mut stage, list), (mut reference, _)] = [long_list(), long_list()];
    let (mut scanout, mut whole) = (Scanout::new(layout), Scanout::new(layout));
    let [mut memory, mut expected] = [(); 2].map(|()| vec![0; layout.byte_length()]);
    // It goes down, up, by leaps that leave little of the layer, and at last sideways too.
    let downs = (1..20).chain((5..18).rev()).chain([17, 31, 18, 19, 20, 21, 22, 23, 24, 25]);
    for (frame, down) in downs.enumerate() {
        let across = if frame > 38 { 30.0 * (frame - 38) as f64 } else { 0.0 };
        let scroll = Vec2::new(across, f64::from(down * 23));
        for stage in [&mut stage, &mut reference] {
            stage.scene().set_placement(list, Placement { scroll, ..Placement::default() });
        }
        scanout.render(&mut stage.renderer, &mut memory, 1);
        whole.surface().pixels.copy_from_slice(&reference.full_repaint());
        whole.convert(&[], &mut expected, 0);
        assert!(memory == expected, "frame {frame}");
        if frame == 18 {
            let middle = 100 * 320..101 * 320;
            assert!(scanout.surface().pixels[middle.clone()] != reference.pixels[middle]);
        }
    }
}

#[test]
fn pixels_that_a_scroll_moves_within_the_surface_follow_changes_to_the_list_and_to_what_is_over_it()
{
    let [mut moved, mut reference] = [(); 2].map(|()| {
        let (mut stage, list) = long_list();
        let [inside, over] = [list, stage.root].map(|parent| stage.add(parent, (0.0, 0.0), |_| {}));
        (stage, list, inside, over)
    });
    for (frame, down) in (1..16).chain((3..15).rev()).enumerate() {
        for (stage, list, inside, over) in [&mut moved, &mut reference] {
            let scroll = Vec2::new(0.0, f64::from(down * 9));
            stage.scene().set_placement(*list, Placement { scroll, ..Placement::default() });
            for (node, period, y) in [(*inside, 5, 160.0), (*over, 7, 40.0)] {
                let size = (frame / period % 2 * 12) as f64;
                let square = Rect::new(60.0, y, 60.0 + size, y + size);
                stage.scene().record_content(node, |canvas| canvas.fill(square, RED));
            }
        }
        moved.0.render();
        assert!(moved.0.pixels == reference.0.full_repaint(), "frame {frame}");
    }
}
