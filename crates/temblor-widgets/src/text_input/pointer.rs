//! Selects text by clicks and drags.

use std::time::Duration;

use temblor_core::paint::Point;
use temblor_core::{Context, Modifiers, Pointer, PointerKind};

use super::editor::{Editor, Selection, Unit};
use super::layout::FieldLayout;

/// Pixels scrolled in a second, for each pixel that a drag is outside the text.
const AUTOSCROLL_RATE: f64 = 12.0;

/// A drag that is selecting text.
pub(super) struct SelectionDrag {
    /// What the press selected. The drag adds to it, by the same unit.
    pressed: Selection,
    unit: Unit,
    pointer: Point,
    /// The time up to which a pointer outside the text has scrolled it.
    scrolled_until: Duration,
}

impl SelectionDrag {
    /// Selects what a press is on, and gives the drag that may follow. A finger's first tap only
    /// places the caret, because its drag is for scrolling.
    pub(super) fn begin(
        cx: &mut Context,
        pointer: &Pointer,
        editor: &mut Editor,
        layout: &FieldLayout,
    ) -> Option<Self> {
        if editor.preedit().is_some() {
            return None;
        }
        let unit = match pointer.clicks {
            0 | 1 => Unit::Caret,
            2 => Unit::Word,
            _ => Unit::Paragraph,
        };
        let pressed = if pointer.modifiers.contains(Modifiers::SHIFT) {
            let anchor = editor.selection().anchor;
            Selection::over(anchor..anchor)
        } else {
            editor.unit_at(cx.fonts(), layout.in_view(pointer.position), unit)
        };
        editor.select(pressed);
        if pointer.kind == PointerKind::Touch && unit == Unit::Caret {
            return None;
        }
        let mut drag = Self { pressed, unit, pointer: pointer.position, scrolled_until: cx.now() };
        drag.follow(cx, None, editor, layout);
        Some(drag)
    }

    /// Extends the selection to the pointer, and scrolls while the pointer is outside the text. With
    /// `None`, the pointer is where it was.
    pub(super) fn follow(
        &mut self,
        cx: &mut Context,
        position: Option<Point>,
        editor: &mut Editor,
        layout: &FieldLayout,
    ) {
        let axis = editor.shaped().axis();
        let outside = |point: Point| (point - layout.nearest_in_text(point)).get_coord(axis);
        let seconds = cx.now().saturating_sub(self.scrolled_until).as_secs_f64();
        editor.scroll_by(outside(self.pointer) * AUTOSCROLL_RATE * seconds);
        (self.pointer, self.scrolled_until) = (position.unwrap_or(self.pointer), cx.now());

        let point = layout.in_view(layout.nearest_in_text(self.pointer));
        let under = editor.unit_at(cx.fonts(), point, self.unit);
        editor.select(self.pressed.extended_to(under));
        if editor.can_scroll_by(outside(self.pointer)) {
            // The drag sets the speed of scrolling. Following the caret would add a line in each frame.
            editor.hold_view();
            cx.request_frame();
        }
    }
}
