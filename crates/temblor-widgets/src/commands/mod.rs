//! Actions and the widgets that show them, the undo stack, and the file of settings.

mod action;
mod button;
mod palette;
#[cfg(feature = "persistence")]
mod settings;
mod status_bar;
mod toolbar;
mod undo;

pub(crate) use action::ActionState;
pub use action::{Action, ActionBuilder, Invoked};
pub use button::{ActionButton, ActionButtonBuilder};
pub use palette::{CommandPalette, CommandPaletteBuilder};
#[cfg(feature = "persistence")]
pub use settings::{SettingsError, SettingsFile};
pub use status_bar::StatusBar;
pub use toolbar::Toolbar;
pub use undo::{UndoEdit, UndoStack};
