//! Children that follow signals: keyed lists and branches.
//!
//! Neither has a node of its own. Their nodes are ordinary children of the parent, which stand
//! together where the list or branch was declared among the other children.

use std::any::Any;
use std::hash::Hash;

use rustc_hash::FxHashSet;
use temblor_raster::NodeId;

use super::bindings::Line;
use super::tree::or_panic;
use super::{AnyNode, Readable, Signal, Ui};
use crate::ownership::Owned;
use crate::signals::{KeyedRows, Stage};

/// The run of children that one list or branch has built.
struct Region {
    parent: NodeId,
    declared: u64,
    nodes: Vec<NodeId>,
}

impl Region {
    fn new(ui: &mut Ui, parent: NodeId) -> Self {
        Self { parent, declared: ui.tree.next_serial(), nodes: Vec::new() }
    }

    /// Gives the region new nodes. Each entry is the index of a node to keep, or `None` for one that
    /// `build` makes. The nodes that are not kept are removed.
    fn rebuild(
        &mut self,
        ui: &mut Ui,
        origins: &[Option<usize>],
        mut build: impl FnMut(&mut Ui, usize) -> Option<NodeId>,
    ) {
        let before = self.siblings_before(ui);
        let mut is_kept = vec![false; self.nodes.len()];
        origins.iter().flatten().for_each(|&old| is_kept[old] = true);
        for (&node, _) in self.nodes.iter().zip(is_kept).rev().filter(|(_, is_kept)| !is_kept) {
            ui.remove(node);
        }
        let nodes = origins.iter().enumerate().map(|(index, origin)| match origin {
            Some(old) => self.nodes[*old],
            // A row that could not be built has the id of no node.
            None => build(ui, index).unwrap_or_default(),
        });
        self.nodes = nodes.collect();
        if ui.contains(self.parent) {
            self.put_in_order(ui, before);
        }
    }

    /// Builds one node of the region. A panic in `build` costs only that node.
    fn build(
        parent: NodeId,
        declared: u64,
        ui: &mut Ui,
        build: impl FnOnce(&mut Ui) -> AnyNode,
    ) -> Option<NodeId> {
        ui.tree.get(parent)?;
        // The depth was checked when the parent was added, with no knowledge of what is in a row.
        ui.calls.depth += 1;
        let id = ui.guarded(|ui| or_panic(ui.build_node(parent, build)));
        ui.calls.depth -= 1;
        id.filter(|&id| ui.contains(id)).inspect(|&id| ui.tree.set_declared(id, declared))
    }

    /// How many of the parent's other children come before the region.
    fn siblings_before(&self, ui: &Ui) -> usize {
        let mut declared = ui.children(self.parent).iter().map(|&child| ui.tree[child].declared);
        let first_own = declared.clone().position(|declared| declared == self.declared);
        first_own
            .or(declared.rposition(|declared| declared < self.declared).map(|last| last + 1))
            .unwrap_or(0)
    }

    fn put_in_order(&self, ui: &mut Ui, before: usize) {
        let is_child =
            |&id: &NodeId| ui.tree.get(id).is_some_and(|it| it.parent == Some(self.parent));
        let own: Vec<NodeId> = self.nodes.iter().copied().filter(is_child).collect();
        let mut order = ui.children(self.parent).to_vec();
        if order.len() == own.len() {
            order = own;
        } else {
            let is_own: FxHashSet<NodeId> = own.iter().copied().collect();
            order.retain(|id| !is_own.contains(id));
            let before = before.min(order.len());
            order.splice(before..before, own);
        }
        ui.tree.reorder(self.parent, &order, &mut ui.queue);
    }
}

impl Ui {
    pub(super) fn each_from<T: Any + Clone + PartialEq, K: Any + Eq + Hash>(
        &mut self,
        line: Line,
        parent: NodeId,
        list: impl Readable<Value = Vec<T>>,
        key_of: impl Fn(&T) -> K + 'static,
        mut build: impl FnMut(&mut Ui, Signal<T>) -> AnyNode + 'static,
    ) {
        let mut rows =
            KeyedRows::new(&mut self.signals, list.as_signal().map(Signal::address), key_of);
        self.ownership.give(parent, [Owned::List(rows.list())]);
        let mut region = Region::new(self, parent);
        let declared = region.declared;
        self.add_binding(parent, Stage::Structure, line, move |ui, key| {
            let plan =
                ui.observe(key, |ui| list.with(ui, |records| rows.plan(&ui.signals, records)));
            let Some(origins) = rows.apply(&mut ui.signals, plan) else { return };
            region.rebuild(ui, &origins, |ui, index| {
                let signal = rows.signal(index);
                let node = Region::build(parent, declared, ui, |ui| {
                    ui.ownership.add_to_scope(Owned::Value(signal));
                    build(ui, Signal::new(signal))
                });
                if node.is_none() {
                    ui.signals.remove(signal);
                }
                node
            });
        });
    }

    /// Builds a child for each new value of `choose`, and none while that is `None`.
    pub(super) fn branch_from<V: PartialEq + 'static>(
        &mut self,
        line: Line,
        parent: NodeId,
        mut choose: impl FnMut(&Ui) -> Option<V> + 'static,
        mut build: impl FnMut(&mut Ui, &V) -> AnyNode + 'static,
    ) {
        let (mut region, mut last) = (Region::new(self, parent), None);
        let declared = region.declared;
        self.add_binding(parent, Stage::Structure, line, move |ui, key| {
            let choice = ui.observe(key, &mut choose);
            if choice == last {
                return;
            }
            last = choice;
            let origins: &[_] = if last.is_some() { &[None] } else { &[] };
            region.rebuild(ui, origins, |ui, _| {
                let value = last.as_ref()?;
                Region::build(parent, declared, ui, |ui| build(ui, value))
            });
        });
    }
}
