//! What a progress bar has just lost, which stays for a moment and then drains.

use std::time::Duration;

use temblor_core::{Context, Easing, Motion};

#[derive(Clone, Debug)]
pub(super) struct Trail {
    pub is_on: bool,
    pub delay: Duration,
    pub duration: Duration,
    /// The bar's value when the trail last looked.
    value: Option<f64>,
    drain: Option<Drain>,
    /// How far the trail reaches, as of the last frame.
    level: f64,
}

/// The way from where the trail was at the last loss, to the value after that loss.
#[derive(Clone, Copy, Debug)]
struct Drain {
    from: f64,
    to: f64,
    /// The time at which it starts to move.
    start: Duration,
}

impl Trail {
    pub(super) const DELAY: Duration = Duration::from_millis(400);
    pub(super) const DURATION: Duration = Duration::from_millis(500);

    pub(super) fn switch(&mut self, is_on: bool) {
        *self = Self { is_on, delay: self.delay, duration: self.duration, ..Self::default() };
    }

    /// How far it reaches, if any of it shows.
    pub(super) fn level_above(&self, value: f64) -> Option<f64> {
        (self.level > value).then_some(self.level)
    }

    /// Moves on to the present, in which the bar has this value.
    pub(super) fn follow(&mut self, cx: &mut Context, value: f64) {
        let (now, motion) = (cx.now(), cx.ui().motion());
        if let Some(before) = self.value.replace(value).filter(|&before| value < before) {
            let from = self.level_at(now, motion).max(before);
            self.drain = Some(Drain { from, to: value, start: now.saturating_add(self.delay) });
        }
        let level = self.level_at(now, motion);
        self.drain.take_if(|_| level <= value);
        if std::mem::replace(&mut self.level, level) != level {
            cx.request_paint_only();
        }
        let start = self.drain.map(|drain| drain.start);
        cx.set_alarm(start.filter(|&start| start > now));
        if start.is_some_and(|start| start <= now) {
            cx.request_frame();
        }
    }

    /// It is zero once there is nothing left. Under reduced motion it goes all at once.
    fn level_at(&self, now: Duration, motion: Motion) -> f64 {
        let Some(Drain { from, to, start }) = self.drain else { return 0.0 };
        match now.checked_sub(start) {
            None => from,
            Some(elapsed) if elapsed < self.duration && motion == Motion::Full => {
                from + (to - from) * Easing::Sine.at(elapsed.div_duration_f64(self.duration))
            }
            Some(_) => 0.0,
        }
    }
}

impl Default for Trail {
    fn default() -> Self {
        let (delay, duration) = (Self::DELAY, Self::DURATION);
        Self { is_on: false, delay, duration, value: None, drain: None, level: 0.0 }
    }
}
