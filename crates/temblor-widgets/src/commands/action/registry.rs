//! Knows the app's actions, and which widgets show each.
//!
//! A widget watches an action anew each time that it reads it, and a change wakes each watcher once.
//! So nothing has to be undone when a widget goes on to show other actions.

use rustc_hash::{FxHashMap, FxHashSet};
use temblor_core::{NodeId, Ui};

#[derive(Default)]
pub(super) struct Registry {
    entries: FxHashMap<NodeId, Entry>,
    /// By action. One that is only reserved, or is in a branch that has gone, can be watched too.
    watchers: FxHashMap<NodeId, FxHashSet<NodeId>>,
    /// How many more watchers can be added before those that have gone are looked for.
    room: usize,
    serial: u64,
}

/// When an action was added and when it was last used, as serial numbers.
struct Entry {
    added: u64,
    used: u64,
}

impl Registry {
    pub(super) fn add(&mut self, action: NodeId) {
        self.serial += 1;
        self.entries.insert(action, Entry { added: self.serial, used: 0 });
    }

    pub(super) fn remove(&mut self, action: NodeId) {
        self.entries.remove(&action);
    }

    pub(super) fn actions(&self) -> Vec<NodeId> {
        let mut entries: Vec<_> = self.entries.iter().collect();
        entries.sort_unstable_by_key(|(_, entry)| entry.added);
        entries.into_iter().map(|(&action, _)| action).collect()
    }

    pub(super) fn note_use(&mut self, action: NodeId) {
        self.serial += 1;
        self.entries.entry(action).and_modify(|entry| entry.used = self.serial);
    }

    pub(super) fn last_use(&self, action: NodeId) -> u64 {
        self.entries.get(&action).map_or(0, |entry| entry.used)
    }

    pub(super) fn watch(ui: &mut Ui, action: NodeId, watcher: NodeId) {
        let registry = ui.data_mut::<Self>();
        if registry.watchers.entry(action).or_default().insert(watcher) {
            match registry.room.checked_sub(1) {
                Some(room) => registry.room = room,
                None => Self::forget_removed_watchers(ui),
            }
        }
    }

    pub(super) fn wake_watchers(ui: &mut Ui, action: NodeId) {
        for watcher in ui.data_mut::<Self>().watchers.remove(&action).unwrap_or_default() {
            ui.request_update(watcher);
        }
    }

    /// It leaves room for as many again, so that the cost for each watcher stays constant.
    fn forget_removed_watchers(ui: &mut Ui) {
        let mut all = std::mem::take(&mut ui.data_mut::<Self>().watchers);
        all.retain(|_, watchers| {
            watchers.retain(|&watcher| ui.contains(watcher));
            !watchers.is_empty()
        });
        let registry = ui.data_mut::<Self>();
        registry.room = 16 + all.values().map(FxHashSet::len).sum::<usize>();
        registry.watchers = all;
    }
}
