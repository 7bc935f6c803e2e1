//! One play of an effect, from its trigger to its end.

use std::time::Duration;

use temblor_core::paint::Vec2;
use temblor_core::{Context, FinishReason};

use super::{Effect, EffectSettings, Moment};

/// What an impulse makes of a play.
#[derive(Clone, Copy)]
pub(crate) struct Push {
    pub strength: f64,
    pub direction: Vec2,
    pub delay: Duration,
}

/// A level from 0 to 1 that falls in a straight line.
#[derive(Clone, Copy)]
pub(super) struct Trauma {
    pub level: f64,
    pub since: Duration,
    pub decay_per_second: f64,
}

impl Trauma {
    pub(super) fn at(self, now: Duration) -> f64 {
        let drained = self.decay_per_second * now.saturating_sub(self.since).as_secs_f64();
        (self.level - drained).max(0.0)
    }

    fn end(self) -> Option<Duration> {
        let left = Duration::try_from_secs_f64(self.level / self.decay_per_second).ok()?;
        self.since.checked_add(left)
    }
}

pub(super) struct Voice<E> {
    /// As they were at the trigger.
    pub settings: EffectSettings<E>,
    /// When its delay is over.
    pub start: Duration,
    /// Whether that has been acted on.
    pub begun: bool,
    /// If it has this, it lasts as long as this does.
    pub trauma: Option<Trauma>,
    first: Moment,
    strength: f64,
    fade: Option<Fade>,
}

#[derive(Clone, Copy)]
struct Fade {
    from_gain: f64,
    length: Duration,
    end: Duration,
}

impl<E: Effect> Voice<E> {
    pub(super) fn new(cx: &mut Context, settings: EffectSettings<E>, now: Duration) -> Self {
        let first = Moment::first(settings.duration, cx.ui_mut().next_seed());
        Self {
            start: now.saturating_add(settings.delay),
            first: Moment { refresh_rate: cx.refresh_rate(), ..first },
            settings,
            begun: false,
            trauma: None,
            strength: 1.0,
            fade: None,
        }
    }

    pub(super) fn pushed(mut self, push: Push) -> Self {
        (self.strength, self.first.direction) = (push.strength, push.direction);
        self.start = self.start.saturating_add(push.delay);
        self
    }

    /// New trauma outweighs an earlier wish to fade.
    pub(super) fn set_trauma(&mut self, trauma: Trauma) {
        (self.trauma, self.fade) = (Some(trauma), None);
    }

    /// Fades from the present gain. One that is still waiting has nothing to fade, and stops.
    pub(super) fn fade_out(&mut self, now: Duration, length: Duration) {
        let end = if now < self.start { now } else { now.saturating_add(length) };
        if self.fade.is_none_or(|fade| end < fade.end) {
            self.fade = Some(Fade { from_gain: self.fade_gain(now), length, end });
        }
    }

    /// When and why it ends, if it does.
    pub(super) fn end(&self) -> Option<(Duration, FinishReason)> {
        let EffectSettings { repeat, duration, .. } = self.settings;
        let own = match self.trauma {
            Some(trauma) => trauma.end(),
            None => repeat.length(duration).and_then(|length| self.start.checked_add(length)),
        };
        let completed = own.map(|time| (time, FinishReason::Completed));
        let stopped = self.fade.map(|fade| (fade.end, FinishReason::Stopped));
        completed.into_iter().chain(stopped).min_by_key(|&(time, _)| time)
    }

    /// When it next needs attention, with or without frames.
    pub(super) fn next_turn(&self) -> Option<Duration> {
        if self.begun { self.end().map(|(time, _)| time) } else { Some(self.start) }
    }

    pub(super) fn value(&self, now: Duration) -> E::Value {
        let strength = self.trauma.map_or(self.strength, |trauma| trauma.at(now).powi(2));
        let moment = self.first.after(now.saturating_sub(self.start));
        self.settings.effect.value(&moment) * (strength * self.fade_gain(now))
    }

    fn fade_gain(&self, now: Duration) -> f64 {
        self.fade.map_or(1.0, |Fade { from_gain, length, end }| {
            from_gain * end.saturating_sub(now).div_duration_f64(length).min(1.0)
        })
    }
}
