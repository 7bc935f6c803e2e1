//! What moves may be drawn from a layer with a little loss, and is exact again as soon as it rests.

use temblor_paint::{Affine, Color, Gradient, Rect};
use temblor_raster::{NodeId, Placement};

use crate::stage::{BLUE, RED, Stage, difference, shaped};

/// A translucent sheet of text over a gradient.
fn glass() -> (Stage, NodeId) {
    let mut stage = Stage::showing(320, 240, |canvas| {
        let sky = Gradient::linear((0.0, 0.0), (320.0, 240.0)).stop(0.0, RED).stop(1.0, BLUE);
        canvas.fill(Rect::new(0.0, 0.0, 320.0, 240.0), sky);
    });
    let sheet = stage.add(stage.root, (40.0, 40.0), |canvas| {
        canvas.fill(
            Rect::new(0.0, 0.0, 200.0, 130.0).to_rounded_rect(9.0),
            Color::rgba(20, 20, 40, 150),
        );
        for line in 0..8 {
            let origin = (6.0, 15.0 * f64::from(line));
            canvas.text(&shaped("The signal reaches a station", 14.0), origin, Color::WHITE);
        }
    });
    stage.render();
    (stage, sheet)
}

#[track_caller]
fn check_rest(stage: &mut Stage) {
    assert!(stage.renderer.has_changes(), "it has to ask for the frame that is exact");
    stage.render();
    assert!(stage.renderer.is_exact() && !stage.renderer.has_changes());
    assert!(stage.pixels.clone() == stage.full_repaint());
}

/// Checks that the last frame came from a blended layer, and is close to the exact one that follows.
#[track_caller]
fn check_blended(stage: &mut Stage) {
    assert!(!stage.renderer.is_exact());
    let in_motion = stage.pixels.clone();
    check_rest(stage);
    assert!(difference(&in_motion, &stage.pixels) <= 2);
}

#[test]
fn a_translucent_node_that_shakes_over_a_gradient_is_blended_from_a_layer() {
    let (mut stage, sheet) = glass();
    for step in 1..4 {
        stage.wrap(sheet, |canvas| canvas.translate((f64::from(step), 0.0)));
        stage.render();
    }
    check_blended(&mut stage);
}

#[test]
fn a_node_that_fades_is_blended_from_a_layer() {
    let (mut stage, sheet) = glass();
    for opacity in [0.9, 0.8, 0.7, 0.6] {
        let transform = Affine::translate((40.0, 40.0));
        stage
            .scene()
            .set_placement(sheet, Placement { transform, opacity, ..Placement::default() });
        stage.render();
    }
    check_blended(&mut stage);
}

#[test]
fn a_node_in_motion_is_resampled_until_that_is_no_longer_said() {
    for transform in [Affine::rotate(0.4), Affine::scale(0.3), Affine::scale(1.7)] {
        let placement = Placement {
            transform: transform.then_translate((70.0, 10.0).into()),
            ..Placement::default()
        };
        let [(mut still, sheet), (mut stage, _)] = [glass(), glass()];
        still.scene().set_placement(sheet, placement);
        still.render();

        stage.scene().set_placement(sheet, placement);
        stage.scene().note_motion(sheet);
        stage.render();
        assert!(stage.pixels != still.pixels);
        assert!((stage.ink() / still.ink() - 1.0).abs() < 0.01);
        check_rest(&mut stage);
        assert!(stage.pixels == still.pixels);
    }
}

#[test]
fn a_still_page_under_an_animation_is_copied_from_a_layer_for_as_long_as_that_lasts() {
    let mut stage = Stage::new(480, 320);
    let page = stage.add(stage.root, (0.0, 0.0), |canvas| canvas.nested());
    for at in 0..16 {
        stage.add_card(page, (120.0 * f64::from(at % 4), 80.0 * f64::from(at / 4)));
    }
    let veil = stage.add(stage.root, (0.0, 0.0), |_| {});
    stage.render();
    let without_a_layer = stage.renderer.cached_bytes();
    for alpha in 1..9 {
        let shade = Color::rgba(0, 0, 90, 20 * alpha);
        stage
            .scene()
            .record_content(veil, |canvas| canvas.fill(Rect::new(0.0, 0.0, 480.0, 320.0), shade));
        stage.render();
    }
    assert!(stage.renderer.cached_bytes() >= without_a_layer + 480 * 320 * 4);
    let from_the_layer = stage.pixels.clone();
    stage.render();
    assert_eq!(stage.renderer.cached_bytes(), without_a_layer);
    assert!(from_the_layer == stage.full_repaint());
}
