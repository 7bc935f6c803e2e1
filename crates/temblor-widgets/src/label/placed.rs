//! A laid-out text in its place in a widget.

use std::ops::Range;

use temblor_core::View;
use temblor_core::paint::text::{ShapedText, Span, TextLayout, TextMap, TextStyle};
use temblor_core::paint::{Point, Rect};

/// Turns offsets in a widget's text into the widget's coordinates, and back. A mirrored widget's
/// coordinates run from the right, and those of the text inside it still run from the left.
#[derive(Clone, Debug)]
pub(crate) struct PlacedText {
    pub(crate) glyphs: ShapedText,
    map: TextMap,
    /// Which of the widget's text this is. A document has many.
    pub(crate) range: Range<usize>,
    /// The box that the lines are aligned in.
    pub(crate) room: Rect,
    is_mirrored: bool,
}

/// What a point of a widget is on.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Spot {
    /// The nearest offset between graphemes.
    pub(crate) nearest: usize,
    /// The offset of the grapheme that is under the point, if one is.
    pub(crate) under: Option<usize>,
}

impl PlacedText {
    /// Puts `layout` in `room`, as the text from the offset `start` on. The map in `slot` is kept
    /// if the glyphs are the same.
    pub(crate) fn refresh<'a>(
        slot: &'a mut Option<Self>,
        view: &mut View,
        (layout, style): (&mut TextLayout, &TextStyle),
        start: usize,
        room: Rect,
    ) -> &'a Self {
        let glyphs = layout.shape(view.fonts(), style, Some(room.width()));
        let map = match slot.take().filter(|old| old.has_glyphs(&glyphs)) {
            Some(old) => old.map,
            None => layout.map(view.fonts(), style, Some(room.width())),
        };
        let (range, is_mirrored) = (start..start + layout.text().len(), view.is_mirrored());
        slot.insert(Self { glyphs, map, range, room, is_mirrored })
    }

    /// Whether these are the very glyphs that it has, which is quick to tell.
    pub(crate) fn has_glyphs(&self, glyphs: &ShapedText) -> bool {
        std::ptr::eq(self.glyphs.runs(), glyphs.runs())
    }

    pub(crate) fn map(&self) -> &TextMap {
        &self.map
    }

    /// The rectangles that its share of `range` covers.
    pub(crate) fn rects(&self, range: &Range<usize>) -> impl Iterator<Item = Rect> + use<'_> {
        self.map.rects(own_part(&self.range, range)).map(|rect| self.in_widget(rect))
    }

    /// The offset and the place of each inline picture.
    pub(crate) fn pictures(&self) -> impl Iterator<Item = (usize, Rect)> {
        self.map.pictures().iter().map(|&(at, rect)| (self.range.start + at, self.in_widget(rect)))
    }

    pub(crate) fn spot(&self, point: Point) -> Spot {
        let x = if self.is_mirrored { self.room.x1 - point.x } else { point.x - self.room.x0 };
        let (point, start) = (Point::new(x, point.y - self.room.y0), self.range.start);
        Spot {
            nearest: start + self.map.offset_at(point),
            under: self.map.cell_at(point).map(|cell| start + cell.range.start),
        }
    }

    fn in_widget(&self, rect: Rect) -> Rect {
        let width = self.room.width();
        let flipped = Rect { x0: width - rect.x1, x1: width - rect.x0, ..rect };
        (if self.is_mirrored { flipped } else { rect }) + self.room.origin().to_vec2()
    }
}

/// The part of `range` that is in `whole`, counted from the start of that.
pub(crate) fn own_part(whole: &Range<usize>, range: &Range<usize>) -> Range<usize> {
    let inside = |offset: usize| offset.clamp(whole.start, whole.end) - whole.start;
    inside(range.start)..inside(range.end)
}

/// Gives `layout` these spans, and allocates nothing if it has them already.
pub(crate) fn update_spans(layout: &mut TextLayout, spans: impl Iterator<Item = Span> + Clone) {
    if !layout.spans().iter().cloned().eq(spans.clone()) {
        layout.set_spans(spans);
    }
}
