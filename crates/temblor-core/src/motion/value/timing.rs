//! How one number gets from where it is to its target, at the speed that it already has.
//!
//! A spring takes a starting speed by its nature. A curve has a speed of its own at its start, so for
//! a number that is moving already, that speed is first taken out of the curve and the number's is put in.

use std::time::Duration;

use crate::{Easing, Spring};

/// How a [`ValueTween`](crate::ValueTween) moves. A `Duration`, a `(Duration, Easing)` and a [`Spring`]
/// each convert into it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TweenTiming {
    /// In this time, along this curve.
    Curve(Duration, Easing),
    /// As this spring does.
    Spring(Spring),
}

impl TweenTiming {
    /// The time until it is at rest.
    pub fn length(self) -> Duration {
        match self {
            Self::Curve(duration, _) => duration,
            Self::Spring(spring) => spring.settling_time(),
        }
    }

    /// A number on its way between `from` and `to`. `speed` is per second, if it was moving at the start.
    pub(super) fn at(self, from: f64, to: f64, speed: Option<f64>, elapsed: Duration) -> f64 {
        let (duration, easing) = match self {
            _ if elapsed >= self.length() || !(to - from).is_finite() => return to,
            Self::Spring(spring) => {
                return to + spring.displacement(from - to, speed.unwrap_or(0.0), elapsed);
            }
            Self::Curve(duration, easing) => (duration, easing),
        };
        let (t, distance) = (elapsed.div_duration_f64(duration), to - from);
        let Some(speed) = speed else { return from + distance * easing.at(t) };

        // This has a slope of 1 at the start, and neither height nor slope at the end.
        let kick = t * (1.0 - t).powi(2);
        let own_slope = (easing.at(1e-6) / 1e-6).clamp(-8.0, 8.0);
        let (from_rest, reach) = (easing.at(t) - own_slope * kick, speed * duration.as_secs_f64());
        match reach / distance {
            // Adding a kick could carry it past a target that is near. Shrinking what is left cannot.
            slope if slope > 0.0 && slope.is_finite() => {
                to - distance * (1.0 - from_rest) * (1.0 - t).powf(slope)
            }
            _ => from + distance * from_rest + reach * kick,
        }
    }
}

/// 250 ms, along [`Easing::Out`].
impl Default for TweenTiming {
    fn default() -> Self {
        Duration::from_millis(250).into()
    }
}

/// Along [`Easing::Out`].
impl From<Duration> for TweenTiming {
    fn from(duration: Duration) -> Self {
        Self::Curve(duration, Easing::Out)
    }
}

impl From<(Duration, Easing)> for TweenTiming {
    fn from((duration, easing): (Duration, Easing)) -> Self {
        Self::Curve(duration, easing)
    }
}

impl From<Spring> for TweenTiming {
    fn from(spring: Spring) -> Self {
        Self::Spring(spring)
    }
}
