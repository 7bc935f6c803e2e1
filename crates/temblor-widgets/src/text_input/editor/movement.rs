//! Moving the caret, and selecting or deleting on the way.

use std::ops::Range;

use temblor_core::paint::Point;
use temblor_core::paint::text::Affinity::{Downstream, Typed, Upstream};
use temblor_core::paint::text::{Fonts, TextPosition};

use super::{EditKind, Editor, Row, Selection, boundaries};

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
    Nothing,
    Word,
    Paragraph,
}

impl Editor {
    pub(in crate::text_input) fn move_caret(
        &mut self,
        fonts: &mut Fonts,
        movement: Movement,
        selecting: Selecting,
    ) {
        use Movement::{Down, PageDown, PageUp, Up};
        let is_vertical = matches!(movement, Up | Down | PageUp | PageDown);
        let goal_x = is_vertical.then(|| self.goal_x.unwrap_or_else(|| self.caret(fonts).x0));
        self.goal_x = goal_x;
        let selection = match selecting {
            Selecting::Extend => {
                Selection { caret: self.target(fonts, movement), ..self.selection }
            }
            Selecting::Collapse => Selection::at(
                self.end_of_selection(fonts, movement)
                    .unwrap_or_else(|| self.target(fonts, movement)),
            ),
        };
        self.select(selection);
        self.goal_x = goal_x;
    }

    /// Deletes the selection, or else as far as the caret would move.
    pub(in crate::text_input) fn delete(&mut self, fonts: &mut Fonts, movement: Movement) {
        let mut range = self.selection.range();
        if !range.is_empty() {
            return self.replace(range, "", EditKind::Whole);
        }
        let (caret, text) = (range.start, &self.text);
        let mut target = match movement {
            Movement::Back if !self.is_secret() => boundaries::backspace_start(text, caret),
            _ => self.target(fonts, movement).offset,
        };
        if target == caret && movement == Movement::ParagraphEnd {
            target = boundaries::next_grapheme(&self.text, caret);
        }
        range = caret.min(target)..caret.max(target);
        self.replace(range, "", EditKind::Deleting);
    }

    /// What a click at a point of the view selects.
    pub(in crate::text_input) fn unit_at(
        &mut self,
        fonts: &mut Fonts,
        point: Point,
        unit: Unit,
    ) -> Selection {
        let (row, x) = self.hit(fonts, point);
        let under = row.line().cell_at(x).map(|cell| row.base + cell.range.start);
        match unit {
            Unit::Nothing => Selection::at(row.to_text(row.line().position_at(x))),
            Unit::Word if !self.is_secret() => Selection::over(
                under.map_or(row.bytes(), |offset| boundaries::word_at(&self.text, offset)),
            ),
            Unit::Word | Unit::Paragraph => Selection::over(self.paragraph_at(row.base)),
        }
    }

    fn paragraph_at(&self, offset: usize) -> Range<usize> {
        if self.is_multi_line() {
            boundaries::paragraph_at(&self.text, offset)
        } else {
            0..self.text.len()
        }
    }

    /// A single step only leaves a selection, on that side.
    fn end_of_selection(&mut self, fonts: &mut Fonts, movement: Movement) -> Option<TextPosition> {
        let range = Some(self.selection.range()).filter(|range| !range.is_empty())?;
        let right_to_left = self.row_of(fonts, self.selection.caret).is_right_to_left();
        let forward = match movement {
            Movement::Left | Movement::Right => (movement == Movement::Right) != right_to_left,
            Movement::Back | Movement::Forward => movement == Movement::Forward,
            _ => return None,
        };
        Some(if forward { Typed.at(range.end) } else { Downstream.at(range.start) })
    }

    fn target(&mut self, fonts: &mut Fonts, movement: Movement) -> TextPosition {
        use Movement::*;
        let caret = self.selection.caret;
        let row = self.row_of(fonts, caret);
        let (text, offset) = (self.text.as_str(), caret.offset);
        let (start, end) = (Downstream.at(0), Typed.at(text.len()));
        match movement {
            Left | Right => self.step_sideways(fonts, row, caret, movement == Right),
            Back => Downstream.at(boundaries::previous_grapheme(text, offset)),
            Forward => Typed.at(boundaries::next_grapheme(text, offset)),
            WordLeft(stop) | WordRight(stop) => {
                let forward = matches!(movement, WordRight(_)) != row.is_right_to_left();
                self.target(fonts, if forward { WordForward(stop) } else { WordBack })
            }
            // Stopping at words would show where a password has spaces.
            WordBack if self.is_secret() => start,
            WordForward(_) if self.is_secret() => end,
            WordBack => Downstream.at(boundaries::previous_word_start(text, offset)),
            WordForward(WordStop::EndOfThis) => {
                Upstream.at(boundaries::next_word_end(text, offset))
            }
            WordForward(WordStop::StartOfNext) => {
                Downstream.at(boundaries::next_word_start(text, offset))
            }
            LineStart if self.is_multi_line() => Downstream.at(row.bytes().start),
            LineEnd if self.is_multi_line() => Upstream.at(row.bytes().end),
            Up | Down => {
                let (next, limit) = match movement {
                    Up => (self.row_before(fonts, &row), start),
                    _ => (self.row_after(fonts, &row), end),
                };
                let x = self.goal_x.unwrap_or_default();
                next.map_or(limit, |row| row.to_text(row.line().position_at(x)))
            }
            PageUp | PageDown => {
                let lines = ((self.view.height / self.line_pitch()).round() - 1.0).max(1.0);
                let page = lines * self.line_pitch() * if movement == PageUp { -1.0 } else { 1.0 };
                let y = self.caret(fonts).center().y + page;
                let target =
                    self.position_at(fonts, Point::new(self.goal_x.unwrap_or_default(), y));
                self.scroll_by(page);
                let limit = if movement == PageUp { start } else { end };
                if target.offset == offset { limit } else { target }
            }
            ParagraphStart => Downstream.at(self.paragraph_at(offset).start),
            ParagraphEnd => Typed.at(self.paragraph_at(offset).end),
            LineStart | TextStart => start,
            LineEnd | TextEnd => end,
        }
    }

    /// One grapheme to the side on screen, and from a line's edge on to the neighbouring line.
    fn step_sideways(
        &mut self,
        fonts: &mut Fonts,
        row: Row,
        from: TextPosition,
        rightwards: bool,
    ) -> TextPosition {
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
        let next = if forward { self.row_after(fonts, &row) } else { self.row_before(fonts, &row) };
        let Some(next) = next else { return from };
        let near_edge =
            if forward == next.is_right_to_left() { f64::INFINITY } else { f64::NEG_INFINITY };
        let entry = next.to_text(next.line().position_at(near_edge));
        // Across a wrap, the end of one line and the start of the next are one place in the text.
        if entry.offset == from.offset && next.is_right_to_left() == row.is_right_to_left() {
            return self.step_sideways(fonts, next, entry, rightwards);
        }
        entry
    }
}
