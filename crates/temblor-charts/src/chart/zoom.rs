use crate::ChartAxis;
use crate::axis::Interval;

/// What an axis shows until it is zoomed, and how far it can be taken from there.
#[derive(Clone, Copy)]
pub(super) struct Bounds<'a> {
    pub(super) axis: &'a ChartAxis,
    pub(super) home: Interval,
    pub(super) limits: Interval,
    /// The least share of the limits that can fill the view.
    pub(super) least_share: f64,
}

/// The part of an axis that the user or the app has chosen to show.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Zoom {
    chosen: Option<Interval>,
    /// Whether the user has left the view at the end of the data, where it stays as more arrives.
    follows_end: bool,
}

impl Zoom {
    pub(super) fn to(chosen: Option<Interval>) -> Self {
        Self { chosen, follows_end: false }
    }

    pub(super) fn is_home(&self) -> bool {
        self.chosen.is_none()
    }

    pub(super) fn shown(&self, bounds: Bounds) -> Interval {
        let spacing = bounds.axis.spacing();
        let has_place = |chosen: &Interval| !spacing.flatten(chosen.start).is_nan();
        let Some(chosen) = self.chosen.filter(has_place) else { return bounds.home };
        if !self.follows_end {
            return bounds.axis.widened(chosen);
        }
        let length = chosen.map(|end| spacing.flatten(end)).length();
        let start = spacing.restore(spacing.flatten(bounds.limits.end) - length);
        bounds.axis.widened(Interval::new(start, bounds.limits.end))
    }

    /// The zoom after the view's length is multiplied by `factor` and the view is moved by `shift` of
    /// its length. What is `pivot` of the way along it stays in place as the length changes.
    pub(super) fn adjusted(self, bounds: Bounds, pivot: f64, factor: f64, shift: f64) -> Self {
        let (spacing, shown) = (bounds.axis.spacing(), self.shown(bounds));
        let [view, home, limits] =
            [shown, bounds.home, bounds.limits].map(|it| it.map(|end| spacing.flatten(end)));
        let least = (limits.length() * bounds.least_share).max(bounds.axis.finest(shown));
        let length = (view.length() * factor).max(least).min(limits.length());
        let start = view.start + (view.length() - length) * pivot + view.length() * shift;
        if !start.is_finite() {
            return self;
        }
        let start = start.min(limits.end - length).max(limits.start);
        let is_at = |one: f64, other: f64| (one - other).abs() <= length * 1e-6;
        if is_at(start, home.start) && is_at(start + length, home.end) {
            return Self::default();
        }
        let chosen = Interval::new(start, start + length).map(|end| spacing.restore(end));
        Self { chosen: Some(chosen), follows_end: is_at(start + length, limits.end) }
    }
}
