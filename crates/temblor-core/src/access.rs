//! What a listening screen reader knows of one window, and what it has yet to be told.

use std::collections::{BTreeSet, VecDeque};

use rustc_hash::FxHashMap;
use temblor_raster::NodeId;

use crate::description::{Description, PartKeys, part_id};

/// The most announcements that wait for one update. A screen reader could not speak more.
const MOST_ANNOUNCEMENTS: usize = 8;

#[derive(Default)]
pub(crate) struct AccessState {
    changed: BTreeSet<NodeId>,
    /// The keys of each widget's parts, to route requests by.
    parts: FxHashMap<NodeId, PartKeys>,
    unspoken: VecDeque<(u64, String)>,
    /// The live regions that are in the tree now.
    spoken: Vec<u64>,
    focus: Option<accesskit::NodeId>,
}

impl AccessState {
    pub(crate) fn mark(&mut self, id: NodeId) {
        self.changed.insert(id);
    }

    pub(crate) fn forget(&mut self, id: NodeId) {
        self.changed.remove(&id);
        self.parts.remove(&id);
    }

    pub(crate) fn take_changed(&mut self) -> BTreeSet<NodeId> {
        std::mem::take(&mut self.changed)
    }

    pub(crate) fn take_parts(&mut self, id: NodeId) -> PartKeys {
        self.parts.remove(&id).unwrap_or_default()
    }

    pub(crate) fn set_parts(&mut self, id: NodeId, keys: PartKeys) {
        if !keys.is_empty() {
            self.parts.insert(id, keys);
        }
    }

    /// The node that a screen reader's id stands for, and the key of the part if it is one.
    pub(crate) fn resolve(&self, target: accesskit::NodeId) -> (NodeId, Option<u64>) {
        let of_part = self.parts.iter().find_map(|(&owner, keys)| {
            let mut keys = keys.keys().chain(keys.values().flatten());
            let key = keys.find(|&&key| part_id(owner, key) == target)?;
            Some((owner, Some(*key)))
        });
        of_part.unwrap_or((Description::node_of(target), None))
    }

    /// Notes where the focus is, and says whether that is news.
    pub(crate) fn refocus(&mut self, focus: accesskit::NodeId) -> bool {
        self.focus.replace(focus) != Some(focus)
    }

    /// Queues words to speak. Each gets a new `key`, so that the same words are spoken again.
    pub(crate) fn announce(&mut self, key: u64, message: String) {
        if self.unspoken.len() == MOST_ANNOUNCEMENTS {
            self.unspoken.pop_front();
        }
        self.unspoken.push_back((key, message));
    }

    /// The words that wait to be spoken. Their live regions take the place of the earlier ones.
    pub(crate) fn take_unspoken(&mut self) -> VecDeque<(u64, String)> {
        if !self.unspoken.is_empty() {
            self.spoken = self.unspoken.iter().map(|&(key, _)| key).collect();
        }
        std::mem::take(&mut self.unspoken)
    }

    pub(crate) fn forget_announcements(&mut self) {
        self.unspoken.clear();
        self.spoken.clear();
    }

    pub(crate) fn live_regions(&self) -> &[u64] {
        &self.spoken
    }
}
