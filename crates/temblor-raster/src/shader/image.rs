//! A bitmap as the colours of a figure.

use std::sync::Arc;

use temblor_paint::{Affine, Bitmap, DeviceRect, Sampling};

use super::reduced::{Reduced, Reductions};
use crate::blit::{Blitter, Walk};
use crate::grid::Target;

/// Part of a bitmap in device space.
#[derive(Debug, PartialEq)]
pub(crate) struct ImageShader {
    picture: Arc<Reduced>,
    walk: Walk,
    sampling: Sampling,
}

impl ImageShader {
    /// `to_bitmap` leads from device space to the bitmap's pixels, of which only `part` is read.
    /// `bounds` is where it will be drawn.
    pub(crate) fn new(
        part: (&Bitmap, DeviceRect),
        (to_bitmap, bounds): (Affine, DeviceRect),
        sampling: Sampling,
        reductions: &mut Reductions,
    ) -> Self {
        let (picture, to_picture) = reductions.reduce(part, to_bitmap, sampling);
        Self { picture, walk: Walk::new(to_picture, (bounds.x0, bounds.y0)), sampling }
    }

    pub(super) fn is_opaque(&self) -> bool {
        self.picture.bitmap.is_opaque()
    }

    /// Whether its pixels are only copied.
    pub(crate) fn is_copy(&self) -> bool {
        self.walk.is_copy()
    }

    pub(crate) fn shade(&self, blitter: &mut Blitter, target: &mut Target<'_>, area: DeviceRect) {
        blitter.sample(target, area, (self.picture.source(), &self.walk), self.sampling);
    }
}
