//! Touching the screen with several fingers at once.

use std::any::Any;

use temblor_core::paint::Point;
use temblor_core::{Input, TouchPhase};

use super::{Harness, Target};

/// One finger on a [`Harness`]. Each method says whether the interface took the input.
///
/// ```
/// # use temblor::prelude::*;
/// # use temblor::testing::Harness;
/// # let mut ui = Ui::new();
/// let bass = ui.add(ui.root(), Slider::new("Bass", 0.0..=10.0).with_step(1.0));
/// let treble = ui.add(ui.root(), Slider::new("Treble", 0.0..=10.0).with_step(1.0));
/// let mut screen = Harness::new(App::new(ui, ()), (200, 100));
/// screen.finger(1).touch("Bass");
/// screen.finger(2).touch("Treble");
/// screen.finger(1).lift();
/// screen.finger(2).lift();
/// assert_eq!([bass, treble].map(|it| screen.ui()[it].value()), [5.0, 5.0]);
/// ```
#[must_use]
pub struct Finger<'a, S> {
    screen: &'a mut Harness<S>,
    number: u64,
}

impl<S: Any> Harness<S> {
    /// The finger with this number. Each number is a pointer of its own, as on a touch screen.
    pub fn finger(&mut self, number: u64) -> Finger<'_, S> {
        Finger { screen: self, number }
    }
}

impl<S: Any> Finger<'_, S> {
    /// Puts it on the middle of the target, and keeps it there.
    #[track_caller]
    pub fn touch<'a>(&mut self, target: impl Into<Target<'a>>) -> bool {
        self.send(TouchPhase::Started, self.screen.bounds(target).center())
    }

    /// Moves it to the middle of the target.
    ///
    /// # Panics
    ///
    /// If it is not on the screen.
    #[track_caller]
    pub fn slide<'a>(&mut self, target: impl Into<Target<'a>>) -> bool {
        self.position();
        self.send(TouchPhase::Moved, self.screen.bounds(target).center())
    }

    /// Lifts it from where it is.
    ///
    /// # Panics
    ///
    /// If it is not on the screen.
    #[track_caller]
    pub fn lift(&mut self) -> bool {
        self.send(TouchPhase::Ended, self.position())
    }

    /// Takes it away as the system does for a palm, so that it presses nothing.
    ///
    /// # Panics
    ///
    /// If it is not on the screen.
    #[track_caller]
    pub fn cancel(&mut self) -> bool {
        self.send(TouchPhase::Cancelled, self.position())
    }

    #[track_caller]
    fn position(&self) -> Point {
        match self.screen.fingers.get(&self.number) {
            Some(&position) => position,
            None => panic!("finger {} is not on the screen; call `touch` first", self.number),
        }
    }

    fn send(&mut self, phase: TouchPhase, position: Point) -> bool {
        match phase {
            TouchPhase::Started | TouchPhase::Moved => {
                self.screen.fingers.insert(self.number, position)
            }
            TouchPhase::Ended | TouchPhase::Cancelled => self.screen.fingers.remove(&self.number),
        };
        self.screen.input(Input::Touch { finger: self.number, phase, position })
    }
}
