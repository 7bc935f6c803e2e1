//! How a field is painted.

use std::ops::Range;

use temblor_core::View;
use temblor_core::paint::{Canvas, Circle, Line, Point, Rect, Vec2};

use super::TextInput;
use super::editor::Row;
use super::places::{CARET_WIDTH, ERROR_MARK_RADIUS, Places};
use super::pointer::Drag;

/// As a part of the bullet's cell.
const BULLET_RADIUS: f64 = 0.34;

impl TextInput {
    pub(super) fn paint_field(&mut self, view: &mut View, canvas: &mut Canvas) {
        let rows = self.settle(view);
        let (theme, Places { frame, text, .. }) = (view.theme(), self.places);
        self.paint_frame(view, canvas);
        self.paint_error(view, canvas);
        if let Some(thumb) = self.thumb() {
            let is_held = matches!(self.drag, Some(Drag::Thumb { .. }));
            let color = if is_held { theme.colors.text_muted } else { theme.colors.outline };
            canvas.fill(view.snap(thumb).to_rounded_rect(thumb.width() / 2.0), color);
        }

        let edge = theme.focus_ring_width.min(frame.height() / 2.0);
        let (left, right) = (text.x0 - CARET_WIDTH, text.x1 + CARET_WIDTH);
        canvas.clip(view.snap(Rect::new(left, frame.y0 + edge, right, frame.y1 - edge)));
        if self.text().is_empty() && self.editor.preedit().is_none() {
            self.paint_placeholder(view, canvas);
        }
        self.paint_rows(view, canvas, &rows);
        if self.has_caret(view) && self.blink.is_lit() && !rows.is_empty() {
            canvas.fill(view.snap(self.caret.inset((0.0, -1.0))), theme.colors.text);
        }
    }

    pub(super) fn has_caret(&self, view: &View) -> bool {
        let is_hidden = self.editor.preedit().is_some_and(|preedit| preedit.cursor.is_none());
        view.is_focused() && self.selection().is_empty() && !is_hidden
    }

    fn paint_frame(&self, view: &View, canvas: &mut Canvas) {
        let (theme, frame) = (view.theme(), self.places.frame);
        let (colors, outline) = (&theme.colors, frame.to_rounded_rect(theme.radius));
        let read_only = self.settings.read_only;
        let edge = if self.error().is_some() {
            colors.danger
        } else if view.is_focused() {
            colors.focus
        } else if read_only {
            colors.border
        } else if view.is_hovered() && !view.is_disabled() {
            colors.outline.mix(colors.accent, 0.7)
        } else {
            colors.outline
        };
        let width = if view.is_focused() { theme.focus_ring_width } else { theme.border_width };
        canvas.fill(outline, if read_only { colors.control } else { colors.field });
        canvas.border(outline, width, edge);
    }

    /// The mark is for those who cannot tell the border's colour.
    fn paint_error(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (theme, Places { frame, text, message_height }) = (view.theme(), self.places);
        let Some(message) = &mut self.validation.error else { return };
        if !self.editor.is_multi_line() {
            let middle =
                Point::new(text.x1 + theme.spacing.tiny + ERROR_MARK_RADIUS + 1.0, text.center().y);
            let down = |distance: f64| middle + Vec2::new(0.0, distance);
            canvas.fill(Circle::new(middle, ERROR_MARK_RADIUS), theme.colors.danger);
            canvas.stroke(Line::new(down(-3.3), down(0.3)), 1.8, theme.colors.on_accent);
            canvas.fill(Circle::new(down(3.3), 1.05), theme.colors.on_accent);
        }
        if message_height > 0.0 {
            let glyphs =
                message.shape(view.fonts(), &Self::message_style(&theme), Some(frame.width()));
            canvas.text(&glyphs, (0.0, frame.y1 + theme.spacing.tiny), theme.colors.danger);
        }
    }

    fn paint_placeholder(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (style, room) = (self.text_style(view), self.places.text);
        self.placeholder
            .set_text(self.settings.placeholder.as_ref().unwrap_or(&self.settings.label));
        self.placeholder.set_align(self.settings.text_align);
        let glyphs = self.placeholder.shape(view.fonts(), &style, Some(room.width()));
        canvas.text(&glyphs, room.origin(), view.theme().colors.text_muted);
    }

    fn paint_rows(&self, view: &View, canvas: &mut Canvas, rows: &[Row]) {
        let (colors, pitch) = (view.theme().colors, self.editor.line_pitch());
        let origin = |row: &Row| self.origin_of(view, row);
        let band = |row: &Row, stretch: Range<f64>, top: f64, bottom: f64| {
            view.snap(Rect::new(stretch.start, top, stretch.end, bottom) + origin(row).to_vec2())
        };
        // All of the selection goes first, or it would cover what hangs down from the line above.
        for row in rows.iter().filter(|_| view.ui().has_focus(view.id())) {
            for stretch in self.editor.selected_in(row) {
                canvas.fill(band(row, stretch, 0.0, pitch), colors.selection);
            }
        }
        for row in rows {
            if self.editor.is_secret() {
                self.paint_bullets(view, canvas, row);
            } else {
                canvas.text(&row.line().glyphs, origin(row), colors.text);
            }
            for (stretches, thickness) in row.composed().into_iter().zip([1.0, 2.0]) {
                for stretch in stretches {
                    canvas.fill(
                        band(row, stretch, pitch - 2.0, pitch - 2.0 + thickness),
                        colors.text,
                    );
                }
            }
        }
    }

    fn paint_bullets(&self, view: &View, canvas: &mut Canvas, row: &Row) {
        let origin = self.origin_of(view, row) + Vec2::new(0.0, self.editor.line_pitch() / 2.0);
        for cell in &row.line().cells {
            let middle = origin + Vec2::new(cell.left.midpoint(cell.right), 0.0);
            if self.places.frame.contains(middle) {
                let radius = (cell.right - cell.left) * BULLET_RADIUS;
                canvas.fill(Circle::new(middle, radius), view.theme().colors.text);
            }
        }
    }
}
