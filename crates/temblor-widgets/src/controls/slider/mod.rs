mod widget;

use std::ops::RangeInclusive;

use temblor_core::paint::Color;
use temblor_core::{Changed, Emits, Submitted};

use super::Quantity;
use super::edit::Drag;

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
    quantity: Quantity,
    vertical: bool,
    /// Whether `vertical` has changed since the last update.
    turned: bool,
    drag: Option<Drag<f64>>,
    /// During a drag, how far along the track the pointer is from the middle of the thumb.
    grip: f64,
    spectrum: Vec<Color>,
}

impl Slider {
    /// A slider that is as near to zero as `range` allows. The label is for screen readers.
    pub fn new(label: impl Into<String>, range: RangeInclusive<f64>) -> Self {
        let (label, quantity) = (label.into(), Quantity::new(range));
        Self {
            label,
            quantity,
            vertical: false,
            turned: false,
            drag: None,
            grip: 0.0,
            spectrum: Vec::new(),
        }
    }

    /// Starts it at `value`.
    pub fn with_value(mut self, value: f64) -> Self {
        self.set_value(value);
        self
    }

    /// Has it stop only at whole steps from the start of its range, and at the end.
    pub fn with_step(mut self, step: f64) -> Self {
        self.set_step(step);
        self
    }

    /// Stands it upright, with the start of its range at the bottom.
    pub fn vertical(self) -> Self {
        Self { vertical: true, ..self }
    }

    /// The number.
    pub fn value(&self) -> f64 {
        self.quantity.value()
    }

    /// Goes as near to `value` as the range and step allow. NaN is ignored.
    pub fn set_value(&mut self, value: f64) {
        self.quantity.set(value);
    }

    /// The least and greatest values.
    pub fn range(&self) -> RangeInclusive<f64> {
        self.quantity.range()
    }

    /// Changes the range, and brings the value into it.
    pub fn set_range(&mut self, range: RangeInclusive<f64>) {
        self.quantity.set_range(range);
    }

    /// The distance between the values that it stops at.
    pub fn step(&self) -> Option<f64> {
        self.quantity.step()
    }

    /// Changes the step. With `None`, or one that is not positive, it stops anywhere.
    pub fn set_step(&mut self, step: impl Into<Option<f64>>) {
        self.quantity.set_step(step.into());
    }

    /// Whether it stands upright.
    pub fn is_vertical(&self) -> bool {
        self.vertical
    }

    /// Stands it upright, or lays it down.
    pub fn set_vertical(&mut self, vertical: bool) {
        self.turned |= std::mem::replace(&mut self.vertical, vertical) != vertical;
    }

    /// What screen readers call it.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// Changes what screen readers call it.
    pub fn set_label(&mut self, label: impl Into<String>) {
        self.label = label.into();
    }

    /// Whether the user is dragging it.
    pub fn is_dragged(&self) -> bool {
        self.drag.is_some()
    }

    /// Shows what each place along it stands for, in place of how full it is.
    pub(super) fn set_spectrum(&mut self, colors: impl IntoIterator<Item = Color>) {
        self.spectrum = colors.into_iter().collect();
    }
}

impl Emits<Changed> for Slider {}
impl Emits<Submitted> for Slider {}
