//! Sprites, particles and floating text.
//!
//! - A [`SpriteSheet`] holds frames and named clips. It comes from a grid, from Aseprite, from an
//!   animated picture or from a Lottie file, and a [`Sprite`] plays it.
//! - A [`ParticleEmitter`] and a [`FloatingText`] are decorators that draw around their parent.
//!   [`UiFeedback`] plays either in one call.
//!
//! Each picture is a function of the time since its start, and each widget plays on the core's `Playback`.

// What `#[properties]` writes names the core as `temblor`.
extern crate temblor_core as temblor;

mod decoration;
mod feedback;
mod floating_text;
#[cfg(feature = "lottie")]
mod lottie;
mod particles;
mod sheet;
mod sprite;

pub use feedback::UiFeedback;
pub use floating_text::{FloatingText, FloatingTextBuilder, FloatingTextKind};
pub use particles::{
    ParticleEmitter, ParticleEmitterBuilder, ParticlePreset, ParticleRange, ParticleSettings,
};
pub use sheet::{SheetError, SpriteClip, SpriteSheet};
pub use sprite::{FrameEvent, Sprite, SpriteBuilder};
pub use temblor_core::paint::ParticleShape;
