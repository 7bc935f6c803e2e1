use std::ops::Range;
use std::rc::Rc;

use temblor_core::paint::text::{TextLine, TextPosition};

use super::shaped_block::{ShapedBlock, Span};

/// One line on screen. In a single-line field, it is one piece of the line.
#[derive(Clone)]
pub(in crate::text_input) struct Row {
    block: usize,
    /// Which of the block's lines it is.
    index: usize,
    shaped: Rc<ShapedBlock>,
    /// The offset in the text that the line's own offsets count from.
    base: usize,
}

impl Row {
    /// The first row of a block that starts at byte `base`.
    pub(super) fn first(block: usize, shaped: Rc<ShapedBlock>, base: usize) -> Self {
        Self { block, index: 0, shaped, base }
    }

    /// Another row of the same block. An index past the end gives the last row.
    pub(super) fn with_index(&self, index: usize) -> Self {
        Self { index: index.min(self.shaped.paragraph.lines.len() - 1), ..self.clone() }
    }

    pub(super) fn block(&self) -> usize {
        self.block
    }

    pub(super) fn index(&self) -> usize {
        self.index
    }

    pub(super) fn shaped(&self) -> &ShapedBlock {
        &self.shaped
    }

    pub(in crate::text_input) fn base(&self) -> usize {
        self.base
    }

    pub(in crate::text_input) fn line(&self) -> &TextLine {
        &self.shaped.paragraph.lines[self.index]
    }

    pub(in crate::text_input) fn is_right_to_left(&self) -> bool {
        self.shaped.paragraph.right_to_left
    }

    pub(super) fn is_last_of_block(&self) -> bool {
        self.index + 1 == self.shaped.paragraph.lines.len()
    }

    /// Its bytes in the text, without any line break.
    pub(in crate::text_input) fn bytes(&self) -> Range<usize> {
        self.base + self.line().range.start..self.base + self.line().range.end
    }

    /// Converts a position in the whole text to one that the line understands.
    pub(super) fn to_line(&self, position: TextPosition) -> TextPosition {
        position.affinity.at(position.offset - self.base)
    }

    pub(super) fn to_text(&self, position: TextPosition) -> TextPosition {
        position.affinity.at(position.offset + self.base)
    }

    /// The horizontal ranges of an input method's unfinished text, and of the clause that it is converting.
    pub(in crate::text_input) fn composed(&self) -> [Vec<Range<f64>>; 2] {
        let here = |all: &[Span]| {
            all.iter().filter(|(line, _)| *line == self.index).map(|(_, it)| it.clone()).collect()
        };
        let composition = self.shaped.composition.as_ref();
        composition.map(|it| [here(&it.whole), here(&it.clause)]).unwrap_or_default()
    }
}
