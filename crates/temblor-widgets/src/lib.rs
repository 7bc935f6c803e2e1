//! Temblor's widgets, one to a file.
//!
//! They use only the public API of `temblor-core`, so each is also a pattern for a widget of your own.

mod button;
mod label;
mod panel;
mod progress_bar;
mod text_input;

pub use button::{Button, ButtonKind};
pub use label::{Label, LabelLook};
pub use panel::{Border, Panel, PanelBuilder, PanelLook};
pub use progress_bar::ProgressBar;
pub use text_input::{FocusLeft, Rejected, TextInput, TextInputKind, TextInputSettings};
