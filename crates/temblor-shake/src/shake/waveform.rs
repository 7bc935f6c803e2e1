use std::f64::consts::TAU;
use std::sync::Arc;

use temblor_core::Easing;

use super::{Closure, Pose, random};

/// The path of a shake: a number in -1..=1 on each channel, which the amplitude then scales.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Waveform {
    /// CanTK's ellipse: a cosine on x, and a sine on the other channels.
    #[default]
    Orbit,
    /// A sine on every channel, so it swings along the line of its amplitude, starting from rest.
    Sine,
    /// A new uniform draw every `frames_per_shake` sixtieths of a second.
    Jitter,
    /// As `Jitter`, but each offset is added to the last. The amplitude bounds a step, and only
    /// the shake's cap bounds the walk.
    Walk,
    /// Smooth gradient noise, different on each channel.
    Noise {
        /// How many layers it has, from 1 to 8. Each is twice as fast and half as strong.
        octaves: u32,
    },
    /// A damped spring that is kicked at the start of each round. Its first swing is the amplitude.
    Punch {
        /// The damping ratio, from 0 (it rings on) to 0.99 (it barely swings back).
        damping: f64,
    },
    /// A path through these poses in each cycle. It starts and ends at rest, unless there are
    /// keyframes at 0 and 1.
    Keyframes(Vec<Keyframe>),
    /// Your own, from [`custom`](Self::custom).
    Custom(Closure<Phase, Pose>),
}

/// What a waveform is a function of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Phase {
    /// How many cycles have gone, or for a stepped waveform how many draws.
    pub cycles: f64,
    /// The shake's seed.
    pub seed: u64,
}

/// A point on the path of [`Waveform::Keyframes`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Keyframe {
    /// When in the cycle, from 0 to 1.
    pub at: f64,
    /// The fraction of the amplitude on each channel.
    pub pose: Pose,
    /// The curve by which it is reached from the keyframe before.
    pub easing: Easing,
}

impl Keyframe {
    /// One that is reached along [`Easing::Sine`].
    pub const fn new(at: f64, pose: Pose) -> Self {
        Self { at, pose, easing: Easing::Sine }
    }
}

impl Waveform {
    /// Noise with two octaves.
    pub const NOISE: Self = Self::Noise { octaves: 2 };
    /// A punch that keeps about half its height from one swing to the next.
    pub const PUNCH: Self = Self::Punch { damping: 0.2 };

    /// Your own waveform. What it gives is held to -1..=1, and counts as zero if it is not finite.
    ///
    /// ```
    /// # use temblor::{Pose, UIShaker, Waveform};
    /// let saw = Waveform::custom(|phase| Pose::splat(2.0 * phase.cycles.fract() - 1.0));
    /// let shaker = UIShaker::new().waveform(saw);
    /// ```
    pub fn custom(wave: impl Fn(Phase) -> Pose + Send + Sync + 'static) -> Self {
        Self::Custom(Closure(Arc::new(wave)))
    }

    /// One of each built-in kind, with typical numbers.
    pub fn all() -> [Self; 7] {
        let beats = [(0.15, 1.0), (0.4, -0.3), (0.6, 0.5)];
        let beats = beats.map(|(at, height)| Keyframe::new(at, Pose::splat(height)));
        let keyframes = Self::Keyframes(beats.into());
        [Self::Orbit, Self::Sine, Self::Jitter, Self::Walk, Self::NOISE, Self::PUNCH, keyframes]
    }

    /// The name of its kind, in lower case.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Orbit => "orbit",
            Self::Sine => "sine",
            Self::Jitter => "jitter",
            Self::Walk => "walk",
            Self::Noise { .. } => "noise",
            Self::Punch { .. } => "punch",
            Self::Keyframes(_) => "keyframes",
            Self::Custom(_) => "custom",
        }
    }

    /// The one of [`all`](Self::all) with this name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::all().into_iter().find(|waveform| waveform.name() == name)
    }

    /// Whether it goes by `frames_per_shake`, and not by the shake's rate.
    pub fn is_stepped(&self) -> bool {
        matches!(self, Self::Jitter | Self::Walk)
    }

    /// Its value, for a waveform of your own to build on. For a walk, this is one step.
    pub fn at(&self, phase: Phase) -> Pose {
        let Phase { cycles, seed } = phase;
        let angle = TAU * cycles.fract();
        let wave = match self {
            Self::Orbit => Pose { x: angle.cos(), ..Pose::splat(angle.sin()) },
            Self::Sine => Pose::splat(angle.sin()),
            Self::Jitter | Self::Walk => random::draw(seed, cycles as u64),
            Self::Noise { octaves } => random::noise(seed, cycles, *octaves),
            Self::Punch { damping } => Pose::splat(punch(TAU * cycles.abs(), *damping)),
            Self::Keyframes(keyframes) => between(keyframes, cycles.rem_euclid(1.0)),
            Self::Custom(wave) => wave.0(phase),
        };
        wave.bounded(1.0)
    }
}

/// A damped oscillator's answer to a kick, scaled so that its first peak is 1.
fn punch(angle: f64, damping: f64) -> f64 {
    let damping = damping.clamp(0.0, 0.99);
    let (peak, height) = (damping.acos(), (1.0 - damping * damping).sqrt());
    ((peak - angle) * damping / height).exp() * angle.sin() / height
}

/// The keyframes may be in any order.
fn between(keyframes: &[Keyframe], time: f64) -> Pose {
    let (mut from, mut to) = (Keyframe::new(0.0, Pose::REST), Keyframe::new(1.0, Pose::REST));
    for &keyframe in keyframes {
        if (from.at..=time).contains(&keyframe.at) {
            from = keyframe;
        } else if (time..=to.at).contains(&keyframe.at) {
            to = keyframe;
        }
    }
    let progress = to.easing.at((time - from.at) / (to.at - from.at));
    from.pose * (1.0 - progress) + to.pose * progress
}
