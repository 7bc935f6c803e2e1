//! Sorting a table, and showing an arrow only over rows that are in order.

use temblor_core::{Changed, Context, Locale, Ui};

use super::{ColumnsChanged, Sort, SortOrder, Sorted, Table};
use crate::RowKey;
use crate::data::identity::Outcome;
use crate::data::indexed::Indexed;
use crate::data::table::source::CellSource;

/// This many of the first rows, and twice as many spread over the rest, show what order rows are in.
const SAMPLE: usize = 128;

/// The order that was last asked for, and what came of it.
#[derive(Default)]
pub(super) struct Sorting {
    /// The first decides, and each later one settles the ties.
    pub asked: Vec<Sort>,
    state: State,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Sorted,
    /// The rows are in a signal, and will be sorted in the update.
    Due,
    /// The model does not sort, but the app's handler still may. This is a hash of the sample.
    LeftToApp(RowKey),
    /// Nothing sorted the rows, and this says whether they are in that order anyway.
    Unsorted(bool),
}

impl<M: CellSource> Table<M> {
    /// The order that its header shows. It shows none over rows that nothing has sorted.
    pub fn sort(&self) -> Option<Sort> {
        self.sorts().first().copied()
    }

    /// The columns that its rows are sorted by, the most important first.
    pub fn sorts(&self) -> Vec<Sort> {
        let Sorting { asked, state } = &self.content.sorting;
        let shows = |sort: &Sort| {
            sort.column < self.content.columns.len() && *state != State::Unsorted(false)
        };
        asked.iter().copied().filter(shows).collect()
    }

    /// Has its rows sorted. `None` takes the mark off the header, and a live table then goes back to
    /// the order of its store.
    pub fn set_sort(&mut self, sort: impl Into<Option<Sort>>) {
        self.set_sorts(sort.into());
    }

    /// Has its rows sorted by several columns. Each settles the ties of those before it.
    pub fn set_sorts(&mut self, sorts: impl IntoIterator<Item = Sort>) {
        let mut asked = Vec::<Sort>::new();
        for sort in sorts.into_iter().filter(|sort| sort.column < self.content.columns.len()) {
            if asked.iter().all(|earlier| earlier.column != sort.column) {
                asked.push(sort);
            }
        }
        self.content.sorting = Sorting { asked, state: State::Due };
        if !M::NEEDS_UI {
            self.sort_if_due(None);
        }
    }

    /// Sorts by a title that the user has pressed, each way in turn. If it `adds`, the other columns
    /// go on counting.
    pub(super) fn sort_by(&mut self, cx: &mut Context, column: usize, adds: bool) {
        if !self.content.columns.get(column).is_some_and(|column| column.sortable) {
            return;
        }
        let mut sorts = self.sorts();
        sorts.truncate(if adds { usize::MAX } else { 1 });
        sorts.retain(|sort| adds || sort.column == column);
        match sorts.iter().position(|sort| sort.column == column) {
            None => sorts.push(Sort { column, order: SortOrder::Ascending }),
            Some(at) if sorts[at].order == SortOrder::Ascending => {
                sorts[at].order = SortOrder::Descending
            }
            // Only a source that keeps its own order has one to go back to.
            Some(at) if M::IS_EXACT || sorts.len() > 1 => _ = sorts.remove(at),
            Some(at) => sorts[at].order = SortOrder::Ascending,
        }
        self.sort_for_user(cx, sorts);
    }

    pub(super) fn sort_for_user(&mut self, cx: &mut Context, sorts: Vec<Sort>) {
        let (selection, first) = (self.rows.selection.clone(), sorts.first().copied());
        self.set_sorts(sorts);
        self.sort_if_due(Some(cx.ui_mut()));
        if let Some(first) = first {
            // New rows no longer come at the end.
            self.rows.follows_end = false;
            cx.emit(Sorted(first));
        }
        cx.emit(ColumnsChanged);
        cx.request_layout();
        cx.request_update();
        if self.rows.selection != selection {
            cx.emit(Changed);
        }
    }

    pub(super) fn sort_if_due(&mut self, mut ui: Option<&mut Ui>) {
        if self.content.sorting.state != State::Due {
            return;
        }
        self.content.sorting.state = State::Sorted;
        let sorts = self.sorts();
        if M::IS_EXACT {
            return self.content.model.order_by(sorts, &self.content.locale);
        }
        // A sort keeps equal rows in their order, so the most important column goes last.
        for sort in sorts.into_iter().rev() {
            self.sort_model(ui.as_deref_mut(), sort);
        }
    }

    fn sort_model(&mut self, mut ui: Option<&mut Ui>, sort: Sort) {
        self.content.sorting.state = State::Sorted;
        self.follow_model(ui.as_deref());
        self.take_marks(ui.as_deref());
        let count = self.content.count();
        match self.content.model.arrange(ui.as_deref_mut(), sort, &self.content.locale) {
            Some(order) if order.is_empty() && count > 0 => {
                self.content.sorting.state =
                    State::LeftToApp(RowKey::of(self.sample(ui.as_deref(), sort)));
            }
            Some(order) => {
                let moves =
                    order.into_iter().take(count).zip(0..).filter(|&(from, _)| from < count);
                self.rows.follow_exactly(self.content.count(), moves.collect());
            }
            None => self.follow_reordering(ui.as_deref()),
        }
    }

    /// Follows rows that were put in another order. With no keys, a row that is not found is lost,
    /// since its index says nothing.
    fn follow_reordering(&mut self, ui: Option<&Ui>) {
        let mut outcome = self.content.find(ui, &self.rows);
        if outcome.is_steady {
            outcome = Outcome::exact(outcome.count, outcome.moves, &self.rows.selection);
            if outcome.selection.len() != self.rows.selection.len() {
                outcome.selection = None.into();
            }
        }
        self.rows.follow(outcome);
        self.take_marks(ui);
    }

    /// Looks at whether the app has sorted the rows of a model that does not sort itself.
    pub(super) fn check_order(&mut self, ui: &Ui) {
        let Sorting { ref asked, state } = self.content.sorting;
        let Some(&sort) = asked.first() else { return };
        if matches!(state, State::Sorted | State::Due) || sort.column >= self.content.columns.len()
        {
            return;
        }
        let sample = self.sample(Some(ui), sort);
        self.rows.stale = true;
        self.content.sorting.state = match state {
            State::LeftToApp(former) if former != RowKey::of(&sample) => {
                self.follow_reordering(Some(ui));
                State::Sorted
            }
            _ => State::Unsorted(sort.order.arrange_in(&self.content.locale, &sample).is_sorted()),
        };
    }

    fn sample(&self, ui: Option<&Ui>, sort: Sort) -> Vec<String> {
        let count = self.content.count();
        let rest = (SAMPLE..count).step_by(count.div_ceil(2 * SAMPLE).max(1));
        let rows = (0..count.min(SAMPLE)).chain(rest);
        rows.map(|row| self.content.model.cell(ui, row, sort.column)).collect()
    }

    /// Has rows that were sorted for another locale sorted again.
    pub(super) fn follow_locale(&mut self, locale: &Locale) {
        if self.content.locale != *locale {
            self.content.locale = locale.clone();
            if self.content.sorting.state == State::Sorted {
                self.content.sorting.state = State::Due;
            }
        }
    }
}
