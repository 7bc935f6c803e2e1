//! Blurring a node, and what is behind one.

use temblor_paint::{Affine, Canvas, Color, DeviceRect, Rect, Shadow};
use temblor_raster::{NodeId, Placement};

use crate::stage::{BLUE, RED, Stage, difference};

fn stripes(canvas: &mut Canvas) {
    for x in (0..400).step_by(4).map(f64::from) {
        canvas.fill(Rect::new(x, 0.0, x + 2.0, 300.0), Color::BLACK);
    }
}

fn frosted(radius: f64) -> (Stage, NodeId) {
    let mut stage = Stage::showing(400, 300, stripes);
    let pane = stage.add(stage.root, (50.0, 40.0), |canvas| {
        canvas.blur_behind(Rect::new(0.0, 0.0, 300.0, 200.0).to_rounded_rect(20.0), radius);
        canvas.nested();
    });
    stage.render();
    (stage, pane)
}

fn is_grey(color: Color) -> bool {
    color.r.abs_diff(128) <= 12 && color.a == 255
}

#[test]
fn a_blurred_box_looks_like_its_shadow() {
    let shape = Rect::new(60.0, 60.0, 140.0, 120.0).to_rounded_rect(0.0);
    for deviation in [1.5, 4.0, 14.0] {
        let shadow = Shadow::new((0.0, 0.0), 2.0 * deviation, Color::BLACK);
        let shadow = Stage::showing(200, 180, |canvas| canvas.shadow(shape, shadow));
        let mut stage = Stage::new(200, 180);
        let node = stage.add(stage.root, (0.0, 0.0), |canvas| canvas.fill(shape, Color::BLACK));
        stage.scene().set_placement(node, Placement { blur: deviation, ..Placement::default() });
        stage.render();
        let error = difference(&stage.pixels, &shadow.pixels);
        assert!(error <= 5, "off by {error} at {deviation}");
    }
}

#[test]
fn a_blurred_node_is_sharp_again_without_its_blur() {
    let mut stage = Stage::new(200, 160);
    let card = stage.add_card(stage.root, (40.0, 40.0));
    let sharp = stage.full_repaint();
    let transform = Affine::translate((40.0, 40.0));
    for blur in [3.0, 9.0, 0.0] {
        stage.scene().set_placement(card, Placement { transform, blur, ..Placement::default() });
        stage.render();
        assert_eq!(stage.pixels == sharp, blur == 0.0);
    }
}

#[test]
fn a_pane_blurs_what_its_shape_covers_and_nothing_else() {
    let (stage, _) = frosted(8.0);
    assert!(
        [(200, 150), (202, 150), (200, 40), (62, 150)]
            .into_iter()
            .all(|(x, y)| is_grey(stage.color(x, y)))
    );
    // Outside the pane, and outside its rounded corner.
    assert_eq!([stage.color(48, 150), stage.color(52, 41)], [Color::BLACK; 2]);
}

#[test]
fn nothing_bleeds_into_a_pane_from_outside_it() {
    let stage = Stage::showing(200, 100, |canvas| {
        canvas.fill(Rect::new(0.0, 0.0, 100.0, 100.0), RED);
        canvas.fill(Rect::new(100.0, 0.0, 200.0, 100.0), BLUE);
        canvas.blur_behind(Rect::new(100.0, -50.0, 300.0, 80.0), 25.0);
    });
    assert_eq!([stage.color(100, 0), stage.color(199, 79), stage.color(99, 50)], [BLUE, BLUE, RED]);
}

#[test]
fn a_change_behind_a_pane_is_repainted_only_as_far_as_the_blur_carries_it() {
    for radius in [1.0, 2.1, 4.3, 8.0] {
        let mut stage = Stage::showing(400, 300, stripes);
        let dot = stage.add(stage.root, (200.0, 150.0), |_| {});
        stage.add(stage.root, (0.0, 0.0), |canvas| {
            canvas.blur_behind(Rect::new(0.0, 0.0, 400.0, 300.0), radius)
        });
        stage.render();
        stage.scene().record_content(dot, |canvas| canvas.fill(Rect::new(0.0, 0.0, 9.0, 9.0), RED));
        let [damage] = stage.render()[..] else { panic!("one rectangle has changed") };
        assert!(
            DeviceRect::new(200, 150, 209, 159).inflate(8 * radius as i32 + 1).contains(damage)
        );
        assert!(stage.pixels.clone() == stage.full_repaint());
    }
}

#[test]
fn a_pane_stays_frosted_while_it_shakes_turns_and_flashes() {
    let (mut stage, pane) = frosted(6.0);
    let wrappers: [fn(&mut Canvas); 3] = [
        |canvas| canvas.translate((3.4, 1.7)),
        |canvas| canvas.rotate(3.0, (150.0, 100.0)),
        |canvas| canvas.tint(Color::rgba(255, 0, 0, 60)),
    ];
    for wrapper in wrappers {
        stage.wrap(pane, wrapper);
        stage.render();
        assert!(is_grey(stage.color(200, 150)) && is_grey(stage.color(202, 150)));
    }
}
