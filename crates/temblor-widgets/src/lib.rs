//! Temblor's widgets, with a module for each family.
//!
//! They use only the public API of `temblor-core`, so each is also a pattern for a widget of your own.

// What `#[properties]` writes names the core as `temblor`.
extern crate temblor_core as temblor;

mod code_view;
mod commands;
mod containers;
mod controls;
mod data;
mod drag;
mod forms;
mod label;
#[cfg(feature = "lucide")]
pub mod lucide;
#[cfg(feature = "markdown")]
mod markdown;
mod overlays;
pub mod part;
#[cfg(feature = "persistence")]
mod persistence;
pub mod phrase;
mod pictures;
pub mod pixel;
mod shared;
mod text_input;
mod touch;
mod two_way;

pub use code_view::*;
pub use commands::*;
pub use containers::*;
pub use controls::*;
pub use data::*;
pub use drag::*;
pub use forms::*;
pub use label::*;
#[cfg(feature = "markdown")]
pub use markdown::*;
pub use overlays::*;
#[cfg(feature = "persistence")]
pub use persistence::{SettingsError, SettingsFile};
pub use pictures::*;
pub use shared::{Caption, TypeAhead};
pub use text_input::*;
pub use touch::*;
