//! What is drawn around the rows, and what screen readers are told of them.

use temblor_core::accesskit::Role;
use temblor_core::paint::{Canvas, Rect, RoundedRect, Size};
use temblor_core::{Description, Theme, View};

use super::Rows;
use crate::SelectionMode;

/// The size of a view that layout leaves to itself. It does not depend on the rows, so that
/// filtering them moves nothing else.
const USUAL_WIDTH: f64 = 220.0;
const USUAL_ROWS: f64 = 8.0;

impl Rows {
    pub(in crate::data) fn usual_size(&self, theme: &Theme) -> Size {
        Size::new(USUAL_WIDTH, USUAL_ROWS * self.height_in(theme))
    }

    pub(in crate::data) fn border(&self, theme: &Theme) -> f64 {
        if self.frameless { 0.0 } else { theme.border_width }
    }

    pub(in crate::data) fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        size.to_rounded_rect(if self.frameless { 0.0 } else { theme.radius })
    }

    pub(in crate::data) fn paint(&self, view: &View, canvas: &mut Canvas) {
        let theme = view.theme();
        if !self.frameless {
            canvas.fill(self.outline(&theme, view.size()), theme.colors.field);
        }
    }

    /// The row that keys act on, where the selection does not make that plain.
    pub(in crate::data) fn cursor_mark(&self, view: &View) -> Option<Rect> {
        let is_plain = |&row: &usize| self.selection == row.into();
        let row = self.cursor.filter(|row| view.shows_focus() && !is_plain(row))?;
        Some(self.rect_of(row))
    }

    /// Draws `mark` round the place that keys act on, and then the bars and the frame.
    pub(in crate::data) fn paint_over(&self, view: &View, canvas: &mut Canvas, mark: Option<Rect>) {
        let theme = view.theme();
        if let Some(mark) = mark.filter(|mark| mark.overlaps(self.scroller.port())) {
            canvas.scoped(|canvas| {
                canvas.clip(self.scroller.port());
                let mark = view.snap(mark).to_rounded_rect(0.0);
                canvas.border(mark, theme.focus_ring_width, theme.colors.focus);
            });
        }
        self.scroller.paint(view, canvas);
        // Inside the edge, since a view often fills a pane that would clip a ring around it.
        let outline = self.outline(&theme, view.size());
        if view.shows_focus() {
            canvas.border(outline, theme.focus_ring_width, theme.colors.focus);
        } else if !self.frameless {
            canvas.border(outline, theme.border_width, theme.colors.outline);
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
        self.scroller.describe(description);
    }
}
