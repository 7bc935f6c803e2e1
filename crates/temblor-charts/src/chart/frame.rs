//! Lays out and paints what surrounds the data: the legend, the axes and the grid.
//!
//! The heights come first, as they depend only on the size of the text. They decide the ticks of the y
//! axis, whose labels decide the plot's width, which decides the ticks of the x axis.

use temblor_core::paint::{Canvas, Point, Rect};
use temblor_core::{Appearance, PartState, View};
use temblor_widgets::part;

use super::Chart;
use super::legend::Legend;
use super::text::Text;
use crate::axis::{Interval, Scale, Tick};
use crate::marks::Plot;
use crate::{ChartAxis, ChartKind};

/// The room that a tick would like, in lines of text down the y axis and in font sizes along the x axis.
const Y_PITCH: f64 = 1.8;
const X_PITCH: f64 = 5.2;
/// The least room for the name of a category, in font sizes. With less, some names are left out.
const NAME_PITCH: f64 = 2.8;

pub(super) struct Frame {
    pub(super) plot: Plot,
    /// All that lies inside the chart's padding.
    pub(super) room: Rect,
    pub(super) legend: Legend,
    /// The pixel of each tick.
    x_ticks: Vec<f64>,
    y_ticks: Vec<f64>,
    labels: Vec<(Point, Text)>,
    titles: Vec<(Point, Text)>,
    has_x_axis: bool,
    has_vertical_grid: bool,
}

impl Frame {
    /// It is `None` if there is no room for a plot.
    pub(super) fn new(chart: &Chart, view: &mut View) -> Option<Self> {
        let room = view.instant_appearance(part::CHART, PartState::ANY).inside(view.content_rect());
        let look = view.instant_appearance(part::CHART_LABEL, PartState::ANY);
        let heading = view.instant_appearance(part::CHART_LABEL, PartState::HEADING);
        let (line, gap) = (look.text.line_pitch(), view.theme().spacing.tiny);
        let (has_x_axis, has_y_axis) =
            (!chart.x_axis.hidden, !chart.y_axis.hidden && !chart.compact);
        let mut title = |axis: &ChartAxis, is_wanted: bool, most: f64| {
            (is_wanted && !axis.title.is_empty())
                .then(|| Text::new(view, &heading, &axis.title, most))
        };
        let x_title = title(&chart.x_axis, has_x_axis, room.width());
        let y_title = title(&chart.y_axis, has_y_axis, room.width() / 2.0);

        let x0 = room.x0 + y_title.as_ref().map_or(0.0, |title| title.size.width + gap);
        let legend = match chart.has_legend() {
            true => Legend::new(view, &chart.content, Rect { x0, y1: room.center().y, ..room }),
            false => Legend::default(),
        };
        let title_y = room.y0 + if legend.bottom().is_some() { gap } else { 0.0 };
        let title_end = y_title.as_ref().map(|title| title_y + title.size.height);
        let header = legend.bottom().into_iter().chain(title_end).reduce(f64::max);
        let top =
            header.map_or(room.y0, |end| end + gap) + if has_y_axis { line / 2.0 } else { gap };
        let footer = match has_x_axis {
            true => {
                line + 1.5 * gap + x_title.as_ref().map_or(0.0, |title| title.size.height + gap)
            }
            false if has_y_axis => line / 2.0,
            false => gap,
        };
        let mut rect = view.snap(Rect { y0: top, y1: room.y1 - footer, ..room });
        if rect.height() <= 0.0 {
            return None;
        }

        let shown = chart.shown_x();
        let count = (rect.height() / (line * Y_PITCH).max(16.0)).clamp(1.5, 10.0);
        let (values, count) = chart.shown_y(shown, has_y_axis.then_some(count));
        let y = Scale::new(chart.y_axis.spacing(), values, (rect.y1, rect.y0));
        let mut y_labels = Vec::new();
        if has_y_axis && chart.has_data() {
            for tick in chart.y_axis.ticks(view, values, count) {
                let text = Text::new(view, &look, &tick.text, room.width() / 3.0);
                y_labels.push((y.pixel(tick.value), text));
            }
        }
        // Rounding the width up keeps the plot of a live chart from twitching as its labels change.
        let widest = y_labels.iter().map(|(_, text)| text.size.width).reduce(f64::max);
        rect.x0 += widest.map_or(0.0, |widest| (widest / 4.0).ceil() * 4.0 + 2.0 * gap);
        rect.x1 -= if chart.compact { 0.0 } else { gap };
        let rect = view.snap(rect);
        if rect.width() <= 0.0 {
            return None;
        }
        let x = Scale::new(chart.x_axis.spacing(), shown, (rect.x0, rect.x1));
        let x_labels = match has_x_axis && chart.has_data() {
            true => x_labels(view, &look, chart, &x, rect.width()),
            false => Vec::new(),
        };

        let pixels = |labels: &[(f64, Text)]| labels.iter().map(|label| label.0).collect();
        let (x_ticks, y_ticks) = (pixels(&x_labels), pixels(&y_labels));
        let mut labels = place_along(x_labels, room, rect.y1 + 1.5 * gap);
        labels.extend(y_labels.into_iter().map(|(y, text)| {
            (Point::new(rect.x0 - 2.0 * gap - text.size.width, y - line / 2.0), text)
        }));
        let under =
            |it: &Text| Point::new(rect.center().x - it.size.width / 2.0, room.y1 - it.size.height);
        let titles = x_title.map(|title| (under(&title), title)).into_iter();
        let titles =
            titles.chain(y_title.map(|title| (Point::new(room.x0, title_y), title))).collect();
        let has_vertical_grid = has_y_axis && chart.content.has(ChartKind::Scatter);
        let plot = Plot::new(view, rect, x, y);
        Some(Self {
            plot,
            room,
            legend,
            x_ticks,
            y_ticks,
            labels,
            titles,
            has_x_axis,
            has_vertical_grid,
        })
    }

    /// Paints all but the legend.
    pub(super) fn paint(&self, view: &View, canvas: &mut Canvas) {
        let (plot, rect) = (&self.plot, self.plot.rect);
        let look = |part, state| view.instant_appearance(part, state);
        let (grid, axis) =
            (look(part::CHART_GRID, PartState::ANY), look(part::CHART_AXIS, PartState::ANY));
        let across = |canvas: &mut Canvas, look: &Appearance, y: f64| {
            let y0 = plot.snap(y);
            look.paint(canvas, Rect { y0, y1: y0 + thickness(plot, look), ..rect });
        };
        let zero = Some(plot.y.pixel(0.0)).filter(|_| plot.y.shown.contains(0.0));
        for &y in self.y_ticks.iter().filter(|&&y| Some(y) != zero) {
            across(canvas, &grid, y);
        }
        if self.has_x_axis || !self.y_ticks.is_empty() {
            across(canvas, &axis, zero.unwrap_or(rect.y1));
        }
        let upright_grid = look(part::CHART_GRID, PartState::VERTICAL);
        let (stub, length) =
            (look(part::CHART_AXIS, PartState::VERTICAL), view.theme().spacing.tiny);
        for &x in &self.x_ticks {
            if self.has_vertical_grid {
                upright_grid.paint(canvas, upright(plot, &upright_grid, x));
            }
            let y0 = rect.y1 + thickness(plot, &axis);
            stub.paint(canvas, Rect { y0, y1: plot.snap(y0 + length), ..upright(plot, &stub, x) });
        }
        for (texts, state) in [(&self.labels, PartState::ANY), (&self.titles, PartState::HEADING)] {
            let look = look(part::CHART_LABEL, state);
            texts.iter().for_each(|(corner, text)| text.paint_as_part(canvas, &look, *corner));
        }
    }
}

/// A line down the plot at `x`, as thick as `look` says.
pub(super) fn upright(plot: &Plot, look: &Appearance, x: f64) -> Rect {
    let width = thickness(plot, look);
    let x0 = plot.snap(x - width / 2.0).min(plot.rect.x1 - width).max(plot.rect.x0);
    Rect { x0, x1: x0 + width, ..plot.rect }
}

/// The part of the plot that a stretch of the x axis covers, which is at least `least` wide.
pub(super) fn span(plot: &Plot, stretch: Interval, least: f64) -> Rect {
    let [x0, x1] = [stretch.start, stretch.end].map(|end| plot.snap(plot.x.pixel_or_start(end)));
    let spare = plot.snap((least - (x1 - x0)).max(0.0) / 2.0);
    Rect { x0: x0 - spare, x1: x1 + spare, ..plot.rect }.intersect(plot.rect)
}

fn thickness(plot: &Plot, line: &Appearance) -> f64 {
    let pixels = (line.size.height / plot.pixel + 1e-6).floor();
    if line.size.height > 0.0 { pixels.max(1.0) * plot.pixel } else { 0.0 }
}

/// The ticks of the x axis with their pixels, as many as there is room to label.
fn x_labels(
    view: &mut View,
    look: &Appearance,
    chart: &Chart,
    x: &Scale,
    width: f64,
) -> Vec<(f64, Text)> {
    let axis = &chart.x_axis;
    let (font, has_names) = (look.text.size.max(4.0), !axis.categories.is_empty());
    let mut count =
        (width / (font * if has_names { NAME_PITCH } else { X_PITCH })).clamp(1.0, 60.0);
    // A tick between two bars would mark a value that no bar has.
    if let Some(bars) = chart.content.layers().iter().find(|layer| layer.kind == ChartKind::Bars) {
        count = count.min(x.shown.length() / bars.cell.length() * 1.001).max(1.0);
    }
    loop {
        let ticks = axis.ticks(view, x.shown, count);
        let distances =
            ticks.windows(2).map(|pair| x.pixel(pair[1].value) - x.pixel(pair[0].value));
        let pitch = distances.fold(width, f64::min);
        let most = if has_names { pitch - font / 2.0 } else { width };
        let label = |it: &Tick| (x.pixel(it.value), Text::new(view, look, &it.text, most));
        let labels: Vec<_> = ticks.iter().map(label).collect();
        let fits = |(_, text): &(f64, Text)| text.size.width + font <= pitch;
        if has_names || count < 1.0 || labels.iter().all(fits) {
            return labels;
        }
        count *= 0.7;
    }
}

/// Centres each label on its tick. One that would stick out of `room` is moved in, or is left out if
/// it would then touch its neighbour.
fn place_along(labels: Vec<(f64, Text)>, room: Rect, y: f64) -> Vec<(Point, Text)> {
    let centred = |(x, text): &(f64, Text)| (x - text.size.width / 2.0, x + text.size.width / 2.0);
    let edges: Vec<(f64, f64)> = labels.iter().map(centred).collect();
    let place = |(index, (_, text)): (usize, (f64, Text))| {
        let (width, gap) = (text.size.width, text.size.height / 3.0);
        let x = edges[index].0.min(room.x1 - width).max(room.x0);
        let is_clear = edges[..index].last().is_none_or(|before| before.1 + gap <= x)
            && edges.get(index + 1).is_none_or(|after| x + width + gap <= after.0);
        (x == edges[index].0 || is_clear).then_some((Point::new(x, y), text))
    };
    labels.into_iter().enumerate().filter_map(place).collect()
}
