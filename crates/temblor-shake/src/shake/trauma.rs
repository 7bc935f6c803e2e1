use std::time::Duration;

/// A level from 0 to 1 that falls in a straight line. Its times count from the start of its shake.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Trauma {
    pub level: f64,
    pub since: Duration,
    pub decay_per_second: f64,
}

impl Trauma {
    pub(super) fn at(self, elapsed: Duration) -> f64 {
        let drained = self.decay_per_second * elapsed.saturating_sub(self.since).as_secs_f64();
        (self.level - drained).max(0.0)
    }

    /// When it has drained, if it ever does.
    pub(super) fn end(self) -> Option<Duration> {
        let left = Duration::try_from_secs_f64(self.level / self.decay_per_second).ok()?;
        self.since.checked_add(left)
    }
}
