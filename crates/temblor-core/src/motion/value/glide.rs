//! A value tween's path as a pure function of the time since it began.

use std::time::Duration;

use super::{TweenTiming, Tweenable};
use crate::{Motion, Repeat};

/// What a value tween is to do.
#[derive(Clone)]
pub(super) struct Settings<T> {
    pub target: T,
    pub timing: TweenTiming,
    pub delay: Duration,
    pub repeat: Repeat,
    pub alternate: bool,
}

/// What a glide sets out from.
#[derive(Clone)]
pub(super) struct Origin<T: Tweenable> {
    pub value: T,
    /// The value's numbers, which after an interruption are finer than a whole number or a colour is.
    pub numbers: T::Numbers,
    /// What was inherited from an interrupted glide, per second.
    pub speed: Option<T::Numbers>,
}

pub(super) struct Glide<T: Tweenable> {
    pub settings: Settings<T>,
    pub origin: Origin<T>,
    /// The target, under the theme.
    pub to: T,
}

impl<T: Tweenable> Glide<T> {
    pub(super) fn length(&self) -> Option<Duration> {
        self.settings.repeat.length(self.round())
    }

    pub(super) fn is_over(&self, elapsed: Duration) -> bool {
        self.length().is_some_and(|length| elapsed >= length)
    }

    /// Whether it is back where it began within a second, so that its first change starts a flash.
    pub(super) fn returns_soon(&self) -> bool {
        self.repeats() && self.round() < Duration::from_secs(1)
    }

    /// Under reduced motion only a colour moves, and only if it does not repeat.
    pub(super) fn moves(&self, motion: Motion) -> bool {
        motion == Motion::Full || (self.to.as_color().is_some() && !self.repeats())
    }

    /// The value. At either end it is exactly what was given.
    pub(super) fn at(&self, elapsed: Duration, motion: Motion) -> T {
        if self.is_over(elapsed) || !self.moves(motion) {
            let returns = match self.settings.repeat {
                Repeat::Times(count) => self.settings.alternate && count.max(1).is_multiple_of(2),
                Repeat::Forever => !self.round().is_zero(),
            };
            return if returns { &self.origin.value } else { &self.settings.target }.clone();
        }
        self.to.with_numbers(self.numbers_at(elapsed))
    }

    /// What another glide sets out from, if it takes over at this time.
    pub(super) fn hand_over(&self, elapsed: Duration, motion: Motion) -> Option<Origin<T>> {
        const MOMENT: Duration = Duration::from_micros(10);
        if self.is_over(elapsed) || !self.moves(motion) {
            return None;
        }
        let later = elapsed.saturating_add(MOMENT);
        // The jump back to the start of a round is no speed.
        let is_same_round =
            Repeat::split(elapsed, self.round()).0 == Repeat::split(later, self.round()).0;
        let (numbers, mut speed) = (self.numbers_at(elapsed), self.numbers_at(later));
        for (speed, now) in speed.as_mut().iter_mut().zip(numbers.as_ref()) {
            *speed = Some((*speed - now) / MOMENT.as_secs_f64())
                .filter(|it| it.is_finite())
                .unwrap_or(0.0);
        }
        Some(Origin {
            value: self.to.with_numbers(numbers),
            numbers,
            speed: is_same_round.then_some(speed),
        })
    }

    fn numbers_at(&self, elapsed: Duration) -> T::Numbers {
        let (rounds, time) = Repeat::split(elapsed, self.round());
        let time =
            if self.settings.alternate && rounds % 2 == 1 { self.round() - time } else { time };
        let speed = self.origin.speed.filter(|_| rounds == 0);
        let mut numbers = self.to.to_numbers();
        for (index, number) in numbers.as_mut().iter_mut().enumerate() {
            let speed = speed.map(|speed| speed.as_ref()[index]);
            *number =
                self.settings.timing.at(self.origin.numbers.as_ref()[index], *number, speed, time);
        }
        numbers
    }

    fn round(&self) -> Duration {
        self.settings.timing.length()
    }

    fn repeats(&self) -> bool {
        !matches!(self.settings.repeat, Repeat::Times(0 | 1))
    }
}
