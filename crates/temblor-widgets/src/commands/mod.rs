//! Actions, the widgets that show them, and the undo stack.

mod action;
mod button;
mod palette;
mod status_bar;
mod toolbar;
mod undo;

pub(crate) use action::ActionState;
pub use action::{Action, ActionBuilder, Invoked};
pub use button::{ActionButton, ActionButtonBuilder};
pub use palette::{CommandPalette, CommandPaletteBuilder};
pub use status_bar::StatusBar;
pub use toolbar::Toolbar;
pub use undo::{UndoEdit, UndoStack};
