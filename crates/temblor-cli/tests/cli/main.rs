//! The `temblor` command, as its users run it.

mod check;
mod render;
mod run;
mod sandbox;
mod studio;
