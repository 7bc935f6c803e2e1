use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use temblor_core::Easing;

use super::Closure;
use crate::Moment;

/// How the strength of an effect changes over a round, from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Envelope {
    /// One of CanTK's four.
    Modifier(AmplitudeModifier),
    /// Rises in a straight line, holds, and falls in one. The sustain is what the duration has left.
    AttackSustainDecay {
        /// The time to rise.
        attack: Duration,
        /// The time to fall.
        decay: Duration,
    },
    /// Rises along a curve.
    FadeIn(Easing),
    /// Falls along a curve.
    FadeOut(Easing),
    /// Rises once and then holds, so that the rounds join into one. An endless shake has this.
    Sustained {
        /// The time to rise.
        attack: Duration,
    },
    /// Your own, from [`custom`](Self::custom).
    Custom(Closure<f64, f64>),
}

impl Envelope {
    /// Your own function of the progress through a round. What it gives is held to 0..=1, and NaN
    /// counts as zero.
    pub fn custom(gain: impl Fn(f64) -> f64 + Send + Sync + 'static) -> Self {
        Self::Custom(Closure(Arc::new(gain)))
    }

    /// One of each built-in kind, with typical numbers.
    pub fn all() -> [Self; 8] {
        let [constant, rising, falling, both] = AmplitudeModifier::ALL.map(Self::Modifier);
        let (attack, decay) = (Duration::from_millis(100), Duration::from_millis(200));
        [
            constant,
            rising,
            falling,
            both,
            Self::AttackSustainDecay { attack, decay },
            Self::FadeIn(Easing::In),
            Self::FadeOut(Easing::Out),
            Self::Sustained { attack },
        ]
    }

    /// The name of its kind, in snake case.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Modifier(AmplitudeModifier::Constant) => "constant",
            Self::Modifier(AmplitudeModifier::Increasing) => "increasing",
            Self::Modifier(AmplitudeModifier::Decreasing) => "decreasing",
            Self::Modifier(AmplitudeModifier::IncreasingThenDecreasing) => {
                "increasing_then_decreasing"
            }
            Self::AttackSustainDecay { .. } => "attack_sustain_decay",
            Self::FadeIn(_) => "fade_in",
            Self::FadeOut(_) => "fade_out",
            Self::Sustained { .. } => "sustained",
            Self::Custom(_) => "custom",
        }
    }

    /// The one of [`all`](Self::all) with this name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::all().into_iter().find(|envelope| envelope.name() == name)
    }

    /// The strength at a moment, from 0 to 1.
    pub fn at(&self, moment: &Moment) -> f64 {
        let (progress, seconds) = (moment.progress, moment.duration.as_secs_f64());
        // A ramp of no length gives NaN or infinity, and `min` turns both into 1.
        let ramp = |seconds: f64, length: &Duration| (seconds / length.as_secs_f64()).min(1.0);
        let gain = match self {
            Self::Modifier(modifier) => modifier.at(progress),
            Self::AttackSustainDecay { attack, decay } => {
                ramp(progress * seconds, attack).min(ramp((1.0 - progress) * seconds, decay))
            }
            Self::FadeIn(easing) => easing.at(progress),
            Self::FadeOut(easing) => 1.0 - easing.at(progress),
            Self::Sustained { attack } => ramp(moment.elapsed.as_secs_f64(), attack),
            Self::Custom(gain) => gain.0(progress),
        };
        if gain > 0.0 { gain.min(1.0) } else { 0.0 }
    }
}

impl From<AmplitudeModifier> for Envelope {
    fn from(modifier: AmplitudeModifier) -> Self {
        Self::Modifier(modifier)
    }
}

/// CanTK's envelopes. They parse from its codes.
///
/// ```
/// # use temblor::AmplitudeModifier;
/// assert_eq!("i->d".parse(), Ok(AmplitudeModifier::IncreasingThenDecreasing));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AmplitudeModifier {
    /// Full strength throughout: `"none"` or `""`.
    Constant,
    /// From nothing to full: `"i"`.
    Increasing,
    /// From full to nothing: `"d"`.
    Decreasing,
    /// Full half way through: `"i->d"`.
    IncreasingThenDecreasing,
}

impl AmplitudeModifier {
    /// All four.
    pub const ALL: [Self; 4] =
        [Self::Constant, Self::Increasing, Self::Decreasing, Self::IncreasingThenDecreasing];

    /// CanTK's code for it.
    pub fn code(self) -> &'static str {
        match self {
            Self::Constant => "none",
            Self::Increasing => "i",
            Self::Decreasing => "d",
            Self::IncreasingThenDecreasing => "i->d",
        }
    }

    fn at(self, progress: f64) -> f64 {
        match self {
            Self::Constant => 1.0,
            Self::Increasing => progress,
            Self::Decreasing => 1.0 - progress,
            Self::IncreasingThenDecreasing => 2.0 * progress.min(1.0 - progress),
        }
    }
}

/// Text that is not one of CanTK's codes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not an amplitude modifier; write none, i, d or i->d")]
pub struct ParseModifierError(String);

impl FromStr for AmplitudeModifier {
    type Err = ParseModifierError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let code = if text.is_empty() { "none" } else { text };
        let found = Self::ALL.into_iter().find(|modifier| modifier.code() == code);
        found.ok_or_else(|| ParseModifierError(text.to_owned()))
    }
}
