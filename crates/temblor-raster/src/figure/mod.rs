//! Shapes in device space, and how much of each pixel they cover.
//!
//! A figure's coverage never depends on which part of it is asked for. It comes from stencils that
//! are laid out from the figure's own corner, and that are cached by what they show.

mod outline;
mod rounded;
mod stencil;

pub(crate) use outline::coverage as path_coverage;

use std::sync::Arc;

pub(crate) use rounded::{Rounded, Style};
pub(crate) use stencil::{Placed, Stencil};
use temblor_paint::kurbo::{PathEl, Shape as _};
use temblor_paint::{Affine, BezPath, DeviceRect, Point, Rect, RoundedRect, Shape, Vec2};

use crate::blit::{BLOCK, Coverage};
use crate::cache::{Cache, Fingerprint, fingerprint};
use crate::space::{self, point_within_horizon, to_subpixel};

/// The side of a tile.
const TILE: i32 = 128;

/// A rounded rectangle whose corners are larger than this is cut into tiles.
const LARGEST_CORNER: f64 = 160.0;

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
    /// A small copy at the origin, stretched about its middle. Boxes of any size share it.
    Stretched(Rounded),
    Path(Arc<BezPath>),
    /// A shadow that is turned or very soft, with the way from device space to its own.
    Sampled(Arc<(Rounded, Affine)>),
}

impl Figure {
    /// The inside of `shape`.
    pub(crate) fn filled(shape: &Shape, transform: Affine) -> Self {
        match shape {
            Shape::Rect(rect) if space::is_upright(transform) => {
                let rect = transform.transform_rect_bbox(*rect);
                Self::upright(Rounded { rect, radii: [0.0; 4], style: Style::Filled })
            }
            Shape::Rect(rect) => Self::path(rect.path_elements(0.0), transform),
            Shape::RoundedRect(outline) => Self::rounded(*outline, Style::Filled, transform),
            Shape::Path(path) => Self::path(path.iter(), transform),
        }
    }

    /// A rounded rectangle, with the lengths in `style` given in device pixels.
    pub(crate) fn rounded(outline: RoundedRect, style: Style, transform: Affine) -> Self {
        let scale = space::uniform_scale(transform);
        let factor = scale.unwrap_or_else(|| transform.determinant().abs().sqrt());
        let radii = outline.radii();
        let radii = [radii.top_left, radii.top_right, radii.bottom_right, radii.bottom_left];
        let radii = radii.map(|radius| to_subpixel(radius * factor));
        let enlarged = |by: Affine| {
            let rect = by.transform_rect_bbox(outline.rect());
            Rounded { rect: on_subpixels(rect), radii, style }
        };
        match scale {
            Some(_) => Self::upright(enlarged(transform)),
            None => Self::tiled(enlarged(Affine::scale(factor)), transform.pre_scale(1.0 / factor)),
        }
    }

    pub(crate) fn path(elements: impl IntoIterator<Item = PathEl>, transform: Affine) -> Self {
        let mut path = map_points(elements, |point| point_within_horizon(transform * point));
        let extent = DeviceRect::covering(path.control_box());
        path.apply_affine(Affine::translate(-corner(extent)));
        let bits: Vec<u64> = path.iter().flat_map(element_bits).collect();
        let key = fingerprint(bits);
        Self { extent, solid: DeviceRect::EMPTY, key, form: Form::Path(Arc::new(path)) }
    }

    fn upright(shape: Rounded) -> Self {
        let shape = Rounded { rect: on_subpixels(shape.rect), ..shape };
        let (rect, outer, inner) = (shape.rect, shape.outer_reach(), shape.inner_reach());
        if outer + inner > LARGEST_CORNER {
            return Self::tiled(shape, Affine::IDENTITY);
        }
        let rect = rect.intersect(DeviceRect::EVERYTHING.inflate(-TILE * 4).into());
        let extent = DeviceRect::covering(rect.inflate(outer, outer));
        if inner == 0.0 && rect == extent.into() || extent.is_empty() {
            return Self { extent, solid: extent, key: 0, form: Form::Pixels };
        }
        let spare = |side: f64, margin: f64| (side - 2.0 * margin - 2.0).floor().max(0.0);
        let mut small = rect - corner(extent);
        small.x1 -= spare(rect.width(), inner + 1.0 + BLOCK as f64);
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
            shape.rect.to_rounded_rect((a, b, c, d)).to_path(tolerance)
        };
        match shape.style {
            Style::Filled => Self::path(outline(shape), transform),
            Style::Border(width) => {
                let hole = shape.inset(width).map(|inner| outline(inner).reverse_subpaths());
                Self::path(outline(shape).into_iter().chain(hole.into_iter().flatten()), transform)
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

    pub(crate) fn is_tiled(&self) -> bool {
        matches!(self.form, Form::Path(_) | Form::Sampled(_))
    }

    /// Calls `apply` with each stencil that meets `area`, and the part of `area` that it is for.
    pub(crate) fn stencils(
        &self,
        cache: &mut Cache<Stencil>,
        area: DeviceRect,
        mut apply: impl FnMut(DeviceRect, Placed<'_>),
    ) {
        let extent = self.extent;
        match &self.form {
            Form::Pixels => apply(area, Placed { stencil: None, rect: extent }),
            Form::Stretched(small) => {
                let stencil = cache.get_or_make(self.key, || {
                    let (reach, rect) = (small.outer_reach(), small.rect);
                    let rect = DeviceRect::covering(rect.inflate(reach, reach));
                    Stencil::new(rect.width() as usize, sampled(small, Affine::IDENTITY, rect))
                });
                apply(area, Placed { stencil: Some(stencil), rect: extent });
            }
            Form::Path(path) => {
                self.tiles(cache, area, apply, |tile| outline::coverage(path, tile))
            }
            Form::Sampled(shadow) => {
                self.tiles(cache, area, apply, |tile| sampled(&shadow.0, shadow.1, tile));
            }
        }
    }

    /// Calls `apply` with the start, length and coverage of each span of `area`.
    pub(crate) fn spans(
        &self,
        cache: &mut Cache<Stencil>,
        area: DeviceRect,
        mut apply: impl FnMut(i32, i32, usize, Coverage<'_>),
    ) {
        self.stencils(cache, area, |part, stencil| {
            for y in part.y0..part.y1 {
                let mut x = part.x0;
                for (length, coverage) in stencil.spans(part, y).0 {
                    if length > 0 {
                        apply(x, y, length, coverage);
                    }
                    x += length as i32;
                }
            }
        });
    }

    fn tiles(
        &self,
        cache: &mut Cache<Stencil>,
        area: DeviceRect,
        mut apply: impl FnMut(DeviceRect, Placed<'_>),
        coverage: impl Fn(DeviceRect) -> Vec<u8>,
    ) {
        let extent = self.extent;
        let starts = |from: i32, to: i32, origin: i32| {
            (from - (from - origin) % TILE..to).step_by(TILE as usize)
        };
        for y in starts(area.y0, area.y1, extent.y0) {
            for x in starts(area.x0, area.x1, extent.x0) {
                let rect = DeviceRect::new(x, y, x + TILE, y + TILE).intersect(extent);
                let tile = rect.translate(-extent.x0, -extent.y0);
                let make = || Stencil::new(tile.width() as usize, coverage(tile));
                let stencil = cache.get_or_make(fingerprint((self.key, tile)), make);
                apply(rect.intersect(area), Placed { stencil: Some(stencil), rect });
            }
        }
    }
}

/// A path through other points, that starts with a move whatever `elements` does.
pub(crate) fn map_points(
    elements: impl IntoIterator<Item = PathEl>,
    map: impl Fn(Point) -> Point,
) -> BezPath {
    let drawn = elements.into_iter().skip_while(|element| !matches!(element, PathEl::MoveTo(_)));
    let mapped = drawn.map(|element| match element {
        PathEl::MoveTo(end) => PathEl::MoveTo(map(end)),
        PathEl::LineTo(end) => PathEl::LineTo(map(end)),
        PathEl::QuadTo(a, end) => PathEl::QuadTo(map(a), map(end)),
        PathEl::CurveTo(a, b, end) => PathEl::CurveTo(map(a), map(b), map(end)),
        PathEl::ClosePath => PathEl::ClosePath,
    });
    mapped.collect()
}

fn element_bits(element: PathEl) -> [u64; 7] {
    let (verb, [a, b, c]) = match element {
        PathEl::MoveTo(end) => (0, [end; 3]),
        PathEl::LineTo(end) => (1, [end; 3]),
        PathEl::QuadTo(a, end) => (2, [a, end, end]),
        PathEl::CurveTo(a, b, end) => (3, [a, b, end]),
        PathEl::ClosePath => (4, [Point::ZERO; 3]),
    };
    [verb.into(), a.x, a.y, b.x, b.y, c.x, c.y].map(f64::to_bits)
}

fn sampled(shape: &Rounded, to_shape: Affine, rect: DeviceRect) -> Vec<u8> {
    let pixels = (rect.y0..rect.y1).flat_map(|y| (rect.x0..rect.x1).map(move |x| (x, y)));
    let centres = pixels.map(|(x, y)| Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5));
    centres.map(|centre| shape.coverage(to_shape * centre)).collect()
}

fn on_subpixels(Rect { x0, y0, x1, y1 }: Rect) -> Rect {
    Rect::new(to_subpixel(x0), to_subpixel(y0), to_subpixel(x1), to_subpixel(y1))
}

fn corner(rect: DeviceRect) -> Vec2 {
    Vec2::new(rect.x0.into(), rect.y0.into())
}
