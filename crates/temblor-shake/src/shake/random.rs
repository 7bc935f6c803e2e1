//! Randomness that can be read at any time, in any order, and is the same on every machine.
//!
//! Each draw has a generator of its own, seeded from the shake's seed and the draw's number. So a
//! dropped frame skips draws without changing the later ones.

use std::sync::{Mutex, PoisonError};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::Pose;

/// Finer octaves than this are under a hundredth of the whole.
const MOST_OCTAVES: u32 = 8;

fn generator(seed: u64, index: u64) -> Xoshiro256PlusPlus {
    // Odd, and unrelated to the step with which the generator spreads a seed over its state.
    Xoshiro256PlusPlus::seed_from_u64(seed.wrapping_add(index.wrapping_mul(0xd134_2543_de82_ef95)))
}

fn signed_unit(generator: &mut Xoshiro256PlusPlus) -> f64 {
    2.0 * generator.random::<f64>() - 1.0
}

/// A uniform draw in -1..1 on each channel.
pub(super) fn draw(seed: u64, index: u64) -> Pose {
    let mut generator = generator(seed, index);
    Pose::from_fn(|_| signed_unit(&mut generator))
}

/// Gradient noise in -1..=1. Each octave is twice as fast and half as strong as the one before.
pub(super) fn noise(seed: u64, cycles: f64, octaves: u32) -> Pose {
    let octaves = octaves.clamp(1, MOST_OCTAVES);
    let finest = 0.5_f64.powi(octaves as i32 - 1);
    let (total_weight, typical_weight) = (2.0 - finest, ((4.0 - finest * finest) / 3.0).sqrt());
    // Octaves seldom peak together, so their sum keeps to the middle of its range. This gain widens
    // it, and eases off towards ±1. A short shake then comes near its amplitude too.
    let gain = 1.7 * total_weight / typical_weight;
    Pose::from_fn(|channel| {
        let octave = |octave: u32| {
            let (speed, stream) = (f64::from(1 << octave), 4 * octave + channel as u32);
            // Gradient noise is zero at whole numbers. Staggered, the streams never rest together.
            let position = cycles * speed + 0.382 * f64::from(stream + 1);
            gradient_noise(seed, stream, position) / speed
        };
        let sum = (0..octaves).map(octave).sum::<f64>() / total_weight;
        gain * sum / (1.0 + (gain * gain - 1.0) * sum * sum).sqrt()
    })
}

fn gradient_noise(seed: u64, stream: u32, position: f64) -> f64 {
    let (cell, t) = (position.floor(), position - position.floor());
    let slope = |cell: f64| {
        let index =
            (cell as i64).wrapping_mul((4 * MOST_OCTAVES).into()) as u64 | u64::from(stream);
        // The root makes flat stretches rare. In a shake they look like dropped frames.
        let draw = signed_unit(&mut generator(seed, index));
        draw.abs().sqrt().copysign(draw)
    };
    let blend = t.powi(3) * (10.0 + t * (6.0 * t - 15.0));
    2.0 * (slope(cell) * t * (1.0 - blend) + slope(cell + 1.0) * (t - 1.0) * blend)
}

/// Where a walk had come to, so that a frame takes only the steps since the last.
///
/// It never changes a result, so all are equal and a clone starts afresh.
#[derive(Debug, Default)]
pub(super) struct Trail(Mutex<Progress>);

#[derive(Debug, Default)]
struct Progress {
    seed: u64,
    steps: u64,
    place: Pose,
}

impl Trail {
    /// The place after draw number `index`, where `step` goes from one place to the next.
    pub(super) fn walk(&self, seed: u64, index: u64, step: impl Fn(Pose, Pose) -> Pose) -> Pose {
        let mut last = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if last.seed != seed || last.steps > index + 1 {
            *last = Progress { seed, ..Progress::default() };
        }
        let draws = (last.steps..=index).map(|index| draw(seed, index));
        *last = Progress { seed, steps: index + 1, place: draws.fold(last.place, step) };
        last.place
    }
}

impl Clone for Trail {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PartialEq for Trail {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
