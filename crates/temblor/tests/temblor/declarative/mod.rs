//! Nested trees, signals, bindings, keyed lists and tasks.

mod bindings;
mod lists;
mod nesting;
mod properties;
mod random;
mod shorthands;
mod signals;
mod tasks;
mod todo;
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

#[test]
fn the_to_do_list_adds_ticks_deletes_and_refuses() {
    let mut screen = Harness::new(todo::app(), (400, 400));
    assert!(screen.shows("Nothing to do") && screen.shows("0 left"));
    screen.click("New task");
    screen.keys("Enter");
    let page = screen.ui().children(screen.ui().root())[0];
    assert_eq!(screen.ui().paint_wrapper_count(page), 1);

    screen.type_text("Milk\n");
    screen.click("Delete");
    assert!(screen.shows("Nothing to do") && !screen.shows("Milk"));
    screen.click("New task");
    screen.type_text("Eggs\nTea\n");
    assert_eq!(screen.find("New task").value().as_deref(), Some(""));
    assert!(screen.shows("2 left") && !screen.shows("Nothing to do"));
    screen.click("Tea");
    assert!(screen.shows("1 left"));
    screen.keys("Tab Enter");
    assert!(screen.shows("Eggs") && screen.shows("1 left") && !screen.shows("Tea"));
}
