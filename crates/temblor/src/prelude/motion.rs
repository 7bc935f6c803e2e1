//! The prelude's share of motion.

pub use temblor_core::Started;
pub use temblor_shake::{
    AmplitudeModifier, Envelope, Flash, FlashBuilder, Impulse, PlayerBuilder, Pose, Preset, Pulse,
    PulseBuilder, Retrigger, ShakeControl, UIShaker, UIShakerBuilder, UIShakerTiming, Waveform,
};
