//! The momentum that a finger leaves behind.

use std::collections::VecDeque;
use std::time::Duration;

use temblor_core::paint::{Point, Vec2};

/// Only this much of a stroke's end counts, so a finger that stops before lifting throws nothing.
const MEMORY: Duration = Duration::from_millis(100);
/// The time in which a fling slows to about a third of its speed, in seconds.
const DECAY: f64 = 0.325;
/// Speeds, in logical pixels a second.
const SLOWEST_THROW: f64 = 80.0;
const FASTEST_THROW: f64 = 8000.0;
const STOPPED: f64 = 15.0;

/// Where a finger has lately been.
#[derive(Default)]
pub(super) struct Trail(VecDeque<(Duration, Point)>);

impl Trail {
    pub(super) fn push(&mut self, now: Duration, position: Point) {
        self.0.retain(|&(time, _)| now.saturating_sub(time) <= MEMORY && time != now);
        self.0.push_back((now, position));
    }

    /// What the content does if the finger lifts now. It goes against the finger.
    pub(super) fn throw(&self) -> Option<Fling> {
        let (&(start, from), &(end, to)) = (self.0.front()?, self.0.back()?);
        let velocity = (from - to) / end.saturating_sub(start).as_secs_f64();
        let speed = velocity.hypot();
        (speed.is_finite() && speed >= SLOWEST_THROW)
            .then(|| Fling { velocity: velocity * (FASTEST_THROW / speed).min(1.0), time: end })
    }
}

/// Scrolling that dies away. Its path is the same at any frame rate.
#[derive(Clone, Copy)]
pub(super) struct Fling {
    velocity: Vec2,
    time: Duration,
}

impl Fling {
    /// How far it has gone since the last step.
    pub(super) fn step(&mut self, now: Duration) -> Vec2 {
        let kept = (-now.saturating_sub(self.time).as_secs_f64() / DECAY).exp();
        let travel = self.velocity * DECAY * (1.0 - kept);
        (self.velocity, self.time) = (self.velocity * kept, now);
        travel
    }

    /// Whether it is still taking the content anywhere, between zero and `limit`.
    pub(super) fn goes_on(&self, offset: Vec2, limit: Vec2) -> bool {
        let free = |speed: f64, at: f64, end: f64| {
            (speed > STOPPED && at < end) || (speed < -STOPPED && at > 0.0)
        };
        free(self.velocity.x, offset.x, limit.x) || free(self.velocity.y, offset.y, limit.y)
    }
}
