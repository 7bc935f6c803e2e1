//! `temblor render`: a scene's frames with no display, on a virtual clock.

mod cue;
mod film;
mod options;
mod stage;

pub(crate) use cue::Cue;
pub(crate) use film::Film;
pub(crate) use options::RenderOptions;
pub(crate) use stage::{Repaint, Shoot};
pub(crate) use stage::{Stage, Take};
