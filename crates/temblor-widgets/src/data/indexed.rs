//! The methods of the views whose rows the app knows by index: lists and tables.

use std::ops::Range;

use temblor_core::paint::{Point, Rect};

use super::identity::{Moves, Outcome};
use super::rows::{Change, MOST_ROWS, Rows};
use super::{RowView, Selection};

/// Content whose rows go by index.
pub(super) trait Indexed {
    /// How many rows there are now.
    fn count(&self) -> usize;

    /// Whether the rows are changed only by the view's own methods, and never before it is told.
    fn holds_rows(&self) -> bool {
        false
    }

    /// Whether the rows are in a signal, which may have grown since the view last read it.
    fn is_in_signal(&self) -> bool;

    /// Takes in that `inserted` rows have replaced those in `removed`, of `before` rows in all. It
    /// says how many it could add.
    fn splice(&mut self, _before: usize, _removed: Range<usize>, inserted: usize) -> usize {
        inserted
    }

    /// Finds the rows after a change, if that can be done in the middle of the app's handler.
    fn find_early(&self, rows: &Rows) -> Option<Outcome>;
}

#[allow(private_bounds, reason = "only this crate has kinds of content")]
impl<C: Indexed> RowView<C> {
    /// How many rows it has.
    pub fn row_count(&self) -> usize {
        self.content.count().min(MOST_ROWS)
    }

    /// The selected rows.
    pub fn selection(&self) -> &Selection {
        self.pending().map_or(&self.rows.selection, |outcome| &outcome.selection)
    }

    /// The selected row, or the first of several.
    pub fn selected(&self) -> Option<usize> {
        self.selection().first()
    }

    /// Selects a row, a range, several rows or `None`, and scrolls to show that.
    pub fn set_selection(&mut self, selection: impl Into<Selection>) {
        self.select_in_place(selection);
        self.rows.reveal_cursor();
    }

    /// As [`set_selection`](Self::set_selection), but does not scroll.
    pub fn select_in_place(&mut self, selection: impl Into<Selection>) {
        self.rows.cursor = self.current_row();
        if self.content.is_in_signal() {
            self.rows.expect_change();
            self.rows.select(selection.into());
        } else {
            self.rows.select(selection.into().below(self.row_count()));
        }
        self.rows.selection_was_set = true;
    }

    /// The row that keys act on, which is the one that was [`Submitted`](temblor_core::Submitted).
    pub fn current_row(&self) -> Option<usize> {
        self.pending().map_or(self.rows.cursor, |outcome| self.rows.cursor_after(outcome))
    }

    /// Scrolls as far as needed to show a row, or the last row if there are fewer.
    pub fn reveal_row(&mut self, row: usize) {
        self.rows.reveal(row);
    }

    /// The rows that show, at least in part, as of the last layout.
    pub fn visible_rows(&self) -> Range<usize> {
        let (Range { start, end }, count) = (self.rows.visible(), self.row_count());
        start.min(count)..end.min(count)
    }

    /// The row at a point of the view.
    pub fn row_at(&self, point: Point) -> Option<usize> {
        self.rows.row_at(point).filter(|&row| row < self.row_count())
    }

    /// Where a row is in the view. It may be scrolled out of sight.
    pub fn row_rect(&self, row: usize) -> Rect {
        self.rows.rect_of(row)
    }

    /// Tells it that the app's data has new rows at these indices, and no other row has moved.
    ///
    /// The selection, gestures and the view then follow their records with no keys and no search.
    pub fn rows_inserted(&mut self, rows: Range<usize>) {
        self.splice(rows.start..rows.start, rows.len());
    }

    /// As [`rows_inserted`](Self::rows_inserted), for rows that the app has removed. A list that
    /// holds its own texts removes them.
    pub fn rows_removed(&mut self, rows: Range<usize>) {
        self.splice(rows, 0);
    }

    fn splice(&mut self, removed: Range<usize>, inserted: usize) {
        if self.content.holds_rows() {
            self.follow_early();
        }
        let before = self.rows.count();
        let start = removed.start.min(before);
        let removed = start..removed.end.clamp(start, before);
        let inserted = self.content.splice(before, removed.clone(), inserted.min(MOST_ROWS));
        let count = (before - removed.len() + inserted).min(MOST_ROWS);
        let moves = Moves::splice(before, removed, inserted);
        self.rows.follow_exactly(count, moves);
    }

    /// What has become of the rows, if the data has changed since the view last followed them.
    fn pending(&self) -> Option<&Outcome> {
        self.rows.pending(|| self.find_early())
    }

    /// Follows a change that is waiting, as far as that can be done in the app's handler.
    pub(super) fn follow_early(&mut self) {
        if self.rows.change == Change::Unknown {
            self.rows.follow(self.find_early());
        }
    }

    fn find_early(&self) -> Outcome {
        let by_index = || Outcome::by_index(self.row_count(), &self.rows.selection);
        self.content.find_early(&self.rows).unwrap_or_else(by_index)
    }
}
