//! Arithmetic on as many premultiplied pixels as fit in one of the processor's vectors.
//!
//! A pixel is worked on as two halves, its even and its odd channels, each widened to 16 bits.

use fearless_simd::prelude::*;

use crate::grid::Row;

/// The most pixels in a block, on any processor.
pub(crate) const WIDEST: usize = 16;

/// The number of pixels in a block.
#[inline(always)]
pub(crate) const fn width<S: Simd>() -> usize {
    S::u32s::LEN
}

/// The position of each pixel in its block.
#[inline(always)]
pub(crate) fn lanes<S: Simd>(simd: S) -> S::i32s {
    const LANES: [i32; WIDEST] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
    S::i32s::from_slice(simd, &LANES[..width::<S>()])
}

/// The first block of `values`, with zeros for any that are missing.
#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, values: &[u32]) -> S::u32s {
    match values.get(..width::<S>()) {
        Some(block) => S::u32s::from_slice(simd, block),
        None => S::u32s::from_slice(simd, &padded::<WIDEST>(values)[..width::<S>()]),
    }
}

/// `values`, and then zeros.
#[cold]
pub(crate) fn padded<const N: usize>(values: &[u32]) -> [u32; N] {
    let mut block = [0; N];
    block[..values.len()].copy_from_slice(values);
    block
}

/// A factor for each pixel. It stands in both halves, as 16-bit multiplies are the quick ones.
#[derive(Clone, Copy)]
pub(crate) struct Weights<S: Simd>(pub(super) S::u16s);

impl<S: Simd> Weights<S> {
    #[inline(always)]
    pub(super) fn repeat(simd: S, weight: u16) -> Self {
        Self(S::u16s::splat(simd, weight))
    }

    #[inline(always)]
    pub(crate) fn new(weights: S::u32s) -> Self {
        Self((weights | weights << 16).bitcast())
    }

    /// The first block of `bytes`, which has to be whole.
    #[inline(always)]
    pub(super) fn load(simd: S, bytes: &[u8]) -> Self {
        let bytes = &bytes[..width::<S>()];
        Self::new(S::u32s::from_fn(
            simd,
            #[inline(always)]
            |lane| bytes[lane].into(),
        ))
    }

    #[inline(always)]
    pub(super) fn complement(self) -> Self {
        Self(S::u16s::splat(self.0.token(), 255) - self.0)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Pixels<S: Simd>(pub(crate) S::u32s);

impl<S: Simd> Pixels<S> {
    #[inline(always)]
    pub(crate) fn repeat(simd: S, pixel: u32) -> Self {
        Self(S::u32s::splat(simd, pixel))
    }

    #[inline(always)]
    pub(super) fn alpha(self) -> Weights<S> {
        Weights::new(self.0 >> 24)
    }

    #[inline(always)]
    pub(super) fn is_opaque(self) -> bool {
        (self.0 >> 24).simd_eq(255).all_true()
    }

    /// Multiplies each channel by `weight / 255`.
    #[inline(always)]
    pub(super) fn faded(self, weight: Weights<S>) -> Self {
        self.times(weight).over_255()
    }

    /// Multiplies each channel by the same channel of `other`, over 255.
    #[inline(always)]
    pub(super) fn multiplied(self, other: Self) -> Self {
        let (own, other) = (self.channels(), other.channels());
        Channels { even: own.even * other.even, odd: own.odd * other.odd }.over_255()
    }

    #[inline(always)]
    pub(super) fn over(self, below: Self) -> Self {
        Self(self.0 + below.faded(self.alpha().complement()).0)
    }

    /// `(self * weight + other * other_weight) / 255`, rounded once.
    #[inline(always)]
    pub(super) fn mixed(self, weight: Weights<S>, other: Self, other_weight: Weights<S>) -> Self {
        self.times(weight).plus(other.times(other_weight)).over_255()
    }

    /// Goes `share / 255` of the way to `other`. It is [`mixed`](Self::mixed) with half the multiplies.
    #[inline(always)]
    pub(super) fn under(self, other: Self, share: Weights<S>) -> Self {
        let (from, to, rest) = (other.channels(), self.channels(), share.complement().0);
        let even = from.even * 255 + (to.even - from.even) * rest;
        Channels { even, odd: from.odd * 255 + (to.odd - from.odd) * rest }.over_255()
    }

    /// Lays `self` over `below`, as far as `coverage` lets it.
    #[inline(always)]
    pub(super) fn through(self, coverage: Weights<S>, below: Self) -> Self {
        let hidden = Weights(div255::<S>(self.alpha().0 * coverage.0));
        self.mixed(coverage, below, hidden.complement())
    }

    /// Goes `share / 256` of the way to `other`.
    #[inline(always)]
    pub(crate) fn towards(self, other: Self, share: Weights<S>) -> Self {
        // The differences may wrap round, but the sums come out right.
        let (from, to) = (self.channels(), other.channels());
        let even = (from.even << 8) + (to.even - from.even) * share.0;
        Channels { even, odd: (from.odd << 8) + (to.odd - from.odd) * share.0 }.over_256()
    }

    /// The weighted mean of four pixels. The weights add up to 256.
    #[inline(always)]
    pub(super) fn mean([a, b, c, d]: [Self; 4], [wa, wb, wc, wd]: [Weights<S>; 4]) -> Self {
        a.times(wa).plus(b.times(wb)).plus(c.times(wc).plus(d.times(wd))).over_256()
    }

    #[inline(always)]
    fn times(self, weight: Weights<S>) -> Channels<S> {
        let Channels { even, odd } = self.channels();
        Channels { even: even * weight.0, odd: odd * weight.0 }
    }

    #[inline(always)]
    fn channels(self) -> Channels<S> {
        let halves: S::u16s = self.0.bitcast();
        Channels { even: halves & 255, odd: halves >> 8 }
    }
}

/// The channels of pixels, with room to be multiplied by a weight.
#[derive(Clone, Copy)]
struct Channels<S: Simd> {
    even: S::u16s,
    odd: S::u16s,
}

impl<S: Simd> Channels<S> {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self { even: self.even + other.even, odd: self.odd + other.odd }
    }

    #[inline(always)]
    fn over_255(self) -> Pixels<S> {
        Pixels((div255::<S>(self.even) | div255::<S>(self.odd) << 8).bitcast())
    }

    #[inline(always)]
    fn over_256(self) -> Pixels<S> {
        Pixels(((self.even + 128) >> 8 | (self.odd + 128) & 0xff00).bitcast())
    }
}

/// Divides by 255, rounding to nearest.
#[inline(always)]
fn div255<S: Simd>(values: S::u16s) -> S::u16s {
    // The compiler makes this one instruction, which keeps the high half of a product.
    let biased = values + 128;
    S::u16s::from_fn(
        values.token(),
        #[inline(always)]
        |lane| ((u32::from(biased[lane]) * 257) >> 16) as u16,
    )
}

/// One block of a row, for reading what goes with it from other rows.
#[derive(Clone, Copy)]
pub(crate) struct Block<S: Simd> {
    pub(crate) simd: S,
    /// Where it starts in the row.
    pub(crate) at: usize,
    /// Whether it reaches beyond the row's end. The loops are compiled for each case.
    is_partial: bool,
}

impl<S: Simd> Block<S> {
    /// Its part of `values`, and the same from one further on.
    #[inline(always)]
    pub(super) fn and_next_of(self, values: &[u32]) -> [Pixels<S>; 2] {
        if self.is_partial {
            return [self.of(values), self.of(&values[1..])];
        }
        let values = &values[self.at..self.at + width::<S>() + 1];
        [Pixels(load(self.simd, values)), Pixels(load(self.simd, &values[1..]))]
    }

    #[inline(always)]
    pub(super) fn of(self, values: &[u32]) -> Pixels<S> {
        Pixels(match self.is_partial {
            true => load(self.simd, &values[self.at..]),
            false => S::u32s::from_slice(self.simd, &values[self.at..self.at + width::<S>()]),
        })
    }
}

impl Row<'_> {
    /// Replaces each block of pixels with what `new` makes of it.
    #[inline(always)]
    pub(crate) fn update<S: Simd>(
        self,
        simd: S,
        mut new: impl FnMut(Block<S>, Pixels<S>) -> Pixels<S>,
    ) {
        let rest = self.length % width::<S>();
        let (whole, tail) = self.onwards.split_at_mut(self.length - rest);
        for (index, pixels) in whole.chunks_exact_mut(width::<S>()).enumerate() {
            let block = Block { simd, at: index * width::<S>(), is_partial: false };
            new(block, Pixels(S::u32s::from_slice(simd, pixels))).0.store_slice(pixels);
        }
        if rest > 0 {
            let (block, old) =
                (Block { simd, at: whole.len(), is_partial: true }, load(simd, tail));
            let pixels = lanes(simd).simd_lt(rest as i32).select(new(block, Pixels(old)).0, old);
            match tail.get_mut(..width::<S>()) {
                Some(tail) => pixels.store_slice(tail),
                None => {
                    let mut spare = [0; WIDEST];
                    pixels.store_slice(&mut spare[..width::<S>()]);
                    tail.copy_from_slice(&spare[..tail.len()]);
                }
            }
        }
    }
}
