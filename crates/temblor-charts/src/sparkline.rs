use std::ops::RangeInclusive;

use temblor_core::accesskit::Role;
use temblor_core::paint::{Canvas, Circle, Size};
use temblor_core::{
    Behavior, Changes, Description, Invalidates, ThemeColor, View, Widget, properties,
};

use crate::axis::Scale;
use crate::chart::summary;
use crate::content::Content;
use crate::marks::{Drawing, Ink, Plot};
use crate::{ChartAxis, ChartData, ChartKind, ChartSeries};

/// A chart the size of a word, with no axes. It takes no input.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// ui.add(ui.root(), Sparkline::new("Visits", [3.0, 5.0, 4.0, 9.0]).with_kind(ChartKind::Area));
/// ```
#[must_use]
pub struct Sparkline {
    /// It has one series, whose name is the label.
    content: Content,
    range: Option<RangeInclusive<f64>>,
    drawing: Drawing,
    changes: Changes,
}

#[properties]
impl Sparkline {
    /// A line through `data`. The label is for screen readers.
    pub fn new(label: impl Into<String>, data: impl Into<ChartData>) -> Self {
        let mut content = Content::default();
        content.series_mut().push(ChartSeries::line(label, data));
        Self { content, range: None, drawing: Drawing::default(), changes: Changes::default() }
    }

    /// What screen readers call it.
    #[property(description, field = series().name, name = label, no_builder)]
    pub fn label(&self) -> &str;

    /// Its points.
    #[property(paint, field = series().data, name = data, into, no_builder)]
    pub fn data(&self) -> &ChartData;

    /// Its points, to change in place.
    pub fn data_mut(&mut self) -> &mut ChartData {
        self.changes.note(Invalidates::Paint);
        &mut self.series_mut().data
    }

    /// How it is drawn.
    #[property(paint, field = series().kind)]
    pub fn kind(&self) -> ChartKind;

    /// Its colour, in place of the theme's first colour for a series.
    #[property(paint, field = series().color)]
    pub fn color(&self) -> Option<ThemeColor>;

    /// The values at its bottom and its top. With none, they follow the data.
    ///
    /// Give the sparklines of one column the same range, so that they can be compared.
    #[property(paint)]
    pub fn range(&self) -> Option<RangeInclusive<f64>>;

    fn series(&self) -> &ChartSeries {
        &self.content.series()[0]
    }

    fn series_mut(&mut self) -> &mut ChartSeries {
        &mut self.content.series_mut()[0]
    }
}

impl Widget for Sparkline {
    fn behavior(&self) -> Behavior {
        Behavior::SELF_CONTAINED | Behavior::MIRRORS
    }

    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        let height = view.theme().text.line_pitch().round();
        Size::new(max_width.unwrap_or(f64::INFINITY).clamp(height, 4.0 * height), height)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (ink, layer) = (Ink::new(view, self.series(), 0), &self.content.layers()[0]);
        let margin = if layer.has_bars() { 0.0 } else { ink.dot_radius() };
        let rect = view.snap(view.content_rect().inset(-margin));
        if rect.width() <= 0.0 || rect.height() <= 0.0 {
            return;
        }
        let mut axis = ChartAxis::linear();
        let x = axis.fit(self.content.x_extent(), |free| free);
        axis.range = self.range.clone().unwrap_or(axis.range);
        let y = axis.fit(self.content.y_extent(x), |free| free);
        let x = Scale::new(axis.spacing(), x, (rect.x0, rect.x1));
        let plot = Plot::new(view, rect, x, Scale::new(axis.spacing(), y, (rect.y1, rect.y0)));
        canvas.clip(view.content_rect());
        self.drawing.paint(view, canvas, &self.content, &plot);
        let last = layer.own.last().and_then(|last| plot.place(last));
        if let (ChartKind::Line | ChartKind::Area, Some(last)) = (layer.kind, last) {
            canvas.fill(Circle::new(last, ink.dot_radius() * 0.85), ink.color);
        }
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        let (data, axis) = (&self.content.layers()[0].own, ChartAxis::linear());
        description.set_role(Role::Image);
        description.set_label(self.label());
        description.set_description(summary(view, self.label(), data, 0..data.len(), &axis));
    }
}
