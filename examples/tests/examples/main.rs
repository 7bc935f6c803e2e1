//! Drives the examples as their users do.

#![allow(dead_code, reason = "each example's `main` comes along with its content")]

mod background_work;
mod cells;
mod crud;
mod demo;
mod gallery;
mod kiosk;
mod log_viewer;
mod meteors;
mod monkey;
mod rpg;
mod seven_guis;
mod todo;

use temblor::prelude::*;

/// The app that an example's `main` makes of its content.
fn app(content: fn(&mut Ui) -> NewNode<Panel>) -> App<()> {
    App::new(Ui::build(content), ())
}
