//! Drives an app at random, and checks it after every step.
//!
//! A run alternates between two [phases](Phase). In one the monkey also edits the tree and resizes
//! the window, and checks only what must hold whatever a programmer does. In the other the app is
//! as its author built it, so the monkey can also check what a user relies on.

mod checks;
mod edits;
mod step;

use std::any::Any;
use std::fmt::Debug;

use checks::{Events, Record, RecordCheck, Rows, TypingCheck};
use edits::Edits;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use step::{Place, Situation, Step};
use temblor_core::{App, Ui};

use super::Harness;

type Dice = Xoshiro256PlusPlus;
type ChangeData<S> = Box<dyn Fn(&mut Ui, &mut S, usize)>;
type Read<S, T> = Box<dyn Fn(&Ui, &S) -> T>;

/// Uses an app as no person would: random input, edits to the tree, resizes, scale changes and shakes.
///
/// With no setup, it checks after each step that:
///
/// - the tree and the accessibility tree are sound, and the screen equals a full repaint;
/// - the focus and the containers' getters name live nodes, and Tab goes on from the place of a
///   focused node that went;
/// - a press, the focus and the selection stay with the row that the user saw;
/// - text that was typed in a cell, a row or a number field is committed or visibly given up;
/// - a touch that the system cancels presses nothing, nor do the fingers on a screen that is unplugged;
/// - each control can be brought into view.
///
/// [`changing_data`](Self::changing_data), [`records`](Self::records) and
/// [`checking`](Self::checking) tell it about the app's own data.
///
/// It runs a second copy of the app, which reuses no pixels, so the app must do the same each time
/// that it is given the same input. It presses everything: give it no real files.
///
/// ```
/// # use temblor::prelude::*;
/// # fn my_app() -> App<()> { App::new(Ui::new(), ()) }
/// temblor::testing::Monkey::new(7, (320, 240), my_app).run(100);
/// ```
#[must_use]
pub struct Monkey<S> {
    screen: Twin<S>,
    reference: Twin<S>,
    largest: (u32, u32),
    dice: Dice,
    seed: u64,
    steps: u64,
    data_changes: Vec<ChangeData<S>>,
    read_records: Option<Read<S, Vec<Record>>>,
    app_checks: Vec<Read<S, ()>>,
    record_check: RecordCheck,
    typing_check: TypingCheck,
}

/// One copy of the app, and what the monkey has done to it.
struct Twin<S> {
    harness: Harness<S>,
    edits: Edits,
    pointer: Place,
    /// The fingers that are down, and where.
    fingers: Vec<(u64, Place)>,
    /// The number of the touch screen's first finger. One that is plugged in again has new numbers.
    first_finger: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// The monkey edits the tree and resizes the window, besides using the app.
    Editing,
    /// The tree is as the app made it, and the window has its full size.
    Using,
}

impl Phase {
    const STEPS: u64 = 100;

    fn of_step(number: u64) -> Self {
        if (number / Self::STEPS).is_multiple_of(2) { Self::Editing } else { Self::Using }
    }
}

impl<S: Any> Monkey<S> {
    /// The accessibility tree is compared with a fresh one this often. Each update is checked anyway.
    const FULL_ACCESSIBILITY_CHECK: u64 = 16;

    /// A monkey for the app that `make` makes, in a window of at most `largest` logical pixels.
    /// Every control must be within reach at that size. The same seed gives the same steps.
    pub fn new(seed: u64, largest: (u32, u32), make: impl Fn() -> App<S>) -> Self {
        let twin = || {
            let mut app = make();
            Events::listen(app.ui_mut());
            step::bind_command(app.ui_mut());
            let harness = Harness::new(app, largest);
            Twin {
                harness,
                edits: Edits::default(),
                pointer: Place::default(),
                fingers: Vec::new(),
                first_finger: 0,
            }
        };
        let (screen, mut reference) = (twin(), twin());
        reference.harness.reuses_pixels = false;
        Self {
            screen,
            reference,
            largest,
            dice: Dice::seed_from_u64(seed),
            seed,
            steps: 0,
            data_changes: Vec::new(),
            read_records: None,
            app_checks: Vec::new(),
            record_check: RecordCheck::default(),
            typing_check: TypingCheck::default(),
        }
    }

    /// As [`new`](Self::new), with the seed in the environment variable `MONKEY_SEED`, or else 1.
    ///
    /// # Panics
    ///
    /// If that is not a whole number.
    pub fn from_env(largest: (u32, u32), make: impl Fn() -> App<S>) -> Self {
        Self::new(setting("MONKEY_SEED", 1), largest, make)
    }

    /// Makes a monkey and runs it: for 300 steps with seed 1, unless the environment variables
    /// `MONKEY_STEPS` and `MONKEY_SEED` ask for another run.
    ///
    /// # Panics
    ///
    /// As [`run`](Self::run) does, or if one of those is not a whole number.
    pub fn unleash(largest: (u32, u32), make: impl Fn() -> App<S>) {
        Self::from_env(largest, make).run_from_env(300);
    }

    /// Adds a way for the data to change behind the user's back, as when a server sends news. The
    /// monkey calls it at random, and most often during a press or an edit.
    ///
    /// The last argument of `change` is a random number, to choose a record with. It may insert,
    /// remove, reorder or rewrite records, but should leave the selection to the view.
    pub fn changing_data(mut self, change: impl Fn(&mut Ui, &mut S, usize) + 'static) -> Self {
        self.data_changes.push(Box::new(change));
        self
    }

    /// Tells it what the app holds. For each record, `read` gives a name that only its row shows,
    /// such as the text of its first cell, and its content.
    ///
    /// When the user's action changes or removes one record, that must then be the one which the
    /// user pressed, selected or typed in. Text that was typed in a row must reach a record.
    pub fn records<C: Debug>(
        mut self,
        read: impl Fn(&Ui, &S) -> Vec<(String, C)> + 'static,
    ) -> Self {
        let record =
            |(name, content): (String, C)| Record { name, content: format!("{content:?}") };
        self.read_records =
            Some(Box::new(move |ui, state| read(ui, state).into_iter().map(record).collect()));
        self
    }

    /// Adds a check of your own, which runs after each step and panics on a fault.
    pub fn checking(mut self, check: impl Fn(&Ui, &S) + 'static) -> Self {
        self.app_checks.push(Box::new(check));
        self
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
            self.take_step();
        }
    }

    /// Takes as many steps as the environment variable `MONKEY_STEPS` says, or else `usual_steps`.
    ///
    /// # Panics
    ///
    /// As [`run`](Self::run) does, or if that is not a whole number.
    pub fn run_from_env(&mut self, usual_steps: u64) {
        self.run(setting("MONKEY_STEPS", usual_steps));
    }

    fn take_step(&mut self) {
        let phase = Phase::of_step(self.steps);
        let situation = Situation {
            number: self.steps,
            phase,
            largest: self.largest,
            data_changes: self.data_changes.len(),
            is_typing: self.typing_check.is_following(),
        };
        let roll = self.dice.random();
        // Each copy chooses for itself, since their nodes need not have the same ids.
        let [step, twin_step] = [&self.screen, &self.reference]
            .map(|twin| Step::choose(twin, &situation, &mut Dice::seed_from_u64(roll)));
        let _report = Report { seed: self.seed, number: self.steps, step: &step };

        let is_watched = phase == Phase::Using && !matches!(step, Step::Restore(_));
        let before = is_watched.then(|| self.observe());
        if let Some(before) = &before {
            self.record_check.before_step(&self.screen.harness, &step, before);
            self.typing_check.before_step(&self.screen.harness);
        }
        let lost_focus = self.screen.perform(&step, &self.data_changes);
        match before {
            Some(before) => self.check_use(&step, &before),
            None => (self.record_check, self.typing_check) = Default::default(),
        }
        self.screen.probe(lost_focus, phase, roll);
        let lost_focus = self.reference.perform(&twin_step, &self.data_changes);
        self.reference.probe(lost_focus, phase, roll);
        self.check_soundness();
    }

    fn observe(&self) -> Observation {
        let screen = &self.screen.harness;
        let records = self.read_records.as_ref().map(|read| read(screen.ui(), screen.state()));
        Observation { rows: Rows::on(screen), records }
    }

    fn check_use(&mut self, step: &Step, before: &Observation) {
        let after = self.observe();
        let events = Events::take(self.screen.harness.app.ui_mut());
        let outcome = Outcome { step, before, after: &after, events: &events };
        self.record_check.after_step(self.screen.harness.ui(), &outcome);
        self.typing_check.after_step(&self.screen.harness, &outcome);
    }

    fn check_soundness(&mut self) {
        let screen = &self.screen.harness;
        checks::tree(screen.ui());
        checks::getters(screen.ui());
        checks::pixels(screen, &self.reference.harness);
        if self.steps.is_multiple_of(Self::FULL_ACCESSIBILITY_CHECK) {
            checks::accessibility(screen, &mut self.reference.harness);
        }
        for check in &self.app_checks {
            check(screen.ui(), screen.state());
        }
    }
}

impl<S: Any> Twin<S> {
    /// Runs the checks that have to use the app to get their answer. Both copies run them, so that
    /// they stay alike.
    fn probe(&mut self, lost_focus: Option<checks::FocusPlace>, phase: Phase, roll: u64) {
        if let Some(place) = lost_focus {
            place.check_tab(&mut self.harness);
        }
        self.edits.give_back_focused_node(&mut self.harness);
        if phase == Phase::Using {
            checks::reach(&mut self.harness, &mut Dice::seed_from_u64(!roll));
        }
    }
}

/// What the user sees, and what the app holds, at one moment.
struct Observation {
    rows: Rows,
    /// `None` unless the test has said how to read them.
    records: Option<Vec<Record>>,
}

/// A step, and what came of it.
struct Outcome<'a> {
    step: &'a Step,
    before: &'a Observation,
    after: &'a Observation,
    events: &'a Events,
}

/// Says how to repeat a run, whoever it was that panicked.
struct Report<'a> {
    seed: u64,
    number: u64,
    step: &'a Step,
}

impl Drop for Report<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let Self { seed, number, step } = self;
            eprintln!("The monkey with seed {seed} failed at step {number}, which was {step:?}.");
        }
    }
}

fn setting(name: &str, default: u64) -> u64 {
    match std::env::var(name) {
        Ok(text) => text.parse().unwrap_or_else(|_| panic!("{name} must be a whole number")),
        Err(_) => default,
    }
}

fn pick<T: Clone>(dice: &mut Dice, choices: &[T]) -> T {
    choices[dice.random_range(0..choices.len())].clone()
}
