//! Where a table's cells come from: a model that it keeps, a signal, a live store or a tree.
//!
//! A signal can be read only through the `Ui`, which the table's setters and getters do not have.
//! They pass `None`, and leave a signal's work for the update that follows.

use temblor_core::{Context, Locale, Look, Ui};

use super::{Sort, TableModel};
use crate::data::rows::{Branch, Rows};
use crate::{CellText, RowKey, RowLookup};

pub(in crate::data) trait CellSource: 'static {
    /// Whether its rows are known only in the update, and not in the middle of the app's handler.
    const NEEDS_UI: bool = false;
    /// Whether it orders its own rows and tells of each move, so that none is ever looked for.
    const IS_EXACT: bool = false;
    const IS_TREE: bool = false;

    fn length(&self) -> usize;

    fn cell(&self, ui: Option<&Ui>, row: usize, column: usize) -> String;

    /// What a cell shows, cut short after `most` characters.
    fn styled(&self, ui: &Ui, row: usize, column: usize, most: usize) -> CellText<'static>;

    fn look(&self, _row: usize) -> Option<Look> {
        None
    }

    fn key(&self, _: Option<&Ui>, _row: usize) -> Option<RowKey> {
        None
    }

    fn look_up(&self, _: RowKey) -> RowLookup {
        RowLookup::Unknown
    }

    fn cell_draft(&self, ui: &Ui, row: usize, column: usize) -> String {
        self.cell(Some(ui), row, column)
    }

    fn edit(&mut self, _: &mut Ui, _row: usize, _column: usize, _: &str) -> Result<(), String> {
        Err(super::model::READ_ONLY.into())
    }

    /// As [`TableModel::sort_rows_in`].
    fn arrange(&mut self, _: Option<&mut Ui>, _: Sort, _: &Locale) -> Option<Vec<usize>> {
        Some(Vec::new())
    }

    /// Tells a source that is exact which order is wanted.
    fn order_by(&mut self, _: Vec<Sort>, _: &Locale) {}

    /// A tree's chevron, icon and depth for a row.
    fn branch(&self, _row: usize) -> Option<Branch> {
        None
    }

    fn parent_row(&self, _row: usize) -> Option<usize> {
        None
    }

    /// Opens or shuts a tree's row for the user, and tells `rows` and the app.
    fn fold(&mut self, _: &mut Context, _: &mut Rows, _row: usize, _expanded: bool) {}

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

    fn styled(&self, _: &Ui, row: usize, column: usize, most: usize) -> CellText<'static> {
        self.styled_text(row, column).clipped(most)
    }

    fn look(&self, row: usize) -> Option<Look> {
        self.row_look(row)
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
