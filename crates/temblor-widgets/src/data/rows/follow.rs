//! Keeps everything that the view knows by index with its record, when the data changes.

use std::ops::Range;

use temblor_core::Context;

use super::{MOST_NODES, MOST_ROWS, Rows};
use crate::Selection;
use crate::data::TrackedRow;
use crate::data::identity::by_key::Before;
use crate::data::identity::{Evidence, Fingerprint, Moves, Outcome};

/// What the view knows of changes to the data since its last update.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::data) enum Change {
    #[default]
    None,
    /// Anything may have changed, so the rows must be looked for.
    Unknown,
    /// The change was known exactly, and has been followed.
    Followed,
}

impl Rows {
    /// Follows a record for as long as the result is kept.
    pub(in crate::data) fn track(&self, row: usize) -> TrackedRow {
        let (tracked, mut all) = (TrackedRow::default(), self.tracked.borrow_mut());
        tracked.set(Some(row));
        all.retain(TrackedRow::is_in_use);
        all.push(tracked.clone());
        tracked
    }

    /// The rows that the keys, the pointer, an editor or a drag are on.
    fn in_use(&self) -> Vec<usize> {
        let tracked = self.tracked.borrow();
        let tracked = tracked.iter().filter(|row| row.is_in_use()).map(TrackedRow::get);
        let own = [self.cursor, self.anchor, self.clicked.map(|(row, _)| row)];
        own.into_iter().chain(tracked).flatten().chain(self.held_rows()).collect()
    }

    /// The rows that must be found after a change, besides the selected ones, in order.
    pub(in crate::data) fn active(&self) -> Vec<usize> {
        let mut rows = self.in_use();
        rows.extend(self.slots.iter().filter_map(|slot| slot.row.get()));
        rows.push(self.top() as usize);
        // If the current row goes, one of its neighbours is its heir.
        rows.extend(self.cursor.into_iter().flat_map(|row| [row.saturating_sub(1), row + 1]));
        rows.retain(|&row| row < self.count);
        rows.sort_unstable();
        rows.dedup();
        rows
    }

    /// Notes what is at the indices that the view holds, unless a change is waiting to be followed.
    pub(in crate::data) fn take_marks(
        &mut self,
        evidence: Evidence,
        read: impl FnMut(usize) -> Option<Fingerprint>,
    ) {
        if self.change != Change::Unknown {
            let active = self.active();
            self.marks.take(evidence, &active, &self.selection, read);
            self.selection_was_set = false;
        }
    }

    /// Notes that the data may have changed in any way.
    pub(in crate::data) fn expect_change(&mut self) {
        (self.change, self.stale) = (Change::Unknown, true);
        self.found_early.take();
    }

    /// The rows as they were before the change that is waiting.
    pub(in crate::data) fn before(&self) -> Before<'_> {
        let (marks, in_use) = (self.marks.all(), self.in_use());
        Before { count: self.count, marks, selection: &self.selection, in_use }
    }

    /// The outcome of the change that is waiting, if one is. It is kept for the next getter.
    pub(in crate::data) fn pending(&self, find: impl FnOnce() -> Outcome) -> Option<&Outcome> {
        let find = || self.keeping_set_selection(find());
        (self.change == Change::Unknown).then(|| self.found_early.get_or_init(find))
    }

    /// A selection that the app has just set is in the indices of the changed data already.
    fn keeping_set_selection(&self, mut outcome: Outcome) -> Outcome {
        if self.selection_was_set {
            outcome.selection = self.selection.clone().below(outcome.count);
        }
        outcome
    }

    pub(in crate::data) fn cursor_after(&self, outcome: &Outcome) -> Option<usize> {
        if self.selection_was_set {
            return Some(self.cursor?.min(outcome.count.checked_sub(1)?));
        }
        outcome.heir(self.cursor?)
    }

    /// Follows a change in which `moves` accounts for every row that the view has a use for.
    pub(in crate::data) fn follow_exactly(&mut self, count: usize, moves: Moves) {
        // A selection that was set after the data had changed is not moved again.
        self.selection_was_set &= self.change == Change::Unknown;
        self.follow(Outcome::exact(count, moves, &self.selection));
        self.change = Change::Followed;
    }

    /// Whether any of these rows is selected or current. Before a tree hides such rows it goes to
    /// their parent, since the user must not be left acting on something that cannot be seen.
    pub(in crate::data) fn is_using(&self, rows: &Range<usize>) -> bool {
        let mut selected = self.selection.runs().iter();
        selected.any(|run| run.start.max(rows.start) < run.end.min(rows.end))
            || self.cursor.is_some_and(|row| rows.contains(&row))
    }

    /// Follows the opening or shutting of an item that had the rows `inside`, which leaves `count` rows.
    pub(in crate::data) fn follow_fold(&mut self, inside: Range<usize>, count: usize) {
        let shown = (count + inside.len()).saturating_sub(self.count);
        self.follow_exactly(count, Moves::splice(self.count, inside, shown));
    }

    /// Moves every index that the view holds to where its record is now.
    pub(in crate::data) fn follow(&mut self, outcome: Outcome) {
        let outcome = self.keeping_set_selection(outcome);
        self.cursor = self.cursor_after(&outcome);
        if !self.selection_was_set {
            self.anchor = self.anchor.and_then(|row| outcome.heir(row));
        }
        self.clicked = self.clicked.and_then(|(row, clicks)| Some((outcome.certain(row)?, clicks)));
        for tracked in self.tracked.get_mut() {
            tracked.set(tracked.get().and_then(|row| outcome.certain(row)));
        }
        let is_resized = outcome.count != self.count;
        let (top, scrolled) = (self.top(), self.follow_top(&outcome));
        if self.is_measuring {
            // The heights that are forgotten move the rows below them.
            self.kept_top.get_or_insert(top);
            self.heights.follow(|row| outcome.likely(row));
        }
        self.slots.iter_mut().for_each(|slot| slot.follow(&outcome, is_resized, scrolled));
        self.marks.follow(&outcome);
        self.found_early.take();
        (self.count, self.selection) = (outcome.count.min(MOST_ROWS), outcome.selection);
        (self.change, self.stale) = (Change::None, true);
    }

    /// How many rows lie above the view.
    pub(in crate::data) fn top(&self) -> f64 {
        let top = self.kept_top.unwrap_or(self.heights.depth_at(self.scroller.offset().y));
        if top.is_finite() { top } else { 0.0 }
    }

    /// Keeps the first row in view that is still there in the same place on the screen. A view at
    /// its very top stays there, so that rows which are added above show. It gives the number of rows
    /// that the view scrolls by.
    fn follow_top(&mut self, outcome: &Outcome) -> isize {
        let top = self.top();
        let first = (top + 1e-6) as usize;
        let mut in_view = first..first + self.capacity.clamp(1, MOST_NODES);
        let kept = in_view.find_map(|row| Some((row, outcome.likely(row)?)));
        if let Some((former, now)) = kept.or_else(|| Some((first, outcome.heir(first)?)))
            && former != now
            && top > 0.0
        {
            self.kept_top = Some((top + now as f64 - former as f64).max(0.0));
            return now.cast_signed() - former.cast_signed();
        }
        0
    }

    /// Ends the presses and edits whose records have gone, or cannot be told.
    pub(in crate::data) fn cancel_lost_gestures(&mut self, cx: &mut Context) {
        // A press is over once the button has come up, or another widget has won it.
        self.press.take_if(|_| !cx.has_pointer());
        if self.press.as_ref().is_some_and(|press| press.row.get().is_none()) {
            self.cancel_press(cx);
        }
        self.retire_lost_nodes(cx);
    }

    /// Selects as much of `selection` as the mode allows, and puts the cursor in it.
    pub(in crate::data) fn select(&mut self, selection: Selection) {
        self.selection = self.mode.trim(selection);
        if !self.cursor.is_some_and(|row| self.selection.contains(row)) {
            self.cursor = self.selection.first();
        }
        self.anchor = self.cursor;
        self.found_early.take();
    }
}
