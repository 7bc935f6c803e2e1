//! How a change spreads to the nodes that must be laid out or recorded again, and how those passes
//! hand their results back.

use temblor_paint::{Affine, Insets, Rect};
use temblor_raster::NodeId;

use super::{Dirty, Flags, LayoutState, Tree};
use crate::behavior::Behavior;

impl Tree {
    /// Queues the node for the record pass. A hidden one waits until it is shown.
    pub(crate) fn mark(&mut self, id: NodeId, dirty: Dirty) {
        let Some(node) = self.nodes.get_mut(id).filter(|node| !node.is_decorator()) else { return };
        node.dirty |= dirty;
        if node.is_shown() && !node.is(Flags::AWAITS_RECORD) {
            node.flags |= Flags::AWAITS_RECORD;
            self.window_mut(id).dirty.push(id);
        }
    }

    /// What the record pass has to do for the node, which then counts as done.
    pub(crate) fn take_dirty(&mut self, id: NodeId) -> Dirty {
        let Some(node) = self.nodes.get_mut(id) else { return Dirty::empty() };
        node.flags -= Flags::AWAITS_RECORD;
        node.flags.set(Flags::DRAWN, node.is_shown());
        let due = match (node.is_shown(), node.is(Flags::CULLED)) {
            (false, _) => Dirty::empty(),
            (true, true) => node.dirty & Dirty::FOR_SCREEN_READERS,
            (true, false) => node.dirty,
        };
        node.dirty -= due;
        due
    }

    /// Has the node described again. A decorator that listens has a say in its parent's description.
    pub(crate) fn invalidate_description(&mut self, id: NodeId) {
        self.mark(id, Dirty::DESCRIPTION);
        self.invalidate_listened_parent(id);
    }

    fn invalidate_listened_parent(&mut self, id: NodeId) {
        if self.behaves(id, Behavior::LISTENS_TO_PARENT)
            && let Some(parent) = self[id].parent
        {
            self.mark(parent, Dirty::DESCRIPTION);
        }
    }

    /// Repaints the node if its look follows the pointer.
    pub(crate) fn invalidate_if_reactive(&mut self, id: NodeId) {
        let is_skinned = self.get(id).is_some_and(|node| node.is(Flags::FOLLOWS_POINTER));
        if is_skinned || self.behaves(id, Behavior::REACTIVE) {
            self.mark(id, Dirty::CONTENT);
        }
    }

    /// Notes that the node's place in its parent has changed.
    pub(super) fn moved(&mut self, id: NodeId) {
        self.mark(id, Dirty::PLACE);
        self.invalidate_hover(id);
    }

    /// Notes that what is in the node has changed, and perhaps its size with it.
    pub(crate) fn invalidate_content(&mut self, id: NodeId) {
        if !self[id].is_decorator() {
            self.mark(id, Dirty::APPEARANCE);
            self.invalidate_layout(id);
        }
    }

    /// Has a whole subtree measured and painted anew, after a change of theme, fonts or scale.
    pub(crate) fn invalidate_subtree(&mut self, root: NodeId) {
        for id in self.subtree(root) {
            self.forget_style(id);
            self.mark(id, Dirty::EVERYTHING);
        }
        self.invalidate_content(root);
    }

    /// Has layout work out again all that follows from the node's style.
    pub(crate) fn forget_style(&mut self, id: NodeId) {
        self.nodes[id].layout.forget_style();
    }

    /// Has the node laid out again. Layout finds out whether that matters to its container.
    fn invalidate_layout(&mut self, mut id: NodeId) {
        // A node that is not in the last layout has no answers to compare, so its container has changed too.
        while !(self[id].is_shown() && self[id].layout.has_been_placed()) {
            let node = &mut self.nodes[id];
            node.layout.forget_sizes();
            match node.container() {
                Some(container) if node.is_visible() => id = container,
                Some(_) => return,
                None => break,
            }
        }
        if !self[id].is(Flags::AWAITS_LAYOUT) {
            self.nodes[id].flags |= Flags::AWAITS_LAYOUT;
            self.window_mut(id).layout_starts.push(id);
        }
    }

    /// Has a subtree painted anew, after a change of colours.
    pub(crate) fn invalidate_colors(&mut self, root: NodeId) {
        for id in self.subtree(root) {
            self.mark(id, Dirty::CONTENT | Dirty::WRAPPERS | Dirty::PLACEMENT);
            if !self.behaves(id, Behavior::SELF_CONTAINED) {
                self.invalidate_content(id);
            }
        }
    }

    /// Notes that the node is joining or leaving what its parent shows.
    pub(super) fn presence_changed(&mut self, id: NodeId) {
        self.invalidate_listened_parent(id);
        let node = &self[id];
        if node.is_decorator() || !node.is_visible() {
            return;
        }
        if node.overlay().is_some() {
            self.raise(id);
        } else if let Some(parent) = node.parent {
            self.children_changed(parent);
        }
        self.schedule_frame(id);
    }

    pub(super) fn children_changed(&mut self, parent: NodeId) {
        self.nodes[parent].flags |= Flags::LAID_OUT_STALE;
        self.mark(parent, Dirty::CHILDREN | Dirty::DESCRIPTION);
        self.invalidate_chunks(parent);
        self.invalidate_layout(parent);
        self.invalidate_hover(parent);
    }

    /// Brings the node's [`laid_out`](super::Node::laid_out) list up to date.
    pub(crate) fn refresh_laid_out(&mut self, id: NodeId) {
        if self[id].is(Flags::LAID_OUT_STALE) {
            let mut list = std::mem::take(&mut self.nodes[id].laid_out);
            list.clear();
            list.extend(
                self[id].children.all().iter().filter(|&&child| self[child].is_in_parent()),
            );
            let node = &mut self.nodes[id];
            node.laid_out = list;
            node.flags -= Flags::LAID_OUT_STALE;
        }
    }

    /// The solver's notes on the node, which are its own to change.
    pub(crate) fn layout_mut(&mut self, id: NodeId) -> &mut LayoutState {
        &mut self.nodes[id].layout
    }

    pub(crate) fn set_reserved(&mut self, id: NodeId, reserved: Insets) {
        if self[id].extras().reserved != reserved {
            self.nodes[id].extras_mut().reserved = reserved;
        }
    }

    /// Takes the node's place from layout, and says whether its size has changed.
    pub(crate) fn set_bounds(&mut self, id: NodeId, bounds: Rect) -> bool {
        let former = std::mem::replace(&mut self.nodes[id].bounds, bounds);
        let resized = (former.size() - bounds.size()).to_vec2().hypot2() > 1e-12;
        if former != bounds {
            self.moved(id);
        }
        if resized {
            self.mark(id, Dirty::APPEARANCE | Dirty::WRAPPERS);
        }
        resized
    }

    /// Takes an overlay's place in its window from layout.
    pub(crate) fn place_overlay(&mut self, id: NodeId, to_window: Affine) {
        let place = self.nodes[id].extras_mut().overlay_to_window.get_or_insert_default();
        if std::mem::replace(&mut **place, to_window) != to_window {
            self.moved(id);
        }
    }
}
