//! Compositing, with the widest vector instructions that the processor has.
//!
//! Every loop gives a pixel the same value wherever the span starts and whichever instructions run
//! it. Partial repaints and threads rest on that.

pub(crate) mod block;
mod dot;
mod sample;
mod scale;
mod spans;
#[cfg(test)]
pub(crate) mod tests;
mod walk;

use block::{Pixels, Weights};
pub(crate) use dot::Dot;
use fearless_simd::{Level, Simd, dispatch};
use sample::{Edge, Sampler};
use scale::Scaler;
pub(crate) use spans::{Blend, Coverage, Keep};
use temblor_paint::{DeviceRect, Sampling};
pub(crate) use walk::Walk;

use crate::figure::Cover;
use crate::grid::{Row, Source, Target};
use crate::space::Offset;

/// The coverage of each pixel of a rectangle.
pub(crate) struct Mask {
    pub(crate) rect: DeviceRect,
    /// Row after row. A block of spare bytes at the end lets the last row be read whole.
    pub(crate) coverage: Box<[u8]>,
}

impl Mask {
    /// Lays a colour over `area` through it, with its origin at `origin`.
    #[inline(always)]
    pub(crate) fn draw<S: Simd>(
        &self,
        simd: S,
        (target, area): (&mut Target<'_>, DeviceRect),
        origin: Offset,
        color: u32,
    ) {
        let (rect, stride) = (origin.apply(self.rect), self.rect.width() as usize);
        let area = area.intersect(rect);
        if !area.is_empty() {
            let first = (area.y0 - rect.y0) as usize * stride + (area.x0 - rect.x0) as usize;
            spans::by_columns(
                simd,
                target,
                (area, area.height() as usize),
                color,
                #[inline(always)]
                |at, row| Weights::load(simd, &self.coverage[first + row * stride + at..]),
            );
        }
    }
}

pub(crate) struct Blitter {
    pub(crate) level: Level,
    scaler: Scaler,
}

impl Default for Blitter {
    fn default() -> Self {
        Self { level: Level::new(), scaler: Scaler::default() }
    }
}

impl Blitter {
    /// Sets every pixel of `area`, whatever was there.
    pub(crate) fn clear(&self, target: &mut Target<'_>, area: DeviceRect, pixel: u32) {
        dispatch!(self.level, simd => for y in area.y0..area.y1 {
            spans::fill(simd, target.row(area, y).pixels(), pixel);
        });
    }

    /// Lays a colour over `area`, as far as a figure covers it.
    pub(crate) fn color(
        &self,
        target: &mut Target<'_>,
        area: DeviceRect,
        cover: Cover<'_>,
        color: u32,
    ) {
        dispatch!(self.level, simd => cover.spans(area, #[inline(always)] |part, coverage| {
            spans::color(simd, target, part, color, coverage);
        }));
    }

    pub(crate) fn copy(&self, target: &mut Target<'_>, area: DeviceRect, source: Source<'_>) {
        for y in area.y0..area.y1 {
            let source = source.span(area.x0, y, area.width() as usize);
            target.row(area, y).pixels().copy_from_slice(source);
        }
    }

    /// Lays `source` over `area`. Wherever `area` reaches beyond the source, that has to end in two
    /// empty pixels.
    pub(crate) fn resample(
        &mut self,
        target: &mut Target<'_>,
        area: DeviceRect,
        (source, walk): (Source<'_>, &Walk),
        blend: Blend,
    ) {
        if source.rect.is_empty() || area.is_empty() {
            if let Some(backdrop) = blend.backdrop {
                self.clear(target, area, backdrop);
            }
        } else if let Some(shift) = walk.as_shift() {
            self.shift(target, area, source, shift, blend);
        } else if walk.is_scaling() {
            self.scale(target, area, (source, walk), Sampling::Smooth, Some(blend));
        } else {
            dispatch!(self.level, simd => warp(simd, target, area, source, walk, blend));
        }
    }

    fn shift(
        &self,
        target: &mut Target<'_>,
        area: DeviceRect,
        source: Source<'_>,
        (offset, [right, down]): (Offset, [u16; 2]),
        blend: Blend,
    ) {
        let (rect, reach) = (source.rect, i32::from([right, down] != [0, 0]));
        let readable = DeviceRect { x1: rect.x1 - reach, y1: rect.y1 - reach, ..rect };
        let inked = area.intersect(offset.undo(readable));
        if let Some(backdrop) = blend.backdrop {
            for part in area.without(inked) {
                self.clear(target, part, backdrop);
            }
        }
        let row = |y| source.onwards(inked.x0 + offset.x, y + offset.y);
        if reach == 0 {
            dispatch!(self.level, simd => for y in inked.y0..inked.y1 {
                spans::over(simd, target.row(inked, y), row(y), blend);
            });
        } else {
            dispatch!(self.level, simd => {
                let weights = sample::bilinear(Weights::repeat(simd, right), Weights::repeat(simd, down));
                for y in inked.y0..inked.y1 {
                    let rows = [row(y), row(y + 1)];
                    blend.apply(simd, target.row(inked, y), #[inline(always)] |block| {
                        sample::shifted(block, rows, weights)
                    });
                }
            });
        }
    }

    fn scale(
        &mut self,
        target: &mut Target<'_>,
        area: DeviceRect,
        source: (Source<'_>, &Walk),
        sampling: Sampling,
        blend: Option<Blend>,
    ) {
        dispatch!(self.level, simd => self.scaler.draw(simd, (target, area), source, sampling, blend));
    }

    /// Fills `area` with what it shows of `source`. Beyond the source's edge, its last pixel repeats.
    pub(crate) fn sample(
        &mut self,
        target: &mut Target<'_>,
        area: DeviceRect,
        (source, walk): (Source<'_>, &Walk),
        sampling: Sampling,
    ) {
        if area.is_empty() {
            return;
        }
        if let Some((offset, [0, 0])) = walk.as_shift()
            && source.rect.contains(offset.apply(area))
        {
            return self.copy(target, area, Source { rect: offset.undo(source.rect), ..source });
        }
        if walk.is_scaling() {
            return self.scale(target, area, (source, walk), sampling, None);
        }
        dispatch!(self.level, simd => {
            let sampler = Sampler::new(simd, source, walk, Edge::Any);
            for y in area.y0..area.y1 {
                let start = walk.at(area.x0, y);
                target.row(area, y).update(simd, #[inline(always)] |block, _| match sampling {
                    Sampling::Smooth => sampler.smooth(start, block),
                    Sampling::Nearest => sampler.nearest(start, block),
                });
            }
        });
    }

    /// Lays `source` over `row` where a shape covers it.
    pub(crate) fn shaded(&self, row: Row<'_>, source: &[u32], coverage: Coverage<'_>) {
        dispatch!(self.level, simd => spans::shaded(simd, row, source, coverage));
    }

    /// Replaces the pixels of `row` with those of `other`, on one side of a shape.
    pub(crate) fn replace(&self, row: Row<'_>, other: &[u32], coverage: Coverage<'_>, keep: Keep) {
        dispatch!(self.level, simd => spans::replace(simd, row, other, coverage, keep));
    }

    /// Lays `tint` over `row` where that has paint, and the result over `saved`.
    pub(crate) fn tint(&self, row: Row<'_>, saved: &[u32], tint: u32) {
        dispatch!(self.level, simd => spans::tint(simd, row, saved, tint));
    }

    /// Replaces `row` with what its paint leaves of `saved`.
    pub(crate) fn erase(&self, row: Row<'_>, saved: &[u32]) {
        dispatch!(self.level, simd => row.update(simd, #[inline(always)] |block, drawn| {
            block.of(saved).faded(drawn.alpha().complement())
        }));
    }

    /// Multiplies `row` by the channels of `factors`, and lays the result over `saved`.
    pub(crate) fn multiply(&self, row: Row<'_>, saved: &[u32], factors: u32) {
        dispatch!(self.level, simd => {
            let factors = Pixels::repeat(simd, factors);
            row.update(simd, #[inline(always)] |block, drawn| {
                drawn.multiplied(factors).over(block.of(saved))
            });
        });
    }
}

/// Lays a turned source over `area`, and leaves out the corners that it does not reach.
#[inline(always)]
fn warp<S: Simd>(
    simd: S,
    target: &mut Target<'_>,
    area: DeviceRect,
    source: Source<'_>,
    walk: &Walk,
    blend: Blend,
) {
    let sampler = Sampler::new(simd, source, walk, Edge::Clear);
    for y in area.y0..area.y1 {
        let inked = walk.crossing(source.rect, area, y);
        if let Some(backdrop) = blend.backdrop {
            for (x0, x1) in [(area.x0, inked.start), (inked.end, area.x1)] {
                spans::fill(simd, target.row(DeviceRect { x0, x1, ..area }, y).pixels(), backdrop);
            }
        }
        let row = target.row(DeviceRect { x0: inked.start, x1: inked.end, ..area }, y);
        let start = walk.at(inked.start, y);
        blend.apply(
            simd,
            row,
            #[inline(always)]
            |block| sampler.smooth(start, block),
        );
    }
}
