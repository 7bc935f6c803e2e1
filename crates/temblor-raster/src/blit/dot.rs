//! One particle, whose coverage is worked out from a formula as it is drawn.

use std::f32::consts::FRAC_PI_4;

use fearless_simd::prelude::*;
use temblor_paint::DeviceRect;

use super::block::{Weights, lanes};
use super::spans::by_columns;
use crate::grid::Target;

/// With hard edges, a pixel is inked if it is covered by more than this. At a half, a disc of three
/// pixels would be a square.
const HARD_EDGE: f32 = 0.6;

/// A rectangle, or a line with round ends, at any angle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Dot {
    pub(crate) bounds: DeviceRect,
    /// From its centre to that of the first pixel of its bounds.
    pub(crate) first: [f32; 2],
    /// The direction of its longer side.
    pub(crate) axis: [f32; 2],
    /// The longer side and the shorter one.
    pub(crate) size: [f32; 2],
    pub(crate) color: u32,
    pub(crate) is_round: bool,
}

impl Dot {
    /// Draws the part of it that is in `area`, which it has to touch.
    #[inline(always)]
    pub(crate) fn draw<S: Simd>(
        &self,
        simd: S,
        target: &mut Target<'_>,
        area: DeviceRect,
        has_hard_edges: bool,
    ) {
        let area = area.intersect(self.bounds);
        let Self { bounds, first, axis: [cosine, sine], size: [length, width], color, .. } = *self;
        let (gain, bias) = if has_hard_edges { (1e6, -1e6 * HARD_EDGE) } else { (255.0, 0.5) };
        let (left, top) = (area.x0 - bounds.x0, area.y0 - bounds.y0);
        // What is thinner than a pixel has only so much ink.
        let (most_along, most_across) = (length.min(1.0), width.min(1.0));
        let most_if_round = (FRAC_PI_4 * length * width).min(most_across);
        by_columns(
            simd,
            target,
            (area, area.height() as usize),
            color,
            #[inline(always)]
            |at, row| {
                // Whole numbers are added first, so that a pixel's value is the same in any area.
                let x = (lanes(simd) + (left + at as i32)).to_float::<S::f32s>() + first[0];
                let y = (top + row as i32) as f32 + first[1];
                let (along, across) =
                    ((x * cosine + y * sine).abs(), (x * sine - y * cosine).abs());
                let coverage = if self.is_round {
                    let beyond = (along - 0.5 * (length - width)).max(0.0);
                    let distance = (beyond * beyond + across * across).sqrt();
                    (-distance + 0.5 * (width + 1.0)).min(most_if_round)
                } else {
                    (-along + 0.5 * (length + 1.0)).max(0.0).min(most_along)
                        * (-across + 0.5 * (width + 1.0)).min(most_across)
                };
                let level = (coverage * gain + bias).max(0.0).min(255.0);
                Weights::new(level.to_int::<S::i32s>().bitcast())
            },
        );
    }
}
