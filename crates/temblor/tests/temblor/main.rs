//! Tests of the whole toolkit, through its public API.

mod containers;
mod recorder;
mod spine;
mod text;
