//! What a chart shows and says of the point that the pointer or the cursor is at.

use temblor_core::paint::{Canvas, Circle, Point, Rect, Size};
use temblor_core::{PartState, View};
use temblor_widgets::{part, phrase};

use super::Chart;
use super::frame::{Frame, span, upright};
use super::reading::Reading;
use super::text::{Text, swatch_size};
use crate::marks::{Ink, Plot};
use crate::{ChartKind, ChartSeries};

/// A reading in words.
pub(super) struct Readout<'a> {
    reading: Reading<'a>,
    title: String,
    /// For each point of the reading: its series and its value.
    rows: Vec<(&'a ChartSeries, String)>,
}

impl<'a> Readout<'a> {
    pub(super) fn new(chart: &'a Chart, view: &View, plot: &Plot, reading: Reading<'a>) -> Self {
        let title = match reading.bar() {
            Some((layer, bin)) if layer.kind == ChartKind::Bins => {
                chart.x_axis.write_range(view, bin, plot.x.shown)
            }
            _ => chart.x_axis.write(view, reading.x, plot.x.shown),
        };
        let rows = reading.points.iter().map(|&(layer, index)| {
            let text = match layer.own.at(index) {
                (_, y) if y.is_nan() => view.translate(phrase::CHART_MISSING, &[]),
                (_, y) => chart.y_axis.write(view, y, plot.y.shown),
            };
            (&chart.content.series()[layer.index], text)
        });
        Self { rows: rows.collect(), title, reading }
    }

    /// All of it as one text, for screen readers.
    pub(super) fn spoken(&self, view: &View) -> String {
        let row = |(series, value): &(&ChartSeries, String)| {
            view.translate(phrase::NAMED_VALUE, &[("name", &series.name), ("value", value)])
        };
        Vec::from_iter([self.title.clone()].into_iter().chain(self.rows.iter().map(row))).join(". ")
    }

    /// Paints the cursor, a dot on each line, and the card. That is level with `pointer`, if there is one.
    pub(super) fn paint(
        &self,
        view: &mut View,
        canvas: &mut Canvas,
        frame: &Frame,
        pointer: Option<Point>,
    ) {
        let (plot, bar) = (&frame.plot, self.reading.bar());
        let state = PartState::ANY.with(PartState::SELECTED, bar.is_some());
        let cursor = view.instant_appearance(part::CHART_CURSOR, state);
        let line = || upright(plot, &cursor, plot.x.pixel_or_start(self.reading.x));
        let place = bar.map_or_else(line, |(_, cell)| span(plot, cell, 3.0));
        cursor.paint(canvas, place);

        let points = self.reading.points.iter().zip(&self.rows);
        let inks: Vec<Ink> =
            points.map(|(point, row)| Ink::new(view, row.0, point.0.index)).collect();
        for (&(layer, index), ink) in self.reading.points.iter().zip(&inks) {
            let dot = plot.place(layer.top.at(index)).filter(|_| !layer.has_bars());
            if let Some(dot) = dot.filter(|&dot| plot.rect.inset(0.5).contains(dot)) {
                canvas.fill(Circle::new(dot, ink.dot_radius() * 1.9), cursor.color);
                canvas.fill(Circle::new(dot, ink.dot_radius() * 1.3), ink.color);
            }
        }
        let beside = Rect { y0: pointer.map_or(plot.rect.y0, |it| it.y), ..place };
        self.paint_card(view, canvas, &inks, beside, frame.room);
    }

    /// The rows go under the title, in as many columns as the chart's height calls for.
    fn paint_card(
        &self,
        view: &mut View,
        canvas: &mut Canvas,
        inks: &[Ink],
        beside: Rect,
        room: Rect,
    ) {
        let look = view.instant_appearance(part::CHART_READOUT, PartState::ANY);
        let strong = view.instant_appearance(part::CHART_READOUT, PartState::HEADING);
        let (inside, (side, indent)) = (look.inside(room), swatch_size(&look));
        let (line, gap) = (look.text.line_pitch().ceil() + 1.0, view.theme().spacing.medium);
        let title = Text::new(view, &strong, &self.title, inside.width());
        let mut texts = Vec::new();
        for (series, value) in &self.rows {
            let most = inside.width() / 2.0 - indent;
            texts.push([
                Text::new(view, &look, &series.name, most),
                Text::new(view, &strong, value, most),
            ]);
        }
        let fitting = ((inside.height() / line) as usize).max(2) - 1;
        let per_column = texts.len().div_ceil(texts.len().div_ceil(fitting).max(1)).max(1);
        let (mut columns, mut width) = (Vec::new(), -gap);
        for rows in texts.chunks(per_column) {
            let widths = rows.iter().map(|[name, value]| name.size.width + value.size.width);
            let own = indent + gap + widths.fold(0.0, f64::max);
            if !columns.is_empty() && width + gap + own > inside.width() {
                break;
            }
            columns.push((rows, own));
            width += gap + own;
        }
        let spare = (title.size.width - width).max(0.0);
        let lines = 1 + per_column.min(texts.len());
        let size = look.around(Size::new(width + spare, line * lines as f64)).ceil();

        let (after, before) = (beside.x1 + gap, beside.x0 - gap - size.width);
        let x = if after + size.width <= room.x1 { after } else { before.max(room.x0) };
        let y = (beside.y0 - size.height / 2.0).min(room.y1 - size.height).max(room.y0);
        let card = view.snap(Rect::from_origin_size((x, y), size));
        look.paint(canvas, card);
        let (mut corner, mut inks) = (look.inside(card).origin() + (0.0, 0.5), inks.iter());
        title.paint(canvas, &strong, corner);
        for &(rows, own) in &columns {
            let own = own + spare / columns.len() as f64;
            for (([name, value], ink), row) in rows.iter().zip(&mut inks).zip(1..) {
                let start = corner + (0.0, line * f64::from(row));
                ink.paint_swatch(canvas, start + (0.6 * side, name.size.height / 2.0), side);
                name.paint(canvas, &look, start + (indent, 0.0));
                value.paint(canvas, &strong, start + (own - value.size.width, 0.0));
            }
            corner.x += own + gap;
        }
    }
}
