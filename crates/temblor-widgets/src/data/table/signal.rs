//! Tables that take their rows from a signal.

use std::any::Any;
use std::cmp::Ordering;
use std::rc::Rc;

use temblor_core::{Context, Locale, NodeId, Readable, Ui};

use super::filling::{Binder, binder};
use super::source::CellSource;
use super::{Column, Sort, Table, TableContent};
use crate::data::records::{Records, SelectedKeys};
use crate::data::rows::Rows;
use crate::data::two_way::Keyed;
use crate::{CellText, RecordKey, RowKey};

/// A [`Column`] that knows what to show of a record. [`Column::showing`] makes one.
#[must_use]
pub struct RecordColumn<T> {
    column: Column,
    text: Box<dyn Fn(&T) -> CellText<'_>>,
    edit: Option<Box<Edit<T>>>,
    compare: Option<Box<Compare<T>>>,
    widgets: Option<Binder<T>>,
}

type Compare<T> = dyn Fn(&T, &T) -> Ordering;

type Edit<T> = dyn Fn(&mut T, &str) -> Result<(), String>;

impl Column {
    /// Says what its cells show, for [`Table::from_signal`].
    pub fn showing<T>(self, text: impl Fn(&T) -> String + 'static) -> RecordColumn<T> {
        self.showing_styled(move |record| text(record).into())
    }

    /// As [`showing`](Self::showing), for text that has spans or is borrowed from the record.
    pub fn showing_styled<T>(self, text: impl Fn(&T) -> CellText<'_> + 'static) -> RecordColumn<T> {
        RecordColumn {
            column: self,
            text: Box::new(text),
            edit: None,
            compare: None,
            widgets: None,
        }
    }
}

impl<T> RecordColumn<T> {
    /// Lets the user edit its cells. `edit` puts the text into the record, or says why it cannot,
    /// in which case the record stays as it was.
    pub fn edited_by(self, edit: impl Fn(&mut T, &str) -> Result<(), String> + 'static) -> Self {
        Self { column: self.column.editable(), edit: Some(Box::new(edit)), ..self }
    }

    /// Lets the user sort by it, in the order of `key` and not of its text.
    pub fn sorted_by<K: Ord>(self, key: impl Fn(&T) -> K + 'static) -> Self {
        let compare = Box::new(move |one: &T, other: &T| key(one).cmp(&key(other)));
        Self { column: self.column.sortable(), compare: Some(compare), ..self }
    }

    /// Shows widgets in its cells. Its text is then what is copied, and what typing finds.
    ///
    /// `build` adds widgets to a cell's node and returns their handles. `bind` makes those show a
    /// record, each time that the cell is handed to another or the list changes.
    pub fn widgets<Parts: 'static>(
        self,
        build: impl FnMut(&mut Ui, NodeId) -> Parts + 'static,
        mut bind: impl FnMut(&mut Ui, &Parts, &T) + 'static,
    ) -> Self {
        Self {
            widgets: Some(binder(build, move |ui, parts, record, _| bind(ui, parts, record))),
            ..self
        }
    }
}

/// The rows of a [`Table::from_signal`], whose records have keys of type `K`.
pub struct SignalCells<K> {
    records: Records<K>,
    count: usize,
    cells: Box<dyn RecordCells>,
}

impl<K: RecordKey> Table<SignalCells<K>> {
    /// A table with a row for each record of a [`Signal`](temblor_core::Signal) or a
    /// [`Derived`](temblor_core::Derived).
    ///
    /// `key` tells the records apart. An edit or a sort changes the signal. A derived list cannot
    /// be changed, so sort what it is derived from on [`Sorted`](super::Sorted).
    ///
    /// ```
    /// # use temblor::prelude::*;
    /// # let mut ui = Ui::new();
    /// let stock = ui.signal(vec![("Bolts", 40), ("Nuts", 7)]);
    /// let columns = [
    ///     Column::new("Part").sortable().showing(|it: &(&str, u32)| it.0.into()),
    ///     Column::new("Count").showing(|it: &(&str, u32)| it.1.to_string()).edited_by(|it, text| {
    ///         text.parse().map(|count| it.1 = count).map_err(|_| "Enter a whole number".into())
    ///     }),
    /// ];
    /// ui.add(ui.root(), Table::from_signal("Stock", stock, |it| it.0, columns));
    /// ```
    ///
    /// # Panics
    ///
    /// If the list is derived and a column is [edited](RecordColumn::edited_by).
    #[track_caller]
    pub fn from_signal<T: Any + Clone>(
        label: impl Into<String>,
        records: impl Readable<Value = Vec<T>>,
        key: impl Fn(&T) -> K + 'static,
        columns: impl IntoIterator<Item = RecordColumn<T>>,
    ) -> Self {
        let mut columns: Vec<_> = columns.into_iter().collect();
        assert!(
            records.as_signal().is_some() || columns.iter().all(|it| it.edit.is_none()),
            "a derived list cannot be edited; give the table a signal, or leave out `edited_by`"
        );
        let titles: Vec<_> = columns.iter().map(|it| it.column.clone()).collect();
        let widgets = columns.iter_mut().enumerate().filter_map(|(index, column)| {
            let mut bind = column.widgets.take()?;
            let bind: Binder<SignalCells<K>> = Box::new(move |ui, cell, _, row| {
                // The record is in the `Ui`, which `bind` changes.
                if let Some(record) = records.with(ui, |records| records.get(row).cloned()) {
                    bind(ui, cell, &record, row);
                }
            });
            Some((index, bind))
        });
        let widgets = widgets.collect();
        let cells = Box::new(Cells { list: records, columns });
        let records = Records::new(records, Rc::new(key));
        let mut table = Self::of_source(label, titles, SignalCells { records, count: 0, cells });
        table.content.widgets = widgets;
        table
    }
}

/// The cells of records, with the type of the records erased.
trait RecordCells {
    fn text(&self, ui: &Ui, row: usize, column: usize, most: usize) -> Option<CellText<'static>>;

    /// It gives `None` for a cell that cannot be changed.
    fn edit(
        &self,
        ui: &mut Ui,
        row: usize,
        column: usize,
        text: &str,
    ) -> Option<Result<(), String>>;

    /// It gives the former index of each record, or `None` if they cannot be sorted.
    fn sort(&self, ui: &mut Ui, sort: Sort, locale: &Locale) -> Option<Vec<usize>>;
}

struct Cells<L, T> {
    list: L,
    columns: Vec<RecordColumn<T>>,
}

impl<L: Readable<Value = Vec<T>>, T: Any + Clone> RecordCells for Cells<L, T> {
    fn text(&self, ui: &Ui, row: usize, column: usize, most: usize) -> Option<CellText<'static>> {
        let text = &self.columns.get(column)?.text;
        self.list.with(ui, |records| Some(text(records.get(row)?).clipped(most)))
    }

    fn edit(
        &self,
        ui: &mut Ui,
        row: usize,
        column: usize,
        text: &str,
    ) -> Option<Result<(), String>> {
        let (list, edit) = (self.list.as_signal()?, self.columns.get(column)?.edit.as_ref()?);
        let mut record = ui[list].get(row)?.clone();
        Some(edit(&mut record, text).map(|()| ui[list][row] = record))
    }

    fn sort(&self, ui: &mut Ui, sort: Sort, locale: &Locale) -> Option<Vec<usize>> {
        let (list, column) = (self.list.as_signal()?, self.columns.get(sort.column)?);
        let records = &ui[list];
        let order = if let Some(compare) = &column.compare {
            let mut order: Vec<usize> = (0..records.len()).collect();
            order.sort_by(|&one, &other| sort.order.apply(compare(&records[one], &records[other])));
            order
        } else {
            let texts: Vec<_> = records.iter().map(|it| (column.text)(it).into_text()).collect();
            sort.order.arrange_in(locale, &texts)
        };
        let mut former: Vec<_> = ui[list].drain(..).map(Some).collect();
        ui[list].extend(order.iter().filter_map(|&row| former[row].take()));
        Some(order)
    }
}

impl<K: RecordKey> CellSource for SignalCells<K> {
    const NEEDS_UI: bool = true;

    fn length(&self) -> usize {
        self.count
    }

    fn cell(&self, ui: Option<&Ui>, row: usize, column: usize) -> String {
        ui.map(|ui| self.styled(ui, row, column, usize::MAX).into_text()).unwrap_or_default()
    }

    fn styled(&self, ui: &Ui, row: usize, column: usize, most: usize) -> CellText<'static> {
        self.cells.text(ui, row, column, most).unwrap_or_default()
    }

    fn key(&self, ui: Option<&Ui>, row: usize) -> Option<RowKey> {
        self.records.row_key(ui?, row)
    }

    fn edit(&mut self, ui: &mut Ui, row: usize, column: usize, text: &str) -> Result<(), String> {
        self.cells
            .edit(ui, row, column, text)
            .unwrap_or_else(|| Err(super::model::READ_ONLY.into()))
    }

    fn arrange(&mut self, ui: Option<&mut Ui>, sort: Sort, locale: &Locale) -> Option<Vec<usize>> {
        Some(ui.and_then(|ui| self.cells.sort(ui, sort, locale)).unwrap_or_default())
    }

    fn poll(&mut self, cx: &mut Context, rows: &mut Rows) {
        self.count = self.records.poll(cx, rows);
    }

    fn match_selection(&mut self, ui: &Ui, rows: &mut Rows) {
        self.records.match_selection(ui, rows);
    }
}

impl<K: RecordKey> Keyed for TableContent<SignalCells<K>> {
    type Key = K;

    fn selected_keys(&self) -> &SelectedKeys<K> {
        &self.model.records.selected
    }

    fn selected_keys_mut(&mut self) -> &mut SelectedKeys<K> {
        &mut self.model.records.selected
    }
}
