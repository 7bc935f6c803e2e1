//! A retained-mode UI toolkit that renders on the CPU, and shakes.
//!
//! Build a tree of widgets in a [`Ui`], join it to your state in an [`App`], and run it. Most
//! programs need only the [`prelude`], and their tests the [`testing::Harness`].

#[cfg(doctest)]
mod manual;
pub mod prelude;
pub mod testing;

pub use temblor_core::*;
pub use temblor_widgets::*;
#[cfg(feature = "window")]
pub use temblor_window::{Error, run};
