//! The rows of the lists, tables and trees on the screen, as a screen reader is told of them.
//!
//! A user knows a record by what its row says, and so does the monkey. It needs no keys for that,
//! and does not depend on the code that it checks.

use std::any::Any;

use accesskit_consumer::NodeRef;
use temblor_core::accesskit::{self, Role};
use temblor_core::{Description, NodeId, Ui};

use crate::testing::Harness;

#[derive(Clone)]
pub(in crate::testing::monkey) struct Rows {
    pub(super) all: Vec<Row>,
    /// The focused node, if it is in a row or laid over one, and the index of that row in `all`.
    pub(super) focus: Option<(NodeId, usize)>,
}

#[derive(Clone)]
pub(super) struct Row {
    id: accesskit::NodeId,
    /// The list, table or tree that it is in.
    pub view: accesskit::NodeId,
    /// What it says, each with its column if it is a cell.
    texts: Vec<(Option<usize>, String)>,
    pub is_selected: bool,
    bounds: accesskit::Rect,
}

impl Rows {
    pub(in crate::testing::monkey) fn on<S: Any>(screen: &Harness<S>) -> Self {
        let nodes = screen.screen_reader.nodes();
        let mut rows = Self { all: nodes.iter().filter_map(Row::of).collect(), focus: None };
        rows.focus = screen.ui().focused(screen.window).and_then(|focused| {
            let described = screen.screen_reader.node(focused)?;
            Some((focused, rows.around(screen.ui(), focused).or_else(|| rows.under(&described))?))
        });
        rows
    }

    /// The row that a node is, or is inside.
    pub(super) fn around(&self, ui: &Ui, node: NodeId) -> Option<usize> {
        let mut lineage = ui.contains(node).then(|| ui.lineage(node))?;
        lineage.find_map(|node| self.all.iter().position(|row| row.id == Description::id_of(node)))
    }

    /// The row that a cell's editor is laid over.
    fn under(&self, editor: &NodeRef) -> Option<usize> {
        let (view, area) = (editor.parent()?.locate().0, editor.bounding_box()?);
        let middle = (area.y0 + area.y1) / 2.0;
        let is_under = |row: &Row| (row.bounds.y0..row.bounds.y1).contains(&middle);
        self.all.iter().position(|row| row.view == view && is_under(row))
    }

    /// The selected row of a view, if exactly one shows.
    pub(super) fn selected_in(&self, view: accesskit::NodeId) -> Option<usize> {
        self.only(|row| row.view == view && row.is_selected)
    }

    /// The row that shows this text, if exactly one does.
    pub(super) fn showing(&self, text: &str) -> Option<usize> {
        self.only(|row| row.shows(text))
    }

    /// The row of the same view that says just what `wanted` says, if exactly one does.
    pub(super) fn find(&self, wanted: &Row) -> Option<usize> {
        self.only(|row| {
            row.view == wanted.view && row.texts == wanted.texts && !row.texts.is_empty()
        })
    }

    /// Whether `row` of these and `later_row` of `later` are surely different records.
    ///
    /// A record may be rewritten, so different texts prove nothing. It takes one of the two texts
    /// to be seen in some other row at the other time.
    pub(super) fn differs(&self, row: usize, later: &Self, later_row: usize) -> bool {
        let (first, second) = (&self.all[row], &later.all[later_row]);
        let is_seen_both_times = |row: &Row| self.find(row).and(later.find(row)).is_some();
        first.view == second.view
            && first.texts != second.texts
            && (is_seen_both_times(first) || is_seen_both_times(second))
    }

    fn only(&self, is_wanted: impl Fn(&Row) -> bool) -> Option<usize> {
        let mut found = (0..self.all.len()).filter(|&index| is_wanted(&self.all[index]));
        found.next().filter(|_| found.next().is_none())
    }
}

impl Row {
    fn of(node: &NodeRef) -> Option<Self> {
        if !matches!(node.role(), Role::Row | Role::ListBoxOption | Role::TreeItem) {
            return None;
        }
        let (mut texts, mut waiting) = (Vec::new(), vec![*node]);
        while let Some(part) = waiting.pop() {
            let data = part.data();
            // A table's header is no record.
            if data.role() == Role::ColumnHeader {
                return None;
            }
            let text = data.value().or(data.label()).filter(|text| !text.is_empty());
            texts.extend(text.map(|text| (data.column_index(), text.to_owned())));
            waiting.extend(part.children().rev());
        }
        Some(Self {
            id: node.locate().0,
            view: node.parent()?.locate().0,
            texts,
            is_selected: node.data().is_selected() == Some(true),
            bounds: node.bounding_box()?,
        })
    }

    pub(super) fn shows(&self, text: &str) -> bool {
        self.texts.iter().any(|(_, shown)| shown == text)
    }

    /// What it says, for a message.
    pub(super) fn words(&self) -> Vec<&str> {
        self.texts.iter().map(|(_, text)| text.as_str()).collect()
    }
}
