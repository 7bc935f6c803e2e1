//! Checks the type of the app's state as early as possible.
//!
//! A `Ui` is not generic over the state, so the compiler cannot check a handler that is added through it.

use std::any::{Any, TypeId, type_name};
use std::cell::{Cell, RefCell};
use std::panic::Location;

#[derive(Clone, Copy)]
struct NamedType {
    id: TypeId,
    name: &'static str,
}

impl NamedType {
    fn of<S: Any>() -> Self {
        Self { id: TypeId::of::<S>(), name: type_name::<S>() }
    }
}

#[derive(Default)]
pub(crate) struct StateType {
    actual: Cell<Option<NamedType>>,
    /// Each type that was expected before the app was made, with the first line that expected it.
    expected: RefCell<Vec<(NamedType, &'static Location<'static>)>>,
}

impl StateType {
    /// Notes that the caller takes the state to be an `S`.
    #[track_caller]
    pub(crate) fn expect<S: Any>(&self) {
        let (wanted, mut expected) = (NamedType::of::<S>(), self.expected.borrow_mut());
        match self.actual.get() {
            Some(actual) => check(wanted, Location::caller(), actual),
            None if expected.iter().any(|(earlier, _)| earlier.id == wanted.id) => {}
            None => expected.push((wanted, Location::caller())),
        }
    }

    /// Notes that the state is an `S`.
    #[track_caller]
    pub(crate) fn set<S: Any>(&self) {
        self.actual.set(Some(NamedType::of::<S>()));
        for (wanted, line) in self.expected.take() {
            check(wanted, line, NamedType::of::<S>());
        }
    }
}

#[track_caller]
fn check(wanted: NamedType, line: &Location, actual: NamedType) {
    assert!(
        wanted.id == actual.id,
        "{line} takes the app's state to be a `{}`, but it is a `{}`; make the two types the same",
        wanted.name,
        actual.name
    );
}
