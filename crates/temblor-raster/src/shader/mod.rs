//! The colour of each pixel of a figure.

mod gradient;
mod image;
mod nine_slice;

use std::sync::Arc;

use gradient::GradientShader;
pub(crate) use image::{ImageShader, Reductions};
pub(crate) use nine_slice::NineSliceShader;
use temblor_paint::{Affine, Brush};

use crate::blit::Blitter;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shader {
    /// One premultiplied pixel.
    Solid(u32),
    Gradient(Arc<GradientShader>),
    Image(Arc<ImageShader>),
    NineSlice(Arc<NineSliceShader>),
}

impl Shader {
    pub(crate) fn of(brush: &Brush, transform: Affine) -> Self {
        match brush {
            Brush::Solid(color) => Self::Solid(color.to_pixel()),
            Brush::Gradient(colors) => {
                Self::Gradient(GradientShader::new(colors, transform).into())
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

    /// Fills `row` with the colours of the pixels from `start` rightwards.
    pub(crate) fn shade(&self, blitter: &mut Blitter, row: &mut [u32], start: (i32, i32)) {
        match self {
            Self::Solid(pixel) => row.fill(*pixel),
            Self::Gradient(gradient) => gradient.shade(row, start),
            Self::Image(image) => image.shade(blitter, row, start),
            Self::NineSlice(parts) => parts.shade(blitter, row, start),
        }
    }
}
