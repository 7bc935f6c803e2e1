//! Gaussian blurs, from filtra.
//!
//! It halves the picture until a small kernel is enough, on a grid that is tied to the coordinates.
//! So a pixel comes out the same whichever rectangle around it is blurred.

use temblor_paint::DeviceRect;

use crate::grid::{Source, Target};

/// A standard deviation in device pixels, or none for a sharp picture.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Blur(f32);

impl Blur {
    /// Less than this cannot be seen, and more than that looks no different.
    const LEAST: f64 = 0.3;
    const MOST: f64 = 100.0;

    pub(crate) fn new(deviation: f64) -> Self {
        Self(if deviation >= Self::LEAST { deviation.min(Self::MOST) as f32 } else { 0.0 })
    }

    #[inline]
    pub(crate) fn is_sharp(self) -> bool {
        self.0 == 0.0
    }

    /// How far away a pixel can be and still have a part in the result.
    #[inline]
    pub(crate) fn reach(self) -> i32 {
        if self.is_sharp() {
            return 0;
        }
        let (mut variance, mut halvings) = (self.0 * self.0, 0);
        while variance > 4.0 {
            (variance, halvings) = ((variance - 1.5) / 4.0, halvings + 1);
        }
        // Halving and doubling each reach a pixel and a half, and one more is for rounding.
        let radius = (3.0 * variance.sqrt()).ceil() as i32;
        ((radius + 4) << halvings) - 3
    }

    /// Blurs `source`, with nothing beyond it, and returns the pixels of `area`.
    pub(crate) fn apply<'a>(
        self,
        source: Source<'_>,
        area: DeviceRect,
        memory: &'a mut Vec<u32>,
    ) -> Source<'a> {
        let (from, pixels) = (source.rect, room_for(area, memory));
        let bytes = bytemuck::cast_slice(&source.pixels[..from.area() as usize]);
        let source =
            filtra_kernels::Source::new(bytes, from.width(), from.height(), from.x0, from.y0);
        let bytes = bytemuck::cast_slice_mut(pixels);
        let target =
            filtra_kernels::Target::new(bytes, area.width(), area.height(), area.x0, area.y0);
        filtra_kernels::gaussian_blur(source, target, [self.0; 2]);
        Source::new(pixels, area)
    }
}

/// Copies `area` of `source`, and mirrors it at its edges as far as `margin`. Blurring that lets
/// nothing outside bleed in, and does not darken the edges.
pub(crate) fn mirrored<'a>(
    source: Source<'_>,
    area: DeviceRect,
    margin: i32,
    memory: &'a mut Vec<u32>,
) -> Source<'a> {
    let fold = |at: i32, length: u32| {
        let at = at.rem_euclid(2 * length as i32);
        at.min(2 * length as i32 - 1 - at)
    };
    let (rect, width) = (area.inflate(margin), area.width() as usize);
    let columns = (-margin..0).chain(width as i32..width as i32 + margin);
    let columns: Vec<usize> = columns.map(|x| fold(x, area.width()) as usize).collect();
    let (left_columns, right_columns) = columns.split_at(margin as usize);
    let pixels = room_for(rect, memory);
    let mut target = Target::new(pixels, rect);
    for y in rect.y0..rect.y1 {
        let from = source.span(area.x0, area.y0 + fold(y - area.y0, area.height()), width);
        let mut row = target.row(rect, y);
        let (left, rest) = row.pixels().split_at_mut(margin as usize);
        let (middle, right) = rest.split_at_mut(width);
        middle.copy_from_slice(from);
        for (side, columns) in [(left, left_columns), (right, right_columns)] {
            side.iter_mut().zip(columns).for_each(|(pixel, &x)| *pixel = from[x]);
        }
    }
    Source::new(pixels, rect)
}

fn room_for(rect: DeviceRect, memory: &mut Vec<u32>) -> &mut [u32] {
    let length = rect.area() as usize;
    if memory.len() < length {
        *memory = vec![0; length];
    }
    &mut memory[..length]
}
