//! A text as a list of paragraphs. Each has a layout of its own, and so a writing direction of its own.

use std::ops::Range;

use kurbo::{Size, Vec2};
use parley::{BaseDirection, Cluster};
use rustc_hash::FxHashMap;
use unicode_segmentation::UnicodeSegmentation;

use super::paragraph::grapheme_boundaries;
use super::shaping::{self, Layout, Source};
use super::style::Alignment;
use super::{Fonts, ShapedText, Span, TextMap, glyphs};

#[derive(Clone)]
pub(super) struct Passage {
    paragraphs: Vec<(Range<usize>, ShapedParagraph)>,
    /// The last paragraph that shows, cut short with an ellipsis, and its index.
    elided: Option<(usize, Layout)>,
}

/// A paragraph's layout, with the answers that spare wrapping it again.
#[derive(Clone)]
struct ShapedParagraph {
    layout: Layout,
    unwrapped: Size,
    longest_word: f32,
    /// It is infinite while the paragraph is not wrapped.
    wrapped_at: f32,
    /// The last width given to [`Passage::size_at`], and the size there.
    measured: Option<(f32, Size)>,
}

impl ShapedParagraph {
    fn new(layout: Layout) -> Self {
        let (unwrapped, longest_word) =
            (layout_size(&layout), layout.calculate_content_widths().min);
        Self { layout, unwrapped, longest_word, wrapped_at: f32::INFINITY, measured: None }
    }

    fn wrap(&mut self, width: f32) {
        let width = if self.unwrapped.width as f32 <= width { f32::INFINITY } else { width };
        if std::mem::replace(&mut self.wrapped_at, width) != width {
            shaping::wrap(&mut self.layout, width);
        }
    }

    fn size_at(&mut self, width: f32) -> Size {
        let width = width.min(self.unwrapped.width as f32);
        let size = self.measured.filter(|it| it.0 == width).map(|it| it.1).unwrap_or_else(|| {
            self.wrap(width);
            layout_size(&self.layout)
        });
        self.measured = Some((width, size));
        size
    }
}

fn layout_size(layout: &Layout) -> Size {
    Size::new(layout.width().into(), layout.height().into())
}

fn stacked(sizes: impl Iterator<Item = Size>) -> Size {
    sizes.fold(Size::ZERO, |all, it| Size::new(all.width.max(it.width), all.height + it.height))
}

/// The spans that touch each paragraph, so that the work does not grow as paragraphs times spans.
/// It is empty where that would save nothing.
fn spans_by_paragraph(Source { text, spans, .. }: Source<'_>) -> Vec<Vec<Span>> {
    if spans.len() < 16 || !text.contains('\n') {
        return Vec::new();
    }
    let breaks: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
    let paragraph_at = |offset: usize| breaks.partition_point(|&at| at < offset);
    let mut shares = vec![Vec::new(); breaks.len() + 1];
    for span in spans.iter().filter(|span| !span.range.is_empty()) {
        let touched = paragraph_at(span.range.start)..=paragraph_at(span.range.end);
        shares[touched].iter_mut().for_each(|share| share.push(span.clone()));
    }
    shares
}

impl Passage {
    /// With one line for each paragraph.
    pub(super) fn new(fonts: &mut Fonts, source: Source<'_>) -> Self {
        Self::taking(fonts, source, |_| None)
    }

    /// The passage for another text in the same style and with no spans. Paragraphs that were in
    /// `own_text` too are not shaped again, and stay wrapped as they were.
    pub(super) fn edited(self, own_text: &str, fonts: &mut Fonts, source: Source<'_>) -> Self {
        let mut known = FxHashMap::<&str, Vec<ShapedParagraph>>::default();
        for (range, paragraph) in self.paragraphs {
            known.entry(&own_text[range]).or_insert_with(|| Vec::with_capacity(1)).push(paragraph);
        }
        Self::taking(fonts, source, |text| known.get_mut(text)?.pop())
    }

    fn taking<'a>(
        fonts: &mut Fonts,
        source: Source<'a>,
        mut known: impl FnMut(&'a str) -> Option<ShapedParagraph>,
    ) -> Self {
        let mut next = 0;
        let mut shares = spans_by_paragraph(source).into_iter();
        let paragraphs = source.text.split('\n').map(|line| {
            let start = next;
            next += line.len() + 1;
            let range = start..start + line.strip_suffix('\r').unwrap_or(line).len();
            let part = source.part(range.clone());
            let (known, share) = (known(part.text), shares.next());
            let part = Source { spans: share.as_deref().unwrap_or(part.spans), ..part };
            (range, known.unwrap_or_else(|| ShapedParagraph::new(part.shape(fonts))))
        });
        Self { paragraphs: paragraphs.collect(), elided: None }
    }

    pub(super) fn paragraph_count(&self) -> usize {
        self.paragraphs.len()
    }

    fn shown(&self) -> impl Iterator<Item = &Layout> {
        let whole = self.elided.as_ref().map_or(self.paragraphs.len(), |(index, _)| *index);
        self.paragraphs[..whole]
            .iter()
            .map(|it| &it.1.layout)
            .chain(self.elided.iter().map(|it| &it.1))
    }

    pub(super) fn size(&self) -> Size {
        stacked(self.shown().map(layout_size))
    }

    /// Its size with no line wrapped.
    pub(super) fn unwrapped_size(&self) -> Size {
        stacked(self.paragraphs.iter().map(|it| it.1.unwrapped))
    }

    /// Its size when wrapped at `width`. It may be left wrapped at that width or another.
    pub(super) fn size_at(&mut self, width: f32) -> Size {
        stacked(self.paragraphs.iter_mut().map(|it| it.1.size_at(width)))
    }

    pub(super) fn line_count(&self) -> usize {
        self.shown().map(Layout::len).sum()
    }

    pub(super) fn starts_at_right(&self) -> bool {
        self.paragraphs[0].1.layout.is_rtl()
    }

    /// The width of the longest word.
    pub(super) fn narrowest(&self) -> f32 {
        self.paragraphs.iter().map(|it| it.1.longest_word).fold(0.0, f32::max)
    }

    pub(super) fn wrap(&mut self, width: f32) {
        self.elided = None;
        self.paragraphs.iter_mut().for_each(|(_, paragraph)| paragraph.wrap(width));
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
        for (index, (range, ShapedParagraph { layout, .. })) in self.paragraphs.iter().enumerate() {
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
    pub(super) fn glyphs(&self, fonts: &mut Fonts, room: f32, align: Alignment) -> ShapedText {
        let lines = self.placed_lines(room, align).map(|(_, line, shift)| (line, shift));
        glyphs::collect(fonts, lines)
    }

    /// The places of the graphemes of `text`, with each line aligned in `room`.
    pub(super) fn map(&self, text: &str, room: f32, align: Alignment) -> TextMap {
        let (mut map, mut current, mut boundaries) = (TextMap::default(), None, Vec::new());
        for (index, line, shift) in self.placed_lines(room, align) {
            let range = self.paragraphs[index].0.clone();
            if current.replace(index) != Some(index) {
                boundaries = grapheme_boundaries(&text[range.clone()]);
            }
            map.push(line, shift, range.start, &boundaries);
        }
        if self.elided.is_some() {
            map.extend_ellipsis(text.len());
        }
        map
    }

    /// Each line that shows, with its paragraph's index and the shift that puts it in its place.
    fn placed_lines(
        &self,
        room: f32,
        align: Alignment,
    ) -> impl Iterator<Item = (usize, glyphs::Line<'_>, Vec2)> {
        let mut bottom = 0.0;
        self.shown().enumerate().flat_map(move |(index, layout)| {
            let top = bottom;
            bottom += f64::from(layout.height());
            layout.lines().map(move |line| {
                let left = align.left_of(line.metrics(), room, layout.is_rtl());
                (index, line, Vec2::new(glyphs::shift_to(line, left), top))
            })
        })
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
