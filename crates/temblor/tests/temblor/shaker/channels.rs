//! Angle, scale and pivot, measured from the pixels.

use temblor::prelude::*;

use crate::stage::{Stage, assert_close, assert_near, holding};

#[test]
fn all_four_channels_are_drawn_as_they_read() {
    let (stage, shaker) = Stage::shaking(holding(6.5, -4.25).max_angle(10.0).max_zoom(0.2));
    let shaker = &stage.ui()[shaker];
    assert_eq!((shaker.offset(), shaker.angle(), shaker.scale()), ((6.5, -4.25).into(), 10.0, 1.2));
    assert_near(stage.drawn_offset(), (6.5, -4.25), 0.05);
    assert_close(stage.drawn_degrees(), 10.0, 0.1);
    assert_close(stage.drawn_area(), 800.0 * 1.44, 4.0);
}

#[test]
fn it_turns_and_zooms_about_its_pivot() {
    // The centre is (20, 10) from the top left corner. A quarter turn takes that to (-10, 20).
    let (stage, _) = Stage::shaking(holding(0.0, 0.0).max_angle(90.0).pivot(0.0, 0.0));
    assert_near(stage.drawn_offset(), (-30.0, 10.0), 0.05);
    let (stage, _) = Stage::shaking(holding(0.0, 0.0).max_zoom(0.5).pivot(1.0, 1.0));
    assert_near(stage.drawn_offset(), (-10.0, -5.0), 0.05);
}

#[test]
fn the_pivot_follows_a_parent_that_is_resized() {
    let (mut stage, _) = Stage::shaking(holding(0.0, 0.0).max_angle(20.0));
    let card = stage.card;
    stage.change(|ui| ui.restyle(card, |style| style.width = 60.0.into()));
    assert_near(stage.drawn_offset(), (10.0, 0.0), 0.05);
}

#[test]
fn its_angle_adds_to_the_parents_own() {
    let (mut stage, _) = Stage::shaking(holding(0.0, 0.0).max_angle(10.0));
    let card = stage.card;
    stage.change(|ui| ui.set_transform(card, Transform::IDENTITY.rotated(25.0)));
    assert_close(stage.drawn_degrees(), 35.0, 0.1);
    stage.go_to(400);
    assert_close(stage.drawn_degrees(), 25.0, 0.1);
}

#[test]
fn one_shakers_angle_and_zoom_do_not_bend_anothers_offset() {
    let (mut stage, _) = Stage::shaking(holding(20.0, 0.0));
    stage.add(holding(0.0, 5.0).max_angle(30.0).max_zoom(0.25).enabled(true));
    assert_near(stage.drawn_offset(), (20.0, 5.0), 0.05);
}
