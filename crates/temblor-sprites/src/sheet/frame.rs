//! One frame of a sheet, ready to be drawn.

use temblor_core::paint::{Bitmap, Canvas, Point, Rect, Sampling, Size};

#[cfg(feature = "lottie")]
use crate::lottie::VectorFrame;

/// Where the pixels of a frame are in a sheet's picture.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell {
    pub(super) source: Rect,
    /// Where they go in the frame. It is not the corner if empty edges were trimmed off.
    pub(super) offset: Point,
}

pub(crate) enum FramePicture {
    Pixels(Bitmap, Cell),
    #[cfg(feature = "lottie")]
    Vector(VectorFrame),
}

impl FramePicture {
    /// Draws it in the frame's own coordinates.
    pub(crate) fn paint(&self, canvas: &mut Canvas, sampling: Sampling) {
        match self {
            Self::Pixels(bitmap, cell) => {
                canvas.image_part(
                    bitmap,
                    cell.source,
                    cell.source.with_origin(cell.offset),
                    sampling,
                );
            }
            #[cfg(feature = "lottie")]
            Self::Vector(frame) => frame.paint(canvas),
        }
    }

    /// Roughly the mean of its premultiplied alpha, red, green and blue, in a frame of this size.
    pub(crate) fn mean_color(&self, size: Size) -> [f64; 4] {
        match self {
            Self::Pixels(bitmap, Cell { source, .. }) => {
                mean_of(bitmap, *source).map(|mean| mean * source.area() / size.area())
            }
            #[cfg(feature = "lottie")]
            Self::Vector(frame) => frame.mean_color(size),
        }
    }
}

fn mean_of(bitmap: &Bitmap, part: Rect) -> [f64; 4] {
    const SAMPLES: u32 = 512;
    let mut sums = [0.0; 4];
    for index in (0..SAMPLES).filter(|_| !part.is_zero_area()).map(f64::from) {
        // These steps spread the samples evenly, and fall in with no pattern of stripes.
        let x = part.x0 + (index * 0.754_877_666).fract() * part.width();
        let y = part.y0 + (index * 0.569_840_291).fract() * part.height();
        let pixel = bitmap.pixels()[y as usize * bitmap.width() as usize + x as usize];
        for (sum, channel) in sums.iter_mut().zip(pixel.to_be_bytes()) {
            *sum += f64::from(channel);
        }
    }
    sums.map(|sum| sum / f64::from(255 * SAMPLES))
}
