//! Widgets that float above the window.

mod dialog;
pub(crate) mod menu;
mod message;
mod popover;
mod popup;
mod toast;
mod tooltip;

pub use dialog::{Dialog, DialogBuilder};
pub use menu::{Chosen, ContextMenu, MenuBar, MenuItem, Opening};
pub use message::{DialogAnswer, MessageDialog, PendingAnswer};
pub use popover::{Popover, PopoverBuilder};
pub use popup::{Popup, PopupBuilder};
use temblor_core::Context;
pub use toast::{Toast, ToastBuilder, ToastKind};
pub use tooltip::{Tooltip, TooltipBuilder};

/// A [`Dialog`], a [`Popup`] or a [`Toast`] went away without the program asking it to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dismissed;

/// Whether the widget is hidden or disabled, so that nothing should open from it.
pub(crate) fn is_out_of_reach(cx: &Context) -> bool {
    cx.is_disabled() || !cx.ui().is_shown(cx.id())
}
