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
pub use finished::{FinishReason, Finished, Started};
pub use flash_limit::{FlashLimiter, FlashSource};
pub use playback::{Animation, Playback, PlaybackRequest, Run, Runs, Wakeup};
pub use repeat::Repeat;
pub use spring::Spring;
pub use transition::Transition;
pub use tween::{Tween, TweenBuilder, TweenSettings, TweenStep};
