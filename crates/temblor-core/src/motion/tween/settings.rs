//! What a tween is to do, as plain values, and the builders that fill them in.

use std::time::Duration;

use temblor_macros::properties;
use temblor_paint::Vec2;

use super::Tween;
use crate::{Easing, MotionPath, Repeat, Spring, ThemeColor};

/// All that there is to set on a [`Tween`].
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct TweenSettings {
    /// One round: each step starts where the one before ended.
    pub steps: Vec<TweenStep>,
    /// How many rounds it plays.
    pub repeat: Repeat,
    /// Whether every second round runs backwards. If not, each jumps back to the start.
    pub alternate: bool,
}

/// One move of a [`Tween`]. What has no target, or one that is not finite, stays as it is.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TweenStep {
    /// The distance from the place that layout gives the node, in logical pixels.
    pub offset: Option<Vec2>,
    /// A path of such distances to follow, which takes the place of the offset.
    pub path: Option<MotionPath>,
    /// Whether the node turns so that its right side leads along the path.
    pub faces_path: bool,
    /// The factor along each axis.
    pub scale: Option<Vec2>,
    /// The clockwise angle.
    pub degrees: Option<f64>,
    /// The opacity, from 0 to 1.
    pub opacity: Option<f64>,
    /// The colour laid over the node. Its alpha is the tint's strength.
    pub tint: Option<ThemeColor>,
    /// The wait before it. The first step's comes only once, and the others' in every round.
    pub delay: Duration,
    /// How long it takes.
    pub duration: Duration,
    /// How the move is spread over that time.
    pub easing: Easing,
    /// A spring, which takes the place of the duration and the easing.
    pub spring: Option<Spring>,
}

/// No targets, in 250 ms, along [`Easing::Out`].
impl Default for TweenStep {
    fn default() -> Self {
        Self {
            offset: None,
            path: None,
            faces_path: false,
            scale: None,
            degrees: None,
            opacity: None,
            tint: None,
            delay: Duration::ZERO,
            duration: Duration::from_millis(250),
            easing: Easing::Out,
            spring: None,
        }
    }
}

impl TweenStep {
    /// Its path, unless that has no length.
    pub(super) fn usable_path(&self) -> Option<&MotionPath> {
        self.path.as_ref().filter(|path| path.length() > 0.0)
    }
}

#[properties]
impl Tween {
    /// Moves the node to this distance from the place that layout gives it.
    pub fn move_to(self, x: f64, y: f64) -> Self {
        self.with_step(|step| step.offset = Some(Vec2::new(x, y)))
    }

    /// Moves the node along a path, whose points are distances from the place that layout gives it.
    ///
    /// A node that is not at the path's start joins the path on the way.
    pub fn along(self, path: impl Into<MotionPath>) -> Self {
        let path = path.into();
        self.with_step(|step| step.path = Some(path))
    }

    /// Turns the node as it follows this step's path, so that its right side leads.
    pub fn facing_forward(self) -> Self {
        self.with_step(|step| step.faces_path = true)
    }

    /// Scales the node to this factor, about the pivot of its [`Transform`](crate::Transform).
    pub fn scale_to(self, factor: f64) -> Self {
        self.stretch_to(factor, factor)
    }

    /// As [`scale_to`](Self::scale_to), with a factor for each axis.
    pub fn stretch_to(self, x: f64, y: f64) -> Self {
        self.with_step(|step| step.scale = Some(Vec2::new(x, y)))
    }

    /// Turns the node to this clockwise angle. It may be more than a full turn.
    pub fn rotate_to(self, degrees: f64) -> Self {
        self.with_step(|step| step.degrees = Some(degrees))
    }

    /// Fades the node to this opacity, from 0 to 1.
    pub fn fade_to(self, opacity: f64) -> Self {
        self.with_step(|step| step.opacity = Some(opacity))
    }

    /// Recolours the node. The colour's alpha is the strength, so a transparent one undoes it.
    pub fn tint_to(self, color: impl Into<ThemeColor>) -> Self {
        self.with_step(|step| step.tint = Some(color.into()))
    }

    /// Sets how long this step takes. It is 250 ms at first.
    pub fn duration(self, duration: Duration) -> Self {
        self.with_step(|step| step.duration = duration)
    }

    /// Sets this step's curve. It is [`Easing::Out`] at first.
    pub fn easing(self, easing: Easing) -> Self {
        self.with_step(|step| step.easing = easing)
    }

    /// Has a spring drive this step. On interrupting another tween, it takes over the speed too.
    pub fn spring(self, spring: Spring) -> Self {
        self.with_step(|step| step.spring = Some(spring))
    }

    /// Sets the wait before this step.
    pub fn delay(self, delay: Duration) -> Self {
        self.with_step(|step| step.delay = delay)
    }

    /// Begins another step, which the builders after this describe.
    pub fn then(mut self) -> Self {
        self.settings_mut().steps.push(TweenStep::default());
        self
    }

    /// Has it wait for [`start`](Self::start), once it is [added](crate::Ui::add).
    pub fn stopped(mut self) -> Self {
        self.playback.cancel_requests();
        self
    }

    /// How many times all its steps play.
    #[property(nothing, field = settings().repeat, into)]
    pub fn own_repeat(&self) -> Repeat;

    /// Whether every second round runs backwards.
    #[property(nothing, field = settings().alternate)]
    pub fn is_alternate(&self) -> bool;

    /// Whether it is playing. With `true` it starts with the scene.
    ///
    /// It counts as playing from the moment that it is told to start.
    #[property(key = "enabled", no_builder, value)]
    pub fn is_running(&self) -> bool {
        self.playback.is_running()
    }

    /// [Starts](Self::start) or [stops](Self::stop) it.
    pub fn set_running(&mut self, running: bool) {
        if running { self.start() } else { self.stop() }
    }

    fn with_step(mut self, change: impl FnOnce(&mut TweenStep)) -> Self {
        match self.settings_mut().steps.last_mut() {
            Some(step) => change(step),
            None => return self.then().with_step(change),
        }
        self
    }
}
