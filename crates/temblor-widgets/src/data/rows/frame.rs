//! What is drawn around the rows, and what screen readers are told of them.

use temblor_core::accesskit::Role;
use temblor_core::paint::{Canvas, Insets, Rect, RoundedRect, Size};
use temblor_core::{Description, PartState, Theme, View};

use super::Rows;
use crate::{SelectionMode, part};

/// The size of a view that layout leaves to itself. It does not depend on the rows, so that
/// filtering them moves nothing else.
const USUAL_WIDTH: f64 = 220.0;
const USUAL_ROWS: f64 = 8.0;

impl Rows {
    pub(in crate::data) fn usual_size(&self, theme: &Theme) -> Size {
        Size::new(USUAL_WIDTH, USUAL_ROWS * self.height_in(theme))
    }

    fn kind(&self) -> PartState {
        PartState::ANY.with(PartState::QUIET, self.frameless)
    }

    fn state(&self, view: &View) -> PartState {
        self.kind() | view.part_state() & (PartState::FOCUSED | PartState::DISABLED)
    }

    /// The room that the frame takes: its border and its padding.
    pub(in crate::data) fn frame(&self, theme: &Theme) -> Insets {
        let look = theme.appearance(part::LIST, self.kind());
        let (border, Insets { x0, y0, x1, y1 }) = (look.border_width, look.padding);
        Insets { x0: x0 + border, y0: y0 + border, x1: x1 + border, y1: y1 + border }
    }

    pub(in crate::data) fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        theme.appearance(part::LIST, self.kind()).outline(size.to_rect())
    }

    pub(in crate::data) fn paint(&self, view: &View, canvas: &mut Canvas) {
        let look = view.instant_appearance(part::LIST, self.state(view));
        look.paint_background(canvas, look.outline(view.rect()));
    }

    /// The row that keys act on, where the selection does not make that plain.
    pub(in crate::data) fn cursor_mark(&self, view: &View) -> Option<Rect> {
        let is_plain = |&row: &usize| self.selection == row.into();
        let row = self.cursor.filter(|row| view.shows_focus() && !is_plain(row))?;
        Some(self.rect_of(row))
    }

    /// Draws `mark` round the place that keys act on, and then the bars and the frame.
    pub(in crate::data) fn paint_over(&self, view: &View, canvas: &mut Canvas, mark: Option<Rect>) {
        if let Some(mark) = mark.filter(|mark| mark.overlaps(self.scroller.port())) {
            canvas.scoped(|canvas| {
                canvas.clip(self.scroller.port());
                let mark = view.snap(mark).to_rounded_rect(0.0);
                view.paint_inner_focus_ring(canvas, mark);
            });
        }
        self.scroller.paint(view, canvas);
        let look = view.instant_appearance(part::LIST, self.state(view));
        let outline = look.outline(view.rect());
        // The ring is inside the edge, since a view often fills a pane that would clip one around it.
        if view.shows_focus() {
            view.paint_inner_focus_ring(canvas, outline);
        } else {
            look.paint_border(canvas, outline);
        }
    }

    pub(in crate::data) fn describe(&self, view: &View, description: &mut Description, role: Role) {
        description.set_role(role);
        description.set_label(&*self.label);
        description.set_size_of_set(self.count);
        if self.mode == SelectionMode::Multiple {
            description.set_multiselectable();
        }
        let node_of = |row| self.node_of(view.ui(), row);
        for (_, node) in self.nodes(view.ui()).into_iter().filter(|it| view.ui().is_visible(it.1)) {
            description.push_child(Description::id_of(node));
        }
        if let Some(node) = self.cursor.and_then(node_of) {
            description.set_active_descendant(Description::id_of(node));
        }
        self.describe_notice(view, description);
        self.scroller.describe(description);
    }
}
