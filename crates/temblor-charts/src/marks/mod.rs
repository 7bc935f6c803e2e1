//! The shapes that stand for a chart's data.

mod band;
mod bars;
mod columns;
mod dots;
mod ink;
mod line;

use std::rc::{Rc, Weak};

pub(crate) use ink::Ink;
use line::Trace;
use temblor_core::View;
use temblor_core::paint::{
    BezPath, Bitmap, Brush, Canvas, Circle, Gradient, Point, Rect, RoundedRect, Sampling, Shape,
    Stroke,
};

use crate::ChartKind;
use crate::axis::Scale;
use crate::content::{Content, Layer};

/// How far marks may reach beyond the plot, so that a line or a dot on its edge is whole.
const OVERHANG: f64 = 4.0;

/// A line with more segments than this for each pixel of width is too crowded to show dashes.
const MOST_DASHED: f64 = 0.5;

/// The rectangle that the data is drawn in, and its two scales.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Plot {
    pub(crate) rect: Rect,
    pub(crate) x: Scale,
    pub(crate) y: Scale,
    /// The size of a device pixel.
    pub(crate) pixel: f64,
    pub(crate) is_mirrored: bool,
}

impl Plot {
    pub(crate) fn new(view: &View, rect: Rect, x: Scale, y: Scale) -> Self {
        Self { rect, x, y, pixel: view.scale().recip(), is_mirrored: view.is_mirrored() }
    }

    /// Where a point is drawn, unless it is a gap.
    #[inline]
    pub(crate) fn place(&self, (x, y): (f64, f64)) -> Option<Point> {
        Some(Point::new(self.x.pixel(x), self.y.pixel(y))).filter(|place| !place.is_nan())
    }

    /// The nearest edge of a device pixel.
    pub(crate) fn snap(&self, position: f64) -> f64 {
        (position / self.pixel).round() * self.pixel
    }

    /// A whole number of device pixels that is near one logical pixel.
    fn column_width(&self) -> f64 {
        (self.pixel.recip() + 1e-6).floor().max(1.0) * self.pixel
    }

    fn clip(&self) -> Rect {
        let overhang = self.snap(OVERHANG);
        self.rect.inflate(overhang, overhang)
    }
}

/// The marks of every layer. They are kept until the data, the plot or the looks change, so that moving
/// the pointer over a chart costs only its read-out.
#[derive(Default)]
pub(crate) struct Drawing {
    made_for: Option<(Weak<[Layer]>, Plot)>,
    inks: Vec<Ink>,
    marks: Vec<Marks>,
}

#[derive(Default)]
struct Marks {
    area: Option<(Shape, Brush)>,
    line: Option<(Shape, Stroke)>,
    /// Rectangles of whole pixels, in the series' plain colour.
    filled: Vec<Rect>,
    bars: Vec<RoundedRect>,
    dots: Vec<Point>,
    density: Option<(Bitmap, Rect)>,
}

impl Drawing {
    pub(crate) fn paint(
        &mut self,
        view: &View,
        canvas: &mut Canvas,
        content: &Content,
        plot: &Plot,
    ) {
        let layers = content.layers();
        let ink_of = |layer: &Layer| {
            let ink = Ink::new(view, &content.series()[layer.index], layer.index);
            let overlaps = layer.kind == ChartKind::Bins && layer.lane.1 > 1 && !layer.is_stacked;
            if overlaps { ink.faded(0.62) } else { ink }
        };
        let inks: Vec<Ink> = layers.iter().map(ink_of).collect();
        let is_current = |(made_of, made_on): &(Weak<[Layer]>, Plot)| {
            made_of.ptr_eq(&Rc::downgrade(layers)) && made_on == plot && self.inks == inks
        };
        if !self.made_for.as_ref().is_some_and(is_current) {
            let mut stacks = bars::Stacks::new();
            let marks_of = |(layer, ink): (&Layer, &Ink)| match layer.kind {
                ChartKind::Line | ChartKind::Area => Marks::of_line(layer, plot, ink),
                ChartKind::Scatter => dots::dots(layer, plot, ink.color),
                _ => bars::bars(layer, plot, ink.look.radius.top_left, &mut stacks),
            };
            self.marks = layers.iter().zip(&inks).map(marks_of).collect();
            (self.made_for, self.inks) = (Some((Rc::downgrade(layers), *plot)), inks);
        }
        // Areas and bars go first, so that they hide no line or dot.
        canvas.scoped(|canvas| {
            canvas.clip(plot.clip());
            for (area, brush) in self.marks.iter().filter_map(|marks| marks.area.clone()) {
                canvas.fill(area, brush);
            }
            for has_bars in [true, false] {
                let all = layers.iter().zip(&self.marks).zip(&self.inks);
                for ((layer, marks), ink) in all.filter(|it| it.0.0.has_bars() == has_bars) {
                    marks.paint(canvas, ink, layer.kind);
                }
            }
        });
    }
}

impl Marks {
    fn of_line(layer: &Layer, plot: &Plot, ink: &Ink) -> Self {
        let shown = layer.within(plot.x.shown);
        let crowding = shown.len() as f64 / plot.rect.width();
        // A crowded line is thinner, so that its turns do not run together.
        let width = ink.look.size.width.min(16.0) * if crowding > 0.25 { 0.75 } else { 1.0 };
        let width = width.max(plot.pixel);
        let trace = Trace::new(&layer.top, plot, layer.max_gap, width);
        let area = (layer.kind == ChartKind::Area).then(|| area(layer, plot, ink, &trace));
        let Trace { path, filled, lone: mut dots, .. } = trace;
        if ink.is_dotted && crowding * ink.dot_radius() < 1.0 / 3.0 {
            dots = layer.top.points(shown).filter_map(|point| plot.place(point)).collect();
        }
        let mut stroke = Stroke::new(width);
        if ink.is_dashed && path.elements().len() as f64 <= plot.rect.width() * MOST_DASHED {
            stroke = stroke.with_dashes(0.0, [2.0 * width, 3.0 * width]);
        }
        Self { area, line: Some((path.into(), stroke)), filled, dots, ..Self::default() }
    }

    fn paint(&self, canvas: &mut Canvas, ink: &Ink, kind: ChartKind) {
        for &rect in &self.filled {
            canvas.fill(rect, ink.color);
        }
        for &bar in &self.bars {
            ink.look.paint_shape(canvas, bar);
        }
        if let Some((path, stroke)) = self.line.clone() {
            canvas.stroke_with(path, stroke, ink.color);
        }
        // The dots of a scatter show through each other, and are smaller in a crowd.
        let color = ink.color.with_alpha(if kind == ChartKind::Scatter { 0.72 } else { 1.0 });
        let radius = ink.dot_radius() * if self.dots.len() > 500 { 0.67 } else { 1.0 };
        for &dot in &self.dots {
            canvas.fill(Circle::new(dot, radius), color);
        }
        if let Some((picture, place)) = &self.density {
            canvas.image(picture, *place, Sampling::Nearest);
        }
    }
}

/// The tint under a line. It fades towards zero, unless it is a part of a stack.
fn area(layer: &Layer, plot: &Plot, ink: &Ink, trace: &Trace) -> (Shape, Brush) {
    let Rect { y0, y1, .. } = plot.rect;
    let (zero, mut outline) = (plot.y.pixel_or_start(0.0).max(y0).min(y1), BezPath::new());
    trace.outline(zero, false, &mut outline);
    if let Some(base) = &layer.base {
        Trace::new(base, plot, layer.max_gap, 0.0).outline(zero, true, &mut outline);
    }
    let (strong, faint) = (ink.color.with_alpha(0.32), ink.color.with_alpha(0.03));
    let brush = if layer.is_stacked {
        ink.color.with_alpha(0.4).into()
    } else {
        let fade = Gradient::linear((0.0, y0), (0.0, y1)).stop(0.0, strong);
        fade.stop((zero - y0) / (y1 - y0), faint).stop(1.0, strong).into()
    };
    (outline.into(), brush)
}
