//! Where a table's cells come from: a model that it keeps, or a signal.
//!
//! A signal can be read only through the `Ui`, which the table's setters and getters do not have.
//! They pass `None`, and leave a signal's work for the update that follows.

use temblor_core::{Context, Locale, Ui};

use super::{Sort, TableModel};
use crate::data::rows::Rows;
use crate::{RowKey, RowLookup};

pub(in crate::data) trait CellSource: 'static {
    const NEEDS_UI: bool = false;

    fn length(&self) -> usize;

    fn cell(&self, ui: Option<&Ui>, row: usize, column: usize) -> String;

    fn key(&self, ui: Option<&Ui>, row: usize) -> Option<RowKey>;

    fn look_up(&self, _: RowKey) -> RowLookup {
        RowLookup::Unknown
    }

    fn cell_draft(&self, ui: &Ui, row: usize, column: usize) -> String {
        self.cell(Some(ui), row, column)
    }

    fn edit(&mut self, ui: &mut Ui, row: usize, column: usize, text: &str) -> Result<(), String>;

    /// As [`TableModel::sort_rows_in`].
    fn arrange(&mut self, ui: Option<&mut Ui>, sort: Sort, locale: &Locale) -> Option<Vec<usize>>;

    /// Tells `rows` of a change that the table's own methods did not make.
    fn poll(&mut self, _: &mut Context, _: &mut Rows) {}

    /// Brings the selected rows and the selected keys together.
    fn match_selection(&mut self, _: &Ui, _: &mut Rows) {}
}

impl<M: TableModel> CellSource for M {
    fn length(&self) -> usize {
        self.row_count()
    }

    fn cell(&self, _: Option<&Ui>, row: usize, column: usize) -> String {
        self.text(row, column)
    }

    fn key(&self, _: Option<&Ui>, row: usize) -> Option<RowKey> {
        self.row_key(row)
    }

    fn look_up(&self, key: RowKey) -> RowLookup {
        self.find_row(key)
    }

    fn cell_draft(&self, _: &Ui, row: usize, column: usize) -> String {
        self.draft(row, column)
    }

    fn edit(&mut self, _: &mut Ui, row: usize, column: usize, text: &str) -> Result<(), String> {
        self.set_text(row, column, text)
    }

    fn arrange(&mut self, _: Option<&mut Ui>, sort: Sort, locale: &Locale) -> Option<Vec<usize>> {
        self.sort_rows_in(sort, locale)
    }
}
