//! The `temblor` command, which runs, checks, renders and edits scene files.
//!
//! This library is the inside of that program, open so that its tests can drive it. To use scenes
//! from Rust, depend on `temblor-scene`.

mod arguments;
mod check;
mod failure;
mod output;
mod render;
pub mod run;
pub mod studio;
mod trace;

pub use arguments::Arguments;
pub use failure::Failure;
