//! Trees that take their rows from a signal of nested records.

mod outline;
mod records;

use std::any::Any;

pub(in crate::data) use outline::Outline;
use records::{Nested, NestedRecords};
use temblor_core::paint::Point;
use temblor_core::{Context, Emits, Readable, Ui};

use super::TreeView;
use super::widget::Branches;
use crate::data::folding::Folds;
use crate::data::identity::{Evidence, by_key};
use crate::data::records::{SelectedKeys, Watch};
use crate::data::rows::{Branch, Change, MOST_ROWS};
use crate::data::two_way::Keyed;
use crate::{Icon, RecordKey, RowKey, RowLookup, RowView};

/// A tree of the records in a signal, which have keys of type `K`. [`TreeView::from_signal`] makes one.
///
/// It emits [`Changed`](temblor_core::Changed) and [`Submitted`](temblor_core::Submitted) as a
/// [`VirtualList`](crate::VirtualList) does, and [`RecordToggled`].
pub type SignalTree<K> = RowView<SignalItems<K>>;

/// What a [`SignalTree`] shows.
pub struct SignalItems<K> {
    watch: Watch,
    records: Box<dyn NestedRecords<K>>,
    outline: Outline,
    selected: SelectedKeys<K>,
    current: Option<K>,
}

/// What a [`SignalTree`] shows of one record. A text converts into a plain one.
#[derive(Clone, PartialEq)]
#[must_use]
pub struct TreeRow {
    text: String,
    icon: Option<Icon>,
    has_chevron: bool,
}

impl TreeRow {
    /// A row with this text.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), icon: None, has_chevron: false }
    }

    /// Puts a picture before the text.
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Gives it a chevron even while it is empty, so its children can be loaded when it is opened.
    pub fn always_branching(self) -> Self {
        Self { has_chevron: true, ..self }
    }
}

impl<S: Into<String>> From<S> for TreeRow {
    fn from(text: S) -> Self {
        Self::new(text)
    }
}

/// The user opened or shut the record with this key in a [`SignalTree`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecordToggled<K>(pub K);

impl<K: RecordKey> Emits<RecordToggled<K>> for SignalTree<K> {}

impl TreeView {
    /// A tree of the records in a [`Signal`](temblor_core::Signal) or a
    /// [`Derived`](temblor_core::Derived), each of which holds its `children`.
    ///
    /// `key` tells the records of the whole tree apart, and `row` gives a text or a [`TreeRow`].
    ///
    /// ```
    /// # use temblor::prelude::*;
    /// # let mut ui = Ui::new();
    /// struct Task(u32, &'static str, Vec<Task>);
    /// let plan = ui.signal(vec![Task(1, "Move house", vec![Task(2, "Pack", Vec::new())])]);
    /// let tree = TreeView::from_signal("Plan", plan, |it| it.0, |it| it.1, |it| &it.2);
    /// let chosen = ui.signal(Some(2));
    /// ui.add(ui.root(), tree.two_way(chosen));
    /// ```
    pub fn from_signal<T: Any, K: RecordKey, R: Into<TreeRow>>(
        label: impl Into<String>,
        roots: impl Readable<Value = Vec<T>>,
        key: impl Fn(&T) -> K + 'static,
        row: impl Fn(&T) -> R + 'static,
        children: impl Fn(&T) -> &[T] + 'static,
    ) -> SignalTree<K> {
        let (key, children) = (Box::new(key), Box::new(children));
        let row = Box::new(move |record: &T| row(record).into());
        let records = Box::new(Nested { roots, key, row, children });
        let (outline, selected, current) = Default::default();
        let watch = Watch::new(roots);
        SignalTree::with_content(label, SignalItems { watch, records, outline, selected, current })
    }
}

impl<K: RecordKey> SignalTree<K> {
    /// The key of the record that keys act on, which is the one that was
    /// [`Submitted`](temblor_core::Submitted).
    pub fn current_key(&self) -> Option<&K> {
        self.content.current.as_ref()
    }

    /// The key of the record at a point of the view.
    pub fn key_at(&self, ui: &Ui, point: Point) -> Option<K> {
        self.content.key(ui, self.rows.row_at(point)?)
    }

    /// Whether the record with this key shows its children. A new one does not.
    pub fn is_expanded(&self, key: &K) -> bool {
        self.content.outline.is_open(RowKey::of(key))
    }

    /// Shows or hides the children of the record with this key.
    pub fn set_expanded(&mut self, key: &K, expanded: bool) {
        self.content.outline.set_open(RowKey::of(key), None, expanded);
        self.rows.expect_change();
    }
}

impl<K: RecordKey> SignalItems<K> {
    fn key(&self, ui: &Ui, row: usize) -> Option<K> {
        self.records.key(ui, &self.outline.path_of(row)?)
    }

    fn row_key(&self, ui: &Ui, row: usize) -> Option<RowKey> {
        self.key(ui, row).map(RowKey::of)
    }

    /// Brings the outline up to date, and gives the number of rows.
    fn rebuild(&mut self, ui: &Ui) -> usize {
        self.records.rebuild(ui, &mut self.outline);
        self.selected.forget_rows();
        self.outline.count.min(MOST_ROWS)
    }
}

impl<K: RecordKey> Branches for SignalItems<K> {
    fn update_rows(view: &mut SignalTree<K>, cx: &mut Context) {
        let RowView { rows, content, .. } = view;
        let has_changed = content.watch.has_changed(cx) || rows.change == Change::Unknown;
        let (ui, wanted) = (cx.ui(), content.selected.take_wanted());
        let places = wanted.map(|keys| content.records.expose(ui, keys, &mut content.outline));
        if !has_changed && places.is_none() {
            return;
        }
        let count = content.rebuild(ui);
        let key_of = |row| content.row_key(ui, row);
        rows.follow(by_key::follow(&rows.before(), count, key_of, |_| RowLookup::Unknown));
        if let Some(places) = places {
            rows.select(places.into_iter().filter_map(|it| content.outline.row_of(it)).collect());
            rows.reveal_cursor();
        }
        Self::note_rows(view, ui, true);
        cx.request_layout();
    }

    fn note_rows(RowView { rows, content, .. }: &mut SignalTree<K>, ui: &Ui, _: bool) {
        rows.take_marks(Evidence::Keys, |row| content.row_key(ui, row).map(Into::into));
        content.current = rows.cursor.and_then(|row| content.key(ui, row));
        let SignalItems { records, outline, selected, .. } = content;
        selected.note(&rows.selection, |row| records.key(ui, &outline.path_of(row)?));
    }

    fn set_open(view: &mut SignalTree<K>, cx: &mut Context, row: usize, expanded: bool) {
        let Some(key) = view.content.key(cx.ui(), row) else { return };
        let row_key = RowKey::of(&key);
        let inside = view.content.outline.rows_inside(row, row_key);
        if view.rows.is_using(&inside) {
            view.choose(cx, row);
        }
        let RowView { rows, content, .. } = view;
        content.outline.set_open(row_key, content.outline.place_of(row), expanded);
        rows.follow_fold(inside, content.rebuild(cx.ui()));
        Self::note_rows(view, cx.ui(), false);
        cx.emit(RecordToggled(key));
    }

    fn branch(&self, ui: &Ui, row: usize) -> Option<Branch> {
        let path = self.outline.path_of(row)?;
        let (TreeRow { text, icon, has_chevron }, siblings) = self.records.row(ui, &path)?;
        let is_open = self.outline.end_of(row, self.row_key(ui, row)?).is_some();
        let (depth, expanded) = (path.len() - 1, has_chevron.then_some(is_open));
        Some(Branch { text, icon, depth, expanded, rank: (path[depth], siblings) })
    }

    fn parent_row(&self, row: usize) -> Option<usize> {
        self.outline.parent_row(row)
    }

    fn deepest(&self) -> usize {
        self.outline.deepest
    }
}

impl<K: RecordKey> Keyed for SignalItems<K> {
    type Key = K;

    fn selected_keys(&self) -> &SelectedKeys<K> {
        &self.selected
    }

    fn selected_keys_mut(&mut self) -> &mut SelectedKeys<K> {
        &mut self.selected
    }
}
