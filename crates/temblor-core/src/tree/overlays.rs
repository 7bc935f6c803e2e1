//! The order of overlays from back to front, and which of them show in each window.
//!
//! Showing, hiding or raising an overlay only changes its place in one stack. Each window lists its
//! own overlays from that stack when the passes next need them, and not at all while none has changed.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use temblor_raster::NodeId;

use super::{Dirty, Tree};
use crate::behavior::Behavior;
use crate::style::Modality;

/// The visible overlays of all windows, each under the serial number of when it was last raised.
#[derive(Default)]
pub(super) struct OverlayStack {
    order: BTreeMap<u64, NodeId>,
    /// It goes up whenever a window's list may have to change.
    version: u64,
}

/// The overlays that were showing in a window when they were last listed.
#[derive(Default)]
pub(crate) struct ShowingOverlays {
    /// From the bottom up. An overlay's index here is its *level*.
    list: Vec<NodeId>,
    levels: FxHashMap<NodeId, usize>,
    /// The levels of those that are modal.
    modals: Vec<usize>,
    version: u64,
}

impl ShowingOverlays {
    pub(crate) fn contains(&self, id: NodeId) -> bool {
        self.levels.contains_key(&id)
    }
}

impl Tree {
    /// The overlays that were showing at the last [`list_overlays`](Self::list_overlays), from the bottom up.
    #[track_caller]
    pub(crate) fn overlays(&self, id: NodeId) -> &[NodeId] {
        &self.window(id).overlays.list
    }

    /// The [docked](Behavior::DOCKED) overlays of the node's window, which are in front of the rest.
    pub(crate) fn docks(&self, id: NodeId) -> impl Iterator<Item = NodeId> + use<'_> {
        self.overlays(id).iter().rev().copied().take_while(|&id| self.behaves(id, Behavior::DOCKED))
    }

    /// The index of a node among the [`overlays`](Self::overlays) of `window`, if it is one of them.
    pub(crate) fn overlay_level(&self, window: NodeId, id: NodeId) -> Option<usize> {
        self.window(window).overlays.levels.get(&id).copied()
    }

    /// The modal overlays in the node's window with their levels, the topmost first.
    #[track_caller]
    pub(crate) fn modals(&self, id: NodeId) -> impl Iterator<Item = (usize, NodeId)> + use<'_> {
        let ShowingOverlays { list, modals, .. } = &self.window(id).overlays;
        let listed = modals.iter().rev().map(|&level| (level, list[level]));
        listed.filter(|&(_, id)| self.modality(id) == Some(Modality::Modal))
    }

    /// Lists the overlays that are showing. If the list has changed, it gives the former one.
    pub(crate) fn list_overlays(&mut self, window: NodeId) -> Option<ShowingOverlays> {
        let version = self.overlays.version;
        if std::mem::replace(&mut self.window_mut(window).overlays.version, version) == version {
            return None;
        }
        // A hidden overlay leaves the stack, since it is raised anew when it is made visible.
        self.overlays.order.retain(|_, id| self.nodes[*id].is_visible());
        let is_showing = |&id: &NodeId| self[id].window == window && self[id].is_shown();
        let mut list: Vec<NodeId> =
            self.overlays.order.values().copied().filter(is_showing).collect();
        list.sort_by_key(|&id| self.behaves(id, Behavior::DOCKED));
        let former = (list != self.overlays(window)).then(|| {
            self.mark(window, Dirty::DESCRIPTION);
            self.schedule_frame(window);
            self.invalidate_hover(window);
            let levels = list.iter().copied().zip(0..).collect();
            let showing = ShowingOverlays { list, levels, modals: Vec::new(), version };
            std::mem::replace(&mut self.window_mut(window).overlays, showing)
        });
        self.list_modals(window);
        former
    }

    /// Puts a visible overlay in front of the others.
    #[track_caller]
    pub(crate) fn raise(&mut self, id: NodeId) {
        if self[id].overlay().is_some() && self[id].is_visible() && !self[id].is_decorator() {
            self.unstack(id);
            let serial = self.next_serial();
            self.nodes[id].extras_mut().raised = Some(serial);
            self.overlays.order.insert(serial, id);
            self.overlays.version += 1;
            self.mark(self[id].window, Dirty::DESCRIPTION);
            self.invalidate_hover(id);
        }
    }

    /// Takes the node out of the stack, if it is in it.
    pub(super) fn unstack(&mut self, id: NodeId) {
        if let Some(serial) = self[id].extras().raised {
            self.nodes[id].extras_mut().raised = None;
            self.overlays.order.remove(&serial);
            self.overlays.version += 1;
        }
    }

    /// Has the overlays listed again if the node is one, because it may show elsewhere or not at all.
    pub(super) fn note_overlay_change(&mut self, id: NodeId) {
        self.overlays.version += u64::from(self[id].extras().raised.is_some());
    }

    pub(super) fn list_modals(&mut self, id: NodeId) {
        let overlays = self.overlays(id);
        let is_modal = |&level: &usize| self.modality(overlays[level]) == Some(Modality::Modal);
        self.window_mut(id).overlays.modals = (0..overlays.len()).filter(is_modal).collect();
    }
}
