//! Widgets that float above the window.

mod dialog;
mod long_press;
pub(crate) mod menu;
mod sheet;
mod toast;
mod tooltip;

pub use dialog::Dialog;
pub use menu::{Chosen, ContextMenu, MenuBar, MenuItem, Opening};
use temblor_core::{Context, TimeSource};
pub use toast::{Toast, ToastKind};
pub use tooltip::Tooltip;

/// A [`Dialog`] or a [`Toast`] went away without the program asking it to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dismissed;

/// A widget that waits on the user must not wait longer because the game is slowed or paused.
pub(crate) fn keep_real_time(cx: &mut Context) {
    let id = cx.id();
    cx.ui_mut().set_time_source(id, TimeSource::Real);
}

/// Whether the widget is hidden or disabled, so that nothing should open from it.
fn is_out_of_reach(cx: &Context) -> bool {
    cx.is_disabled() || !cx.ui().is_shown(cx.id())
}
