//! The prelude's share of motion.

pub use temblor_core::{
    FollowSmoothly, MotionPath, Sequence, SequencePlayer, SequencePlayerBuilder, Started,
    TweenTiming, Tweenable, ValueTween,
};
pub use temblor_shake::{
    AmplitudeModifier, Envelope, Flash, FlashBuilder, Impulse, PlayerBuilder, Pose, Preset, Pulse,
    PulseBuilder, Retrigger, Rumble, RumbleBuilder, ShakeControl, Squash, SquashBuilder, UIShaker,
    UIShakerBuilder, UIShakerTiming, Waveform,
};
