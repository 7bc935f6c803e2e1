use std::sync::Arc;

use temblor_paint::kurbo::{self, CubicBez, ParamCurve, ParamCurveArclen, PathSeg};
use temblor_paint::{Point, Vec2};

/// The error in a distance along a curve, as a share of the curve's length.
const ACCURACY: f64 = 1e-5;

/// A curve that is travelled at an even speed. Clones are cheap.
///
/// Any shape converts into one, such as a `BezPath`, an `Arc` or a `Circle`.
/// [`Tween::along`](crate::Tween::along) moves a node along it.
///
/// ```
/// # use temblor_core::MotionPath;
/// let jump = MotionPath::through([(0.0, 0.0), (40.0, -30.0), (80.0, 0.0)]);
/// assert!(jump.point_at(0.5).distance((40.0, -30.0).into()) < 0.01);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct MotionPath {
    /// Each piece that has a length, with the distances at which it starts and ends.
    pieces: Arc<[(PathSeg, f64, f64)]>,
    waypoints: Option<Arc<[Point]>>,
}

impl MotionPath {
    /// A smooth curve through these points.
    pub fn through(points: impl IntoIterator<Item = impl Into<Point>>) -> Self {
        let points: Arc<[Point]> = points.into_iter().map(Into::into).collect();
        let last = points.len().saturating_sub(1);
        let way = |from: usize, to: usize| unit(points[to] - points[from]).unwrap_or_default();
        // At each point the curve heads half way between the chords that meet there. Its handles are a
        // third of their own chord, so it makes no loop where a short chord meets a long one.
        let tangent = |at: usize| {
            unit(way(at.saturating_sub(1), at) + way(at, (at + 1).min(last))).unwrap_or_default()
        };
        let pieces = (0..last).map(|at| {
            let (from, to) = (points[at], points[at + 1]);
            let reach = from.distance(to) / 3.0;
            CubicBez::new(from, from + tangent(at) * reach, to - tangent(at + 1) * reach, to).into()
        });
        Self { pieces: measured(pieces), waypoints: Some(Arc::clone(&points)) }
    }

    /// The points that it was made [`through`](Self::through), if it was.
    pub fn waypoints(&self) -> Option<&[Point]> {
        self.waypoints.as_deref()
    }

    /// Its length. Pieces that are not finite are left out.
    pub fn length(&self) -> f64 {
        self.pieces.last().map_or(0.0, |&(_, _, end)| end)
    }

    /// The point at this fraction of its length. Before 0 and after 1 it goes straight on.
    pub fn point_at(&self, fraction: f64) -> Point {
        let Some((piece, t)) = self.locate(fraction) else {
            return self.waypoints().and_then(<[_]>::first).copied().unwrap_or_default();
        };
        let beyond = (fraction - fraction.clamp(0.0, 1.0)) * self.length();
        match t {
            _ if beyond.is_normal() => piece.eval(t) + heading(piece, t) * beyond,
            1.0 => piece.end(),
            _ => piece.eval(t),
        }
    }

    /// The way that it goes at this fraction of its length, in degrees clockwise from the right.
    pub fn degrees_at(&self, fraction: f64) -> f64 {
        self.locate(fraction).map_or(0.0, |(piece, t)| heading(piece, t).angle().to_degrees())
    }

    fn locate(&self, fraction: f64) -> Option<(PathSeg, f64)> {
        if fraction >= 1.0 {
            return self.pieces.last().map(|&(piece, ..)| (piece, 1.0));
        }
        let distance = fraction.max(0.0) * self.length();
        let &(piece, start, end) =
            self.pieces.get(self.pieces.partition_point(|&(.., end)| end < distance))?;
        Some((piece, piece.inv_arclen(distance - start, ACCURACY * (end - start))))
    }
}

impl<S: kurbo::Shape> From<S> for MotionPath {
    fn from(shape: S) -> Self {
        let size = shape.bounding_box().size().max_side();
        let tolerance = (ACCURACY * size).max(0.01);
        let segments = size.is_finite().then(|| shape.path_segments(tolerance));
        Self { pieces: measured(segments.into_iter().flatten()), waypoints: None }
    }
}

fn measured(pieces: impl Iterator<Item = PathSeg>) -> Arc<[(PathSeg, f64, f64)]> {
    let mut end = 0.0;
    let measure = |piece: PathSeg| {
        let CubicBez { p0, p1, p2, p3 } = piece.to_cubic();
        // The control polygon is no shorter than the curve, and is not finite if any point is not.
        let bound = p0.distance(p1) + p1.distance(p2) + p2.distance(p3);
        let length = bound.is_normal().then(|| piece.arclen(ACCURACY * bound))?;
        let start = end;
        (start + length > start).then(|| {
            end += length;
            (piece, start, end)
        })
    };
    pieces.filter_map(measure).collect()
}

/// The unit tangent. A short chord has a direction even where the derivative is zero.
fn heading(piece: PathSeg, t: f64) -> Vec2 {
    let chord = piece.eval((t + 1e-4).min(1.0)) - piece.eval((t - 1e-4).max(0.0));
    unit(chord).unwrap_or(Vec2::new(1.0, 0.0))
}

fn unit(vector: Vec2) -> Option<Vec2> {
    Some(vector.normalize()).filter(|unit| unit.is_finite())
}
