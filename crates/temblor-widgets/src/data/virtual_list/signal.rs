//! Lists that take their rows from a signal.

use std::any::Any;
use std::collections::HashMap;
use std::rc::Rc;

use temblor_core::{AnyNode, Handle, NodeId, Readable, RecordNode, Signal, Ui};

use super::content::{Keys, Source};
use super::{ListContent, VirtualList};
use crate::data::records::{Records, SelectedKeys};
use crate::data::rows::Row;
use crate::data::two_way::Keyed;
use crate::{RecordKey, SignalRows};

impl<K: RecordKey> VirtualList<SignalRows<K>> {
    /// A list with a row of text for each record of a [`Signal`] or a [`Derived`](temblor_core::Derived).
    ///
    /// `key` tells the records apart. The selection, gestures and the view follow the keys through
    /// any change, and [`two_way`](temblor_core::IntoNode::two_way) ties the selected key to a signal.
    ///
    /// ```
    /// # use temblor::prelude::*;
    /// # let mut ui = Ui::new();
    /// let people = ui.signal(vec![(7, "Ada"), (9, "Grace")]);
    /// let chosen = ui.signal(Some(9));
    /// let list = VirtualList::from_signal("People", people, |it| it.0, |it| it.1.into());
    /// ui.add(ui.root(), list.two_way(chosen));
    /// ```
    pub fn from_signal<T: Any>(
        label: impl Into<String>,
        records: impl Readable<Value = Vec<T>>,
        key: impl Fn(&T) -> K + 'static,
        text: impl Fn(&T) -> String + 'static,
    ) -> Self {
        let text = move |ui: &Ui, row: usize| records.with(ui, |all| all.get(row).map(&text));
        Self::of_records(label, Records::new(records, Rc::new(key)), Source::Texts(Box::new(text)))
    }

    /// As [`from_signal`](Self::from_signal), with any widgets in each row.
    ///
    /// This is [`each`](temblor_core::IntoNode::each) for a long list. `build` runs when a record
    /// comes into view, and what it makes goes when the record leaves the view and has no focus.
    ///
    /// ```
    /// # use temblor::prelude::*;
    /// # let mut ui = Ui::new();
    /// let boxes = ui.signal((0..100_000).map(|id| (id, false)).collect::<Vec<_>>());
    /// let list = VirtualList::widgets_from_signal("Boxes", boxes, |it| it.0, |ui, record| {
    ///     let packed = record.field(|it| &it.1, |it| &mut it.1);
    ///     Checkbox::new(format!("Box {}", ui[record].0)).two_way(packed)
    /// });
    /// ui.add(ui.root(), list);
    /// ```
    pub fn widgets_from_signal<T: Any + Clone + PartialEq, N: Into<AnyNode>>(
        label: impl Into<String>,
        records: impl Readable<Value = Vec<T>>,
        key: impl Fn(&T) -> K + 'static,
        mut build: impl FnMut(&mut Ui, Signal<T>) -> N + 'static,
    ) -> Self {
        let key: Rc<dyn Fn(&T) -> K> = Rc::new(key);
        let build = Box::new(move |ui: &mut Ui, record| build(ui, record).into());
        let built = Built { list: records, key: Rc::clone(&key), build, rows: HashMap::new() };
        Self::of_records(label, Records::new(records, key), Source::Built(Box::new(built)))
    }

    fn of_records(label: impl Into<String>, records: Records<K>, source: Source) -> Self {
        let origin = SignalRows { records };
        let content = ListContent { source, count: 0, keys: Keys::OfRecords, lookup: None, origin };
        Self::with_content(label, content)
    }
}

impl<K: RecordKey> Keyed for ListContent<SignalRows<K>> {
    type Key = K;

    fn selected_keys(&self) -> &SelectedKeys<K> {
        &self.origin.records.selected
    }

    fn selected_keys_mut(&mut self) -> &mut SelectedKeys<K> {
        &mut self.origin.records.selected
    }
}

/// The widgets that were built for the records in view.
pub(super) trait BuiltRows {
    /// Has a row's node show the record at an index.
    fn fill(&mut self, ui: &mut Ui, node: Handle<Row>, index: usize);

    /// After a change, tells each row where its record is, and empties those whose records have gone.
    fn follow(&mut self, ui: &mut Ui);
}

/// Widgets are never handed from one record to another, since they may hold state of their own.
struct Built<L, T, K> {
    list: L,
    key: Rc<dyn Fn(&T) -> K>,
    build: Box<Build<T>>,
    rows: HashMap<NodeId, (K, RecordNode<L, T>)>,
}

type Build<T> = dyn FnMut(&mut Ui, Signal<T>) -> AnyNode;

impl<L: Readable<Value = Vec<T>>, T: Any + Clone + PartialEq, K: RecordKey> Built<L, T, K> {
    fn key_at(&self, ui: &Ui, index: usize) -> Option<K> {
        self.list.with(ui, |records| records.get(index).map(&*self.key))
    }

    /// Keeps a node's widgets if they belong to the record at `index`, and says whether they do.
    fn keep(&mut self, ui: &mut Ui, node: NodeId, index: Option<usize>) -> bool {
        let Some((key, built)) = self.rows.get(&node) else { return false };
        let index = index.filter(|&index| self.key_at(ui, index).as_ref() == Some(key));
        if let Some(index) = index {
            built.follow(ui, index);
        } else {
            ui.remove(built.node());
            self.rows.remove(&node);
        }
        index.is_some()
    }
}

impl<L: Readable<Value = Vec<T>>, T: Any + Clone + PartialEq, K: RecordKey> BuiltRows
    for Built<L, T, K>
{
    fn fill(&mut self, ui: &mut Ui, node: Handle<Row>, index: usize) {
        if !self.keep(ui, node.id(), Some(index))
            && let Some(key) = self.key_at(ui, index)
        {
            self.rows.retain(|&node, _| ui.contains(node));
            let key_of = Rc::clone(&self.key);
            let built =
                ui.add_record(node, self.list, index, move |it| key_of(it), &mut self.build);
            self.rows.insert(node.id(), (key, built));
        }
    }

    fn follow(&mut self, ui: &mut Ui) {
        for node in self.rows.keys().copied().collect::<Vec<_>>() {
            let index = ui.downcast::<Row>(node).and_then(|row| ui[row].index.get());
            self.keep(ui, node, index);
        }
    }
}
