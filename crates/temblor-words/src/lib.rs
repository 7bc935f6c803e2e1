//! Effects on words, the markup that asks for them, and the typewriter.
//!
//! - A [`WordEffect`] is a pure function of time, which gives each letter a pose.
//! - [`Markup`] is text with tags, which name effects, looks, links and pauses.
//! - [`LabelWords`] gives both to a label, through the label's `LetterAnimator` hook.
//! - A [`Typewriter`] reveals its label's text one grapheme at a time.
//!
//! All of it stands on the public API of the core, the widgets and the shaker.

// What `#[properties]` writes names the core as `temblor`.
extern crate temblor_core as temblor;

mod animator;
mod effect;
mod label;
mod letters;
mod markup;
mod typewriter;

pub use effect::WordEffect;
pub use label::LabelWords;
pub use markup::{Markup, MarkupError};
pub use typewriter::{LetterTyped, Typewriter, TypewriterBuilder};
