//! Reading pixels between their centres, when they are shifted or turned.

use fearless_simd::prelude::*;

use super::block::{Block, Pixels, Weights, load, width};
use super::walk::{Axis, Position, Walk, step, whole};
use crate::grid::Source;

/// The weights of four neighbours, where those to the right and below have these 256ths.
#[inline(always)]
pub(super) fn bilinear<S: Simd>(right: Weights<S>, down: Weights<S>) -> [Weights<S>; 4] {
    let (right, down) = (right.0, down.0);
    let both = (right * down) >> 8;
    [Weights(both + 256 - right - down), Weights(right - both), Weights(down - both), Weights(both)]
}

/// Mixes each pixel of `top` with the one to its right and the two below.
#[inline(always)]
pub(super) fn shifted<S: Simd>(
    block: Block<S>,
    [top, bottom]: [&[u32]; 2],
    weights: [Weights<S>; 4],
) -> Pixels<S> {
    // With the same length, one check of the bounds serves for both rows.
    let ([a, b], [c, d]) = (block.and_next_of(&top[..bottom.len()]), block.and_next_of(bottom));
    Pixels::mean([a, b, c, d], weights)
}

/// What is known of a source's edge, beyond which its last pixel repeats.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Edge {
    Any,
    /// The two outermost pixels are empty, wherever anything beyond them is asked for.
    Clear,
}

/// Reads a source a block at a time, under any transform.
pub(super) struct Sampler<'a, S: Simd> {
    source: Source<'a>,
    edge: Edge,
    right: Position,
    /// How far each lane is from the first, along x and y.
    spread: [Axis<S>; 2],
    /// Whether most blocks lie along one or two rows of the source, in consecutive columns.
    is_slight: bool,
}

impl<'a, S: Simd> Sampler<'a, S> {
    #[inline(always)]
    pub(super) fn new(simd: S, source: Source<'a>, walk: &Walk, edge: Edge) -> Self {
        let right = walk.right;
        let drift = right[0].wrapping_sub(1 << 32).unsigned_abs().max(right[1].unsigned_abs());
        let wide = source.rect.width() > 1 && source.rect.height() > 1;
        Self {
            source,
            edge: if wide { edge } else { Edge::Any },
            right,
            spread: [Axis::spread(simd, right[0]), Axis::spread(simd, right[1])],
            is_slight: drift <= 1 << 29,
        }
    }

    /// A block of the row whose first pixel falls at `start`.
    #[inline(always)]
    pub(super) fn smooth(&self, start: Position, block: Block<S>) -> Pixels<S> {
        let start = step(start, self.right, block.at as i64);
        let (x, y) = (self.spread[0].after(start[0]), self.spread[1].after(start[1]));
        let [a, b, c, d] = self.taps(start, x.whole, y.whole);
        Pixels::mean(
            [Pixels(a), Pixels(b), Pixels(c), Pixels(d)],
            bilinear(x.weights(), y.weights()),
        )
    }

    #[inline(always)]
    pub(super) fn nearest(&self, start: Position, block: Block<S>) -> Pixels<S> {
        let start = step(step(start, self.right, block.at as i64), [1 << 31; 2], 1);
        Pixels(
            self.gather(self.spread[0].after(start[0]).whole, self.spread[1].after(start[1]).whole),
        )
    }

    /// The pixels at `x` and `y`, and those to their right, below, and both.
    #[inline(always)]
    fn taps(&self, start: Position, x: S::i32s, y: S::i32s) -> [S::u32s; 4] {
        if self.is_slight || self.edge == Edge::Any {
            let (rect, lanes) = (self.source.rect, width::<S>() as i32);
            let (first, last) = (whole(start), whole(step(start, self.right, (lanes - 1).into())));
            let inside =
                |(x, y)| x >= rect.x0 && x < rect.x1 - 1 && y >= rect.y0 && y < rect.y1 - 1;
            if !(inside(first) && inside(last)) {
                if self.edge == Edge::Any {
                    let (right, below) = (x + 1, y + 1);
                    return [
                        self.gather(x, y),
                        self.gather(right, y),
                        self.gather(x, below),
                        self.gather(right, below),
                    ];
                }
            } else if self.is_slight && last.0 - first.0 == lanes - 1 {
                return self.taps_from_rows(y, first.0, first.1.min(last.1), first.1.max(last.1));
            }
        }
        self.gather_pairs(x, y)
    }

    /// Loads whole blocks from each of the few rows that the lanes cross, and picks from those.
    #[inline(always)]
    fn taps_from_rows(&self, y: S::i32s, left: i32, top: i32, bottom: i32) -> [S::u32s; 4] {
        let (upper, mut lower) = (self.pair(y, left, top), self.pair(y, left, top + 1));
        let mut taps = [upper[0], upper[1], lower[0], lower[1]];
        for row in top + 1..bottom + 1 {
            let upper = std::mem::replace(&mut lower, self.pair(y, left, row + 1));
            let here = y.simd_eq(row);
            taps = [
                here.select(upper[0], taps[0]),
                here.select(upper[1], taps[1]),
                here.select(lower[0], taps[2]),
                here.select(lower[1], taps[3]),
            ];
        }
        taps
    }

    #[inline(always)]
    fn pair(&self, like: S::i32s, x: i32, y: i32) -> [S::u32s; 2] {
        let row = self.source.span(x, y, width::<S>() + 1);
        [load(like.token(), row), load(like.token(), &row[1..])]
    }

    /// Where pixels are in memory, when they are kept `margin` from the far edges.
    #[inline(always)]
    fn indices(&self, x: S::i32s, y: S::i32s, margin: i32) -> S::u32s {
        let Source { rect, stride, .. } = self.source;
        let x = x.max(rect.x0).min(rect.x1 - 1 - margin) - rect.x0;
        let y = y.max(rect.y0).min(rect.y1 - 1 - margin) - rect.y0;
        (y * stride as i32 + x).bitcast()
    }

    #[inline(always)]
    fn gather_pairs(&self, x: S::i32s, y: S::i32s) -> [S::u32s; 4] {
        let Source { pixels, stride, .. } = self.source;
        let (indices, half) = (self.indices(x, y, 1), width::<S>() / 2);
        let lower = &pixels[stride..];
        let upper = &pixels[..lower.len()];
        let (a, b) = pairs::<S>(upper, indices, 0).deinterleave(pairs::<S>(upper, indices, half));
        let (c, d) = pairs::<S>(lower, indices, 0).deinterleave(pairs::<S>(lower, indices, half));
        [a, b, c, d]
    }

    #[inline(always)]
    fn gather(&self, x: S::i32s, y: S::i32s) -> S::u32s {
        let indices = self.indices(x, y, 0);
        S::u32s::from_fn(
            x.token(),
            #[inline(always)]
            |lane| self.source.pixels[indices[lane] as usize],
        )
    }
}

/// The pixels at half of the `indices` from `first` on, each followed by its right neighbour. The
/// two are read as one number.
#[inline(always)]
fn pairs<S: Simd>(pixels: &[u32], indices: S::u32s, first: usize) -> S::u32s {
    let pairs = S::u64s::from_fn(
        indices.token(),
        #[inline(always)]
        |lane| {
            let index = indices[first + lane] as usize;
            bytemuck::pod_read_unaligned(bytemuck::cast_slice(&pixels[index..index + 2]))
        },
    );
    pairs.bitcast()
}
