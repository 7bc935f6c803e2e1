mod entry;
mod spin_role;
mod widget;

use std::ops::RangeInclusive;

use temblor_core::{Changed, Changes, Emits, Handle, Locale, Submitted, properties};

use super::Quantity;
use super::edit::Typing;
use crate::{Rejected, TextInput};

/// A field for a number in a range, with buttons that step it down and up.
///
/// It emits [`Changed`] for each new value, and [`Submitted`] when an entry ends. Text that is no
/// [number](temblor_core::Locale::read_number) in its range is refused: the value from before the edit comes back,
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
    /// The locale of the field's text. What is being typed is read in the locale that it was begun in.
    locale: Locale,
    typing: Option<Typing<f64>>,
    /// Whether the user has changed the value since the last `Submitted`.
    unsubmitted: bool,
    /// Of the two buttons, by the way that each steps.
    hovered: Option<f64>,
    held: Option<f64>,
    buttons: widget::Buttons,
    changes: Changes,
}

#[derive(Clone, Copy, Debug)]
struct Parts {
    field: Handle<TextInput>,
    role: Handle<spin_role::SpinRole>,
}

#[properties]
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
            locale: Locale::NEUTRAL,
            typing: None,
            unsubmitted: false,
            hovered: None,
            held: None,
            buttons: widget::Buttons::default(),
            changes: Changes::default(),
        }
    }

    /// What screen readers call it.
    #[property(description, no_builder)]
    pub fn label(&self) -> &str;

    /// The least and greatest values.
    ///
    /// A change brings the value into them.
    #[property(paint, via = quantity.range, no_builder)]
    pub fn range(&self) -> RangeInclusive<f64>;

    /// The distance between the values that it takes.
    ///
    /// Steps count from the start of the range, and its end can be reached too. With `None`, or a step
    /// that is not positive, it takes any number and steps by 1.
    #[property(paint, via = quantity.step, range = 1e-9..=1e15)]
    pub fn step(&self) -> Option<f64>;

    /// The number.
    ///
    /// While the text is no number in the range, it is the one from before the edit.
    #[property(paint, via = quantity.value, value, two_way)]
    pub fn value(&self) -> f64;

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

    /// The decimal places that it shows.
    ///
    /// The value itself is not rounded. With `None`, it shows as many places as the value needs.
    #[property(paint, range = 0..=12)]
    pub fn decimals(&self) -> Option<u8>;

    /// What follows the number.
    ///
    /// The user need not type it.
    #[property(paint)]
    pub fn unit(&self) -> &str;

    fn stride(&self) -> f64 {
        self.step().unwrap_or(1.0)
    }

    fn format(&self, value: f64) -> String {
        let number = match value.abs() < 1e16 {
            true => self.locale.format_ungrouped(value, self.decimals),
            false => format!("{value:e}"),
        };
        format!("{number} {}", self.unit).trim_end().to_owned()
    }
}

impl Emits<Changed> for NumberInput {}
impl Emits<Submitted> for NumberInput {}
impl Emits<Rejected> for NumberInput {}
