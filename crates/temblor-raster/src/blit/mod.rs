//! Compositing, with the widest vector instructions that the processor has.
//!
//! Every loop gives a pixel the same value wherever the span starts and whichever instructions run
//! it. Partial repaints rest on that.

mod lanes;
mod sample;
mod spans;
#[cfg(test)]
mod tests;

use fearless_simd::{Level, dispatch};
pub(crate) use sample::{Beyond, Walk, nearest};
pub(crate) use spans::Coverage;
use temblor_paint::DeviceRect;

use crate::figure::Placed;
use crate::grid::{Source, Target};

/// How many pixels the loops take at a time.
pub(crate) const BLOCK: usize = 8;

/// Coverage whose rows are padded with zeros to whole blocks.
pub(crate) struct BlockMask {
    pub(crate) rect: DeviceRect,
    pub(crate) coverage: Box<[u8]>,
}

impl BlockMask {
    pub(crate) fn stride(rect: DeviceRect) -> usize {
        (rect.width() as usize).next_multiple_of(BLOCK)
    }
}

/// How a source's pixels fall on the target.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Filter {
    /// Moved right and down by this many 256ths of a pixel.
    Shift([u16; 2]),
    Warp(Walk),
}

pub(crate) struct Blitter {
    level: Level,
    /// Holds one row of samples on their way to the target.
    samples: Vec<[u32; BLOCK]>,
}

impl Default for Blitter {
    fn default() -> Self {
        Self { level: Level::new(), samples: Vec::new() }
    }
}

impl Blitter {
    /// Sets every pixel of `area`, whatever was there.
    pub(crate) fn clear(&self, target: &mut Target<'_>, area: DeviceRect, pixel: u32) {
        dispatch!(self.level, simd => for y in area.y0..area.y1 {
            spans::fill(simd, target.row(area, y), pixel);
        });
    }

    /// Lays a colour over `area` through a stencil.
    pub(crate) fn stencil(
        &self,
        target: &mut Target<'_>,
        area: DeviceRect,
        stencil: Placed<'_>,
        color: u32,
    ) {
        let mut top = area.y0;
        dispatch!(self.level, simd => while top < area.y1 {
            let (spans, bottom) = stencil.spans(area, top);
            let mut x = area.x0;
            for (length, coverage) in spans {
                if length > 0 && !matches!(coverage, Coverage::Even(0)) {
                    for y in top..bottom {
                        spans::color(simd, target.span(x, y, length), color, coverage);
                    }
                }
                x += length as i32;
            }
            top = bottom;
        });
    }

    /// Lays a colour over `area` through a glyph's mask.
    pub(crate) fn mask(
        &self,
        target: &mut Target<'_>,
        area: DeviceRect,
        mask: &BlockMask,
        color: u32,
    ) {
        let mut area = area.intersect(mask.rect);
        let stride = BlockMask::stride(mask.rect);
        // The padding changes no pixel, and taking it along spares a loop over the odd ones.
        if area.x1 == mask.rect.x1 {
            area.x1 = (mask.rect.x0 + stride as i32).min(target.rect.x1);
        }
        if area.is_empty() {
            return;
        }
        let first = (area.y0 - mask.rect.y0) as usize * stride + (area.x0 - mask.rect.x0) as usize;
        dispatch!(self.level, simd => for (index, y) in (area.y0..area.y1).enumerate() {
            let coverage = Coverage::Mask(&mask.coverage[first + index * stride..]);
            spans::color(simd, target.row(area, y), color, coverage);
        });
    }

    pub(crate) fn copy(&self, target: &mut Target<'_>, area: DeviceRect, source: Source<'_>) {
        for y in area.y0..area.y1 {
            target.row(area, y).copy_from_slice(source.span(area.x0, y, area.width() as usize));
        }
    }

    /// Lays `source` over `area`, or over `backdrop` in place of what is there.
    pub(crate) fn resample(
        &mut self,
        target: &mut Target<'_>,
        area: DeviceRect,
        source: Source<'_>,
        filter: Filter,
        backdrop: Option<u32>,
    ) {
        let width = area.width() as usize;
        let samples = room_for(&mut self.samples, width);
        dispatch!(self.level, simd => for y in area.y0..area.y1 {
            let row = target.row(area, y);
            match filter {
                Filter::Shift([right, down]) => {
                    let top = source.span(area.x0 - 1, y - 1, width + 1);
                    let bottom = source.span(area.x0 - 1, y, width + 1);
                    sample::shifted(simd, row, [top, bottom], [256 - right, 256 - down], backdrop);
                }
                Filter::Warp(walk) => {
                    sample::warped(simd, samples, source, &walk, (area.x0, y), Beyond::Nothing);
                    spans::over(simd, row, samples.as_flattened(), backdrop);
                }
            }
        });
    }

    /// Samples `source` for `length` target pixels from `start` rightwards.
    pub(crate) fn sample(
        &mut self,
        row: &mut [u32],
        source: Source<'_>,
        walk: &Walk,
        start: (i32, i32),
    ) {
        let samples = room_for(&mut self.samples, row.len());
        dispatch!(self.level, simd => {
            sample::warped(simd, samples, source, walk, start, Beyond::EdgeRepeats);
        });
        row.copy_from_slice(&samples.as_flattened()[..row.len()]);
    }

    /// Lays `source` over `row` where a shape covers it.
    pub(crate) fn shaded(&self, row: &mut [u32], source: &[u32], coverage: Coverage<'_>) {
        dispatch!(self.level, simd => spans::shaded(simd, row, source, coverage));
    }

    /// Keeps `row` as far as `coverage` says, and puts `saved` back for the rest.
    pub(crate) fn restore(&self, row: &mut [u32], saved: &[u32], coverage: Coverage<'_>) {
        dispatch!(self.level, simd => spans::restore(simd, row, saved, coverage));
    }

    /// Lays `tint` over `row` where that has paint, and the result over `saved`.
    pub(crate) fn tint(&self, row: &mut [u32], saved: &[u32], tint: u32) {
        dispatch!(self.level, simd => spans::tint(simd, row, saved, tint));
    }
}

fn room_for(blocks: &mut Vec<[u32; BLOCK]>, pixels: usize) -> &mut [[u32; BLOCK]] {
    let count = pixels.div_ceil(BLOCK);
    if blocks.len() < count {
        blocks.resize(count.next_power_of_two(), [0; BLOCK]);
    }
    &mut blocks[..count]
}
