#![allow(private_bounds, reason = "the cells come from one of the sources of this crate")]

mod arranging;
mod column;
mod editing;
mod filling;
mod header;
mod layout;
mod live;
mod menu;
mod model;
mod placement;
mod records;
mod signal;
mod sorting;
mod source;
mod transfer;
mod tree;
mod widget;

use std::ops::Range;
use std::rc::Rc;

pub use column::Column;
use editing::Editor;
pub use editing::{CellEdited, EditRefused};
use filling::{Binder, binder};
use header::Header;
pub use layout::{ColumnLayout, ParseColumnLayoutError};
pub use live::{LiveColumn, LiveRows, LiveSummary, LiveTable, LiveTableBuilder, RowStore};
use menu::Menus;
pub use model::{GeneratedRows, Sort, SortOrder, TableModel};
use placement::Placement;
use records::FormerTexts;
use rustc_hash::FxHashMap;
pub use signal::{RecordColumn, SignalCells};
use sorting::Sorting;
use source::CellSource;
use temblor_core::paint::{Point, Rect};
use temblor_core::{Locale, NodeId, Theme, Ui, builders};
pub use transfer::CellsPasted;
pub use tree::{TreeCells, TreeModel, TreeTable, TreeTableBuilder};

use super::identity::{Moves, Outcome};
use super::rows::CellBox;
use super::{RowView, Selection};

/// Rows and columns of text or widgets under a header, from a [`TableModel`] of any length.
///
/// The user can resize any column, and sort by or edit those that allow it. It emits
/// [`Changed`](temblor_core::Changed) and [`Submitted`](temblor_core::Submitted) as a
/// [`VirtualList`](crate::VirtualList) does, and [`Sorted`], [`ColumnResized`], [`ColumnsChanged`],
/// [`CellEdited`], [`EditRefused`], [`CellsPasted`] and [`EditAbandoned`](crate::EditAbandoned).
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
    /// Whether the app has had the columns since they were last placed.
    has_new_columns: bool,
    placement: Placement,
    /// What "Reset columns" goes back to.
    declared: Option<ColumnLayout>,
    /// For the columns that show widgets.
    widgets: FxHashMap<usize, Binder<M>>,
    /// The rows and the places of the columns that the boxes of those widgets know to be selected.
    marked: (Selection, Option<Range<usize>>),
    highlighter: Option<Box<Highlighter>>,
    header: Header,
    menus: Menus,
    /// The theme that the rows were filled in.
    theme: Option<Rc<Theme>>,
    sorting: Sorting,
    /// The locale that it sorts in, which its setters have no tree to ask for.
    locale: Locale,
    former: FormerTexts,
    by_cell: bool,
    first_number: Option<usize>,
    /// The column that keys act on, and the one where a run selected with Shift starts.
    column: usize,
    anchor_column: usize,
    /// The places that the rows have been filled with, besides the frozen ones: those in view, and a
    /// few to each side.
    filled: Range<usize>,
    /// How far the view was scrolled sideways then, if it has frozen columns.
    filled_offset: f64,
    editor: Option<Editor>,
    /// Whether an edit has just lost its record, so that what is still being typed must go nowhere.
    ignores_typing: bool,
    /// What the app asked for: to show the current cell, to edit it, to copy, and to fit columns.
    reveals_cell: bool,
    starts_edit: bool,
    copies: bool,
    columns_to_fit: Vec<usize>,
}

type Highlighter = dyn Fn(usize, &str) -> Vec<Range<usize>>;

/// The user resized, moved, hid, showed, froze or sorted by a column. Read [`Table::column_layout`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ColumnsChanged;

/// The user sorted a [`Table`]. Of several columns, this is the most important.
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

    /// The row and the column of the cell that `node` is in, for a handler of a cell's widget.
    #[track_caller]
    pub fn cell_of(ui: &Ui, node: impl Into<NodeId>) -> Option<(usize, usize)> {
        let cell = ui.get(ui.lineage(node).find_map(|id| ui.downcast::<CellBox>(id))?)?;
        Some((cell.row.get()?, cell.column))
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

#[builders(ModelTableBuilder)]
impl<M: TableModel> Table<M> {
    /// A table of any model, which it keeps.
    pub fn of_model(
        label: impl Into<String>,
        columns: impl IntoIterator<Item = impl Into<Column>>,
        model: M,
    ) -> Self {
        Self::of_source(label, columns, model)
    }

    /// Shows widgets in the cells of a column. Its text is then what is copied, sorted and found by typing.
    ///
    /// `build` adds widgets to a cell's node, which flows from left to right, and returns their
    /// handles. `bind` makes those show a row of the model, each time that the cell is reused.
    pub fn with_cell_widgets<Parts: 'static>(
        mut self,
        column: usize,
        build: impl FnMut(&mut Ui, NodeId) -> Parts + 'static,
        bind: impl FnMut(&mut Ui, &Parts, &M, usize) + 'static,
    ) -> Self {
        self.content.widgets.insert(column, binder(build, bind));
        self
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
        self.set_sorts(self.content.sorting.asked.clone());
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
            has_new_columns: false,
            placement: Placement::default(),
            declared: None,
            widgets: FxHashMap::default(),
            marked: Default::default(),
            highlighter: None,
            header: Header::default(),
            menus: Menus::default(),
            theme: None,
            sorting: Sorting::default(),
            locale: Locale::NEUTRAL,
            former: FormerTexts::default(),
            ignores_typing: false,
            by_cell: false,
            first_number: None,
            column: 0,
            anchor_column: 0,
            filled: 0..0,
            filled_offset: 0.0,
            editor: None,
            reveals_cell: false,
            starts_edit: false,
            copies: false,
            columns_to_fit: Vec::new(),
        };
        let mut table = Self::with_content(label, content);
        table.rows.row_part = Some(crate::part::TABLE_ROW);
        table.arrange_columns();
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

    /// Lets the user move, hide, freeze and fit its columns, by dragging titles and by the header's menu.
    pub fn arrangeable(mut self) -> Self {
        self.set_arrangeable(true);
        self
    }

    /// Gives its rows a menu that copies, pastes and selects all. For items of your own, add a
    /// [`ContextMenu`](crate::ContextMenu) to the table instead.
    pub fn with_row_menu(mut self) -> Self {
        self.set_row_menu(true);
        self
    }

    /// Whether the user can move, hide and freeze its columns.
    pub fn is_arrangeable(&self) -> bool {
        self.content.menus.is_arrangeable
    }

    /// Changes whether the user can move, hide and freeze its columns.
    pub fn set_arrangeable(&mut self, arrangeable: bool) {
        self.content.menus.is_arrangeable = arrangeable;
    }

    /// Whether its rows have the table's own menu.
    pub fn has_row_menu(&self) -> bool {
        self.content.menus.has_row_menu
    }

    /// Changes whether its rows have the table's own menu.
    pub fn set_row_menu(&mut self, has_menu: bool) {
        self.content.menus.has_row_menu = has_menu;
    }

    /// Marks the matches of a search. `find` gets a column's index and as much of a cell's text as
    /// can show, and gives the ranges of bytes to highlight.
    pub fn set_highlighter(&mut self, find: impl Fn(usize, &str) -> Vec<Range<usize>> + 'static) {
        self.content.highlighter = Some(Box::new(find));
        self.rows.stale = true;
    }

    /// Takes the highlights away.
    pub fn clear_highlighter(&mut self) {
        self.content.highlighter = None;
        self.rows.stale = true;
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
        self.content.has_new_columns = true;
        &mut self.content.columns
    }

    /// The row and column that keys act on.
    pub fn current_cell(&self) -> Option<(usize, usize)> {
        self.current_row()
            .filter(|_| self.content.columns.get(self.content.column).is_some_and(|it| !it.hidden))
            .map(|row| (row, self.content.column))
    }

    /// Selects one cell, and scrolls to show it.
    pub fn set_current_cell(&mut self, row: usize, column: usize) {
        self.set_selection(row);
        self.rows.cursor = (row < self.row_count() || M::NEEDS_UI).then_some(row);
        self.rows.reveal_cursor();
        let column = column.min(self.content.columns.len().saturating_sub(1));
        // A hidden column gives way to its neighbour when the columns are placed.
        self.content.has_new_columns |= self.content.placement.place_of(column).is_none();
        (self.content.column, self.content.anchor_column, self.content.reveals_cell) =
            (column, column, true);
    }

    /// The columns that are selected in each selected row, as a range of [those that show](Self::shown_columns).
    pub fn selected_columns(&self) -> Range<usize> {
        let place_of = |column| self.content.placement.place_of(column).unwrap_or(0);
        let (one, other) = (place_of(self.content.column), place_of(self.content.anchor_column));
        let count = self.shown_columns().len();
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
        let place = self
            .content
            .placement
            .place_at(point.x - self.rows.origin().x, self.offset_across())?;
        Some((self.row_at(point)?, self.shown_columns()[place]))
    }

    /// Where a cell is in the table, as of the last layout. It may be scrolled out of sight.
    /// A hidden column has none.
    pub fn cell_rect(&self, row: usize, column: usize) -> Option<Rect> {
        let place = self.content.placement.place_of(column)?;
        let (span, left) =
            (self.content.placement.span(place, self.offset_across()), self.rows.origin().x);
        Some(Rect { x0: left + span.start, x1: left + span.end, ..self.rows.rect_of(row) })
    }
}
