//! The rows of a tree view that holds its own items.

use temblor_core::{Context, Emits, Ui};

use super::lines::Line;
use super::widget::Branches;
use super::{ItemToggled, TreeContent, TreeView};
use crate::data::folding::Folds;
use crate::data::rows::Branch;

impl Emits<ItemToggled> for TreeView {}

impl TreeView {
    /// Notes by item what the rows know by index.
    pub(super) fn follow_rows(&mut self, selection_changed: bool) {
        self.content.current = self.rows.cursor.and_then(|row| self.line(row)).map(|it| it.item);
        if selection_changed {
            let runs = self.rows.selection.runs().iter();
            let lines =
                runs.flat_map(|run| self.content.lines.starting_at(run.start).take(run.len()));
            self.content.selected = lines.map(|line| line.item).collect();
        }
    }
}

impl Branches for TreeContent {
    fn update_rows(view: &mut TreeView, cx: &mut Context) {
        if view.reshape() {
            cx.request_layout();
        }
    }

    fn note_rows(view: &mut TreeView, _: &Ui, selection_changed: bool) {
        view.follow_rows(selection_changed);
    }

    fn set_open(view: &mut TreeView, cx: &mut Context, row: usize, expanded: bool) {
        let Some(Line { item, .. }) = view.line(row) else { return };
        // The user must not be left acting on something that cannot be seen.
        let mut in_use = view.content.selected.iter().chain(&view.content.current);
        if !expanded && in_use.any(|&other| other != item && view.is_within(other, item)) {
            view.choose(cx, row);
        }
        view.set_expanded(item, expanded);
        cx.emit(ItemToggled(item));
    }

    fn branch(&self, _: &Ui, row: usize) -> Option<Branch> {
        let Line { item, depth } = self.lines.get(row)?;
        let entry = self.entries.get(&item)?;
        let siblings = entry.parent.map_or(&self.top_level, |it| &self.entries[&it].children);
        let rank = (entry.index_among(item, siblings), siblings.len());
        let (text, icon) = (entry.text.clone(), entry.icon.clone());
        Some(Branch { text, icon, depth, expanded: entry.openness(), rank })
    }

    fn text_of(&self, _: &Ui, row: usize) -> Option<String> {
        Some(self.entries.get(&self.lines.get(row)?.item)?.text.clone())
    }

    fn parent_row(&self, row: usize) -> Option<usize> {
        self.lines.row_of(self.entries.get(&self.lines.get(row)?.item)?.parent?)
    }

    fn deepest(&self) -> usize {
        self.lines.deepest()
    }
}
