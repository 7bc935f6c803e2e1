//! Tests of the whole toolkit, through its public API.

mod containers;
mod controls;
mod data;
mod declarative;
mod drag;
mod embedding;
mod every_widget;
mod locales;
mod looks;
mod motion;
mod overlays;
mod pictures;
mod recorder;
mod rendering;
mod shaker;
mod showcase;
mod spine;
mod stage;
mod text;
