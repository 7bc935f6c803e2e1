use std::time::Duration;

/// How many rounds an animation plays. A number converts into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeat {
    /// This many in all. Zero plays as one.
    Times(u32),
    /// Until it is stopped.
    Forever,
}

impl Repeat {
    /// One round.
    pub const ONCE: Self = Self::Times(1);

    /// How long all the rounds take, or `None` if they never end. Rounds of no length end at once.
    pub fn length(self, round: Duration) -> Option<Duration> {
        match self {
            Self::Times(count) => round.checked_mul(count.max(1)),
            Self::Forever => round.is_zero().then_some(round),
        }
    }

    /// How many whole rounds fit in `elapsed`, and the time into the next. It does not drift.
    pub fn split(elapsed: Duration, round: Duration) -> (u128, Duration) {
        if elapsed < round || round.is_zero() {
            return (0, elapsed);
        }
        let (elapsed, round) = (elapsed.as_nanos(), round.as_nanos());
        (elapsed / round, Duration::from_nanos_u128(elapsed % round))
    }
}

impl Default for Repeat {
    fn default() -> Self {
        Self::ONCE
    }
}

impl From<u32> for Repeat {
    fn from(count: u32) -> Self {
        Self::Times(count)
    }
}
