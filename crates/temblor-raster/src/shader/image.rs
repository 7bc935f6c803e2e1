//! A bitmap as the colours of a figure.

use std::sync::Arc;

use temblor_paint::{Affine, Bitmap, Color, DeviceRect, Sampling};

use super::reduced::{Reduced, Reductions, reduction};
use crate::blit::{Blitter, Walk};
use crate::grid::Target;

/// Part of a bitmap in device space.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ImageShader {
    picture: Arc<Reduced>,
    /// The part that is read, if the picture is the whole bitmap.
    crop: Option<DeviceRect>,
    walk: Walk,
    sampling: Sampling,
}

impl ImageShader {
    /// `to_bitmap` leads from device space to the bitmap's pixels, of which only `part` is read.
    /// `bounds` is where it will be drawn.
    pub(crate) fn new(
        (bitmap, part): (&Bitmap, DeviceRect),
        (to_bitmap, bounds): (Affine, DeviceRect),
        sampling: Sampling,
        reductions: &mut Reductions,
    ) -> Self {
        let (factors, to_picture) = reduction(part, to_bitmap, sampling);
        // With nothing to average, all the frames of a sprite sheet can share one picture.
        let crop = (factors == [1, 1]).then_some(part);
        let whole = DeviceRect::within(bitmap.size().to_rect());
        let picture = reductions.share(bitmap, if crop.is_some() { whole } else { part }, factors);
        Self { picture, crop, walk: Walk::new(to_picture, (bounds.x0, bounds.y0)), sampling }
    }

    /// One of a picture with no pixels.
    pub(crate) fn blank() -> Self {
        let (bitmap, nothing) = (Bitmap::from_fn(0, 0, |_, _| Color::BLACK), DeviceRect::EMPTY);
        let reductions = &mut Reductions::default();
        Self::new((&bitmap, nothing), (Affine::IDENTITY, nothing), Sampling::Nearest, reductions)
    }

    pub(super) fn is_opaque(&self) -> bool {
        self.picture.bitmap.is_opaque()
    }

    /// Whether its pixels are only copied.
    pub(crate) fn is_copy(&self) -> bool {
        self.walk.is_copy()
    }

    pub(crate) fn shade(&self, blitter: &mut Blitter, target: &mut Target<'_>, area: DeviceRect) {
        let whole = self.picture.source();
        let source = self.crop.map_or(whole, |part| whole.cropped(part));
        blitter.sample(target, area, (source, &self.walk), self.sampling);
    }
}
