//! Turns an icon's paths into whole pixels, so that it has hard edges in pixel art.

use std::collections::BTreeSet;

use temblor_core::paint::kurbo::{PathEl, Shape as _, flatten};
use temblor_core::paint::{BezPath, Point, Rect};

/// Pixels that are further than this from the origin are left out.
const REACH: i32 = 32;

/// The pixels that `lines` run through and that `solid` covers, as squares. The paths' origin is the
/// middle of the pixel at (0, 0), and rounding is alike on both sides of it, which keeps an icon symmetrical.
pub(super) fn pixelate(lines: &BezPath, solid: &BezPath) -> BezPath {
    let mut pixels = BTreeSet::new();
    let (mut start, mut last) = (Point::ZERO, Point::ZERO);
    flatten(lines, 0.4, |element| {
        let to = match element {
            PathEl::MoveTo(to) => return (start, last) = (to.round(), to.round()),
            PathEl::LineTo(to) => to.round(),
            _ => start,
        };
        let steps =
            (to.x - last.x).abs().max((to.y - last.y).abs()).clamp(1.0, 4.0 * f64::from(REACH));
        let points = (0..=steps as u32).map(|step| last.lerp(to, f64::from(step) / steps).round());
        pixels.extend(points.map(|point| (point.x as i32, point.y as i32)));
        last = to;
    });
    let bounds = solid.bounding_box();
    let span = |from: f64, to: f64| (from as i32).max(-REACH)..=(to as i32).min(REACH);
    for y in span(bounds.y0, bounds.y1) {
        let is_inside = |&x: &i32| solid.contains(Point::new(x.into(), y.into()));
        pixels.extend(span(bounds.x0, bounds.x1).filter(is_inside).map(|x| (x, y)));
    }
    let square =
        |(x, y): (i32, i32)| Rect::from_origin_size((f64::from(x), f64::from(y)), (1.0, 1.0));
    pixels.into_iter().flat_map(|pixel| square(pixel).path_elements(0.0)).collect()
}
