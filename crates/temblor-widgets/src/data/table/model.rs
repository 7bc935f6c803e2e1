use std::cmp::Ordering;

use crate::{CellText, RowKey, RowLookup};
use temblor_core::{Locale, Look};

pub(super) const READ_ONLY: &str = crate::phrase::READ_ONLY_CELL.english;

/// Where a [`Table`](super::Table) gets its rows. It is asked only for those that show.
///
/// `Vec<Vec<String>>` is one, and can be sorted and edited.
///
/// ```
/// # use temblor::prelude::*;
/// struct Scores(Vec<(String, u32)>);
///
/// impl TableModel for Scores {
///     fn row_count(&self) -> usize {
///         self.0.len()
///     }
///
///     fn text(&self, row: usize, column: usize) -> String {
///         let (name, score) = &self.0[row];
///         if column == 0 { name.clone() } else { score.to_string() }
///     }
/// }
/// ```
#[allow(unused_variables)]
pub trait TableModel: 'static {
    /// How many rows there are.
    fn row_count(&self) -> usize;

    /// What a cell shows.
    fn text(&self, row: usize, column: usize) -> String;

    /// The same text with spans that have looks of their own. It can borrow from the model.
    fn styled_text(&self, row: usize, column: usize) -> CellText<'_> {
        self.text(row, column).into()
    }

    /// A look for the row, which is laid over the skin's.
    fn row_look(&self, row: usize) -> Option<Look> {
        None
    }

    /// A lasting name for the row's record. With keys for all its rows, the selection, gestures and
    /// the view follow their records through any change. With none, a record is known by its text.
    fn row_key(&self, row: usize) -> Option<RowKey> {
        None
    }

    /// Which row has a key. An answer saves a search when rows have moved far.
    fn find_row(&self, key: RowKey) -> RowLookup {
        RowLookup::Unknown
    }

    /// What the user starts from on editing a cell, such as the formula behind a value.
    fn draft(&self, row: usize, column: usize) -> String {
        self.text(row, column)
    }

    /// Takes what the user entered in an [editable](super::Column::editable) cell, or says why not.
    fn set_text(&mut self, row: usize, column: usize, text: &str) -> Result<(), String> {
        Err(READ_ONLY.into())
    }

    /// Puts the rows in order, for a [sortable](super::Column::sortable) column.
    ///
    /// To sort by several columns the table calls this for each, the least important first, so rows
    /// that are equal must keep their order.
    ///
    /// It returns the former index of each row, as [`SortOrder::arrange`] does, or `None` to have
    /// the table look for its rows. The default returns no indices, which says that it cannot sort.
    fn sort_rows(&mut self, sort: Sort) -> Option<Vec<usize>> {
        Some(Vec::new())
    }

    /// As [`sort_rows`](Self::sort_rows), which it calls by default, for a model whose order depends
    /// on the table's locale. The table calls it again when that changes.
    fn sort_rows_in(&mut self, sort: Sort, locale: &Locale) -> Option<Vec<usize>> {
        self.sort_rows(sort)
    }
}

/// The order of a table's rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sort {
    /// The column that decides it.
    pub column: usize,
    /// Which way it goes.
    pub order: SortOrder,
}

/// Which way a [`Sort`] goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SortOrder {
    /// From the least.
    Ascending,
    /// From the greatest.
    Descending,
}

impl SortOrder {
    /// Turns the result of a comparison to go this way.
    pub fn apply(self, ascending: Ordering) -> Ordering {
        if self == Self::Ascending { ascending } else { ascending.reverse() }
    }
}

/// It sorts by [`SortOrder::arrange`], and the table keeps the identity of its rows.
impl TableModel for Vec<Vec<String>> {
    fn row_count(&self) -> usize {
        self.len()
    }

    fn text(&self, row: usize, column: usize) -> String {
        self.styled_text(row, column).into_text()
    }

    fn styled_text(&self, row: usize, column: usize) -> CellText<'_> {
        self[row].get(column).map(CellText::from).unwrap_or_default()
    }

    fn set_text(&mut self, row: usize, column: usize, text: &str) -> Result<(), String> {
        let cells = &mut self[row];
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text.into();
        Ok(())
    }

    fn sort_rows(&mut self, sort: Sort) -> Option<Vec<usize>> {
        self.sort_rows_in(sort, &Locale::NEUTRAL)
    }

    fn sort_rows_in(&mut self, sort: Sort, locale: &Locale) -> Option<Vec<usize>> {
        let cells = self.iter().map(|cells| cells.get(sort.column).map_or("", String::as_str));
        let order = sort.order.arrange_in(locale, &cells.collect::<Vec<_>>());
        *self = order.iter().map(|&row| std::mem::take(&mut self[row])).collect();
        Some(order)
    }
}

/// The model of a [generated](super::Table::generated) table.
pub struct GeneratedRows {
    /// How many rows there are.
    pub count: usize,
    pub(super) text: Box<dyn Fn(usize, usize) -> String>,
}

impl TableModel for GeneratedRows {
    fn row_count(&self) -> usize {
        self.count
    }

    fn text(&self, row: usize, column: usize) -> String {
        (self.text)(row, column)
    }
}
