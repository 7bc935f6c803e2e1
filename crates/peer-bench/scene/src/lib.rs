//! What the peers draw, and how they are timed.
//!
//! Cases come in families. A family has a module with its cases, a trait that a peer implements to
//! take part, and a [`Runner`] that times such a peer. A peer's `main` gives its runners to [`run`].

mod dashboard;
mod family;
mod png;
pub mod rows;
mod timing;
pub mod wide;

pub use dashboard::*;
pub use family::{FAMILIES, Family, Runner, run};
pub use timing::{Redraw, report, sample, setting};
