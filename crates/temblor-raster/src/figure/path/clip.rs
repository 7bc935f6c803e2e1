//! Brings a path of any size close to a window, without changing what it covers there.
//!
//! The rasterisers work in `f32`, and would be slow or wrong with coordinates from far away.

use temblor_paint::kurbo::{CubicBez, ParamCurve, PathEl, PathSeg, QuadBez, Shape as _};
use temblor_paint::{BezPath, Line, Point, Rect};

/// How far outside the window a segment may reach before it is cut.
pub(super) const MARGIN: f64 = 1024.0;

/// A closed path that covers of `window` what `path` does, and stays within [`MARGIN`] of it.
pub(crate) fn clipped(path: impl IntoIterator<Item = PathEl>, window: Rect) -> BezPath {
    let mut clipper = Clipper { path: BezPath::new(), window: window.inflate(1.0, 1.0) };
    let (mut start, mut pen) = (Point::ZERO, Point::ZERO);
    clipper.path.move_to(clipper.near(start));
    for element in path.into_iter().chain([PathEl::ClosePath]) {
        clipper.add(match element {
            PathEl::MoveTo(_) | PathEl::ClosePath => Line::new(pen, start).into(),
            PathEl::LineTo(end) => Line::new(pen, end).into(),
            PathEl::QuadTo(a, end) => QuadBez::new(pen, a, end).into(),
            PathEl::CurveTo(a, b, end) => CubicBez::new(pen, a, b, end).into(),
        });
        pen = element.end_point().unwrap_or(start);
        if let PathEl::MoveTo(point) = element {
            start = point;
            clipper.path.move_to(clipper.near(point));
        }
    }
    clipper.path
}

struct Clipper {
    path: BezPath,
    window: Rect,
}

impl Clipper {
    fn add(&mut self, segment: PathSeg) {
        let hull = hull(segment);
        if !hull.overlaps(self.window) {
            // It passes on one side, so a straight line winds round the window in the same way.
            self.path.line_to(self.near(segment.end()));
        } else if self.window.inflate(MARGIN, MARGIN).contains_rect(hull) {
            self.path.push(segment.as_path_el());
        } else {
            let (first, second) = segment.subdivide();
            self.add(first);
            self.add(second);
        }
    }

    fn near(&self, point: Point) -> Point {
        let limit = self.window.inflate(MARGIN, MARGIN);
        Point::new(point.x.clamp(limit.x0, limit.x1), point.y.clamp(limit.y0, limit.y1))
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
