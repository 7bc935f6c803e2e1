//! Tables that take their rows from a signal.

use std::any::Any;
use std::rc::Rc;

use temblor_core::{Context, Locale, Readable, Ui};

use super::source::CellSource;
use super::{Column, Sort, Table, TableContent};
use crate::data::records::{Records, SelectedKeys};
use crate::data::rows::Rows;
use crate::data::two_way::Keyed;
use crate::{RecordKey, RowKey};

/// A [`Column`] that knows what to show of a record. [`Column::showing`] makes one.
#[must_use]
pub struct RecordColumn<T> {
    column: Column,
    text: Box<dyn Fn(&T) -> String>,
    edit: Option<Box<Edit<T>>>,
}

type Edit<T> = dyn Fn(&mut T, &str) -> Result<(), String>;

impl Column {
    /// Says what its cells show, for [`Table::from_signal`].
    pub fn showing<T>(self, text: impl Fn(&T) -> String + 'static) -> RecordColumn<T> {
        RecordColumn { column: self, text: Box::new(text), edit: None }
    }
}

impl<T> RecordColumn<T> {
    /// Lets the user edit its cells. `edit` puts the text into the record, or says why it cannot,
    /// in which case the record stays as it was.
    pub fn edited_by(self, edit: impl Fn(&mut T, &str) -> Result<(), String> + 'static) -> Self {
        Self { column: self.column.editable(), edit: Some(Box::new(edit)), ..self }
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
        let columns: Vec<_> = columns.into_iter().collect();
        assert!(
            records.as_signal().is_some() || columns.iter().all(|it| it.edit.is_none()),
            "a derived list cannot be edited; give the table a signal, or leave out `edited_by`"
        );
        let titles: Vec<_> = columns.iter().map(|it| it.column.clone()).collect();
        let cells = Box::new(Cells { list: records, columns });
        let records = Records::new(records, Rc::new(key));
        Self::of_source(label, titles, SignalCells { records, count: 0, cells })
    }
}

/// The cells of records, with the type of the records erased.
trait RecordCells {
    fn text(&self, ui: &Ui, row: usize, column: usize) -> Option<String>;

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
    fn text(&self, ui: &Ui, row: usize, column: usize) -> Option<String> {
        let text = &self.columns.get(column)?.text;
        self.list.with(ui, |records| records.get(row).map(text))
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
        let (list, text) = (self.list.as_signal()?, &self.columns.get(sort.column)?.text);
        let order = sort.order.arrange_in(locale, &ui[list].iter().map(text).collect::<Vec<_>>());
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
        ui.and_then(|ui| self.cells.text(ui, row, column)).unwrap_or_default()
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
