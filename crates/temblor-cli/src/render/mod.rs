//! `temblor render`: a scene's frames with no display, on a virtual clock.

mod event;
mod frames;
mod options;
mod player;
mod sequence;

pub(crate) use event::ScriptedEvent;
pub(crate) use frames::Timing;
pub(crate) use options::RenderOptions;
pub(crate) use player::{Pass, Player, RenderJob, Repaint};
