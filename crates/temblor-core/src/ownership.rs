//! What goes when a node goes, besides its widget and its own handlers.
//!
//! A binding or a task names its node. Whatever else is made while a row or a branch is being built
//! is gathered in a *scope*, and then handed to the node that was built.

use rustc_hash::FxHashMap;
use temblor_raster::NodeId;

use crate::handlers::HandlerId;
use crate::signals::{EffectKey, ListKey, ValueKey};
use crate::tasks::TaskId;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Owned {
    Value(ValueKey),
    Effect(EffectKey),
    List(ListKey),
    Handler(HandlerId),
    Task(TaskId),
    Reservation(NodeId),
}

#[derive(Default)]
pub(crate) struct Ownership {
    owned: FxHashMap<NodeId, Vec<Owned>>,
    /// The scopes that are open, the innermost last, each with its serial number.
    scopes: Vec<(u64, Vec<Owned>)>,
    serial: u64,
    /// For each reserved id, the scope in which it was reserved.
    reservations: FxHashMap<NodeId, Option<u64>>,
}

impl Ownership {
    pub(crate) fn give(&mut self, id: NodeId, things: impl IntoIterator<Item = Owned>) {
        self.owned.entry(id).or_default().extend(things);
    }

    /// Forgets the things that have ended before their node. It looks only when the list is full,
    /// so that adding stays cheap.
    pub(crate) fn prune(&mut self, id: NodeId, is_alive: impl Fn(Owned) -> bool) {
        if let Some(owned) = self.owned.get_mut(&id).filter(|it| it.len() == it.capacity()) {
            owned.retain(|&thing| is_alive(thing));
        }
    }

    pub(crate) fn take(&mut self, id: NodeId) -> Option<Vec<Owned>> {
        self.owned.remove(&id)
    }

    pub(crate) fn open_scope(&mut self) {
        self.serial += 1;
        self.scopes.push((self.serial, Vec::new()));
    }

    pub(crate) fn close_scope(&mut self) -> Vec<Owned> {
        self.scopes.pop().map(|(_, owned)| owned).unwrap_or_default()
    }

    /// Adds a thing to the open scope. With none open, it lasts as long as the `Ui`.
    pub(crate) fn add_to_scope(&mut self, thing: Owned) {
        if let Some((_, owned)) = self.scopes.last_mut() {
            owned.push(thing);
        }
    }

    pub(crate) fn reserve(&mut self, id: NodeId) {
        self.reservations.insert(id, self.scope());
        self.add_to_scope(Owned::Reservation(id));
    }

    /// Notes that a node has taken a reserved id. A branch can be built again, so an id that was
    /// reserved outside it stays reserved for the next time.
    pub(crate) fn claim(&mut self, id: NodeId) {
        if self.reservations.get(&id) == Some(&self.scope()) {
            self.unreserve(id);
        }
    }

    pub(crate) fn unreserve(&mut self, id: NodeId) {
        self.reservations.remove(&id);
    }

    pub(crate) fn is_reserved(&self, id: NodeId) -> bool {
        self.reservations.contains_key(&id)
    }

    fn scope(&self) -> Option<u64> {
        self.scopes.last().map(|&(serial, _)| serial)
    }
}
