//! Tweens that meet.

use temblor::prelude::FinishReason::{Completed, Restarted, Stopped};
use temblor::prelude::*;

use super::tweens::{slide_to, steady, xs};
use crate::stage::{Stage, assert_close, ms};

#[test]
fn a_new_tween_carries_on_from_the_instant_of_its_trigger_and_not_from_the_last_frame() {
    let mut stage = Stage::new();
    let card = stage.card;
    stage.add(slide_to(40.0));
    stage.app_mut().edit(ms(50), |ui, _| ui.tween(card, slide_to(0.0)));
    assert_eq!(xs(&mut stage, [50, 75, 500]), [20.0, 15.0, 0.0]);
    assert_eq!(stage.ends(), [(50, Stopped), (150, Completed)]);
}

#[test]
fn it_takes_only_what_it_drives_and_only_once_its_delay_is_over() {
    let mut stage = Stage::new();
    stage.add(slide_to(40.0).fade_to(0.0));
    stage.add(steady(Tween::new().fade_to(1.0)).delay(ms(50)));
    assert_eq!(xs(&mut stage, [75]), [30.0]);
    assert_close(stage.ui().opacity(stage.card), 0.625, 1e-9);
    stage.go_to(500);
    assert_eq!(stage.ends(), [(100, Completed), (150, Completed)]);
}

#[test]
fn a_spring_takes_over_the_speed_too() {
    let mut stage = Stage::new();
    stage.add(slide_to(40.0));
    stage.go_to(50);
    stage.add(Tween::new().move_to(20.0, 0.0).spring(Spring::SMOOTH));
    // Starting on its target at 400 px/s, a critically damped spring follows v t exp(-ω t).
    let wanted = 20.0 + 400.0 * 0.1 * (-std::f64::consts::TAU / 4.0).exp();
    assert_close(xs(&mut stage, [150])[0], wanted, 1e-4);
}

#[test]
fn a_kept_tween_can_be_started_retargeted_and_stopped() {
    let mut stage = Stage::new();
    let tween = stage.add(slide_to(40.0).stopped());
    assert_eq!(xs(&mut stage, [100]), [0.0]);
    stage.change(|ui| ui[tween].start());
    stage.go_to(150);
    stage.change(|ui| {
        ui[tween].settings_mut().steps[0].offset = Some(Vec2::new(-20.0, 0.0));
        ui[tween].start();
    });
    stage.app_mut().edit(ms(175), |ui, _| ui[tween].stop());
    assert_eq!(xs(&mut stage, [500]), [10.0]);
    assert!(!stage.ui()[tween].is_running());
    assert_eq!(stage.ends(), [(150, Restarted), (175, Stopped)]);
}

#[test]
fn one_that_ends_just_as_the_next_begins_has_completed() {
    let mut stage = Stage::new();
    stage.add(slide_to(0.0).delay(ms(100)));
    stage.add(slide_to(40.0));
    assert_eq!(xs(&mut stage, [125, 500]), [30.0, 0.0]);
    assert_eq!(stage.ends(), [(100, Completed), (200, Completed)]);
}
