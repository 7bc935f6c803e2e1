//! Trees with columns, whose rows come from a model that is asked only for what shows.

use std::collections::HashMap;

use temblor_core::{Context, Emits, Locale, Look, NodeId, Ui, builders};

use super::filling::binder;
use super::model::READ_ONLY;
use super::source::CellSource;
use super::{Column, Sort, Table, TableContent};
use crate::data::records::SelectedKeys;
use crate::data::rows::{Branch, Change, MOST_ROWS, Pick, Rows};
use crate::data::tree_view::Outline;
use crate::data::two_way::Keyed;
use crate::{CellText, Icon, RecordKey, RecordToggled, RowKey};

/// Where a [`TreeTable`] gets its rows. It is asked only about the nodes that show or are open, so a
/// tree may be of any size, or have no end.
///
/// ```
/// # use temblor::prelude::*;
/// /// Every number has ten children, which have one more digit.
/// struct Digits;
///
/// impl TreeModel for Digits {
///     type Node = String;
///
///     fn child_count(&self, _: Option<&String>) -> usize {
///         10
///     }
///
///     fn child(&self, parent: Option<&String>, index: usize) -> String {
///         format!("{}{index}", parent.map_or("", |digits| digits))
///     }
///
///     fn text(&self, node: &String, _column: usize) -> CellText<'_> {
///         node.clone().into()
///     }
/// }
/// let tree = Table::tree("Numbers", ["Number"], Digits);
/// ```
#[allow(unused_variables)]
pub trait TreeModel: 'static {
    /// A lasting name for a node, such as an id or a path. No two nodes may share one.
    type Node: RecordKey;

    /// How many children a node has, or with `None` how many nodes the top level has.
    fn child_count(&self, parent: Option<&Self::Node>) -> usize;

    /// One of those children.
    fn child(&self, parent: Option<&Self::Node>, index: usize) -> Self::Node;

    /// What a cell shows.
    fn text(&self, node: &Self::Node, column: usize) -> CellText<'_>;

    /// Whether a node has a chevron. Give an answer of your own where counting children is dear.
    fn has_children(&self, node: &Self::Node) -> bool {
        self.child_count(Some(node)) > 0
    }

    /// Called each time that a node is opened, before its children are counted.
    fn load_children(&mut self, node: &Self::Node) {}

    /// The picture before the text of the first column.
    fn icon(&self, node: &Self::Node) -> Option<Icon> {
        None
    }

    /// A look for a node's row, which is laid over the skin's.
    fn row_look(&self, node: &Self::Node) -> Option<Look> {
        None
    }

    /// Takes what the user entered in an [editable](Column::editable) cell, or says why not.
    fn set_text(&mut self, node: &Self::Node, column: usize, text: &str) -> Result<(), String> {
        Err(READ_ONLY.into())
    }

    /// Puts the children of each node in order, for a [sortable](Column::sortable) column, and says
    /// whether it did. Equal nodes must keep their order.
    fn sort_children(&mut self, sort: Sort, locale: &Locale) -> bool {
        false
    }
}

/// A tree with columns, whose rows come from a [`TreeModel`]. [`Table::tree`] makes one.
///
/// It is a [`Table`] in every other way, and also emits [`RecordToggled`].
pub type TreeTable<M> = Table<TreeCells<M>>;

/// The rows of a [`TreeTable`].
pub struct TreeCells<M: TreeModel> {
    model: M,
    outline: Outline,
    /// The nodes whose children show.
    parents: HashMap<RowKey, M::Node>,
    selected: SelectedKeys<M::Node>,
}

impl<M: TreeModel> Emits<RecordToggled<M::Node>> for TreeTable<M> {}

#[builders(TreeTableBuilder)]
impl<M: TreeModel> TreeTable<M> {
    /// A tree with columns. The first column that shows has the chevrons.
    pub fn tree(
        label: impl Into<String>,
        columns: impl IntoIterator<Item = impl Into<Column>>,
        model: M,
    ) -> Self {
        let (outline, parents, selected) =
            (Outline::lazy(), HashMap::new(), SelectedKeys::default());
        let mut cells = TreeCells { model, outline, parents, selected };
        cells.rebuild();
        Self::of_source(label, columns, cells).arrangeable()
    }

    /// Shows widgets in the cells of a column, as [`Table::with_cell_widgets`] does.
    pub fn with_node_widgets<Parts: 'static>(
        mut self,
        column: usize,
        build: impl FnMut(&mut Ui, NodeId) -> Parts + 'static,
        mut bind: impl FnMut(&mut Ui, &Parts, &M, &M::Node) + 'static,
    ) -> Self {
        let bind = move |ui: &mut Ui, parts: &Parts, cells: &TreeCells<M>, row| {
            cells.node(row).inspect(|node| bind(ui, parts, &cells.model, node));
        };
        self.content.widgets.insert(column, binder(build, bind));
        self
    }

    /// Where its rows come from.
    pub fn model(&self) -> &M {
        &self.content.model.model
    }

    /// The model, to change. Once the handler has returned, the rows are read again, and the
    /// selection and the open nodes follow their names.
    pub fn model_mut(&mut self) -> &mut M {
        self.rows.expect_change();
        &mut self.content.model.model
    }

    /// The node that a row shows.
    pub fn node_at(&self, row: usize) -> Option<M::Node> {
        self.content.model.node(row)
    }

    /// Whether a node has been opened.
    pub fn is_expanded(&self, node: &M::Node) -> bool {
        self.content.model.outline.is_open(RowKey::of(node))
    }

    /// Opens the node that these indices lead to from the top level, with the nodes around it, and
    /// gives it. A path that leads nowhere gives `None`.
    pub fn expand_path(&mut self, path: &[usize]) -> Option<M::Node> {
        self.rows.expect_change();
        let (cells, mut node) = (&mut self.content.model, None);
        cells.rebuild();
        for &index in path {
            let parent = node.as_ref().map(RowKey::of);
            let child = cells.child(parent, index)?;
            cells.open(&child, parent, index);
            node = Some(child);
        }
        node
    }

    /// Shuts a node.
    pub fn collapse(&mut self, node: &M::Node) {
        self.rows.expect_change();
        self.content.model.outline.set_open(RowKey::of(node), None, false);
    }
}

impl<M: TreeModel> TreeCells<M> {
    fn rebuild(&mut self) {
        let Self { model, outline, parents, selected } = self;
        parents.clear();
        selected.forget_rows();
        outline.rebuild(
            (None, model.child_count(None)),
            |parent: &Option<M::Node>, index| RowKey::of(model.child(parent.as_ref(), index)),
            |parent, index| {
                let node = model.child(parent.as_ref(), index);
                let count = model.child_count(Some(&node));
                parents.insert(RowKey::of(&node), node.clone());
                (Some(node), count)
            },
        );
    }

    fn open(&mut self, node: &M::Node, parent: Option<RowKey>, index: usize) {
        let key = RowKey::of(node);
        if !self.parents.contains_key(&key) {
            self.model.load_children(node);
            self.outline.open_at(key, parent, index);
            self.rebuild();
        }
    }

    /// The app may have changed the model since the outline was built, so the index is checked.
    fn child(&self, parent: Option<RowKey>, index: usize) -> Option<M::Node> {
        let parent = match parent {
            Some(key) => Some(self.parents.get(&key)?),
            None => None,
        };
        (index < self.model.child_count(parent)).then(|| self.model.child(parent, index))
    }

    fn node(&self, row: usize) -> Option<M::Node> {
        let place = self.outline.place_of(row)?;
        self.child(place.parent, place.index)
    }
}

impl<M: TreeModel> CellSource for TreeCells<M> {
    const NEEDS_UI: bool = true;
    const IS_TREE: bool = true;

    fn length(&self) -> usize {
        self.outline.count.min(MOST_ROWS)
    }

    fn cell(&self, _: Option<&Ui>, row: usize, column: usize) -> String {
        self.node(row).map(|node| self.model.text(&node, column).into_text()).unwrap_or_default()
    }

    fn styled(&self, _: &Ui, row: usize, column: usize, most: usize) -> CellText<'static> {
        self.node(row).map(|node| self.model.text(&node, column).clipped(most)).unwrap_or_default()
    }

    fn look(&self, row: usize) -> Option<Look> {
        self.model.row_look(&self.node(row)?)
    }

    fn key(&self, _: Option<&Ui>, row: usize) -> Option<RowKey> {
        self.node(row).map(RowKey::of)
    }

    fn edit(&mut self, _: &mut Ui, row: usize, column: usize, text: &str) -> Result<(), String> {
        let node = self.node(row).ok_or(READ_ONLY)?;
        self.model.set_text(&node, column, text).inspect(|()| self.rebuild())
    }

    fn arrange(&mut self, _: Option<&mut Ui>, sort: Sort, locale: &Locale) -> Option<Vec<usize>> {
        if !self.model.sort_children(sort, locale) {
            return Some(Vec::new());
        }
        self.rebuild();
        None
    }

    fn branch(&self, row: usize) -> Option<Branch> {
        let (place, node) = (self.outline.place_of(row)?, self.node(row)?);
        let (depth, siblings) = self.outline.level_of(place);
        let is_open = self.outline.end_of(row, RowKey::of(&node)).is_some();
        let (icon, expanded) =
            (self.model.icon(&node), self.model.has_children(&node).then_some(is_open));
        Some(Branch { text: String::new(), icon, depth, expanded, rank: (place.index, siblings) })
    }

    fn parent_row(&self, row: usize) -> Option<usize> {
        self.outline.parent_row(row)
    }

    fn fold(&mut self, cx: &mut Context, rows: &mut Rows, row: usize, expanded: bool) {
        let Some((place, node)) = self.outline.place_of(row).zip(self.node(row)) else { return };
        let inside = self.outline.rows_inside(row, RowKey::of(&node));
        if rows.is_using(&inside) {
            rows.choose(cx, row, Pick::Only);
        }
        if expanded {
            self.open(&node, place.parent, place.index);
        } else {
            self.outline.set_open(RowKey::of(&node), None, false);
            self.rebuild();
        }
        rows.follow_fold(inside, self.length());
        cx.emit(RecordToggled(node));
    }

    fn poll(&mut self, _: &mut Context, rows: &mut Rows) {
        if rows.change == Change::Unknown {
            self.rebuild();
        }
    }

    fn match_selection(&mut self, _: &Ui, rows: &mut Rows) {
        let mut selected = std::mem::take(&mut self.selected);
        selected.match_rows(rows, |row| self.node(row));
        self.selected = selected;
    }
}

impl<M: TreeModel> Keyed for TableContent<TreeCells<M>> {
    type Key = M::Node;

    fn selected_keys(&self) -> &SelectedKeys<M::Node> {
        &self.model.selected
    }

    fn selected_keys_mut(&mut self) -> &mut SelectedKeys<M::Node> {
        &mut self.model.selected
    }
}
