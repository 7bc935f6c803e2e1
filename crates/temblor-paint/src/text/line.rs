use std::ops::Range;

use super::ShapedText;

/// A place between two graphemes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TextPosition {
    /// The bytes before it.
    pub offset: usize,
    /// Which neighbour it is drawn beside, where the two are apart.
    pub affinity: Affinity,
}

/// One offset has two places on screen where a line wraps, and where the writing direction changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Affinity {
    /// Beside the grapheme before it.
    Upstream,
    /// Beside the grapheme after it.
    #[default]
    Downstream,
    /// Beside the grapheme before it, unless that is on the line above. It follows typing.
    Typed,
}

impl Affinity {
    /// The position at `offset` with this affinity.
    pub const fn at(self, offset: usize) -> TextPosition {
        TextPosition { offset, affinity: self }
    }
}

/// The stretch of a line that one grapheme takes.
#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    /// Its bytes in the paragraph.
    pub range: Range<usize>,
    /// Its left edge.
    pub left: f64,
    /// Its right edge.
    pub right: f64,
    /// Whether it is read from the right.
    pub right_to_left: bool,
}

impl Cell {
    /// The position at its left edge.
    pub fn left_position(&self) -> TextPosition {
        self.edge(self.right_to_left)
    }

    /// The position at its right edge.
    pub fn right_position(&self) -> TextPosition {
        self.edge(!self.right_to_left)
    }

    fn edge(&self, trailing: bool) -> TextPosition {
        if trailing {
            Affinity::Upstream.at(self.range.end)
        } else {
            Affinity::Downstream.at(self.range.start)
        }
    }
}

/// One line of a [`Paragraph`](super::Paragraph).
#[derive(Clone, Debug)]
pub struct TextLine {
    /// Its bytes in the paragraph.
    pub range: Range<usize>,
    /// Its glyphs, from the paragraph's left and the line's top.
    pub glyphs: ShapedText,
    /// Its graphemes from left to right.
    pub cells: Vec<Cell>,
    /// Its left edge, which is where the caret stands if it is empty.
    pub left: f64,
}

impl TextLine {
    /// How many cells are to the left of `position`.
    pub fn cells_left_of(&self, position: TextPosition) -> usize {
        let beside = |touches: &dyn Fn(&Cell) -> bool, trailing: bool| {
            let index = self.cells.iter().position(touches)?;
            Some(index + usize::from(trailing != self.cells[index].right_to_left))
        };
        let upstream = || beside(&|cell| cell.range.end == position.offset, true);
        let downstream = || beside(&|cell| cell.range.contains(&position.offset), false);
        match position.affinity {
            Affinity::Downstream => downstream().or_else(upstream),
            Affinity::Upstream | Affinity::Typed => upstream().or_else(downstream),
        }
        .unwrap_or(0)
    }

    /// Where the caret stands for `position`.
    pub fn x_of(&self, position: TextPosition) -> f64 {
        let next = self.cells.get(self.cells_left_of(position));
        next.map_or_else(|| self.right(), |cell| cell.left)
    }

    /// Its right edge.
    pub fn right(&self) -> f64 {
        self.cells.last().map_or(self.left, |cell| cell.right)
    }

    /// The position nearest to `x`.
    pub fn position_at(&self, x: f64) -> TextPosition {
        match self.cell_at(x) {
            Some(cell) if x < cell.left.midpoint(cell.right) => cell.left_position(),
            Some(cell) => cell.right_position(),
            None => Affinity::Downstream.at(self.range.start),
        }
    }

    /// The cell under `x`, or the nearest.
    pub fn cell_at(&self, x: f64) -> Option<&Cell> {
        self.cells.iter().find(|cell| x < cell.right).or(self.cells.last())
    }

    /// The stretches that a range of bytes covers, from left to right. Mixed directions give several.
    pub fn stretches(&self, range: &Range<usize>) -> impl Iterator<Item = Range<f64>> + use<'_> {
        let Range { start, end } = *range;
        let covered = move |cell: &Cell| (start..end).contains(&cell.range.start);
        self.cells
            .chunk_by(move |one, next| covered(one) == covered(next))
            .filter(move |cells| covered(&cells[0]))
            .map(|cells| cells[0].left..cells[cells.len() - 1].right)
    }
}
