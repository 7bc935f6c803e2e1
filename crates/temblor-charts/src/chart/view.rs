//! Which part of each axis a chart shows, and how the user's zooms, pans and selections change that.

use temblor_core::{Changed, Context, Invalidates};

use super::reading::Reading;
use super::zoom::{Bounds, Zoom};
use super::{Chart, ChartSeriesToggled, ChartViewChanged, interval};
use crate::ChartKind;
use crate::axis::Interval;
use crate::marks::Plot;

/// What is in view.
impl Chart {
    pub(super) fn has_legend(&self) -> bool {
        self.legend.unwrap_or(self.series().len() > 1 && !self.compact)
    }

    pub(super) fn has_data(&self) -> bool {
        self.content.layers().iter().any(|layer| !layer.own.is_empty())
    }

    pub(super) fn x_bounds(&self) -> Bounds<'_> {
        let (axis, extent) = (&self.x_axis, self.content.x_extent());
        // Names and dots need room at the ends, which bars have of their own.
        let padding = match axis.categories.len() {
            _ if self.content.has(ChartKind::Bars) => 0.0,
            0 => 0.03 * f64::from(self.content.has(ChartKind::Scatter)),
            names => 0.5 / names as f64,
        };
        let pad = |free| if padding > 0.0 { axis.spacing().padded(free, padding) } else { free };
        let whole = axis.fit(extent, pad);
        let last = axis.span.filter(|span| *span > 0.0).and_then(|span| {
            let end = if extent.min == extent.max { whole.clamp(extent.max) } else { whole.end };
            interval(end - span, end).filter(|last| !axis.spacing().flatten(last.start).is_nan())
        });
        let home = last.map_or(whole, |last| axis.widened(last));
        Bounds { axis, home, limits: whole.union(home), least_share: self.least_share() }
    }

    /// As [`x_bounds`](Self::x_bounds), and the number of steps between its ticks. With a `count` of
    /// steps that there is room for, its ends are rounded out to ticks.
    fn y_bounds(&self, shown: Interval, count: Option<f64>) -> (Bounds<'_>, f64) {
        let (axis, mut extent) = (&self.y_axis, self.content.y_extent(shown));
        let mut steps = count.unwrap_or(1.0);
        if self.content.has(ChartKind::Bars) || self.content.has(ChartKind::Bins) {
            // On a logarithmic axis this leaves the shortest bar a height.
            extent.least_positive *= 0.6;
        }
        if self.content.has_only(ChartKind::Bins) && extent.max >= 1.0 {
            // There is no half of a count.
            steps = steps.min(extent.max);
        }
        let mut rounded = None;
        let home = axis.fit(extent, |free| match count {
            Some(_) => rounded.insert(axis.rounded_out(free, steps)).0,
            None => free,
        });
        let steps = rounded.filter(|(all, _)| *all == home).map_or(steps, |(_, steps)| steps);
        (Bounds { axis, home, limits: home, least_share: self.least_share() }, steps)
    }

    /// Zooming stops where the view would on average hold a twentieth of the way between two points.
    fn least_share(&self) -> f64 {
        let counts = self.content.layers().iter().map(|layer| layer.own.len());
        0.05 / counts.fold(1, usize::max) as f64
    }

    pub(super) fn shown_x(&self) -> Interval {
        self.x_zoom.shown(self.x_bounds())
    }

    /// What the y axis shows while the x axis shows `shown`, and the number of steps between its ticks.
    pub(super) fn shown_y(&self, shown: Interval, count: Option<f64>) -> (Interval, f64) {
        let (bounds, steps) = self.y_bounds(shown, count);
        (self.y_zoom.shown(bounds), count.filter(|_| !self.y_zoom.is_home()).unwrap_or(steps))
    }

    /// What is read out: the point at the keyboard's cursor, or else the one near the pointer.
    pub(super) fn reading(&self, plot: &Plot) -> Option<Reading<'_>> {
        let layers = self.content.layers();
        match self.cursor {
            Some(cursor) => Some(Reading::at(layers, cursor.x)).filter(|reading| {
                let stretch = reading.stretch();
                stretch.end >= plot.x.shown.start && stretch.start <= plot.x.shown.end
            }),
            None => Reading::near(layers, plot, self.pointing.reads_at(plot)?),
        }
        .filter(|reading| !reading.points.is_empty())
    }
}

/// The changes that the user makes, by whatever means.
impl Chart {
    /// Says whether that is a change.
    pub(super) fn select(&mut self, cx: &mut Context, selection: Option<Interval>) -> bool {
        let is_new = self.changes.set(&mut self.selection, selection, Invalidates::Paint);
        if is_new {
            cx.emit(Changed);
        }
        is_new
    }

    pub(super) fn zoom_to(&mut self, cx: &mut Context, x: Zoom, y: Zoom) {
        if (x, y) != (self.x_zoom, self.y_zoom) {
            (self.x_zoom, self.y_zoom) = (x, y);
            cx.request_paint();
            cx.emit(ChartViewChanged);
        }
    }

    /// Zooms and pans the x axis, as [`Zoom::adjusted`] says.
    pub(super) fn adjust_x(&mut self, cx: &mut Context, pivot: f64, factor: f64, shift: f64) {
        self.zoom_to(cx, self.x_zoom.adjusted(self.x_bounds(), pivot, factor, shift), self.y_zoom);
    }

    /// Zooms and pans the y axis, which now shows `now`. It can reach all the data, in view or not.
    pub(super) fn adjust_y(
        &mut self,
        cx: &mut Context,
        now: Interval,
        pivot: f64,
        factor: f64,
        shift: f64,
    ) {
        let (bounds, _) = self.y_bounds(self.x_bounds().limits, None);
        let limits = self.y_axis.spacing().padded(bounds.limits, 0.05).union(now);
        let bounds = Bounds { home: limits, limits, ..bounds };
        let zoom = Zoom::to(Some(now)).adjusted(bounds, pivot, factor, shift);
        // Only the x axis moves on with the data, and zooming out of what fits already changes nothing.
        let zoom = Zoom::to((!zoom.is_home()).then(|| zoom.shown(bounds)));
        if factor < 1.0 || !self.y_zoom.is_home() {
            self.zoom_to(cx, self.x_zoom, zoom);
        }
    }

    pub(super) fn toggle_series(
        &mut self,
        cx: &mut Context,
        index: usize,
    ) -> Option<(String, bool)> {
        let name = self.series().get(index)?.name.clone();
        let shown = !self.is_series_shown(&name);
        self.set_series_shown(&name, shown);
        cx.emit(ChartSeriesToggled(index));
        Some((name, shown))
    }
}
