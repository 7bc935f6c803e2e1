//! The "dashboard" scene, its cases, and the timing loop shared by every peer.

mod cases;
mod dashboard;
mod png;
mod timing;

pub use cases::{CASES, Setup, State, state_at};
pub use dashboard::*;
pub use timing::{Peer, Redraw, report, run, sample, setting};
