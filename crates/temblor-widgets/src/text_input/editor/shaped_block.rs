//! A block as it appears: behind bullets, with its tabs as spaces, or with an input method's unfinished text in it.
//!
//! What is shaped then differs from what is stored. The offsets are mapped back here, once, so that
//! nothing else has to know.

use std::iter::{once, repeat_n};
use std::ops::Range;

use temblor_core::paint::text::{Affinity, Fonts, Paragraph, TextAlign, TextStyle, Wrap};
use unicode_segmentation::UnicodeSegmentation;

use super::content::Preedit;

/// What is laid out for each grapheme of a password. Only its width is used: the bullet is a circle.
const MASK: &str = "0";

/// What decides how text is laid out, apart from the text.
#[derive(Clone, PartialEq)]
pub(super) struct Format {
    pub(super) style: TextStyle,
    pub(super) width: f64,
    pub(super) wrap: Wrap,
    pub(super) align: TextAlign,
    /// The direction of the paragraph that the text goes on with. With `None`, the text decides.
    pub(super) right_to_left: Option<bool>,
    pub(super) fonts_generation: u64,
    /// How many columns apart the tab stops are. With `None`, all tabs are equally wide.
    pub(super) tab_width: Option<u8>,
}

/// A horizontal range in a block, with the index of the line that it is on.
pub(super) type Span = (usize, Range<f64>);

pub(super) struct ShapedBlock {
    /// Its offsets count the stored text, from the block's start.
    pub(super) paragraph: Paragraph,
    pub(super) composition: Option<Composition>,
    /// How far right its first line reaches.
    pub(super) width: f64,
}

/// Where a preedit is in its block.
pub(super) struct Composition {
    pub(super) whole: Vec<Span>,
    pub(super) clause: Vec<Span>,
    /// The index of the caret's line, and the caret's x in that line.
    pub(super) caret: (usize, f64),
}

impl ShapedBlock {
    pub(super) fn plain(fonts: &mut Fonts, format: &Format, text: &str) -> Self {
        if let Some(tab_width) = format.tab_width.filter(|_| text.contains('\t')) {
            return Self::with_tab_stops(fonts, format, text, tab_width.max(1).into());
        }
        let &Format { ref style, width, wrap, align, right_to_left, .. } = format;
        let paragraph =
            Paragraph::with_direction(fonts, text, style, width, wrap, align, right_to_left);
        Self { width: paragraph.lines[0].right(), paragraph, composition: None }
    }

    /// Each tab is shaped as the spaces that reach the next stop, and becomes one cell again.
    fn with_tab_stops(fonts: &mut Fonts, format: &Format, text: &str, tab_width: usize) -> Self {
        let (mut shown, mut stored_offsets, mut column) = (String::new(), Vec::new(), 0);
        for (at, grapheme) in text.grapheme_indices(true) {
            if grapheme == "\t" {
                let spaces = tab_width - column % tab_width;
                shown.extend(repeat_n(' ', spaces));
                stored_offsets.extend(once(at).chain(repeat_n(at + 1, spaces - 1)));
                column += spaces;
            } else {
                shown.push_str(grapheme);
                stored_offsets.extend(at..at + grapheme.len());
                column += usize::from(grapheme != "\u{feff}");
            }
        }
        let mut block = Self::plain(fonts, format, &shown);
        let to_stored = |shown: usize| stored_offsets.get(shown).copied().unwrap_or(text.len());
        for line in &mut block.paragraph.lines {
            line.cells.dedup_by(|cell, before| {
                let is_padding = to_stored(cell.range.start) == to_stored(cell.range.end);
                if is_padding {
                    before.right = cell.right;
                }
                is_padding
            });
        }
        block.mapped(to_stored)
    }

    /// One cell of one width for each grapheme. The text itself never reaches the shaper.
    pub(super) fn masked(fonts: &mut Fonts, format: &Format, text: &str) -> Self {
        let starts: Vec<usize> = text.grapheme_indices(true).map(|(at, _)| at).collect();
        let bullets = Self::plain(fonts, format, &MASK.repeat(starts.len()));
        bullets.mapped(|shown| starts.get(shown).copied().unwrap_or(text.len()))
    }

    pub(super) fn composing(
        fonts: &mut Fonts,
        format: &Format,
        text: &str,
        (at, preedit): (usize, &Preedit),
    ) -> Self {
        let length = preedit.text.len();
        let mut block =
            Self::plain(fonts, format, &[&text[..at], &preedit.text, &text[at..]].concat());
        let lines = &block.paragraph.lines;
        let spans = |part: &Range<usize>| {
            let range = at + part.start..at + part.end;
            let mut found = Vec::new();
            for (index, line) in lines.iter().enumerate() {
                found.extend(line.stretches(&range).map(|span| (index, span)));
            }
            found
        };
        let cursor = preedit.cursor.clone().unwrap_or(length..length);
        let caret = Affinity::Typed.at(at + cursor.end);
        let line = block.paragraph.line_of(caret);
        let caret = (line, lines[line].x_of(caret));
        block.composition =
            Some(Composition { whole: spans(&(0..length)), clause: spans(&cursor), caret });
        block.mapped(|shown| if shown <= at { shown } else { shown.saturating_sub(length).max(at) })
    }

    /// Converts every offset in the lines from the text that was shaped to the text that is stored.
    fn mapped(mut self, to_stored: impl Fn(usize) -> usize) -> Self {
        let map = |range: &mut Range<usize>| *range = to_stored(range.start)..to_stored(range.end);
        for line in &mut self.paragraph.lines {
            map(&mut line.range);
            line.cells.iter_mut().for_each(|cell| map(&mut cell.range));
            line.cells.retain(|cell| !cell.range.is_empty());
        }
        self
    }
}
