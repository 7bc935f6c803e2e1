//! [`Chart`]. This file is its public API.

mod access;
mod frame;
mod keyboard;
mod legend;
mod pointer;
mod reading;
mod readout;
mod text;
mod view;
mod widget;
mod zoom;

use std::ops::{Range, RangeInclusive};

pub(crate) use access::summary;
use keyboard::Cursor;
use pointer::Pointing;
use temblor_core::paint::Point;
use temblor_core::{Changes, IntoNode, Invalidates, NewNode, Ui, properties};
use zoom::Zoom;

use crate::axis::Interval;
use crate::content::Content;
use crate::marks::{Drawing, Plot};
use crate::{ChartAxis, ChartData, ChartSeries};

/// Draws series of points as lines, areas, bars, dots or histograms, with axes and a legend.
///
/// It reads out the values under the pointer or the keyboard's cursor. If it is
/// [selectable](Self::selectable), it emits [`Changed`](temblor_core::Changed) as the selected range changes, and [`Submitted`](temblor_core::Submitted)
/// when the user has finished.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let chart = Chart::new("Rainfall")
///     .with_series([ChartSeries::bars("This year", [78.0, 52.0, 61.0])])
///     .with_x_axis(ChartAxis::categories(["Jan", "Feb", "Mar"]))
///     .with_y_axis(ChartAxis::linear().with_unit(" mm"));
/// ui.add(ui.root(), chart);
/// ```
#[derive(Default)]
#[must_use]
pub struct Chart {
    label: String,
    content: Content,
    x_axis: ChartAxis,
    y_axis: ChartAxis,
    legend: Option<bool>,
    compact: bool,
    zoomable: bool,
    selectable: bool,
    selection: Option<Interval>,
    x_zoom: Zoom,
    y_zoom: Zoom,
    pointing: Pointing,
    cursor: Option<Cursor>,
    drawing: Drawing,
    /// The plot and the width of the widget, as they were last painted.
    painted: Option<(Plot, f64)>,
    changes: Changes,
}

/// The user zoomed or panned a [`Chart`]. Its [`view`](Chart::view) tells where to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChartViewChanged;

/// The user showed or hid the series with this index in a [`Chart`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChartSeriesToggled(pub usize);

#[properties]
impl Chart {
    /// A chart with no series yet. The label is for screen readers.
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    /// A chart of whatever `series` makes of the signals that it reads.
    ///
    /// ```
    /// # use temblor::prelude::*;
    /// # let mut ui = Ui::new();
    /// let load = ui.signal(ChartData::new());
    /// ui.add(ui.root(), Chart::following("Load", move |ui| [ChartSeries::line("CPU", &ui[load])]));
    /// ui[load].push(0.0, 0.4);
    /// ```
    #[track_caller]
    pub fn following<T: IntoIterator<Item = ChartSeries>>(
        label: impl Into<String>,
        mut series: impl FnMut(&Ui) -> T + 'static,
    ) -> NewNode<Self> {
        Self::new(label).follow(move |ui| Vec::from_iter(series(ui)), Self::set_series)
    }

    /// What screen readers call it.
    #[property(description, no_builder)]
    pub fn label(&self) -> &str;

    /// What it draws.
    #[property]
    pub fn series(&self) -> &[ChartSeries] {
        self.content.series()
    }

    /// Replaces the series. The zoom and the selection stay, and so does which names are hidden.
    pub fn set_series(&mut self, series: impl IntoIterator<Item = ChartSeries>) {
        let series = Vec::from_iter(series);
        if series != self.series() {
            *self.content.series_mut() = series;
            self.changes.note(Invalidates::Paint);
        }
    }

    /// The points of the series at `index`, to change in place.
    ///
    /// # Panics
    ///
    /// If there is no such series.
    #[track_caller]
    pub fn data_mut(&mut self, index: usize) -> &mut ChartData {
        let count = self.series().len();
        assert!(
            index < count,
            "the chart has {count} series; add series {index} with `with_series`"
        );
        self.changes.note(Invalidates::Paint);
        &mut self.content.series_mut()[index].data
    }

    /// The axis along the bottom.
    #[property(paint)]
    pub fn x_axis(&self) -> &ChartAxis;

    /// The axis up the side.
    #[property(paint)]
    pub fn y_axis(&self) -> &ChartAxis;

    /// Whether its bars lie on each other, and its areas and its histograms too.
    #[property(paint, via = content.stacked)]
    pub fn is_stacked(&self) -> bool;

    /// Whether it has a legend. Unless this is given, it has one for two series or more, if it is not compact.
    #[property(paint)]
    pub fn legend(&self) -> Option<bool>;

    /// Whether it is a low strip with no y axis, as above a table.
    #[property(layout)]
    pub fn is_compact(&self) -> bool;

    /// Whether the user can zoom and pan it.
    #[property(description)]
    pub fn is_zoomable(&self) -> bool;

    /// Whether the user can select a range of the x axis.
    #[property(description)]
    pub fn is_selectable(&self) -> bool;

    /// The selected range of the x axis.
    ///
    /// One that the user selects takes in whole bars and bins, and ends where the next one starts.
    #[property(paint, two_way)]
    pub fn selection(&self) -> Option<Range<f64>> {
        self.selection.map(|it| it.start..it.end)
    }

    /// Selects a range, whose ends may come in either order. One that is empty or NaN selects nothing.
    pub fn set_selection(&mut self, selection: impl Into<Option<Range<f64>>>) {
        self.selection = selection.into().and_then(|it| interval(it.start, it.end));
    }

    /// The part of the x axis that it is zoomed to, if any.
    #[property(no_key)]
    pub fn view(&self) -> Option<RangeInclusive<f64>> {
        (!self.x_zoom.is_home()).then(|| self.shown_range())
    }

    /// Zooms to a part of the x axis. With `None` it shows all, and its y axis follows the data again.
    pub fn set_view(&mut self, view: impl Into<Option<RangeInclusive<f64>>>) {
        let zoom = Zoom::to(view.into().and_then(|it| interval(*it.start(), *it.end())));
        self.changes.set(&mut self.x_zoom, zoom, Invalidates::Paint);
        if zoom.is_home() {
            self.changes.set(&mut self.y_zoom, zoom, Invalidates::Paint);
        }
    }

    /// The part of the x axis that shows, whether it is zoomed or not.
    pub fn shown_range(&self) -> RangeInclusive<f64> {
        let shown = self.shown_x();
        shown.start..=shown.end
    }

    /// Whether the series with this name is switched on, as each is at first.
    pub fn is_series_shown(&self, name: &str) -> bool {
        self.content.is_shown(name)
    }

    /// Switches the series with this name on or off, as a click on the legend does.
    pub fn set_series_shown(&mut self, name: &str, shown: bool) {
        self.content.set_shown(name, shown);
        self.changes.note(Invalidates::Paint);
    }

    /// Where a point was drawn in the last frame, from the chart's top left corner.
    pub fn position_of(&self, x: f64, y: f64) -> Option<Point> {
        let (plot, width) = self.painted?;
        let place = plot.place((x, y))?;
        Some(if plot.is_mirrored { Point::new(width - place.x, place.y) } else { place })
    }
}

/// The stretch between two numbers, unless it is empty or one is NaN.
fn interval(one: f64, other: f64) -> Option<Interval> {
    Some(Interval::new(one, other)).filter(|it| it.length() > 0.0)
}
