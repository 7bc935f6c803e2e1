//! Where each pixel of a target falls in a source.

use std::ops::Range;

use fearless_simd::prelude::*;
use temblor_paint::{Affine, DeviceRect, Point};

use super::block::{Weights, lanes};
use crate::space::{Offset, round};

/// A place in a source, in 32.32 fixed point, counted from pixel centres.
pub(super) type Position = [i64; 2];

const ONE: i64 = 1 << 32;

/// An affine map in whole numbers, which make the answer the same whichever pixel a span starts at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Walk {
    /// Where the target's pixel at the origin falls. It may have wrapped round, as may any sum here.
    origin: Position,
    pub(super) right: Position,
    down: Position,
}

impl Walk {
    /// `anchor` is a target pixel near those that will be asked for.
    pub(crate) fn new(to_source: Affine, (x, y): (i32, i32)) -> Self {
        let fixed = |value: f64| round(value * ONE as f64) as i64;
        let [a, b, c, d, ..] = to_source.as_coeffs();
        let start = to_source * Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5);
        let origin = [fixed(start.x - 0.5), fixed(start.y - 0.5)];
        let anchored = Self { origin, right: [fixed(a), fixed(b)], down: [fixed(c), fixed(d)] };
        Self { origin: anchored.at(-x, -y), ..anchored }
    }

    /// Whether every target pixel falls on the centre of a source pixel, in order.
    pub(crate) fn is_copy(&self) -> bool {
        self.as_shift().is_some_and(|(_, fractions)| fractions == [0, 0])
    }

    /// If it neither turns nor scales: the whole pixels that it adds, and the 256ths.
    pub(super) fn as_shift(&self) -> Option<(Offset, [u16; 2])> {
        let (x, y) = whole(self.origin);
        let near = x.unsigned_abs().max(y.unsigned_abs()) < 1 << 30;
        let fractions = self.origin.map(|position| (position as u32 >> 24) as u16);
        (near && self.right == [ONE, 0] && self.down == [0, ONE])
            .then_some((Offset { x, y }, fractions))
    }

    /// Whether it keeps rows level and columns upright, and takes at most two columns for each.
    pub(super) fn is_scaling(&self) -> bool {
        self.right[1] == 0 && self.down[0] == 0 && self.right[0].unsigned_abs() <= 2 << 32
    }

    #[inline(always)]
    pub(super) fn at(&self, x: i32, y: i32) -> Position {
        step(step(self.origin, self.right, x.into()), self.down, y.into())
    }

    /// The columns of `area` outside which row `y` falls wide of `rect`.
    #[inline(always)]
    pub(super) fn crossing(&self, rect: DeviceRect, area: DeviceRect, y: i32) -> Range<i32> {
        let start = self.at(area.x0, y);
        let (mut first, mut last) = (0.0, f64::from(area.width()));
        for (axis, low, high) in [(0, rect.x0, rect.x1 - 1), (1, rect.y0, rect.y1 - 1)] {
            let per_step = 1.0 / self.right[axis] as f64;
            let steps = |edge: i32| (f64::from(edge) * ONE as f64 - start[axis] as f64) * per_step;
            // A row that runs along this axis gets infinities here, which do the right thing.
            let (one, other) = (steps(low), steps(high));
            let (enters, leaves) = if one < other { (one, other) } else { (other, one) };
            first = if enters > first { enters } else { first };
            last = if leaves < last { leaves } else { last };
        }
        let column = |steps: f64| area.x0 + (steps as i32).clamp(0, area.x1 - area.x0);
        let first = column(first);
        first..column(last + 1.0).max(first)
    }
}

/// The positions of a block's pixels along one axis.
#[derive(Clone, Copy)]
pub(super) struct Axis<S: Simd> {
    pub(super) whole: S::i32s,
    pub(super) fraction: S::u32s,
}

impl<S: Simd> Axis<S> {
    /// Multiplies a step by the position of each lane, in pieces that cannot overflow.
    #[inline(always)]
    pub(super) fn spread(simd: S, step: i64) -> Self {
        let (lane, low): (S::u32s, u32) = (lanes(simd).bitcast(), step as u32);
        let carried = (lane * (low >> 16) + ((lane * (low & 0xffff)) >> 16)) >> 16;
        Self { whole: (lane * (step >> 32) as u32 + carried).bitcast(), fraction: lane * low }
    }

    #[inline(always)]
    pub(super) fn after(self, start: i64) -> Self {
        let fraction = self.fraction + start as u32;
        // A mask is -1 where the sum has carried.
        let carried: S::i32s = fraction.simd_lt(self.fraction).to_vector();
        Self { whole: self.whole + (start >> 32) as i32 - carried, fraction }
    }

    /// The share of the next pixel, in 256ths.
    #[inline(always)]
    pub(super) fn weights(self) -> Weights<S> {
        Weights::new(self.fraction >> 24)
    }
}

#[inline(always)]
pub(super) fn step([u, v]: Position, [du, dv]: Position, count: i64) -> Position {
    [u.wrapping_add(du.wrapping_mul(count)), v.wrapping_add(dv.wrapping_mul(count))]
}

#[inline(always)]
pub(super) fn whole([u, v]: Position) -> (i32, i32) {
    ((u >> 32) as i32, (v >> 32) as i32)
}
