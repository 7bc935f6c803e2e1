//! The mathematics of a shake: amplitude times waveform times envelope. Nothing here knows the tree.

mod closure;
mod envelope;
mod pose;
mod random;
mod sampler;
mod trauma;
mod waveform;

use std::ops::Mul;
use std::time::Duration;

pub use closure::Closure;
pub use envelope::{AmplitudeModifier, Envelope, ParseModifierError};
pub use pose::Pose;
pub(crate) use pose::share_under_cap;
pub use sampler::Sampler;
use temblor_core::paint::Vec2;
use trauma::Trauma;
pub use waveform::{Keyframe, Phase, Waveform};

use crate::{EffectSettings, Moment};

/// No amplitude or strength counts for more than this, so that their sums stay finite.
pub(crate) const LARGEST: f64 = 1e6;

/// The fastest periodic shake, as a fraction of the refresh rate. At a half it can look still.
const FASTEST_SHOWN: f64 = 0.45;

/// All that there is to set on a [`UIShaker`](crate::UIShaker), as a plain value.
pub type ShakeSettings = EffectSettings<Shake>;

/// The effect that a [`UIShaker`](crate::UIShaker) plays.
///
/// Numbers that are not finite never reach the canvas. Each field says what they count as.
#[derive(Clone, Debug, PartialEq)]
pub struct Shake {
    /// The largest value on each channel. It may be negative. If not finite, zero.
    pub amplitude: Pose,
    /// The path.
    pub waveform: Waveform,
    /// How the strength changes over a round.
    pub envelope: Envelope,
    /// How fast the waveform goes, unless it [is stepped](Waveform::is_stepped).
    pub rate: Rate,
    /// How many sixtieths of a second a stepped waveform holds each draw. Zero plays as one.
    pub frames_per_shake: u32,
    /// The point that the angle and the zoom leave in place, as fractions of the parent's size.
    /// If not finite, the centre.
    pub pivot: Vec2,
    /// Makes every shake the same. Without one, each differs.
    pub seed: Option<u64>,
    /// Whether the offset is rounded to device pixels, so that text stays sharp. A shake that turns
    /// or zooms is never snapped.
    pub snap: bool,
    /// Whether it zooms just enough that the parent's resting rectangle stays covered.
    pub cover_edges: bool,
    /// The longest offset, in logical pixels. While this shake plays, it holds for the sum of all
    /// the shakers on the parent. If not finite, there is none.
    pub cap: Option<f64>,
    /// How much trauma drains in a second. With zero it never does. If not finite, 0.8.
    pub trauma_decay: f64,
    /// The channels on which it hears [impulses](crate::Impulse).
    pub impulse_channels: Vec<String>,
    trail: random::Trail,
    /// Set only in the copy that plays a shaker's trauma.
    trauma: Option<Trauma>,
}

/// How fast a waveform goes. A number that is not finite plays as one cycle a round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rate {
    /// This many cycles in a round, as in CanTK. It may be fractional, and zero plays as one.
    Times(f64),
    /// This many cycles in a second.
    Hertz(f64),
}

impl Shake {
    const TRAUMA_DECAY: f64 = 0.8;

    pub(crate) fn pose(&self, moment: &Moment) -> Pose {
        let phase = Phase { cycles: self.cycles(moment), seed: self.seed.unwrap_or(moment.seed) };
        let (amplitude, cap) = (self.amplitude.bounded(LARGEST), checked_cap(self.cap));
        let full = match self.waveform {
            // The cap holds at each step, or the walk would stray far and then stick to the cap.
            Waveform::Walk => self.trail.walk(phase.seed, phase.cycles as u64, |place, draw| {
                let step = draw.zip(amplitude, f64::mul);
                step.with_offset(place.offset() + step.offset()).capped(cap)
            }),
            _ => self.waveform.at(phase).zip(amplitude, f64::mul),
        };
        let offset = moment.direction * full.x + moment.direction.turn_90() * full.y;
        let strength = self.trauma.map_or(1.0, |trauma| trauma.at(moment.elapsed).powi(2));
        (full.with_offset(offset) * self.envelope.at(moment)).capped(cap) * strength
    }

    pub(crate) fn trauma_at(&self, elapsed: Duration) -> f64 {
        self.trauma.map_or(0.0, |trauma| trauma.at(elapsed))
    }

    /// Adds to the trauma at this time, and says when it will all have drained.
    pub(crate) fn add_trauma(
        &mut self,
        amount: f64,
        decay_per_second: f64,
        elapsed: Duration,
    ) -> Option<Duration> {
        let level = (self.trauma_at(elapsed) + amount).min(1.0);
        self.trauma.insert(Trauma { level, since: elapsed, decay_per_second }).end()
    }

    /// Whether its pictures are the resting one moved by whole pixels.
    pub(crate) fn is_snapped(&self) -> bool {
        let Pose { degrees, zoom, .. } = self.amplitude.bounded(LARGEST);
        self.snap && !self.cover_edges && degrees == 0.0 && zoom == 0.0
    }

    pub(crate) fn checked_trauma_decay(&self) -> f64 {
        if self.trauma_decay.is_finite() { self.trauma_decay.max(0.0) } else { Self::TRAUMA_DECAY }
    }

    fn cycles(&self, moment: &Moment) -> f64 {
        let (elapsed, round) = (moment.elapsed.as_secs_f64(), moment.duration.as_secs_f64());
        if self.waveform.is_stepped() {
            // A sixtieth of a second is no whole number of nanoseconds, so a frame may fall just short.
            return (elapsed * 60.0 + 1e-4) / f64::from(self.frames_per_shake.max(1));
        }
        let mut hertz = match self.rate {
            Rate::Times(times) if times.is_finite() && times != 0.0 => times / round,
            Rate::Hertz(hertz) if hertz.is_finite() => hertz,
            _ => round.recip(),
        };
        let is_noise = matches!(self.waveform, Waveform::Noise { .. });
        if let Some(refresh_rate) = moment.refresh_rate.filter(|_| !is_noise) {
            hertz = hertz.clamp(-FASTEST_SHOWN * refresh_rate, FASTEST_SHOWN * refresh_rate);
        }
        let runs_on = match self.waveform {
            Waveform::Punch { .. } => false,
            _ => is_noise || matches!(self.envelope, Envelope::Sustained { .. }),
        };
        hertz * if runs_on { elapsed } else { moment.progress * round }
    }
}

/// A cap as a number: infinite for none, and never negative.
pub(crate) fn checked_cap(cap: Option<f64>) -> f64 {
    cap.filter(|cap| cap.is_finite()).map_or(f64::INFINITY, |cap| cap.max(0.0))
}

/// A visible "no": 10 by 0 pixels, 4 times, decreasing.
impl Default for Shake {
    fn default() -> Self {
        Self {
            amplitude: Pose::moved(10.0, 0.0),
            waveform: Waveform::Orbit,
            envelope: AmplitudeModifier::Decreasing.into(),
            rate: Rate::Times(4.0),
            frames_per_shake: 1,
            pivot: Vec2::new(0.5, 0.5),
            seed: None,
            snap: true,
            cover_edges: false,
            cap: None,
            trauma_decay: Self::TRAUMA_DECAY,
            impulse_channels: Vec::new(),
            trail: random::Trail::default(),
            trauma: None,
        }
    }
}

/// Those of [`UIShaker::new`](crate::UIShaker::new).
impl Default for ShakeSettings {
    fn default() -> Self {
        Self::new(Shake::default())
    }
}
