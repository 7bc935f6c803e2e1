//! A shaker's properties. [`Shake`](crate::Shake) has the details.

use std::time::Duration;

use temblor_core::paint::Vec2;
use temblor_core::{Repeat, ThemeColor, builders, properties};

use super::UIShaker;
use crate::{AmplitudeModifier, Envelope, Rate, Retrigger, Waveform};

#[properties]
impl UIShaker {
    /// The largest offset across.
    ///
    /// It is in logical pixels.
    #[property(nothing, field = settings().effect.amplitude.x, range = -1e5..=1e5)]
    pub fn own_amplitude_x(&self) -> f64;

    /// The largest offset down.
    ///
    /// It is in logical pixels.
    #[property(nothing, field = settings().effect.amplitude.y, range = -1e5..=1e5)]
    pub fn own_amplitude_y(&self) -> f64;

    /// Sets the largest offset along x and y, in logical pixels.
    pub fn set_amplitude(&mut self, x: f64, y: f64) {
        self.set_amplitude_x(x);
        self.set_amplitude_y(y);
    }

    /// Sets the largest offset along x and y, in logical pixels.
    pub fn amplitude(mut self, x: f64, y: f64) -> Self {
        self.set_amplitude(x, y);
        self
    }

    /// Sets both amplitudes from a distance and a direction, clockwise from the right. A sine or a
    /// punch then swings along that line.
    pub fn set_amplitude_along(&mut self, distance: f64, degrees: f64) {
        let offset = Vec2::from_angle(degrees.to_radians()) * distance;
        let amplitude = &mut self.settings_mut().effect.amplitude;
        *amplitude = amplitude.with_offset(offset);
    }

    /// Sets both amplitudes from a distance and a direction, clockwise from the right. A sine or a
    /// punch then swings along that line.
    pub fn amplitude_along(mut self, distance: f64, degrees: f64) -> Self {
        self.set_amplitude_along(distance, degrees);
        self
    }

    /// The largest angle, in degrees.
    ///
    /// It adds to the parent's own rotation.
    #[property(nothing, field = settings().effect.amplitude.degrees, range = -36_000..=36_000)]
    pub fn own_max_angle(&self) -> f64;

    /// The largest growth: 0.1 is a tenth.
    #[property(nothing, field = settings().effect.amplitude.zoom, range = -10..=10)]
    pub fn own_max_zoom(&self) -> f64;

    /// How many cycles a round has.
    #[property(range = 0..=1e6)]
    pub fn own_times(&self) -> Option<f64> {
        if let Rate::Times(times) = self.settings().effect.rate { Some(times) } else { None }
    }

    /// Sets the number of cycles in a round, in place of a frequency. Zero plays as one.
    pub fn set_times(&mut self, times: f64) {
        self.settings_mut().effect.rate = Rate::Times(times);
    }

    /// How many cycles a second has.
    #[property(range = 0..=10_000)]
    pub fn own_frequency(&self) -> Option<f64> {
        if let Rate::Hertz(hertz) = self.settings().effect.rate { Some(hertz) } else { None }
    }

    /// Sets the number of cycles in a second, in place of `times`.
    pub fn set_frequency(&mut self, hertz: f64) {
        self.settings_mut().effect.rate = Rate::Hertz(hertz);
    }

    /// How its strength changes over a round.
    #[property(nothing, field = settings().effect.envelope, into, no_key)]
    pub fn own_envelope(&self) -> &Envelope;

    /// Sets the envelope to one of CanTK's four.
    pub fn set_amplitude_modifier(&mut self, modifier: AmplitudeModifier) {
        self.set_envelope(modifier);
    }

    /// Sets the envelope to one of CanTK's four.
    pub fn amplitude_modifier(mut self, modifier: AmplitudeModifier) -> Self {
        self.set_amplitude_modifier(modifier);
        self
    }

    /// The path that it takes.
    #[property(nothing, field = settings().effect.waveform)]
    pub fn own_waveform(&self) -> &Waveform;

    /// How many sixtieths of a second a jitter or a walk holds each step.
    #[property(nothing, field = settings().effect.frames_per_shake, range = 0..=100_000)]
    pub fn own_frames_per_shake(&self) -> u32;

    /// Makes every random shake the same.
    ///
    /// It is the same on every machine too. With `None`, each shake differs.
    #[property(nothing, field = settings().effect.seed, range = 0..=(1_u64 << 53) - 1)]
    pub fn own_seed(&self) -> Option<u64>;

    /// Makes every shake the same, on every machine. With `None`, each differs.
    pub fn seed(mut self, seed: impl Into<Option<u64>>) -> Self {
        self.set_seed(seed);
        self
    }

    /// What it turns and zooms about, as fractions of the parent's size.
    #[property(field = settings().effect.pivot, range = -100..=100, scene_set = |it, at| it.set_pivot(at.x, at.y))]
    pub fn own_pivot(&self) -> Vec2;

    /// Sets the point to turn and zoom about: (0, 0) is the parent's top left, and (1, 1) its
    /// bottom right.
    pub fn set_pivot(&mut self, x: f64, y: f64) {
        self.settings_mut().effect.pivot = Vec2::new(x, y);
    }

    /// Sets the point to turn and zoom about: (0, 0) is the parent's top left, and (1, 1) its
    /// bottom right.
    pub fn pivot(mut self, x: f64, y: f64) -> Self {
        self.set_pivot(x, y);
        self
    }

    /// Whether it moves by whole device pixels, so that text stays sharp.
    #[property(nothing, field = settings().effect.snap)]
    pub fn own_snap(&self) -> bool;

    /// Whether it zooms to hide the gap that it opens.
    #[property(nothing, field = settings().effect.cover_edges)]
    pub fn own_cover_edges(&self) -> bool;

    /// The longest offset of all the parent's shakers together.
    ///
    /// It holds while this shaker plays.
    #[property(nothing, field = settings().effect.cap, range = 0..=100_000)]
    pub fn own_cap(&self) -> Option<f64>;

    /// Limits the offset of all the parent's shakers together to this length, while it plays.
    pub fn cap(mut self, cap: impl Into<Option<f64>>) -> Self {
        self.set_cap(cap);
        self
    }

    /// How much trauma drains in a second.
    #[property(nothing, field = settings().effect.trauma_decay, range = 0..=1000)]
    pub fn own_trauma_decay(&self) -> f64;

    /// The channels on which it hears impulses.
    #[property(nothing, field = settings().effect.impulse_channels, no_builder)]
    pub fn channels(&self) -> &[String];

    /// Sets the envelope, and the duration to the sum of its three parts.
    pub fn attack_sustain_decay(
        self,
        attack: Duration,
        sustain: Duration,
        decay: Duration,
    ) -> Self {
        let duration = attack.saturating_add(sustain).saturating_add(decay);
        self.envelope(Envelope::AttackSustainDecay { attack, decay }).duration(duration)
    }

    /// Has it go on at full strength until it is stopped, which [`fade_out`](crate::Player::fade_out)
    /// does softly. It repeats forever, and its envelope becomes [`Envelope::Sustained`], with the
    /// attack of the one before.
    pub fn endless(self) -> Self {
        let attack = match self.settings().effect.envelope {
            Envelope::AttackSustainDecay { attack, .. } | Envelope::Sustained { attack } => attack,
            _ => Duration::ZERO,
        };
        self.repeat(Repeat::Forever).envelope(Envelope::Sustained { attack })
    }

    /// Has it hear the [impulses](crate::Impulse) on one more channel.
    pub fn listen(mut self, channel: impl Into<String>) -> Self {
        self.settings_mut().effect.impulse_channels.push(channel.into());
        self
    }
}

/// The player's builders take it by value, which `Deref` cannot pass on.
macro_rules! player_builders {
    ($($builder:ident($kind:ty);)+) => {
        #[builders(UIShakerTiming)]
        impl UIShaker {$(
            #[doc = concat!("As [`Player::", stringify!($builder), "`](crate::Player::", stringify!($builder), ").")]
            pub fn $builder(self, $builder: $kind) -> Self {
                Self { player: self.player.$builder($builder), ..self }
            }
        )+}
    };
}

player_builders! {
    duration(Duration);
    delay(Duration);
    repeat(impl Into<Repeat>);
    retrigger(Retrigger);
    announcement(impl Into<String>);
    cue_color(impl Into<ThemeColor>);
    enabled(bool);
}
