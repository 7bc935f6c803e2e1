#![allow(private_bounds, reason = "the cells come from any `TableModel`, or from a signal")]

mod column;
mod editing;
mod header;
mod model;
mod records;
mod signal;
mod sorting;
mod source;
mod widget;

use std::ops::Range;

pub use column::Column;
use editing::Editor;
pub use editing::{CellEdited, EditRefused};
use header::Header;
pub use model::{GeneratedRows, Sort, SortOrder, TableModel};
use records::FormerTexts;
pub use signal::{RecordColumn, SignalCells};
use sorting::Sorting;
use source::CellSource;
use temblor_core::Locale;
use temblor_core::builders;
use temblor_core::paint::{Point, Rect};

use super::RowView;
use super::identity::{Moves, Outcome};

/// Rows and columns of text under a header, from a [`TableModel`] of any length.
///
/// The user can resize any column, and sort by or edit those that allow it. It emits
/// [`Changed`](temblor_core::Changed) and [`Submitted`](temblor_core::Submitted) as a
/// [`VirtualList`](crate::VirtualList) does, and [`Sorted`], [`ColumnResized`], [`CellEdited`],
/// [`EditRefused`] and [`EditAbandoned`](crate::EditAbandoned).
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let columns = [Column::new("Planet").sortable(), Column::new("Moons").width(80.0).sortable()];
/// let rows = [["Earth", "1"], ["Mars", "2"], ["Venus", "0"]];
/// let planets = ui.add(ui.root(), Table::new("Planets", columns, rows));
/// ui[planets].set_sort(Sort { column: 1, order: SortOrder::Descending });
/// assert_eq!(ui[planets].model()[0][0], "Mars");
/// ```
pub type Table<M = Vec<Vec<String>>> = RowView<TableContent<M>>;

/// What a [`Table`] shows.
pub struct TableContent<M> {
    model: M,
    columns: Vec<Column>,
    header: Header,
    sorting: Sorting,
    /// The locale that it sorts in, which its setters have no tree to ask for.
    locale: Locale,
    former: FormerTexts,
    by_cell: bool,
    first_number: Option<usize>,
    /// The column that keys act on, and the one where a run selected with Shift starts.
    column: usize,
    anchor_column: usize,
    /// The columns that the rows have been filled with: those in view, and a few to each side.
    filled: Range<usize>,
    editor: Option<Editor>,
    /// Whether an edit has just lost its record, so that what is still being typed must go nowhere.
    ignores_typing: bool,
    /// What the app asked for: to show the current cell, and to edit it.
    reveals_cell: bool,
    starts_edit: bool,
}

/// The user sorted a [`Table`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sorted(pub Sort);

/// The user changed the width of the column at this index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ColumnResized(pub usize);

impl Table {
    /// A table of these texts. Screen readers know it by `label`.
    pub fn new(
        label: impl Into<String>,
        columns: impl IntoIterator<Item = impl Into<Column>>,
        rows: impl IntoIterator<Item = impl IntoIterator<Item = impl Into<String>>>,
    ) -> Self {
        let rows = rows.into_iter().map(|row| row.into_iter().map(Into::into).collect());
        Self::of_model(label, columns, rows.collect())
    }
}

impl Table<GeneratedRows> {
    /// A table of `count` rows. `text` is asked for each row and column as it comes into view.
    pub fn generated(
        label: impl Into<String>,
        columns: impl IntoIterator<Item = impl Into<Column>>,
        count: usize,
        text: impl Fn(usize, usize) -> String + 'static,
    ) -> Self {
        Self::of_model(label, columns, GeneratedRows { count, text: Box::new(text) })
    }
}

impl<M: TableModel> Table<M> {
    /// A table of any model, which it keeps.
    pub fn of_model(
        label: impl Into<String>,
        columns: impl IntoIterator<Item = impl Into<Column>>,
        model: M,
    ) -> Self {
        Self::of_source(label, columns, model)
    }

    /// Where its rows come from.
    pub fn model(&self) -> &M {
        &self.content.model
    }

    /// The model, to change. The rows that show are then read again, and are not sorted again. The
    /// selection, an open editor and the view follow their records.
    pub fn model_mut(&mut self) -> &mut M {
        self.expect_change();
        &mut self.content.model
    }

    /// Replaces the model, sorts it as the last was sorted, and selects nothing.
    pub fn set_model(&mut self, model: M) {
        self.content.model = model;
        self.content.former = FormerTexts::default();
        self.rows.follow_exactly(self.row_count(), Moves::default());
        self.select_in_place(None);
        self.set_sort(self.content.sorting.asked);
    }
}

#[builders]
impl<M: CellSource> Table<M> {
    fn of_source(
        label: impl Into<String>,
        columns: impl IntoIterator<Item = impl Into<Column>>,
        model: M,
    ) -> Self {
        let content = TableContent {
            model,
            columns: columns.into_iter().map(Into::into).collect(),
            header: Header::default(),
            sorting: Sorting::default(),
            locale: Locale::NEUTRAL,
            former: FormerTexts::default(),
            ignores_typing: false,
            by_cell: false,
            first_number: None,
            column: 0,
            anchor_column: 0,
            filled: 0..0,
            editor: None,
            reveals_cell: false,
            starts_edit: false,
        };
        let mut table = Self::with_content(label, content);
        table.rows.row_part = Some(crate::part::TABLE_ROW);
        table.rows.follow(Outcome::by_index(table.row_count(), &table.rows.selection));
        table
    }

    /// Has the user select cells, as in a spreadsheet, and not whole rows.
    pub fn select_cells(mut self) -> Self {
        self.set_selects_cells(true);
        self
    }

    /// Numbers the rows down its left edge, counting from `first`.
    pub fn numbered_from(mut self, first: usize) -> Self {
        self.set_first_number(first);
        self
    }

    /// Whether the user selects cells, and not whole rows.
    pub fn selects_cells(&self) -> bool {
        self.content.by_cell
    }

    /// Changes whether the user selects cells.
    pub fn set_selects_cells(&mut self, by_cell: bool) {
        self.content.by_cell = by_cell;
    }

    /// The number of the first row, if the rows are numbered.
    pub fn first_number(&self) -> Option<usize> {
        self.content.first_number
    }

    /// Changes the number of the first row. `None` takes the numbers away.
    pub fn set_first_number(&mut self, first: impl Into<Option<usize>>) {
        self.content.first_number = first.into();
    }

    /// Its columns, with the widths that the user has given them.
    pub fn columns(&self) -> &[Column] {
        &self.content.columns
    }

    /// Its columns, to change.
    pub fn columns_mut(&mut self) -> &mut Vec<Column> {
        &mut self.content.columns
    }

    /// The row and column that keys act on.
    pub fn current_cell(&self) -> Option<(usize, usize)> {
        self.current_row()
            .filter(|_| self.content.column < self.content.columns.len())
            .map(|row| (row, self.content.column))
    }

    /// Selects one cell, and scrolls to show it.
    pub fn set_current_cell(&mut self, row: usize, column: usize) {
        self.set_selection(row);
        self.rows.cursor = (row < self.row_count() || M::NEEDS_UI).then_some(row);
        self.rows.reveal_cursor();
        let column = column.min(self.content.columns.len().saturating_sub(1));
        (self.content.column, self.content.anchor_column, self.content.reveals_cell) =
            (column, column, true);
    }

    /// The columns that are selected in each selected row.
    pub fn selected_columns(&self) -> Range<usize> {
        let (one, other, count) =
            (self.content.column, self.content.anchor_column, self.content.columns.len());
        if self.content.by_cell {
            one.min(other)..(one.max(other) + 1).min(count)
        } else {
            0..count
        }
    }

    /// Opens a field in a cell, if its column is [editable](Column::editable).
    pub fn edit_cell(&mut self, row: usize, column: usize) {
        self.set_current_cell(row, column);
        self.content.starts_edit = column < self.content.columns.len();
    }

    /// Whether a field is open in a cell.
    pub fn is_editing(&self) -> bool {
        self.content.editor.as_ref().is_some_and(|editor| editor.row.get().is_some())
    }

    /// The row and column at a point of the table.
    pub fn cell_at(&self, point: Point) -> Option<(usize, usize)> {
        self.row_at(point).zip(self.content.header.column_at(point.x - self.rows.origin().x))
    }

    /// Where a cell is in the table, as of the last layout. It may be scrolled out of sight.
    pub fn cell_rect(&self, row: usize, column: usize) -> Option<Rect> {
        let (span, left) = (self.content.header.spans.get(column)?, self.rows.origin().x);
        Some(Rect { x0: left + span.start, x1: left + span.end, ..self.rows.rect_of(row) })
    }
}
