//! Each waveform and envelope against its closed form.

use std::f64::consts::{PI, TAU};
use std::time::Duration;

use temblor::prelude::*;
use temblor::{Keyframe, Phase};

use crate::stage::{assert_close, assert_near, holding, ms};

/// One cycle in a second, with an amplitude of one.
fn unit(waveform: Waveform) -> UIShaker {
    holding(1.0, 1.0).waveform(waveform).times(1.0).duration(ms(1000))
}

#[test]
fn a_sine_swings_along_its_direction() {
    let sampler = unit(Waveform::Sine).amplitude_along(10.0, 30.0).sampler();
    for time in (0..1000).step_by(37) {
        let distance = 10.0 * (TAU * time as f64 / 1000.0).sin();
        assert_near(
            sampler.offset_at(ms(time)),
            (distance * 0.75_f64.sqrt(), distance / 2.0),
            1e-9,
        );
    }
}

#[test]
fn a_punch_follows_a_simulated_spring_and_peaks_at_its_amplitude() {
    for damping in [0.0, 0.2, 0.7] {
        let natural = 3.0 * TAU / (1.0_f64 - damping * damping).sqrt();
        let (mut place, mut speed, mut path) = (0.0, 1.0, Vec::new());
        for _ in 0..100_000 {
            path.push(place);
            speed -= (natural * natural * place + 2.0 * damping * natural * speed) * 1e-5;
            place += speed * 1e-5;
        }
        let peak = path.iter().copied().fold(0.0, f64::max);
        let sampler = unit(Waveform::Punch { damping }).times(3.0).sampler();
        for time in 0..1000 {
            assert_close(sampler.at(ms(time)).x, path[100 * time as usize] / peak, 0.002);
        }
    }
}

#[test]
fn keyframes_in_any_order_are_joined_by_their_curves_from_rest_to_rest() {
    let keyframes = vec![
        Keyframe { easing: Easing::In, ..Keyframe::new(0.6, Pose::moved(-1.0, 0.0)) },
        Keyframe { easing: Easing::Linear, ..Keyframe::new(0.2, Pose::moved(1.0, 0.5)) },
    ];
    let sampler = unit(Waveform::Keyframes(keyframes)).sampler();
    let path =
        [(0, 0.0, 0.0), (50, 0.25, 0.125), (200, 1.0, 0.5), (400, 0.75, 0.4375), (800, -0.5, 0.0)];
    for (time, x, y) in path {
        assert_near(sampler.offset_at(ms(time)), (x, y), 1e-9);
    }
}

#[test]
fn a_closure_plugs_in_as_a_built_in_waveform_does() {
    let own = Waveform::custom(|Phase { cycles, .. }| {
        Pose::moved((TAU * cycles).cos(), (TAU * cycles).sin())
    });
    let sampler = |waveform| {
        UIShaker::new()
            .amplitude(9.0, 4.0)
            .times(12.0)
            .waveform(waveform)
            .sampler()
            .refresh_rate(60.0)
    };
    let (own, built_in) = (sampler(own), sampler(Waveform::Orbit));
    (0..420)
        .for_each(|time| assert_near(own.offset_at(ms(time)), built_in.offset_at(ms(time)), 1e-9));
}

#[test]
fn what_a_closure_gives_is_held_in_range() {
    let wild = Waveform::custom(|_| Pose::moved(50.0, f64::NAN));
    assert_eq!(unit(wild).sampler().at(ms(1)), Pose::moved(1.0, 0.0));
    for (gain, held) in [(7.0, 1.0), (-1.0, 0.0), (f64::NAN, 0.0)] {
        let shaker = holding(1.0, 0.0).envelope(Envelope::custom(move |_| gain));
        assert_eq!(shaker.sampler().at(ms(1)).x, held);
    }
}

#[test]
fn envelopes_follow_their_formulas() {
    let flat = || holding(1.0, 0.0).duration(ms(1000));
    type ClosedForm = fn(f64) -> f64;
    let cases: [(UIShaker, ClosedForm); 6] = [
        (flat().attack_sustain_decay(ms(100), ms(400), ms(500)), |t| {
            (10.0 * t).min(2.0 - 2.0 * t).min(1.0)
        }),
        (flat().attack_sustain_decay(ms(0), ms(1000), ms(0)), |_| 1.0),
        (flat().envelope(Envelope::FadeIn(Easing::In)), |t| t * t * t),
        (flat().envelope(Envelope::FadeOut(Easing::Sine)), |t| (PI * t / 2.0).cos().powi(2)),
        (flat().envelope(Envelope::custom(f64::sqrt)), f64::sqrt),
        (flat().attack_sustain_decay(ms(200), ms(0), ms(100)).endless(), |t| (5.0 * t).min(1.0)),
    ];
    for (shaker, formula) in cases {
        let sampler = shaker.sampler();
        for time in (0..1000).step_by(25) {
            assert_close(sampler.at(ms(time)).x, formula(time as f64 / 1000.0), 1e-9);
        }
    }
}

fn noise(octaves: u32, seed: u64, step: Duration, count: u32) -> Vec<[f64; 4]> {
    let shaker = unit(Waveform::Noise { octaves }).max_angle(1.0).max_zoom(1.0).seed(seed);
    let sampler = shaker.endless().sampler();
    let poses = (0..count).map(|index| sampler.at(step * index));
    poses.map(|pose| [pose.x, pose.y, pose.degrees, pose.zoom]).collect()
}

#[test]
fn noise_is_continuous_also_from_one_round_to_the_next() {
    for octaves in [1, 3, 8] {
        // No octave is steeper than 6 per cycle, and all have the same steepest slope.
        let steepest = 6.0 * f64::from(octaves) / 1000.0;
        for pair in noise(octaves, 5, ms(1), 5000).windows(2) {
            (0..4).for_each(|channel| assert_close(pair[0][channel], pair[1][channel], steepest));
        }
    }
}

#[test]
fn noise_has_no_bias_and_its_channels_and_seeds_are_uncorrelated() {
    let (one, two) = (noise(2, 1, ms(310), 10_000), noise(2, 2, ms(310), 10_000));
    let column = |rows: &[[f64; 4]], channel: usize| rows.iter().map(|row| row[channel]).collect();
    let columns: Vec<Vec<f64>> = (0..4).flat_map(|c| [column(&one, c), column(&two, c)]).collect();
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    for (index, a) in columns.iter().enumerate() {
        assert_close(a.iter().sum::<f64>() / 10_000.0, 0.0, 0.02);
        assert!(
            a.iter().any(|value| value.abs() > 0.9) && dot(a, a) > 0.16 * 10_000.0,
            "it is weak"
        );
        for b in &columns[..index] {
            assert_close(dot(a, b) / (dot(a, a) * dot(b, b)).sqrt(), 0.0, 0.06);
        }
    }
}

#[test]
fn each_octave_adds_finer_detail() {
    let turns = [1, 2, 3, 4].map(|octaves| {
        let path = noise(octaves, 1, ms(10), 5000);
        path.windows(3).filter(|w| (w[1][0] - w[0][0]) * (w[2][0] - w[1][0]) < 0.0).count()
    });
    assert!(turns.windows(2).all(|pair| 2 * pair[1] > 3 * pair[0]), "{turns:?}");
}

#[test]
fn every_built_in_is_found_by_its_name() {
    for waveform in Waveform::all() {
        assert_eq!(Waveform::from_name(waveform.name()), Some(waveform));
    }
    for envelope in Envelope::all() {
        assert_eq!(Envelope::from_name(envelope.name()), Some(envelope));
    }
    assert_eq!(Preset::ALL.map(|preset| Preset::from_name(preset.name())), Preset::ALL.map(Some));
    assert_eq!(Retrigger::from_name("queue"), Some(Retrigger::Queue));
    assert_eq!(Waveform::from_name("custom"), None);
}
