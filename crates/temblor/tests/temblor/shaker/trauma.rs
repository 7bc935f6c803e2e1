//! Trauma: strength is its square, and it drains in a straight line.

use temblor::Wake;
use temblor::prelude::FinishReason::{Completed, Restarted, Stopped};
use temblor::prelude::*;

use crate::stage::{Stage, assert_close, holding, ms};

fn traumatised(shaker: UIShaker, amount: f64) -> (Stage, Handle<UIShaker>) {
    let mut stage = Stage::new();
    let shaker = stage.add(shaker);
    stage.change(|ui| ui[shaker].add_trauma(amount));
    (stage, shaker)
}

#[test]
fn the_strength_is_the_square_of_a_trauma_that_drains_by_0_8_a_second() {
    let decreasing = holding(50.0, 0.0).amplitude_modifier(AmplitudeModifier::Decreasing);
    let (mut stage, shaker) = traumatised(decreasing, 1.0);
    for (time, trauma) in [(0, 1.0), (250, 0.8), (500, 0.6), (1000, 0.2)] {
        stage.go_to(time);
        assert_close(stage.ui()[shaker].trauma(), trauma, 1e-9);
        assert_eq!(stage.drawn_offset().x, (50.0 * trauma * trauma).round());
    }
    stage.go_to(2000);
    assert_eq!((stage.ends(), stage.wake()), (vec![(1250, Completed)], Wake::Idle));
}

#[test]
fn hits_add_to_what_is_left_up_to_one_and_finish_as_one_shake() {
    let (mut stage, shaker) = traumatised(holding(50.0, 0.0).trauma_decay(0.5), 0.5);
    stage.go_to(400);
    stage.change(|ui| ui[shaker].add_trauma(0.25));
    assert_close(stage.ui()[shaker].trauma(), 0.55, 1e-9);
    stage.change(|ui| ui[shaker].add_trauma(f64::INFINITY));
    assert_eq!(stage.ui()[shaker].trauma(), 1.0);
    stage.go_to(5000);
    assert_eq!(stage.ends(), [(2400, Completed)]);
}

#[test]
fn a_hit_does_not_break_the_waveform() {
    let noise = || UIShaker::new().waveform(Waveform::NOISE).seed(4).trauma_decay(0.0);
    let (mut stage, shaker) = traumatised(noise(), 0.5);
    stage.go_to(730);
    let before = stage.ui()[shaker].offset().x;
    assert_close(before, noise().endless().sampler().at(ms(730)).x / 4.0, 1e-9);
    stage.change(|ui| ui[shaker].add_trauma(0.5));
    assert_close(stage.ui()[shaker].offset().x, 4.0 * before, 1e-9);
}

#[test]
fn a_shake_plays_on_top_of_trauma_and_stopping_ends_both() {
    let (mut stage, shaker) = traumatised(holding(20.0, 0.0), 0.5);
    stage.change(|ui| (0..2).for_each(|_| ui[shaker].shake()));
    assert_eq!(stage.drawn_offset().x, 25.0);
    stage.change(|ui| ui[shaker].set_enabled(false));
    assert_eq!(stage.ui()[shaker].trauma(), 0.0);
    assert_eq!(stage.ends(), [(0, Restarted), (0, Stopped), (0, Stopped)]);
}

#[test]
fn an_amount_that_is_not_above_zero_is_ignored() {
    for amount in [0.0, -1.0, f64::NAN] {
        let (stage, shaker) = traumatised(UIShaker::new(), amount);
        assert!(!stage.ui()[shaker].is_enabled() && stage.ends().is_empty());
    }
}
