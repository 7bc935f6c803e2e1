//! Tweens under reduced motion.

use temblor::Wake;
use temblor::prelude::FinishReason::Completed;
use temblor::prelude::*;

use super::tweens::{slide_to, steady, xs};
use crate::stage::{Stage, assert_close, ms};

fn calmly(tween: Tween) -> Stage {
    let mut stage = Stage::new();
    stage.change(|ui| ui.set_motion(Motion::Reduced));
    stage.add(tween);
    stage
}

#[test]
fn it_jumps_instead_of_moving_still_fades_and_ends_on_time() {
    let mut stage = calmly(slide_to(40.0).fade_to(0.0));
    assert_eq!(xs(&mut stage, [0, 25]), [40.0, 40.0]);
    assert_close(stage.ui().opacity(stage.card), 0.75, 1e-9);
    stage.go_to(500);
    assert_eq!(stage.ends(), [(100, Completed)]);
}

#[test]
fn turned_on_part_way_it_jumps_to_the_end_and_needs_no_more_frames() {
    let mut stage = Stage::new();
    stage.add(slide_to(40.0));
    stage.go_to(25);
    stage.change(|ui| ui.set_motion(Motion::Reduced));
    assert_eq!((stage.drawn_offset().x, stage.wake()), (40.0, Wake::At(ms(100))));
}

#[test]
fn a_place_that_is_held_is_shown_and_a_quick_wiggle_is_not() {
    let mut toast = calmly(steady(slide_to(40.0).then().delay(ms(2000)).move_to(0.0, 0.0)));
    assert_eq!(xs(&mut toast, [0, 2099, 2100]), [40.0, 40.0, 0.0]);

    let wiggle = steady(steady(slide_to(9.0).then().move_to(-9.0, 0.0)).then().move_to(1.0, 0.0));
    assert_eq!(xs(&mut calmly(wiggle), [50, 150, 250]), [0.0, 0.0, 1.0]);
}

#[test]
fn one_that_repeats_holds_still_and_lets_the_app_sleep() {
    let mut stage = calmly(slide_to(40.0).fade_to(0.0).repeat(Repeat::Forever));
    stage.go_to(150);
    assert_eq!((stage.screenshot(), stage.wake()), (Stage::new().screenshot(), Wake::Idle));
}
