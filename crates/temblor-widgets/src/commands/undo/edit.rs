use std::any::Any;

/// A change to a `T` that knows how to take itself back, for an [`UndoStack`](crate::UndoStack) whose value
/// is too large to copy at each step.
///
/// ```
/// # use temblor::prelude::*;
/// struct Append(String);
///
/// impl UndoEdit<String> for Append {
///     fn apply(&mut self, text: &mut String) {
///         text.push_str(&self.0);
///     }
///
///     fn revert(&mut self, text: &mut String) {
///         text.truncate(text.len() - self.0.len());
///     }
/// }
///
/// let mut text = UndoStack::new(String::from("Hello"));
/// text.apply(Append(", world".into()));
/// text.undo();
/// assert_eq!(text.value(), "Hello");
/// ```
pub trait UndoEdit<T>: Any {
    /// Makes the change: at first, and each time that it is redone. It can keep what it removes.
    fn apply(&mut self, value: &mut T);

    /// Takes the change back. The value is as `apply` left it.
    fn revert(&mut self, value: &mut T);

    /// What follows the word "Undo" in menus, such as "typing".
    fn name(&self) -> &str {
        ""
    }

    /// Takes in the edit that has just been applied after this one, so that this one stands for both,
    /// and says whether it has. By default edits do not merge.
    fn merge(&mut self, _next: &Self) -> bool
    where
        Self: Sized,
    {
        false
    }
}

/// A change that is kept as the version of the value on its other side.
pub(super) struct Snapshot<T> {
    pub other: T,
    /// The name of the changes that it takes in, if any.
    pub merging_name: Option<String>,
}

impl<T> Snapshot<T> {
    pub(super) fn merges_as(&self, name: &str) -> bool {
        self.merging_name.as_deref() == Some(name)
    }
}

impl<T: 'static> UndoEdit<T> for Snapshot<T> {
    fn apply(&mut self, value: &mut T) {
        std::mem::swap(&mut self.other, value);
    }

    fn revert(&mut self, value: &mut T) {
        self.apply(value);
    }
}
