use std::time::Duration;

use temblor_core::paint::Vec2;

use super::{Pose, ShakeSettings};
use crate::Moment;

/// One shake as a function of time, with no tree: for plots, tests, and a game's own camera.
///
/// ```
/// # use std::time::Duration;
/// # use temblor::UIShaker;
/// let sampler = UIShaker::new().amplitude(12.0, 0.0).sampler();
/// assert_eq!(sampler.offset_at(Duration::from_millis(100)).x, 9.0);
/// assert_eq!(sampler.offset_at(Duration::from_millis(400)).x, 0.0);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Sampler {
    settings: ShakeSettings,
    first: Moment,
}

impl ShakeSettings {
    /// A sampler of the shake that these settings give. If they have no seed, it uses zero.
    pub fn sampler(&self) -> Sampler {
        Sampler { settings: self.clone(), first: Moment::first(self.duration, 0) }
    }
}

impl Sampler {
    /// With this seed, in place of the settings' own.
    pub fn seed(mut self, seed: u64) -> Self {
        self.settings.effect.seed = Some(seed);
        self
    }

    /// As it plays on a display with this many frames per second.
    pub fn refresh_rate(mut self, hertz: f64) -> Self {
        self.first.refresh_rate = (hertz > 0.0).then_some(hertz);
        self
    }

    /// The time from the trigger to the end, or `None` if it has no end.
    pub fn length(&self) -> Option<Duration> {
        self.settings.length()
    }

    /// The pose at this time after the trigger. During the delay, and from the end on, it is rest.
    pub fn at(&self, time: Duration) -> Pose {
        match time.checked_sub(self.settings.delay) {
            Some(elapsed) if self.length().is_none_or(|length| time < length) => {
                self.settings.effect.pose(&self.first.after(elapsed))
            }
            _ => Pose::REST,
        }
    }

    /// The offset at this time after the trigger, in logical pixels and not snapped.
    pub fn offset_at(&self, time: Duration) -> Vec2 {
        self.at(time).offset()
    }
}
