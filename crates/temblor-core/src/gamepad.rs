//! What is held on the gamepad, and what follows from that as time passes: repeats, scrolling and rumble.
//!
//! All times are real time, so that a pause menu can be worked while the game stands still.

use std::time::Duration;

use temblor_paint::Vec2;
use temblor_raster::NodeId;

use crate::input::{PadButton, PadStick};

const REPEAT_DELAY: Duration = Duration::from_millis(400);
const REPEAT_PERIOD: Duration = Duration::from_millis(80);
const SCROLL_PERIOD: Duration = Duration::from_millis(8);
/// How far a stick at full tilt scrolls in a second, in logical pixels.
const SCROLL_SPEED: f64 = 1500.0;
/// After a stall the button may long have come up, so only this much of the lost time is made up.
const CATCH_UP: Duration = Duration::from_millis(100);
/// The tilt at which the left stick presses a direction.
const PRESS_TILT: f64 = 0.55;
/// The tilt below which it lets go. The gap keeps a trembling thumb from pressing twice.
const RELEASE_TILT: f64 = 0.35;

#[derive(Default)]
pub(crate) struct Gamepad {
    /// The window that had its last input.
    pub window: NodeId,
    /// The direction that is held, and when it next repeats.
    repeat: Option<(PadButton, Duration)>,
    /// The direction that the left stick holds down.
    steered: Option<PadButton>,
    /// The distance of one step of scrolling, and when the next is due.
    scroll: Option<(Vec2, Duration)>,
    /// Each strength that has been asked for, and when it ends.
    rumbles: Vec<(f64, Duration)>,
}

/// What has come due.
pub(crate) enum Due {
    Repeat(PadButton),
    Scroll(Vec2),
}

impl Gamepad {
    pub(crate) fn press(&mut self, button: PadButton, now: Duration) {
        if button.is_direction() {
            self.repeat = Some((button, now.saturating_add(REPEAT_DELAY)));
        }
    }

    pub(crate) fn release(&mut self, button: PadButton) {
        self.repeat.take_if(|(held, _)| *held == button);
    }

    pub(crate) fn release_all(&mut self) {
        (self.repeat, self.steered, self.scroll) = (None, None, None);
    }

    /// Takes the left stick's tilt, and gives the direction that it lets go and the one that it presses.
    pub(crate) fn steer(&mut self, tilt: Vec2) -> (Option<PadButton>, Option<PadButton>) {
        let along = |button| match button {
            PadButton::Up => -tilt.y,
            PadButton::Down => tilt.y,
            PadButton::Left => -tilt.x,
            _ => tilt.x,
        };
        if self.steered.is_some_and(|held| along(held) >= RELEASE_TILT) {
            return (None, None);
        }
        let directions = PadButton::ALL.into_iter().filter(|button| button.is_direction());
        let furthest = directions.max_by(|&a, &b| along(a).total_cmp(&along(b)));
        let pressed = furthest.filter(|&button| along(button) >= PRESS_TILT);
        (std::mem::replace(&mut self.steered, pressed), pressed)
    }

    /// Takes the right stick's tilt. The speed grows with its square, so that slow scrolling is easy.
    pub(crate) fn scroll(&mut self, tilt: Vec2, now: Duration) {
        let speed = |tilt: f64| {
            let beyond = (tilt.abs().min(1.0) - PadStick::DEAD_ZONE).max(0.0);
            (beyond / (1.0 - PadStick::DEAD_ZONE)).powi(2).copysign(tilt) * SCROLL_SPEED
        };
        let step = Vec2::new(speed(tilt.x), speed(tilt.y)) * SCROLL_PERIOD.as_secs_f64();
        let due = self.scroll.map_or(now.saturating_add(SCROLL_PERIOD), |(_, due)| due);
        self.scroll = (step != Vec2::ZERO).then_some((step, due));
    }

    pub(crate) fn add_rumble(&mut self, strength: f64, until: Duration) {
        self.rumbles.retain(|&(other, end)| other > strength || end > until);
        self.rumbles.push((strength, until));
    }

    pub(crate) fn rumble(&self) -> f64 {
        self.rumbles.iter().map(|&(strength, _)| strength).fold(0.0, f64::max)
    }

    /// Drops the repeats that a stall until `now` has left far behind.
    pub(crate) fn skip_stall(&mut self, now: Duration) {
        let repeat = self.repeat.iter_mut().map(|(_, due)| due);
        for due in repeat.chain(self.scroll.iter_mut().map(|(_, due)| due)) {
            *due = now.saturating_sub(CATCH_UP).max(*due);
        }
    }

    pub(crate) fn next_due(&self) -> Option<Duration> {
        let held = [self.repeat.map(|(_, due)| due), self.scroll.map(|(_, due)| due)];
        held.into_iter().flatten().chain(self.rumbles.iter().map(|&(_, end)| end)).min()
    }

    /// Takes one thing that is due at `now`, and ends the rumbles that are over.
    pub(crate) fn take_due(&mut self, now: Duration) -> Option<Due> {
        self.rumbles.retain(|&(_, end)| end > now);
        if let Some((button, due)) = self.repeat.as_mut().filter(|(_, due)| *due <= now) {
            *due = now.saturating_add(REPEAT_PERIOD);
            return Some(Due::Repeat(*button));
        }
        let (step, due) = self.scroll.as_mut().filter(|(_, due)| *due <= now)?;
        *due = now.saturating_add(SCROLL_PERIOD);
        Some(Due::Scroll(*step))
    }
}
