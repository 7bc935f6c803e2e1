//! Which part of the text is in view.

use std::ops::Range;

use temblor_core::paint::text::{Fonts, TextAlign, TextStyle};
use temblor_core::paint::{Size, Vec2};

use super::blocks::Estimate;
use super::shown::Format;
use super::{Editor, Row};

/// The width of a typical byte of text, as a part of the font size.
const BYTE_WIDTH: f64 = 0.5;

/// What the view keeps in sight as the text and the room change.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum InSight {
    Start,
    Caret,
    /// Whatever the user scrolled to.
    Chosen,
}

impl Editor {
    /// Says how the text is to look, and how much room it has.
    pub(in crate::text_input) fn fit(
        &mut self,
        fonts: &Fonts,
        style: TextStyle,
        align: TextAlign,
        view: Size,
    ) {
        self.view = view;
        let (width, fonts_generation) = (view.width, fonts.generation());
        let format = Format { style, width, align, fonts_generation, ..self.format };
        if format != self.format {
            self.format = format;
            self.shown.clear();
            let byte_width = (self.format.style.size * BYTE_WIDTH).max(0.01);
            self.blocks.estimate_all(if self.is_multi_line() {
                Estimate { bytes_per_step: (width / byte_width).max(1.0), step: self.line_pitch() }
            } else {
                Estimate { bytes_per_step: 1.0, step: byte_width }
            });
        }
    }

    /// Shapes what is in view, scrolls to the caret if it has moved, and gives the rows that show.
    pub(in crate::text_input) fn settle(&mut self, fonts: &mut Fonts) -> Vec<Row> {
        // Shaping replaces estimates, which moves the caret and the end. So it goes on until nothing is new.
        let rows = loop {
            let shapings = self.shapings;
            if self.in_sight == InSight::Start {
                let first = self.block(fonts, 0);
                let starts_right = first.is_right_to_left() && !self.is_multi_line();
                self.blocks.scroll =
                    if starts_right { first.shown.width - self.view.width } else { 0.0 };
            } else if self.in_sight == InSight::Caret {
                let caret = self.caret(fonts);
                let near = self.along(caret.origin().to_vec2());
                let beyond = near + self.along(caret.size().to_vec2()) - self.view_extent();
                self.blocks.scroll += beyond.max(0.0).min(near);
            }
            self.blocks.scroll = self.scroll_after(0.0);
            let rows = self.rows_in_view(fonts);
            if self.shapings == shapings {
                break rows;
            }
        };
        let near_view = rows[0].block.saturating_sub(1)..=rows[rows.len() - 1].block + 1;
        let caret_block = self.blocks.at_offset(self.selection.caret.offset);
        self.shown.retain(|block, _| near_view.contains(block) || *block == caret_block);
        rows
    }

    fn rows_in_view(&mut self, fonts: &mut Fonts) -> Vec<Row> {
        // The field's padding shows a little of the rows just outside.
        let margin = self.line_pitch();
        let mut rows = vec![self.row_at(fonts, -margin)];
        while let Some(next) = self.row_after(fonts, &rows[rows.len() - 1]) {
            if self.along(self.origin_of(&next).to_vec2()) >= self.view_extent() + margin {
                break;
            }
            rows.push(next);
        }
        rows
    }

    /// Shows the start of the text, until the caret next moves.
    pub(in crate::text_input) fn show_start(&mut self) {
        self.in_sight = InSight::Start;
    }

    /// Leaves the view where it is, until the caret next moves.
    pub(in crate::text_input) fn hold_view(&mut self) {
        self.in_sight = InSight::Chosen;
    }

    /// How far the text is scrolled: down in a multi-line field, and to the right in a single line.
    pub(in crate::text_input) fn scroll_offset(&self) -> Vec2 {
        let scroll = self.blocks.scroll;
        if self.is_multi_line() { Vec2::new(0.0, scroll) } else { Vec2::new(scroll, 0.0) }
    }

    /// Scrolls as near to `offset` as the text allows, and stays there until the caret next moves.
    pub(in crate::text_input) fn set_scroll_offset(&mut self, fonts: &mut Fonts, offset: Vec2) {
        self.hold_view();
        // Shaping what comes into view corrects the estimates, which moves the view and its limit.
        loop {
            let shapings = self.shapings;
            self.scroll_by(self.along(offset) - self.blocks.scroll);
            self.rows_in_view(fonts);
            if self.shapings == shapings {
                return;
            }
        }
    }

    pub(in crate::text_input) fn can_scroll_by(&self, distance: f64) -> bool {
        (self.scroll_after(distance) - self.blocks.scroll).abs() > 1e-3
    }

    /// Scrolls away from the caret, and tells whether there was anywhere to go.
    pub(in crate::text_input) fn scroll_by(&mut self, distance: f64) -> bool {
        let moves = self.can_scroll_by(distance);
        if moves {
            self.blocks.scroll = self.scroll_after(distance);
            self.hold_view();
        }
        moves
    }

    fn scroll_after(&self, distance: f64) -> f64 {
        (self.blocks.scroll + distance).min(self.max_scroll()).max(0.0)
    }

    /// The part of the text that is in view, in fractions of the whole, if some is not.
    pub(in crate::text_input) fn part_in_view(&self) -> Option<Range<f64>> {
        let (scroll, whole) = (self.blocks.scroll, self.whole_extent());
        (self.max_scroll() > 0.5).then(|| scroll / whole..(scroll + self.view_extent()) / whole)
    }

    /// Scrolls to a fraction of the way from the start to the end.
    pub(in crate::text_input) fn scroll_to(&mut self, fraction: f64) {
        self.scroll_by(fraction * self.max_scroll() - self.blocks.scroll);
    }

    fn whole_extent(&self) -> f64 {
        self.blocks.edge(self.blocks.count())
    }

    fn view_extent(&self) -> f64 {
        self.along(self.view.to_vec2())
    }

    fn max_scroll(&self) -> f64 {
        (self.whole_extent() - self.view_extent()).max(0.0)
    }
}
