//! What makes each preset feel like its name, as numbers.

use temblor::prelude::*;

use crate::stage::ms;

/// A pose for each millisecond, and ten seconds of an endless one.
fn path(preset: Preset, seed: u64) -> Vec<Pose> {
    let sampler = preset.settings().sampler().seed(seed);
    let length = sampler.length().unwrap_or(ms(10_000));
    (0..length.as_millis() as u64).map(|time| sampler.at(ms(time))).collect()
}

fn peak(path: &[Pose], channel: fn(&Pose) -> f64) -> f64 {
    path.iter().map(|pose| channel(pose).abs()).fold(0.0, f64::max)
}

fn distance(pose: &Pose) -> f64 {
    pose.offset().hypot()
}

fn crossings(path: &[Pose], channel: fn(&Pose) -> f64) -> usize {
    let moving: Vec<f64> = path.iter().map(channel).filter(|value| value.abs() > 1e-6).collect();
    moving.windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count()
}

#[test]
fn none_ends_with_a_jump() {
    for preset in Preset::ALL.into_iter().filter(|&preset| preset != Preset::Handheld) {
        let path = path(preset, 1);
        let last_frame = &path[path.len() - 16..];
        assert!(peak(last_frame, distance) < 0.5, "{preset:?}");
        assert!(peak(last_frame, |pose| pose.degrees) < 0.2, "{preset:?}");
    }
}

#[test]
fn deny_shakes_its_head_three_times() {
    let path = path(Preset::Deny, 1);
    assert_eq!((crossings(&path, |pose| pose.x), peak(&path, |pose| pose.y)), (5, 0.0));
    assert!(peak(&path, distance) > 10.0);
}

#[test]
fn attention_rings_in_place() {
    let path = path(Preset::Attention, 1);
    assert_eq!((crossings(&path, |pose| pose.degrees), peak(&path, distance)), (7, 0.0));
}

#[test]
fn bump_goes_down_once_and_barely_rebounds() {
    let path = path(Preset::Bump, 1);
    assert!(peak(&path, |pose| pose.y.max(0.0)) > 3.0 * peak(&path, |pose| pose.y.min(0.0)));
}

#[test]
fn an_explosion_hits_hard_at_once_whatever_the_seed() {
    for path in (0..200).map(|seed| path(Preset::Explosion, seed)) {
        let (blast, tail) = (peak(&path[..100], distance), peak(&path[500..], distance));
        assert!(blast > 10.0 && blast > 2.0 * tail, "{blast} then {tail}");
    }
}

#[test]
fn an_earthquake_builds_and_is_mostly_sideways() {
    for path in (0..20).map(|seed| path(Preset::Earthquake, seed)) {
        assert!(peak(&path[600..1600], distance) > 2.0 * peak(&path[..150], distance));
        assert!(peak(&path, |pose| pose.x) > 1.5 * peak(&path, |pose| pose.y));
    }
}

#[test]
fn handheld_never_ends_and_drifts_by_less_than_half_a_pixel_a_frame() {
    assert_eq!(Preset::Handheld.settings().length(), None);
    let path = path(Preset::Handheld, 1);
    assert!(path.windows(17).all(|frame| (frame[16].offset() - frame[0].offset()).hypot() < 0.5));
    assert!(peak(&path, distance) > 3.0);
}

#[test]
fn vibration_is_small_and_fast() {
    let path = path(Preset::Vibration, 1);
    assert!(peak(&path, distance) <= 3.0 && crossings(&path, |pose| pose.x) >= 20);
}
