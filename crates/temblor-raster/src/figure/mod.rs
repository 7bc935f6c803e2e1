//! Shapes in device space, and how much of each pixel they cover.
//!
//! A figure's coverage never depends on which part of it is asked for. It comes from a formula, or
//! from stencils and strips that are laid out from the figure's own corner and cached by what they show.

mod cover;
mod path;
mod rounded;
mod stencil;
mod strips;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use cover::{Cover, Covers, Rasterizer};
pub(crate) use path::clipped;
use path::{Outline, Pen};
pub(crate) use rounded::{Rounded, Style};
use temblor_paint::kurbo::{self, Shape as _};
use temblor_paint::{Affine, BezPath, DeviceRect, Rect, RoundedRect, Shape, Stroke};

use crate::blit::block::WIDEST;
use crate::cache::{Fingerprint, fingerprint};
use crate::space::{self, corner, to_subpixel};

/// A formula costs the same for every pixel, and a path only along its edge. A disc with a larger
/// radius than this, or a rounded rectangle with larger corners, is quicker as a path.
const LARGEST_DISC: f64 = 48.0;
const LARGEST_CORNER: f64 = 48.0;

/// Corners up to this radius are flattened here, more closely than any path, so that they look the
/// same as those of the formula.
const LARGEST_FLATTENED: f64 = 4096.0;

/// A shadow whose corners reach further than this is cut into tiles.
const LARGEST_SHADOW_CORNER: f64 = 500.0;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Figure {
    /// Nothing outside this is covered.
    pub(crate) extent: DeviceRect,
    /// Everything inside this is fully covered.
    pub(crate) solid: DeviceRect,
    key: Fingerprint,
    form: Form,
}

#[derive(Clone, Debug, PartialEq)]
enum Form {
    /// All of the extent.
    Pixels,
    Disc(Disc),
    /// A small copy at the origin, stretched about its middle. Boxes of any size share it.
    Stretched(Rounded),
    Path(Arc<Outline>),
    /// A shadow that is turned or very soft, with the way from device space to its own.
    Sampled(Arc<(Rounded, Affine)>),
}

/// A small filled circle, whose coverage is worked out as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Disc {
    /// Counted from the corner of the extent.
    centre: [f32; 2],
    radius: f32,
}

impl Figure {
    /// The inside of `shape`.
    pub(crate) fn filled(shape: &Shape, transform: Affine) -> Self {
        match shape {
            Shape::Rect(rect) if space::is_upright(transform) => {
                let rect = transform.transform_rect_bbox(*rect);
                Self::upright(Rounded { rect, radii: [0.0; 4], style: Style::Filled })
            }
            Shape::Rect(rect) => Self::path(rect.to_path(0.0), transform),
            Shape::RoundedRect(outline) => Self::rounded(*outline, Style::Filled, transform),
            Shape::Path(path) => Self::path(path.clone(), transform),
        }
    }

    /// A rounded rectangle, with the lengths in `style` given in device pixels.
    pub(crate) fn rounded(outline: RoundedRect, style: Style, transform: Affine) -> Self {
        let scale = space::uniform_scale(transform);
        let factor = scale.unwrap_or_else(|| transform.determinant().abs().sqrt());
        let radii = outline.radii();
        if scale.is_some()
            && style == Style::Filled
            && let Some(disc) = Self::disc(outline, transform, factor)
        {
            return disc;
        }
        let scaled = |radius: f64| to_subpixel(radius * factor);
        let radii = [
            scaled(radii.top_left),
            scaled(radii.top_right),
            scaled(radii.bottom_right),
            scaled(radii.bottom_left),
        ];
        let rect = outline.rect().scale_from_origin(factor);
        match scale {
            Some(_) => {
                Self::upright(Rounded { rect: rect + transform.translation(), radii, style })
            }
            None => Self::tiled(
                Rounded { rect: on_subpixels(rect), radii, style },
                transform.pre_scale(1.0 / factor),
            ),
        }
    }

    /// The inside of `outline`, if that is a small circle.
    #[inline(always)]
    fn disc(outline: RoundedRect, transform: Affine, scale: f64) -> Option<Self> {
        let (rect, radii) = (outline.rect(), outline.radii());
        let least =
            radii.top_left.min(radii.top_right).min(radii.bottom_left.min(radii.bottom_right));
        let radius = least * scale;
        if !(radius <= LARGEST_DISC && rect.width().max(rect.height()) <= least * 2.000_001) {
            return None;
        }
        let centre = transform * rect.center();
        let (x, y) = (to_subpixel(centre.x), to_subpixel(centre.y));
        let reach = radius - 1e-6;
        let extent = DeviceRect::covering(Rect::new(x - reach, y - reach, x + reach, y + reach));
        let centre = [(x - f64::from(extent.x0)) as f32, (y - f64::from(extent.y0)) as f32];
        // A soft edge adds a twelfth of pi to the area, which would show on a small dot.
        let square = to_subpixel(radius).powi(2) as f32;
        let radius = (square - 1.0 / 12.0).max(square * 0.75).sqrt();
        Some(Self {
            extent,
            solid: DeviceRect::EMPTY,
            key: 0,
            form: Form::Disc(Disc { centre, radius }),
        })
    }

    pub(crate) fn path(path: impl Into<Arc<BezPath>>, transform: Affine) -> Self {
        Self::outline(path.into(), transform, None)
    }

    /// A line along `shape`, and the share of it that is inked.
    pub(crate) fn stroked(shape: &Shape, style: &Stroke, transform: Affine) -> (Self, f64) {
        let (pen, path, inked) = Pen::new(shape, style, transform);
        (Self::outline(path, transform, Some(pen)), inked)
    }

    fn outline(path: Arc<BezPath>, transform: Affine, pen: Option<Pen>) -> Self {
        let (outline, extent, key) = Outline::new(path, transform, pen);
        Self { extent, solid: DeviceRect::EMPTY, key, form: Form::Path(outline.into()) }
    }

    fn upright(shape: Rounded) -> Self {
        let shape = Rounded { rect: on_subpixels(shape.rect), ..shape };
        let rect = shape.rect;
        let (outer, inner) = (shape.outer_reach(), shape.inner_reach());
        let largest = if outer > 0.0 { LARGEST_SHADOW_CORNER } else { LARGEST_CORNER };
        if outer + inner > largest {
            return Self::tiled(shape, Affine::IDENTITY);
        }
        let rect = rect.intersect(DeviceRect::EVERYTHING.inflate(-1024).into());
        let extent = DeviceRect::covering(rect.inflate(outer, outer));
        if inner == 0.0 && rect == extent.into() || extent.is_empty() {
            return Self { extent, solid: extent, key: 0, form: Form::Pixels };
        }
        let spare = |side: f64, margin: f64| space::floor(side - 2.0 * margin - 2.0).max(0.0);
        let mut small = rect - corner(extent);
        small.x1 -= spare(rect.width(), inner + 1.0 + WIDEST as f64);
        small.y1 -= spare(rect.height(), inner + 1.0);
        let small = Rounded { rect: small, ..shape };
        let solid = match shape.style {
            Style::Filled => DeviceRect::within(rect.inflate(0.0, -inner)),
            Style::Border(_) | Style::Blurred(_) => DeviceRect::EMPTY,
        };
        Self { extent, solid, key: fingerprint(small.bits()), form: Form::Stretched(small) }
    }

    fn tiled(shape: Rounded, transform: Affine) -> Self {
        let outline = |shape: Rounded| {
            let [a, b, c, d] = shape.radii;
            let tolerance = (shape.largest_radius() * 1e-9).max(0.02);
            let curves = shape.rect.to_rounded_rect((a, b, c, d)).to_path(tolerance);
            if shape.largest_radius() > LARGEST_FLATTENED {
                return curves;
            }
            let mut lines = BezPath::new();
            kurbo::flatten(curves, 0.05, |element| lines.push(element));
            lines
        };
        match shape.style {
            Style::Filled => Self::path(outline(shape), transform),
            Style::Border(width) => {
                let hole = shape.inset(width).map(|inner| outline(inner).reverse_subpaths());
                let ring = outline(shape).into_iter().chain(hole.into_iter().flatten());
                Self::path(ring.collect::<BezPath>(), transform)
            }
            Style::Blurred(_) => {
                let reach = shape.outer_reach();
                let extent = space::touched(transform, shape.rect.inflate(reach, reach));
                let to_shape = transform.inverse().pre_translate(corner(extent));
                let key = fingerprint((shape.bits(), to_shape.as_coeffs().map(f64::to_bits)));
                let form = Form::Sampled(Arc::new((shape, to_shape)));
                Self { extent, solid: DeviceRect::EMPTY, key, form }
            }
        }
    }

    /// Whether it covers each pixel fully or not at all.
    pub(crate) fn is_whole_pixels(&self) -> bool {
        self.form == Form::Pixels
    }

    /// Pixels inside the extent that it is known not to cover.
    pub(crate) fn hollow(&self) -> DeviceRect {
        match self.form {
            Form::Stretched(small @ Rounded { style: Style::Border(_), .. }) => {
                self.extent.inflate(-2 - small.inner_reach() as i32)
            }
            _ => DeviceRect::EMPTY,
        }
    }

    /// Whether most of it is drawn as even runs.
    pub(crate) fn is_plain(&self) -> bool {
        matches!(self.form, Form::Pixels | Form::Stretched(_))
    }
}

fn on_subpixels(Rect { x0, y0, x1, y1 }: Rect) -> Rect {
    Rect::new(to_subpixel(x0), to_subpixel(y0), to_subpixel(x1), to_subpixel(y1))
}
