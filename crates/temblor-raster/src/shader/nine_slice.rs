//! Nine parts of a bitmap as one shader.
//!
//! Drawn one after another, two parts that share a pixel would each cover some of it, and the
//! background would show through. Here such a pixel is a weighted sum of the parts, and the weights
//! always add up to one.

use temblor_paint::{Affine, Point};

use super::ImageShader;
use crate::blit::Blitter;

/// The weight of a whole pixel along one axis.
const WHOLE: u32 = 256;
/// How many pixels are mixed at a time.
const BATCH: usize = 64;

#[derive(Debug, PartialEq)]
pub(crate) struct NineSliceShader {
    /// Row by row. A part with no area has no shader, and gets no weight.
    parts: [Option<ImageShader>; 9],
    /// From device space to one in which x and y are in device pixels across the cuts.
    to_cuts: Affine,
    /// Where the columns meet, and where the rows do, in that space.
    cuts: [[f64; 2]; 2],
}

impl NineSliceShader {
    /// `cuts` are the two x and the two y where the parts meet, before `to_device`.
    pub(crate) fn new(
        parts: [Option<ImageShader>; 9],
        cuts: [[f64; 2]; 2],
        to_device: Affine,
    ) -> Self {
        let to_local = to_device.inverse();
        let [a, b, c, d, ..] = to_local.as_coeffs();
        let (across, down) = (a.hypot(c).recip(), b.hypot(d).recip());
        let cuts = [cuts[0].map(|x| x * across), cuts[1].map(|y| y * down)];
        Self { parts, to_cuts: to_local.then_scale_non_uniform(across, down), cuts }
    }

    pub(super) fn is_opaque(&self) -> bool {
        self.parts.iter().flatten().all(ImageShader::is_opaque)
    }

    /// How much of a pixel lies past each cut.
    fn shares(&self, x: i32, y: i32) -> [[u32; 2]; 2] {
        let center = self.to_cuts * Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5);
        let past =
            |distance: f64| ((distance + 0.5).clamp(0.0, 1.0) * f64::from(WHOLE) + 0.5) as u32;
        [self.cuts[0].map(|cut| past(center.x - cut)), self.cuts[1].map(|cut| past(center.y - cut))]
    }

    pub(super) fn shade(&self, blitter: &mut Blitter, mut row: &mut [u32], (mut x, y): (i32, i32)) {
        while !row.is_empty() {
            // Each share only rises or only falls along a row, so bisection finds where one changes.
            let shares = self.shares(x, y);
            let (mut same, mut end) = (0, row.len());
            while end - same > 1 {
                let middle = same.midpoint(end);
                *if self.shares(x + middle as i32, y) == shares { &mut same } else { &mut end } =
                    middle;
            }
            let (run, rest) = row.split_at_mut(end);
            self.shade_run(blitter, run, (x, y), shares);
            (row, x) = (rest, x + end as i32);
        }
    }

    fn shade_run(
        &self,
        blitter: &mut Blitter,
        run: &mut [u32],
        (x, y): (i32, i32),
        shares: [[u32; 2]; 2],
    ) {
        let [columns, rows] = shares.map(|[first, second]| [WHOLE - first, first - second, second]);
        let parts = self.parts.iter().enumerate().filter_map(|(at, part)| {
            Some((part.as_ref()?, columns[at % 3] * rows[at / 3])).filter(|(_, weight)| *weight > 0)
        });
        let total: u32 = parts.clone().map(|(_, weight)| weight).sum();
        if let Some((only, _)) = parts.clone().find(|(_, weight)| *weight == total) {
            return only.shade(blitter, run, (x, y));
        }
        for (batch, x) in run.chunks_mut(BATCH).zip((x..).step_by(BATCH)) {
            let mut sums = [[total / 2; 4]; BATCH];
            for (part, weight) in parts.clone() {
                part.shade(blitter, batch, (x, y));
                let bytes = batch.iter().flat_map(|pixel| pixel.to_ne_bytes());
                for (sum, byte) in sums.as_flattened_mut().iter_mut().zip(bytes) {
                    *sum += u32::from(byte) * weight;
                }
            }
            for (pixel, sum) in batch.iter_mut().zip(sums) {
                *pixel = u32::from_ne_bytes(sum.map(|channel| (channel / total.max(1)) as u8));
            }
        }
    }
}
