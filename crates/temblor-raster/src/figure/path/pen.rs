//! How a path is stroked, in bounded time whatever its numbers are.

use std::hash::Hasher;
use std::sync::Arc;

use temblor_paint::kurbo::{self, CubicBez, Shape as _, StrokeOpts};
use temblor_paint::{Affine, BezPath, Cap, Join, Shape, Stroke, stroke_reach};

use super::map_points;
use crate::space::{self, point_within_horizon, within_horizon};

/// A line with more dashes than this is drawn whole and paler, as it would look from afar. A very
/// thick dash counts as several.
const MOST_DASHES: f64 = 10_000.0;

/// Dashing measures curves to an absolute accuracy, which takes too long on larger ones than this.
const LARGEST_DASHED_CURVE: f64 = 1e5;

#[derive(Debug, PartialEq)]
pub(in crate::figure) struct Pen {
    style: Stroke,
    /// How far the outline may stray, in the path's units.
    tolerance: f64,
}

impl Pen {
    /// A pen, the path for it to follow, and the share of its line that is inked.
    pub(in crate::figure) fn new(
        shape: &Shape,
        style: &Stroke,
        transform: Affine,
    ) -> (Self, Arc<BezPath>, f64) {
        let scale = space::stretch(transform).1;
        let width = within_horizon(style.width);
        let bounds = shape.bounds();
        let size = within_horizon(bounds.width().max(bounds.height()));
        // Relative terms keep the number of segments small for absurd sizes.
        let tolerance = (0.1 / scale).max(width * 1e-5).max(size * 1e-9);
        let mut path: Arc<BezPath> = match shape {
            Shape::Rect(rect) => near(rect.path_elements(tolerance)),
            Shape::RoundedRect(rounded) => near(
                rounded.path_elements(tolerance.max(bounds.width().min(bounds.height()) * 1e-9)),
            ),
            Shape::Path(path) => path.clone(),
        };
        if [bounds.x0, bounds.y0, bounds.x1, bounds.y1].iter().any(|&at| within_horizon(at) != at) {
            path = near(path.iter());
        }

        let mut style = Stroke { width, ..style.clone() };
        let dashes = &style.dash_pattern;
        let period: f64 = dashes.iter().sum();
        let thickness = (width * scale / 16.0).max(1.0);
        let work = || length_at_most(&path) * dashes.len() as f64 / 2.0 * thickness;
        let mut inked = 1.0;
        if !(period > 0.0 && period.is_finite() && dashes.iter().all(|&length| length >= 0.0)) {
            style.dash_pattern.clear();
        } else if period * scale < 0.5 || work() / period > MOST_DASHES {
            // A pattern of odd length swaps its dashes and gaps each time round.
            let even = dashes.len().is_multiple_of(2);
            inked = if even { dashes.iter().step_by(2).sum::<f64>() / period } else { 0.5 };
            style.dash_pattern.clear();
        } else {
            style.dash_offset = within_horizon(style.dash_offset).rem_euclid(2.0 * period);
            if size > LARGEST_DASHED_CURVE {
                let mut lines = BezPath::new();
                let tolerance = tolerance.max(size * 1e-7);
                kurbo::flatten(drawn(&path), tolerance, |element| lines.push(element));
                path = lines.into();
            }
        }
        (Self { style, tolerance }, path, inked)
    }

    /// How far its ink can stand out from the path, in pixels.
    pub(super) fn reach(&self, transform: Affine) -> f64 {
        within_horizon(stroke_reach(&self.style) * space::stretch(transform).1)
    }

    /// Its width in pixels, if it draws an unbroken line with a tip that is round on the device.
    pub(super) fn round_width(&self, transform: Affine) -> Option<f64> {
        let Stroke { width, join, start_cap, end_cap, ref dash_pattern, .. } = self.style;
        let (least, most) = space::stretch(transform);
        let is_round = (join, start_cap, end_cap) == (Join::Round, Cap::Round, Cap::Round);
        (is_round && dash_pattern.is_empty() && most - least <= most * 1e-6).then_some(width * most)
    }

    pub(super) fn outline(&self, path: &BezPath) -> BezPath {
        kurbo::stroke(drawn(path), &self.style, &StrokeOpts::default(), self.tolerance)
    }

    pub(super) fn hash(&self, hasher: &mut impl Hasher) {
        let Stroke { width, join, miter_limit, start_cap, end_cap, dash_pattern, dash_offset } =
            &self.style;
        hasher.write(&[*join as u8, *start_cap as u8, *end_cap as u8]);
        for number in
            [width, miter_limit, dash_offset, &self.tolerance].into_iter().chain(dash_pattern)
        {
            hasher.write_u64(number.to_bits());
        }
    }
}

fn near(elements: impl Iterator<Item = kurbo::PathEl>) -> Arc<BezPath> {
    Arc::new(map_points(elements, point_within_horizon).collect())
}

fn drawn(path: &BezPath) -> impl Iterator<Item = kurbo::PathEl> {
    map_points(path, |point| point)
}

fn length_at_most(path: &BezPath) -> f64 {
    let hull = |CubicBez { p0, p1, p2, p3 }| p0.distance(p1) + p1.distance(p2) + p2.distance(p3);
    kurbo::segments(drawn(path)).map(|segment| hull(segment.to_cubic())).sum()
}
