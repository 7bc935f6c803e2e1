use std::time::Duration;

use temblor_core::paint::{Point, Vec2};
use temblor_core::{Easing, NodeId, Ui};

use crate::effect::Push;
use crate::shake::LARGEST;

/// A jolt at a point, which shakes every shaker that [listens](crate::UIShaker::listen) on its channel.
///
/// Each plays its own shake on top of whatever it is doing: weaker with distance, and turned so that
/// its x axis points the way of the push. Distance is to the nearest point of the shaker's parent.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// # let health_bar = ui.add(ui.root(), Panel::row());
/// ui.add(health_bar, UIShaker::bump().listen("blast"));
/// ui.send_impulse(ui.root(), Impulse::new("blast", (320.0, 200.0)).radius(400.0));
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
#[non_exhaustive]
pub struct Impulse {
    /// The name that shakers listen for.
    pub channel: String,
    /// Where it happens. If that is not finite, nothing hears it.
    pub origin: Point,
    /// The factor on a listener's amplitude at no distance.
    pub strength: f64,
    /// The distance at which it has died away.
    pub radius: f64,
    /// The curve along which it dies away.
    pub falloff: Easing,
    /// The way that it pushes. Without one, it pushes each listener's centre away from the origin.
    pub direction: Option<Vec2>,
    /// The logical pixels that it travels in a second.
    pub speed: f64,
}

impl Impulse {
    /// One of strength 1, which reaches everywhere at once.
    pub fn new(channel: impl Into<String>, origin: impl Into<Point>) -> Self {
        Self {
            channel: channel.into(),
            origin: origin.into(),
            strength: 1.0,
            radius: f64::INFINITY,
            falloff: Easing::Linear,
            direction: None,
            speed: f64::INFINITY,
        }
    }

    /// Sets the factor on a listener's amplitude at no distance.
    pub fn strength(self, strength: f64) -> Self {
        Self { strength, ..self }
    }

    /// Sets the distance at which it has died away.
    pub fn radius(self, radius: f64) -> Self {
        Self { radius, ..self }
    }

    /// Sets the curve along which it dies away. It is linear at first.
    pub fn falloff(self, falloff: Easing) -> Self {
        Self { falloff, ..self }
    }

    /// Pushes all listeners the same way, as a recoil does.
    pub fn direction(self, direction: impl Into<Vec2>) -> Self {
        Self { direction: Some(direction.into()), ..self }
    }

    /// Has it spread as a wave, at this many logical pixels a second.
    pub fn speed(self, speed: f64) -> Self {
        Self { speed, ..self }
    }

    /// What `target` feels of it, if anything.
    pub(super) fn push_on(&self, ui: &Ui, space: NodeId, target: NodeId) -> Option<Push> {
        let to_space = ui.to_window(space).inverse() * ui.to_window(target);
        let rect = to_space.transform_rect_bbox(ui.bounds(target).size().to_rect());
        let Point { x, y } = self.origin;
        let nearest = Point::new(x.max(rect.x0).min(rect.x1), y.max(rect.y0).min(rect.y1));
        let distance = self.origin.distance(nearest);
        let strength = self.strength * (1.0 - self.falloff.at(distance / self.radius));
        let felt = distance.is_finite() && distance <= self.radius && strength > 0.0;

        let away = self.direction.unwrap_or(rect.center() - self.origin);
        let to_target = to_space.inverse().with_translation(Vec2::ZERO);
        let direction = (to_target * away.to_point()).to_vec2().normalize();
        (felt && strength.is_finite()).then(|| Push {
            strength: strength.min(LARGEST),
            direction: if direction.is_finite() { direction } else { Vec2::new(1.0, 0.0) },
            delay: Duration::try_from_secs_f64(distance / self.speed).unwrap_or_default(),
        })
    }
}
