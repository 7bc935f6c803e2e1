//! A document that is laid out in a width: where its text is, and how it is painted.

use std::ops::Range;

use temblor_core::paint::text::TextLayout;
use temblor_core::paint::{Canvas, Circle, Point, Rect, Size, Vec2};
use temblor_core::{Appearance, PartState, View};

use super::arrange::{Arranger, indent_in};
use super::document::{Block, Document, Mark, Marker, MarkerKind};
use super::looks::Looks;
use crate::label::rich_text::{Annotations, PlacedText, Spot};
use crate::{Icon, part};

/// The gap between a marker and its item, in font sizes.
const MARKER_GAP: f64 = 0.45;

#[derive(Default)]
pub(super) struct Page {
    pub(super) document: Document,
    pub(super) annotations: Annotations,
    arranged: Option<Arranged>,
    /// It goes up whenever the blocks move.
    pub(super) version: u64,
}

/// What the frames of the blocks were worked out for, and the size that they came to.
struct Arranged {
    looks: Looks,
    fonts: u64,
    width: f64,
    size: Size,
}

impl Page {
    pub(super) fn replace(&mut self, document: Document) {
        (self.document, self.arranged) = (document, None);
        self.annotations.clear();
    }

    /// Lays the blocks out in `width` unless they are so already, and gives their size.
    pub(super) fn arrange(&mut self, view: &mut View, width: f64) -> Size {
        let (looks, fonts) = (Looks::new(view), view.fonts().generation());
        self.arranged.take_if(|it| (it.width, it.fonts) != (width, fonts) || it.looks != looks);
        let arranged = self.arranged.get_or_insert_with(|| {
            self.version += 1;
            let mut arranger =
                Arranger { view, looks: &looks, annotations: &self.annotations, width };
            let size = arranger.arrange(&mut self.document.blocks);
            Arranged { looks, fonts, width, size }
        });
        arranged.size
    }

    /// The text of a block, with the document's top left at `origin`.
    pub(super) fn place(
        &mut self,
        view: &mut View,
        index: usize,
        origin: Vec2,
    ) -> Option<&PlacedText> {
        let (looks, block) = (&self.arranged.as_ref()?.looks, self.document.blocks.get_mut(index)?);
        Some(place(view, block, looks, &self.annotations, origin))
    }

    /// What a point of the document is on.
    pub(super) fn spot(&mut self, view: &mut View, point: Point) -> Spot {
        let blocks = &self.document.blocks;
        let first = self.document.blocks_between(point.y, point.y).start;
        let Some(block) = blocks.get(first).filter(|block| point.y >= block.frame.y0) else {
            let nearest = blocks.get(first).map_or(self.document.text.len(), |it| it.range.start);
            return Spot { nearest, under: None };
        };
        let is_passed = |it: &&Block| it.frame.y0 == block.frame.y0 && it.frame.x0 <= point.x;
        let index = first + blocks[first + 1..].iter().take_while(is_passed).count();
        self.place(view, index, Vec2::ZERO).map(|placed| placed.spot(point)).unwrap_or_default()
    }

    /// Where the first line of a range of the text is in the document.
    pub(super) fn rect_of(&mut self, view: &mut View, range: &Range<usize>) -> Option<Rect> {
        let index = self.document.block_at(range.start)?;
        let line = self.place(view, index, Vec2::ZERO)?.rects(range).next();
        line.or(Some(self.document.blocks[index].frame))
    }

    /// Paints some of the blocks, with the document's top left at `origin`.
    pub(super) fn paint(
        &mut self,
        view: &mut View,
        canvas: &mut Canvas,
        shown: Range<usize>,
        origin: Vec2,
    ) {
        let Some(Arranged { looks, width, .. }) = &self.arranged else { return };
        for block in &mut self.document.blocks[shown.clone()] {
            paint_block(view, canvas, block, looks, &self.annotations, origin);
        }
        let blocks = &self.document.blocks;
        for quote in &self.document.quotes {
            let seen = quote.blocks.start.max(shown.start.saturating_sub(1))
                ..quote.blocks.end.min(shown.end + 1);
            if !seen.is_empty() {
                let left = indent_in(looks, quote.indent, *width);
                let (top, bottom) = (blocks[seen.start].frame.y0, blocks[seen.end - 1].frame.y1);
                let bar = Rect::new(left, top, left + looks.quote.size.width, bottom);
                looks.quote.paint(canvas, view.snap(bar + origin));
            }
        }
        for Marker { block, indent, kind } in self.document.markers_of(&shown) {
            let (look, frame) = (looks.of(&blocks[*block]), blocks[*block].frame);
            let right = indent_in(looks, *indent, *width) - MARKER_GAP * looks.em();
            let (top, side) = (look.inside(frame).y0, looks.em());
            let room = Rect::new(right - side, top, right, top + look.text.line_pitch());
            paint_marker(view, canvas, *kind, &looks.marker, room + origin);
        }
    }
}

fn place<'a>(
    view: &mut View,
    block: &'a mut Block,
    looks: &Looks,
    annotations: &Annotations,
    origin: Vec2,
) -> &'a PlacedText {
    let room = looks.of(block).inside(block.frame);
    let style = looks.prepare(view, block, annotations, room.width());
    let text = (&mut block.layout, &style);
    PlacedText::refresh(&mut block.placed, view, text, block.range.start, room + origin)
}

fn paint_block(
    view: &mut View,
    canvas: &mut Canvas,
    block: &mut Block,
    looks: &Looks,
    annotations: &Annotations,
    origin: Vec2,
) {
    block.color_code();
    place(view, block, looks, annotations, origin);
    let Some(placed) = &block.placed else { return };
    let (look, color) = (looks.of(block), looks.color_of(block));
    // The borders of neighbouring cells lie on one another.
    let overlap = block.cell().map_or(0.0, |_| look.border_width);
    let Rect { x0, y0, x1, y1 } = block.frame + origin;
    look.paint(canvas, view.snap(Rect::new(x0, y0, x1 + overlap, y1 + overlap)));
    for (range, _) in block.marks.iter().filter(|it| it.1 == Mark::Code) {
        let start = block.range.start;
        for rect in placed.rects(&(start + range.start..start + range.end)) {
            looks.inline_code.paint(canvas, view.snap(rect));
        }
    }
    annotations.paint_under(view, canvas, placed, usize::MAX);
    let mut lettering = look.clone();
    lettering.color = color;
    lettering.paint_text(canvas, &placed.glyphs, placed.room.origin());
    annotations.paint_over(view, canvas, (placed, block.layout.spans()), &lettering, usize::MAX);
}

/// Paints a marker in `room`, which is as high as a line. A long number sticks out at the start.
fn paint_marker(
    view: &mut View,
    canvas: &mut Canvas,
    kind: MarkerKind,
    look: &Appearance,
    room: Rect,
) {
    match kind {
        MarkerKind::Bullet { is_nested } => {
            let side = (room.width() * 0.36).round();
            let dot = Rect::from_center_size(room.center(), (side, side));
            let dot = dot.with_origin(view.snap(dot).origin());
            look.paint_mark(canvas, dot, |canvas, color| match (look.is_pixel_art, is_nested) {
                (true, _) => canvas.fill(dot, color),
                (_, true) => canvas.stroke(Circle::new(dot.center(), side / 2.0), 1.0, color),
                (_, false) => canvas.fill(Circle::new(dot.center(), side / 2.0), color),
            });
        }
        MarkerKind::Number(number) => {
            let mut text = TextLayout::new(view.locale().format_ungrouped(number as f64, 0) + ".");
            let size = text.measure(view.fonts(), &look.text, None);
            let origin = (room.x1 - size.width, room.center().y - size.height / 2.0);
            look.paint(canvas, view.snap(Rect::from_origin_size(origin, size)));
            look.paint_text(canvas, &text.shape(view.fonts(), &look.text, None), origin);
        }
        MarkerKind::Task { is_done } => {
            let state = PartState::READ_ONLY.with(PartState::CHECKED, is_done);
            let [square, tick] = [part::CHECKBOX_BOX, part::CHECKBOX_TICK]
                .map(|part| view.instant_appearance(part, state));
            let side = square.size.min_side().min(room.width() + 1.0).round();
            let place = Rect::from_center_size(room.center(), (side, side));
            let place = place.with_origin(view.snap(place).origin());
            square.paint(canvas, place);
            if is_done {
                let inside = place.inset(-side / 8.0);
                tick.paint_mark(canvas, tick.centered(place.center()), |canvas, color| {
                    Icon::Check.paint_scaled(view, canvas, inside, color)
                });
            }
        }
    }
}
