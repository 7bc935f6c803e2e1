//! The steps of a frame, in the order that data flows through them:
//!
//! 1. [`pointer`] and [`keyboard`] route input to widgets.
//! 2. [`update`] runs handlers and bindings, and lets changed widgets act.
//! 3. [`layout`] sizes and places what changed.
//! 4. [`record`] makes display lists, which `temblor-raster` turns into pixels.
//! 5. [`access`] tells screen readers.
//!
//! A widget may change anything while it runs, so a pass cannot hold on to a part across a call to
//! one. It borrows its parts anew from a *host*, through a trait that lists all that the pass may touch.

pub(crate) mod access;
pub(crate) mod hit_test;
pub(crate) mod host;
pub(crate) mod keyboard;
pub(crate) mod layout;
pub(crate) mod overlay_fades;
pub(crate) mod pointer;
pub(crate) mod record;
pub(crate) mod update;
mod view;
