//! The `temblor` command, as its users run it.

mod check;
mod own_widget;
mod render;
mod run;
mod sandbox;
mod studio;
