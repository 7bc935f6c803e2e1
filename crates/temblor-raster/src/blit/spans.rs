//! Loops over one run of pixels.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use temblor_paint::DeviceRect;

use super::block::{Block, Pixels, Weights, lanes, width};
use crate::grid::{Row, Target};

/// How much a shape covers of each pixel of a rectangle, from 0 to 255. A slice in it goes on for a
/// block beyond the rectangle.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Coverage<'a> {
    Even(u8),
    /// The same in every row.
    Mask(&'a [u8]),
    /// Columns that hold a byte for each row of a strip, and the rectangle's first row in that.
    Strip(&'a [u8], u32),
    Disc {
        /// From the disc's centre to that of the first pixel.
        offset: [f32; 2],
        radius: f32,
    },
}

impl Coverage<'_> {
    pub(crate) const FULL: Self = Self::Even(255);

    /// The same without its first `rows`.
    #[inline(always)]
    pub(crate) fn skip(self, rows: i32) -> Self {
        match self {
            Self::Even(_) | Self::Mask(_) => self,
            Self::Strip(columns, row) => Self::Strip(columns, row + rows as u32),
            Self::Disc { offset: [x, y], radius } => {
                Self::Disc { offset: [x, y + rows as f32], radius }
            }
        }
    }

    /// The coverage of the block that starts `at` pixels into the first row.
    #[inline(always)]
    fn at<S: Simd>(self, simd: S, at: usize) -> Weights<S> {
        match self {
            Self::Even(coverage) => Weights::repeat(simd, coverage.into()),
            Self::Mask(mask) => Weights::load(simd, &mask[at..]),
            Self::Strip(columns, row) => {
                let columns = S::u8s::from_slice(simd, &columns[4 * at..4 * (at + width::<S>())]);
                let byte = if cfg!(target_endian = "big") { 3 - row } else { row };
                Weights::new((columns.bitcast::<S::u32s>() >> (8 * byte)) & 255)
            }
            Self::Disc { offset: [x, y], radius } => {
                let x = lanes(simd).to_float::<S::f32s>() + (x + at as i32 as f32);
                // A disc that is smaller than a pixel has only so much ink.
                let most = 255.0 * std::f32::consts::PI * radius * radius + 0.5;
                let level = (x * x + y * y).sqrt() * -255.0 + (255.0 * radius + 128.0);
                let level = level.max(0.0).min(if most < 255.0 { most } else { 255.0 });
                Weights::new(level.to_int::<S::i32s>().bitcast())
            }
        }
    }
}

/// Lays one colour over `area`.
#[inline(always)]
pub(super) fn color<S: Simd>(
    simd: S,
    target: &mut Target<'_>,
    area: DeviceRect,
    color: u32,
    coverage: Coverage<'_>,
) {
    let (pixels, opaque, rows) =
        (Pixels::repeat(simd, color), color >> 24 == 255, area.y0..area.y1);
    match coverage {
        Coverage::Even(0) => {}
        // A thin upright line is done a column at a time, which saves starting a fill for each row.
        Coverage::Even(255) if opaque && area.width() <= 2 && !area.is_empty() => {
            let (stride, memory) = (target.stride(), target.row(area, area.y0).onwards);
            for column in 0..area.width() as usize {
                (0..rows.len()).for_each(|row| memory[row * stride + column] = color);
            }
        }
        Coverage::Even(255) if opaque => {
            for y in rows {
                fill(simd, target.row(area, y).pixels(), color);
            }
        }
        // A path is drawn in many short runs of whole strips. With the number of rows known, the
        // processor has only one loop's end to guess for each.
        Coverage::Strip(columns, 0) if rows.len() == 4 => {
            by_columns(
                simd,
                target,
                (area, 4),
                color,
                #[inline(always)]
                |at, row| Coverage::Strip(columns, row as u32).at(simd, at),
            );
        }
        Coverage::Even(255) if rows.len() == 4 => {
            by_columns(
                simd,
                target,
                (area, 4),
                color,
                #[inline(always)]
                |_, _| Weights::repeat(simd, 255),
            );
        }
        Coverage::Strip(..) | Coverage::Disc { .. } => {
            by_columns(
                simd,
                target,
                (area, rows.len()),
                color,
                #[inline(always)]
                |at, row| coverage.skip(row as i32).at(simd, at),
            );
        }
        // The same result as below, with less arithmetic for the commonest case.
        _ if opaque => {
            for y in rows {
                let coverage = coverage.skip(y - area.y0);
                target.row(area, y).update(
                    simd,
                    #[inline(always)]
                    |block, below| below.under(pixels, coverage.at(simd, block.at)),
                );
            }
        }
        _ => {
            for y in rows {
                let coverage = coverage.skip(y - area.y0);
                target.row(area, y).update(
                    simd,
                    #[inline(always)]
                    |block, below| pixels.through(coverage.at(simd, block.at), below),
                );
            }
        }
    }
}

/// Lays one colour over a small `area` of so many rows, whose `coverage` is given for a block's column and row. It goes
/// down each column of blocks, as a glyph or a disc has many rows and hardly two blocks in each.
#[inline(always)]
pub(super) fn by_columns<S: Simd>(
    simd: S,
    target: &mut Target<'_>,
    (area, rows): (DeviceRect, usize),
    color: u32,
    coverage: impl Fn(usize, usize) -> Weights<S>,
) {
    let (pixels, length) = (Pixels::repeat(simd, color), area.width() as usize);
    let (stride, memory) = (target.stride(), target.row(area, area.y0).onwards);
    // At the very end of the memory, the last row has no room for a whole block.
    let has_room = memory.len() + stride >= rows * stride + length.next_multiple_of(width::<S>());
    if !has_room {
        for row in 0..rows {
            Row { onwards: &mut memory[row * stride..], length }.update(
                simd,
                #[inline(always)]
                |block, below| pixels.through(coverage(block.at, row), below),
            );
        }
        return;
    }
    let mut at = 0;
    while at < length {
        // Two columns are done together where there are two, which saves starting a short loop.
        let is_pair = length - at > width::<S>();
        let last = if is_pair { at + width::<S>() } else { at };
        let in_row: S::u16s = lanes(simd).simd_lt((length - last) as i32).to_vector().bitcast();
        if is_pair {
            for row in 0..rows {
                let blocks = &mut memory[row * stride + at..][..2 * width::<S>()];
                let (first, second) = blocks.split_at_mut(width::<S>());
                ink(first, pixels, color, coverage(at, row));
                ink(second, pixels, color, Weights(coverage(last, row).0 & in_row));
            }
        } else {
            for row in 0..rows {
                let block = &mut memory[row * stride + at..][..width::<S>()];
                ink(block, pixels, color, Weights(coverage(at, row).0 & in_row));
            }
        }
        at = last + width::<S>();
    }
}

/// Lays `color`, which `pixels` repeats, over one block.
#[inline(always)]
fn ink<S: Simd>(block: &mut [u32], pixels: Pixels<S>, color: u32, coverage: Weights<S>) {
    let below = Pixels::<S>(S::u32s::from_slice(pixels.0.token(), block));
    let new = if color >> 24 == 255 {
        below.under(pixels, coverage)
    } else {
        pixels.through(coverage, below)
    };
    new.0.store_slice(block);
}

#[inline(always)]
pub(super) fn fill<S: Simd>(simd: S, row: &mut [u32], pixel: u32) {
    let pixels = u32x8::splat(simd, pixel);
    // One more store that overlaps is quicker than a loop over the odd pixels.
    let Some(last) = row.last_chunk_mut::<8>() else { return row.fill(pixel) };
    pixels.store_array(last);
    for block in row.as_chunks_mut::<8>().0 {
        pixels.store_array(block);
    }
}

/// How pixels are laid over a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Blend {
    pub(crate) opacity: u8,
    /// A colour to lay them over, in place of what is in the row.
    pub(crate) backdrop: Option<u32>,
}

impl Blend {
    pub(crate) const PLAIN: Self = Self { opacity: 255, backdrop: None };

    /// From this length on, a row is likely to have long runs of opaque blocks, which are
    /// only stored. In a shorter one the processor would mostly guess the branch wrong.
    const LONG_ROW: usize = 96;

    /// Lays the pixels that `source` gives for each block over `row`.
    #[inline(always)]
    pub(super) fn apply<S: Simd>(
        self,
        simd: S,
        row: Row<'_>,
        mut source: impl FnMut(Block<S>) -> Pixels<S>,
    ) {
        if self == Self::PLAIN && row.length < Self::LONG_ROW {
            return row.update(
                simd,
                #[inline(always)]
                |block, below| source(block).over(below),
            );
        }
        let backdrop = Pixels::repeat(simd, self.backdrop.unwrap_or(0));
        if self.opacity < 255 {
            let opacity = Weights::repeat(simd, self.opacity.into());
            return row.update(
                simd,
                #[inline(always)]
                |block, below| {
                    source(block).faded(opacity).over(if self.backdrop.is_some() {
                        backdrop
                    } else {
                        below
                    })
                },
            );
        }
        row.update(
            simd,
            #[inline(always)]
            |block, below| match source(block) {
                source if source.is_opaque() => source,
                source => source.over(if self.backdrop.is_some() { backdrop } else { below }),
            },
        );
    }
}

#[inline(always)]
pub(super) fn over<S: Simd>(simd: S, row: Row<'_>, source: &[u32], blend: Blend) {
    blend.apply(
        simd,
        row,
        #[inline(always)]
        |block| block.of(source),
    );
}

/// Lays `source` over `row` where a shape covers it.
#[inline(always)]
pub(super) fn shaded<S: Simd>(simd: S, row: Row<'_>, source: &[u32], coverage: Coverage<'_>) {
    if let Coverage::Even(opacity) = coverage {
        return over(simd, row, source, Blend { opacity, backdrop: None });
    }
    row.update(
        simd,
        #[inline(always)]
        |block, below| block.of(source).faded(coverage.at(simd, block.at)).over(below),
    );
}

/// Which side of a shape keeps the pixels that it has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Keep {
    Inside,
    Outside,
}

/// Replaces the pixels of `row` with those of `other`, on one side of a shape.
#[inline(always)]
pub(super) fn replace<S: Simd>(
    simd: S,
    mut row: Row<'_>,
    other: &[u32],
    coverage: Coverage<'_>,
    keep: Keep,
) {
    match (coverage, keep) {
        (Coverage::Even(255), Keep::Inside) | (Coverage::Even(0), Keep::Outside) => {}
        (Coverage::Even(0), Keep::Inside) | (Coverage::Even(255), Keep::Outside) => {
            let row = row.pixels();
            row.copy_from_slice(&other[..row.len()]);
        }
        (Coverage::Even(inside), _) => {
            let kept =
                Weights::repeat(simd, if keep == Keep::Inside { inside } else { !inside }.into());
            row.update(
                simd,
                #[inline(always)]
                |block, own| own.mixed(kept, block.of(other), kept.complement()),
            );
        }
        _ => row.update(
            simd,
            #[inline(always)]
            |block, own| {
                let inside = coverage.at(simd, block.at);
                let kept = if keep == Keep::Inside { inside } else { inside.complement() };
                own.mixed(kept, block.of(other), kept.complement())
            },
        ),
    }
}

/// Lays `tint` over `row` where that has paint, and the result over `saved`.
#[inline(always)]
pub(super) fn tint<S: Simd>(simd: S, row: Row<'_>, saved: &[u32], tint: u32) {
    let tint = Pixels::repeat(simd, tint);
    row.update(
        simd,
        #[inline(always)]
        |block, drawn| {
            tint.mixed(drawn.alpha(), drawn, tint.alpha().complement()).over(block.of(saved))
        },
    );
}
