//! What an effect keeps for each of its runs.

use std::time::Duration;

use temblor_core::paint::Vec2;
use temblor_core::{Context, Run};

use super::{Effect, EffectSettings, Moment};

/// How one play differs from what its settings say. An impulse sets these.
#[derive(Clone, Copy)]
pub(crate) struct Push {
    pub strength: f64,
    pub direction: Vec2,
    pub delay: Duration,
}

impl Default for Push {
    fn default() -> Self {
        Self { strength: 1.0, direction: Moment::RIGHT, delay: Duration::ZERO }
    }
}

pub(super) struct Play<E> {
    /// The settings as they were at the trigger.
    pub settings: EffectSettings<E>,
    /// Whether it runs beside the plays that triggers start, and takes no part in their policy.
    pub is_background: bool,
    first: Moment,
    strength: f64,
    fade: Option<Fade>,
}

#[derive(Clone, Copy)]
struct Fade {
    from_gain: f64,
    length: Duration,
    /// The run's elapsed time at which nothing is left.
    end: Duration,
}

impl<E: Effect> Play<E> {
    pub(super) fn new(cx: &mut Context, settings: EffectSettings<E>, push: Push) -> Self {
        let first = Moment::first(settings.duration, cx.ui_mut().next_seed());
        Self {
            first: Moment { refresh_rate: cx.refresh_rate(), direction: push.direction, ..first },
            settings,
            is_background: false,
            strength: push.strength,
            fade: None,
        }
    }

    pub(super) fn value(&self, elapsed: Duration) -> E::Value {
        let value = self.settings.effect.value(&self.first.after(elapsed));
        value * (self.strength * self.fade_gain(elapsed))
    }

    /// Fades a run from its present gain. One that is still waiting has nothing to fade, and stops.
    pub(super) fn fade_out(run: &mut Run<Self>, length: Duration) {
        let (elapsed, wait) =
            (run.elapsed(), if run.has_begun() { length } else { Duration::ZERO });
        let end = elapsed.saturating_add(wait);
        if run.data.fade.is_none_or(|fade| end < fade.end) {
            run.data.fade = Some(Fade { from_gain: run.data.fade_gain(elapsed), length, end });
            run.stop_after(Some(wait));
        }
    }

    pub(super) fn cancel_fade(run: &mut Run<Self>) {
        run.data.fade = None;
        run.stop_after(None);
    }

    fn fade_gain(&self, elapsed: Duration) -> f64 {
        self.fade.map_or(1.0, |Fade { from_gain, length, end }| {
            from_gain * end.saturating_sub(elapsed).div_duration_f64(length).min(1.0)
        })
    }
}
