//! What several passes need of their host.

use cursor_icon::CursorIcon;
use temblor_paint::{Point, Rect, RoundedRect};
use temblor_raster::NodeId;

use crate::behavior::Hit;
use crate::event::Event;
use crate::focus::Focus;
use crate::pointers::Pointers;
use crate::popups::Popups;
use crate::queue::Queue;
use crate::tree::{Tree, TreeAccess};

/// The tree, and a way to tell its widgets things.
pub(crate) trait Host: TreeAccess {
    /// Tells one widget, and says whether it consumed the event.
    fn send(&mut self, id: NodeId, event: &Event) -> bool;

    /// Tells the node's listening decorators, then the node, and gives the one that consumed the event.
    fn offer(&mut self, id: NodeId, event: &Event) -> Option<NodeId> {
        let listeners: Vec<NodeId> = self.tree().listeners(id).collect();
        listeners.into_iter().chain([id]).find(|&receiver| self.send(receiver, event))
    }
}

/// What widgets say about their own shapes. Points are in the widget's coordinates.
pub(crate) trait Shapes: Host {
    fn hit(&self, id: NodeId, point: Point) -> Hit;
    fn outline(&self, id: NodeId) -> RoundedRect;
    fn focus_area(&self, id: NodeId) -> Option<Rect>;
    fn cursor(&self, id: NodeId, point: Point) -> Option<CursorIcon>;
}

/// The parts that input to one window changes.
pub(crate) struct InputParts<'a> {
    pub tree: &'a mut Tree,
    pub queue: &'a mut Queue,
    pub focus: &'a mut Focus,
    pub pointers: &'a mut Pointers,
    pub popups: &'a mut Popups,
}

pub(crate) trait InputHost: Shapes {
    /// The parts for the node's window. It is `None` once the node has gone, which any widget may cause.
    fn input_parts(&mut self, id: NodeId) -> Option<InputParts<'_>>;
}
