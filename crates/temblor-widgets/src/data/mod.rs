//! Views of many rows, which make widgets only for the rows that show.

mod cell_text;
mod clipboard;
mod delimited;
mod folding;
mod identity;
mod indexed;
mod ordering;
mod records;
mod rows;
mod selection;
mod table;
mod tree_view;
mod two_way;
mod view;
mod virtual_list;

pub use cell_text::CellText;
pub use clipboard::CopyRefused;
pub(crate) use identity::TrackedRow;
pub use identity::{RowKey, RowLookup};
pub(crate) use ordering::starts_with;
pub use records::RecordKey;
pub use rows::EditAbandoned;
pub use selection::{Selection, SelectionMode};
pub use table::{
    CellEdited, CellsPasted, Column, ColumnLayout, ColumnResized, ColumnsChanged, EditRefused,
    GeneratedRows, LiveColumn, LiveRows, LiveSummary, LiveTable, LiveTableBuilder,
    ModelTableBuilder, ParseColumnLayoutError, RecordColumn, RowStore, SignalCells, Sort,
    SortOrder, Sorted, Table, TableBuilder, TableContent, TableModel, TreeCells, TreeModel,
    TreeTable, TreeTableBuilder,
};
pub use tree_view::{
    Branching, ItemToggled, RecordToggled, SignalItems, SignalTree, TreeContent, TreeItem,
    TreePlace, TreeRow, TreeView,
};
pub use view::{RowView, RowViewBuilder};
pub use virtual_list::{ListContent, ListOrigin, SignalRows, VirtualList, VirtualListBuilder};
