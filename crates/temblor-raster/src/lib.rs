//! The CPU renderer of the Temblor UI toolkit.

mod renderer;
mod scene;

pub use renderer::{CacheBudget, Renderer, Surface};
pub use scene::{NodeId, Placement, Scene};
