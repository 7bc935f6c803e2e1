//! Movement along a path.

use temblor::prelude::*;

use crate::stage::{Stage, assert_close, assert_near, ms};

fn corner() -> BezPath {
    BezPath::from_svg("M0 0 L30 0 L30 10").unwrap()
}

fn following(path: impl Into<MotionPath>) -> Tween {
    Tween::new().along(path).duration(ms(400)).easing(Easing::Linear)
}

#[test]
fn a_node_follows_a_path_at_an_even_speed_and_can_face_along_it() {
    let mut stage = Stage::new();
    stage.add(following(corner()).facing_forward());
    for (time, offset, degrees) in
        [(100, (10.0, 0.0), 0.0), (350, (30.0, 5.0), 90.0), (500, (30.0, 10.0), 90.0)]
    {
        stage.go_to(time);
        assert_near(stage.drawn_offset(), offset, 0.01);
        assert_close(stage.ui().transform(stage.card).degrees, degrees, 1e-6);
    }
    assert_eq!(stage.ui().transform(stage.card).offset, Vec2::new(30.0, 10.0));
}

#[test]
fn equal_fractions_of_a_curve_are_equally_long() {
    let lopsided = BezPath::from_svg("M0 0 C1 0 2 0 100 50").unwrap();
    for path in [
        lopsided.into(),
        Circle::new((0.0, 0.0), 50.0).into(),
        MotionPath::through([(0.0, 0.0), (10.0, 5.0), (90.0, 0.0)]),
    ] {
        let point = |step: u32| path.point_at(f64::from(step) / 200.0);
        (0..200).for_each(|step| {
            assert_close(point(step).distance(point(step + 1)) * 200.0 / path.length(), 1.0, 0.02)
        });
    }
}

#[test]
fn a_node_that_is_elsewhere_joins_the_path_without_a_jump() {
    let mut stage = Stage::new();
    let card = stage.card;
    stage.change(|ui| ui.set_transform(card, Transform::IDENTITY.moved(0.0, -20.0)));
    stage.add(following(corner()));
    assert_near(stage.drawn_offset(), (0.0, -20.0), 0.01);
    stage.go_to(200);
    assert_near(stage.drawn_offset(), (20.0, -10.0), 0.01);
}

#[test]
fn a_spring_swings_past_the_end_in_the_last_direction() {
    let mut stage = Stage::new();
    stage.add(following(corner()).spring(Spring::BOUNCY));
    stage.go_to(220);
    let offset = stage.ui().transform(stage.card).offset;
    assert!((offset.x - 30.0).abs() < 1e-6 && offset.y > 15.0, "{offset:?}");
}

#[test]
fn under_reduced_motion_it_jumps_to_the_end() {
    let mut stage = Stage::new();
    stage.change(|ui| ui.set_motion(Motion::Reduced));
    stage.add(following(corner()));
    assert_eq!(stage.drawn_offset(), Vec2::new(30.0, 10.0));
}

#[test]
fn a_path_with_no_length_or_no_finite_points_moves_nothing() {
    let through = |points: &[(f64, f64)]| MotionPath::through(points.iter().copied());
    let paths = [
        BezPath::new().into(),
        Circle::new((0.0, 0.0), f64::INFINITY).into(),
        through(&[]),
        through(&[(5.0, 5.0), (5.0, 5.0)]),
        through(&[(0.0, 0.0), (f64::NAN, 1.0)]),
        through(&[(-1e308, 0.0), (1e308, 0.0)]),
    ];
    for path in paths {
        let mut stage = Stage::new();
        stage.add(following(path).facing_forward());
        stage.go_to(200);
        assert_eq!(stage.ui().transform(stage.card), Transform::IDENTITY);
    }
}
