//! Values kept by type, for widgets and decorators that must share something.

use std::any::Any;

/// At most one value of each type. There are only ever a few, so a list is the quickest.
#[derive(Default)]
pub(crate) struct TypeMap(Vec<Box<dyn Any>>);

impl TypeMap {
    pub(crate) const fn new() -> Self {
        Self(Vec::new())
    }

    pub(crate) fn get<T: Any>(&self) -> Option<&T> {
        self.0.iter().find_map(|value| value.downcast_ref())
    }

    pub(crate) fn get_or_default<T: Any + Default>(&mut self) -> &mut T {
        if self.get::<T>().is_none() {
            self.0.push(Box::new(T::default()));
        }
        self.0.iter_mut().find_map(|value| value.downcast_mut()).expect("it was just put there")
    }
}
