//! Widgets that float above the window.

pub(crate) mod menu;
mod sheet;
