//! How nodes ask to be laid out, and the bridge to taffy, which does it.

mod least_size;
mod long_flow;
mod long_grid;
mod overflow;
mod overlay;
mod position;
mod solver;
mod style;
mod to_taffy;
mod window_scroll;

pub use overlay::{Anchor, Modality, Overlay, Side};
pub use position::{Pins, Position};
pub(crate) use solver::{LayoutState, Solver};
pub use style::{Align, Flow, Justify, Length, Overflow, Style, Track};
pub(crate) use window_scroll::WindowScroll;
