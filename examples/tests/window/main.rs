//! Tests of real windows, each on a display server of its own.
//!
//! They need the Debian packages that `.ci/run` installs, so `cargo test` leaves them out:
//!
//! ```text
//! cargo build --workspace --examples
//! cargo test --workspace --test window
//! ```

#![cfg(target_os = "linux")]

mod desktop;
#[path = "probe/form.rs"]
mod form;

mod clipboard;
mod errors;
mod fonts;
mod game;
mod input;
mod input_method;
mod kms;
mod options;
mod picture;
mod portal;
mod screen_reader;
mod signals;
mod sway;
mod sway_seat;
mod waking;
mod wayland;
mod windows;
mod wine;
