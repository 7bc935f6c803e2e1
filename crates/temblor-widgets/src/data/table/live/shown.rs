//! The rows that a live table has on show, and how the view follows them to the next ones.

use std::sync::Arc;

use super::index::Index;
use super::query::{Answer, Query, Reordering};
use crate::Selection;
use crate::data::identity::{Moves, Outcome};
use crate::data::rows::Rows;

/// Following more selected rows than this one by one would hold up a frame.
const MOST_FOLLOWED: usize = 20_000;

pub(super) struct Shown<S> {
    pub store: Arc<S>,
    pub query: Arc<Query<S>>,
    /// With none, each record is in its own row.
    pub index: Option<Arc<Index>>,
    /// How many of the store's records have been looked at.
    pub seen: usize,
}

impl<S> Shown<S> {
    pub(super) fn len(&self) -> usize {
        self.index.as_ref().map_or(self.seen, |index| index.len())
    }

    pub(super) fn record_at(&self, row: usize) -> Option<usize> {
        (row < self.len()).then(|| self.index.as_ref().map_or(row, |index| index.get(row) as usize))
    }

    /// The row that a record has, or the row after where it would be.
    pub(super) fn place_of(&self, record: usize) -> usize {
        match &self.index {
            Some(index) if record < self.seen => {
                self.query.place_of(&self.store, index, 0, record as u32)
            }
            _ => record.min(self.len()),
        }
    }

    pub(super) fn row_of(&self, record: usize) -> Option<usize> {
        Some(self.place_of(record)).filter(|&row| self.record_at(row) == Some(record))
    }

    /// The rows that a worker has made for a query.
    pub(super) fn answered(&self, query: &Arc<Query<S>>, answer: Answer) -> (Self, Reordering) {
        let (store, query, index) =
            (Arc::clone(&self.store), Arc::clone(query), Some(Arc::new(answer.index)));
        (Self { store, query, index, seen: answer.seen }, answer.change)
    }

    /// Has the view follow its records from the `former` rows to these. It gives back what is no
    /// longer needed, which may be dear to free.
    pub(super) fn follow(
        &self,
        former: &Self,
        change: Reordering,
        rows: &mut Rows,
        is_resorted: bool,
    ) -> Vec<u32> {
        match change {
            Reordering::Grown(moves) => {
                self.follow_growth(moves, rows);
                Vec::new()
            }
            Reordering::Sorted(places) => {
                let row_of = |record: usize| {
                    places.get(record).filter(|&&row| row != u32::MAX).map(|&row| row as usize)
                };
                self.follow_records(former, row_of, rows, is_resorted);
                places
            }
            Reordering::Unsorted => {
                self.follow_records(former, |record| self.row_of(record), rows, is_resorted);
                Vec::new()
            }
        }
    }

    fn follow_growth(&self, moves: Moves, rows: &mut Rows) {
        let selection = if rows.selection.len() <= MOST_FOLLOWED {
            moves.selection(&rows.selection)
        } else {
            // A long run takes in the rows that arrive inside it, or it would split without end.
            let runs = rows.selection.runs().iter();
            Selection::from_runs(
                runs.filter_map(|run| Some(moves.row(run.start)?..moves.row(run.end - 1)? + 1)),
            )
        };
        rows.follow(Outcome {
            selection,
            ..Outcome::exact(self.len(), moves, &Selection::default())
        });
    }

    fn follow_records(
        &self,
        former: &Self,
        row_of: impl Fn(usize) -> Option<usize>,
        rows: &mut Rows,
        is_resorted: bool,
    ) {
        let (selected, shown, was_at_top) =
            (rows.selection.len(), rows.visible(), rows.top() == 0.0);
        let is_followed = selected <= MOST_FOLLOWED;
        let wanted: Selection = rows
            .selection
            .iter()
            .take(if is_followed { selected } else { 0 })
            .chain(rows.active())
            .collect();
        let moves: Moves =
            wanted.iter().filter_map(|row| Some((row, row_of(former.record_at(row)?)?))).collect();
        let keeps_place = shown.clone().any(|row| moves.row(row).is_some());
        let keeps_cursor =
            rows.cursor.is_some_and(|row| shown.contains(&row) && moves.row(row).is_some());
        let mut outcome = Outcome::exact(self.len(), moves, &rows.selection);
        if !is_followed {
            let is_all = selected == former.len() && (is_resorted || self.len() == selected);
            outcome.selection = (0..if is_all { self.len() } else { 0 }).into();
        }
        rows.follow(outcome);
        if rows.follows_end {
            return;
        }
        if is_resorted {
            rows.keep_at_top(0);
        } else if !(keeps_place || was_at_top)
            && let Some(record) = former.record_at(shown.start)
        {
            rows.keep_at_top(self.place_of(record));
        }
        if keeps_cursor {
            rows.reveal_cursor();
        }
    }
}
