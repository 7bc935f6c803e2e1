//! What widgets of several families are made of.

mod caption;
mod interaction_state;
mod overflow_scroller;
mod type_ahead;

pub use caption::Caption;
pub(crate) use caption::SideLabel;
pub(crate) use interaction_state::InteractionState;
pub(crate) use overflow_scroller::OverflowScroller;
use temblor_core::{Context, Theme, TimeSource, View};
pub use type_ahead::TypeAhead;

/// The width of the theme's lines, in whole device pixels.
pub(crate) fn line_width(view: &View) -> f64 {
    view.snap_length(view.theme().border_width).max(view.scale().recip())
}

/// The height of a control with one line of text. Large text makes it taller than the theme asks.
pub(crate) fn one_line_height(theme: &Theme) -> f64 {
    theme.control_height.max(theme.text.line_pitch())
}

/// Sets a field that shows, and repaints if that changes it.
pub(crate) fn set_shown<T: PartialEq>(cx: &mut Context, field: &mut T, value: T) {
    if *field != value {
        *field = value;
        cx.request_paint();
    }
}

/// A widget that waits on the user must not wait longer because the game is slowed or paused.
pub(crate) fn keep_real_time(cx: &mut Context) {
    let id = cx.id();
    cx.ui_mut().set_time_source(id, TimeSource::Real);
}
