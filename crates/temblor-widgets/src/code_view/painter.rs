//! Paints a code view's line numbers, marks and coloured glyphs.

use std::ops::Range;

use temblor_core::paint::text::{ShapedText, Span, TextLayout, TextStyle};
use temblor_core::paint::{Canvas, Rect};
use temblor_core::{Appearance, PartState, Theme, ThemeColor, View};

use super::finder::Finder;
use super::lines::LineIndex;
use crate::part;
use crate::text_input::{CodePainter, PlacedRow};

pub(super) struct CodeViewPainter<'a> {
    pub(super) text: &'a str,
    pub(super) lines: &'a LineIndex,
    /// Where the line numbers are, from left to right. It is empty if there are none.
    pub(super) gutter: Range<f64>,
    pub(super) colors: &'a [Span<ThemeColor>],
    pub(super) highlights: &'a [Range<usize>],
    pub(super) finder: &'a Finder,
}

/// The width of a gutter for this many lines. It has room for two digits at least, so that the text
/// of most short files starts at the same place.
pub(super) fn gutter_width(view: &mut View, lines: usize) -> f64 {
    let look = view.instant_appearance(part::LINE_NUMBER, PartState::ANY);
    let widest = 10_f64.powi(lines.max(10).ilog10() as i32);
    let mut number = TextLayout::new(view.locale().format_ungrouped(widest, 0));
    number.measure(view.fonts(), &style_of(&look), None).width.ceil() + look.padding.x_value()
}

fn style_of(look: &Appearance) -> TextStyle {
    TextStyle { right_to_left: false, ..look.text.clone() }
}

impl CodePainter for CodeViewPainter<'_> {
    fn paint_gutter(&mut self, view: &mut View, canvas: &mut Canvas, rows: &[PlacedRow]) {
        let look = view.instant_appearance(part::LINE_NUMBER, PartState::ANY);
        let style = style_of(&look);
        let starts_line = |row: &&PlacedRow| {
            row.bytes()
                .start
                .checked_sub(1)
                .is_none_or(|before| self.text.as_bytes()[before] == b'\n')
        };
        let mut firsts = rows.iter().filter(starts_line).peekable();
        let Some(first) = firsts.peek().filter(|_| !self.gutter.is_empty()) else { return };
        for (line, row) in (self.lines.line_of(self.text, first.bytes().start) + 1..).zip(firsts) {
            let place = Rect::new(
                self.gutter.start,
                row.origin.y,
                self.gutter.end,
                row.origin.y + row.height,
            );
            let mut number = TextLayout::new(view.locale().format_ungrouped(line as f64, 0));
            let width = number.measure(view.fonts(), &style, None).width;
            let corner =
                (look.inside(place).x1 - width, place.center().y - style.line_pitch() / 2.0);
            look.paint(canvas, place);
            look.paint_text(canvas, &number.shape(view.fonts(), &style, None), corner);
        }
    }

    fn paint_rows(
        &mut self,
        view: &mut View,
        canvas: &mut Canvas,
        rows: &[PlacedRow],
        look: &Appearance,
    ) {
        let present = self.finder.present().map(|index| &self.finder.matches()[index]);
        for row in rows {
            let marked =
                [self.highlights, self.finder.matches()].map(|all| touching(all, |it| it, row));
            for range in marked.into_iter().flatten() {
                let state = PartState::ANY.with(PartState::SELECTED, Some(range) == present);
                let mark = view.instant_appearance(part::CODE_MARK, state);
                row.places_of(range)
                    .into_iter()
                    .for_each(|place| mark.paint(canvas, view.snap(place)));
            }
        }
        for row in rows {
            match touching(self.colors, |span| &span.range, row) {
                [] => look.paint_text(canvas, &row.line().glyphs, row.origin),
                spans => look.paint_text(canvas, &colored(row, spans, &view.theme()), row.origin),
            }
        }
    }
}

/// The items that reach into a row, of some that are in order and do not overlap.
fn touching<'a, T>(
    items: &'a [T],
    range: impl Fn(&T) -> &Range<usize>,
    row: &PlacedRow,
) -> &'a [T] {
    let later = &items[items.partition_point(|it| range(it).end <= row.bytes().start)..];
    &later[..later.partition_point(|it| range(it).start < row.bytes().end)]
}

/// A row's glyphs in the colours of the spans. Colour moves no glyph, so nothing is shaped again.
fn colored(row: &PlacedRow, spans: &[Span<ThemeColor>], theme: &Theme) -> ShapedText {
    let line = row.line();
    let color_of = |x: f32| {
        let cell =
            line.cells.get(line.cells.partition_point(|cell| cell.right <= f64::from(x) + 0.5))?;
        let offset = row.base() + cell.range.start;
        let span = spans.get(spans.partition_point(|span| span.range.end <= offset))?;
        Some(span.color.filter(|_| span.range.contains(&offset))?.resolve(theme))
    };
    let mut runs = Vec::new();
    for run in line.glyphs.runs() {
        let mut blank = run.clone();
        blank.glyphs = Box::default();
        for glyphs in run.glyphs.chunk_by(|one, next| color_of(one.x) == color_of(next.x)) {
            let mut piece = blank.clone();
            (piece.color, piece.glyphs) = (color_of(glyphs[0].x), glyphs.into());
            runs.push(piece);
        }
    }
    ShapedText::new(runs, line.glyphs.ink())
}
