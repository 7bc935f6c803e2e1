//! Keeps the picture of a node that leaves an animated container, for as long as it fades.

use temblor_paint::{Size, Vec2};
use temblor_raster::NodeId;

use super::{Ui, View};
use crate::passes::record::resting_placement;
use crate::tree::{Drift, Flags, Ghost};

impl Ui {
    /// Makes a ghost of a node that is about to be hidden or removed, if its container animates. The
    /// ghost keeps the `removed` nodes in the renderer. It says whether there is one.
    pub(super) fn leave_ghost(&mut self, id: NodeId, removed: &[NodeId]) -> bool {
        if !self.tree.drifts.is_watching() {
            return false;
        }
        if let Some(ghost) = self.tree.drifts.ghosts.get_mut(&id) {
            ghost.kept.extend(removed);
            return true;
        }
        let node = &self.tree[id];
        let is_seen = node.flags & (Flags::DRAWN | Flags::CULLED) == Flags::DRAWN;
        let container = node.container().filter(|&it| self.tree[it].is(Flags::WATCHED));
        let Some(container) = container.filter(|_| is_seen) else { return false };
        let (placement, size) = (resting_placement(self, id), node.bounds.size());
        self.tree.add_ghost(id, Ghost { container, placement, size, kept: removed.to_vec() });
        true
    }

    /// Ends any ghost that has the id of a node which is about to be drawn again.
    pub(super) fn end_ghost_of(&mut self, id: NodeId, may_be_inside: bool) {
        let ghosts = &self.tree.drifts.ghosts;
        let inside = || ghosts.iter().find(|(_, ghost)| may_be_inside && ghost.kept.contains(&id));
        if let Some((&root, ghost)) = ghosts.get_key_value(&id).or_else(inside) {
            self.end_ghosts(ghost.container, |id| id == root);
        }
    }

    pub(crate) fn end_ghosts(&mut self, container: NodeId, ends: impl FnMut(NodeId) -> bool) {
        let ghosts = self.tree.remove_ghosts(container, ends);
        let scene = self.renderer(container).scene();
        ghosts.into_iter().flat_map(|ghost| ghost.kept).for_each(|id| scene.remove(id));
    }

    /// Draws a ghost this far from where it rested, with the transform and the opacity of `look`.
    pub(crate) fn place_ghost(&mut self, id: NodeId, mut offset: Vec2, look: Drift) {
        let Some(&Ghost { container, mut placement, size, .. }) = self.tree.drifts.ghosts.get(&id)
        else {
            return;
        };
        if self.tree[container].is(Flags::MIRRORED) {
            offset.x = -offset.x;
        }
        placement.transform = placement.transform.then_translate(offset);
        let placement = Drift { bounds: size.to_rect(), ..look }.apply(placement);
        self.renderer(container).scene().set_placement(id, placement);
    }

    pub(crate) fn is_time_stopped(&self, id: NodeId) -> bool {
        self.clocks.is_stopped(id, &self.tree)
    }

    /// The least size to draw a node at. Text that was squeezed would wrap anew on each frame.
    pub(crate) fn least_drawn_size(&mut self, id: NodeId) -> Size {
        let node = &self.tree[id];
        let (size, padding) = (node.bounds.size(), node.style.padding.size());
        if !node.laid_out.is_empty() {
            return Size::ZERO;
        }
        let natural = self.look(id, |widget, view: &mut View| {
            widget.baseline(view, size.height).map(|_| widget.measure(view, None).ceil() + padding)
        });
        natural.map_or(Size::ZERO, |natural| natural.min(size))
    }
}
