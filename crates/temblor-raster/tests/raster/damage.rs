//! Which pixels a change repaints.

use temblor_paint::{Canvas, Color, DeviceRect, Rect, Shadow};

use crate::stage::{BLUE, RED, Stage, shaped};

fn square(color: Color) -> impl Fn(&mut Canvas) {
    move |canvas| canvas.fill(Rect::new(0.0, 0.0, 40.0, 40.0), color)
}

#[test]
fn saying_the_same_again_repaints_nothing() {
    let mut stage = Stage::new(200, 200);
    let node = stage.add(stage.root, (10.0, 10.0), square(RED));
    stage.render();
    stage.scene().record_content(node, square(RED));
    stage.scene().clear_wrappers(node);
    stage.scene().set_scale(1.0);
    stage.scene().set_background(Color::WHITE);
    stage.place(node, (10.0, 10.0));
    assert!(!stage.renderer.has_changes());
    assert_eq!(stage.render(), []);
}

#[test]
fn a_caret_that_blinks_repaints_only_itself() {
    let field = |caret: bool| {
        move |canvas: &mut Canvas| {
            let outline = Rect::new(0.0, 0.0, 150.0, 30.0).to_rounded_rect(6.0);
            canvas.fill(outline, BLUE);
            canvas.scoped(|canvas| {
                canvas.clip(outline);
                canvas.text(&shaped("open sesame", 14.0), (8.0, 4.0), Color::WHITE);
                if caret {
                    canvas.fill(Rect::new(60.0, 6.0, 61.0, 24.0), RED);
                }
            });
            canvas.border(outline, 1.0, RED);
        }
    };
    let mut stage = Stage::new(200, 200);
    let node = stage.add(stage.root, (10.0, 10.0), field(true));
    stage.render();
    for caret in [false, true] {
        stage.scene().record_content(node, field(caret));
        assert_eq!(stage.render(), [DeviceRect::new(70, 16, 71, 34)]);
    }
}

#[test]
fn changes_far_apart_stay_separate_regions() {
    let mut stage = Stage::new(400, 400);
    let nodes = [(0.0, 0.0), (360.0, 360.0)].map(|at| stage.add(stage.root, at, square(RED)));
    stage.render();
    for node in nodes {
        stage.scene().record_content(node, square(BLUE));
    }
    assert_eq!(
        stage.render(),
        [DeviceRect::new(0, 0, 40, 40), DeviceRect::new(360, 360, 400, 400)]
    );
}

#[test]
fn a_change_that_is_clipped_or_off_screen_repaints_nothing() {
    let mut stage = Stage::new(200, 200);
    let frame = stage.add(stage.root, (0.0, 0.0), |canvas| {
        canvas.clip(Rect::new(0.0, 0.0, 50.0, 50.0));
        canvas.nested();
    });
    let nodes = [
        stage.add(frame, (60.0, 0.0), square(RED)),
        stage.add(stage.root, (0.0, 900.0), square(RED)),
    ];
    stage.render();
    for node in nodes {
        stage.scene().record_content(node, square(BLUE));
    }
    assert_eq!(stage.render(), []);
}

#[test]
fn inserting_a_child_in_front_of_others_repaints_only_it() {
    let mut stage = Stage::new(200, 200);
    let root = stage.root;
    let [a, b, c] = [0.0, 60.0, 120.0].map(|x| stage.add(root, (x, 0.0), square(RED)));
    stage.scene().set_children(root, [b, c]);
    stage.render();
    stage.scene().set_children(root, [a, b, c]);
    assert_eq!(stage.render(), [DeviceRect::new(0, 0, 40, 40)]);
}

#[test]
fn a_move_repaints_the_old_and_the_new_place_with_the_shadow() {
    let mut stage = Stage::new(200, 200);
    let node = stage.add(stage.root, (50.0, 50.0), |canvas| {
        let outline = Rect::new(0.0, 0.0, 40.0, 40.0).to_rounded_rect(4.0);
        canvas.shadow(outline, Shadow::new((0.0, 2.0), 8.0, Color::BLACK));
    });
    stage.render();
    stage.wrap(node, |canvas| canvas.translate((5.0, 0.0)));
    assert_eq!(stage.render(), [DeviceRect::new(38, 40, 107, 104)]);
}

#[test]
fn what_an_opaque_node_covers_is_not_rasterised() {
    let mut stage = Stage::new(200, 200);
    stage.add_card(stage.root, (20.0, 20.0));
    let cover = stage
        .add(stage.root, (0.0, 0.0), |canvas| canvas.fill(Rect::new(0.0, 0.0, 180.0, 180.0), RED));
    stage.render();
    assert_eq!(stage.renderer.cached_bytes(), 0, "no glyph or stencil was needed");
    stage.place(cover, (100.0, 0.0));
    stage.render();
    assert!(stage.renderer.cached_bytes() > 0);
}
