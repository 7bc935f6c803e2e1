//! What a view needs to show a few records of a long list, without reading the others.

use std::any::Any;
use std::hash::Hash;
use std::panic::Location;

use temblor_raster::NodeId;

use super::tree::or_panic;
use super::{AnyNode, Readable, Signal, Ui};
use crate::ownership::Owned;
use crate::signals::Stage;

/// A node that was built for one record of a list, as [`each`](crate::IntoNode::each) builds one for
/// every record. [`Ui::add_record`] makes one.
pub struct RecordNode<L, T> {
    list: L,
    signal: Signal<T>,
    node: NodeId,
}

impl Ui {
    /// Gives a widget its [`update`](crate::Widget::update) whenever `value` may have changed, before
    /// any binding inside the widget runs. The value is neither copied nor compared.
    #[track_caller]
    pub fn update_on_change(&mut self, widget: impl Into<NodeId>, value: impl Readable) {
        let id = widget.into();
        self.add_binding(id, Stage::Structure, Location::caller(), move |ui, key| {
            ui.observe(key, |ui| value.version(ui));
            ui.queue.touch(id);
            ui.update_widget(id);
        });
    }

    /// Adds a node for the record at `index`. `build` gets a signal that reads and writes that record,
    /// which goes with the node. After each change to the list, call [`RecordNode::follow`].
    ///
    /// # Panics
    ///
    /// If the list has no such index, and as [`add`](Self::add) does.
    #[track_caller]
    pub fn add_record<L, T, K>(
        &mut self,
        parent: impl Into<NodeId>,
        list: L,
        index: usize,
        key: impl Fn(&T) -> K + 'static,
        build: impl FnOnce(&mut Ui, Signal<T>) -> AnyNode,
    ) -> RecordNode<L, T>
    where
        L: Readable<Value = Vec<T>>,
        T: Any + Clone + PartialEq,
        K: Any + Eq + Hash,
    {
        let record = list.with(self, |records| records[index].clone());
        let source = list.as_signal().map(Signal::address);
        let (owner, row) = self.signals.add_lone_row(source, index, record, key);
        let signal = Signal::new(row);
        let node = or_panic(self.build_node(parent.into(), |ui| {
            ui.ownership.add_to_scope(Owned::List(owner));
            ui.ownership.add_to_scope(Owned::Value(row));
            build(ui, signal)
        }));
        RecordNode { list, signal, node }
    }
}

impl<L: Readable<Value = Vec<T>>, T: Any + Clone + PartialEq> RecordNode<L, T> {
    /// The node that was built.
    pub fn node(&self) -> NodeId {
        self.node
    }

    /// Says which index the record has after a change to the list. If the record itself has changed,
    /// the bindings that read it run again. If it has gone, remove the node instead.
    #[track_caller]
    pub fn follow(&self, ui: &mut Ui, index: usize) {
        let row = self.signal.address().key;
        let changed = self.list.with(ui, |records| {
            ui.signals.is_row_outdated(row, &records[index]).then(|| records[index].clone())
        });
        ui.signals.match_lone_row(row, index, changed);
    }
}
