//! Menus. A menu bar, a context menu and a dropdown all open the same [`MenuPopup`].

mod bar;
mod context;
mod item;
mod items;
mod keys;
mod popup;
mod row;

pub use bar::MenuBar;
pub use context::{ContextMenu, Opening};
pub use item::{Chosen, MenuItem};
pub(crate) use items::Items;
pub(crate) use popup::{MenuPopup, Outcome};
pub(crate) use row::{Row, shortcut_name};
use temblor_core::{Context, Key, KeyPress, Modifiers};

use crate::shared::keep_real_time;

/// Whether the press asks for a context menu. Shift+F10 serves on keyboards that have no Menu key.
pub(crate) fn is_menu_key(press: &KeyPress) -> bool {
    press.key == Key::Menu || (press.key, press.modifiers) == (Key::F(10), Modifiers::SHIFT)
}

/// Has any edit in progress committed. The widget hears `Event::Alarm` once the handlers that follow
/// from that have run, so that a command which it then emits sees their work.
fn wait_for_edits(cx: &mut Context) {
    let id = cx.id();
    cx.ui_mut().commit_edits(id);
    keep_real_time(cx);
    let now = cx.now();
    cx.set_alarm(now);
}
