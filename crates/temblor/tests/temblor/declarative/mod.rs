//! Nested trees, signals, bindings, keyed lists and tasks.

mod bindings;
mod lists;
mod nesting;
mod properties;
mod random;
mod shorthands;
mod signals;
mod tasks;
mod two_way;

use std::cell::Cell;
use std::rc::Rc;

use temblor::prelude::*;
use temblor::testing::Harness;

fn show(ui: Ui) -> Harness<()> {
    Harness::new(App::new(ui, ()), (400, 400))
}

/// Counts how often a closure runs.
#[derive(Clone, Default)]
struct Runs(Rc<Cell<u32>>);

impl Runs {
    fn counting<T, F: Fn(&Ui) -> T>(&self, compute: F) -> impl Fn(&Ui) -> T + use<T, F> {
        let runs = self.clone();
        move |ui| {
            runs.0.set(runs.0.get() + 1);
            compute(ui)
        }
    }

    /// How often it has run since this was last asked.
    fn take(&self) -> u32 {
        self.0.take()
    }
}

fn label(text: impl FnMut(&Ui) -> String + 'static) -> NewNode<Label> {
    Label::following(text)
}
