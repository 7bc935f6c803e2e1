//! How a field is painted.

use std::ops::Range;

use temblor_core::View;
use temblor_core::paint::text::TextLayout;
use temblor_core::paint::{Canvas, Circle, Line, Point, Rect, Vec2};

use super::TextInputSettings;
use super::editor::{Editor, Row};
use super::layout::{CARET_WIDTH, ERROR_MARK_RADIUS, FieldLayout, text_style};
use super::validation::Validation;

/// The radius of a password's bullet, as a part of the width of its cell.
const BULLET_RADIUS: f64 = 0.34;

/// The parts of a field that painting reads.
pub(super) struct FieldPainter<'a> {
    editor: &'a Editor,
    settings: &'a TextInputSettings,
    layout: &'a FieldLayout,
}

impl<'a> FieldPainter<'a> {
    pub(super) fn new(
        editor: &'a Editor,
        settings: &'a TextInputSettings,
        layout: &'a FieldLayout,
    ) -> Self {
        Self { editor, settings, layout }
    }

    /// Paints the box, and the error if there is one.
    pub(super) fn paint_box(
        &self,
        view: &mut View,
        canvas: &mut Canvas,
        validation: &mut Validation,
    ) {
        let has_error = validation.error().is_some();
        self.paint_frame(view, canvas, has_error);
        if has_error && !self.editor.is_multi_line() {
            self.paint_error_mark(view, canvas);
        }
        if self.layout.message_height() > 0.0 {
            validation.paint_message(view, canvas, self.layout.frame());
        }
    }

    /// Paints the rows, or else the placeholder. The canvas stays clipped to the inside of the box.
    pub(super) fn paint_text(
        &self,
        view: &mut View,
        canvas: &mut Canvas,
        rows: &[Row],
        placeholder: &mut TextLayout,
    ) {
        let (frame, text) = (self.layout.frame(), self.layout.text());
        let edge = view.theme().focus_ring_width.min(frame.height() / 2.0);
        let (left, right) = (text.x0 - CARET_WIDTH, text.x1 + CARET_WIDTH);
        canvas.clip(view.snap(Rect::new(left, frame.y0 + edge, right, frame.y1 - edge)));
        if self.editor.text().is_empty() && self.editor.preedit().is_none() {
            self.paint_placeholder(view, canvas, placeholder);
        }
        self.paint_rows(view, canvas, rows);
    }

    pub(super) fn paint_caret(&self, view: &View, canvas: &mut Canvas) {
        canvas.fill(view.snap(self.layout.caret().inset((0.0, -1.0))), view.theme().colors.text);
    }

    /// The exclamation mark is for those who cannot tell the border's colour.
    fn paint_error_mark(&self, view: &View, canvas: &mut Canvas) {
        let (theme, text) = (view.theme(), self.layout.text());
        let middle =
            Point::new(text.x1 + theme.spacing.tiny + ERROR_MARK_RADIUS + 1.0, text.center().y);
        let down = |distance: f64| middle + Vec2::new(0.0, distance);
        canvas.fill(Circle::new(middle, ERROR_MARK_RADIUS), theme.colors.danger);
        canvas.stroke(Line::new(down(-3.3), down(0.3)), 1.8, theme.colors.on_accent);
        canvas.fill(Circle::new(down(3.3), 1.05), theme.colors.on_accent);
    }

    fn paint_placeholder(
        &self,
        view: &mut View,
        canvas: &mut Canvas,
        placeholder: &mut TextLayout,
    ) {
        let (style, room) = (text_style(view, self.settings), self.layout.text());
        placeholder.set_text(self.settings.placeholder.as_ref().unwrap_or(&self.settings.label));
        placeholder.set_align(self.settings.text_align);
        let glyphs = placeholder.shape(view.fonts(), &style, Some(room.width()));
        canvas.text(&glyphs, room.origin(), view.theme().colors.text_muted);
    }

    fn paint_frame(&self, view: &View, canvas: &mut Canvas, has_error: bool) {
        let (theme, frame) = (view.theme(), self.layout.frame());
        let (colors, outline) = (&theme.colors, frame.to_rounded_rect(theme.radius));
        let read_only = self.settings.read_only;
        let edge = if has_error {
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

    fn paint_rows(&self, view: &View, canvas: &mut Canvas, rows: &[Row]) {
        let (colors, pitch) = (view.theme().colors, self.editor.shaped().line_pitch());
        let origin = |row: &Row| self.layout.origin_of(view, self.editor, row);
        let band = |row: &Row, span: Range<f64>, top: f64, bottom: f64| {
            view.snap(Rect::new(span.start, top, span.end, bottom) + origin(row).to_vec2())
        };
        // All of the selection goes first, or it would cover what hangs down from the line above.
        for row in rows.iter().filter(|_| view.ui().has_focus(view.id())) {
            for span in self.editor.shaped().selected_in(row, &self.editor.selection().range()) {
                canvas.fill(band(row, span, 0.0, pitch), colors.selection);
            }
        }
        for row in rows {
            if self.editor.is_secret() {
                self.paint_bullets(view, canvas, row);
            } else {
                canvas.text(&row.line().glyphs, origin(row), colors.text);
            }
            for (spans, thickness) in row.composed().into_iter().zip([1.0, 2.0]) {
                for span in spans {
                    canvas.fill(band(row, span, pitch - 2.0, pitch - 2.0 + thickness), colors.text);
                }
            }
        }
    }

    fn paint_bullets(&self, view: &View, canvas: &mut Canvas, row: &Row) {
        let origin = self.layout.origin_of(view, self.editor, row)
            + Vec2::new(0.0, self.editor.shaped().line_pitch() / 2.0);
        for cell in &row.line().cells {
            let middle = origin + Vec2::new(cell.left.midpoint(cell.right), 0.0);
            if self.layout.frame().contains(middle) {
                let radius = (cell.right - cell.left) * BULLET_RADIUS;
                canvas.fill(Circle::new(middle, radius), view.theme().colors.text);
            }
        }
    }
}
