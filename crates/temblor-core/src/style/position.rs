use super::Overlay;

/// Whether a node is in its parent's flow.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Position {
    /// It takes its turn among its siblings.
    #[default]
    InFlow,
    /// It takes no room, and keeps its distance from edges of the parent.
    Pinned(Pins),
    /// It takes no room, and floats above the whole window.
    Overlay(Overlay),
}

/// Distances from the parent's edges. A node pinned to opposite edges stretches between them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pins {
    /// From the left edge.
    pub left: Option<f64>,
    /// From the top edge.
    pub top: Option<f64>,
    /// From the right edge.
    pub right: Option<f64>,
    /// From the bottom edge.
    pub bottom: Option<f64>,
}

impl Pins {
    /// Over the whole parent.
    pub const FILL: Self =
        Self { left: Some(0.0), top: Some(0.0), right: Some(0.0), bottom: Some(0.0) };

    /// From the top left corner.
    pub const fn at(left: f64, top: f64) -> Self {
        Self { left: Some(left), top: Some(top), right: None, bottom: None }
    }
}
