//! The items of a tree view. Nothing here recurses, so a tree may be of any depth.

use std::cell::Cell;
use std::sync::atomic::{AtomicU64, Ordering};

use temblor_core::TreeError;

use super::TreeView;
use super::item_list::{Hint, ItemList};
use super::reshape::Changes;
use crate::Icon;

/// A lasting name for an item of a [`TreeView`]. It never comes to name another, in any view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct TreeItem(u64);

/// A place between the items of a [`TreeView`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TreePlace {
    /// The item that it is inside, or `None` for the top level.
    pub parent: Option<TreeItem>,
    /// It is before the child that has this index now, or last if there is none.
    pub index: usize,
}

/// Whether an item of a [`TreeView`] has a chevron, and takes items that are dropped on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Branching {
    /// It takes drops, and has a chevron while it has children.
    #[default]
    Auto,
    /// It has a chevron even while it is empty, so its children can be loaded when it is opened.
    Always,
    /// It is a leaf, and takes no drops.
    Never,
}

#[derive(Default)]
pub(super) struct Entry {
    pub text: String,
    pub icon: Option<Icon>,
    pub parent: Option<TreeItem>,
    pub children: ItemList,
    pub expanded: bool,
    pub branching: Branching,
    /// Where it was last seen among its siblings.
    hint: Cell<Hint>,
}

impl Entry {
    /// The index of its item. Few siblings come and go between two calls, so it looks nearby first.
    pub(super) fn index_among(&self, item: TreeItem, siblings: &ItemList) -> usize {
        let index = siblings.index_of(item, self.hint.get());
        self.hint.set(siblings.hint(index));
        index
    }

    /// Whether it is open, if it can be.
    pub(super) fn openness(&self) -> Option<bool> {
        (self.branching == Branching::Always || !self.children.is_empty()).then_some(self.expanded)
    }
}

/// A method that is given an item which is not in the view panics, unless it says otherwise.
impl TreeView {
    /// Adds an item after the other children of `parent`, or of the top level for `None`.
    #[track_caller]
    pub fn add(
        &mut self,
        parent: impl Into<Option<TreeItem>>,
        text: impl Into<String>,
    ) -> TreeItem {
        self.insert(TreePlace { parent: parent.into(), index: usize::MAX }, text)
    }

    /// Adds an item at a place.
    #[track_caller]
    pub fn insert(&mut self, place: TreePlace, text: impl Into<String>) -> TreeItem {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        let item = TreeItem(NEXT.fetch_add(1, Ordering::Relaxed));
        let hint = self.link(item, place).into();
        let entry = Entry { text: text.into(), parent: place.parent, hint, ..Entry::default() };
        self.content.entries.insert(item, entry);
        item
    }

    /// Removes an item with all that is inside it. One that is gone already is ignored.
    pub fn remove(&mut self, item: TreeItem) {
        if !self.contains(item) {
            return;
        }
        let TreePlace { parent, index } = self.place_of(item);
        self.children_mut(parent).remove(index);
        self.note_change(Some(item));
        let mut waiting = vec![item];
        while let Some(item) = waiting.pop() {
            if let Some(entry) = self.content.entries.remove(&item) {
                waiting.extend(entry.children.iter());
            }
            self.content.selected.remove(item);
        }
        self.content.current.take_if(|item| !self.content.entries.contains_key(item));
    }

    /// Removes every item.
    pub fn clear(&mut self) {
        self.content.top_level = ItemList::default();
        self.content.entries.clear();
        self.content.changes = Changes::All;
        self.set_selection(None);
    }

    /// Moves an item with all that is inside it. It refuses a stale item, and a place inside the item.
    pub fn move_to(&mut self, item: TreeItem, mut place: TreePlace) -> Result<(), TreeError> {
        if !place.parent.into_iter().chain([item]).all(|item| self.contains(item)) {
            return Err(TreeError::Stale);
        }
        if place.parent.is_some_and(|parent| self.is_within(parent, item)) {
            return Err(TreeError::Cycle);
        }
        let former = self.place_of(item);
        self.children_mut(former.parent).remove(former.index);
        place.index -= usize::from(former.parent == place.parent && former.index < place.index);
        let hint = self.link(item, place);
        let entry = self.entry_mut(item);
        (entry.parent, entry.hint) = (place.parent, hint.into());
        Ok(())
    }

    /// Whether the item is in this view. It never panics.
    pub fn contains(&self, item: TreeItem) -> bool {
        self.content.entries.contains_key(&item)
    }

    /// The item that holds this one, unless it is at the top level.
    #[track_caller]
    pub fn parent(&self, item: TreeItem) -> Option<TreeItem> {
        self.entry(item).parent
    }

    /// The items inside `parent`, or at the top level for `None`.
    #[track_caller]
    pub fn children(&self, parent: impl Into<Option<TreeItem>>) -> &[TreeItem] {
        self.child_list(parent.into())
    }

    /// The place just before the item.
    #[track_caller]
    pub fn place_of(&self, item: TreeItem) -> TreePlace {
        let parent = self.parent(item);
        TreePlace { parent, index: self.entry(item).index_among(item, self.child_list(parent)) }
    }

    /// Whether `item` is `ancestor`, or inside it.
    #[track_caller]
    pub fn is_within(&self, item: TreeItem, ancestor: TreeItem) -> bool {
        std::iter::successors(Some(item), |&item| self.parent(item)).any(|item| item == ancestor)
    }

    /// The item's text.
    #[track_caller]
    pub fn text(&self, item: TreeItem) -> &str {
        &self.entry(item).text
    }

    /// Replaces the item's text.
    #[track_caller]
    pub fn set_text(&mut self, item: TreeItem, text: impl Into<String>) {
        self.entry_mut(item).text = text.into();
    }

    /// The picture before the item's text.
    #[track_caller]
    pub fn icon(&self, item: TreeItem) -> Option<&Icon> {
        self.entry(item).icon.as_ref()
    }

    /// Changes the picture before the item's text.
    #[track_caller]
    pub fn set_icon(&mut self, item: TreeItem, icon: impl Into<Option<Icon>>) {
        self.entry_mut(item).icon = icon.into();
    }

    /// Whether the item shows its children. A new one does not.
    #[track_caller]
    pub fn is_expanded(&self, item: TreeItem) -> bool {
        self.entry(item).expanded
    }

    /// Shows or hides the item's children.
    #[track_caller]
    pub fn set_expanded(&mut self, item: TreeItem, expanded: bool) {
        if std::mem::replace(&mut self.entry_mut(item).expanded, expanded) != expanded {
            self.note_change(Some(item));
        }
    }

    /// Shows the children of every item.
    pub fn expand_all(&mut self) {
        self.content.entries.values_mut().for_each(|entry| entry.expanded = true);
        self.content.changes = Changes::All;
    }

    /// Whether the item has a chevron, and takes drops.
    #[track_caller]
    pub fn branching(&self, item: TreeItem) -> Branching {
        self.entry(item).branching
    }

    /// Changes whether the item has a chevron, and takes drops.
    #[track_caller]
    pub fn set_branching(&mut self, item: TreeItem, branching: Branching) {
        self.entry_mut(item).branching = branching;
    }

    #[track_caller]
    pub(super) fn entry(&self, item: TreeItem) -> &Entry {
        self.content.entries.get(&item).expect(STALE)
    }

    #[track_caller]
    fn entry_mut(&mut self, item: TreeItem) -> &mut Entry {
        self.note_change(None);
        self.content.entries.get_mut(&item).expect(STALE)
    }

    #[track_caller]
    fn child_list(&self, parent: Option<TreeItem>) -> &ItemList {
        match parent {
            Some(parent) => &self.entry(parent).children,
            None => &self.content.top_level,
        }
    }

    #[track_caller]
    fn children_mut(&mut self, parent: Option<TreeItem>) -> &mut ItemList {
        match parent {
            Some(parent) => &mut self.entry_mut(parent).children,
            None => &mut self.content.top_level,
        }
    }

    /// Puts an item among its new siblings, and says where to find it there.
    #[track_caller]
    fn link(&mut self, item: TreeItem, place: TreePlace) -> Hint {
        let siblings = self.children_mut(place.parent);
        let index = place.index.min(siblings.len());
        siblings.insert(index, item);
        let hint = siblings.hint(index);
        self.note_change(Some(item));
        hint
    }
}

const STALE: &str = "stale tree item: it is not in this view; check with `contains` first";
