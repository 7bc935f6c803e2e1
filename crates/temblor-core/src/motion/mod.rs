//! What all motion is made of.

mod easing;
mod finished;
mod flash_limit;
mod path;
mod playback;
mod repeat;
mod sequence;
mod spring;
mod transition;
mod tween;
mod value;

pub use easing::Easing;
pub use finished::{FinishReason, Finished, Started};
pub use flash_limit::{FlashLimiter, FlashSource};
pub use path::MotionPath;
pub use playback::{Animation, Playback, PlaybackRequest, Run, Runs, Wakeup};
pub use repeat::Repeat;
pub use sequence::{Sequence, SequencePlayer, SequencePlayerBuilder};
pub use spring::Spring;
pub use transition::Transition;
pub use tween::{Tween, TweenBuilder, TweenSettings, TweenStep};
pub use value::{FollowSmoothly, TweenTiming, Tweenable, ValueTween};
