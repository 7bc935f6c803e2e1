//! `temblor render`: a scene's frames with no display, on a virtual clock.

mod cue;
mod film;
mod options;
mod stage;

pub use cue::Cue;
pub use film::{Film, MAX_FRAMES};
pub use options::RenderOptions;
pub use stage::{Repaint, Shoot};
pub(crate) use stage::{Stage, Take};
