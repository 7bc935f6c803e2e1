//! Arithmetic on premultiplied pixels, written once for one pixel and for eight.
//!
//! A pixel is worked on as two halves, its even and its odd channels, each widened to 16 bits.

use fearless_simd::prelude::*;
use fearless_simd::{u16x16, u32x8};

const EVEN: u32 = 0x00ff_00ff;

/// One pixel or several. Methods that make a value take `self` only to name its type.
pub(super) trait Lanes: Copy {
    fn repeat(self, pixel: u32) -> Self;
    fn load(self, pixels: &[u32]) -> Self;
    /// A weight for [`times`](Self::times), the same in every lane.
    fn weight(self, weight: u16) -> Self;
    fn load_weights(self, weights: &[u8]) -> Self;
    /// Each pixel's alpha, as a weight.
    fn alpha(self) -> Self;
    fn even(self) -> Self;
    fn odd(self) -> Self;
    fn join(self, odd: Self) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn times(self, weight: Self) -> Self;

    /// Divides 16-bit channels by 255, rounding to nearest.
    #[inline(always)]
    fn normalized(self) -> Self {
        let biased = self.plus(self.repeat(0x0080_0080));
        biased.plus(biased.odd()).odd()
    }

    #[inline(always)]
    fn complement(self) -> Self {
        self.weight(255).minus(self)
    }

    /// Multiplies each channel by `weight / 255`.
    #[inline(always)]
    fn faded(self, weight: Self) -> Self {
        self.even().times(weight).normalized().join(self.odd().times(weight).normalized())
    }

    #[inline(always)]
    fn over(self, below: Self) -> Self {
        self.plus(below.faded(self.alpha().complement()))
    }

    /// `(self * weight + other * other_weight) / 255`, rounded once.
    #[inline(always)]
    fn mixed(self, weight: Self, other: Self, other_weight: Self) -> Self {
        let even = self.even().times(weight).plus(other.even().times(other_weight));
        let odd = self.odd().times(weight).plus(other.odd().times(other_weight));
        even.normalized().join(odd.normalized())
    }

    /// Lays `self` over `below`, as far as `coverage` lets it.
    #[inline(always)]
    fn through(self, coverage: Self, below: Self) -> Self {
        let hidden = self.alpha().times(coverage).normalized();
        self.mixed(coverage, below, hidden.complement())
    }
}

/// The weighted mean of four pixels. The weights add up to 256.
#[inline(always)]
pub(super) fn bilinear<L: Lanes>([a, b, c, d]: [L; 4], [wa, wb, wc, wd]: [L; 4]) -> L {
    let half = a.repeat(0x0080_0080);
    let even = a.even().times(wa).plus(b.even().times(wb)).plus(c.even().times(wc));
    let odd = a.odd().times(wa).plus(b.odd().times(wb)).plus(c.odd().times(wc));
    let even = even.plus(d.even().times(wd)).plus(half);
    let odd = odd.plus(d.odd().times(wd)).plus(half);
    even.odd().join(odd.odd())
}

impl Lanes for u32 {
    #[inline(always)]
    fn repeat(self, pixel: u32) -> Self {
        pixel
    }
    #[inline(always)]
    fn load(self, pixels: &[u32]) -> Self {
        pixels[0]
    }
    #[inline(always)]
    fn weight(self, weight: u16) -> Self {
        weight.into()
    }
    #[inline(always)]
    fn load_weights(self, weights: &[u8]) -> Self {
        weights[0].into()
    }
    #[inline(always)]
    fn alpha(self) -> Self {
        self >> 24
    }
    #[inline(always)]
    fn even(self) -> Self {
        self & EVEN
    }
    #[inline(always)]
    fn odd(self) -> Self {
        self >> 8 & EVEN
    }
    #[inline(always)]
    fn join(self, odd: Self) -> Self {
        self | odd << 8
    }
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.wrapping_add(other)
    }
    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self.wrapping_sub(other)
    }
    #[inline(always)]
    fn times(self, weight: Self) -> Self {
        self.wrapping_mul(weight)
    }
}

/// Eight pixels. A weight stands in both halves of its pixel, as 16-bit multiplies are the quick ones.
impl<S: Simd> Lanes for u32x8<S> {
    #[inline(always)]
    fn repeat(self, pixel: u32) -> Self {
        Self::splat(self.simd, pixel)
    }
    #[inline(always)]
    fn load(self, pixels: &[u32]) -> Self {
        Self::from_slice(self.simd, &pixels[..8])
    }
    #[inline(always)]
    fn weight(self, weight: u16) -> Self {
        u16x16::splat(self.simd, weight).bitcast()
    }
    #[inline(always)]
    fn load_weights(self, weights: &[u8]) -> Self {
        let mut wide = [0; 8];
        for (wide, &weight) in wide.iter_mut().zip(&weights[..8]) {
            *wide = weight.into();
        }
        in_both_halves(Self::load_array(self.simd, wide))
    }
    #[inline(always)]
    fn alpha(self) -> Self {
        in_both_halves(self >> 24)
    }
    #[inline(always)]
    fn even(self) -> Self {
        self & self.repeat(EVEN)
    }
    #[inline(always)]
    fn odd(self) -> Self {
        (self.bitcast::<u16x16<S>>() >> 8).bitcast()
    }
    #[inline(always)]
    fn join(self, odd: Self) -> Self {
        self | (odd.bitcast::<u16x16<S>>() << 8).bitcast::<Self>()
    }
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self + other
    }
    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self - other
    }
    #[inline(always)]
    fn times(self, weight: Self) -> Self {
        (self.bitcast::<u16x16<S>>() * weight.bitcast::<u16x16<S>>()).bitcast()
    }
}

#[inline(always)]
pub(super) fn in_both_halves<S: Simd>(weights: u32x8<S>) -> u32x8<S> {
    weights | weights << 16
}

/// Sets each pixel of `$row` to `$pixel`, eight at a time and then singly. `$at` is the position in
/// the row, and `$below` what was there.
macro_rules! for_each_lane {
    ($simd:expr, $row:expr, |$at:ident, $below:ident| $pixel:expr) => {{
        let (blocks, tail) = $row.as_chunks_mut::<8>();
        let mut $at = 0;
        for block in blocks {
            let $below = fearless_simd::u32x8::load_array_ref($simd, block);
            $pixel.store_array(block);
            $at += 8;
        }
        for pixel in tail {
            let $below = *pixel;
            *pixel = $pixel;
            $at += 1;
        }
    }};
}
pub(super) use for_each_lane;
