//! What a [`CodeView`](crate::CodeView) needs of the field that is inside it.

use std::ops::Range;
use std::sync::Arc;

use temblor_core::paint::text::TextLine;
use temblor_core::paint::{Canvas, Point, Rect};
use temblor_core::{Appearance, Invalidates, View};

use super::editor::{CodeFormat, Editor, Row, grapheme_floor};
use super::paint::FieldPainter;
use super::{TextInput, TextInputKind};

/// A row of text in its place in the widget.
pub(crate) struct PlacedRow {
    row: Row,
    pub(crate) origin: Point,
    pub(crate) height: f64,
}

impl PlacedRow {
    pub(crate) fn line(&self) -> &TextLine {
        self.row.line()
    }

    /// The offset in the text that the line's own offsets count from.
    pub(crate) fn base(&self) -> usize {
        self.row.base()
    }

    /// Its bytes in the text, without any line break.
    pub(crate) fn bytes(&self) -> Range<usize> {
        self.row.bytes()
    }

    /// The rectangles that some bytes of the text take up in it.
    pub(crate) fn places_of(&self, bytes: &Range<usize>) -> Vec<Rect> {
        let inside = bytes.start.saturating_sub(self.base())..bytes.end.saturating_sub(self.base());
        let place = |span: Range<f64>| {
            Rect::new(span.start, 0.0, span.end, self.height) + self.origin.to_vec2()
        };
        self.line().stretches(&inside).map(place).collect()
    }
}

/// Paints what a code view has in place of a field's plain rows.
pub(crate) trait CodePainter {
    /// Paints in the room that the view has reserved at the start of the rows.
    fn paint_gutter(&mut self, view: &mut View, canvas: &mut Canvas, rows: &[PlacedRow]);

    /// Paints the rows, over the selection.
    fn paint_rows(
        &mut self,
        view: &mut View,
        canvas: &mut Canvas,
        rows: &[PlacedRow],
        look: &Appearance,
    );
}

impl TextInput {
    pub(crate) fn for_code(label: String, format: CodeFormat) -> Self {
        let mut field = Self::multi_line(label).read_only().rows(10);
        field.extras_mut().code = Some(format);
        field
    }

    /// Starts again with no text, scrolled to the top.
    pub(crate) fn forget_code(&mut self) {
        (self.editor, self.drag) = (Editor::new(TextInputKind::MultiLine), None);
        self.scrolling.stop();
        self.changes.note(Invalidates::Paint);
    }

    /// Takes in about `bytes` more of `text`, which has to be the same until the code is forgotten.
    pub(crate) fn take_in_code(&mut self, text: &Arc<String>, bytes: usize) {
        let limit = text.floor_char_boundary(self.text().len() + bytes);
        let end = Some(grapheme_floor(text, limit)).filter(|&end| end > self.text().len());
        self.editor.extend_shared(text, end.unwrap_or(limit));
        self.changes.note(Invalidates::Paint);
    }

    /// Selects bytes of the text, and brings them to the middle of the view if they are out of sight.
    pub(crate) fn select_centered(&mut self, range: Range<usize>) {
        self.select(range);
        self.scrolling.stop();
        self.editor.center_caret();
    }

    pub(crate) fn paint_code(
        &mut self,
        view: &mut View,
        canvas: &mut Canvas,
        code: &mut impl CodePainter,
    ) {
        let rows = self.place_rows(view);
        let has_menu = self.menu.has_focus(view);
        let painter =
            FieldPainter::new(view, &self.editor, &self.settings, &self.layout, false, has_menu);
        painter.paint_box(view, canvas, &mut self.validation);
        let (clip, height) = (painter.text_clip(view), self.editor.shaped().line_pitch());
        let place = |row: &Row| PlacedRow {
            row: row.clone(),
            origin: self.layout.origin_of(view, &self.editor, row),
            height,
        };
        let placed: Vec<PlacedRow> = rows.iter().map(place).collect();
        canvas.scoped(|canvas| {
            canvas.clip(Rect { x0: 0.0, ..clip });
            code.paint_gutter(view, canvas, &placed);
            canvas.clip(clip);
            painter.paint_selection(view, canvas, &rows);
            code.paint_rows(view, canvas, &placed, painter.look());
            if self.has_caret(view) && self.blink.is_visible() && !rows.is_empty() {
                painter.paint_caret(view, canvas);
            }
        });
        self.scrolling.synced(&self.editor, &self.layout).paint(view, canvas);
    }
}
