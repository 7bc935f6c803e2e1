//! Shapes blocks as they are needed, and hides the seams between the pieces of a long paragraph.
//!
//! Lines are filled one after another, so text that is wrapped from the start of a line breaks just as
//! the whole paragraph would. A piece is therefore shaped with some of the text after it, and then
//! made to end where one of those lines starts. The next piece starts from there when it is needed.
//!
//! After a jump far into a paragraph, wrapping starts at a seam that was cut by length. Its lines are
//! full all the same, and they are wrapped again when the text before them comes into view.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use temblor_core::paint::text::{Fonts, TextAlign, TextLine, TextStyle, Wrap};
use temblor_core::paint::{Axis, Point};

use super::blocks::{Blocks, Estimate, LOOKAHEAD_BYTES, Lines, Replaced};
use super::content::Content;
use super::shaped_block::{Format, ShapedBlock};
use super::{Row, TextInputKind, boundaries};

/// How much text is shaped to find where a piece ends.
const WINDOW_BYTES: usize = 3072;
/// The length that a piece is given. It can grow before its end has to move again.
const PIECE_BYTES: usize = 2304;

/// The width of a typical byte of text, as a part of the font size.
const BYTE_WIDTH: f64 = 0.5;

/// The width of a letter of a monospaced font, as a part of the font size.
const COLUMN_WIDTH: f64 = 0.6;
/// A line of code that is longer than this is wrapped in any case. Otherwise a view full of such
/// lines would have to shape far more than it shows.
const LONGEST_UNWRAPPED_BYTES: usize = 1000;

/// How source code is laid out. It always runs from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CodeFormat {
    pub(crate) wraps: bool,
    pub(crate) tab_width: u8,
}

/// The layout of a text: where all of its blocks are, and the lines of those in and near the view.
pub(in crate::text_input) struct ShapedText {
    blocks: Blocks,
    /// The blocks that are shaped, by index.
    shaped: BTreeMap<usize, Rc<ShapedBlock>>,
    /// How many times a block has been shaped.
    shape_count: u64,
    format: Format,
    /// How wide the widest line is, of those that were shaped and not wrapped.
    widest: f64,
    /// How far such lines are scrolled to the side.
    side_scroll: f64,
}

impl ShapedText {
    pub(super) fn new(kind: TextInputKind) -> Self {
        let (lines, wrap) = match kind {
            TextInputKind::MultiLine => (Lines::Many, Wrap::AtWords),
            TextInputKind::SingleLine | TextInputKind::Password => (Lines::One, Wrap::Never),
        };
        let (style, align) = (TextStyle::default(), TextAlign::Start);
        // NaN equals no width, so the first call of `set_format` always takes effect.
        let width = f64::NAN;
        let format = Format {
            style,
            width,
            wrap,
            align,
            right_to_left: None,
            fonts_generation: 0,
            tab_width: None,
        };
        Self {
            blocks: Blocks::new(lines),
            shaped: BTreeMap::new(),
            shape_count: 0,
            format,
            widest: 0.0,
            side_scroll: 0.0,
        }
    }

    pub(super) fn blocks(&self) -> &Blocks {
        &self.blocks
    }

    pub(super) fn set_scroll(&mut self, scroll: f64) {
        self.blocks.set_scroll(scroll);
    }

    pub(super) fn shape_count(&self) -> u64 {
        self.shape_count
    }

    /// How far right the lines of a multi-line text may reach.
    pub(super) fn width(&self) -> f64 {
        self.format.width.max(self.widest)
    }

    pub(in crate::text_input) fn side_scroll(&self) -> f64 {
        self.side_scroll.min(self.max_side_scroll())
    }

    pub(in crate::text_input) fn max_side_scroll(&self) -> f64 {
        (self.widest - self.format.width).max(0.0)
    }

    pub(super) fn set_side_scroll(&mut self, offset: f64) {
        self.side_scroll = offset.min(self.max_side_scroll()).max(0.0);
    }

    pub(in crate::text_input) fn line_pitch(&self) -> f64 {
        self.format.style.line_pitch()
    }

    /// The axis along which the blocks follow each other, and the text scrolls.
    pub(in crate::text_input) fn axis(&self) -> Axis {
        if self.blocks.is_multi_line() { Axis::Vertical } else { Axis::Horizontal }
    }

    /// If the format is another than before, every block has to be shaped again.
    pub(super) fn set_format(
        &mut self,
        fonts: &Fonts,
        style: TextStyle,
        align: TextAlign,
        width: f64,
        code: Option<CodeFormat>,
    ) {
        let fonts_generation = fonts.generation();
        let mut format = Format { style, width, align, fonts_generation, ..self.format };
        if let Some(CodeFormat { wraps, tab_width }) = code {
            format.wrap = if wraps { Wrap::AtWords } else { Wrap::Never };
            (format.tab_width, format.right_to_left) = (Some(tab_width), Some(false));
        }
        if format != self.format {
            self.widest = 0.0;
            self.format = format;
            self.shaped.clear();
            let share = if code.is_some() { COLUMN_WIDTH } else { BYTE_WIDTH };
            let byte_width = (self.format.style.size * share).max(0.01);
            let is_unwrapped = code.is_some_and(|code| !code.wraps);
            let unwrapped_bytes = if is_unwrapped { LONGEST_UNWRAPPED_BYTES } else { 0 };
            self.blocks.estimate_all(if self.blocks.is_multi_line() {
                Estimate {
                    bytes_per_step: (width / byte_width).max(1.0),
                    step: self.line_pitch(),
                    unwrapped_bytes,
                }
            } else {
                Estimate { bytes_per_step: 1.0, step: byte_width, unwrapped_bytes }
            });
        }
    }

    /// Follows an edit that replaced the bytes `removed` with `inserted` new bytes of `text`.
    pub(super) fn splice(&mut self, text: &str, removed: Range<usize>, inserted: usize) {
        let replaced = self.blocks.splice(text, removed, inserted);
        self.forget_shapes(&replaced);
    }

    /// Drops the lines of the blocks that `keep` refuses. They are shaped again if they are needed.
    pub(super) fn retain(&mut self, keep: impl Fn(usize) -> bool) {
        self.shaped.retain(|&block, _| keep(block));
    }

    /// A block's first row, if the block is shaped.
    pub(super) fn first_row(&self, block: usize) -> Option<Row> {
        Some(Row::first(block, self.shaped.get(&block)?.clone(), self.blocks.bytes(block).start))
    }

    /// A row's top left in the view.
    pub(in crate::text_input) fn origin_of(&self, row: &Row) -> Point {
        let edge = self.blocks.edge(row.block()) - self.blocks.scroll();
        let down = row.index() as f64 * self.line_pitch();
        if self.blocks.is_multi_line() {
            Point::new(0.0 - self.side_scroll(), edge + down)
        } else {
            Point::new(edge, 0.0)
        }
    }

    /// The horizontal ranges of a row that are selected. A selected line break shows as a sliver.
    pub(in crate::text_input) fn selected_in(
        &self,
        row: &Row,
        selected: &Range<usize>,
    ) -> Vec<Range<f64>> {
        let line = row.line();
        let inside =
            selected.start.saturating_sub(row.base())..selected.end.saturating_sub(row.base());
        let mut spans: Vec<_> = line.stretches(&inside).collect();
        let end = row.bytes().end;
        if row.is_last_of_block()
            && end < self.blocks.bytes(row.block()).end
            && selected.contains(&end)
        {
            let sliver = self.format.style.size / 3.0;
            let left = if row.is_right_to_left() { line.left - sliver } else { line.right() };
            spans.push(left..left + sliver);
        }
        spans
    }

    /// A hash of each block's text, which tells what an edit has left as it was.
    pub(in crate::text_input) fn block_hashes(&self) -> &[u64] {
        self.blocks.hashes()
    }

    /// A block's bytes, with its line break.
    pub(in crate::text_input) fn block_bytes(&self, block: usize) -> Range<usize> {
        self.blocks.bytes(block)
    }

    /// The blocks within `reach` bytes of the start of the view.
    pub(in crate::text_input) fn blocks_near_view(&self, reach: usize) -> Range<usize> {
        let top = self.blocks.bytes(self.blocks.at_distance(self.blocks.scroll())).start;
        let last = self.blocks.at_offset(top.saturating_add(reach));
        self.blocks.at_offset(top.saturating_sub(reach))..last + 1
    }

    /// The first block from this one on that is shaped.
    pub(in crate::text_input) fn next_shaped(&self, block: usize) -> Option<usize> {
        self.shaped.range(block..).next().map(|(&block, _)| block)
    }

    /// A block's rows. One that is not shaped has none.
    pub(in crate::text_input) fn rows_of(&self, block: usize) -> Vec<Row> {
        let next = |row: &Row| (!row.is_last_of_block()).then(|| row.with_index(row.index() + 1));
        std::iter::successors(self.first_row(block), next).collect()
    }

    /// Shapes a block and gives its first row. That can move its end, and renumber the blocks after it.
    pub(super) fn shape(&mut self, fonts: &mut Fonts, content: &Content, block: usize) -> Row {
        let text = content.text();
        let format = self.format_of(fonts, text, block);
        let is_cut = self.blocks.is_multi_line() && self.blocks.continues(text, block + 1);
        let piece = if is_cut { self.end_at_line(fonts, text, &format, block) } else { None };
        let bytes = self.blocks.bytes(block);
        let (text, caret) =
            (self.without_break(&text[bytes.clone()]), content.selection().caret.offset);
        let shaped = Rc::new(match content.preedit() {
            _ if content.is_secret() => ShapedBlock::masked(fonts, &format, text),
            Some(preedit) if self.blocks.at_offset(caret) == block => {
                ShapedBlock::composing(fonts, &format, text, (caret - bytes.start, preedit))
            }
            _ => piece.unwrap_or_else(|| ShapedBlock::plain(fonts, &format, text)),
        });
        let height = shaped.paragraph.lines.len() as f64 * self.line_pitch();
        self.blocks
            .set_extent(block, if self.blocks.is_multi_line() { height } else { shaped.width });
        if self.blocks.is_multi_line() && format.wrap == Wrap::Never {
            self.widest = self.widest.max(shaped.width);
        }
        self.blocks.mark_wrapped(block);
        self.shaped.insert(block, shaped.clone());
        self.shape_count += 1;
        Row::first(block, shaped, bytes.start)
    }

    /// Shapes one block that is needed for `block` to be right, and says whether there was any.
    pub(super) fn shape_towards(
        &mut self,
        fonts: &mut Fonts,
        content: &Content,
        block: usize,
    ) -> bool {
        let itself = (!self.shaped.contains_key(&block)).then_some(block);
        let next = self.blocks.wraps_before(content.text(), block).or(itself);
        next.map(|next| self.shape(fonts, content, next)).is_some()
    }

    fn without_break<'a>(&self, text: &'a str) -> &'a str {
        let line = text.strip_suffix('\n').filter(|_| self.blocks.is_multi_line());
        line.map_or(text, |line| line.strip_suffix('\r').unwrap_or(line))
    }

    fn format_of(&self, fonts: &mut Fonts, text: &str, block: usize) -> Format {
        let mut format = self.format.clone();
        if !self.blocks.is_multi_line() {
            // The pieces of one long line stand end to end, and are not aligned each in the view.
            let width = if self.blocks.count() > 1 { 0.0 } else { format.width };
            return Format { width, ..format };
        }
        let continues = self.blocks.continues(text, block);
        if continues
            || self.blocks.continues(text, block + 1)
            || self.blocks.bytes(block).len() > LONGEST_UNWRAPPED_BYTES
        {
            format.wrap = Wrap::AtWords;
        }
        if !continues || format.right_to_left.is_some() {
            return format;
        }
        // A later piece has the direction of its paragraph's first letter.
        let opening = &text[self.blocks.bytes(self.blocks.paragraph_start(text, block))];
        let has_direction = |it: char| it.is_alphabetic() || matches!(it, '\u{200e}' | '\u{200f}');
        let letter = opening.matches(has_direction).next();
        let right_to_left =
            letter.map(|it| ShapedBlock::plain(fonts, &format, it).paragraph.right_to_left);
        Format { right_to_left, ..format }
    }

    /// Makes a piece end with its paragraph or at the start of a line. In the second case it gives
    /// the piece's lines, which it had to shape.
    fn end_at_line(
        &mut self,
        fonts: &mut Fonts,
        text: &str,
        format: &Format,
        block: usize,
    ) -> Option<ShapedBlock> {
        let Range { start, end } = self.blocks.bytes(block);
        if let Some(paragraph_end) = self.blocks.near_paragraph_end(text, block) {
            let extent = self.blocks.edge(self.blocks.at_offset(paragraph_end - 1) + 1)
                - self.blocks.edge(block);
            let replaced = self.blocks.move_end(text, block, paragraph_end, extent);
            self.forget_shapes(&replaced);
            return None;
        }
        let window = &text[start..text.floor_char_boundary(start + WINDOW_BYTES)];
        let mut shaped = ShapedBlock::plain(fonts, format, window);
        let lines = &mut shaped.paragraph.lines;
        let kept = lines_to_keep(window, lines, end - start)?;
        let new_end = start + lines[kept].range.start;
        if new_end != end {
            // The estimate is corrected first, since that keeps the text below still in the view.
            let within = lines.partition_point(|line| start + line.range.start < end) as f64;
            let beyond = ((end - start) as f64 / window.len() as f64).max(1.0);
            let pitch = self.line_pitch();
            self.blocks.set_extent(block, within * beyond * pitch);
            let replaced = self.blocks.move_end(text, block, new_end, kept as f64 * pitch);
            self.forget_shapes(&replaced);
        }
        lines.truncate(kept);
        Some(shaped)
    }

    /// Drops the lines of the blocks that were replaced, and renumbers the blocks after them.
    fn forget_shapes(&mut self, Replaced { old, count }: &Replaced) {
        let kept = std::mem::take(&mut self.shaped).into_iter().filter(|(it, _)| !old.contains(it));
        let renumber = |index| if index < old.start { index } else { index - old.len() + count };
        self.shaped = kept.map(|(index, block)| (renumber(index), block)).collect();
    }
}

/// How many of a window's lines make up the piece, which keeps its `length` if it can. There is no
/// answer if the first line fills the window.
fn lines_to_keep(window: &str, lines: &[TextLine], length: usize) -> Option<usize> {
    let start_of = |line: usize| lines[line].range.start;
    let is_certain = |&line: &usize| start_of(line) + LOOKAHEAD_BYTES <= window.len();
    let splits_grapheme = |line: usize| boundaries::floor(window, start_of(line)) != start_of(line);
    let seams = (1..lines.len()).take_while(is_certain).filter(|&line| !splits_grapheme(line));
    seams.min_by_key(|&line| (start_of(line) != length, start_of(line).abs_diff(PIECE_BYTES)))
}
