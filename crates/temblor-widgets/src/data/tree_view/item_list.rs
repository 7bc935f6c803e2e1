//! Lists of items from which many can be removed one by one, in time that grows only with their number.

use std::ops::Deref;

use rustc_hash::FxHashMap;

use super::TreeItem;
use crate::data::identity::outwards;

/// Removing an item shifts whichever side of the list is shorter, so either end is cheap.
#[derive(Default)]
pub(super) struct ItemList {
    items: Vec<TreeItem>,
    /// How many entries at the front of `items` are unused.
    start: usize,
    /// How many unused entries have been dropped from the front, which keeps hints true.
    dropped: usize,
}

/// Where an item was last seen. Changes near it may shift the item, so a search only starts there.
#[derive(Clone, Copy, Default)]
pub(super) struct Hint(usize);

impl ItemList {
    pub(super) fn hint(&self, index: usize) -> Hint {
        Hint(self.dropped + self.start + index)
    }

    pub(super) fn index_of(&self, item: TreeItem, Hint(hint): Hint) -> usize {
        let mut nearest = outwards(hint.saturating_sub(self.dropped + self.start), self.len());
        nearest.find(|&index| self[index] == item).expect("the item is in this list")
    }

    pub(super) fn insert(&mut self, index: usize, item: TreeItem) {
        self.items.insert(self.start + index, item);
    }

    pub(super) fn remove(&mut self, index: usize) {
        if index >= self.len() / 2 {
            self.items.remove(self.start + index);
        } else {
            self.items.copy_within(self.start..self.start + index, self.start + 1);
            self.start += 1;
        }
        if self.start > self.len() {
            self.items.drain(..self.start);
            self.dropped += std::mem::take(&mut self.start);
        }
    }
}

impl Deref for ItemList {
    type Target = [TreeItem];

    fn deref(&self) -> &[TreeItem] {
        &self.items[self.start..]
    }
}

/// The selected items, each of them once.
#[derive(Default)]
pub(super) struct SelectedItems {
    list: ItemList,
    /// It is filled when the first item is removed.
    hints: FxHashMap<TreeItem, Hint>,
}

impl SelectedItems {
    /// Removes an item, if it is among them.
    pub(super) fn remove(&mut self, item: TreeItem) {
        if self.hints.is_empty() {
            self.hints.extend(
                self.list.iter().enumerate().map(|(index, &it)| (it, self.list.hint(index))),
            );
        }
        if let Some(hint) = self.hints.remove(&item) {
            self.list.remove(self.list.index_of(item, hint));
        }
    }
}

impl FromIterator<TreeItem> for SelectedItems {
    fn from_iter<I: IntoIterator<Item = TreeItem>>(items: I) -> Self {
        let list = ItemList { items: items.into_iter().collect(), ..ItemList::default() };
        Self { list, hints: FxHashMap::default() }
    }
}

impl Deref for SelectedItems {
    type Target = [TreeItem];

    fn deref(&self) -> &[TreeItem] {
        &self.list
    }
}
