//! Between places in the text and places in the view. Blocks are shaped as they are asked for.

use std::ops::Range;
use std::rc::Rc;

use temblor_core::paint::text::{Affinity, Fonts, TextLine, TextPosition};
use temblor_core::paint::{Point, Rect, Vec2};

use super::Editor;
use super::shown::{ShownBlock, Stretch};

/// One line on screen. In a single-line field, one piece of the line.
#[derive(Clone)]
pub(in crate::text_input) struct Row {
    pub(super) block: usize,
    pub(super) index: usize,
    pub(super) shown: Rc<ShownBlock>,
    /// The offset in the text that the line's own offsets count from.
    pub(in crate::text_input) base: usize,
}

impl Row {
    pub(in crate::text_input) fn line(&self) -> &TextLine {
        &self.shown.paragraph.lines[self.index]
    }

    pub(in crate::text_input) fn is_right_to_left(&self) -> bool {
        self.shown.paragraph.right_to_left
    }

    pub(super) fn is_last_of_block(&self) -> bool {
        self.index + 1 == self.shown.paragraph.lines.len()
    }

    /// Its bytes in the text, without any line break.
    pub(in crate::text_input) fn bytes(&self) -> Range<usize> {
        self.base + self.line().range.start..self.base + self.line().range.end
    }

    pub(super) fn to_line(&self, position: TextPosition) -> TextPosition {
        position.affinity.at(position.offset - self.base)
    }

    pub(super) fn to_text(&self, position: TextPosition) -> TextPosition {
        position.affinity.at(position.offset + self.base)
    }

    /// The stretches of an input method's unfinished text, and of the clause that it is converting.
    pub(in crate::text_input) fn composed(&self) -> [Vec<Range<f64>>; 2] {
        let here = |all: &[Stretch]| {
            all.iter().filter(|(line, _)| *line == self.index).map(|(_, it)| it.clone()).collect()
        };
        let composition = self.shown.composition.as_ref();
        composition.map(|it| [here(&it.whole), here(&it.clause)]).unwrap_or_default()
    }
}

impl Editor {
    pub(in crate::text_input) fn line_pitch(&self) -> f64 {
        self.format.style.line_pitch()
    }

    /// A block's first row.
    pub(super) fn block(&mut self, fonts: &mut Fonts, block: usize) -> Row {
        let shown = self.shown.get(&block).cloned().unwrap_or_else(|| self.shape(fonts, block));
        Row { block, index: 0, shown, base: self.blocks.bytes(block).start }
    }

    pub(super) fn row_of(&mut self, fonts: &mut Fonts, position: TextPosition) -> Row {
        // Shaping moves the seams of a long paragraph, which may put the position in another block.
        loop {
            let block = self.blocks.at_offset(position.offset);
            let ends_piece_before = position.affinity == Affinity::Upstream
                && position.offset == self.blocks.bytes(block).start
                && self.blocks.continues(&self.text, block);
            let block = block - usize::from(ends_piece_before);
            if self.shape_towards(fonts, block) {
                continue;
            }
            let row = self.block(fonts, block);
            let index = row.shown.paragraph.line_of(row.to_line(position));
            // The piece above decides where this one's first line starts.
            let follows_seam =
                index == 0 && self.is_multi_line() && self.blocks.continues(&self.text, block);
            if !follows_seam || self.shown.contains_key(&(block - 1)) {
                return Row { index, ..row };
            }
            self.shape(fonts, block - 1);
        }
    }

    pub(super) fn row_after(&mut self, fonts: &mut Fonts, row: &Row) -> Option<Row> {
        if row.is_last_of_block() {
            (row.block + 1 < self.blocks.count()).then(|| self.block(fonts, row.block + 1))
        } else {
            Some(Row { index: row.index + 1, ..row.clone() })
        }
    }

    pub(super) fn row_before(&mut self, fonts: &mut Fonts, row: &Row) -> Option<Row> {
        if row.index > 0 {
            return Some(Row { index: row.index - 1, ..row.clone() });
        }
        let above = self.block(fonts, row.block.checked_sub(1)?);
        Some(Row { index: above.shown.paragraph.lines.len() - 1, ..above })
    }

    /// The row at a distance along the axis from the view's edge, or the nearest.
    pub(super) fn row_at(&mut self, fonts: &mut Fonts, distance: f64) -> Row {
        loop {
            let block = self.blocks.at_distance(self.blocks.scroll + distance);
            // Shaping corrects the block's extent, which may put another one there.
            if self.shape_towards(fonts, block) {
                continue;
            }
            let row = self.block(fonts, block);
            let inside = self.blocks.scroll + distance - self.blocks.edge(block);
            let last = row.shown.paragraph.lines.len() - 1;
            return Row { index: ((inside / self.line_pitch()) as usize).min(last), ..row };
        }
    }

    /// The row at a point of the view, and the point's x in it.
    pub(super) fn hit(&mut self, fonts: &mut Fonts, point: Point) -> (Row, f64) {
        let row = self.row_at(fonts, self.along(point.to_vec2()));
        let x = point.x - self.origin_of(&row).x;
        (row, x)
    }

    pub(super) fn position_at(&mut self, fonts: &mut Fonts, point: Point) -> TextPosition {
        let (row, x) = self.hit(fonts, point);
        row.to_text(row.line().position_at(x))
    }

    /// The part of a vector that lies along the axis of the blocks.
    pub(in crate::text_input) fn along(&self, vector: Vec2) -> f64 {
        if self.is_multi_line() { vector.y } else { vector.x }
    }

    /// A row's top left in the view.
    pub(in crate::text_input) fn origin_of(&self, row: &Row) -> Point {
        let edge = self.blocks.edge(row.block) - self.blocks.scroll;
        let down = row.index as f64 * self.line_pitch();
        if self.is_multi_line() { Point::new(0.0, edge + down) } else { Point::new(edge, 0.0) }
    }

    /// The caret in the view: one line high, and of no width.
    pub(in crate::text_input) fn caret(&mut self, fonts: &mut Fonts) -> Rect {
        let caret = self.selection.caret;
        let caret = if self.preedit.is_some() { Affinity::Typed.at(caret.offset) } else { caret };
        let mut row = self.row_of(fonts, caret);
        let mut x = row.line().x_of(row.to_line(caret));
        if let Some(composition) = &row.shown.composition {
            (row.index, x) = composition.caret;
        }
        if self.is_multi_line() {
            // Spaces at the end of a line hang over its edge.
            x = x.min(self.view.width).max(0.0);
        }
        Rect::from_origin_size(self.origin_of(&row) + Vec2::new(x, 0.0), (0.0, self.line_pitch()))
    }

    /// The stretches of a row that are selected. A selected line break shows as a sliver.
    pub(in crate::text_input) fn selected_in(&self, row: &Row) -> Vec<Range<f64>> {
        let (selected, line) = (self.selection.range(), row.line());
        let inside = selected.start.saturating_sub(row.base)..selected.end.saturating_sub(row.base);
        let mut stretches: Vec<_> = line.stretches(&inside).collect();
        let end = row.bytes().end;
        if row.is_last_of_block()
            && end < self.blocks.bytes(row.block).end
            && selected.contains(&end)
        {
            let sliver = self.format.style.size / 3.0;
            let left = if row.is_right_to_left() { line.left - sliver } else { line.right() };
            stretches.push(left..left + sliver);
        }
        stretches
    }

    /// Each block's bytes with its line break, and its rows if it happens to be shaped.
    pub(in crate::text_input) fn outline(&self) -> impl Iterator<Item = (Range<usize>, Vec<Row>)> {
        (0..self.blocks.count()).map(|block| {
            let bytes = self.blocks.bytes(block);
            let base = bytes.start;
            let rows = self.shown.get(&block).into_iter().flat_map(|shown| {
                let indices = 0..shown.paragraph.lines.len();
                indices.map(move |index| Row { block, index, shown: shown.clone(), base })
            });
            (bytes, rows.collect())
        })
    }
}
