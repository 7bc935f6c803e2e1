//! The steps of a frame, in the order that data flows through them:
//!
//! 1. [`pointer`] and [`keyboard`] route input to widgets.
//! 2. [`update`] runs handlers, and lets changed widgets act.
//! 3. [`layout`] sizes and places what changed.
//! 4. [`record`] makes display lists, which `temblor-raster` turns into pixels.
//! 5. [`access`] tells screen readers.

pub(crate) mod access;
pub(crate) mod keyboard;
pub(crate) mod layout;
pub(crate) mod pointer;
pub(crate) mod record;
pub(crate) mod update;
