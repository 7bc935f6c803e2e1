//! What holds for every waveform under every envelope.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use temblor::prelude::*;
use temblor::{Keyframe, ShakeSettings};

use crate::stage::{Stage, ms};

pub(super) fn runner(cases: u32) -> TestRunner {
    let rng_seed = RngSeed::Fixed(1);
    TestRunner::new(Config { cases, rng_seed, failure_persistence: None, ..Config::default() })
}

fn kinds() -> impl Iterator<Item = (Waveform, Envelope)> {
    let own_wave = Waveform::custom(|phase| Pose::splat(phase.cycles.tan()));
    Waveform::all().into_iter().chain([own_wave]).flat_map(|waveform| {
        let more = [Envelope::FadeIn(Easing::Elastic), Envelope::custom(f64::recip)];
        Envelope::all().into_iter().chain(more).map(move |envelope| (waveform.clone(), envelope))
    })
}

fn settings(waveform: Waveform, envelope: Envelope) -> impl Strategy<Value = ShakeSettings> {
    let amplitude = [-40.0..40.0, -40.0..40.0, -20.0..20.0, -0.5..0.5];
    let timing = (0.1..20.0, 1..600_u64, 0..50_u64, 1..3_u32);
    let rest = (any::<u64>(), proptest::option::of(0.0..30.0));
    (amplitude, timing, rest).prop_map(move |([x, y, angle, zoom], timing, (seed, cap))| {
        let (times, duration, delay, rounds) = timing;
        let shaker = UIShaker::new().waveform(waveform.clone()).envelope(envelope.clone());
        let shaker = shaker.amplitude(x, y).max_angle(angle).max_zoom(zoom).seed(seed).cap(cap);
        shaker
            .times(times)
            .duration(ms(duration))
            .delay(ms(delay))
            .repeat(rounds)
            .settings()
            .clone()
    })
}

fn for_every_kind(cases: u32, check: impl Fn(ShakeSettings)) {
    let mut runner = runner(cases);
    for (waveform, envelope) in kinds() {
        let strategy = settings(waveform, envelope);
        for _ in 0..cases {
            check(strategy.new_tree(&mut runner).unwrap().current());
        }
    }
}

#[test]
fn it_is_finite_within_its_amplitude_and_cap_repeatable_and_at_rest_in_the_end() {
    for_every_kind(12, |settings| {
        let (sampler, length) = (settings.sampler(), settings.length().unwrap());
        let (shake, most) = (&settings.effect, settings.effect.amplitude);
        let times = (0..50).map(|step| length * step / 50);
        let poses: Vec<Pose> = times.clone().map(|time| sampler.at(time)).collect();
        for (time, pose) in times.clone().zip(&poses) {
            let is_walk = shake.waveform == Waveform::Walk;
            let steps = if is_walk { 60.0 * time.as_secs_f64() + 1.01 } else { 1.0 };
            let within = pose.x.abs() <= steps * most.x.abs()
                && pose.y.abs() <= steps * most.y.abs()
                && pose.degrees.abs() <= most.degrees.abs()
                && pose.zoom.abs() <= most.zoom.abs()
                && shake.cap.is_none_or(|cap| pose.offset().hypot() <= cap + 1e-9);
            assert!(within, "{pose:?} at {time:?} of {settings:?}");
        }
        let again = settings.sampler();
        assert!(times.rev().map(|time| again.at(time)).eq(poses.into_iter().rev()), "{settings:?}");
        assert_eq!([sampler.at(length), sampler.at(length * 2)], [Pose::REST; 2]);
    });
}

#[test]
fn in_the_tree_it_equals_the_sampler_at_any_frame_rate_and_leaves_no_wrapper() {
    for_every_kind(2, |settings| {
        let (sampler, length) = (settings.sampler(), settings.length().unwrap());
        for frame in [7, 41] {
            let mut ui = Ui::new();
            let (root, shaker) = (ui.root(), UIShaker::from(settings.clone()).enabled(true));
            let shaker = ui.add(root, shaker);
            let mut app = App::new(ui, ());
            for time in (0..length.as_millis() as u64 + frame).step_by(frame as usize).map(ms) {
                app.prepare_frame(root, time);
                let error = app.ui()[shaker].pose() + sampler.at(time) * -1.0;
                let error = error.offset().hypot() + error.degrees.abs() + error.zoom.abs();
                assert!(error < 1e-9, "off by {error} at {time:?} of {settings:?}");
            }
            assert_eq!(app.ui().paint_wrapper_count(root), 0);
        }
    });
}

#[test]
fn no_number_however_bad_gives_a_pose_that_is_not_finite() {
    let setters: [fn(UIShaker, f64) -> UIShaker; 9] = [
        UIShaker::amplitude_x,
        UIShaker::max_angle,
        UIShaker::max_zoom,
        UIShaker::times,
        UIShaker::frequency,
        |shaker, bad| shaker.cap(bad),
        |shaker, bad| shaker.max_angle(3.0).pivot(bad, 0.0).cover_edges(true),
        |shaker, bad| shaker.waveform(Waveform::Punch { damping: bad }),
        |shaker, bad| {
            shaker.waveform(Waveform::Keyframes(vec![Keyframe::new(bad, Pose::splat(bad))]))
        },
    ];
    let mut stage = Stage::new();
    let rest = stage.screenshot();
    for bad in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, f64::MAX, f64::MIN, -1.0] {
        for (waveform, set) in
            Waveform::all().iter().flat_map(|wave| setters.map(|set| (wave, set)))
        {
            let shaker =
                stage.add(set(UIShaker::new().waveform(waveform.clone()), bad).enabled(true));
            stage.advance(ms(130));
            let (pose, settings) = (stage.ui()[shaker].pose(), stage.ui()[shaker].settings());
            assert!((pose.x + pose.y + pose.degrees + pose.zoom).is_finite(), "{settings:?}");
            assert!(bad.is_finite() || stage.drawn_area() > 700.0, "it vanished: {settings:?}");
            stage.change(|ui| ui.remove(shaker));
        }
    }
    assert_eq!(stage.screenshot(), rest);
}

#[test]
fn the_longest_times_do_not_overflow() {
    let forever = std::time::Duration::MAX;
    for shaker in
        [UIShaker::new().duration(forever).repeat(u32::MAX), UIShaker::new().delay(forever)]
    {
        let (mut stage, shaker) = Stage::shaking(shaker);
        stage.go_to(1000);
        stage.change(|ui| ui[shaker].shake());
        stage.go_to(2000);
        assert!(stage.ui()[shaker].is_enabled());
        stage.change(|ui| ui[shaker].fade_out(forever));
        assert!(stage.ui()[shaker].offset().is_finite());
    }
}
