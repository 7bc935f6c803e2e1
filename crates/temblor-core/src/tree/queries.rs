//! Questions about how nodes nest, where they are, and which of them the user can reach.
//!
//! Places are those at rest. Paint wrappers have no say in them.

use std::rc::Rc;

use temblor_paint::{Affine, Rect, Size};
use temblor_raster::NodeId;

use super::{Flags, Tree};
use crate::behavior::Behavior;
use crate::style::Modality;
use crate::theme::Theme;

impl Tree {
    /// The node, its parent, and so on up to its window.
    #[track_caller]
    pub(crate) fn lineage(&self, id: NodeId) -> impl Iterator<Item = NodeId> + use<'_> {
        self.check(id);
        std::iter::successors(Some(id), |&node| self[node].parent)
    }

    /// The node, its container, and so on up to its window or overlay.
    pub(crate) fn containers(&self, id: NodeId) -> impl Iterator<Item = NodeId> + use<'_> {
        std::iter::successors(Some(id), |&node| self.get(node)?.container())
    }

    /// The node and all its descendants, each before its children. A stale node has none.
    pub(crate) fn subtree(&self, root: NodeId) -> Vec<NodeId> {
        let mut found = Vec::with_capacity(8);
        if self.contains(root) {
            self.list_subtree(root, &mut found);
        }
        found
    }

    fn list_subtree(&self, id: NodeId, found: &mut Vec<NodeId>) {
        found.push(id);
        for &child in self[id].children.all() {
            self.list_subtree(child, found);
        }
    }

    #[track_caller]
    pub(crate) fn is_within(&self, id: NodeId, ancestor: NodeId) -> bool {
        self.lineage(id).any(|node| node == ancestor)
    }

    /// As [`is_within`](Self::is_within), for a node that may have been removed.
    pub(crate) fn is_still_within(&self, id: Option<NodeId>, ancestor: NodeId) -> bool {
        id.is_some_and(|id| self.contains(id) && self.is_within(id, ancestor))
    }

    /// Whether the node has more than this many levels below it.
    pub(crate) fn is_taller_than(&self, id: NodeId, levels: usize) -> bool {
        let mut children = self[id].children.all().iter();
        children.any(|&child| levels == 0 || self.is_taller_than(child, levels - 1))
    }

    pub(crate) fn behaves(&self, id: NodeId, behavior: Behavior) -> bool {
        self.get(id).is_some_and(|node| node.behavior.contains(behavior))
    }

    /// The decorators that see the node's input.
    pub(crate) fn listeners(&self, id: NodeId) -> impl Iterator<Item = NodeId> + use<'_> {
        let decorators = self.get(id).map_or(&[][..], |node| &node.extras().decorators[..]);
        decorators.iter().copied().filter(|&decorator| {
            let node = &self[decorator];
            node.behavior.contains(Behavior::LISTENS_TO_PARENT)
                && node.is_visible()
                && !node.is(Flags::INERT)
        })
    }

    /// The theme of the nearest subtree that has one of its own.
    #[track_caller]
    pub(crate) fn own_theme(&self, id: NodeId) -> Option<&Rc<Theme>> {
        self.lineage(id)
            .take_while(|_| self.has_themes)
            .find_map(|node| self[node].extras().theme.as_ref())
    }

    pub(crate) fn modality(&self, id: NodeId) -> Option<Modality> {
        Some(self.get(id)?.overlay()?.modality)
    }

    /// The topmost modal overlay in the node's window, or else the window.
    pub(crate) fn input_root(&self, id: NodeId) -> NodeId {
        self.modals(id).next().map_or(self[id].window, |(_, modal)| modal)
    }

    /// Whether the node exists, and is shown and enabled.
    pub(crate) fn is_live(&self, id: NodeId) -> bool {
        self.get(id).is_some_and(|node| node.is_shown() && !node.is(Flags::INERT))
    }

    /// Whether the node is shown, and neither behind a modal overlay nor inside a shield.
    pub(crate) fn is_exposed(&self, id: NodeId) -> bool {
        if !self.get(id).is_some_and(|node| node.is_shown()) {
            return false;
        }
        let reaches = |level| self.lineage(id).any(|it| self.overlay_level(id, it) >= Some(level));
        // A decorator that listens to a shield is on its outside.
        let mut around = self.lineage(id).skip(1 + usize::from(self[id].is_decorator()));
        self.modals(id).next().is_none_or(|(level, _)| reaches(level))
            && !around.any(|node| self.behaves(node, Behavior::SHIELDS_CHILDREN))
    }

    pub(crate) fn is_reachable(&self, id: NodeId) -> bool {
        self.is_live(id) && self.is_exposed(id)
    }

    /// Whether the node is of a kind that takes the focus.
    #[track_caller]
    pub(crate) fn is_focusable(&self, id: NodeId) -> bool {
        !self[id].is_decorator()
            && self.listeners(id).chain([id]).any(|id| self.behaves(id, Behavior::FOCUSABLE))
    }

    pub(crate) fn can_focus(&self, id: NodeId) -> bool {
        self.contains(id) && self.is_focusable(id) && self.is_reachable(id)
    }

    /// The first node in the subtree that can take the focus.
    pub(crate) fn first_focusable(&self, id: NodeId) -> Option<NodeId> {
        if self.can_focus(id) {
            return Some(id);
        }
        self[id].children.all().iter().find_map(|&child| self.first_focusable(child))
    }

    /// From the node's coordinates to its window's logical pixels. A decorator has its parent's.
    #[track_caller]
    pub(crate) fn to_window(&self, id: NodeId) -> Affine {
        let mut node = &self[id];
        if let Some(parent) = node.parent.filter(|_| node.is_decorator()) {
            node = &self[parent];
        }
        let mut transform = node.placement();
        while let Some(container) = node.container() {
            node = &self[container];
            transform = node.placement() * transform.then_translate(-node.extras().scroll);
        }
        transform
    }

    #[track_caller]
    pub(crate) fn window_bounds(&self, id: NodeId) -> Rect {
        self.to_window(id).transform_rect_bbox(self[id].bounds.size().to_rect())
    }

    /// The room that the node's children take, with its padding.
    #[track_caller]
    pub(crate) fn content_size(&self, id: NodeId) -> Size {
        let node = &self[id];
        let children = node.children.all().iter().map(|&child| &self[child]);
        children.filter(|child| child.is_in_parent()).fold(Size::ZERO, |size, child| {
            let far = child.bounds + node.swapped(child.style.margin) + node.padding();
            Size::new(size.width.max(far.x1), size.height.max(far.y1))
        })
    }
}
