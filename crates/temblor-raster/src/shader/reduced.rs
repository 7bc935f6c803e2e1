//! Bitmaps that are shown small, averaged down once so that filtering misses no pixel.

use std::sync::{Arc, OnceLock, Weak};

use rustc_hash::FxHashMap;
use temblor_paint::{Affine, Bitmap, DeviceRect, Sampling, Vec2};

use super::sprite::Framed;
use crate::grid::Source;
use crate::space::corner;

/// Part of a bitmap, averaged over cells of `factors` pixels when it is first drawn.
#[derive(Debug)]
pub(super) struct Reduced {
    pub(super) bitmap: Bitmap,
    part: DeviceRect,
    factors: [u32; 2],
    averages: OnceLock<Vec<u32>>,
    pub(super) framed: OnceLock<Framed>,
}

impl PartialEq for Reduced {
    fn eq(&self, other: &Self) -> bool {
        (self.part, self.factors, &self.bitmap) == (other.part, other.factors, &other.bitmap)
    }
}

impl Reduced {
    /// Whether its last row and column stand for as many pixels as the others.
    pub(super) fn has_whole_cells(&self) -> bool {
        let [columns, rows] = self.factors;
        self.part.width().is_multiple_of(columns) && self.part.height().is_multiple_of(rows)
    }

    pub(super) fn source(&self) -> Source<'_> {
        let [columns, rows] = self.factors;
        let (width, height) =
            (self.part.width().div_ceil(columns), self.part.height().div_ceil(rows));
        let rect = DeviceRect::new(0, 0, width as i32, height as i32);
        let all = DeviceRect::new(0, 0, self.bitmap.width() as i32, self.bitmap.height() as i32);
        let whole = Source::new(self.bitmap.pixels(), all).cropped(self.part);
        if self.factors == [1, 1] {
            return whole;
        }
        Source::new(self.averages.get_or_init(|| average(whole, self.factors)), rect)
    }
}

fn average(source: Source<'_>, [columns, rows]: [u32; 2]) -> Vec<u32> {
    let (width, columns) = (source.rect.width() as usize, columns as usize);
    let mut averages = Vec::new();
    let mut sums = vec![[0_u32; 4]; width];
    for top in (0..source.rect.y1).step_by(rows as usize) {
        let band = top..source.rect.y1.min(top + rows as i32);
        sums.fill([0; 4]);
        for y in band.clone() {
            let bytes: &[u8] = bytemuck::cast_slice(source.span(0, y, width));
            for (sum, &byte) in sums.as_flattened_mut().iter_mut().zip(bytes) {
                *sum = sum.saturating_add(byte.into());
            }
        }
        averages.extend(sums.chunks(columns).map(|cell| {
            let count = (cell.len() * band.len()) as u64;
            let total = |channel| cell.iter().map(|sum| u64::from(sum[channel])).sum::<u64>();
            u32::from_ne_bytes(std::array::from_fn(|at| ((total(at) + count / 2) / count) as u8))
        }));
    }
    averages
}

/// The size of the cells to average `part` of a bitmap over, and the way to the pixels that this
/// gives. `to_bitmap` leads from device space to those of the bitmap.
pub(super) fn reduction(
    part: DeviceRect,
    to_bitmap: Affine,
    sampling: Sampling,
) -> ([u32; 2], Affine) {
    let [a, b, c, d, ..] = to_bitmap.as_coeffs();
    // Bilinear filtering misses pixels beyond a factor of about 1.5, so averaging does the rest.
    let factor = |per_pixel: Vec2, side: u32| match sampling {
        Sampling::Smooth => {
            1 << ((per_pixel.length() / 0.75).min(side.into()) as u32).max(1).ilog2()
        }
        Sampling::Nearest => 1,
    };
    let factors = [factor(Vec2::new(a, c), part.width()), factor(Vec2::new(b, d), part.height())];
    let to_reduced = to_bitmap
        .then_translate(-corner(part))
        .then_scale_non_uniform(1.0 / f64::from(factors[0]), 1.0 / f64::from(factors[1]));
    (factors, to_reduced)
}

/// Finds the reduced pictures that are on show, so that drawing one again or elsewhere does not
/// average it again. Each goes with the last drawing that uses it.
#[derive(Default)]
pub(crate) struct Reductions(FxHashMap<(usize, DeviceRect, [u32; 2]), Weak<Reduced>>);

impl Reductions {
    /// The picture to draw `part` of a bitmap from.
    pub(super) fn share(
        &mut self,
        bitmap: &Bitmap,
        part: DeviceRect,
        factors: [u32; 2],
    ) -> Arc<Reduced> {
        if self.0.len() == self.0.capacity() {
            self.0.retain(|_, reduced| reduced.strong_count() > 0);
            self.0.reserve(self.0.len());
        }
        let known = self.0.entry((bitmap.pixels().as_ptr().addr(), part, factors)).or_default();
        let same_shape = |known: &Arc<Reduced>| known.bitmap.width() == bitmap.width();
        known.upgrade().filter(same_shape).unwrap_or_else(|| {
            let (averages, framed) = Default::default();
            let reduced =
                Arc::new(Reduced { bitmap: bitmap.clone(), part, factors, averages, framed });
            *known = Arc::downgrade(&reduced);
            reduced
        })
    }
}
