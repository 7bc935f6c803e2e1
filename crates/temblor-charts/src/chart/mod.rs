mod access;
mod frame;
mod keyboard;
mod legend;
mod pointer;
mod reading;
mod readout;
mod text;
mod zoom;

use std::ops::{Range, RangeInclusive};

pub(crate) use access::summary;
use frame::Frame;
use keyboard::Cursor;
use pointer::Pointing;
use reading::Reading;
use readout::Readout;
use temblor_core::paint::{Canvas, Point, Rect, RoundedRect, Size};
use temblor_core::{
    Behavior, Changed, Changes, Context, CursorIcon, Description, Emits, Event, IntoNode,
    Invalidates, NewNode, PartState, Submitted, Theme, Ui, View, Widget, properties,
};
use temblor_widgets::{part, phrase};
use text::Text;
use zoom::{Bounds, Zoom};

use crate::axis::Interval;
use crate::content::Content;
use crate::marks::{Drawing, Plot};
use crate::{ChartAxis, ChartData, ChartKind, ChartSeries};

/// Draws series of points as lines, areas, bars, dots or histograms, with axes and a legend.
///
/// It reads out the values under the pointer or the keyboard's cursor. If it is
/// [selectable](Self::selectable), it emits [`Changed`] as the selected range changes, and [`Submitted`]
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

/// What is in view.
impl Chart {
    fn has_legend(&self) -> bool {
        self.legend.unwrap_or(self.series().len() > 1 && !self.compact)
    }

    fn has_data(&self) -> bool {
        self.content.layers().iter().any(|layer| !layer.own.is_empty())
    }

    fn x_bounds(&self) -> Bounds<'_> {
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

    fn shown_x(&self) -> Interval {
        self.x_zoom.shown(self.x_bounds())
    }

    /// What the y axis shows while the x axis shows `shown`, and the number of steps between its ticks.
    fn shown_y(&self, shown: Interval, count: Option<f64>) -> (Interval, f64) {
        let (bounds, steps) = self.y_bounds(shown, count);
        (self.y_zoom.shown(bounds), count.filter(|_| !self.y_zoom.is_home()).unwrap_or(steps))
    }

    /// What is read out: the point at the keyboard's cursor, or else the one near the pointer.
    fn reading(&self, plot: &Plot) -> Option<Reading<'_>> {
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
    fn select(&mut self, cx: &mut Context, selection: Option<Interval>) -> bool {
        let is_new = self.changes.set(&mut self.selection, selection, Invalidates::Paint);
        if is_new {
            cx.emit(Changed);
        }
        is_new
    }

    fn zoom_to(&mut self, cx: &mut Context, x: Zoom, y: Zoom) {
        if (x, y) != (self.x_zoom, self.y_zoom) {
            (self.x_zoom, self.y_zoom) = (x, y);
            cx.request_paint();
            cx.emit(ChartViewChanged);
        }
    }

    /// Zooms and pans the x axis, as [`Zoom::adjusted`] says.
    fn adjust_x(&mut self, cx: &mut Context, pivot: f64, factor: f64, shift: f64) {
        self.zoom_to(cx, self.x_zoom.adjusted(self.x_bounds(), pivot, factor, shift), self.y_zoom);
    }

    /// Zooms and pans the y axis, which now shows `now`. It can reach all the data, in view or not.
    fn adjust_y(&mut self, cx: &mut Context, now: Interval, pivot: f64, factor: f64, shift: f64) {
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

    fn toggle_series(&mut self, cx: &mut Context, index: usize) -> Option<(String, bool)> {
        let name = self.series().get(index)?.name.clone();
        let shown = !self.is_series_shown(&name);
        self.set_series_shown(&name, shown);
        cx.emit(ChartSeriesToggled(index));
        Some((name, shown))
    }
}

/// The stretch between two numbers, unless it is empty or one is NaN.
fn interval(one: f64, other: f64) -> Option<Interval> {
    Some(Interval::new(one, other)).filter(|it| it.length() > 0.0)
}

impl Emits<Changed> for Chart {}
impl Emits<Submitted> for Chart {}
impl Emits<ChartViewChanged> for Chart {}
impl Emits<ChartSeriesToggled> for Chart {}

impl Widget for Chart {
    fn behavior(&self) -> Behavior {
        Behavior::FOCUSABLE
            | Behavior::REACTIVE
            | Behavior::KEEPS_ENTER
            | Behavior::MULTI_TOUCH
            | Behavior::SELF_CONTAINED
            | Behavior::MIRRORS
    }

    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::KeyDown(press) if self.press_key(cx, press) => cx.consume(),
            Event::Access(request) if self.serve(cx, request) => cx.consume(),
            Event::FocusLost if self.cursor.take().is_some() => cx.request_paint(),
            _ => self.point(cx, event),
        }
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        let unit = view.theme().text.size;
        let width = max_width.unwrap_or(f64::INFINITY).clamp(8.0 * unit, 26.0 * unit);
        Size::new(width, (unit * if self.compact { 5.0 } else { 15.0 }).round())
    }

    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        theme.appearance(part::CHART, PartState::ANY).outline(size.to_rect())
    }

    fn cursor(&self, point: Point) -> Option<CursorIcon> {
        if self.pointing.is_panning() {
            return Some(CursorIcon::Grabbing);
        }
        (self.selectable && self.painted?.0.rect.contains(point)).then_some(CursorIcon::Crosshair)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        view.instant_appearance(part::CHART, view.part_state()).paint(canvas, view.rect());
        let frame = Frame::new(self, view);
        self.painted = frame.as_ref().map(|frame| (frame.plot, view.size().width));
        let Some(frame) = frame else { return };
        let plot = &frame.plot;
        frame.paint(view, canvas);
        frame.legend.paint(view, canvas, &self.content, self.pointing.position());
        // The selection's tint goes behind the data, which keeps its own colours.
        let look = view.instant_appearance(part::CHART_SELECTION, view.part_state());
        let selection = self.selection.map(|it| look.outline(frame::span(plot, it, 3.0)));
        let selection = selection.filter(|outline| !outline.rect().is_zero_area());
        if let Some(outline) = selection {
            look.paint_background(canvas, outline);
        }
        self.drawing.paint(view, canvas, &self.content, plot);
        if !self.has_data() {
            let look = view.instant_appearance(part::CHART_LABEL, PartState::ANY);
            let words = view.translate(phrase::CHART_EMPTY, &[]);
            let text = Text::new(view, &look, &words, plot.rect.width());
            text.paint(
                canvas,
                &look,
                Rect::from_center_size(plot.rect.center(), text.size).origin(),
            );
        }
        if let Some(outline) = selection {
            look.paint_border(canvas, outline);
        }
        if let Some(reading) = self.reading(plot).filter(|_| !view.is_disabled()) {
            let pointer = self.pointing.position().filter(|_| self.cursor.is_none());
            Readout::new(self, view, plot, reading).paint(view, canvas, &frame, pointer);
        }
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        self.tell(view, description);
    }
}
