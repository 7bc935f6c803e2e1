//! Views of many rows, which make widgets only for the rows that show.

mod rows;
mod selection;
mod table;
mod tree_view;
mod virtual_list;

pub use selection::{Selection, SelectionMode};
pub use table::{
    CellEdited, Column, ColumnResized, EditRefused, GeneratedRows, Sort, SortOrder, Sorted, Table,
    TableModel,
};
pub use tree_view::{Branching, ItemToggled, TreeItem, TreePlace, TreeView};
pub use virtual_list::VirtualList;
