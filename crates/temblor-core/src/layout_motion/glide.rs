//! Several numbers that a spring draws to zero, as a function of time.

use std::time::Duration;

use crate::Spring;

/// How far `N` numbers were from their rest at one moment, and how fast they went.
#[derive(Clone, Copy)]
pub(super) struct Glide<const N: usize> {
    pub offset: [f64; N],
    pub velocity: [f64; N],
    pub since: Duration,
}

impl<const N: usize> Glide<N> {
    pub(super) fn at_rest(since: Duration) -> Self {
        Self { offset: [0.0; N], velocity: [0.0; N], since }
    }

    pub(super) fn end(&self, spring: Spring) -> Duration {
        self.since.saturating_add(spring.settling_time())
    }

    /// The same motion, as it stands at a later time. Adding to its offset then changes its target,
    /// and neither its place nor its speed.
    pub(super) fn advanced(&self, step: &Step) -> Self {
        let mix = |[of_offset, of_velocity]: [f64; 2]| {
            std::array::from_fn(|it| self.offset[it] * of_offset + self.velocity[it] * of_velocity)
        };
        Self { offset: mix(step.offset), velocity: mix(step.velocity), since: step.to }
    }
}

/// What a spring does between two times. It is linear, so one step serves all that set off together.
pub(super) struct Step {
    pub from: Duration,
    to: Duration,
    /// The shares of the former offset and velocity in the new offset, and then in the new velocity.
    offset: [f64; 2],
    velocity: [f64; 2],
}

impl Step {
    pub(super) fn new(spring: Spring, from: Duration, to: Duration) -> Self {
        const MOMENT: Duration = Duration::from_micros(1);
        let at = |time| [spring.displacement(1.0, 0.0, time), spring.displacement(0.0, 1.0, time)];
        let elapsed = to.saturating_sub(from);
        let (offset, next) = (at(elapsed), at(elapsed.saturating_add(MOMENT)));
        let velocity = [0, 1].map(|it| (next[it] - offset[it]) / MOMENT.as_secs_f64());
        Self { from, to, offset, velocity }
    }
}
