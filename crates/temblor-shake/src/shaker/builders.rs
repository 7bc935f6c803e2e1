//! A builder and a setter for each of a shaker's settings. [`Shake`](crate::Shake) has the details.

use std::time::Duration;

use temblor_core::paint::Vec2;
use temblor_core::{Repeat, ThemeColor};

use super::UIShaker;
use crate::{AmplitudeModifier, Envelope, Rate, Retrigger, Waveform};

/// Each row is a builder, its setter, and what both do to the shake.
macro_rules! shake_settings {
    ($($(#[$doc:meta])* $builder:ident, $setter:ident($($name:ident: $kind:ty),*) |$shake:ident| $change:expr;)+) => {
        impl UIShaker {$(
            $(#[$doc])*
            pub fn $builder(mut self, $($name: $kind),*) -> Self {
                self.$setter($($name),*);
                self
            }

            $(#[$doc])*
            pub fn $setter(&mut self, $($name: $kind),*) {
                let $shake = &mut self.settings_mut().effect;
                $change;
            }
        )+}
    };
}

shake_settings! {
    /// Sets the largest offset along x and y, in logical pixels.
    amplitude, set_amplitude(x: f64, y: f64)
        |shake| (shake.amplitude.x, shake.amplitude.y) = (x, y);
    /// Sets the largest offset along x, in logical pixels.
    amplitude_x, set_amplitude_x(x: f64) |shake| shake.amplitude.x = x;
    /// Sets the largest offset along y, in logical pixels.
    amplitude_y, set_amplitude_y(y: f64) |shake| shake.amplitude.y = y;
    /// Sets both amplitudes from a distance and a direction, clockwise from the right. A sine or a
    /// punch then swings along that line.
    amplitude_along, set_amplitude_along(distance: f64, degrees: f64) |shake| shake.amplitude =
        shake.amplitude.with_offset(Vec2::from_angle(degrees.to_radians()) * distance);
    /// Sets the largest angle. It adds to the parent's own rotation.
    max_angle, set_max_angle(degrees: f64) |shake| shake.amplitude.degrees = degrees;
    /// Sets the largest change of size: 0.1 is a tenth.
    max_zoom, set_max_zoom(zoom: f64) |shake| shake.amplitude.zoom = zoom;
    /// Sets the point to turn and zoom about: (0, 0) is the parent's top left, and (1, 1) its
    /// bottom right.
    pivot, set_pivot(x: f64, y: f64) |shake| shake.pivot = Vec2::new(x, y);
    /// Sets the path.
    waveform, set_waveform(waveform: Waveform) |shake| shake.waveform = waveform;
    /// Sets how the strength changes over a round.
    envelope, set_envelope(envelope: impl Into<Envelope>) |shake| shake.envelope = envelope.into();
    /// Sets the envelope to one of CanTK's four.
    amplitude_modifier, set_amplitude_modifier(modifier: AmplitudeModifier)
        |shake| shake.envelope = modifier.into();
    /// Sets the number of cycles in a round, in place of a frequency. Zero plays as one.
    times, set_times(times: f64) |shake| shake.rate = Rate::Times(times);
    /// Sets the number of cycles in a second, in place of `times`.
    frequency, set_frequency(hertz: f64) |shake| shake.rate = Rate::Hertz(hertz);
    /// Sets how many sixtieths of a second a jitter or a walk holds each draw.
    frames_per_shake, set_frames_per_shake(frames: u32) |shake| shake.frames_per_shake = frames;
    /// Makes every shake the same, on every machine. With `None`, each differs.
    seed, set_seed(seed: impl Into<Option<u64>>) |shake| shake.seed = seed.into();
    /// Sets whether the offset is rounded to device pixels, so that text stays sharp. It is at first.
    snap, set_snap(snap: bool) |shake| shake.snap = snap;
    /// Sets whether it zooms just enough to hide the gap that it would open at the parent's edges.
    cover_edges, set_cover_edges(cover: bool) |shake| shake.cover_edges = cover;
    /// Limits the offset to this length. While it plays, that holds for the sum of all the shakers
    /// on the parent.
    cap, set_cap(cap: impl Into<Option<f64>>) |shake| shake.cap = cap.into();
    /// Sets how much trauma drains in a second. It is 0.8 at first.
    trauma_decay, set_trauma_decay(per_second: f64) |shake| shake.trauma_decay = per_second;
}

/// The player's builders take it by value, which `Deref` cannot pass on.
macro_rules! player_builders {
    ($($builder:ident($kind:ty);)+) => {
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

impl UIShaker {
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
