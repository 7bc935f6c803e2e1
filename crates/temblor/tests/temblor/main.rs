//! Tests of the whole toolkit, through its public API.

mod containers;
mod data;
mod drag;
mod embedding;
mod recorder;
mod spine;
mod text;
