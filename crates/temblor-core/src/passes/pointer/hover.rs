//! What the pointer is over, and the shape that it has there.

use crate::node::Dirty;
use crate::{Behavior, CursorIcon, Event, NodeId, Ui};

impl Ui {
    /// Works out what is under the pointer, and tells the nodes that it has entered and left.
    pub(crate) fn refresh_hover(&mut self, window: NodeId) {
        let Some(pointer) = self.pointer_state(window) else { return };
        pointer.hover_stale = false;
        let (position, captor) = (pointer.position, pointer.captor);
        let hit = position.and_then(|position| self.hit_test(window, position));
        let mut path: Vec<NodeId> =
            std::iter::successors(hit, |&id| self.nodes[id].container()).collect();
        // During a drag, nothing else lights up.
        if let Some(captor) = captor.filter(|&captor| self.contains(captor)) {
            path.retain(|&id| self.is_within(captor, id));
        }
        if path == self.viewport(window).pointer.hovered {
            return;
        }
        let former =
            std::mem::replace(&mut self.viewport_mut(window).pointer.hovered, path.clone());
        let left =
            former.iter().filter(|id| !path.contains(id)).map(|&id| (id, Event::PointerLeft));
        let entered = path.iter().rev().filter(|id| !former.contains(id));
        for (id, event) in left.chain(entered.map(|&id| (id, Event::PointerEntered))) {
            self.repaint_if_reactive(id);
            if self.is_live(id) || matches!(event, Event::PointerLeft) {
                self.offer(id, &event);
            }
        }
    }

    pub(crate) fn cursor(&self, window: NodeId) -> CursorIcon {
        let pointer = &self.viewport(window).pointer;
        let candidates = pointer.captor.iter().chain(&pointer.hovered);
        let mut shapes = candidates.filter(|&&id| self.is_live(id)).filter_map(|&id| {
            let point = self.to_window(id).inverse() * pointer.position?;
            self.nodes[id].widget.as_ref()?.cursor(point)
        });
        shapes.next().unwrap_or_default()
    }

    pub(super) fn repaint_if_reactive(&mut self, id: NodeId) {
        if self.behaves(id, Behavior::REACTIVE) {
            self.mark(id, Dirty::CONTENT);
        }
    }
}
