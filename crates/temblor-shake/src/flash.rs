use std::time::Duration;

use temblor_core::paint::Color;
use temblor_core::{ColorRole, Context, Easing, ThemeColor, WrapperId, builders};

use crate::{Effect, Envelope, Flashing, Live, Moment, Player};

/// Tints its parent for an instant, as on a hit.
///
/// The colour is laid only on the pixels that the parent and its children paint, and as far as they
/// are opaque. So it keeps to the shape of a sprite, an icon or a line of text.
///
/// It keeps to the [limit on flashes](temblor_core::Ui::limits_flashes). One that is held back still emits
/// its `Finished` on time.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// # let enemy = ui.add(ui.root(), Panel::row());
/// let hit = ui.add(enemy, Flash::new().color(Color::WHITE));
/// ui[hit].trigger();
/// ```
pub type Flash = Player<Tint>;

/// The effect that a [`Flash`] plays.
#[derive(Clone, Debug, PartialEq)]
pub struct Tint {
    /// The colour, which is laid only where the parent paints.
    pub color: ThemeColor,
    /// How much it covers at its strongest, from 0 to 1.
    pub strength: f64,
    /// How that changes over a round.
    pub envelope: Envelope,
}

#[builders]
impl Flash {
    /// The theme's danger colour at 60%, which fades over 300 ms.
    pub fn new() -> Self {
        let (color, envelope) = (ColorRole::Danger.into(), Envelope::FadeOut(Easing::Sine));
        let flash = Self::of(Tint { color, strength: 0.6, envelope });
        flash.duration(Duration::from_millis(300)).cue_color(color)
    }

    /// Solid white at once, and gone in 160 ms. On a sprite it is the sprite's own silhouette.
    pub fn hit() -> Self {
        let (color, envelope) = (Color::WHITE.into(), Envelope::FadeOut(Easing::In));
        let flash = Self::of(Tint { color, strength: 1.0, envelope });
        flash.duration(Duration::from_millis(160)).cue_color(ColorRole::Danger)
    }

    /// Sets the colour.
    pub fn color(mut self, color: impl Into<ThemeColor>) -> Self {
        self.settings_mut().effect.color = color.into();
        self
    }

    /// Sets how much it covers at its strongest, from 0 to 1.
    pub fn strength(mut self, strength: f64) -> Self {
        self.settings_mut().effect.strength = strength;
        self
    }
}

impl Default for Flash {
    fn default() -> Self {
        Self::new()
    }
}

impl Effect for Tint {
    type Value = f64;

    fn value(&self, moment: &Moment) -> f64 {
        self.strength * self.envelope.at(moment)
    }

    fn wrap(&self, cx: &mut Context, live: Live<f64>) -> WrapperId {
        let color = self.color.resolve(&cx.theme());
        cx.wrap_parent_paint(move |canvas, paint_self| {
            canvas.tint(color.with_alpha(live.value().clamp(0.0, 1.0)));
            paint_self(canvas);
        })
    }

    fn flashing(&self, value: f64) -> Option<Flashing> {
        Some(Flashing { strength: value, coverage: 1.0 })
    }
}
