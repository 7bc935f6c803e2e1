//! Clocks, alarms and timers. The driver supplies the time; nothing here reads it.

mod clock;
mod timer;

pub use clock::TimeSource;
pub(crate) use clock::{AlarmKey, Clock};
pub use timer::{Tick, Timer};
