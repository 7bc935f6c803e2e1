use temblor_paint::{Bitmap, Canvas, Insets, Rect, Sampling};

use crate::display::snap;

/// A picture that stretches in nine parts: its corners keep their size, and the rest stretches.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
#[non_exhaustive]
pub struct SlicedImage {
    /// The picture.
    pub bitmap: Bitmap,
    /// How many of its pixels in from its edges it is cut. With none, all of it stretches.
    pub slices: Insets,
    /// How many logical pixels each pixel of a corner covers.
    pub zoom: f64,
    /// How its pixels are read when it is resized.
    pub sampling: Sampling,
}

impl SlicedImage {
    /// Cuts a picture this many of its pixels in from its edges: one number, `(horizontal, vertical)`
    /// or `(left, top, right, bottom)`.
    pub fn new(bitmap: Bitmap, slices: impl Into<Insets>) -> Self {
        Self { bitmap, slices: slices.into(), zoom: 1.0, sampling: Sampling::Smooth }
    }

    /// With corners that are `zoom` times as large.
    pub fn zoomed(self, zoom: f64) -> Self {
        Self { zoom, ..self }
    }

    /// With hard edges between its pixels.
    pub fn pixelated(self) -> Self {
        Self { sampling: Sampling::Nearest, ..self }
    }

    /// The slices in whole pixels, held back so that the middle has one at least.
    pub fn frame(&self) -> Insets {
        let axis = |near: f64, far: f64, length: u32| {
            let most = f64::from(length.saturating_sub(1));
            let near = near.round().max(0.0).min(most);
            (near, far.round().max(0.0).min(most - near))
        };
        let (x0, x1) = axis(self.slices.x0, self.slices.x1, self.bitmap.width());
        let (y0, y1) = axis(self.slices.y0, self.slices.y1, self.bitmap.height());
        Insets { x0, y0, x1, y1 }
    }

    /// Stretches it over `target`, with its cuts on whole device pixels at this `scale`.
    pub fn paint(&self, canvas: &mut Canvas, target: Rect, scale: f64) {
        let (frame, source) = (self.frame(), self.bitmap.size().to_rect());
        let zoom = if self.zoom > 0.0 { self.zoom } else { 1.0 };
        // Where the corners would overlap, they all shrink.
        let most = (target.width() / frame.x_value()).min(target.height() / frame.y_value());
        let middle = snap(target - frame * zoom.min(most).min(f64::MAX), scale);
        canvas.nine_slice(&self.bitmap, source - frame, target, middle, self.sampling);
    }
}
