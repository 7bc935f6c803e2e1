//! Where the keys and the pointer take the caret.

use std::ops::Range;

use temblor_core::paint::Point;
use temblor_core::paint::text::Affinity::{Downstream, Typed, Upstream};
use temblor_core::paint::text::TextPosition;

use super::content::Content;
use super::geometry::Geometry;
use super::{Row, Selection, boundaries};

/// Left and right are as seen on screen. Back and forward are in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::text_input) enum Movement {
    Left,
    Right,
    Back,
    Forward,
    WordLeft(WordStop),
    WordRight(WordStop),
    WordBack,
    WordForward(WordStop),
    LineStart,
    LineEnd,
    Up,
    Down,
    PageUp,
    PageDown,
    ParagraphStart,
    ParagraphEnd,
    TextStart,
    TextEnd,
}

/// Where a step forward by a word ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::text_input) enum WordStop {
    EndOfThis,
    StartOfNext,
}

/// What becomes of the selection's other end when the caret moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::text_input) enum Selecting {
    Collapse,
    Extend,
}

/// What a click selects.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::text_input) enum Unit {
    /// No text. The click only places the caret.
    Caret,
    Word,
    Paragraph,
}

impl Movement {
    pub(in crate::text_input) fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::PageUp | Self::PageDown)
    }
}

/// Works out where the caret would go. It changes neither the text nor the selection.
pub(super) struct Navigator<'a> {
    content: &'a Content,
    geometry: Geometry<'a>,
    /// The x that vertical movements aim for.
    goal_x: Option<f64>,
    /// How far Page Up and Page Down move.
    page: f64,
}

impl<'a> Navigator<'a> {
    pub(super) fn new(geometry: Geometry<'a>, goal_x: Option<f64>, page: f64) -> Self {
        Self { content: geometry.content(), geometry, goal_x, page }
    }

    /// The bytes between the caret and where a movement would take it, for a key to delete.
    pub(super) fn range_to_delete(&mut self, movement: Movement) -> Range<usize> {
        let (text, caret) = (self.content.text(), self.content.selection().caret.offset);
        let mut target = match movement {
            Movement::Back if !self.content.is_secret() => boundaries::backspace_start(text, caret),
            _ => self.target(movement).offset,
        };
        // At the end of a paragraph there is only the line break left to delete.
        if target == caret && movement == Movement::ParagraphEnd {
            target = boundaries::next_grapheme(text, caret);
        }
        caret.min(target)..caret.max(target)
    }

    /// What a click at a point of the view selects.
    pub(super) fn unit_at(&mut self, point: Point, unit: Unit) -> Selection {
        let (row, x) = self.geometry.hit(point);
        let under = row.line().cell_at(x).map(|cell| row.base() + cell.range.start);
        match unit {
            Unit::Caret => Selection::at(row.to_text(row.line().position_at(x))),
            Unit::Word if !self.content.is_secret() => Selection::over(
                under
                    .map_or(row.bytes(), |offset| boundaries::word_at(self.content.text(), offset)),
            ),
            Unit::Word | Unit::Paragraph => Selection::over(self.content.paragraph_at(row.base())),
        }
    }

    /// With text selected, a step of one grapheme only goes to that end of the selection.
    pub(super) fn end_of_selection(&mut self, movement: Movement) -> Option<TextPosition> {
        let range = Some(self.content.selection().range()).filter(|range| !range.is_empty())?;
        let right_to_left = self.geometry.row_of(self.content.selection().caret).is_right_to_left();
        let forward = match movement {
            Movement::Left | Movement::Right => (movement == Movement::Right) != right_to_left,
            Movement::Back | Movement::Forward => movement == Movement::Forward,
            _ => return None,
        };
        Some(if forward { Typed.at(range.end) } else { Downstream.at(range.start) })
    }

    /// Where a movement takes the caret.
    pub(super) fn target(&mut self, movement: Movement) -> TextPosition {
        use Movement::*;
        let caret = self.content.selection().caret;
        let row = self.geometry.row_of(caret);
        let (text, offset) = (self.content.text(), caret.offset);
        let (start, end) = (Downstream.at(0), Typed.at(text.len()));
        match movement {
            Left | Right => self.step_sideways(row, caret, movement == Right),
            Back => Downstream.at(boundaries::previous_grapheme(text, offset)),
            Forward => Typed.at(boundaries::next_grapheme(text, offset)),
            WordLeft(stop) | WordRight(stop) => {
                let forward = matches!(movement, WordRight(_)) != row.is_right_to_left();
                self.target(if forward { WordForward(stop) } else { WordBack })
            }
            // Stopping at words would show where a password has spaces.
            WordBack if self.content.is_secret() => start,
            WordForward(_) if self.content.is_secret() => end,
            WordBack => Downstream.at(boundaries::previous_word_start(text, offset)),
            WordForward(WordStop::EndOfThis) => {
                Upstream.at(boundaries::next_word_end(text, offset))
            }
            WordForward(WordStop::StartOfNext) => {
                Downstream.at(boundaries::next_word_start(text, offset))
            }
            LineStart if self.content.is_multi_line() => Downstream.at(row.bytes().start),
            LineEnd if self.content.is_multi_line() => Upstream.at(row.bytes().end),
            Up | Down => {
                let (next, limit) = match movement {
                    Up => (self.geometry.row_before(&row), start),
                    _ => (self.geometry.row_after(&row), end),
                };
                let x = self.goal_x.unwrap_or_default();
                next.map_or(limit, |row| row.to_text(row.line().position_at(x)))
            }
            PageUp | PageDown => {
                let page = if movement == PageUp { -self.page } else { self.page };
                let y = self.geometry.caret().center().y + page;
                let x = self.goal_x.unwrap_or_default() - self.geometry.layout().side_scroll();
                let target = self.geometry.position_at(Point::new(x, y));
                let limit = if movement == PageUp { start } else { end };
                if target.offset == offset { limit } else { target }
            }
            ParagraphStart => Downstream.at(self.content.paragraph_at(offset).start),
            ParagraphEnd => Typed.at(self.content.paragraph_at(offset).end),
            LineStart | TextStart => start,
            LineEnd | TextEnd => end,
        }
    }

    /// Steps one grapheme to the side on screen. From a line's edge, it goes on to the neighbouring line.
    fn step_sideways(&mut self, row: Row, from: TextPosition, rightwards: bool) -> TextPosition {
        let line = row.line();
        let passed = line.cells_left_of(row.to_line(from));
        let crossed = if rightwards {
            line.cells.get(passed).map(|cell| cell.right_position())
        } else {
            passed.checked_sub(1).map(|cell| line.cells[cell].left_position())
        };
        if let Some(position) = crossed {
            return row.to_text(position);
        }
        let forward = rightwards != row.is_right_to_left();
        let next =
            if forward { self.geometry.row_after(&row) } else { self.geometry.row_before(&row) };
        let Some(next) = next else { return from };
        let near_edge =
            if forward == next.is_right_to_left() { f64::INFINITY } else { f64::NEG_INFINITY };
        let entry = next.to_text(next.line().position_at(near_edge));
        // Across a wrap, the end of one line and the start of the next are one place in the text.
        if entry.offset == from.offset && next.is_right_to_left() == row.is_right_to_left() {
            return self.step_sideways(next, entry, rightwards);
        }
        entry
    }
}
