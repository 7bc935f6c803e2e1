use std::f64::consts::PI;
use std::time::Duration;

use temblor_core::{Context, WrapperId, builders};

use crate::{Effect, Flashing, Live, Moment, Player};

/// Swells its parent about its centre and lets it back, as when a score goes up.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// # let score = ui.add(ui.root(), Label::new("0"));
/// let beat = ui.add(score, Pulse::new().zoom(0.25).repeat(2));
/// ui[beat].trigger();
/// ```
pub type Pulse = Player<Swell>;

/// The effect that a [`Pulse`] plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swell {
    /// The growth half way through a round: 0.1 is a tenth larger, and -0.1 a tenth smaller.
    pub zoom: f64,
}

#[builders]
impl Pulse {
    /// A tenth larger and back, in 300 ms.
    pub fn new() -> Self {
        Self::of(Swell { zoom: 0.1 }).duration(Duration::from_millis(300))
    }

    /// Sets the growth half way through a round. One that is not finite counts as zero.
    pub fn zoom(mut self, zoom: f64) -> Self {
        self.settings_mut().effect.zoom = zoom;
        self
    }
}

impl Default for Pulse {
    fn default() -> Self {
        Self::new()
    }
}

impl Effect for Swell {
    type Value = f64;

    fn value(&self, moment: &Moment) -> f64 {
        if self.zoom.is_finite() { self.zoom * (PI * moment.progress).sin().powi(2) } else { 0.0 }
    }

    fn wrap(&self, cx: &mut Context, live: Live<f64>) -> WrapperId {
        cx.wrap_parent_paint(move |canvas, paint_self| {
            canvas.scale((1.0 + live.value()).max(0.0), live.outline().center());
            paint_self(canvas);
        })
    }

    /// The band that the parent's edge sweeps is covered and uncovered, and so it flashes.
    fn flashing(&self, value: f64) -> Option<Flashing> {
        let coverage = ((1.0 + self.zoom).max(0.0).powi(2) - 1.0).abs();
        self.zoom.is_normal().then(|| Flashing { strength: value / self.zoom, coverage })
    }
}
