//! Which node each shortcut belongs to.

use rustc_hash::FxHashMap;
use temblor_raster::NodeId;

use crate::input::{KeyPress, Shortcut};
use crate::tree::Tree;

#[derive(Default)]
pub(crate) struct Shortcuts {
    /// Each node's shortcuts, with the serial number of when they were bound.
    bound: FxHashMap<NodeId, FxHashMap<Shortcut, u64>>,
    serial: u64,
}

#[derive(Clone, Copy)]
pub(crate) struct Binding {
    pub node: NodeId,
    pub shortcut: Shortcut,
    serial: u64,
}

impl Shortcuts {
    pub(crate) fn bind(&mut self, id: NodeId, shortcut: Shortcut) {
        self.serial += 1;
        self.bound.entry(id).or_default().entry(shortcut).or_insert(self.serial);
    }

    pub(crate) fn unbind(&mut self, id: NodeId, shortcut: Shortcut) {
        if let Some(bound) = self.bound.get_mut(&id) {
            bound.remove(&shortcut);
        }
    }

    /// The node's shortcuts, the oldest first.
    pub(crate) fn of(&self, id: NodeId) -> Vec<Shortcut> {
        let mut bound: Vec<_> = self.bound.get(&id).into_iter().flatten().collect();
        bound.sort_by_key(|(_, serial)| **serial);
        bound.into_iter().map(|(&shortcut, _)| shortcut).collect()
    }

    pub(crate) fn remove_node(&mut self, id: NodeId) {
        if !self.bound.is_empty() {
            self.bound.remove(&id);
        }
    }

    /// The bindings of this key that the user can see. A disabled node counts, since committing an
    /// edit may enable it, as with a Save button.
    pub(crate) fn matching(&self, window: NodeId, press: &KeyPress, tree: &Tree) -> Vec<Binding> {
        let all = self.bound.iter().flat_map(|(&node, bound)| {
            bound.iter().map(move |(&shortcut, &serial)| Binding { node, shortcut, serial })
        });
        let is_offered = |it: &Binding| tree.is_exposed(it.node) && tree[it.node].window == window;
        all.filter(|it| it.shortcut.matches(press) && is_offered(it)).collect()
    }
}

/// Of the bindings that the user can reach, the nearest to the focus, or else the oldest.
pub(crate) fn nearest(
    bindings: &[Binding],
    focused: Option<NodeId>,
    tree: &Tree,
) -> Option<Binding> {
    let around_focus: Vec<NodeId> = focused.into_iter().flat_map(|id| tree.lineage(id)).collect();
    bindings.iter().copied().filter(|it| tree.is_reachable(it.node)).min_by_key(|it| {
        let shared = around_focus.iter().position(|&ancestor| tree.is_within(it.node, ancestor));
        // At the same distance, a node around the focus beats one beside it.
        (shared, !around_focus.contains(&it.node), it.serial)
    })
}
