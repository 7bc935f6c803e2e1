//! [`UIShaker`], and the other decorators that give feedback by wrapping their parent's painting.
//!
//! There are three layers, and each is of use without the next:
//!
//! - A [`Shake`] is a [`Waveform`] times an [`Envelope`] on the four channels of a [`Pose`]. It is a
//!   pure function of time, which a [`Sampler`] reads with no tree.
//! - A [`Player`] plays any [`Effect`] on the core's `Playback`, and adds triggers, fades and the cue that
//!   replaces it under reduced motion.
//!   [`Flash`], [`Pulse`] and [`Squash`] are no more than that.
//! - A [`UIShaker`] plays a `Shake`, and adds trauma, [impulses](Impulse) and limits.
//!
//! All of it stands on the public API of `temblor-core`.

// What `#[properties]` writes names the core as `temblor`.
extern crate temblor_core as temblor;

mod effect;
mod flash;
mod pulse;
mod rumble;
mod shake;
mod shaker;
mod squash;

pub use effect::{
    Effect, EffectSettings, Flashing, Live, Moment, Player, PlayerBuilder, Retrigger,
};
pub use flash::{Flash, FlashBuilder, Tint};
pub use pulse::{Pulse, PulseBuilder, Swell};
pub use rumble::{Rumble, RumbleBuilder};
pub use shake::{
    AmplitudeModifier, Closure, Envelope, Keyframe, ParseModifierError, Phase, Pose, Rate, Sampler,
    Shake, ShakeSettings, Waveform,
};
pub use shaker::{Impulse, Preset, ShakeControl, UIShaker, UIShakerBuilder, UIShakerTiming};
pub use squash::{Squash, SquashAndStretch, SquashBuilder};
