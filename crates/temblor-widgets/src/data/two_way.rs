//! A view's selection as its value, for `two_way`.

use temblor_core::{Changed, Emits, TwoWay};

use super::indexed::Indexed;
use super::records::SelectedKeys;
use super::{
    RecordKey, RowView, Selection, SignalCells, SignalRows, SignalTree, Table, TableModel,
    TreeItem, TreeView, VirtualList,
};

/// Content whose records have keys of the app's own type.
pub(super) trait Keyed {
    type Key: RecordKey;

    fn selected_keys(&self) -> &SelectedKeys<Self::Key>;

    fn selected_keys_mut(&mut self) -> &mut SelectedKeys<Self::Key>;
}

/// Implements `TwoWay` by key for a kind of view. A blanket implementation would overlap the others.
macro_rules! two_way_by_key {
    ($($view:ty),+) => {$(
        impl<K: RecordKey> $view {
            /// The key of the selected record, or of the first of several.
            pub fn selected_key(&self) -> Option<&K> {
                self.content.selected_keys().first()
            }

            /// Selects the records with these keys, or `None`, and scrolls to show that. Keys that
            /// no record has are left out, once the handler has returned.
            pub fn select_keys(&mut self, keys: impl IntoIterator<Item = K>) {
                self.content.selected_keys_mut().want(keys);
            }
        }

        /// The key of the selected record.
        impl<K: RecordKey> TwoWay<Option<K>> for $view {
            fn read_value(&self) -> Option<K> {
                self.selected_key().cloned()
            }

            fn write_value(&mut self, key: Option<K>) {
                self.select_keys(key);
            }
        }

        /// The keys of the selected records, from the top.
        impl<K: RecordKey> TwoWay<Vec<K>> for $view {
            fn read_value(&self) -> Vec<K> {
                self.content.selected_keys().all()
            }

            fn write_value(&mut self, keys: Vec<K>) {
                self.select_keys(keys);
            }
        }
    )+};
}

two_way_by_key!(VirtualList<SignalRows<K>>, Table<SignalCells<K>>, SignalTree<K>);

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
