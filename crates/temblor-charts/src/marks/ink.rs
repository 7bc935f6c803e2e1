use temblor_core::paint::{Canvas, Color, Point, Rect};
use temblor_core::{Appearance, Fill, Part, PartState, View};
use temblor_widgets::part;

use crate::{ChartKind, ChartSeries};

const PARTS: [Part; 6] = [
    part::CHART_SERIES_1,
    part::CHART_SERIES_2,
    part::CHART_SERIES_3,
    part::CHART_SERIES_4,
    part::CHART_SERIES_5,
    part::CHART_SERIES_6,
];

/// How a series looks.
#[derive(Clone, PartialEq)]
pub(crate) struct Ink {
    /// What its bars are painted as.
    pub(super) look: Appearance,
    pub(crate) color: Color,
    pub(super) is_dashed: bool,
    pub(super) is_dotted: bool,
    kind: ChartKind,
}

impl Ink {
    /// The look of the series at `index`. Once the colours have run out they come round again, with
    /// dashes for a line and paler for anything else.
    pub(crate) fn new(view: &View, series: &ChartSeries, index: usize) -> Self {
        let state = PartState::ANY.with(PartState::DISABLED, view.is_disabled());
        let mut look = (*view.instant_appearance(PARTS[index % PARTS.len()], state)).clone();
        if let Some(color) = series.color {
            look.fill = Fill::Solid(color.resolve(&view.theme()));
        }
        let color = match &look.fill {
            Fill::Solid(color) => *color,
            Fill::Gradient { stops, .. } => stops.first().map_or(look.color, |stop| stop.1),
        };
        let is_repeat = index >= PARTS.len() && series.color.is_none();
        let (is_dashed, is_dotted) = (series.dashed || is_repeat, series.dotted);
        let ink = Self { look, color, is_dashed, is_dotted, kind: series.kind };
        if is_repeat && !ink.has_line() { ink.faded(0.5) } else { ink }
    }

    pub(crate) fn faded(mut self, opacity: f64) -> Self {
        self.color = self.color.with_alpha(opacity);
        self.look.fill = Fill::Solid(self.color);
        self
    }

    pub(crate) fn dot_radius(&self) -> f64 {
        (self.look.size.height / 2.0).min(16.0)
    }

    /// Paints a sample of the series around `middle`, for the legend and the read-out.
    pub(crate) fn paint_swatch(&self, canvas: &mut Canvas, middle: Point, side: f64) {
        let paint = |canvas: &mut Canvas, shift: f64, size: (f64, f64), radius: f64| {
            let place = Rect::from_center_size(middle + (shift, 0.0), size);
            let corner = (place.origin().to_vec2() * self.look.scale).round() / self.look.scale;
            let place = place.with_origin(corner.to_point());
            self.look.paint_shape(canvas, place.to_rounded_rect(radius));
        };
        let (radius, thin) = (self.look.radius.top_left, (side * 0.3).round());
        match self.kind {
            ChartKind::Line if self.is_dashed => {
                for shift in [-0.35 * side, 0.35 * side] {
                    paint(canvas, shift, (side / 2.0, thin), radius);
                }
            }
            ChartKind::Line => paint(canvas, 0.0, (side * 1.2, thin), radius),
            ChartKind::Scatter => paint(canvas, 0.0, (side * 0.8, side * 0.8), side),
            _ => paint(canvas, 0.0, (side, side), radius),
        }
    }

    fn has_line(&self) -> bool {
        matches!(self.kind, ChartKind::Line | ChartKind::Area)
    }
}
