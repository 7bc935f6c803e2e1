//! A document as a flat list of blocks over one plain text.
//!
//! Nesting is kept only as indents, bars and markers. So nothing that works on a document recurses,
//! however deep its lists and quotations go.

use std::ops::Range;

use temblor_core::paint::Rect;
use temblor_core::paint::text::{TextAlign, TextLayout};

use temblor_core::ThemeColor;

use crate::code_view::highlight;
use crate::label::rich_text::PlacedText;

/// A block of code is coloured only this far, because the frame that first shows it waits for that.
const COLORED_BYTES: usize = 16 << 10;

#[derive(Default)]
pub(super) struct Document {
    /// The text of all the blocks, with line breaks and tabs between them.
    pub(super) text: String,
    pub(super) blocks: Vec<Block>,
    /// In the order of their blocks.
    pub(super) markers: Vec<Marker>,
    pub(super) quotes: Vec<Quote>,
    pub(super) headings: Vec<MarkdownHeading>,
    /// The name and the offset of each footnote, for links to go to.
    pub(super) footnotes: Vec<(String, usize)>,
    /// Where the pictures are said to be, each once.
    pub(super) picture_sources: Vec<String>,
}

/// A heading of a [`Markdown`](crate::Markdown) document, for a table of contents.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MarkdownHeading {
    /// Its level, from 1 to 6.
    pub level: u8,
    /// Its text.
    pub text: String,
    /// The name by which a link goes to it, such as `getting-started`.
    pub anchor: String,
    /// Where it starts in the document's [plain text](crate::Markdown::text).
    pub offset: usize,
}

/// A paragraph, a heading, a block of code, a rule, or one cell of a table.
pub(super) struct Block {
    pub(super) kind: Kind,
    /// Its bytes in the document's text.
    pub(super) range: Range<usize>,
    /// Its styled parts, counted from its own start.
    pub(super) marks: Vec<(Range<usize>, Mark)>,
    /// In font sizes.
    pub(super) indent: f64,
    pub(super) is_quoted: bool,
    /// Whether it is an item of a list that has no blank lines, and follows another.
    pub(super) is_tight: bool,
    pub(super) layout: TextLayout,
    /// Its box, from the document's top left. The cells of a row have one top and one bottom.
    pub(super) frame: Rect,
    /// Only a block that has been in view has this.
    pub(super) placed: Option<PlacedText>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Kind {
    Paragraph,
    Heading(u8),
    /// Code, with its language until it has been given its colours.
    Code(Option<String>),
    Rule,
    Cell(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Cell {
    pub(super) row: usize,
    pub(super) column: usize,
    pub(super) columns: usize,
    pub(super) align: TextAlign,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mark {
    Emphasis,
    Strong,
    Strike,
    Code,
    /// What stands in for a picture or for HTML.
    Aside,
    /// A piece of code in the colour of its kind.
    Token(ThemeColor),
}

/// What stands before the first block of an item.
pub(super) struct Marker {
    pub(super) block: usize,
    /// The indent of the item's text, in font sizes.
    pub(super) indent: f64,
    pub(super) kind: MarkerKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum MarkerKind {
    Bullet { is_nested: bool },
    Number(u64),
    Task { is_done: bool },
}

pub(super) struct Quote {
    pub(super) blocks: Range<usize>,
    /// The indent of its bar, in font sizes.
    pub(super) indent: f64,
}

impl Block {
    pub(super) fn cell(&self) -> Option<Cell> {
        if let Kind::Cell(cell) = self.kind { Some(cell) } else { None }
    }

    /// Finds the colours of a block of code, the first time that it is called.
    pub(super) fn color_code(&mut self) {
        if let Kind::Code(language) = &mut self.kind
            && let Some(language) = language.take()
        {
            let text = self.layout.text();
            let tokens = highlight(&language, &text[..text.floor_char_boundary(COLORED_BYTES)]);
            self.marks.extend(
                tokens.into_iter().filter_map(|it| Some((it.range, Mark::Token(it.color?)))),
            );
        }
    }

    /// Whether it goes on with the table of the block before it.
    pub(super) fn continues_table(&self) -> bool {
        self.cell().is_some_and(|cell| (cell.row, cell.column) != (0, 0))
    }
}

impl Document {
    /// The block that holds an offset, or the last before it.
    pub(super) fn block_at(&self, offset: usize) -> Option<usize> {
        self.blocks.partition_point(|block| block.range.start <= offset).checked_sub(1)
    }

    /// The blocks that reach between two heights.
    pub(super) fn blocks_between(&self, top: f64, bottom: f64) -> Range<usize> {
        let first = self.blocks.partition_point(|block| block.frame.y1 <= top);
        first..self.blocks.partition_point(|block| block.frame.y0 < bottom).max(first)
    }

    /// The markers before some blocks.
    pub(super) fn markers_of(&self, blocks: &Range<usize>) -> &[Marker] {
        let first_from = |block: usize| self.markers.partition_point(|it| it.block < block);
        &self.markers[first_from(blocks.start)..first_from(blocks.end)]
    }

    /// The offset of the heading or the footnote that a link calls `anchor`.
    pub(super) fn offset_of(&self, anchor: &str) -> Option<usize> {
        let headings = self.headings.iter().map(|it| (&it.anchor, it.offset));
        let footnotes = self.footnotes.iter().map(|(name, offset)| (name, *offset));
        let wanted = anchor.to_lowercase();
        headings.chain(footnotes).find(|it| *it.0 == wanted).map(|it| it.1)
    }
}
