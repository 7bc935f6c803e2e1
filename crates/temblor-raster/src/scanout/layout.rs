//! Where each pixel of the upright picture goes in a screen's memory.

use temblor_paint::{DeviceRect, Point};

use super::PixelFormat;

/// How far the picture is turned clockwise on its way to the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum ScreenRotation {
    /// Not at all.
    #[default]
    None,
    /// The picture's top is at the screen's right edge.
    By90,
    /// The picture is upside down.
    By180,
    /// The picture's top is at the screen's left edge.
    By270,
}

impl ScreenRotation {
    /// Every rotation.
    pub const ALL: [Self; 4] = [Self::None, Self::By90, Self::By180, Self::By270];

    /// The angle in degrees.
    pub fn degrees(self) -> u32 {
        self as u32 * 90
    }

    pub(super) fn swaps_sides(self) -> bool {
        matches!(self, Self::By90 | Self::By270)
    }
}

/// A screen's memory, and how the picture is turned in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct ScreenLayout {
    /// The number of pixels in a row of the screen's memory.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
    /// The number of bytes from the start of one row to the start of the next.
    pub stride: usize,
    /// How a pixel is stored.
    pub format: PixelFormat,
    /// How the picture is turned.
    pub rotation: ScreenRotation,
}

impl ScreenLayout {
    /// A screen that is not turned, and has no gaps between its rows.
    pub fn new(width: u32, height: u32, format: PixelFormat) -> Self {
        let stride = width as usize * format.bytes_per_pixel();
        Self { width, height, stride, format, rotation: ScreenRotation::None }
    }

    /// Sets the number of bytes from the start of one row to the start of the next.
    pub fn stride(self, stride: usize) -> Self {
        Self { stride, ..self }
    }

    /// Sets how the picture is turned.
    pub fn rotation(self, rotation: ScreenRotation) -> Self {
        Self { rotation, ..self }
    }

    /// The least number of bytes that the screen's memory has. The last row needs no gap after it.
    pub fn byte_length(&self) -> usize {
        let gaps = (self.height as usize).checked_sub(1);
        gaps.map_or(0, |gaps| gaps * self.stride + self.row_length())
    }

    /// The width and height of the picture as the user sees it.
    pub fn upright_size(&self) -> (u32, u32) {
        let Self { width, height, .. } = *self;
        if self.rotation.swaps_sides() { (height, width) } else { (width, height) }
    }

    /// Where a place on the screen, such as a touch, is in the upright picture. Both are device pixels.
    pub fn to_upright(&self, Point { x, y }: Point) -> Point {
        let (right, below) = (f64::from(self.width) - x, f64::from(self.height) - y);
        match self.rotation {
            ScreenRotation::None => Point::new(x, y),
            ScreenRotation::By90 => Point::new(y, right),
            ScreenRotation::By180 => Point::new(right, below),
            ScreenRotation::By270 => Point::new(below, x),
        }
    }

    pub(super) fn row_length(&self) -> usize {
        self.width as usize * self.format.bytes_per_pixel()
    }

    fn bounds(&self) -> DeviceRect {
        DeviceRect::new(0, 0, self.width as i32, self.height as i32)
    }

    pub(super) fn upright_bounds(&self) -> DeviceRect {
        let (width, height) = self.upright_size();
        DeviceRect::new(0, 0, width as i32, height as i32)
    }

    /// Where a part of the upright picture is on the screen.
    #[inline]
    pub(super) fn place(&self, upright: DeviceRect) -> DeviceRect {
        let DeviceRect { x1: width, y1: height, .. } = self.bounds();
        let DeviceRect { x0, y0, x1, y1 } = upright;
        match self.rotation {
            ScreenRotation::None => upright,
            ScreenRotation::By90 => DeviceRect::new(width - y1, x0, width - y0, x1),
            ScreenRotation::By180 => {
                DeviceRect::new(width - x1, height - y1, width - x0, height - y0)
            }
            ScreenRotation::By270 => DeviceRect::new(y0, height - x1, y1, height - x0),
        }
    }
}
