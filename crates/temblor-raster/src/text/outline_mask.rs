//! The coverage of a colour glyph's outlines, from tiny-skia, which also shades them.

use temblor_paint::kurbo::PathEl;
use temblor_paint::{BezPath, DeviceRect, Point};
use tiny_skia::{FillRule, Mask, PathBuilder, Transform};

use crate::figure::clipped;
use crate::space::corner;

pub(super) fn coverage(path: &BezPath, rect: DeviceRect) -> Vec<u8> {
    let mut mask = Mask::new(rect.width(), rect.height()).expect("a clip is never empty");
    let mut builder = PathBuilder::new();
    let near = |point: Point| {
        let point = point - corner(rect);
        [point.x as f32, point.y as f32]
    };
    // tiny-skia panics on extreme coordinates.
    for element in clipped(path, rect.into()) {
        match element {
            PathEl::MoveTo(end) => builder.move_to(near(end)[0], near(end)[1]),
            PathEl::LineTo(end) => builder.line_to(near(end)[0], near(end)[1]),
            PathEl::QuadTo(a, end) => {
                let [a, end] = [a, end].map(near);
                builder.quad_to(a[0], a[1], end[0], end[1]);
            }
            PathEl::CurveTo(a, b, end) => {
                let [a, b, end] = [a, b, end].map(near);
                builder.cubic_to(a[0], a[1], b[0], b[1], end[0], end[1]);
            }
            PathEl::ClosePath => builder.close(),
        }
    }
    if let Some(path) = builder.finish() {
        mask.fill_path(&path, FillRule::Winding, true, Transform::identity());
    }
    mask.take()
}
