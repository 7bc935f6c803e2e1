//! Drives an app at random, and checks it after every step.

mod checks;
mod edits;
mod gestures;

use std::any::Any;

use edits::Edits;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use temblor_core::App;

use super::Harness;

type Dice = Xoshiro256PlusPlus;

/// Uses an app as no person would: random input, edits to the tree, resizes, scale changes and shakes.
///
/// After each step it checks the tree, the accessibility tree, and that the screen equals a full
/// repaint. For that it runs a second copy of the app, which reuses no pixels, so the app must do the
/// same each time that it is given the same input. It presses everything: give it no real files.
///
/// ```
/// # use temblor::prelude::*;
/// # fn my_app() -> App<()> { App::new(Ui::new(), ()) }
/// temblor::testing::Monkey::new(7, (320, 240), my_app).run(100);
/// ```
pub struct Monkey<S> {
    screen: Twin<S>,
    reference: Twin<S>,
    largest: (u32, u32),
    dice: Dice,
    seed: u64,
    steps: u64,
}

/// One copy of the app, and what the monkey has done to its tree.
struct Twin<S> {
    harness: Harness<S>,
    edits: Edits,
}

impl<S: Any> Monkey<S> {
    /// The accessibility tree is compared with a fresh one this often. Each update is checked anyway.
    const FULL_ACCESSIBILITY_CHECK: u64 = 16;

    /// A monkey for the app that `make` makes, in a window of at most `largest` logical pixels.
    /// The same seed gives the same steps.
    pub fn new(seed: u64, largest: (u32, u32), make: impl Fn() -> App<S>) -> Self {
        let twin = || Twin { harness: Harness::new(make(), largest), edits: Edits::default() };
        let (screen, mut reference) = (twin(), twin());
        reference.harness.reuses_pixels = false;
        Self { screen, reference, largest, dice: Dice::seed_from_u64(seed), seed, steps: 0 }
    }

    /// Makes a monkey and runs it: for 300 steps with seed 1, unless the environment variables
    /// `MONKEY_STEPS` and `MONKEY_SEED` ask for another run.
    ///
    /// # Panics
    ///
    /// As [`run`](Self::run) does, or if one of those is not a whole number.
    pub fn unleash(largest: (u32, u32), make: impl Fn() -> App<S>) {
        let setting = |name, default| match std::env::var(name) {
            Ok(text) => text.parse().unwrap_or_else(|_| panic!("{name} must be a whole number")),
            Err(_) => default,
        };
        Self::new(setting("MONKEY_SEED", 1), largest, make).run(setting("MONKEY_STEPS", 300));
    }

    /// The app, as the monkey has left it.
    pub fn screen(&self) -> &Harness<S> {
        &self.screen.harness
    }

    /// Takes this many more steps.
    ///
    /// # Panics
    ///
    /// If the app does, or if a check fails. The seed and the step are printed then.
    pub fn run(&mut self, steps: u64) {
        for _ in 0..steps {
            self.steps += 1;
            let _report = Report { seed: self.seed, step: self.steps };
            let roll = self.dice.random();
            for twin in [&mut self.screen, &mut self.reference] {
                twin.step(&mut Dice::seed_from_u64(roll), self.largest);
                // A harness keeps every announcement, which would pass for a leak in a long run.
                twin.harness.screen_reader.heard.clear();
            }
            checks::tree(self.screen.harness.ui());
            checks::pixels(&self.screen.harness, &self.reference.harness);
            if self.steps.is_multiple_of(Self::FULL_ACCESSIBILITY_CHECK) {
                checks::accessibility(&self.screen.harness, &mut self.reference.harness);
            }
        }
    }
}

impl<S: Any> Twin<S> {
    fn step(&mut self, dice: &mut Dice, largest: (u32, u32)) {
        let screen = &mut self.harness;
        match dice.random_range(0..100) {
            0..38 => gestures::point(screen, dice),
            38..60 => gestures::type_something(screen, dice),
            60..64 => gestures::ask_as_screen_reader(screen, dice),
            64..83 => gestures::wait(screen, dice),
            83..85 => gestures::change_display(screen, dice, largest),
            _ => screen.edit(|ui, _| self.edits.make_one(ui, dice)),
        }
    }
}

/// Says how to repeat a run, whoever it was that panicked.
struct Report {
    seed: u64,
    step: u64,
}

impl Drop for Report {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("The monkey with seed {} failed at step {}.", self.seed, self.step);
        }
    }
}

fn pick<T: Clone>(dice: &mut Dice, choices: &[T]) -> T {
    choices[dice.random_range(0..choices.len())].clone()
}
