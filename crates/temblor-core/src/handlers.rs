//! The closures that run when widgets emit events. `C` is what they are run with.

use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use temblor_raster::NodeId;

/// Names a handler, for [`Ui::remove_handler`](crate::Ui::remove_handler). Dropping it does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HandlerId {
    audience: Audience,
    serial: u64,
}

/// Whose events a handler hears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Audience {
    Node(NodeId),
    Subtree(NodeId),
    Everyone,
}

/// It takes the source and the event. It is shared, so that it may remove itself while it runs.
pub(crate) type Handler<C> = Rc<RefCell<dyn FnMut(&mut C, NodeId, &dyn Any)>>;

struct Entry<C> {
    event: TypeId,
    serial: u64,
    handler: Handler<C>,
}

pub(crate) struct Handlers<C> {
    entries: FxHashMap<Audience, Vec<Entry<C>>>,
    serial: u64,
}

impl<C> Handlers<C> {
    pub(crate) fn new() -> Self {
        Self { entries: FxHashMap::default(), serial: 0 }
    }

    pub(crate) fn count(&self) -> usize {
        self.entries.values().map(Vec::len).sum()
    }

    pub(crate) fn add<E: Any>(
        &mut self,
        audience: Audience,
        mut handler: impl FnMut(&mut C, NodeId, &E) + 'static,
    ) -> HandlerId {
        let erased = move |context: &mut C, source, event: &dyn Any| {
            handler(context, source, event.downcast_ref().expect("it is filed under this type"));
        };
        self.serial += 1;
        let entry = Entry {
            event: TypeId::of::<E>(),
            serial: self.serial,
            handler: Rc::new(RefCell::new(erased)),
        };
        self.entries.entry(audience).or_insert_with(|| Vec::with_capacity(1)).push(entry);
        HandlerId { audience, serial: self.serial }
    }

    pub(crate) fn remove(&mut self, id: HandlerId) {
        if let Some(entries) = self.entries.get_mut(&id.audience) {
            entries.retain(|entry| entry.serial != id.serial);
        }
    }

    pub(crate) fn remove_node(&mut self, id: NodeId) {
        self.entries.remove(&Audience::Node(id));
        self.entries.remove(&Audience::Subtree(id));
    }

    /// The handlers that there are now for this type of event, in the order in which they were added.
    pub(crate) fn find(
        &self,
        audience: Audience,
        event: TypeId,
    ) -> impl Iterator<Item = HandlerId> {
        let entries = self.entries.get(&audience).into_iter().flatten();
        let matching = entries.filter(move |entry| entry.event == event);
        matching.map(move |entry| HandlerId { audience, serial: entry.serial })
    }

    /// The handler, unless it has been removed.
    pub(crate) fn get(&self, id: HandlerId) -> Option<Handler<C>> {
        let entries = self.entries.get(&id.audience)?;
        let index = entries.binary_search_by_key(&id.serial, |entry| entry.serial).ok()?;
        Some(Rc::clone(&entries[index].handler))
    }
}
