//! A view's selection, and whether it follows its end, as values, for `two_way`.

use temblor_core::{Changed, Emits, TwoWay};

use super::indexed::Indexed;
use super::records::SelectedKeys;
use super::{
    RecordKey, RowView, Selection, SignalCells, SignalRows, SignalTree, Table, TableModel,
    TreeItem, TreeModel, TreeTable, TreeView, VirtualList,
};

/// Content whose records have keys of the app's own type.
pub(super) trait Keyed {
    type Key: RecordKey;

    fn selected_keys(&self) -> &SelectedKeys<Self::Key>;

    fn selected_keys_mut(&mut self) -> &mut SelectedKeys<Self::Key>;
}

/// Implements `TwoWay` by key for a kind of view. A blanket implementation would overlap the others.
macro_rules! two_way_by_key {
    ($($view:ty where $name:ident: $bound:ident => $key:ty),+) => {$(
        impl<$name: $bound> $view {
            /// The key of the selected record, or of the first of several.
            pub fn selected_key(&self) -> Option<&$key> {
                self.content.selected_keys().first()
            }

            /// Selects the records with these keys, or `None`, and scrolls to show that. Keys that
            /// no record has are left out, once the handler has returned.
            pub fn select_keys(&mut self, keys: impl IntoIterator<Item = $key>) {
                self.content.selected_keys_mut().want(keys);
            }
        }

        /// The key of the selected record.
        impl<$name: $bound> TwoWay<Option<$key>> for $view {
            fn read_value(&self) -> Option<$key> {
                self.selected_key().cloned()
            }

            fn write_value(&mut self, key: Option<$key>) {
                self.select_keys(key);
            }
        }

        /// The keys of the selected records, from the top.
        impl<$name: $bound> TwoWay<Vec<$key>> for $view {
            fn read_value(&self) -> Vec<$key> {
                self.content.selected_keys().all()
            }

            fn write_value(&mut self, keys: Vec<$key>) {
                self.select_keys(keys);
            }
        }
    )+};
}

two_way_by_key!(
    VirtualList<SignalRows<K>> where K: RecordKey => K,
    Table<SignalCells<K>> where K: RecordKey => K,
    SignalTree<K> where K: RecordKey => K,
    TreeTable<M> where M: TreeModel => M::Node
);

/// Whether it follows its end.
impl<C: 'static> TwoWay<bool> for RowView<C>
where
    Self: Emits<Changed>,
{
    fn read_value(&self) -> bool {
        self.is_following_end()
    }

    fn write_value(&mut self, following_end: bool) {
        self.set_following_end(following_end);
    }
}

/// The selected rows of a list or table.
impl<C: Indexed> TwoWay<Selection> for RowView<C>
where
    Self: Emits<Changed>,
{
    fn read_value(&self) -> Selection {
        self.selection().clone()
    }

    fn write_value(&mut self, selection: Selection) {
        self.set_selection(selection);
    }
}

/// The index of the selected row.
impl TwoWay<Option<usize>> for VirtualList {
    fn read_value(&self) -> Option<usize> {
        self.selected()
    }

    fn write_value(&mut self, row: Option<usize>) {
        self.set_selection(row);
    }
}

/// The index of the selected row.
impl<M: TableModel> TwoWay<Option<usize>> for Table<M> {
    fn read_value(&self) -> Option<usize> {
        self.selected()
    }

    fn write_value(&mut self, row: Option<usize>) {
        self.set_selection(row);
    }
}

/// The selected item.
impl TwoWay<Option<TreeItem>> for TreeView {
    fn read_value(&self) -> Option<TreeItem> {
        self.selected()
    }

    fn write_value(&mut self, item: Option<TreeItem>) {
        self.set_selection(item);
    }
}

/// The selected items.
impl TwoWay<Vec<TreeItem>> for TreeView {
    fn read_value(&self) -> Vec<TreeItem> {
        self.selection().to_vec()
    }

    fn write_value(&mut self, items: Vec<TreeItem>) {
        self.set_selection(items);
    }
}
