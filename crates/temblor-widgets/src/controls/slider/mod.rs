mod widget;

use std::ops::RangeInclusive;

use temblor_core::paint::Color;
use temblor_core::{Changed, Changes, Emits, Invalidates, Submitted, properties};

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
    drag: Option<Drag<f64>>,
    /// During a drag, how far along the track the pointer is from the middle of the thumb.
    grip: f64,
    spectrum: Vec<Color>,
    changes: Changes,
}

#[properties]
impl Slider {
    /// A slider that is as near to zero as `range` allows. The label is for screen readers.
    pub fn new(label: impl Into<String>, range: RangeInclusive<f64>) -> Self {
        let (label, quantity) = (label.into(), Quantity::new(range));
        Self {
            label,
            quantity,
            vertical: false,
            drag: None,
            grip: 0.0,
            spectrum: Vec::new(),
            changes: Changes::default(),
        }
    }

    /// What screen readers call it.
    #[property(description, no_builder)]
    pub fn label(&self) -> &str;

    /// The least and greatest values.
    ///
    /// A new range brings the value into it.
    #[property(paint, via = quantity.range, no_builder)]
    pub fn range(&self) -> RangeInclusive<f64>;

    /// The distance between the values that it stops at.
    ///
    /// It stops at whole steps from the start of its range, and at the end. With no step, or one that
    /// is not positive, it stops anywhere.
    #[property(paint, via = quantity.step, range = 1e-9..=1e15)]
    pub fn step(&self) -> Option<f64>;

    /// The number.
    #[property(paint, value, two_way)]
    pub fn value(&self) -> f64 {
        self.quantity.value()
    }

    /// Goes as near to `value` as the range and step allow. NaN is ignored.
    pub fn set_value(&mut self, value: f64) {
        self.quantity.set(value);
    }

    /// Whether it stands upright.
    ///
    /// The start of its range is then at the bottom.
    #[property(layout)]
    pub fn is_vertical(&self) -> bool;

    /// Whether the user is dragging it.
    pub fn is_dragged(&self) -> bool {
        self.drag.is_some()
    }

    /// Shows what each place along it stands for, in place of how full it is.
    pub(super) fn set_spectrum(&mut self, colors: impl IntoIterator<Item = Color>) {
        self.changes.set(&mut self.spectrum, colors.into_iter().collect(), Invalidates::Paint);
    }
}

impl Emits<Changed> for Slider {}
impl Emits<Submitted> for Slider {}
