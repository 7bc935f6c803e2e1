//! Tests of the whole toolkit, through its public API.

mod containers;
mod data;
mod drag;
mod embedding;

mod motion;
mod recorder;
mod shaker;
mod spine;
mod stage;
mod text;
