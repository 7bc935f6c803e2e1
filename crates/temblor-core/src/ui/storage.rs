//! Values kept by type, for widgets and decorators that must share something.

use std::any::Any;

use crate::{NodeId, Ui};

/// At most one value of each type. There are only ever a few, so a list is the quickest.
#[derive(Default)]
pub(crate) struct TypeMap(Vec<Box<dyn Any>>);

impl TypeMap {
    fn get<T: Any>(&self) -> Option<&T> {
        self.0.iter().find_map(|value| value.downcast_ref())
    }

    fn get_or_default<T: Any + Default>(&mut self) -> &mut T {
        if self.get::<T>().is_none() {
            self.0.push(Box::new(T::default()));
        }
        self.0.iter_mut().find_map(|value| value.downcast_mut()).expect("it was just put there")
    }
}

impl Ui {
    /// The app's one value of type `T`, if [`data_mut`](Self::data_mut) has made it.
    pub fn data<T: Any>(&self) -> Option<&T> {
        self.data.get()
    }

    /// The app's one value of type `T`, which starts as the default.
    pub fn data_mut<T: Any + Default>(&mut self) -> &mut T {
        self.data.get_or_default()
    }

    /// The node's one value of type `T`, if [`node_data_mut`](Self::node_data_mut) has made it.
    #[track_caller]
    pub fn node_data<T: Any>(&self, node: impl Into<NodeId>) -> Option<&T> {
        self.node(node.into()).data.get()
    }

    /// The node's one value of type `T`, which starts as the default and goes with the node.
    #[track_caller]
    pub fn node_data_mut<T: Any + Default>(&mut self, node: impl Into<NodeId>) -> &mut T {
        self.node_mut(node.into()).data.get_or_default()
    }
}
