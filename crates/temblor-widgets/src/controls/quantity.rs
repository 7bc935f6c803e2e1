use std::ops::RangeInclusive;

use temblor_core::accesskit::{Action, ActionData, Node};
use temblor_core::{AccessRequest, Key, Locale};

/// A number that stays finite, in its range and on its steps.
#[derive(Clone, Copy, Debug)]
pub(super) struct Quantity {
    value: f64,
    min: f64,
    max: f64,
    step: Option<f64>,
}

impl Quantity {
    /// Far enough inside what an `f64` holds for the width of any range to be finite.
    pub(super) const LIMIT: f64 = f64::MAX / 4.0;

    /// As near to zero as the range allows.
    pub(super) fn new(range: RangeInclusive<f64>) -> Self {
        let mut quantity = Self { value: 0.0, min: 0.0, max: 0.0, step: None };
        quantity.set_range(range);
        quantity
    }

    pub(super) fn value(&self) -> f64 {
        self.value
    }

    /// Goes as near to `value` as it may, and says whether that is a change. NaN is ignored.
    pub(super) fn set(&mut self, value: f64) -> bool {
        let value = if value.is_nan() { self.value } else { self.nearest(value) };
        // Adding zero turns -0 into 0, which would otherwise be shown with its sign.
        std::mem::replace(&mut self.value, value + 0.0) != value
    }

    pub(super) fn range(&self) -> RangeInclusive<f64> {
        self.min..=self.max
    }

    /// The ends may come in either order, and NaN counts as zero.
    pub(super) fn set_range(&mut self, range: RangeInclusive<f64>) {
        let usable =
            |end: f64| if end.is_nan() { 0.0 } else { end.clamp(-Self::LIMIT, Self::LIMIT) };
        let (one, other) = (usable(*range.start()), usable(*range.end()));
        (self.min, self.max) = (one.min(other), one.max(other));
        self.set(self.value);
    }

    pub(super) fn step(&self) -> Option<f64> {
        self.step
    }

    pub(super) fn set_step(&mut self, step: Option<f64>) {
        self.step = step.filter(|step| step.is_finite() && *step > 0.0);
        self.set(self.value);
    }

    /// How far through its range it is, from 0 to 1.
    pub(super) fn fraction(&self) -> f64 {
        if self.max > self.min { (self.value - self.min) / (self.max - self.min) } else { 0.0 }
    }

    pub(super) fn at_fraction(&self, fraction: f64) -> f64 {
        let fraction = fraction.clamp(0.0, 1.0);
        self.min * (1.0 - fraction) + self.max * fraction
    }

    /// The value `count` strides away.
    pub(super) fn stepped(&self, stride: f64, count: f64) -> f64 {
        let moved = self.value + stride * count;
        // From an end that is between steps, the first stop is the step next to it.
        let off_step = self.value - self.on_step(self.value);
        let moved = if off_step * count < 0.0 { moved - stride * count.signum() } else { moved };
        tidy(moved, self.value.abs().max(stride))
    }

    /// The value that a key leads to.
    pub(super) fn after_key(&self, key: Key, stride: f64) -> Option<f64> {
        Some(match key {
            Key::Up | Key::Right => self.stepped(stride, 1.0),
            Key::Down | Key::Left => self.stepped(stride, -1.0),
            Key::PageUp => self.stepped(stride, 10.0),
            Key::PageDown => self.stepped(stride, -10.0),
            Key::Home => self.min,
            Key::End => self.max,
            _ => return None,
        })
    }

    /// The value that a screen reader asks for.
    pub(super) fn after_request(
        &self,
        request: &AccessRequest,
        stride: f64,
        locale: &Locale,
    ) -> Option<f64> {
        match (request.action, request.data) {
            (Action::Increment, _) => Some(self.stepped(stride, 1.0)),
            (Action::Decrement, _) => Some(self.stepped(stride, -1.0)),
            (Action::SetValue, Some(ActionData::NumericValue(value))) => Some(*value),
            (Action::SetValue, Some(ActionData::Value(text))) => locale.read_number(text, "").ok(),
            _ => None,
        }
    }

    pub(super) fn describe(&self, stride: f64, description: &mut Node) {
        description.set_numeric_value(self.value);
        description.set_min_numeric_value(self.min);
        description.set_max_numeric_value(self.max);
        description.set_numeric_value_step(stride);
        description.set_numeric_value_jump(10.0 * stride);
        for action in [Action::Increment, Action::Decrement, Action::SetValue] {
            description.add_action(action);
        }
    }

    /// Both ends can be reached, even one that is between steps.
    pub(super) fn nearest(&self, value: f64) -> f64 {
        let value = value.clamp(self.min, self.max);
        let stops = [self.on_step(value).clamp(self.min, self.max), self.min, self.max];
        let distance = |stop: &f64| (stop - value).abs();
        stops.into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(value)
    }

    /// Steps count from the start of the range, or from zero if that is too far off to count from.
    fn on_step(&self, value: f64) -> f64 {
        let Some(step) = self.step else { return value };
        let start = if self.min.abs() < step * 1e9 { self.min } else { 0.0 };
        let stepped = start + ((value - start) / step).round() * step;
        let magnitude = value.abs().max(start.abs()).max(step);
        if stepped.is_finite() { tidy(stepped, magnitude) } else { value }
    }
}

/// `value` without the error of sums of numbers as large as `magnitude`: 0.3, not 0.30000000000000004.
fn tidy(value: f64, magnitude: f64) -> f64 {
    let decimals = (13.0 - magnitude.log10().ceil()).clamp(0.0, 300.0) as usize;
    format!("{value:.decimals$}").parse().unwrap_or(value)
}
