//! What widgets of several families are made of.

mod caption;
mod extra_description;
pub(crate) mod matching;
mod overflow_scroller;
mod type_ahead;

use std::ops::Range;
use std::rc::Rc;

pub use caption::Caption;
pub(crate) use caption::{SideLabel, first_baseline, paint_line};
pub(crate) use extra_description::ExtraDescription;
pub(crate) use overflow_scroller::OverflowScroller;
use temblor_core::{Appearance, Context, NodeId, PartState, Phrase, Theme, TimeSource, Ui, View};
pub use type_ahead::TypeAhead;

/// The thickness of a part that is a line, in whole device pixels. Only a height of zero gives none.
pub(crate) fn thickness(view: &View, line: &Appearance) -> f64 {
    let height = line.size.height;
    if height > 0.0 { view.snap_length(height).max(view.scale().recip()) } else { 0.0 }
}

/// The height of a part that holds one line of text.
pub(crate) fn line_height(look: &Appearance) -> f64 {
    (look.text.line_pitch() + look.padding.y_value()).max(look.size.height)
}

/// Fades the text and the marks of one item that is disabled, unless the tree fades the whole widget.
pub(crate) fn fade_if_disabled(view: &View, mut look: Rc<Appearance>) -> Rc<Appearance> {
    if look.state.contains(PartState::DISABLED) && !view.is_disabled() {
        Rc::make_mut(&mut look).color = look.color.with_alpha(view.theme().disabled_opacity);
    }
    look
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

/// A phrase about the thing at `index`, whose `{number}` counts from one.
pub(crate) fn numbered(ui: &Ui, node: NodeId, phrase: Phrase, index: usize) -> String {
    let number = ui.locale_of(node).format_ungrouped((index + 1) as f64, 0);
    ui.translate(node, phrase, &[("number", &number)])
}

/// The ranges in order, with those that overlap joined and the empty ones left out.
pub(crate) fn merged_ranges(ranges: impl IntoIterator<Item = Range<usize>>) -> Vec<Range<usize>> {
    let mut merged: Vec<_> = ranges.into_iter().filter(|range| !range.is_empty()).collect();
    merged.sort_unstable_by_key(|range| range.start);
    merged.dedup_by(|next, kept| {
        let overlaps = next.start < kept.end;
        if overlaps {
            kept.end = kept.end.max(next.end);
        }
        overlaps
    });
    merged
}
