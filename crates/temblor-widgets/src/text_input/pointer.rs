//! Selects text by clicks and drags.

use temblor_core::paint::Point;
use temblor_core::{Context, Modifiers, Pointer, PointerKind};

use super::editor::{Editor, Selection, Unit};
use super::layout::FieldLayout;
use super::scrolling::Scrolling;

/// Puts the caret under a press that is to paste or to open the menu. The menu is for the selection,
/// so with `keeps_selection` a press on that leaves it.
pub(super) fn place_caret(
    cx: &mut Context,
    point: Point,
    editor: &mut Editor,
    layout: &FieldLayout,
    keeps_selection: bool,
) {
    let under = editor.unit_at(cx.fonts(), layout.in_view(point), Unit::Caret);
    let selected = editor.selection().range();
    let is_on_selection =
        !selected.is_empty() && (selected.start..=selected.end).contains(&under.anchor);
    if editor.preedit().is_none() && !(keeps_selection && is_on_selection) {
        editor.select(under);
    }
}

/// A drag that is selecting text.
pub(super) struct SelectionDrag {
    /// What the press selected. The drag adds to it, by the same unit.
    pressed: Selection,
    unit: Unit,
    pointer: Point,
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
        let selects = pointer.kind == PointerKind::Mouse || unit != Unit::Caret;
        selects.then_some(Self { pressed, unit, pointer: pointer.position })
    }

    pub(super) fn move_to(&mut self, pointer: Point) {
        self.pointer = pointer;
    }

    /// Extends the selection to the pointer, and scrolls while the pointer is outside the text.
    pub(super) fn extend(
        &self,
        cx: &mut Context,
        editor: &mut Editor,
        layout: &FieldLayout,
        scrolling: &mut Scrolling,
    ) {
        let is_scrolling = scrolling.autoscroll(cx, self.pointer, editor, layout);
        let point = layout.in_view(layout.nearest_in_text(self.pointer));
        let under = editor.unit_at(cx.fonts(), point, self.unit);
        editor.select(self.pressed.extended_to(under));
        if is_scrolling {
            // The drag sets the speed of scrolling. Following the caret would add a line in each frame.
            editor.hold_view();
        }
    }
}
