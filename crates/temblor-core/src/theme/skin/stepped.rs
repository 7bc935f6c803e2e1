//! Rounded rectangles whose corners are steps of whole pixels, for pixel art.

use temblor_paint::kurbo::Shape as _;
use temblor_paint::{BezPath, Rect, RoundedRect};

/// Larger corners are cut down to this, which bounds the number of steps.
const LARGEST_RADIUS: f64 = 256.0;

/// The pixels whose middles are inside `outline`, as strips from side to side.
pub(super) fn area(outline: RoundedRect) -> BezPath {
    let (rect, radii) = (outline.rect().round(), outline.radii());
    // How far in a row starts, if it is `depth` rows from the top or the bottom.
    let indent = |radius: f64, depth: f64| {
        let radius = radius.min(LARGEST_RADIUS);
        let rise = (radius - depth - 0.5).max(0.0);
        (radius - (radius * radius - rise * rise).sqrt()).round()
    };
    let reach = |left: f64, right: f64| left.max(right).min(LARGEST_RADIUS).ceil();
    let top = (rect.y0 + reach(radii.top_left, radii.top_right)).min(rect.center().y.floor());
    let bottom = (rect.y1 - reach(radii.bottom_left, radii.bottom_right)).max(top);
    let strip = |y: f64, left: f64, right: f64, depth: f64| {
        Rect::new(rect.x0 + indent(left, depth), y, rect.x1 - indent(right, depth), y + 1.0)
    };
    let depths = |rows: f64| (0..rows.min(LARGEST_RADIUS) as u32).map(f64::from);
    let above =
        depths(top - rect.y0).map(|it| strip(rect.y0 + it, radii.top_left, radii.top_right, it));
    let below = depths(rect.y1 - bottom)
        .map(|it| strip(rect.y1 - 1.0 - it, radii.bottom_left, radii.bottom_right, it));
    let strips = above.chain([Rect { y0: top, y1: bottom, ..rect }]).chain(below);
    strips.flat_map(|strip| strip.path_elements(0.0)).collect()
}

/// The pixels of [`area`] that are within `width` of its edge.
pub(super) fn border(outline: RoundedRect, width: f64) -> BezPath {
    let (width, radii, mut ring) = (width.round().max(1.0), outline.radii(), area(outline));
    if outline.rect().size().min_side() > 2.0 * width {
        let radii = [radii.top_left, radii.top_right, radii.bottom_right, radii.bottom_left];
        let radii = <(_, _, _, _)>::from(radii.map(|radius| (radius - width).max(0.0)));
        // The hole is wound the other way, which takes it out.
        ring.extend(
            area(outline.rect().round().inset(-width).to_rounded_rect(radii)).reverse_subpaths(),
        );
    }
    ring
}
