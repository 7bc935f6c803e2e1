//! Undo and redo. A word typed, or a run of deletions, is one step.

use std::collections::VecDeque;

use super::Selection;

const MAX_STEPS: usize = 1000;
/// A step is forgotten once the steps after it hold this much text. Its own size does not count, so
/// that the largest deletion can still be undone.
const MAX_LATER_BYTES: usize = 4 << 20;

/// How an edit came about, which decides whether it joins the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::text_input) enum EditKind {
    Typing,
    Deleting,
    /// A paste, a cut or a new line: always a step of its own.
    Whole,
}

/// An edit that replaced `removed` with `inserted`, at byte `at`.
#[derive(Clone)]
pub(super) struct Edit {
    pub(super) at: usize,
    pub(super) removed: String,
    pub(super) inserted: String,
    pub(super) selection_before: Selection,
}

#[derive(Default)]
pub(super) struct History {
    done: VecDeque<Edit>,
    /// How many bytes of text the steps in `done` hold.
    done_bytes: usize,
    undone: Vec<Edit>,
    /// The kind of the last edit, while more may join it.
    open: Option<EditKind>,
}

impl History {
    pub(super) fn record(&mut self, edit: Edit, kind: EditKind) {
        self.undone.clear();
        self.done_bytes += edit.bytes();
        let goes_on = self.open.replace(kind) == Some(kind);
        if !(goes_on && self.done.back_mut().is_some_and(|last| last.merge(&edit, kind))) {
            self.done.push_back(edit);
        }
        while let Some(oldest) = self.done.front().map(Edit::bytes)
            && (self.done.len() > MAX_STEPS || self.done_bytes - oldest > MAX_LATER_BYTES)
        {
            self.done.pop_front();
            self.done_bytes -= oldest;
        }
    }

    /// Makes the next edit a new step.
    pub(super) fn close_step(&mut self) {
        self.open = None;
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(super) fn undo(&mut self) -> Option<Edit> {
        self.close_step();
        let edit = self.done.pop_back()?;
        self.done_bytes -= edit.bytes();
        self.undone.push(edit.clone());
        Some(edit)
    }

    pub(super) fn redo(&mut self) -> Option<Edit> {
        self.close_step();
        let edit = self.undone.pop()?;
        self.done_bytes += edit.bytes();
        self.done.push_back(edit.clone());
        Some(edit)
    }
}

impl Edit {
    fn bytes(&self) -> usize {
        self.removed.len() + self.inserted.len()
    }

    /// Merges the next edit into this one if they belong to one step, and says whether they did.
    fn merge(&mut self, next: &Self, kind: EditKind) -> bool {
        let follows = next.removed.is_empty() && next.at == self.at + self.inserted.len();
        let starts_word = self.inserted.ends_with(char::is_whitespace)
            && !next.inserted.starts_with(char::is_whitespace);
        match kind {
            EditKind::Typing if follows && !starts_word => self.inserted.push_str(&next.inserted),
            // A mask moves the rest of the text up, so its deletions also insert.
            EditKind::Deleting if !(self.inserted.is_empty() && next.inserted.is_empty()) => {
                return false;
            }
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
