use std::ops::{Add, Mul};

use temblor_core::paint::Vec2;

/// A number on each of a shake's four channels. All zeros is rest.
///
/// It is a shake's state at one time, and also its amplitude. From a waveform, each is in -1..=1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[must_use]
pub struct Pose {
    /// Logical pixels to the right.
    pub x: f64,
    /// Logical pixels down.
    pub y: f64,
    /// The clockwise angle.
    pub degrees: f64,
    /// The growth: 0.1 is a tenth larger.
    pub zoom: f64,
}

impl Pose {
    /// Zero on every channel.
    pub const REST: Self = Self::splat(0.0);

    /// An offset, with no angle or zoom.
    pub const fn moved(x: f64, y: f64) -> Self {
        Self { x, y, ..Self::REST }
    }

    /// The same number on every channel.
    pub const fn splat(value: f64) -> Self {
        Self { x: value, y: value, degrees: value, zoom: value }
    }

    /// The x and y channels.
    pub fn offset(self) -> Vec2 {
        Vec2::new(self.x, self.y)
    }

    /// The factor that the zoom comes to. It is 1 at rest, and never negative.
    pub fn scale(self) -> f64 {
        (1.0 + self.zoom).max(0.0)
    }

    /// Asks for the channels in the order x, y, angle, zoom.
    pub(crate) fn from_fn(channel: impl FnMut(usize) -> f64) -> Self {
        let [x, y, degrees, zoom] = std::array::from_fn(channel);
        Self { x, y, degrees, zoom }
    }

    pub(crate) fn with_offset(self, Vec2 { x, y }: Vec2) -> Self {
        Self { x, y, ..self }
    }

    /// Each channel within ±`limit`, and zero where it was not finite.
    pub(crate) fn bounded(self, limit: f64) -> Self {
        self.zip(self, |value, _| if value.is_finite() { value.clamp(-limit, limit) } else { 0.0 })
    }

    /// With its offset shortened to at most `cap`.
    pub(crate) fn capped(self, cap: f64) -> Self {
        self.with_offset(self.offset() * share_under_cap(self.offset(), cap))
    }

    pub(crate) fn zip(self, other: Self, join: impl Fn(f64, f64) -> f64) -> Self {
        Self {
            x: join(self.x, other.x),
            y: join(self.y, other.y),
            degrees: join(self.degrees, other.degrees),
            zoom: join(self.zoom, other.zoom),
        }
    }
}

/// How much of `offset` a cap lets through, from 0 to 1.
pub(crate) fn share_under_cap(offset: Vec2, cap: f64) -> f64 {
    if offset.hypot2() > cap * cap { cap / offset.hypot() } else { 1.0 }
}

impl Add for Pose {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.zip(other, f64::add)
    }
}

impl Mul<f64> for Pose {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        self.zip(Self::splat(factor), f64::mul)
    }
}
