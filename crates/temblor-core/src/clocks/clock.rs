use std::collections::BTreeMap;
use std::time::Duration;

use temblor_raster::NodeId;

/// What a subtree's clock runs from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TimeSource {
    /// Its parent's clock, with that clock's pauses and scale.
    #[default]
    Parent,
    /// Real time, whatever its ancestors and the app do. A pause menu wants this.
    Real,
}

/// An alarm's time, and a serial number that keeps alarms of one time in the order they were set.
pub(super) type AlarmKey = (Duration, u64);

/// The time of a subtree: a straight line in real time, which is bent whenever its rate changes.
pub(super) struct Clock {
    pub scale: f64,
    pub paused: bool,
    /// The real time at which a hit-stop ends.
    pub stopped_until: Option<Duration>,
    pub source: TimeSource,
    pub alarms: BTreeMap<AlarmKey, NodeId>,
    rate: f64,
    real_at_bend: Duration,
    time_at_bend: Duration,
}

impl Clock {
    pub(super) fn new(real: Duration, time: Duration) -> Self {
        Self {
            scale: 1.0,
            paused: false,
            stopped_until: None,
            source: TimeSource::Parent,
            alarms: BTreeMap::new(),
            rate: 1.0,
            real_at_bend: real,
            time_at_bend: time,
        }
    }

    /// Its speed as a multiple of its source's.
    pub(super) fn own_rate(&self) -> f64 {
        if self.paused || self.stopped_until.is_some() { 0.0 } else { self.scale }
    }

    /// Its speed as a multiple of real time.
    pub(super) fn rate(&self) -> f64 {
        self.rate
    }

    pub(super) fn is_running(&self) -> bool {
        self.rate > 0.0
    }

    pub(super) fn set_rate(&mut self, real: Duration, rate: f64) {
        if rate != self.rate {
            (self.time_at_bend, self.real_at_bend, self.rate) = (self.time_at(real), real, rate);
        }
    }

    pub(super) fn time_at(&self, real: Duration) -> Duration {
        let elapsed = real.saturating_sub(self.real_at_bend);
        self.time_at_bend.saturating_add(stretch(elapsed, self.rate))
    }

    /// The real time at which it has something to do: an alarm, or the end of a hit-stop.
    pub(super) fn next_due(&self) -> Option<Duration> {
        let alarm = self.alarms.keys().next().and_then(|&(time, _)| self.real_time_of(time));
        alarm.into_iter().chain(self.stopped_until).min()
    }

    /// The real time at which it shows `time`, if it ever will.
    fn real_time_of(&self, time: Duration) -> Option<Duration> {
        if time <= self.time_at_bend {
            return Some(self.real_at_bend);
        }
        if !self.is_running() {
            return None;
        }
        let mut real =
            self.real_at_bend.checked_add(stretch(time - self.time_at_bend, self.rate.recip()))?;
        // Rounding may leave it short, and an alarm must never ring early.
        let mut step = Duration::from_nanos(1);
        while self.time_at(real) < time {
            real = real.checked_add(step)?;
            step = step.checked_mul(2)?;
        }
        Some(real)
    }
}

fn stretch(span: Duration, factor: f64) -> Duration {
    // Ordinary time stays exact to the nanosecond, however long the app has run.
    if factor == 1.0 {
        return span;
    }
    Duration::try_from_secs_f64(span.as_secs_f64() * factor).unwrap_or(Duration::MAX)
}
