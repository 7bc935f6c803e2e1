//! Nodes that are drawn away from where layout has put them, for as long as a change of layout is animated.
//!
//! Only the picture drifts. For the length of the record pass, each drifting node has its drawn
//! rectangle in place of its bounds, so that widgets paint at that size with no layout.

use rustc_hash::{FxHashMap, FxHashSet};
use temblor_paint::{Rect, Size};
use temblor_raster::{NodeId, Placement};

use super::{Dirty, Flags, Tree};
use crate::transform::Transform;

/// How a node is drawn.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Drift {
    /// Its rectangle in its parent.
    pub bounds: Rect,
    pub transform: Transform,
    pub opacity: f64,
    /// Where in the window it is drawn, stretched and in front of all else, if it has left its parent.
    pub lifted: Option<Rect>,
}

impl Drift {
    pub(crate) fn at(bounds: Rect) -> Self {
        Self { bounds, transform: Transform::IDENTITY, opacity: 1.0, lifted: None }
    }

    /// Lays its transform and opacity over a placement.
    pub(crate) fn apply(&self, placement: Placement) -> Placement {
        let transform = placement.transform * self.transform.to_affine(self.bounds.size());
        Placement { transform, opacity: placement.opacity * self.opacity, ..placement }
    }
}

/// What has happened to a node inside a container that is watched.
pub(crate) enum Shift {
    Entered,
    /// Layout has moved or resized it, from this rectangle.
    Moved(Rect),
    /// It was hidden or removed, and has a [`Ghost`].
    Left,
}

/// The renderer's last recording of a node that has left, which is still drawn.
pub(crate) struct Ghost {
    pub container: NodeId,
    pub placement: Placement,
    pub size: Size,
    /// The nodes that have left the tree with it, which the renderer has to be rid of in the end.
    pub kept: Vec<NodeId>,
}

#[derive(Default)]
pub(crate) struct Drifts {
    nodes: FxHashMap<NodeId, Drift>,
    lifted: Vec<NodeId>,
    pub ghosts: FxHashMap<NodeId, Ghost>,
    /// The ghosts of each container, in the order in which they left.
    haunting: FxHashMap<NodeId, Vec<NodeId>>,
    /// What has happened in each watched container since its watcher last asked.
    shifts: FxHashMap<NodeId, Vec<(NodeId, Shift)>>,
    /// The nodes that are drawn smaller than they are, and so cut their children off.
    clipped: FxHashSet<NodeId>,
}

impl Drifts {
    pub(crate) fn is_watching(&self) -> bool {
        !self.shifts.is_empty()
    }

    pub(crate) fn get(&self, id: NodeId) -> Option<&Drift> {
        self.nodes.get(&id)
    }

    pub(crate) fn is_lifted(&self, id: NodeId) -> bool {
        self.lifted.contains(&id)
    }

    pub(crate) fn clips(&self, id: NodeId) -> bool {
        self.clipped.contains(&id)
    }

    pub(crate) fn note(&mut self, container: NodeId, id: NodeId, shift: Shift) {
        if let Some(shifts) = self.shifts.get_mut(&container) {
            shifts.push((id, shift));
        }
    }

    pub(crate) fn take_shifts(&mut self, container: NodeId) -> Vec<(NodeId, Shift)> {
        self.shifts.get_mut(&container).map(std::mem::take).unwrap_or_default()
    }

    pub(super) fn forget(&mut self, id: NodeId) {
        self.nodes.remove(&id);
        self.clipped.remove(&id);
        self.lifted.retain(|&other| other != id);
    }
}

impl Tree {
    /// Starts or stops noting the [`Shift`]s in a container.
    pub(crate) fn set_watched(&mut self, id: NodeId, is_watched: bool) {
        self.node_mut(id).flags.set(Flags::WATCHED, is_watched);
        match is_watched {
            true => _ = self.drifts.shifts.entry(id).or_default(),
            false => _ = self.drifts.shifts.remove(&id),
        }
    }

    /// Has a node drawn as `drift` says, or with `None` as layout has it. A stale node is ignored.
    pub(crate) fn set_drift(&mut self, id: NodeId, drift: Option<Drift>) {
        let Some(rest) = self.get(id).map(|node| Drift::at(node.bounds)) else { return };
        let former = match drift {
            Some(drift) => self.drifts.nodes.insert(id, drift),
            None => self.drifts.nodes.remove(&id),
        };
        if former == drift {
            return;
        }
        if former.is_some() != drift.is_some() {
            self.nodes[id].flags.set(Flags::DRIFTS, drift.is_some());
            self.refresh_roaming(id);
        }
        self.mark(id, Dirty::PLACEMENT);
        let (former, drift) = (former.unwrap_or(rest), drift.unwrap_or(rest));
        let (size, whole) = (drift.bounds.size(), rest.bounds.size());
        let is_cut = size.width < whole.width - 1e-6 || size.height < whole.height - 1e-6;
        if (former.bounds.size() - size).to_vec2().hypot2() > 1e-12
            || is_cut != self.drifts.clips(id)
        {
            _ = if is_cut {
                self.drifts.clipped.insert(id)
            } else {
                self.drifts.clipped.remove(&id)
            };
            self.mark(id, Dirty::CONTENT | Dirty::WRAPPERS);
            self.mark_mirrored_children(id);
        }
        if former.lifted.is_some() != drift.lifted.is_some() {
            self.drifts.lifted.retain(|&other| other != id);
            self.drifts.lifted.extend(drift.lifted.map(|_| id));
            if let Some(parent) = self[id].parent {
                self.mark(parent, Dirty::CHILDREN);
            }
        }
    }

    /// The children of a mirrored node keep their distance from its right edge, which has moved.
    pub(crate) fn mark_mirrored_children(&mut self, id: NodeId) {
        if self[id].is(Flags::MIRRORED) {
            for index in 0..self[id].children.all().len() {
                self.mark(self[id].children.all()[index], Dirty::PLACEMENT);
            }
        }
    }

    /// Gives each drifting node its drawn rectangle. A second call gives the real one back.
    pub(crate) fn swap_drifts(&mut self) {
        for (&id, drift) in &mut self.drifts.nodes {
            std::mem::swap(&mut self.nodes[id].bounds, &mut drift.bounds);
        }
    }

    /// The nodes that are drawn in front of all else in a window.
    pub(crate) fn lifted(&self, window: NodeId) -> impl Iterator<Item = NodeId> + use<'_> {
        let lifted = self.drifts.lifted.iter().copied();
        lifted.filter(move |&id| self[id].window == window && self[id].is_shown())
    }

    /// What the renderer draws inside a node. Ghosts come first, so that the others glide over them.
    pub(crate) fn drawn_children(&self, id: NodeId) -> impl Iterator<Item = NodeId> + use<'_> {
        let ghosts = self.drifts.haunting.get(&id).into_iter().flatten().copied();
        let painted = self.painted_children(id).filter(|&child| !self.drifts.is_lifted(child));
        ghosts.chain(painted)
    }

    pub(crate) fn add_ghost(&mut self, id: NodeId, ghost: Ghost) {
        self.drifts.haunting.entry(ghost.container).or_default().push(id);
        self.drifts.note(ghost.container, id, Shift::Left);
        self.drifts.ghosts.insert(id, ghost);
    }

    /// Takes ghosts away, and gives them. `ends` picks among those of one container.
    pub(crate) fn remove_ghosts(
        &mut self,
        container: NodeId,
        mut ends: impl FnMut(NodeId) -> bool,
    ) -> Vec<Ghost> {
        let Drifts { haunting, ghosts, .. } = &mut self.drifts;
        let Some(own) = haunting.get_mut(&container) else { return Vec::new() };
        let ended =
            Vec::from_iter(own.extract_if(.., |id| ends(*id)).filter_map(|id| ghosts.remove(&id)));
        if own.is_empty() {
            haunting.remove(&container);
        }
        if !ended.is_empty() {
            self.mark(container, Dirty::CHILDREN);
        }
        ended
    }
}
