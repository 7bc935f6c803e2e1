//! Tables over a store that only grows, which they sort and filter on another thread.

mod column;
mod index;
mod query;
mod rows;
mod shown;

use std::sync::{Arc, PoisonError, RwLock};

pub use column::LiveColumn;
pub use rows::LiveRows;
use temblor_core::{Emits, Look, Readable, TwoWay, Ui, builders};

use super::Table;
use super::filling::Binder;
use crate::data::records::Watch;

/// Records that a [`LiveTable`] shows, which other threads may add to.
///
/// A store only grows. A record keeps its index, and whatever a filter or a sort reads of it. To
/// change or remove records, give the table another store.
pub trait RowStore: Send + Sync + 'static {
    /// How many records it has now.
    fn row_count(&self) -> usize;
}

impl<T: Send + Sync + 'static> RowStore for Vec<T> {
    fn row_count(&self) -> usize {
        self.len()
    }
}

impl<T: Send + Sync + 'static> RowStore for RwLock<Vec<T>> {
    fn row_count(&self) -> usize {
        self.read().unwrap_or_else(PoisonError::into_inner).len()
    }
}

/// A table of the records in a [`RowStore`], which it sorts and filters without holding up a frame.
/// [`Table::live`] makes one.
///
/// A *record* is known by its index in the store, and a *row* by its place in the view. It is a
/// [`Table`] in every other way, and also emits [`LiveSummary`].
pub type LiveTable<S> = Table<LiveRows<S>>;

/// How many rows a [`LiveTable`] shows, and how far its work has come. It emits this when that changes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct LiveSummary {
    /// How many rows it shows.
    pub shown: usize,
    /// How many records the store has.
    pub total: usize,
    /// How much of a sort or a filter is done, from 0 to 1, while one is under way.
    pub progress: Option<f64>,
}

impl<S: RowStore> Emits<LiveSummary> for LiveTable<S> {}

#[builders(LiveTableBuilder)]
impl<S: RowStore> LiveTable<S> {
    /// A table of the store that a signal holds.
    ///
    /// Write to the signal to say that the store has grown, or to put another store in its place.
    ///
    /// ```
    /// # use std::sync::Arc;
    /// # use temblor::prelude::*;
    /// # let mut ui = Ui::new();
    /// type Quakes = Vec<(&'static str, f64)>;
    /// let quakes = ui.signal(Arc::new(vec![("Valdivia", 9.5), ("Sumatra", 9.1)]));
    /// let columns = [
    ///     Column::new("Place").live(|all: &Quakes, at| all[at].0.into()),
    ///     Column::new("Magnitude")
    ///         .live(|all: &Quakes, at| all[at].1.to_string().into())
    ///         .sorted_by_number(|all, at| all[at].1),
    /// ];
    /// let table = ui.add(ui.root(), Table::live("Quakes", quakes, columns));
    /// ui[table].set_filter(|all, at| all[at].1 > 9.2);
    /// ```
    pub fn live(
        label: impl Into<String>,
        store: impl Readable<Value = Arc<S>>,
        columns: impl IntoIterator<Item = LiveColumn<S>>,
    ) -> Self {
        let mut columns: Vec<_> = columns.into_iter().collect();
        let titles: Vec<_> = columns.iter().map(|it| it.column.clone()).collect();
        let widgets = columns.iter_mut().enumerate().filter_map(|(index, column)| {
            let mut bind = column.widgets.take()?;
            let bind: Binder<LiveRows<S>> = Box::new(move |ui, cell, rows, row| {
                rows.record(row).inspect(|&(store, record)| bind(ui, cell, store, record));
            });
            Some((index, bind))
        });
        let widgets = widgets.collect();
        let read = Box::new(move |ui: &Ui| store.with(ui, Arc::clone));
        let mut table =
            Self::of_source(label, titles, LiveRows::new(Watch::new(store), read, columns));
        table.content.widgets = widgets;
        table.arrangeable()
    }

    /// Gives rows a look of their own, which is laid over the skin's. `look` gets the store and a record.
    pub fn with_record_look(mut self, look: impl Fn(&S, usize) -> Option<Look> + 'static) -> Self {
        self.content.model.look = Some(Box::new(look));
        self
    }

    /// Starts it with a [filter](Self::set_filter).
    pub fn with_filter(
        mut self,
        passes: impl Fn(&S, usize) -> bool + Send + Sync + 'static,
    ) -> Self {
        self.set_filter(passes);
        self
    }

    /// Shows only the records that pass. The closure runs on another thread, and the work for the
    /// last filter is cancelled, so this can be called on every keystroke.
    pub fn set_filter(&mut self, passes: impl Fn(&S, usize) -> bool + Send + Sync + 'static) {
        self.content.model.set_filter(Some(Arc::new(passes)));
    }

    /// Shows every record again.
    pub fn clear_filter(&mut self) {
        self.content.model.set_filter(None);
    }

    /// How many rows it shows, and how far its work has come.
    pub fn summary(&self) -> LiveSummary {
        self.content.model.summary
    }

    /// The record that a row shows.
    pub fn record_at(&self, row: usize) -> Option<usize> {
        self.content.model.record(row).map(|(_, record)| record)
    }

    /// The row that shows a record, unless the filter leaves it out.
    pub fn row_of_record(&self, record: usize) -> Option<usize> {
        self.content.model.shown.as_ref()?.row_of(record)
    }

    /// The record in the selected row, or in the first of several.
    pub fn selected_record(&self) -> Option<usize> {
        self.content.model.wanted.or_else(|| self.record_at(self.selected()?))
    }

    /// Selects a record, or `None`, and scrolls to show it. That waits for any sort or filter that is
    /// under way, and a record that the filter leaves out is not selected.
    pub fn select_record(&mut self, record: impl Into<Option<usize>>) {
        self.select_in_place(None);
        self.content.model.wanted = record.into();
    }

    /// Scrolls to a record, or to where it would be if the filter leaves it out.
    pub fn reveal_record(&mut self, record: usize) {
        if let Some(shown) = &self.content.model.shown {
            self.rows.reveal(shown.place_of(record));
        }
    }
}

/// The selected record's index in the store.
impl<S: RowStore> TwoWay<Option<usize>> for LiveTable<S> {
    fn read_value(&self) -> Option<usize> {
        self.selected_record()
    }

    fn write_value(&mut self, record: Option<usize>) {
        self.select_record(record);
    }
}
