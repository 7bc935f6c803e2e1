//! Brings a tree view's rows up to date with its items.
//!
//! Each item that is added, removed, moved, opened or shut is noted. In the update, the rows of those
//! items are taken out, and put back where they belong. After very many changes it is cheaper to list
//! all the rows anew.

use std::collections::HashSet;

use super::lines::{CHUNK, Line, Lines};
use super::{TreeItem, TreeView};
use crate::Selection;
use crate::data::identity::Moves;

/// Past this many changed items, all rows are listed anew, however many there are.
const MOST_CHANGES: usize = 1024;

/// What has changed since the rows were brought up to date.
#[derive(Default)]
pub(super) enum Changes {
    #[default]
    None,
    /// The rows of these items, and of all that is inside them, are out of date.
    Items(Vec<TreeItem>),
    All,
}

impl TreeView {
    /// Notes that the rows must be filled again, and that those of `item` may come, go or move.
    pub(super) fn note_change(&mut self, item: Option<TreeItem>) {
        let content = &mut self.content;
        let most = (16 + content.lines.len() / CHUNK).min(MOST_CHANGES);
        match &mut content.changes {
            Changes::None => content.changes = Changes::Items(item.into_iter().collect()),
            Changes::Items(items) if items.len() < most => items.extend(item),
            Changes::Items(_) if item.is_none() => {}
            Changes::Items(_) | Changes::All => content.changes = Changes::All,
        }
    }

    /// Updates the rows, and finds those that the view has a use for among them. It says
    /// whether anything had changed.
    pub(super) fn reshape(&mut self) -> bool {
        let changed = match std::mem::take(&mut self.content.changes) {
            Changes::None => return false,
            Changes::Items(items) => Some(items),
            Changes::All => None,
        };
        let active = self.rows.active().into_iter();
        let former: Vec<_> =
            active.filter_map(|row| Some((row, self.content.lines.get(row)?.item))).collect();
        if let Some(items) = changed {
            self.replace_lines(&items);
        } else {
            let lines = self.lines_of(&self.content.top_level, 0);
            self.content.lines = Lines::default();
            self.content.lines.splice(0..0, lines);
        }
        let moves: Moves =
            former.into_iter().filter_map(|(row, item)| Some((row, self.row_of(item)?))).collect();
        let (selection, was_set) =
            (self.selected_rows(), std::mem::take(&mut self.rows.selection_was_set));
        self.rows.follow_exactly(self.content.lines.len(), moves);
        if was_set {
            self.rows.cursor = self.content.current.and_then(|item| self.row_of(item));
            self.rows.select(selection);
        } else {
            self.rows.selection = selection;
        }
        self.follow_rows(false);
        if let Some(row) = self.content.wanted.take().and_then(|item| self.row_of(item)) {
            self.rows.reveal(row);
        }
        true
    }

    fn replace_lines(&mut self, items: &[TreeItem]) {
        for &item in items {
            if let Some(rows) = self.content.lines.rows_of(item) {
                self.content.lines.splice(rows, Vec::new());
            }
        }
        // An item whose parent has no row yet gets its own with the parent's.
        for &item in items.iter().rev() {
            if self.contains(item)
                && !self.content.lines.contains(item)
                && let Some(depth) = self.depth_inside(self.parent(item))
            {
                let (row, lines) = (self.row_after(item), self.lines_of(&[item], depth));
                self.content.lines.splice(row..row, lines);
            }
        }
    }

    /// The depth of the children of `parent`, if they have rows.
    fn depth_inside(&self, parent: Option<TreeItem>) -> Option<usize> {
        let Some(parent) = parent else { return Some(0) };
        let line = self.content.lines.get(self.row_of(parent)?)?;
        self.is_expanded(parent).then_some(line.depth + 1)
    }

    /// The first row that comes after an item and all that is inside it.
    fn row_after(&self, item: TreeItem) -> usize {
        let lineage = std::iter::successors(Some(item), |&item| self.parent(item));
        let mut later = lineage
            .map(|it| self.place_of(it))
            .flat_map(|place| self.children(place.parent)[place.index + 1..].iter().copied());
        later.find_map(|item| self.row_of(item)).unwrap_or(self.content.lines.len())
    }

    /// The lines of some siblings and of what shows inside them.
    fn lines_of(&self, items: &[TreeItem], depth: usize) -> Vec<Line> {
        fn last_first(items: &[TreeItem], depth: usize) -> impl Iterator<Item = Line> {
            items.iter().rev().map(move |&item| Line { item, depth })
        }
        let (mut lines, mut waiting) = (Vec::new(), Vec::from_iter(last_first(items, depth)));
        while let Some(line) = waiting.pop() {
            lines.push(line);
            let entry = self.entry(line.item);
            if entry.expanded {
                waiting.extend(last_first(&entry.children, line.depth + 1));
            }
        }
        lines
    }

    fn selected_rows(&self) -> Selection {
        let (selected, lines) = (self.selection(), &self.content.lines);
        if selected.len() <= 16 + lines.len() / CHUNK {
            return selected.iter().filter_map(|&item| lines.row_of(item)).collect();
        }
        let selected: HashSet<&TreeItem> = selected.iter().collect();
        let rows = lines.starting_at(0).enumerate();
        rows.filter(|(_, line)| selected.contains(&line.item)).map(|(row, _)| row).collect()
    }
}
