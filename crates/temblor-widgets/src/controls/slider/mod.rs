mod rail;
mod range;

use std::ops::RangeInclusive;
use std::rc::Rc;

use rail::Rail;
pub use range::{RangeSlider, RangeSliderBuilder};
use temblor_core::paint::{Canvas, Color, Gradient, Point, Size};
use temblor_core::{
    Appearance, Behavior, Changed, Changes, Context, Description, Emits, Event, Invalidates,
    PartState, Submitted, View, Widget, properties,
};

use super::color_picker::{paint_checkers, paint_loupe};
use crate::part;

/// Picks a number from a range. It emits [`Changed`] as it moves, and [`Submitted`] when it is let go.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let volume = ui.add(ui.root(), Slider::new("Volume", 0.0..=11.0).with_step(1.0).with_value(7.0));
/// ui.on(volume, move |ui, _: &Changed| println!("{}", ui[volume].value()));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Slider {
    label: String,
    rail: Rail<1>,
    spectrum: Vec<Color>,
    changes: Changes,
}

#[properties]
impl Slider {
    /// A slider that is as near to zero as `range` allows. The label is for screen readers.
    pub fn new(label: impl Into<String>, range: RangeInclusive<f64>) -> Self {
        let (label, rail) = (label.into(), Rail::new(range));
        Self { label, rail, spectrum: Vec::new(), changes: Changes::default() }
    }

    /// What screen readers call it.
    #[property(description, no_builder)]
    pub fn label(&self) -> &str;

    /// The least and greatest values.
    ///
    /// A new range brings the value into it.
    #[property(paint, via = rail.range, no_builder)]
    pub fn range(&self) -> RangeInclusive<f64>;

    /// The distance between the values that it stops at.
    ///
    /// It stops at whole steps from the start of its range, and at the end. With no step, or one that
    /// is not positive, it stops anywhere.
    #[property(paint, via = rail.step, range = 1e-9..=1e15)]
    pub fn step(&self) -> Option<f64>;

    /// The number.
    #[property(paint, value, two_way)]
    pub fn value(&self) -> f64 {
        self.rail.values()[0]
    }

    /// Goes as near to `value` as the range and step allow. NaN is ignored.
    pub fn set_value(&mut self, value: f64) {
        self.rail.set_values([value]);
    }

    /// Whether it stands upright.
    ///
    /// The start of its range is then at the bottom.
    #[property(layout, field = rail.vertical)]
    pub fn is_vertical(&self) -> bool;

    /// Whether the user is dragging it.
    pub fn is_dragged(&self) -> bool {
        self.rail.is_dragged()
    }

    /// Shows what each place along it stands for, in place of how full it is.
    pub(super) fn set_spectrum(&mut self, colors: impl IntoIterator<Item = Color>) {
        self.changes.set(&mut self.spectrum, colors.into_iter().collect(), Invalidates::Paint);
        self.rail.thumb_part = part::COLOR_LOUPE;
    }

    /// Says how the thumb looks.
    fn paint_gauge(&self, view: &View, canvas: &mut Canvas, middle: Point) -> Rc<Appearance> {
        self.rail.paint_track(view, canvas, (self.rail.travel(view).0, middle));
        let thumb = self.rail.thumb(view, 0, self.rail.state(view));
        thumb.paint(canvas, thumb.centered(middle));
        thumb
    }

    /// Says how the thumb looks.
    fn paint_spectrum(&self, view: &View, canvas: &mut Canvas, middle: Point) -> Rc<Appearance> {
        let ((start, end), state) = (self.rail.travel(view), self.rail.state(view));
        let loupe = view.appearance(part::COLOR_LOUPE, state);
        let bar = self.rail.bar(view, (start, end), loupe.size.height * 2.0 / 3.0);
        let bar = bar.to_rounded_rect(view.appearance(part::COLOR_FRAME, state).radius);
        let (mut blend, last) = (Gradient::linear(start, end), self.spectrum.len() - 1);
        for (index, &color) in self.spectrum.iter().enumerate() {
            blend = blend.stop(index as f64 / last as f64, color);
        }
        if self.spectrum.iter().any(|color| color.a < u8::MAX) {
            paint_checkers(view, canvas, bar);
        }
        canvas.fill(bar, blend);
        paint_loupe(canvas, &loupe, middle);
        loupe
    }
}

impl Emits<Changed> for Slider {}
impl Emits<Submitted> for Slider {}

impl Widget for Slider {
    fn behavior(&self) -> Behavior {
        rail::behavior(self.rail.vertical)
    }

    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        self.rail.event(cx, event);
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        self.rail.measure(view, max_width)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        if view.content_rect().is_zero_area() {
            return;
        }
        let [middle] = self.rail.middles(view);
        let thumb = match self.spectrum.is_empty() {
            true => self.paint_gauge(view, canvas, middle),
            false => self.paint_spectrum(view, canvas, middle),
        };
        if self.rail.state(view).contains(PartState::FOCUSED) {
            view.paint_focus_ring(canvas, thumb.outline(thumb.centered(middle)));
        }
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        self.rail.describe(0, &self.label, description);
    }
}
