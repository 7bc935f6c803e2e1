use std::time::Duration;

use temblor_core::paint::{Affine, Vec2};
use temblor_core::{Context, WrapperId, builders};

use crate::{Effect, Flashing, Live, Moment, Phase, Player, Waveform};

/// Squashes its parent, lets it stretch past its shape, and brings it to rest, as when it lands or is hit.
///
/// The parent keeps its area: it gets wider by the factor that it gets lower.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// # let slime = ui.add(ui.root(), Panel::row());
/// let land = ui.add(slime, Squash::new().amount(0.4));
/// ui[land].trigger();
/// ```
pub type Squash = Player<SquashAndStretch>;

/// The effect that a [`Squash`] plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SquashAndStretch {
    /// The share of its height that the parent loses at the flattest, up to 0.9. With a negative one it
    /// loses that share of its width, and so stretches first. If not finite, zero.
    pub amount: f64,
    /// The point that stays in place, as fractions of the parent's size. If not finite, the bottom centre.
    pub pivot: Vec2,
    /// How many times it squashes and stretches in a round, each time less. It is held to 0.5..=20.
    pub wobbles: f64,
}

const BOTTOM_CENTRE: Vec2 = Vec2::new(0.5, 1.0);

#[builders]
impl Squash {
    /// Three tenths lower onto its bottom edge, and back with a wobble, in 400 ms.
    pub fn new() -> Self {
        let effect = SquashAndStretch { amount: 0.3, pivot: BOTTOM_CENTRE, wobbles: 1.5 };
        Self::of(effect).duration(Duration::from_millis(400))
    }

    /// As [`new`](Self::new), but taller and thinner first, as when it jumps.
    pub fn stretch() -> Self {
        Self::new().amount(-0.25)
    }

    /// Sets the share of its height that the parent loses, or if negative of its width.
    pub fn amount(mut self, amount: f64) -> Self {
        self.settings_mut().effect.amount = amount;
        self
    }

    /// Sets the point that stays in place: (0, 0) is the top left corner, and (1, 1) the bottom right.
    pub fn about(mut self, x: f64, y: f64) -> Self {
        self.settings_mut().effect.pivot = Vec2::new(x, y);
        self
    }

    /// Sets how many times it squashes and stretches in a round.
    pub fn wobbles(mut self, wobbles: f64) -> Self {
        self.settings_mut().effect.wobbles = wobbles;
        self
    }
}

impl Default for Squash {
    fn default() -> Self {
        Self::new()
    }
}

impl SquashAndStretch {
    /// The value at the flattest.
    fn peak(&self) -> f64 {
        let amount = if self.amount.is_finite() { self.amount.clamp(-0.9, 0.9) } else { 0.0 };
        (1.0 - amount.abs()).ln().copysign(amount)
    }
}

/// The value is the logarithm of the factor on the width, so that plays which overlap keep the area too.
impl Effect for SquashAndStretch {
    type Value = f64;

    fn value(&self, moment: &Moment) -> f64 {
        let wobbles = if self.wobbles.is_nan() { 1.5 } else { self.wobbles.clamp(0.5, 20.0) };
        let phase = Phase { cycles: wobbles * moment.progress, seed: 0 };
        // The spring alone would still be moving when the round ends.
        let landing = 1.0 - moment.progress.powi(4);
        self.peak() * Waveform::PUNCH.at(phase).x * landing
    }

    fn wrap(&self, cx: &mut Context, live: Live<f64>) -> WrapperId {
        let pivot = if self.pivot.is_finite() { self.pivot } else { BOTTOM_CENTRE };
        cx.wrap_parent_paint(move |canvas, paint_self| {
            let (rect, wider) = (live.outline().rect(), live.value().clamp(-3.0, 3.0).exp());
            let pivot = rect.origin().to_vec2()
                + Vec2::new(pivot.x * rect.width(), pivot.y * rect.height());
            let squash = Affine::translate(-pivot).then_scale_non_uniform(wider, wider.recip());
            canvas.transform(squash.then_translate(pivot));
            paint_self(canvas);
        })
    }

    /// The bands that the parent's edges sweep are covered and uncovered, and so they flash.
    fn flashing(&self, value: f64) -> Option<Flashing> {
        let (peak, coverage) = (self.peak(), (2.0 * self.amount.abs()).min(1.0));
        peak.is_normal().then(|| Flashing { strength: value / peak, coverage })
    }
}
