//! When a window may draw next. softbuffer waits for no vertical blank, so something else has to.

use std::time::Duration;

use super::presenter::Outcome;
use crate::platform::Pacing;

/// Frames per second where the monitor does not say.
const USUAL_REFRESH_RATE: f64 = 60.0;

pub(super) struct Pacer {
    pacing: Pacing,
    interval: Duration,
    next_slot: Duration,
    awaiting_compositor: bool,
}

impl Pacer {
    pub(super) fn new(pacing: Pacing) -> Self {
        let (interval, next_slot) = (interval(None), Duration::ZERO);
        Self { pacing, interval, next_slot, awaiting_compositor: false }
    }

    pub(super) fn set_refresh_rate(&mut self, refresh_rate: Option<f64>) {
        self.interval = interval(refresh_rate);
    }

    pub(super) fn waits_for_compositor(&self) -> bool {
        self.pacing == Pacing::Compositor
    }

    /// The earliest time for the next frame, or `None` while it is the compositor's turn. That
    /// lasts for as long as the window is hidden.
    pub(super) fn deadline(&self) -> Option<Duration> {
        (!self.awaiting_compositor).then_some(self.next_slot)
    }

    pub(super) fn is_awaiting_compositor(&self) -> bool {
        self.awaiting_compositor
    }

    pub(super) fn await_compositor(&mut self) {
        self.awaiting_compositor = true;
    }

    pub(super) fn frame_done(&mut self, now: Duration, outcome: Outcome) {
        self.awaiting_compositor = false;
        // A compositor answers only a frame that it was given.
        if self.waits_for_compositor() && outcome == Outcome::Presented {
            self.next_slot = now;
        } else if now >= self.next_slot {
            // Counting from the slot keeps late wakes from adding up. After a rest, start afresh.
            let in_step = self.next_slot + self.interval;
            self.next_slot = if in_step > now { in_step } else { now + self.interval };
        }
    }
}

fn interval(refresh_rate: Option<f64>) -> Duration {
    Duration::from_secs_f64(refresh_rate.unwrap_or(USUAL_REFRESH_RATE).recip())
}
