use std::f64::consts::TAU;
use std::time::Duration;

/// A damped spring, solved exactly, so that it is the same at any frame rate.
///
/// ```
/// # use std::time::Duration;
/// # use temblor_core::Spring;
/// // Let go 100 pixels from its rest, a bouncy spring swings past it.
/// assert!(Spring::BOUNCY.displacement(100.0, 0.0, Duration::from_millis(250)) < 0.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spring {
    /// The time of one swing with no damping. It arrives in roughly this time.
    pub period: Duration,
    /// The damping ratio: below 1 it swings past its rest, and above 1 it creeps. It is held to
    /// 0.05..=10, and NaN counts as 1.
    pub damping: f64,
}

impl Spring {
    /// Arrives as quickly as it can without swinging past.
    pub const SMOOTH: Self = Self::new(Duration::from_millis(400), 1.0);
    /// Quick, with a hint of a swing.
    pub const SNAPPY: Self = Self::new(Duration::from_millis(250), 0.75);
    /// Swings past by a quarter of the way, and back.
    pub const BOUNCY: Self = Self::new(Duration::from_millis(400), 0.4);

    /// A spring with this period and damping ratio.
    pub const fn new(period: Duration, damping: f64) -> Self {
        Self { period, damping }
    }

    /// How far it is from rest, this long after it was `start` away with `velocity` per second.
    pub fn displacement(self, start: f64, velocity: f64, elapsed: Duration) -> f64 {
        if self.period.is_zero() {
            return 0.0;
        }
        // Time is counted in radians of the undamped swing.
        let (damping, time) = (self.checked_damping(), TAU * elapsed.div_duration_f64(self.period));
        let kick = velocity * self.period.as_secs_f64() / TAU + damping * start;
        let spread = (1.0 - damping * damping).abs().sqrt();
        if spread < 1e-6 {
            (start + kick * time) * (-time).exp()
        } else if damping < 1.0 {
            let (sin, cos) = (spread * time).sin_cos();
            (start * cos + kick * sin / spread) * (-damping * time).exp()
        } else {
            let mode = |rate: f64| (start + kick / rate) * ((rate - damping) * time).exp();
            (mode(spread) + mode(-spread)) / 2.0
        }
    }

    /// The time after which less than a thousandth of its start is left.
    pub fn settling_time(self) -> Duration {
        let damping = self.checked_damping();
        let slowest_decay = damping - (damping * damping - 1.0).max(0.0).sqrt();
        let seconds = 9.5 / slowest_decay * self.period.as_secs_f64() / TAU;
        Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)
    }

    fn checked_damping(self) -> f64 {
        if self.damping.is_nan() { 1.0 } else { self.damping.clamp(0.05, 10.0) }
    }
}
