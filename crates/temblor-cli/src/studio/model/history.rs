//! The steps that can be undone. A step holds only the operations that take it back, however large
//! the scene is. Undoing it turns those into the operations that make it again.

use std::collections::{HashSet, VecDeque};

use super::content::{Content, Operation, Part};
use super::validation::Budget;
use super::{Change, NodePath};

/// How things stand between two steps, apart from the document.
#[derive(Clone, Default)]
pub(super) struct Mark {
    /// Two marks with the same version stand for the same document.
    pub version: u64,
    pub budget: Budget,
    /// The component that is open.
    pub component: Option<String>,
    pub selected: Vec<NodePath>,
}

/// A step that is still growing.
pub(super) struct Gesture {
    pub before: Mark,
    /// Made from the last to the first, these take it back.
    pub operations: Vec<Operation>,
    /// The parts that they restore, since a node last came or went.
    restored: HashSet<Part>,
}

impl Gesture {
    pub(super) fn new(before: Mark) -> Self {
        Self { before, operations: Vec::new(), restored: HashSet::new() }
    }

    /// Adds what takes back an edit. Only the oldest state of each part is needed, so a long drag
    /// takes no more memory than a short one.
    pub(super) fn extend(&mut self, operations: Vec<Operation>) {
        for operation in operations {
            if let Some(Operation::Document(_)) = self.operations.last() {
                return;
            }
            match operation.part().map(|part| self.restored.insert(part)) {
                Some(false) => continue,
                Some(true) => {}
                None => self.restored.clear(),
            }
            self.operations.push(operation);
        }
    }

    /// Whether it has come back to where it began.
    pub(super) fn is_void(&self, content: &Content) -> bool {
        self.operations.iter().all(|operation| content.has(operation))
    }
}

pub(super) struct Step {
    /// Made from the last to the first, these undo a step that is done, or redo one that is not.
    pub operations: Vec<Operation>,
    pub before: Mark,
    pub after: Mark,
}

#[derive(Default)]
pub(super) struct History {
    /// The steps to undo, the next one last.
    pub done: Vec<Step>,
    /// The steps to redo, the next one last.
    pub undone: Vec<Step>,
}

impl History {
    /// Adds a step, unless nothing changed.
    pub(super) fn record(&mut self, Gesture { before, operations, .. }: Gesture, after: &Mark) {
        if before.version != after.version {
            self.undone.clear();
            self.done.push(Step { operations, before, after: after.clone() });
        }
    }
}

/// What the latest revisions changed, for views to catch up by.
#[derive(Default)]
pub(super) struct Journal {
    revision: u64,
    /// The newest is last. `None` stands for a change that is not only to the open root's nodes.
    entries: VecDeque<Option<Vec<Change>>>,
}

impl Journal {
    /// A view that is further behind than this starts anew.
    const LENGTH: usize = 64;

    pub(super) fn revision(&self) -> u64 {
        self.revision
    }

    pub(super) fn record(&mut self, changes: Option<Vec<Change>>) {
        if self.entries.len() == Self::LENGTH {
            self.entries.pop_front();
        }
        self.entries.push_back(changes);
        self.revision += 1;
    }

    pub(super) fn since(&self, revision: u64) -> Option<Vec<Change>> {
        let count = usize::try_from(self.revision.checked_sub(revision)?).ok()?;
        let entries = self.entries.range(self.entries.len().checked_sub(count)?..);
        Some(entries.map(Option::as_deref).collect::<Option<Vec<_>>>()?.concat())
    }
}
