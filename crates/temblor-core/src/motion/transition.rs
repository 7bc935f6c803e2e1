use std::time::Duration;

use crate::{Context, Easing, Motion};

/// A number that a widget eases towards a target, such as the place of a switch's knob.
///
/// Call [`go_to`](Self::go_to) when the target changes, and [`step`](Self::step) on each
/// [`Event::Frame`](crate::Event::Frame). It jumps under [`Motion::Reduced`], and while its
/// widget is hidden or paused, so that a control always shows what the user did to it.
#[derive(Clone, Copy, Debug)]
pub struct Transition {
    value: f64,
    from: f64,
    target: f64,
    start: Duration,
    duration: Duration,
}

impl Transition {
    /// At rest at `value`. Each move takes `duration`.
    pub fn new(value: f64, duration: Duration) -> Self {
        Self { value, from: value, target: value, start: Duration::ZERO, duration }
    }

    /// The number, as of the last step.
    pub fn value(&self) -> f64 {
        self.value
    }

    /// Whether it has yet to arrive.
    pub fn is_moving(&self) -> bool {
        self.value != self.target
    }

    /// Sets off for `target`, from where it is now.
    pub fn go_to(&mut self, cx: &mut Context, target: f64) {
        if target != self.target {
            self.step(cx);
            (self.from, self.target, self.start) = (self.value, target, cx.now());
            self.step(cx);
        }
    }

    /// Moves on to the present, and asks for paint and for the next frame as needed.
    pub fn step(&mut self, cx: &mut Context) {
        if !self.is_moving() {
            return;
        }
        let elapsed = cx.now().saturating_sub(self.start);
        let may_move = cx.ui().motion() == Motion::Full && cx.ui().is_in_motion(cx.id());
        if elapsed >= self.duration || !may_move {
            self.value = self.target;
        } else {
            let progress = Easing::Out.at(elapsed.div_duration_f64(self.duration));
            self.value = self.from + (self.target - self.from) * progress;
            cx.request_frame();
        }
        cx.request_paint();
    }
}
