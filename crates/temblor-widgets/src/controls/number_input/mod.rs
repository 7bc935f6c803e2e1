mod entry;
mod spin_role;
mod widget;

use std::ops::RangeInclusive;

use temblor_core::{Changed, Emits, Handle, Submitted};

use super::Quantity;
use super::edit::Typing;
use crate::{Rejected, TextInput};

/// A field for a number in a range, with buttons that step it down and up.
///
/// It emits [`Changed`] for each new value, and [`Submitted`] when an entry ends. Text that is no
/// [number](crate::read_number) in its range is refused: the value from before the edit comes back,
/// and it emits [`Rejected`].
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let width = NumberInput::new("Width", 1.0..=4096.0).with_step(1.0).with_unit("px");
/// let width = ui.add(ui.root(), width.with_value(640.0));
/// ui.on(width, move |ui, _: &Changed| println!("{}", ui[width].value()));
/// ```
#[derive(Debug)]
#[must_use]
pub struct NumberInput {
    label: String,
    quantity: Quantity,
    decimals: Option<u8>,
    unit: String,
    parts: Option<Parts>,
    /// The value as it was last written into the field.
    written: String,
    typing: Option<Typing<f64>>,
    /// Whether the user has changed the value since the last `Submitted`.
    unsubmitted: bool,
    /// Of the two buttons, by the way that each steps.
    hovered: Option<f64>,
    held: Option<f64>,
}

#[derive(Clone, Copy, Debug)]
struct Parts {
    field: Handle<TextInput>,
    role: Handle<spin_role::SpinRole>,
}

impl NumberInput {
    /// A field that is as near to zero as `range` allows. Its ends may be infinite.
    pub fn new(label: impl Into<String>, range: RangeInclusive<f64>) -> Self {
        Self {
            label: label.into(),
            quantity: Quantity::new(range),
            decimals: None,
            unit: String::new(),
            parts: None,
            written: String::new(),
            typing: None,
            unsubmitted: false,
            hovered: None,
            held: None,
        }
    }

    /// Starts it at `value`.
    pub fn with_value(mut self, value: f64) -> Self {
        self.set_value(value);
        self
    }

    /// Has it take only whole steps from the start of its range, and the end.
    pub fn with_step(mut self, step: f64) -> Self {
        self.set_step(step);
        self
    }

    /// Shows this many decimal places. The value itself is not rounded.
    pub fn with_decimals(self, decimals: u8) -> Self {
        Self { decimals: Some(decimals), ..self }
    }

    /// Shows a unit after the number. The user need not type it.
    pub fn with_unit(self, unit: impl Into<String>) -> Self {
        Self { unit: unit.into(), ..self }
    }

    /// The number. While the text is no number in the range, it is the one from before the edit.
    pub fn value(&self) -> f64 {
        self.quantity.value()
    }

    /// Goes as near to `value` as the range and step allow. NaN is ignored.
    ///
    /// Text that the user is typing stays, and wins when it is committed. If it is refused or given
    /// up, the field shows `value`.
    pub fn set_value(&mut self, value: f64) {
        if self.quantity.set(value)
            && let Some(typing) = &mut self.typing
        {
            // A preview may come back a little changed, from an `f32` or from another unit.
            let value = self.quantity.value();
            typing.note_setter(value, |preview| (preview - value).abs() <= 1e-6 * value.abs());
        }
    }

    /// The least and greatest values.
    pub fn range(&self) -> RangeInclusive<f64> {
        self.quantity.range()
    }

    /// Changes the range, and brings the value into it.
    pub fn set_range(&mut self, range: RangeInclusive<f64>) {
        self.quantity.set_range(range);
    }

    /// The distance between the values that it takes.
    pub fn step(&self) -> Option<f64> {
        self.quantity.step()
    }

    /// Changes the step. With `None`, or one that is not positive, it takes any number and steps by 1.
    pub fn set_step(&mut self, step: impl Into<Option<f64>>) {
        self.quantity.set_step(step.into());
    }

    /// The decimal places that it shows. With `None`, it shows as many as the value needs.
    pub fn decimals(&self) -> Option<u8> {
        self.decimals
    }

    /// Changes the decimal places that it shows.
    pub fn set_decimals(&mut self, decimals: impl Into<Option<u8>>) {
        self.decimals = decimals.into();
    }

    /// The unit after the number.
    pub fn unit(&self) -> &str {
        &self.unit
    }

    /// Changes the unit after the number.
    pub fn set_unit(&mut self, unit: impl Into<String>) {
        self.unit = unit.into();
    }

    /// What screen readers call it.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// Changes what screen readers call it.
    pub fn set_label(&mut self, label: impl Into<String>) {
        self.label = label.into();
    }

    fn stride(&self) -> f64 {
        self.step().unwrap_or(1.0)
    }

    fn format(&self, value: f64) -> String {
        let unit = &self.unit;
        let text = match self.decimals.map(usize::from) {
            _ if value.abs() >= 1e16 => format!("{value:e} {unit}"),
            Some(decimals) => format!("{value:.decimals$} {unit}"),
            None => format!("{value} {unit}"),
        };
        text.trim_end().to_owned()
    }
}

impl Emits<Changed> for NumberInput {}
impl Emits<Submitted> for NumberInput {}
impl Emits<Rejected> for NumberInput {}
