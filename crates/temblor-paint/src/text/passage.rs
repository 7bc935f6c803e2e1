//! A text as a list of paragraphs. Each has a layout of its own, and so a writing direction of its own.

use std::ops::Range;

use kurbo::{Size, Vec2};
use parley::{BaseDirection, Cluster};
use unicode_segmentation::UnicodeSegmentation;

use super::shaping::{self, Layout, Source};
use super::{Fonts, ShapedText, TextAlign, glyphs};

#[derive(Clone)]
pub(super) struct Passage {
    paragraphs: Vec<(Range<usize>, Layout)>,
    /// The last paragraph that shows, cut short with an ellipsis, and its index.
    elided: Option<(usize, Layout)>,
}

impl Passage {
    /// With one line for each paragraph.
    pub(super) fn new(fonts: &mut Fonts, source: Source<'_>) -> Self {
        let mut next = 0;
        let paragraphs = source.text.split('\n').map(|line| {
            let start = next;
            next += line.len() + 1;
            let range = start..start + line.strip_suffix('\r').unwrap_or(line).len();
            (range.clone(), source.part(range).shape(fonts))
        });
        Self { paragraphs: paragraphs.collect(), elided: None }
    }

    fn shown(&self) -> impl Iterator<Item = &Layout> {
        let whole = self.elided.as_ref().map_or(self.paragraphs.len(), |(index, _)| *index);
        self.paragraphs[..whole].iter().map(|it| &it.1).chain(self.elided.iter().map(|it| &it.1))
    }

    pub(super) fn size(&self) -> Size {
        self.shown().fold(Size::ZERO, |Size { width, height }, layout| {
            Size::new(width.max(layout.width().into()), height + f64::from(layout.height()))
        })
    }

    pub(super) fn line_count(&self) -> usize {
        self.shown().map(Layout::len).sum()
    }

    pub(super) fn starts_at_right(&self) -> bool {
        self.paragraphs[0].1.is_rtl()
    }

    /// The width of the longest word.
    pub(super) fn narrowest(&self) -> f32 {
        self.shown().map(|layout| layout.calculate_content_widths().min).fold(0.0, f32::max)
    }

    pub(super) fn wrap(&mut self, width: f32) {
        self.elided = None;
        self.paragraphs.iter_mut().for_each(|(_, layout)| shaping::wrap(layout, width));
    }

    /// Cuts the text, which is wrapped at `width`, down to `max_lines`.
    pub(super) fn elide(
        &mut self,
        fonts: &mut Fonts,
        source: Source<'_>,
        width: f32,
        max_lines: usize,
    ) {
        if self.line_count() <= max_lines {
            return;
        }
        let mut lines_left = max_lines;
        for (index, (range, layout)) in self.paragraphs.iter().enumerate() {
            if lines_left <= layout.len() {
                let cut =
                    with_ellipsis(fonts, source.part(range.clone()), layout, width, lines_left);
                self.elided = Some((index, cut));
                return;
            }
            lines_left -= layout.len();
        }
    }

    /// The glyphs, with each line aligned in `room`.
    pub(super) fn glyphs(&self, fonts: &mut Fonts, room: f32, align: TextAlign) -> ShapedText {
        let mut bottom = 0.0;
        let lines = self.shown().flat_map(|layout| {
            let top = bottom;
            bottom += f64::from(layout.height());
            layout.lines().map(move |line| {
                let left = align.left_of(line.metrics(), room, layout.is_rtl());
                (line, Vec2::new(glyphs::shift_to(line, left), top))
            })
        });
        glyphs::collect(fonts, lines)
    }
}

/// The most of a paragraph that fits in `max_lines` with an ellipsis after it.
fn with_ellipsis(
    fonts: &mut Fonts,
    source: Source<'_>,
    full: &Layout,
    width: f32,
    max_lines: usize,
) -> Layout {
    let last_line = full.get(max_lines - 1).map_or(0, |line| line.text_range().start);
    // The last line is filled by graphemes, not by words.
    let (mut end, mut used) = (last_line, 0.0);
    let first = Cluster::from_byte_index(full, last_line);
    for cluster in std::iter::successors(first, Cluster::next_logical) {
        used += cluster.advance();
        if used > width || cluster.is_hard_line_break() {
            break;
        }
        end = cluster.text_range().end;
    }
    let direction = if full.is_rtl() { BaseDirection::Rtl } else { BaseDirection::Ltr };
    let mut kept = &source.text[last_line..end];
    loop {
        kept = kept.trim_end();
        let text = format!("{}{kept}…", &source.text[..last_line]);
        let mut layout = Source { text: &text, direction, ..source }.shape(fonts);
        shaping::wrap(&mut layout, width);
        match kept.grapheme_indices(true).next_back() {
            Some((last, _)) if layout.len() > max_lines => kept = &kept[..last],
            _ => return layout,
        }
    }
}
