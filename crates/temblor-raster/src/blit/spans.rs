//! Loops over one run of pixels.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use super::lanes::{Lanes, for_each_lane};

/// How much of each pixel of a span a shape covers, from 0 to 255.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Coverage<'a> {
    Even(u8),
    Mask(&'a [u8]),
}

impl Coverage<'_> {
    pub(crate) const FULL: Self = Self::Even(255);

    #[inline(always)]
    fn at<L: Lanes>(self, at: usize, like: L) -> L {
        match self {
            Self::Even(coverage) => like.weight(coverage.into()),
            Self::Mask(mask) => like.load_weights(&mask[at..]),
        }
    }
}

/// Lays one colour over `row`.
#[inline(always)]
pub(super) fn color<S: Simd>(simd: S, row: &mut [u32], color: u32, coverage: Coverage<'_>) {
    match coverage {
        Coverage::Even(0) => {}
        Coverage::Even(255) if color >> 24 == 255 => fill(simd, row, color),
        // The same result as below, with less arithmetic for the commonest case.
        Coverage::Mask(mask) if color >> 24 == 255 => for_each_lane!(simd, row, |at, below| {
            let coverage = below.load_weights(&mask[at..]);
            below.repeat(color).mixed(coverage, below, coverage.complement())
        }),
        _ => for_each_lane!(simd, row, |at, below| {
            below.repeat(color).through(coverage.at(at, below), below)
        }),
    }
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

/// Lays `source` over `row`, or over `backdrop` in its place.
#[inline(always)]
pub(super) fn over<S: Simd>(simd: S, row: &mut [u32], source: &[u32], backdrop: Option<u32>) {
    let (source_blocks, source_tail) = source[..row.len()].as_chunks::<8>();
    let (blocks, tail) = row.as_chunks_mut::<8>();
    for (block, source) in blocks.iter_mut().zip(source_blocks) {
        over_block(block, u32x8::load_array_ref(simd, source), backdrop);
    }
    for (pixel, source) in tail.iter_mut().zip(source_tail) {
        *pixel = source.over(backdrop.unwrap_or(*pixel));
    }
}

/// Most of a layer is opaque or empty, and such a block is only stored or skipped.
#[inline(always)]
pub(super) fn over_block<S: Simd>(block: &mut [u32; 8], source: u32x8<S>, backdrop: Option<u32>) {
    if (source | source.repeat(0x00ff_ffff)).simd_eq(source.repeat(u32::MAX)).all_true() {
        source.store_array(block);
    } else if let Some(backdrop) = backdrop {
        source.over(source.repeat(backdrop)).store_array(block);
    } else if !source.simd_eq(source.repeat(0)).all_true() {
        source.over(source.load(block)).store_array(block);
    }
}

/// Lays `source` over `row` where a shape covers it.
#[inline(always)]
pub(super) fn shaded<S: Simd>(simd: S, row: &mut [u32], source: &[u32], coverage: Coverage<'_>) {
    match coverage {
        Coverage::Even(255) => over(simd, row, source, None),
        _ => for_each_lane!(simd, row, |at, below| {
            below.load(&source[at..]).faded(coverage.at(at, below)).over(below)
        }),
    }
}

/// Keeps `row` as far as `coverage` says, and puts `saved` back for the rest.
#[inline(always)]
pub(super) fn restore<S: Simd>(simd: S, row: &mut [u32], saved: &[u32], coverage: Coverage<'_>) {
    for_each_lane!(simd, row, |at, drawn| {
        let kept = coverage.at(at, drawn);
        drawn.mixed(kept, drawn.load(&saved[at..]), kept.complement())
    });
}

/// Lays `tint` over `row` where that has paint, and the result over `saved`.
#[inline(always)]
pub(super) fn tint<S: Simd>(simd: S, row: &mut [u32], saved: &[u32], tint: u32) {
    for_each_lane!(simd, row, |at, drawn| {
        let tint = drawn.repeat(tint);
        tint.mixed(drawn.alpha(), drawn, tint.alpha().complement()).over(drawn.load(&saved[at..]))
    });
}
