use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;

use temblor_raster::NodeId;

/// A typed, copyable name for a widget in a [`Ui`](crate::Ui).
///
/// `ui[handle]` reaches the widget. Once the widget is removed the handle is stale, and never names
/// another one.
pub struct Handle<W> {
    id: NodeId,
    // A function type, so that a handle can cross threads even where its widget cannot.
    widget: PhantomData<fn() -> W>,
}

impl<W> Handle<W> {
    pub(crate) fn new(id: NodeId) -> Self {
        Self { id, widget: PhantomData }
    }

    /// The node, without its widget's type.
    pub fn id(self) -> NodeId {
        self.id
    }
}

impl<W> From<Handle<W>> for NodeId {
    fn from(handle: Handle<W>) -> Self {
        handle.id
    }
}

// Deriving these would ask the same of `W`.
impl<W> Copy for Handle<W> {}

impl<W> Clone for Handle<W> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<W> Eq for Handle<W> {}

impl<W> PartialEq for Handle<W> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl<W> Hash for Handle<W> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

impl<W> fmt::Debug for Handle<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Handle<{}>({:?})", std::any::type_name::<W>(), self.id)
    }
}
