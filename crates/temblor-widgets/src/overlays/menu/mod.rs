//! Menus. A menu bar, a context menu and a dropdown all open the same [`MenuPopup`].

mod bar;
mod context;
mod item;
mod items;
mod popup;
mod row;

pub use bar::MenuBar;
pub use context::{ContextMenu, Opening};
pub use item::{Chosen, MenuItem};
use items::Items;
pub(crate) use popup::{MenuPopup, Outcome};
pub(crate) use row::Row;
