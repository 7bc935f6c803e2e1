//! Undo and redo. A word typed, or a run of deletions, is one step.

use super::Selection;

/// How an edit came about, which decides whether it joins the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::text_input) enum EditKind {
    Typing,
    Deleting,
    /// A paste, a cut or a new line: always a step of its own.
    Whole,
}

/// At byte `at`, `removed` gave way to `inserted`.
#[derive(Clone)]
pub(super) struct Edit {
    pub(super) at: usize,
    pub(super) removed: String,
    pub(super) inserted: String,
    pub(super) selection_before: Selection,
}

#[derive(Default)]
pub(super) struct History {
    done: Vec<Edit>,
    undone: Vec<Edit>,
    /// The kind of the last edit, while more may join it.
    open: Option<EditKind>,
}

impl History {
    pub(super) fn record(&mut self, edit: Edit, kind: EditKind) {
        self.undone.clear();
        let goes_on = self.open.replace(kind) == Some(kind);
        if !(goes_on && self.done.last_mut().is_some_and(|last| last.absorb(&edit, kind))) {
            self.done.push(edit);
        }
    }

    /// Makes the next edit a new step.
    pub(super) fn close_step(&mut self) {
        self.open = None;
    }

    pub(super) fn undo(&mut self) -> Option<Edit> {
        self.close_step();
        self.done.pop().inspect(|edit| self.undone.push(edit.clone()))
    }

    pub(super) fn redo(&mut self) -> Option<Edit> {
        self.close_step();
        self.undone.pop().inspect(|edit| self.done.push(edit.clone()))
    }
}

impl Edit {
    fn absorb(&mut self, next: &Self, kind: EditKind) -> bool {
        let follows = next.removed.is_empty() && next.at == self.at + self.inserted.len();
        let starts_word = self.inserted.ends_with(char::is_whitespace)
            && !next.inserted.starts_with(char::is_whitespace);
        match kind {
            EditKind::Typing if follows && !starts_word => self.inserted.push_str(&next.inserted),
            EditKind::Deleting if next.at == self.at => self.removed.push_str(&next.removed),
            EditKind::Deleting if next.at + next.removed.len() == self.at => {
                self.removed.insert_str(0, &next.removed);
                self.at = next.at;
            }
            _ => return false,
        }
        true
    }
}
