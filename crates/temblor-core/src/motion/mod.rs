//! What all motion is made of.

mod easing;
mod finished;
mod flash_limit;
mod playback;
mod repeat;
mod spring;
mod transition;
mod tween;

pub use easing::Easing;
pub use finished::{FinishReason, Finished};
pub use flash_limit::{FlashLimiter, FlashSource};
pub use playback::{Animation, Playback, PlaybackRequest, Run, Runs, Wakeup};
pub use repeat::Repeat;
pub use spring::Spring;
pub use transition::Transition;
pub use tween::{Tween, TweenSettings, TweenStep};

/// Whether things may move. Some people are made ill by motion on a screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Motion {
    /// They may.
    #[default]
    Full,
    /// They may not: they jump to where they are going, and effects give a still cue.
    Reduced,
}
