//! Cocos2d-x's `ShakeAction`: jitter, walk and seeds.

use std::time::Duration;

use temblor::Sampler;
use temblor::prelude::*;

use crate::stage::{Stage, assert_close, assert_near, ms};

fn action(frames_per_shake: u32) -> UIShaker {
    UIShaker::shake_action(ms(1000), 10.0, 10.0, frames_per_shake, 5.0)
}

fn frames(sampler: &Sampler) -> Vec<Pose> {
    (0..60).map(|frame| sampler.at(Duration::from_secs(frame) / 60)).collect()
}

#[test]
fn over_a_thousand_seeds_a_jitter_is_uniform_within_its_strength() {
    let poses: Vec<Pose> =
        (0..1000).flat_map(|seed| frames(&action(1).sampler().seed(seed))).collect();
    type Channel = fn(&Pose) -> f64;
    let channels: [(Channel, f64); 3] =
        [(|pose| pose.x, 10.0), (|pose| pose.y, 10.0), (|pose| pose.degrees, 5.0)];
    for (channel, strength) in channels {
        let values = || poses.iter().map(|pose| channel(pose) / strength);
        assert_close(values().fold(0.0, f64::max), 0.995, 0.005);
        assert_close(values().fold(0.0, f64::min), -0.995, 0.005);
        assert_close(values().sum::<f64>() / 60_000.0, 0.0, 0.01);
        assert_close(values().map(|value| value * value).sum::<f64>() / 60_000.0, 1.0 / 3.0, 0.01);
    }
}

#[test]
fn the_last_two_settings_default_to_one_frame_and_no_angle() {
    let short = UIShaker::shake_action(ms(1000), 10.0, 10.0, None, None);
    assert_eq!(short.settings(), action(1).max_angle(0.0).settings());
}

#[test]
fn a_draw_is_held_for_its_sixtieths_of_a_second() {
    for hold in [1, 3, 4] {
        let poses = frames(&action(hold).sampler());
        let runs: Vec<usize> = poses.chunk_by(Pose::eq).map(<[Pose]>::len).collect();
        assert_eq!(runs, vec![hold as usize; 60 / hold as usize]);
    }
}

#[test]
fn a_seed_gives_the_draws_of_xoshiro256_plus_plus_on_every_machine() {
    // Worked out from the published SplitMix64 and xoshiro256++ algorithms.
    assert_near(action(1).seed(7).sampler().offset_at(ms(0)), (-8.8927912704, -6.5576829110), 1e-9);
}

#[test]
fn a_seeded_shake_repeats_and_an_unseeded_one_does_not() {
    for (seed, repeats) in [(Some(3), true), (None, false)] {
        let (mut stage, shaker) = Stage::shaking(action(1).seed(seed));
        let first = stage.ui()[shaker].pose();
        stage.change(|ui| ui[shaker].shake());
        assert_eq!(stage.ui()[shaker].pose() == first, repeats);
    }
}

#[test]
fn a_walk_adds_up_the_offsets_that_a_jitter_draws_but_not_the_angles() {
    let walk = action(1).waveform(Waveform::Walk).sampler();
    let mut sum = Vec2::ZERO;
    for (draw, place) in frames(&action(1).sampler()).into_iter().zip(frames(&walk)) {
        sum += draw.offset();
        assert_near(place.offset(), sum, 1e-9);
        assert_eq!(place.degrees, draw.degrees);
    }
    assert_eq!(walk.at(ms(0)), action(1).sampler().at(ms(0)), "it can be read backwards");
}

#[test]
fn a_walk_strays_with_the_root_of_its_steps() {
    let walk = action(1).waveform(Waveform::Walk);
    let end = |seed| walk.sampler().seed(seed).at(ms(999)).x.powi(2);
    let spread = ((0..1000).map(end).sum::<f64>() / 1000.0).sqrt();
    assert_close(spread, 10.0 * (60.0_f64 / 3.0).sqrt(), 3.0);
}

#[test]
fn a_capped_walk_stays_inside_the_cap_and_does_not_stick_to_it() {
    let walk = action(1).waveform(Waveform::Walk).cap(25.0).endless().sampler();
    let distances: Vec<f64> = (0..5000).map(|step| walk.offset_at(ms(20 * step)).hypot()).collect();
    assert_close(distances.iter().copied().fold(0.0, f64::max), 25.0, 1e-9);
    assert!(distances.iter().filter(|&&distance| distance < 20.0).count() > 2000);
}

#[test]
fn a_seeded_shake_is_the_same_at_24_60_and_240_fps_and_after_a_stall() {
    for waveform in [Waveform::Jitter, Waveform::Walk, Waveform::NOISE] {
        let runs = [24, 60, 240].map(|rate| {
            let (mut stage, _) =
                Stage::shaking(action(1).waveform(waveform.clone()).seed(9).cap(30.0));
            let mut pictures = Vec::new();
            for frame in 1..=rate * 5 / 4 {
                let time = Duration::from_secs(frame) / rate as u32;
                if !(ms(300)..ms(700)).contains(&time) {
                    let wait = time - stage.now();
                    stage.advance(wait);
                    pictures.extend((4 * frame % rate == 0).then(|| stage.screenshot()));
                }
            }
            (pictures, stage.ends())
        });
        assert!(runs[0] == runs[1] && runs[1] == runs[2], "{waveform:?}");
        assert_ne!(runs[0].0[0], runs[0].0[1]);
        assert_eq!(runs[0].1, [(1000, FinishReason::Completed)]);
    }
}
