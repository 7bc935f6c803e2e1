//! The outline of a stroked path, in bounded time whatever its numbers are.

use temblor_paint::kurbo::{self, CubicBez, Shape as _, StrokeOpts};
use temblor_paint::{Affine, BezPath, Shape, Stroke};

use crate::figure::map_points;
use crate::space::{self, point_within_horizon, within_horizon};

/// A line with more dashes than this is drawn whole and paler, as it would look from afar. A very
/// thick dash counts as several.
const MOST_DASHES: f64 = 10_000.0;

/// Dashing measures curves to an absolute accuracy, which takes too long on larger ones than this.
const LARGEST_DASHED_CURVE: f64 = 1e5;

/// The outline, and the share of it that is inked.
pub(super) fn outline(shape: &Shape, style: &Stroke, transform: Affine) -> (BezPath, f64) {
    let scale = space::stretch(transform).1;
    let width = within_horizon(style.width);
    let bounds = shape.bounds();
    let size = within_horizon(bounds.width().max(bounds.height()));
    // Relative terms keep the number of segments small for absurd sizes.
    let tolerance = (0.05 / scale).max(width * 1e-5).max(size * 1e-9);
    let mut path = match shape {
        Shape::Rect(rect) => map_points(rect.path_elements(tolerance), point_within_horizon),
        Shape::RoundedRect(rounded) => {
            let tolerance = tolerance.max(bounds.width().min(bounds.height()) * 1e-9);
            map_points(rounded.path_elements(tolerance), point_within_horizon)
        }
        Shape::Path(path) => map_points(path.iter(), point_within_horizon),
    };

    let mut style = Stroke { width, ..style.clone() };
    let dashes = &style.dash_pattern;
    let period: f64 = dashes.iter().sum();
    let thickness = (width * scale / 16.0).max(1.0);
    let work = length_at_most(&path) * dashes.len() as f64 / 2.0 * thickness;
    let mut inked = 1.0;
    if !(period > 0.0 && period.is_finite() && dashes.iter().all(|&length| length >= 0.0)) {
        style.dash_pattern.clear();
    } else if period * scale < 0.5 || work / period > MOST_DASHES {
        // A pattern of odd length swaps its dashes and gaps each time round.
        let even = dashes.len().is_multiple_of(2);
        inked = if even { dashes.iter().step_by(2).sum::<f64>() / period } else { 0.5 };
        style.dash_pattern.clear();
    } else {
        style.dash_offset = within_horizon(style.dash_offset).rem_euclid(2.0 * period);
        if size > LARGEST_DASHED_CURVE {
            let mut lines = BezPath::new();
            kurbo::flatten(&path, tolerance.max(size * 1e-7), |element| lines.push(element));
            path = lines;
        }
    }
    (kurbo::stroke(path, &style, &StrokeOpts::default(), tolerance), inked)
}

fn length_at_most(path: &BezPath) -> f64 {
    let hull = |CubicBez { p0, p1, p2, p3 }| p0.distance(p1) + p1.distance(p2) + p2.distance(p3);
    path.segments().map(|segment| hull(segment.to_cubic())).sum()
}
