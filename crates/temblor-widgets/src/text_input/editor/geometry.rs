//! Converts between positions in the text and points in the view, shaping blocks as they are needed.

use temblor_core::paint::text::{Affinity, Fonts, TextPosition};
use temblor_core::paint::{Point, Rect, Vec2};

use super::content::Content;
use super::{Row, ShapedText};

/// A text with its layout and the fonts, borrowed for as long as questions are asked of them.
pub(super) struct Geometry<'a> {
    content: &'a Content,
    layout: &'a mut ShapedText,
    fonts: &'a mut Fonts,
}

impl<'a> Geometry<'a> {
    pub(super) fn new(
        content: &'a Content,
        layout: &'a mut ShapedText,
        fonts: &'a mut Fonts,
    ) -> Self {
        Self { content, layout, fonts }
    }

    pub(super) fn content(&self) -> &'a Content {
        self.content
    }

    pub(super) fn layout(&self) -> &ShapedText {
        self.layout
    }

    pub(super) fn layout_mut(&mut self) -> &mut ShapedText {
        self.layout
    }

    pub(super) fn first_row(&mut self, block: usize) -> Row {
        self.layout
            .first_row(block)
            .unwrap_or_else(|| self.layout.shape(self.fonts, self.content, block))
    }

    /// The row that a position in the text is on.
    pub(super) fn row_of(&mut self, position: TextPosition) -> Row {
        // Shaping moves the seams of a long paragraph, which may put the position in another block.
        loop {
            let block = self.layout.blocks().at_offset(position.offset);
            let ends_piece_before = position.affinity == Affinity::Upstream
                && position.offset == self.layout.blocks().bytes(block).start
                && self.layout.blocks().continues(self.content.text(), block);
            let block = block - usize::from(ends_piece_before);
            if self.layout.shape_towards(self.fonts, self.content, block) {
                continue;
            }
            let row = self.first_row(block);
            let index = row.shaped().paragraph.line_of(row.to_line(position));
            // The piece above decides where this one's first line starts.
            let follows_seam = index == 0
                && self.content.is_multi_line()
                && self.layout.blocks().continues(self.content.text(), block);
            if !follows_seam || self.layout.first_row(block - 1).is_some() {
                return row.with_index(index);
            }
            self.layout.shape(self.fonts, self.content, block - 1);
        }
    }

    pub(super) fn row_after(&mut self, row: &Row) -> Option<Row> {
        if row.is_last_of_block() {
            (row.block() + 1 < self.layout.blocks().count())
                .then(|| self.first_row(row.block() + 1))
        } else {
            Some(row.with_index(row.index() + 1))
        }
    }

    pub(super) fn row_before(&mut self, row: &Row) -> Option<Row> {
        if row.index() > 0 {
            return Some(row.with_index(row.index() - 1));
        }
        let above = self.first_row(row.block().checked_sub(1)?);
        Some(above.with_index(usize::MAX))
    }

    /// The row at a distance along the axis from the view's edge, or the nearest.
    pub(super) fn row_at(&mut self, distance: f64) -> Row {
        loop {
            let block = self.layout.blocks().at_distance(self.layout.blocks().scroll() + distance);
            // Shaping corrects the block's extent, which may put another one there.
            if self.layout.shape_towards(self.fonts, self.content, block) {
                continue;
            }
            let row = self.first_row(block);
            let inside =
                self.layout.blocks().scroll() + distance - self.layout.blocks().edge(block);
            return row.with_index((inside / self.layout.line_pitch()) as usize);
        }
    }

    /// The row at a point of the view, and the point's x in it.
    pub(super) fn hit(&mut self, point: Point) -> (Row, f64) {
        let row = self.row_at(point.get_coord(self.layout.axis()));
        let x = point.x - self.layout.origin_of(&row).x;
        (row, x)
    }

    pub(super) fn position_at(&mut self, point: Point) -> TextPosition {
        let (row, x) = self.hit(point);
        row.to_text(row.line().position_at(x))
    }

    /// The caret's rectangle in the view, which is one line high and has no width.
    pub(super) fn caret(&mut self) -> Rect {
        let caret = self.content.selection().caret;
        let caret =
            if self.content.preedit().is_some() { Affinity::Typed.at(caret.offset) } else { caret };
        self.caret_at(caret)
    }

    /// The rectangle that the caret would have at a position.
    pub(super) fn caret_at(&mut self, caret: TextPosition) -> Rect {
        let mut row = self.row_of(caret);
        let mut x = row.line().x_of(row.to_line(caret));
        if let Some((line, preedit_x)) = row.shaped().composition.as_ref().map(|it| it.caret) {
            (row, x) = (row.with_index(line), preedit_x);
        }
        if self.content.is_multi_line() {
            // Spaces at the end of a line hang over its edge.
            x = x.min(self.layout.width()).max(0.0);
        }
        Rect::from_origin_size(
            self.layout.origin_of(&row) + Vec2::new(x, 0.0),
            (0.0, self.layout.line_pitch()),
        )
    }
}
