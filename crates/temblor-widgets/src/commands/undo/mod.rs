mod edit;

use std::any::Any;
use std::collections::VecDeque;

use edit::Snapshot;
pub use edit::UndoEdit;
use temblor_core::{IntoNode, NewNode, Phrase, Shortcut, Signal, Ui};

use super::Action;
use crate::{Icon, phrase};

/// A value whose changes can be undone and redone.
///
/// The stack owns the value, so no change can go unrecorded. [`change`](Self::change) records one by
/// keeping a copy, and [`apply`](Self::apply) takes an [`UndoEdit`] that knows how to take itself back.
///
/// ```
/// # use temblor::prelude::*;
/// let mut names = UndoStack::new(vec!["Ada"]);
/// names.change("add a name", |names| names.push("Grace"));
/// names.undo();
/// assert_eq!(names.value(), &["Ada"]);
/// assert_eq!(names.redo_name(), Some("add a name"));
/// ```
pub struct UndoStack<T> {
    value: T,
    steps: VecDeque<Step<T>>,
    /// How many of the steps are done. The rest can be redone.
    done: usize,
    /// What `done` was at the clean mark, unless no undoing or redoing leads back there.
    clean: Option<usize>,
    limit: usize,
    /// Whether the next edit may merge with the last one.
    can_merge: bool,
    /// The groups that are open, the outermost first. Each goes into the one before it as it ends.
    groups: Vec<Step<T>>,
}

struct Step<T> {
    name: String,
    edits: Vec<Box<dyn UndoEdit<T>>>,
}

impl<T: 'static> Step<T> {
    fn revert(&mut self, value: &mut T) {
        self.edits.iter_mut().rev().for_each(|edit| edit.revert(value));
    }
}

impl<T: 'static> UndoStack<T> {
    /// A clean stack, which keeps the last 1,000 steps.
    pub fn new(value: T) -> Self {
        let (steps, done, can_merge, groups) = Default::default();
        Self { value, steps, done, clean: Some(0), limit: 1000, can_merge, groups }
    }

    /// Keeps this many steps to undo. Older ones are forgotten.
    #[must_use]
    pub fn with_limit(mut self, limit: usize) -> Self {
        self.limit = limit;
        self.trim();
        self
    }

    /// The value as it is now.
    pub fn value(&self) -> &T {
        &self.value
    }

    /// Starts again from a clean `value` with no steps, as when another file is opened.
    pub fn reset(&mut self, value: T) {
        *self = Self::new(value).with_limit(self.limit);
    }

    /// Changes the value as one step, and keeps a copy to go back to. A change that leaves the value equal
    /// is not a step. `name` follows the word "Undo" in menus, and may be empty.
    pub fn change<R>(&mut self, name: &str, change: impl FnOnce(&mut T) -> R) -> R
    where
        T: Clone + PartialEq,
    {
        self.snapshot(name, false, change)
    }

    /// As [`change`](Self::change), but changes with one name that follow each other make a single step,
    /// as the moves of a drag should. [`seal`](Self::seal) ends the step.
    pub fn change_merging<R>(&mut self, name: &str, change: impl FnOnce(&mut T) -> R) -> R
    where
        T: Clone + PartialEq,
    {
        self.snapshot(name, true, change)
    }

    /// Makes an edit. It is a step of its own, unless the edit before it [merges](UndoEdit::merge) with it.
    pub fn apply<E: UndoEdit<T>>(&mut self, mut edit: E) {
        edit.apply(&mut self.value);
        if !self.mergeable::<E>().is_some_and(|(last, _)| last.merge(&edit)) {
            self.record(Step { name: edit.name().to_owned(), edits: vec![Box::new(edit)] });
        }
    }

    /// Keeps the next edit from merging with the last. Undoing, redoing, groups and the clean mark do so too.
    pub fn seal(&mut self) {
        self.can_merge = false;
    }

    /// Makes one step of all that `edits` does.
    pub fn group<R>(&mut self, name: &str, edits: impl FnOnce(&mut Self) -> R) -> R {
        let depth = self.groups.len();
        self.begin_group(name);
        let result = edits(self);
        // `edits` may have cancelled this group, or have left one of its own open.
        self.end_groups_beyond(depth);
        result
    }

    /// Starts a step that lasts until [`end_group`](Self::end_group), as for all that is done in a dialog.
    /// Groups nest. Undoing, redoing and the clean mark end all that are open.
    pub fn begin_group(&mut self, name: &str) {
        self.seal();
        self.groups.push(Step { name: name.to_owned(), edits: Vec::new() });
    }

    /// Ends the innermost group, if one is open. A group with no edits is not a step.
    pub fn end_group(&mut self) {
        if let Some(group) = self.groups.pop().filter(|group| !group.edits.is_empty()) {
            self.record(group);
        }
        self.seal();
    }

    /// Takes back the innermost open group, and leaves no trace of it.
    pub fn cancel_group(&mut self) {
        if let Some(mut group) = self.groups.pop() {
            group.revert(&mut self.value);
        }
        self.seal();
    }

    /// Takes back the last step, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.end_groups_beyond(0);
        let Some(last) = self.done.checked_sub(1) else { return false };
        self.steps[last].revert(&mut self.value);
        self.done = last;
        true
    }

    /// Does the step that was last undone again, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        self.end_groups_beyond(0);
        let Some(step) = self.steps.get_mut(self.done) else { return false };
        step.edits.iter_mut().for_each(|edit| edit.apply(&mut self.value));
        self.done += 1;
        true
    }

    /// The name of the step that [`undo`](Self::undo) would take back, if there is one.
    pub fn undo_name(&self) -> Option<&str> {
        let step = self.open_step().or_else(|| self.steps.get(self.done.checked_sub(1)?));
        step.map(|step| step.name.as_str())
    }

    /// The name of the step that [`redo`](Self::redo) would do, if there is one.
    pub fn redo_name(&self) -> Option<&str> {
        let step = self.steps.get(self.done).filter(|_| self.open_step().is_none());
        step.map(|step| step.name.as_str())
    }

    /// Notes that the value has been saved as it is now.
    pub fn mark_clean(&mut self) {
        self.end_groups_beyond(0);
        self.clean = Some(self.done);
    }

    /// Whether it is at the step where it was last marked clean, so that there is nothing to save.
    pub fn is_clean(&self) -> bool {
        self.clean == Some(self.done) && self.open_step().is_none()
    }

    /// An action that undoes, with the usual name, icon and shortcut. It is disabled while it cannot.
    pub fn undo_action(stack: Signal<Self>) -> NewNode<Action> {
        let words = [phrase::UNDO_ACTION, phrase::UNDO_STEP];
        let action = Self::action(stack, Icon::Undo, words, Self::undo_name, Self::undo);
        action.shortcut(Shortcut::command('z'))
    }

    /// An action that redoes, to go with [`undo_action`](Self::undo_action).
    pub fn redo_action(stack: Signal<Self>) -> NewNode<Action> {
        let words = [phrase::REDO_ACTION, phrase::REDO_STEP];
        let action = Self::action(stack, Icon::Redo, words, Self::redo_name, Self::redo);
        let action = action.shortcut(Shortcut::command('z').shift());
        if cfg!(target_os = "macos") { action } else { action.shortcut(Shortcut::command('y')) }
    }

    fn action(
        stack: Signal<Self>,
        icon: Icon,
        [plain, named]: [Phrase; 2],
        step: fn(&Self) -> Option<&str>,
        run: fn(&mut Self) -> bool,
    ) -> NewNode<Action> {
        let name = move |ui: &Ui| match step(&ui[stack]) {
            None | Some("") => ui.translate(ui.root(), plain, &[]),
            Some(step) => ui.translate(ui.root(), named, &[("step", step)]),
        };
        Action::running("", move |ui| _ = run(&mut ui[stack]))
            .map_widget(|action| action.with_icon(icon))
            .follow(name, Action::set_name)
            .disabled_if(move |ui| step(&ui[stack]).is_none())
    }

    fn snapshot<R>(&mut self, name: &str, merges: bool, change: impl FnOnce(&mut T) -> R) -> R
    where
        T: Clone + PartialEq,
    {
        // The change is made to the copy, so that a panic in it leaves the value as it was.
        let mut other = self.value.clone();
        let result = change(&mut other);
        if other == self.value {
            return result;
        }
        std::mem::swap(&mut other, &mut self.value);
        match self.mergeable::<Snapshot<T>>().filter(|(last, _)| merges && last.merges_as(name)) {
            Some((last, value)) if last.other == *value => self.forget_last_edit(),
            Some(_) => {}
            None => {
                let edit = Snapshot { other, merging_name: merges.then(|| name.to_owned()) };
                self.record(Step { name: name.to_owned(), edits: vec![Box::new(edit)] });
            }
        }
        result
    }

    /// The last edit, if it is an `E` that is open to merging, and the value.
    fn mergeable<E: Any>(&mut self) -> Option<(&mut E, &T)> {
        let step = self.groups.last_mut().or(self.steps.back_mut()).filter(|_| self.can_merge)?;
        let edit: &mut dyn Any = &mut **step.edits.last_mut()?;
        Some((edit.downcast_mut()?, &self.value))
    }

    /// For an edit whose merged changes have cancelled out.
    fn forget_last_edit(&mut self) {
        self.seal();
        if let Some(group) = self.groups.last_mut() {
            group.edits.pop();
        } else {
            self.steps.pop_back();
            self.done -= 1;
        }
    }

    fn record(&mut self, step: Step<T>) {
        self.can_merge = true;
        if let Some(group) = self.groups.last_mut() {
            return group.edits.extend(step.edits);
        }
        self.steps.truncate(self.done);
        self.clean = self.clean.filter(|&clean| clean <= self.done);
        self.steps.push_back(step);
        self.done += 1;
        self.trim();
    }

    fn trim(&mut self) {
        let excess = self.done.saturating_sub(self.limit);
        self.steps.drain(..excess);
        self.done -= excess;
        self.clean = self.clean.and_then(|clean| clean.checked_sub(excess));
    }

    /// The outermost group, once the open groups hold any edits.
    fn open_step(&self) -> Option<&Step<T>> {
        self.groups.first().filter(|_| self.groups.iter().any(|group| !group.edits.is_empty()))
    }

    /// Ends the innermost groups, until only `depth` are open.
    fn end_groups_beyond(&mut self, depth: usize) {
        while self.groups.len() > depth {
            self.end_group();
        }
        self.seal();
    }
}

impl<T: Default + 'static> Default for UndoStack<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}
