//! Stretches of an axis, and where their values fall in pixels.

use crate::data::Extent;

/// Far enough inside what an `f64` holds for sums of a few such values to be finite.
const LARGEST: f64 = 1e300;

/// What is further off than this, in pixels, is drawn as if it were here.
const HORIZON: f64 = 1e6;

/// An interval is at least this share of its values' size, so that its pixels have different values.
pub(super) const RESOLUTION: f64 = 2e-12;

/// A stretch of an axis, with its lesser end first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Interval {
    pub(crate) start: f64,
    pub(crate) end: f64,
}

impl Interval {
    /// The ends may come in either order.
    pub(crate) fn new(one: f64, other: f64) -> Self {
        let [one, other] = [one, other].map(|end| end.clamp(-LARGEST, LARGEST));
        Self { start: one.min(other), end: one.max(other) }
    }

    pub(crate) fn length(self) -> f64 {
        self.end - self.start
    }

    /// The size of the end that is further from zero.
    pub(crate) fn magnitude(self) -> f64 {
        self.start.abs().max(self.end.abs())
    }

    pub(crate) fn contains(self, value: f64) -> bool {
        (self.start..=self.end).contains(&value)
    }

    pub(crate) fn clamp(self, value: f64) -> f64 {
        value.max(self.start).min(self.end)
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self::new(self.start.min(other.start), self.end.max(other.end))
    }

    pub(crate) fn map(self, change: impl Fn(f64) -> f64) -> Self {
        Self::new(change(self.start), change(self.end))
    }
}

/// Whether equal distances along an axis stand for equal differences or for equal ratios.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spacing {
    Linear,
    Logarithmic,
}

impl Spacing {
    /// A number that grows evenly along the axis. It is NaN for a value that has no place there.
    #[inline]
    pub(crate) fn flatten(self, value: f64) -> f64 {
        match self {
            Self::Linear => value,
            Self::Logarithmic if value > 0.0 => value.log10(),
            Self::Logarithmic => f64::NAN,
        }
    }

    #[inline]
    pub(crate) fn restore(self, flat: f64) -> f64 {
        if self == Self::Linear { flat } else { 10_f64.powf(flat) }
    }

    /// The part of `extent` that has a place on the axis.
    pub(crate) fn usable(self, extent: Extent) -> Option<Interval> {
        let least = if self == Self::Linear { extent.min } else { extent.least_positive };
        (least <= extent.max).then(|| Interval::new(least, extent.max))
    }

    /// `interval`, with a share of its length added at each end.
    pub(crate) fn padded(self, interval: Interval, share: f64) -> Interval {
        let flat = interval.map(|end| self.flatten(end));
        let padding = flat.length() * share;
        Interval::new(flat.start - padding, flat.end + padding).map(|end| self.restore(end))
    }
}

/// Lays an interval over a stretch of pixels, which may run either way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Scale {
    pub(crate) spacing: Spacing,
    pub(crate) shown: Interval,
    /// The flattened start of the interval, and its pixel.
    origin: (f64, f64),
    /// The pixels for each flattened unit.
    pub(crate) slope: f64,
}

impl Scale {
    pub(crate) fn new(spacing: Spacing, shown: Interval, (from, to): (f64, f64)) -> Self {
        let flat = shown.map(|end| spacing.flatten(end));
        Self { spacing, shown, origin: (flat.start, from), slope: (to - from) / flat.length() }
    }

    /// Where a value falls, or NaN if it has no place.
    #[inline]
    pub(crate) fn pixel(&self, value: f64) -> f64 {
        self.pixel_of_flat(self.spacing.flatten(value))
    }

    #[inline]
    pub(crate) fn pixel_of_flat(&self, flat: f64) -> f64 {
        (self.origin.1 + (flat - self.origin.0) * self.slope).clamp(-HORIZON, HORIZON)
    }

    /// As [`pixel`](Self::pixel), but a value that has no place is at the start.
    pub(crate) fn pixel_or_start(&self, value: f64) -> f64 {
        Some(self.pixel(value)).filter(|pixel| !pixel.is_nan()).unwrap_or(self.origin.1)
    }

    /// A function that tells how many steps of this length a value lies beyond the pixel `start`.
    pub(crate) fn in_steps(&self, start: f64, step: f64) -> impl Fn(f64) -> f64 {
        let (spacing, (flat, pixel), slope) = (self.spacing, self.origin, self.slope / step);
        let offset = (pixel - start) / step;
        #[inline(always)]
        move |value| (spacing.flatten(value) - flat) * slope + offset
    }

    pub(crate) fn value(&self, pixel: f64) -> f64 {
        self.spacing.restore(self.origin.0 + (pixel - self.origin.1) / self.slope)
    }
}
