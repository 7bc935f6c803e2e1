//! The colour of each pixel of a figure.

mod gradient;
mod image;
mod nine_slice;
mod reduced;
mod sprite;

use std::sync::Arc;

use gradient::GradientShader;
pub(crate) use image::ImageShader;
pub(crate) use nine_slice::NineSliceShader;
pub(crate) use reduced::Reductions;
pub(crate) use sprite::Sprite;
use temblor_paint::{Affine, Brush, DeviceRect};

use crate::blit::Blitter;
use crate::grid::Target;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shader {
    /// One premultiplied pixel.
    Solid(u32),
    Gradient(Arc<GradientShader>),
    Image(Arc<ImageShader>),
    NineSlice(Arc<NineSliceShader>),
}

impl Shader {
    pub(crate) fn of(brush: &Brush, transform: Affine, extent: DeviceRect) -> Self {
        match brush {
            Brush::Solid(color) => Self::Solid(color.to_pixel()),
            Brush::Gradient(colors) => {
                Self::Gradient(GradientShader::new(colors, transform, extent).into())
            }
        }
    }

    pub(crate) fn is_opaque(&self) -> bool {
        match self {
            Self::Solid(pixel) => pixel >> 24 == 255,
            Self::Gradient(gradient) => gradient.opaque,
            Self::Image(image) => image.is_opaque(),
            Self::NineSlice(parts) => parts.is_opaque(),
        }
    }

    /// Fills `area` with its colours.
    pub(crate) fn shade(&self, blitter: &mut Blitter, target: &mut Target<'_>, area: DeviceRect) {
        match self {
            Self::Solid(pixel) => blitter.clear(target, area, *pixel),
            Self::Gradient(gradient) => gradient.shade(blitter, target, area),
            Self::Image(image) => image.shade(blitter, target, area),
            Self::NineSlice(parts) => parts.shade(blitter, target, area),
        }
    }
}
