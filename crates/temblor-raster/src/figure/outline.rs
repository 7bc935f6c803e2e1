//! The coverage of any path, from tiny-skia, a tile at a time.
//!
//! Every path that tiny-skia fills comes through here. It works in `f32` and panics on extreme
//! input, so it is only ever given coordinates close to the tile.

use temblor_paint::kurbo::{CubicBez, ParamCurve, PathEl, PathSeg, QuadBez, Shape as _};
use temblor_paint::{BezPath, DeviceRect, Line, Point, Rect, Vec2};
use tiny_skia::{FillRule, Mask, PathBuilder, Transform};

/// How far outside the tile a segment may reach before it is cut.
const MARGIN: f64 = 1024.0;

pub(crate) fn coverage(path: &BezPath, tile: DeviceRect) -> Vec<u8> {
    let mut mask = Mask::new(tile.width(), tile.height()).expect("a tile is never empty");
    let mut clipper = Clipper {
        builder: PathBuilder::new(),
        origin: Vec2::new(tile.x0.into(), tile.y0.into()),
        window: Rect::from(tile).inflate(1.0, 1.0),
    };
    let (mut start, mut pen) = (Point::ZERO, Point::ZERO);
    for element in path.iter().chain([PathEl::ClosePath]) {
        clipper.add(match element {
            PathEl::MoveTo(_) | PathEl::ClosePath => Line::new(pen, start).into(),
            PathEl::LineTo(end) => Line::new(pen, end).into(),
            PathEl::QuadTo(a, end) => QuadBez::new(pen, a, end).into(),
            PathEl::CurveTo(a, b, end) => CubicBez::new(pen, a, b, end).into(),
        });
        pen = element.end_point().unwrap_or(start);
        if let PathEl::MoveTo(point) = element {
            start = point;
            let (x, y) = clipper.near(point);
            clipper.builder.move_to(x, y);
        }
    }
    if let Some(path) = clipper.builder.finish() {
        mask.fill_path(&path, FillRule::Winding, true, Transform::identity());
    }
    mask.take()
}

struct Clipper {
    builder: PathBuilder,
    origin: Vec2,
    window: Rect,
}

impl Clipper {
    fn add(&mut self, segment: PathSeg) {
        let hull = hull(segment);
        if !hull.overlaps(self.window) {
            // It passes on one side, so a straight line winds round the tile in the same way.
            let (x, y) = self.near(segment.end());
            self.builder.line_to(x, y);
        } else if !self.window.inflate(MARGIN, MARGIN).contains_rect(hull) {
            let (first, second) = segment.subdivide();
            self.add(first);
            self.add(second);
        } else if let PathSeg::Line(line) = segment {
            let (x, y) = self.near(line.p1);
            self.builder.line_to(x, y);
        } else {
            let CubicBez { p1, p2, p3, .. } = segment.to_cubic();
            let [a, b, end] = [p1, p2, p3].map(|point| self.near(point));
            self.builder.cubic_to(a.0, a.1, b.0, b.1, end.0, end.1);
        }
    }

    /// In the tile's coordinates, and no further from it than the margin.
    fn near(&self, point: Point) -> (f32, f32) {
        let limit = self.window.inflate(MARGIN, MARGIN);
        let (x, y) = (point.x.clamp(limit.x0, limit.x1), point.y.clamp(limit.y0, limit.y1));
        ((x - self.origin.x) as f32, (y - self.origin.y) as f32)
    }
}

/// A rectangle around the segment and its control points.
fn hull(segment: PathSeg) -> Rect {
    if let PathSeg::Line(line) = segment {
        return line.bounding_box();
    }
    let CubicBez { p0, p1, p2, p3 } = segment.to_cubic();
    Rect::from_points(p0, p1).union_pt(p2).union_pt(p3)
}
