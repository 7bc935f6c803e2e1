//! The momentum that a finger leaves behind.

use std::time::Duration;

use temblor_paint::Vec2;

/// The time in which a fling slows to about a third of its speed, in seconds.
const DECAY: f64 = 0.325;
/// A fling that is slower than this, in logical pixels a second, has stopped.
const STOPPED: f64 = 15.0;

/// Scrolling that dies away. Its path is the same at any frame rate.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fling {
    pub velocity: Vec2,
    /// When it had that velocity.
    pub time: Duration,
}

impl Fling {
    /// How far it has gone since the last step.
    pub(super) fn step(&mut self, now: Duration) -> Vec2 {
        let kept = (-now.saturating_sub(self.time).as_secs_f64() / DECAY).exp();
        let travel = self.velocity * DECAY * (1.0 - kept);
        (self.velocity, self.time) = (self.velocity * kept, now);
        travel
    }

    /// If its last step went `excess` past the end, this stops it that way, and gives the velocity
    /// that it had at the end and how long ago that was.
    pub(super) fn hit(&mut self, excess: Vec2) -> Option<(Vec2, Duration)> {
        let stop =
            |speed: &mut f64, excess: f64| if excess == 0.0 { 0.0 } else { std::mem::take(speed) };
        let now =
            Vec2::new(stop(&mut self.velocity.x, excess.x), stop(&mut self.velocity.y, excess.y));
        // Its speed falls in proportion to the distance that it covers.
        let then = now + excess / DECAY;
        let ago = Duration::try_from_secs_f64(DECAY * (then.hypot() / now.hypot()).ln());
        Some((then, ago.ok()?))
    }

    /// Whether it is still taking the content anywhere, between zero and `limit`.
    pub(super) fn goes_on(&self, offset: Vec2, limit: Vec2) -> bool {
        let free = |speed: f64, at: f64, end: f64| {
            (speed > STOPPED && at < end) || (speed < -STOPPED && at > 0.0)
        };
        free(self.velocity.x, offset.x, limit.x) || free(self.velocity.y, offset.y, limit.y)
    }
}
