mod branches;
mod item_list;
mod items;
mod lines;
mod reshape;
mod signal;
mod widget;

use std::collections::HashSet;

use item_list::{ItemList, SelectedItems};
use items::Entry;
pub use items::{Branching, TreeItem, TreePlace};
use lines::{Line, Lines};
use reshape::Changes;
use rustc_hash::FxHashMap;
pub(super) use signal::Outline;
pub use signal::{RecordToggled, SignalItems, SignalTree, TreeRow};
use temblor_core::Phrase;
use temblor_core::paint::{Point, Rect};

use super::{RowView, SelectionMode};
use crate::phrase;

/// Items inside items, which the user opens, shuts and selects. Only the rows that show have nodes.
///
/// It emits [`Changed`](temblor_core::Changed) and [`Submitted`](temblor_core::Submitted) as a
/// [`VirtualList`](crate::VirtualList) does, and [`ItemToggled`].
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let files = ui.add(ui.root(), TreeView::new("Files"));
/// let source = ui[files].add(None, "src");
/// let main = ui[files].add(source, "main.rs");
/// ui[files].set_selection([main]);
/// assert!(ui[files].is_expanded(source));
/// ```
pub type TreeView = RowView<TreeContent>;

/// What a [`TreeView`] shows.
#[derive(Default)]
pub struct TreeContent {
    entries: FxHashMap<TreeItem, Entry>,
    top_level: ItemList,
    lines: Lines,
    changes: Changes,
    selected: SelectedItems,
    current: Option<TreeItem>,
    wanted: Option<TreeItem>,
}

/// The user opened or shut this item of a [`TreeView`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ItemToggled(pub TreeItem);

impl TreeView {
    /// A view with no items yet. Screen readers know it by `label`.
    pub fn new(label: impl Into<String>) -> Self {
        Self::with_content(label, TreeContent::default())
    }

    /// The selected items. Those that the user selected are in order from the top.
    pub fn selection(&self) -> &[TreeItem] {
        &self.content.selected[..self.content.selected.len().min(self.most_selected())]
    }

    /// The selected item, or the first of several.
    pub fn selected(&self) -> Option<TreeItem> {
        self.selection().first().copied()
    }

    /// Selects these items, or `None`, and shows the first. Those that it does not have are left out.
    pub fn set_selection(&mut self, items: impl IntoIterator<Item = TreeItem>) {
        let mut seen = HashSet::new();
        let items = items.into_iter().filter(|&item| self.contains(item) && seen.insert(item));
        self.content.selected = items.take(self.most_selected()).collect();
        self.content.current = self.selected();
        self.note_change(None);
        self.rows.selection_was_set = true;
        if let Some(item) = self.content.current {
            self.reveal_item(item);
        }
    }

    /// The item that keys act on, which is the one that was [`Submitted`](temblor_core::Submitted).
    pub fn current_item(&self) -> Option<TreeItem> {
        self.content.current
    }

    /// Opens the items around this one, and scrolls as far as needed to show it.
    #[track_caller]
    pub fn reveal_item(&mut self, item: TreeItem) {
        let mut inner = item;
        while let Some(outer) = self.parent(inner) {
            self.set_expanded(outer, true);
            inner = outer;
        }
        self.content.wanted = Some(item);
        self.note_change(None);
    }

    /// The item at a point of the view.
    pub fn item_at(&self, point: Point) -> Option<TreeItem> {
        self.line(self.rows.row_at(point)?).map(|line| line.item)
    }

    /// Where an item's row is in the view, unless it is inside a shut item. It may be scrolled out of sight.
    pub fn item_rect(&self, item: TreeItem) -> Option<Rect> {
        self.row_of(item).filter(|_| self.contains(item)).map(|row| self.rows.rect_of(row))
    }

    /// Where something that is dropped at a point of the view belongs: before or after the item
    /// there, or inside it from the middle third of its row.
    pub fn place_at(&self, point: Point) -> TreePlace {
        self.landing_at(point).0
    }

    /// The place, what to mark for it, how to say it, and the text of the item that is named.
    pub(crate) fn landing_at(&self, point: Point) -> (TreePlace, Rect, Phrase, &str) {
        let depth = self.rows.depth_at(point).max(0.0);
        let row = depth as usize;
        let rule = |row: usize, level: usize| {
            let Rect { x0, y0, x1, .. } = self.rows.rect_of(row);
            Rect::new(x0 + self.rows.indent * (level + 1) as f64, y0, x1, y0)
        };
        let Some(Line { item, depth: level }) = self.line(row) else {
            let place = TreePlace { parent: None, index: self.content.top_level.len() };
            return (place, rule(self.content.lines.len(), 0), phrase::AT_THE_END, "");
        };
        let (entry, share) = (self.entry(item), depth.fract());
        let rank = self.place_of(item).index;
        let edge = if entry.branching == Branching::Never { 0.5 } else { 1.0 / 3.0 };
        let (parent, index, mark, word) = if share < edge {
            (entry.parent, rank, rule(row, level), phrase::BEFORE)
        } else if share < 1.0 - edge {
            (Some(item), entry.children.len(), self.rows.rect_of(row), phrase::INSIDE)
        } else if entry.expanded && !entry.children.is_empty() {
            (Some(item), 0, rule(row + 1, level + 1), phrase::FIRST_IN)
        } else {
            (entry.parent, rank + 1, rule(row + 1, level), phrase::AFTER)
        };
        (TreePlace { parent, index }, mark, word, &entry.text)
    }

    fn most_selected(&self) -> usize {
        match self.rows.mode {
            SelectionMode::None => 0,
            SelectionMode::Single => 1,
            SelectionMode::Multiple => usize::MAX,
        }
    }

    fn line(&self, row: usize) -> Option<Line> {
        self.content.lines.get(row).filter(|line| self.contains(line.item))
    }

    fn row_of(&self, item: TreeItem) -> Option<usize> {
        self.content.lines.row_of(item)
    }
}
