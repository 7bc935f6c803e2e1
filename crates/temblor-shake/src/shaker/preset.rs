//! Shakes that are tuned to feel like their names.

use std::time::Duration;

use temblor_core::{ColorRole, Easing};

use super::UIShaker;
use crate::{AmplitudeModifier, Envelope, ShakeSettings, Waveform};

/// Declares each preset once, for its variant, its name and its constructor.
macro_rules! presets {
    ($($(#[$doc:meta])* $variant:ident, $name:ident: $shaker:expr;)+) => {
        /// A tuned shake, by name. Each is also a constructor, such as [`UIShaker::deny`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Preset {
            $($(#[$doc])* $variant,)+
        }

        impl Preset {
            /// Every preset.
            pub const ALL: [Self; [$(Self::$variant),+].len()] = [$(Self::$variant),+];

            /// Its name in lower case.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => stringify!($name),)+
                }
            }
        }

        impl UIShaker {
            /// A preset, which the builders can then adjust.
            pub fn preset(preset: Preset) -> Self {
                match preset {
                    $(Preset::$variant => Self::$name(),)+
                }
            }

            $(
                $(#[$doc])*
                pub fn $name() -> Self {
                    $shaker
                }
            )+
        }
    };
}

const fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

presets! {
    /// A shake of the head, for a wrong password.
    Deny, deny: Self::new()
        .waveform(Waveform::Sine)
        .amplitude(12.0, 0.0)
        .times(3.0)
        .duration(ms(420))
        .amplitude_modifier(AmplitudeModifier::Decreasing)
        .cue_color(ColorRole::Danger);
    /// A ringing bell, for something that wants to be noticed.
    Attention, attention: Self::new()
        .waveform(Waveform::Sine)
        .amplitude(0.0, 0.0)
        .max_angle(6.0)
        .pivot(0.5, 0.0)
        .times(4.0)
        .attack_sustain_decay(ms(120), ms(230), ms(450));
    /// One knock downwards, for a landing or the end of a list.
    Bump, bump: Self::new()
        .waveform(Waveform::Punch { damping: 0.35 })
        .amplitude(0.0, 9.0)
        .times(1.5)
        .duration(ms(300))
        .amplitude_modifier(AmplitudeModifier::Constant);
    /// A violent start that dies away quickly.
    Explosion, explosion: Self::new()
        .waveform(Waveform::NOISE)
        .amplitude(26.0, 26.0)
        .max_angle(3.0)
        .max_zoom(0.04)
        .frequency(18.0)
        .duration(ms(750))
        .envelope(Envelope::FadeOut(Easing::Bezier(0.35, 0.6, 0.5, 0.95)))
        .cue_color(ColorRole::Warning);
    /// A rumble, mostly sideways, that builds, holds and subsides.
    Earthquake, earthquake: Self::new()
        .waveform(Waveform::Noise { octaves: 3 })
        .amplitude(15.0, 6.0)
        .max_angle(0.7)
        .frequency(6.0)
        .attack_sustain_decay(ms(600), ms(1000), ms(1200))
        .cue_color(ColorRole::Warning);
    /// The slow drift of a camera that is held by hand. It is endless.
    Handheld, handheld: Self::new()
        .waveform(Waveform::Noise { octaves: 3 })
        .amplitude(6.0, 5.0)
        .max_angle(0.8)
        .frequency(0.45)
        .envelope(Envelope::Sustained { attack: ms(800) })
        .endless();
    /// Two short buzzes, like a phone on a table.
    Vibration, vibration: Self::new()
        .amplitude(2.0, 1.0)
        .frequency(24.0)
        .duration(ms(360))
        // Nearly a step, half way through each round: a buzz, and then a gap.
        .envelope(Envelope::FadeOut(Easing::Bezier(1.0, 0.0, 0.2, 1.0)))
        .repeat(2);
    /// A short, hard jolt, for a blow that lands. It is furthest from rest in its very first frame.
    Hit, hit: Self::new()
        .amplitude(10.0, 3.0)
        .times(3.5)
        .duration(ms(250))
        .envelope(Envelope::FadeOut(Easing::Bezier(0.3, 0.35, 0.5, 1.0)))
        .cue_color(ColorRole::Danger);
}

impl Preset {
    /// The preset with this name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.name() == name)
    }

    /// Its settings.
    pub fn settings(self) -> ShakeSettings {
        UIShaker::preset(self).settings().clone()
    }
}
