//! Rectangles of pixels that know where they are.

use temblor_paint::DeviceRect;

use crate::space::Offset;

/// Pixels to read.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub(crate) pixels: &'a [u32],
    pub(crate) rect: DeviceRect,
    /// The distance from one row to the next.
    pub(crate) stride: usize,
}

impl<'a> Source<'a> {
    pub(crate) fn new(pixels: &'a [u32], rect: DeviceRect) -> Self {
        Self { pixels, rect, stride: rect.width() as usize }
    }

    #[inline(always)]
    pub(crate) fn span(self, x: i32, y: i32, length: usize) -> &'a [u32] {
        let start = (y - self.rect.y0) as usize * self.stride + (x - self.rect.x0) as usize;
        &self.pixels[start..start + length]
    }
}

/// Pixels to write.
pub(crate) struct Target<'a> {
    pixels: &'a mut [u32],
    pub(crate) rect: DeviceRect,
}

impl<'a> Target<'a> {
    pub(crate) fn new(pixels: &'a mut [u32], rect: DeviceRect) -> Self {
        Self { pixels, rect }
    }

    /// The same pixels, in coordinates whose origin is at `origin`.
    pub(crate) fn relative_to(&mut self, origin: Offset) -> Target<'_> {
        Target::new(self.pixels, origin.undo(self.rect))
    }

    #[inline(always)]
    pub(crate) fn span(&mut self, x: i32, y: i32, length: usize) -> &mut [u32] {
        let start = self.index(x, y);
        &mut self.pixels[start..start + length]
    }

    /// Row `y` of `area`.
    #[inline(always)]
    pub(crate) fn row(&mut self, area: DeviceRect, y: i32) -> &mut [u32] {
        self.span(area.x0, y, area.width() as usize)
    }

    /// Copies the pixels of `area` to a place that may overlap it.
    pub(crate) fn move_within(&mut self, area: DeviceRect, right: i32, down: i32) {
        for row in 0..area.height() as i32 {
            let y = if down > 0 { area.y1 - 1 - row } else { area.y0 + row };
            let (from, to) = (self.index(area.x0, y), self.index(area.x0 + right, y + down));
            self.pixels.copy_within(from..from + area.width() as usize, to);
        }
    }

    #[inline(always)]
    fn index(&self, x: i32, y: i32) -> usize {
        (y - self.rect.y0) as usize * self.stride() + (x - self.rect.x0) as usize
    }

    #[inline(always)]
    fn stride(&self) -> usize {
        (self.rect.x1 - self.rect.x0) as usize
    }
}
