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
    #[inline]
    pub(crate) fn new(pixels: &'a [u32], rect: DeviceRect) -> Self {
        Self { pixels, rect, stride: rect.width() as usize }
    }

    /// The pixels of `part`, with its corner as their origin.
    #[inline]
    pub(crate) fn cropped(self, part: DeviceRect) -> Self {
        let rect = part.translate(-part.x0, -part.y0);
        Self { pixels: self.onwards(part.x0, part.y0), rect, ..self }
    }

    #[inline(always)]
    pub(crate) fn span(self, x: i32, y: i32, length: usize) -> &'a [u32] {
        &self.onwards(x, y)[..length]
    }

    /// All the memory from one pixel on, so that a whole block can be read there.
    #[inline(always)]
    pub(crate) fn onwards(self, x: i32, y: i32) -> &'a [u32] {
        &self.pixels[(y - self.rect.y0) as usize * self.stride + (x - self.rect.x0) as usize..]
    }
}

/// Part of a row of pixels to write.
pub(crate) struct Row<'a> {
    /// All the memory from its first pixel on. What lies beyond `length` keeps its value, and only
    /// lets the last block be read and written whole.
    pub(crate) onwards: &'a mut [u32],
    pub(crate) length: usize,
}

impl Row<'_> {
    #[inline(always)]
    pub(crate) fn pixels(&mut self) -> &mut [u32] {
        &mut self.onwards[..self.length]
    }
}

/// Pixels to write.
pub(crate) struct Target<'a> {
    pixels: &'a mut [u32],
    pub(crate) rect: DeviceRect,
}

impl<'a> Target<'a> {
    #[inline]
    pub(crate) fn new(pixels: &'a mut [u32], rect: DeviceRect) -> Self {
        Self { pixels, rect }
    }

    /// The same pixels, in coordinates whose origin is at `origin`.
    #[inline]
    pub(crate) fn relative_to(&mut self, origin: Offset) -> Target<'_> {
        Target::new(self.pixels, origin.undo(self.rect))
    }

    /// Row `y` of `area`.
    #[inline(always)]
    pub(crate) fn row(&mut self, area: DeviceRect, y: i32) -> Row<'_> {
        let start = self.index(area.x0, y);
        Row { onwards: &mut self.pixels[start..], length: (area.x1 - area.x0) as usize }
    }

    pub(crate) fn as_source(&self) -> Source<'_> {
        Source::new(self.pixels, self.rect)
    }

    /// Cuts the rows of `area` into targets of this many rows each, which threads can share out.
    pub(crate) fn bands(
        &mut self,
        area: DeviceRect,
        rows: usize,
    ) -> impl Iterator<Item = Target<'_>> {
        let (rect, stride) = (self.rect, self.stride());
        let memory = self.index(rect.x0, area.y0)..self.index(rect.x0, area.y1);
        let tops = (area.y0..).step_by(rows);
        self.pixels[memory].chunks_mut(rows * stride).zip(tops).map(move |(pixels, y0)| {
            let y1 = y0 + (pixels.len() / stride) as i32;
            Target::new(pixels, DeviceRect { y0, y1, ..rect })
        })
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
    pub(crate) fn stride(&self) -> usize {
        (self.rect.x1 - self.rect.x0) as usize
    }
}
