//! The program's own state, and the check of its type.
//!
//! A `Ui` is not generic over the state, so the compiler cannot check a handler that is added
//! through it. This checks as soon as both types are known.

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
pub(crate) struct State {
    /// `None` before the app is made, and while a handler has borrowed it.
    value: Option<Box<dyn Any>>,
    actual: Cell<Option<NamedType>>,
    /// Each type that was expected before the app was made, with the first line that expected it.
    expected: RefCell<Vec<(NamedType, &'static Location<'static>)>>,
}

impl State {
    /// Notes that the caller takes the state to be an `S`.
    #[track_caller]
    pub(crate) fn expect<S: Any>(&self) {
        self.expect_at::<S>(Location::caller());
    }

    #[track_caller]
    pub(crate) fn expect_at<S: Any>(&self, line: &'static Location<'static>) {
        let (wanted, mut expected) = (NamedType::of::<S>(), self.expected.borrow_mut());
        match self.actual.get() {
            Some(actual) => check(wanted, line, actual),
            None if expected.iter().any(|(earlier, _)| earlier.id == wanted.id) => {}
            None => expected.push((wanted, line)),
        }
    }

    #[track_caller]
    pub(crate) fn get<S: Any>(&self) -> &S {
        self.expect::<S>();
        self.value.as_ref().and_then(|value| value.downcast_ref()).expect(
            "the app's state cannot be read before `App::new`, or while a handler has it; use the handler's own parameter",
        )
    }

    /// Takes the state out, so that a handler can have it beside the `Ui`.
    pub(crate) fn lend<S: Any>(&mut self) -> Box<S> {
        let value = self.value.take().expect("handlers do not run inside each other");
        value.downcast().expect("its type was checked when the handler was added")
    }

    pub(crate) fn give_back<S: Any>(&mut self, value: Box<S>) {
        self.value = Some(value);
    }

    #[track_caller]
    pub(crate) fn set<S: Any>(&mut self, value: S) {
        self.value = Some(Box::new(value));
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
