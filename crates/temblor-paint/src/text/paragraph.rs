use std::ops::Range;

use kurbo::Vec2;
use parley::BaseDirection;
use unicode_segmentation::UnicodeSegmentation;

use super::shaping::{self, Source};
use super::style::Alignment;
use super::{Affinity, Cell, Fonts, TextAlign, TextLine, TextPosition, TextStyle, glyphs, layout};

/// What a [`Paragraph`] does with text that is wider than its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wrap {
    /// It stays on one line.
    Never,
    /// It goes on in the next line.
    AtWords,
}

/// One paragraph laid out for editing: lines of equal height, with a cell for each grapheme.
///
/// Its text goes into no cache, and line separators in it show as spaces.
///
/// ```
/// # use temblor_paint::text::{Fonts, Paragraph, TextAlign, TextStyle, Wrap};
/// let (mut fonts, style) = (Fonts::new(), TextStyle::default());
/// let text = Paragraph::new(&mut fonts, "one two", &style, 40.0, Wrap::AtWords, TextAlign::Start);
/// assert_eq!(text.lines[1].position_at(0.0).offset, 4);
/// ```
#[derive(Clone, Debug)]
pub struct Paragraph {
    /// The lines from the top. There is always one.
    pub lines: Vec<TextLine>,
    /// Whether the paragraph as a whole is read from the right.
    pub right_to_left: bool,
}

impl Paragraph {
    /// Lays `text` out in a room that is `width` wide.
    pub fn new(
        fonts: &mut Fonts,
        text: &str,
        style: &TextStyle,
        width: f64,
        wrap: Wrap,
        align: TextAlign,
    ) -> Self {
        Self::with_direction(fonts, text, style, width, wrap, align, None)
    }

    /// As [`new`](Self::new), for a piece of a longer paragraph. `right_to_left` is the direction of
    /// the whole; with `None`, the first letter of `text` decides.
    pub fn with_direction(
        fonts: &mut Fonts,
        text: &str,
        style: &TextStyle,
        width: f64,
        wrap: Wrap,
        align: TextAlign,
        right_to_left: Option<bool>,
    ) -> Self {
        let align = Alignment::new(align, style);
        let room = layout::usable(Some(width));
        let flat = without_separators(text);
        let direction = match right_to_left {
            Some(true) => BaseDirection::Rtl,
            Some(false) => BaseDirection::Ltr,
            None => BaseDirection::Auto,
        };
        let mut layout = Source { direction, ..Source::new(&flat, style, &[]) }.shape(fonts);
        if let (Wrap::AtWords, Some(room)) = (wrap, room) {
            shaping::wrap(&mut layout, room);
        }
        let right_to_left = layout.is_rtl();
        // Every line has the main font's baseline, so that typing an emoji does not move the line.
        let rise = layout.root_span_metrics().map_or(0.0, |font| font.ascent - font.descent);
        let baseline = (style.line_pitch() + f64::from(rise)) / 2.0;
        let boundaries = grapheme_boundaries(text);
        let room = room.unwrap_or(0.0);

        let lines = layout.lines().filter(|_| !text.is_empty()).map(|line| {
            let mut metrics = *line.metrics();
            if wrap == Wrap::Never {
                metrics.hanging_advance = 0.0;
            }
            let left = align.left_of(&metrics, room, right_to_left);
            let offset =
                Vec2::new(glyphs::shift_to(line, left), baseline - f64::from(metrics.baseline));
            TextLine {
                range: line.text_range(),
                glyphs: glyphs::collect(fonts, [(line, offset)]),
                cells: cells_of(line, left.into(), &boundaries),
                left: left.into(),
            }
        });
        let mut lines: Vec<TextLine> = lines.collect();
        if lines.is_empty() {
            let (glyphs, left) = (Default::default(), (room * align.left_share(false)).into());
            lines.push(TextLine { range: 0..0, glyphs, cells: Vec::new(), left });
        }
        Self { lines, right_to_left }
    }

    /// The index of the line that `position` is on.
    pub fn line_of(&self, TextPosition { offset, affinity }: TextPosition) -> usize {
        let is_above = |line: &TextLine| match affinity {
            Affinity::Upstream => line.range.end < offset,
            Affinity::Downstream | Affinity::Typed => line.range.end <= offset,
        };
        self.lines.partition_point(is_above).min(self.lines.len() - 1)
    }
}

/// The offset of each grapheme, and of the end.
pub(super) fn grapheme_boundaries(text: &str) -> Vec<usize> {
    text.grapheme_indices(true).map(|(at, _)| at).chain([text.len()]).collect()
}

pub(super) fn cells_of(line: glyphs::Line<'_>, mut left: f64, boundaries: &[usize]) -> Vec<Cell> {
    let mut cells: Vec<Cell> = Vec::new();
    for cluster in line.runs().flat_map(|run| run.visual_clusters()) {
        let range = whole_graphemes(cluster.text_range(), boundaries);
        let right = left + f64::from(cluster.advance());
        // The shaper splits a grapheme whose characters differ in font or script.
        match cells.last_mut() {
            Some(last) if last.range == range => last.right = right,
            _ => cells.push(Cell { range, left, right, right_to_left: cluster.is_rtl() }),
        }
        left = right;
    }
    cells
}

fn whole_graphemes(range: Range<usize>, boundaries: &[usize]) -> Range<usize> {
    let first = boundaries.partition_point(|&at| at <= range.start) - 1;
    let end = boundaries[first..].iter().find(|&&at| at >= range.end);
    boundaries[first]..end.copied().unwrap_or(range.end)
}

/// Each space has as many bytes as the separator that it stands for.
fn without_separators(text: &str) -> String {
    let flatten = |character| match character {
        '\n' | '\r' => ' ',
        '\u{85}' => '\u{a0}',
        '\u{2028}' | '\u{2029}' => '\u{2002}',
        other => other,
    };
    text.chars().map(flatten).collect()
}
