//! Where each grapheme of a laid-out text is, and which glyphs are its own.

use std::ops::Range;

use kurbo::{Point, Rect, Vec2};
use parley::PositionedLayoutItem;

use super::paragraph::cells_of;
use super::{Cell, Fonts, GlyphRun, ShapedText, TextLine, glyphs};

/// The places of a text's graphemes, from [`TextLayout::map`](super::TextLayout::map).
///
/// Ranges and offsets count bytes, and places are measured from the text's top left.
///
/// ```
/// # use temblor_paint::text::{Fonts, TextLayout, TextStyle};
/// let map = TextLayout::new("one two").map(&mut Fonts::new(), &TextStyle::default(), None);
/// let two = map.rects(4..7).next().unwrap();
/// assert_eq!(map.offset_at((two.x0, two.center().y).into()), 4);
/// ```
#[derive(Clone, Debug, Default)]
pub struct TextMap {
    lines: Vec<MappedLine>,
    /// The room that was kept for each inline picture, by its offset.
    pictures: Vec<(usize, Rect)>,
    /// For each glyph in painting order, the offset and the left and right edges of its cluster.
    clusters: Vec<(usize, Range<f32>)>,
}

#[derive(Clone, Debug)]
struct MappedLine {
    line: TextLine,
    top: f64,
    bottom: f64,
}

impl TextMap {
    /// Adds a line of the paragraph that starts at the offset `start`. `boundaries` are those of the
    /// paragraph's graphemes, and `shift` takes the line from parley's place to its own.
    pub(super) fn push(
        &mut self,
        line: glyphs::Line<'_>,
        shift: Vec2,
        start: usize,
        boundaries: &[usize],
    ) {
        let metrics = line.metrics();
        let left = f64::from(metrics.offset + metrics.inline_min_coord) + shift.x;
        let length = boundaries.last().copied().unwrap_or(0);
        let in_text = |it: &Range<usize>| start + it.start.min(length)..start + it.end.min(length);
        let mut cells = cells_of(line, left, boundaries);
        cells.iter_mut().for_each(|cell| cell.range = in_text(&cell.range));
        let mut edge = left as f32;
        for cluster in line.runs().flat_map(|run| run.visual_clusters()) {
            let own = (start + cluster.text_range().start, edge..edge + cluster.advance());
            edge = own.1.end;
            self.clusters.extend(cluster.glyphs().map(|_| own.clone()));
        }
        for item in line.items() {
            if let PositionedLayoutItem::InlineBox(it) = item {
                let place =
                    Rect::from_origin_size((it.x, it.y), (it.width.into(), it.height.into()));
                self.pictures.push((it.id as usize, place + shift));
            }
        }
        let range = in_text(&line.text_range());
        self.lines.push(MappedLine {
            line: TextLine { range, glyphs: ShapedText::default(), cells, left },
            top: f64::from(metrics.block_min_coord) + shift.y,
            bottom: f64::from(metrics.block_max_coord) + shift.y,
        });
    }

    /// Has the last grapheme, which is an ellipsis, stand for all the text up to `end`.
    pub(super) fn extend_ellipsis(&mut self, end: usize) {
        if let Some(MappedLine { line, .. }) = self.lines.last_mut()
            && let Some(ellipsis) = line.cells.iter_mut().max_by_key(|cell| cell.range.start)
        {
            (ellipsis.range.end, line.range.end) = (end, end);
        }
    }

    /// The rectangles that a range covers: one for each line, or more where directions are mixed.
    pub fn rects(&self, range: Range<usize>) -> impl Iterator<Item = Rect> {
        let (first, end) =
            (self.lines.partition_point(|it| it.line.range.end <= range.start), range.end);
        let lines = self.lines[first..].iter().take_while(move |it| it.line.range.start < end);
        lines.flat_map(move |it| {
            it.line.stretches(&range).map(|x| Rect::new(x.start, it.top, x.end, it.bottom))
        })
    }

    /// The offset between graphemes that is nearest to `point`.
    pub fn offset_at(&self, point: Point) -> usize {
        self.line_at(point.y).map_or(0, |it| it.line.position_at(point.x).offset)
    }

    /// The grapheme that is under `point`.
    pub fn cell_at(&self, point: Point) -> Option<&Cell> {
        let line = self.line_at(point.y).filter(|it| (it.top..it.bottom).contains(&point.y))?;
        line.line.cell_at(point.x).filter(|cell| (cell.left..cell.right).contains(&point.x))
    }

    /// The offset of each [inline picture](super::Span::picture), and the room that was kept for it.
    pub fn pictures(&self) -> &[(usize, Rect)] {
        &self.pictures
    }

    /// Cuts `whole`, the glyphs that this map was made with, into a text for each of `pieces`.
    pub(super) fn split(
        &self,
        fonts: &mut Fonts,
        whole: &ShapedText,
        pieces: &[Range<usize>],
    ) -> Vec<ShapedText> {
        let piece_at = |offset: usize| {
            let index = pieces.partition_point(|piece| piece.end <= offset);
            pieces.get(index).filter(|piece| piece.contains(&offset)).map(|_| index)
        };
        let mut parts = vec![Vec::new(); pieces.len()];
        let mut clusters = &self.clusters[..];
        for run in whole.runs() {
            let own = clusters.split_off(..run.glyphs.len()).unwrap_or_default();
            let mut rest = &run.glyphs[..];
            let blank = GlyphRun { glyphs: Box::default(), ..run.clone() };
            for group in own.chunk_by(|one, next| piece_at(one.0) == piece_at(next.0)) {
                let is_first = rest.len() == run.glyphs.len();
                let glyphs = rest.split_off(..group.len()).unwrap_or_default().into();
                // A rule is cut between whole pixels, so that its pieces join with no seam.
                let left = (!is_first).then(|| group[0].1.start.round());
                let right = (!rest.is_empty()).then(|| group[group.len() - 1].1.end.round());
                let rules = run.rules.iter().map(|rule| Rect {
                    x0: left.map_or(rule.x0, f64::from),
                    x1: right.map_or(rule.x1, f64::from),
                    ..*rule
                });
                if let Some(index) = piece_at(group[0].0) {
                    parts[index].push(GlyphRun { glyphs, rules: rules.collect(), ..blank.clone() });
                }
            }
        }
        parts.into_iter().map(|runs| fonts.inks.text_of(runs.into())).collect()
    }

    fn line_at(&self, y: f64) -> Option<&MappedLine> {
        self.lines.get(self.lines.partition_point(|it| it.bottom <= y)).or(self.lines.last())
    }
}
