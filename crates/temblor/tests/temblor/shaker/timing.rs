//! Frequency, delay, rounds, retriggers, fades and pauses.

use std::f64::consts::TAU;
use std::time::Duration;

use temblor::Wake;
use temblor::prelude::FinishReason::{Completed, Restarted, Stopped};
use temblor::prelude::*;

use crate::stage::{Stage, assert_close, assert_near, holding, ms};

/// Its offset falls from 40 to nothing by one pixel every 10 ms.
fn ramp() -> UIShaker {
    holding(40.0, 0.0).amplitude_modifier(AmplitudeModifier::Decreasing)
}

#[test]
fn a_frequency_does_not_depend_on_the_duration() {
    for duration in [130, 400, 5000] {
        let sine =
            holding(10.0, 0.0).waveform(Waveform::Sine).frequency(7.0).duration(ms(duration));
        assert_close(sine.sampler().at(ms(120)).x, 10.0 * (TAU * 0.84).sin(), 1e-9);
    }
}

#[test]
fn a_delay_needs_no_wrapper_and_no_frames() {
    let (mut stage, shaker) = Stage::shaking(ramp().delay(ms(250)));
    assert!(stage.ui()[shaker].is_enabled());
    assert_eq!((stage.wrappers(), stage.wake()), (0, Wake::At(ms(250))));
    stage.go_to(350);
    assert_eq!(stage.drawn_offset().x, 30.0);
    stage.go_to(1000);
    assert_eq!(stage.ends(), [(650, Completed)]);
}

#[test]
fn rounds_repeat_the_envelope_and_finish_once() {
    let (mut stage, _) = Stage::shaking(ramp().repeat(3));
    for time in [100, 500, 900] {
        stage.go_to(time);
        assert_eq!(stage.drawn_offset().x, 30.0);
    }
    stage.go_to(2000);
    assert_eq!(stage.ends(), [(1200, Completed)]);
}

#[test]
fn each_retrigger_policy_has_its_own_offsets_and_ends() {
    let cases = [
        (Retrigger::Restart, 30.0, vec![(100, Restarted), (500, Completed)]),
        (Retrigger::Ignore, 20.0, vec![(400, Completed)]),
        (Retrigger::Queue, 20.0, vec![(400, Completed), (800, Completed)]),
        (Retrigger::Add, 50.0, vec![(400, Completed), (500, Completed)]),
    ];
    for (policy, offset, ends) in cases {
        let (mut stage, shaker) = Stage::shaking(ramp().retrigger(policy));
        stage.go_to(100);
        stage.change(|ui| ui[shaker].shake());
        stage.go_to(200);
        assert_eq!((stage.wrappers(), stage.drawn_offset().x), (1, offset), "{policy:?}");
        stage.go_to(2000);
        assert_eq!(stage.ends(), ends);
    }
}

#[test]
fn stopping_drops_the_queue() {
    let (mut stage, shaker) = Stage::shaking(ramp().retrigger(Retrigger::Queue));
    stage.change(|ui| ui[shaker].shake());
    stage.change(|ui| ui[shaker].set_enabled(false));
    stage.go_to(2000);
    assert_eq!(stage.ends(), [(0, Stopped)]);
}

#[test]
fn added_shakes_are_bounded_and_each_still_finishes() {
    let (mut stage, shaker) = Stage::shaking(holding(0.5, 0.0).retrigger(Retrigger::Add));
    stage.change(|ui| (1..100).for_each(|_| ui[shaker].shake()));
    assert_eq!(stage.drawn_offset().x, 32.0);
    stage.go_to(400);
    assert_eq!(stage.ends().len(), 100);
}

#[test]
fn an_endless_shake_goes_on_until_it_is_faded_out() {
    let (mut stage, shaker) = Stage::shaking(ramp().endless());
    stage.go_to(60_100);
    assert_eq!(stage.drawn_offset().x, 40.0);
    stage.change(|ui| ui[shaker].fade_out(ms(200)));
    stage.advance(ms(50));
    assert_eq!(stage.drawn_offset().x, 30.0);

    stage.change(|ui| ui[shaker].fade_out(ms(100)));
    stage.advance(ms(50));
    assert_eq!(stage.drawn_offset().x, 15.0, "a quicker fade goes on from the first");
    stage.advance(ms(1000));
    assert_eq!((stage.wrappers(), stage.ends()), (0, vec![(60_250, Stopped)]));
}

#[test]
fn paused_for_five_seconds_it_holds_asks_for_no_frames_and_goes_on() {
    let (mut stage, shaker) = Stage::shaking(ramp());
    stage.go_to(100);
    stage.change(|ui| ui[shaker].pause());
    assert!(stage.ui()[shaker].is_paused() && stage.ui()[shaker].is_enabled());
    assert_eq!(stage.wake(), Wake::Idle);
    stage.go_to(5100);
    assert_eq!(stage.drawn_offset().x, 30.0);

    stage.change(|ui| ui[shaker].resume());
    stage.go_to(5200);
    assert_eq!(stage.drawn_offset().x, 20.0);
    stage.go_to(6000);
    assert_eq!(stage.ends(), [(5400, Completed)]);
}

#[test]
fn a_pause_does_not_outlive_its_shake() {
    let (mut stage, shaker) = Stage::shaking(ramp());
    stage.change(|ui| ui[shaker].pause());
    stage.go_to(1000);
    stage.change(|ui| ui[shaker].shake());
    stage.go_to(2000);
    stage.change(|ui| {
        ui[shaker].pause();
        ui[shaker].shake();
    });
    stage.go_to(3000);
    assert_eq!(stage.ends(), [(1000, Restarted), (1400, Completed), (2400, Completed)]);
}

#[test]
fn after_a_day_an_endless_shake_is_as_exact_and_as_smooth_as_at_first() {
    let day = Duration::from_secs(86_400);
    let (mut stage, shaker) = Stage::shaking(UIShaker::new().amplitude(10.0, 10.0).endless());
    stage.advance(day + ms(10));
    assert_near(stage.ui()[shaker].offset(), Vec2::from_angle(TAU / 10.0) * 10.0, 1e-6);

    let noise = UIShaker::new().waveform(Waveform::NOISE).endless().sampler();
    let roughness = |start: Duration| {
        let x = |step: u64| noise.at(start + ms(step)).x;
        (1..10_000).map(|step| (x(step - 1) - 2.0 * x(step) + x(step + 1)).abs()).sum::<f64>()
    };
    assert_close(roughness(day) / roughness(Duration::ZERO), 1.0, 0.15);
}
