//! Device space, split into whole pixels and the rest.
//!
//! Whatever is rasterised sees only the rest. That is why moving something by whole pixels gives
//! exactly the same pixels in another place, and why nothing inside it has to be looked at.

use temblor_paint::{Affine, DeviceRect, Point, Rect, Vec2};

/// Positions are rounded to this fraction of a pixel, which also absorbs the rounding of layout.
pub(crate) const SUBPIXELS: f64 = 256.0;

/// Coordinates beyond this are brought in to it, so that no later arithmetic overflows.
const HORIZON: f64 = 1e12;

/// Offsets stay below this. The remainder travels on as a float until something cancels it, as
/// the scroll position of a very long list cancels the position of a row.
const OFFSET_RANGE: f64 = (1 << 20) as f64;

/// A move by whole device pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Offset {
    pub(crate) x: i32,
    pub(crate) y: i32,
}

impl Offset {
    #[inline]
    pub(crate) fn apply(self, rect: DeviceRect) -> DeviceRect {
        rect.translate(self.x, self.y)
    }

    #[inline]
    pub(crate) fn undo(self, rect: DeviceRect) -> DeviceRect {
        rect.translate(-self.x, -self.y)
    }

    #[inline]
    pub(crate) fn then(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

/// Takes the whole pixels out of a transform's translation.
#[inline]
pub(crate) fn split(transform: Affine) -> (Offset, Affine) {
    let axis = |position: f64| {
        let position = to_subpixel(position);
        let whole = floor(position);
        let near = whole - round(whole / OFFSET_RANGE) * OFFSET_RANGE;
        (near as i32, position - near)
    };
    let [a, b, c, d, e, f] = transform.as_coeffs();
    let ((x, e), (y, f)) = (axis(e), axis(f));
    (Offset { x, y }, Affine::new([a, b, c, d, e, f]))
}

#[inline]
pub(crate) fn to_subpixel(position: f64) -> f64 {
    round(within_horizon(position) * SUBPIXELS) / SUBPIXELS
}

/// The nearest whole pixel. Halves always go the same way, or moving would change the result.
#[inline]
pub(crate) fn to_pixel(position: f64) -> f64 {
    floor(to_subpixel(position) + 0.5)
}

/// Rounds halves to even, without the call into the maths library that `f64::round` can be. Beyond
/// 2^51, where no fraction matters, the last bits may be lost.
#[inline]
pub(crate) fn round(value: f64) -> f64 {
    const NO_FRACTIONS: f64 = (3_u64 << 51) as f64;
    value + NO_FRACTIONS - NO_FRACTIONS
}

#[inline]
pub(crate) fn floor(value: f64) -> f64 {
    let nearest = round(value);
    if nearest > value { nearest - 1.0 } else { nearest }
}

#[inline]
pub(crate) fn within_horizon(value: f64) -> f64 {
    if value.is_nan() { 0.0 } else { value.clamp(-HORIZON, HORIZON) }
}

#[inline]
pub(crate) fn point_within_horizon(point: Point) -> Point {
    Point::new(within_horizon(point.x), within_horizon(point.y))
}

/// The top left corner, as a move from the origin.
#[inline]
pub(crate) fn corner(rect: DeviceRect) -> Vec2 {
    Vec2::new(rect.x0.into(), rect.y0.into())
}

/// The pixels that `rect` can touch under `transform`.
#[inline]
pub(crate) fn touched(transform: Affine, rect: Rect) -> DeviceRect {
    DeviceRect::covering(transform.transform_rect_bbox(rect))
}

/// Whether it takes upright rectangles to upright rectangles, the same way round or mirrored.
#[inline]
pub(crate) fn is_upright(transform: Affine) -> bool {
    let [a, b, c, d, ..] = transform.as_coeffs();
    b.abs() + c.abs() <= 1e-9 * a.abs().min(d.abs())
}

/// The factor, if it only enlarges and moves.
#[inline]
pub(crate) fn uniform_scale(transform: Affine) -> Option<f64> {
    let [a, _, _, d, ..] = transform.as_coeffs();
    (is_upright(transform) && a > 0.0 && (a - d).abs() <= 1e-9 * a).then_some(a)
}

#[inline]
pub(crate) fn is_translation(transform: Affine) -> bool {
    uniform_scale(transform).is_some_and(|scale| (scale - 1.0).abs() <= 1e-9)
}

/// The least and the most that it lengthens a line by.
#[inline]
pub(crate) fn stretch(transform: Affine) -> (f64, f64) {
    if let Some(scale) = uniform_scale(transform) {
        return (scale, scale);
    }
    let [a, b, c, d, ..] = transform.as_coeffs();
    let (turning, mirroring) = (Vec2::new(a + d, b - c).length(), Vec2::new(a - d, b + c).length());
    ((turning - mirroring).abs() / 2.0, (turning + mirroring) / 2.0)
}
