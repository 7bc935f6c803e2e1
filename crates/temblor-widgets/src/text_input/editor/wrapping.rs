//! Shapes a block, and hides the seams between the pieces of a long paragraph.
//!
//! Lines are filled one after another, so text that is wrapped from the start of a line breaks just as
//! the whole paragraph would. A piece is therefore shaped with some of the text after it, and then
//! made to end where one of those lines starts. The next piece starts from there when it is needed.
//!
//! After a jump far into a paragraph, wrapping starts at a seam that was cut by length. Its lines are
//! full all the same, and they are wrapped again when the text before them comes into view.

use std::ops::Range;
use std::rc::Rc;

use temblor_core::paint::text::{Fonts, TextLine};

use super::blocks::LOOKAHEAD_BYTES;
use super::shown::{Format, ShownBlock};
use super::{Editor, boundaries};

/// How much text is shaped to find where a piece ends.
const WINDOW_BYTES: usize = 3072;
/// The length that a piece is given. It can grow before its end has to move again.
const PIECE_BYTES: usize = 2304;

impl Editor {
    /// Shapes a block. That can move its end, and renumber the blocks after it.
    pub(super) fn shape(&mut self, fonts: &mut Fonts, block: usize) -> Rc<ShownBlock> {
        let format = self.format_of(fonts, block);
        let is_cut = self.is_multi_line() && self.blocks.continues(&self.text, block + 1);
        let piece = if is_cut { self.end_at_line(fonts, &format, block) } else { None };
        let bytes = self.blocks.bytes(block);
        let (text, caret) = (self.without_break(bytes.clone()), self.selection.caret.offset);
        let shown = Rc::new(match &self.preedit {
            _ if self.is_secret() => ShownBlock::masked(fonts, &format, text),
            Some(preedit) if self.blocks.at_offset(caret) == block => {
                ShownBlock::composing(fonts, &format, text, (caret - bytes.start, preedit))
            }
            _ => piece.unwrap_or_else(|| ShownBlock::plain(fonts, &format, text)),
        });
        let height = shown.paragraph.lines.len() as f64 * self.line_pitch();
        self.blocks.set_extent(block, if self.is_multi_line() { height } else { shown.width });
        self.blocks.mark_wrapped(block);
        self.shown.insert(block, shown.clone());
        self.shapings += 1;
        shown
    }

    /// Shapes one block that is needed for `block` to be right, and says whether there was any.
    pub(super) fn shape_towards(&mut self, fonts: &mut Fonts, block: usize) -> bool {
        let itself = (!self.shown.contains_key(&block)).then_some(block);
        let next = self.blocks.wraps_before(&self.text, block).or(itself);
        next.map(|next| self.shape(fonts, next)).is_some()
    }

    fn without_break(&self, bytes: Range<usize>) -> &str {
        let text = &self.text[bytes];
        let line = text.strip_suffix('\n').filter(|_| self.is_multi_line());
        line.map_or(text, |line| line.strip_suffix('\r').unwrap_or(line))
    }

    fn format_of(&self, fonts: &mut Fonts, block: usize) -> Format {
        let format = self.format.clone();
        if !self.is_multi_line() {
            // The pieces of one long line stand end to end, and are not aligned each in the view.
            let width = if self.blocks.count() > 1 { 0.0 } else { format.width };
            return Format { width, ..format };
        }
        if !self.blocks.continues(&self.text, block) {
            return format;
        }
        // A later piece has the direction of its paragraph's first letter.
        let opening = &self.text[self.blocks.bytes(self.blocks.paragraph_start(&self.text, block))];
        let has_direction = |it: char| it.is_alphabetic() || matches!(it, '\u{200e}' | '\u{200f}');
        let letter = opening.matches(has_direction).next();
        let right_to_left =
            letter.map(|it| ShownBlock::plain(fonts, &format, it).paragraph.right_to_left);
        Format { right_to_left, ..format }
    }

    /// Makes a piece end with its paragraph or at the start of a line. In the second case it gives
    /// the piece's lines, which it had to shape.
    fn end_at_line(
        &mut self,
        fonts: &mut Fonts,
        format: &Format,
        block: usize,
    ) -> Option<ShownBlock> {
        let Range { start, end } = self.blocks.bytes(block);
        if let Some(paragraph_end) = self.blocks.near_paragraph_end(&self.text, block) {
            let extent = self.blocks.edge(self.blocks.at_offset(paragraph_end - 1) + 1)
                - self.blocks.edge(block);
            let replaced = self.blocks.move_end(&self.text, block, paragraph_end, extent);
            self.forget_shapes(&replaced);
            return None;
        }
        let window = &self.text[start..self.text.floor_char_boundary(start + WINDOW_BYTES)];
        let mut shown = ShownBlock::plain(fonts, format, window);
        let lines = &mut shown.paragraph.lines;
        let kept = lines_to_keep(window, lines, end - start)?;
        let new_end = start + lines[kept].range.start;
        if new_end != end {
            // The estimate is corrected first, since that keeps the text below still in the view.
            let within = lines.partition_point(|line| start + line.range.start < end) as f64;
            let beyond = ((end - start) as f64 / window.len() as f64).max(1.0);
            let pitch = self.line_pitch();
            self.blocks.set_extent(block, within * beyond * pitch);
            let replaced = self.blocks.move_end(&self.text, block, new_end, kept as f64 * pitch);
            self.forget_shapes(&replaced);
        }
        lines.truncate(kept);
        Some(shown)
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
