use std::f64::consts::{PI, TAU};

/// How progress is spread over the time of an animation.
///
/// ```
/// # use temblor_core::Easing;
/// assert_eq!(Easing::In.at(0.5), 0.125);
/// assert_eq!(Easing::from_name("bounce"), Some(Easing::Bounce));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Easing {
    /// At a steady pace.
    Linear,
    /// Starts slowly.
    In,
    /// Ends slowly.
    #[default]
    Out,
    /// Starts and ends slowly.
    InOut,
    /// Half a cosine wave: a gentler `InOut`, for things that go to and fro.
    Sine,
    /// Draws back by a tenth before it sets off.
    Anticipate,
    /// Goes a tenth too far, and comes back.
    Overshoot,
    /// Arrives early, and swings about the end.
    Elastic,
    /// Falls to the end, and bounces three times.
    Bounce,
    /// The curve with these two control points, `x1, y1, x2, y2`, as in CSS. Each x is held to 0..=1.
    Bezier(f64, f64, f64, f64),
}

impl Easing {
    /// Every curve that takes no numbers.
    pub const ALL: [Self; 9] = [
        Self::Linear,
        Self::In,
        Self::Out,
        Self::InOut,
        Self::Sine,
        Self::Anticipate,
        Self::Overshoot,
        Self::Elastic,
        Self::Bounce,
    ];

    /// The progress when `fraction` of the time has gone: 0 at the start, and 1 at the end.
    ///
    /// It is always finite. A curve with numbers that are not is linear.
    pub fn at(self, fraction: f64) -> f64 {
        let t = match fraction {
            1.0.. => return 1.0,
            t if t > 0.0 => t,
            _ => return 0.0,
        };
        match self {
            Self::Linear => t,
            Self::In => t.powi(3),
            Self::Out => 1.0 - (1.0 - t).powi(3),
            Self::InOut if t < 0.5 => 4.0 * t.powi(3),
            Self::InOut => 1.0 - 4.0 * (1.0 - t).powi(3),
            Self::Sine => 0.5 - 0.5 * (PI * t).cos(),
            Self::Anticipate => t * t * (2.7 * t - 1.7),
            Self::Overshoot => 1.0 - Self::Anticipate.at(1.0 - t),
            Self::Elastic => 1.0 - (1.0 - t) * (-5.0 * t).exp() * (3.0 * TAU * t).cos(),
            Self::Bounce => bounce(t),
            Self::Bezier(x1, y1, x2, y2) if (x1 + y1 + x2 + y2).is_finite() => {
                bezier(y1, y2, solve_bezier(x1.clamp(0.0, 1.0), x2.clamp(0.0, 1.0), t))
            }
            Self::Bezier(..) => t,
        }
    }

    /// Its name in snake case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Linear => "linear",
            Self::In => "in",
            Self::Out => "out",
            Self::InOut => "in_out",
            Self::Sine => "sine",
            Self::Anticipate => "anticipate",
            Self::Overshoot => "overshoot",
            Self::Elastic => "elastic",
            Self::Bounce => "bounce",
            Self::Bezier(..) => "bezier",
        }
    }

    /// The one of [`ALL`](Self::ALL) with this name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|easing| easing.name() == name)
    }
}

/// A ball that keeps half its speed at each bounce. Time is in units of the first fall.
fn bounce(fraction: f64) -> f64 {
    let (mut from_top, mut half_flight) = (2.75 * fraction, 1.0_f64);
    while from_top > half_flight && half_flight > 0.125 {
        from_top -= 1.5 * half_flight;
        half_flight /= 2.0;
    }
    1.0 - half_flight.powi(2) + from_top.powi(2)
}

fn bezier(first: f64, second: f64, t: f64) -> f64 {
    3.0 * t * (1.0 - t) * ((1.0 - t) * first + t * second) + t.powi(3)
}

/// Halving always works, even where the curve is flat and Newton's method does not.
fn solve_bezier(first: f64, second: f64, value: f64) -> f64 {
    (2..40).fold(0.5, |t, halvings| {
        t + 0.5_f64.powi(halvings).copysign(value - bezier(first, second, t))
    })
}
