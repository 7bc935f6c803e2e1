//! Sorting a table, and showing an arrow only over rows that are in order.

use temblor_core::Locale;
use temblor_core::Ui;

use super::{Sort, Table};
use crate::RowKey;
use crate::data::identity::Outcome;
use crate::data::indexed::Indexed;
use crate::data::table::source::CellSource;

/// This many of the first rows, and twice as many spread over the rest, show what order rows are in.
const SAMPLE: usize = 128;

/// The order that was last asked for, and what came of it.
#[derive(Clone, Copy, Default)]
pub(super) struct Sorting {
    pub asked: Option<Sort>,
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
        let Sorting { asked, state } = self.content.sorting;
        asked.filter(|sort| {
            sort.column < self.content.columns.len() && state != State::Unsorted(false)
        })
    }

    /// Has the model sort its rows. `None` only takes the mark off the header.
    pub fn set_sort(&mut self, sort: impl Into<Option<Sort>>) {
        let asked = sort.into().filter(|sort| sort.column < self.content.columns.len());
        self.content.sorting = Sorting { asked, state: State::Due };
        if !M::NEEDS_UI {
            self.sort_if_due(None);
        }
    }

    pub(super) fn sort_if_due(&mut self, mut ui: Option<&mut Ui>) {
        let Sorting { asked: Some(sort), state: State::Due } = self.content.sorting else { return };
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
        let Sorting { asked: Some(sort), state } = self.content.sorting else { return };
        if matches!(state, State::Sorted | State::Due) || sort.column >= self.content.columns.len()
        {
            return;
        }
        let sample = self.sample(Some(ui), sort);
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
