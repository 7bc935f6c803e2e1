//! Nine parts of a bitmap as one shader.
//!
//! Drawn one after another, two parts that share a pixel would each cover some of it, and the
//! background would show through. Here such a pixel is a weighted sum of the parts, and the weights
//! always add up to one.

use temblor_paint::{Affine, DeviceRect, Point};

use super::ImageShader;
use crate::blit::Blitter;
use crate::grid::{Source, Target};
use crate::space;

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

    pub(super) fn shade(&self, blitter: &mut Blitter, target: &mut Target<'_>, area: DeviceRect) {
        let mut y0 = area.y0;
        while y0 < area.y1 {
            // When the cuts are upright, the rows that have the same shares are done together.
            let y1 = match space::is_upright(self.to_cuts) {
                true => end_of_same(y0, area.y1, |y| self.shares(area.x0, y)),
                false => y0 + 1,
            };
            let mut x0 = area.x0;
            while x0 < area.x1 {
                let x1 = end_of_same(x0, area.x1, |x| self.shares(x, y0));
                self.shade_part(blitter, target, DeviceRect::new(x0, y0, x1, y1));
                x0 = x1;
            }
            y0 = y1;
        }
    }

    /// Shades an area whose pixels all have the same shares.
    fn shade_part(&self, blitter: &mut Blitter, target: &mut Target<'_>, area: DeviceRect) {
        let shares = self.shares(area.x0, area.y0);
        let [columns, rows] = shares.map(|[first, second]| [WHOLE - first, first - second, second]);
        let parts = self.parts.iter().enumerate().filter_map(|(at, part)| {
            Some((part.as_ref()?, columns[at % 3] * rows[at / 3])).filter(|(_, weight)| *weight > 0)
        });
        let total: u32 = parts.clone().map(|(_, weight)| weight).sum();
        if let Some((only, _)) = parts.clone().find(|(_, weight)| *weight == total) {
            return only.shade(blitter, target, area);
        }
        // Such an area is one pixel wide or high, along a cut.
        let rows = (BATCH / area.width() as usize).max(1);
        for y0 in (area.y0..area.y1).step_by(rows) {
            for x0 in (area.x0..area.x1).step_by(BATCH) {
                let batch =
                    DeviceRect::new(x0, y0, x0 + BATCH as i32, y0 + rows as i32).intersect(area);
                let (mut pixels, mut sums) = ([0; BATCH], [[total / 2; 4]; BATCH]);
                let pixels = &mut pixels[..batch.area() as usize];
                for (part, weight) in parts.clone() {
                    part.shade(blitter, &mut Target::new(pixels, batch), batch);
                    let bytes = pixels.iter().flat_map(|pixel| pixel.to_ne_bytes());
                    for (sum, byte) in sums.as_flattened_mut().iter_mut().zip(bytes) {
                        *sum += u32::from(byte) * weight;
                    }
                }
                for (pixel, sum) in pixels.iter_mut().zip(sums) {
                    *pixel = u32::from_ne_bytes(sum.map(|channel| (channel / total.max(1)) as u8));
                }
                blitter.copy(target, batch, Source::new(pixels, batch));
            }
        }
    }
}

/// The first position after `start` with other shares, or `end`. Each share only rises or only falls
/// along a line, so bisection finds it.
fn end_of_same(start: i32, mut end: i32, shares_at: impl Fn(i32) -> [[u32; 2]; 2]) -> i32 {
    let (shares, mut same) = (shares_at(start), start);
    while end - same > 1 {
        let middle = same + (end - same) / 2;
        *if shares_at(middle) == shares { &mut same } else { &mut end } = middle;
    }
    end
}
