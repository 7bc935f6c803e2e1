//! Leaves out the children of a long list that are far from the view, so that painting and hit testing
//! cost what is in view, and not what is in the list.
//!
//! The children are taken in *chunks*, each with the rectangle around them. A child that *roams* may
//! show anywhere, because of a transform, a paint wrapper or a widget that paints outside its box. Its
//! chunk is never left out.

use temblor_paint::{Rect, Vec2};
use temblor_raster::NodeId;

use super::{Dirty, Flags, Tree};
use crate::behavior::Behavior;
use crate::style::Overflow;
use crate::transform::Transform;

/// A node that lays out more children than this is a long list.
const LONG: usize = 256;
const CHUNK: usize = 16;

const EVERYWHERE: Rect = Rect::new(f64::MIN, f64::MIN, f64::MAX, f64::MAX);

#[derive(Default)]
pub(super) struct LongList {
    /// The rectangle around each chunk. It is empty while it is out of date.
    chunks: Vec<Rect>,
    /// The chunks that are painted, or `None` if each child has to be looked at again.
    painted: Option<Vec<usize>>,
    /// The view that these chunks were last compared with. While it stays, a frame skips the list.
    view: Option<Rect>,
}

impl Tree {
    /// Takes in where layout has put the node's children.
    pub(crate) fn children_placed(&mut self, id: NodeId) {
        let node = &self[id];
        let own = node.bounds.size().to_rect();
        let is_outside = |&child: &NodeId| own.union(self[child].bounds) != own;
        let spills =
            node.style.overflow == Overflow::Visible && node.laid_out.iter().any(is_outside);
        let is_long = node.laid_out.len() > LONG;
        if is_long != node.is(Flags::LONG) {
            self.set_long(id, is_long);
        }
        self.nodes[id].flags.set(Flags::SPILLS, spills);
        self.invalidate_chunks(id);
        self.refresh_roaming(id);
    }

    /// Works out the chunks that are out of date.
    pub(crate) fn refresh_chunks(&mut self) {
        let extent = |&child: &NodeId| match self.nodes.get(child) {
            Some(node) if !node.is(Flags::ROAMS) => node.bounds,
            _ => EVERYWHERE,
        };
        for (&id, list) in self.long_lists.iter_mut().filter(|(_, list)| list.chunks.is_empty()) {
            let node = &self.nodes[id];
            let chunks = node.laid_out.chunks(CHUNK).filter(|_| !node.is(Flags::LAID_OUT_STALE));
            list.chunks.extend(
                chunks.filter_map(|chunk| chunk.iter().map(extent).reduce(|a, b| a.union(b))),
            );
        }
    }

    /// The node's children that may touch `area`, the frontmost first. `area` is in the coordinates
    /// that the children are placed in.
    pub(crate) fn children_near(
        &self,
        id: NodeId,
        area: Rect,
    ) -> impl Iterator<Item = NodeId> + use<'_> {
        let node = &self[id];
        let chunks = node.is(Flags::LONG).then(|| &self.long_lists[&id].chunks);
        let is_near = move |index: usize| {
            chunks.and_then(|it| it.get(index)).is_none_or(|it| it.overlaps(area))
        };
        let near =
            node.laid_out.chunks(CHUNK).enumerate().rev().filter(move |&(index, _)| is_near(index));
        let may_touch = move |&child: &NodeId| {
            chunks.is_none()
                || self.get(child).is_some_and(|it| it.is(Flags::ROAMS) || it.bounds.overlaps(area))
        };
        near.flat_map(|(_, chunk)| chunk.iter().rev().copied()).filter(may_touch)
    }

    /// The long lists in a window.
    pub(crate) fn long_lists(&self, window: NodeId) -> impl Iterator<Item = NodeId> {
        self.long_lists.keys().copied().filter(move |&id| self[id].window == window)
    }

    /// Has only those children of a long list painted that may touch `view`.
    pub(crate) fn cull(&mut self, id: NodeId, view: Rect) {
        self.refresh_laid_out(id);
        let count = self[id].laid_out.len().div_ceil(CHUNK);
        let list = self.long_lists.entry(id).or_default();
        if list.view == Some(view) {
            return;
        }
        list.view = (!list.chunks.is_empty()).then_some(view);

        let near =
            (0..count).filter(|&index| list.chunks.get(index).is_none_or(|it| it.overlaps(view)));
        if list.painted.as_ref().is_some_and(|painted| near.clone().eq(painted.iter().copied())) {
            return;
        }
        let near: Vec<usize> = near.collect();
        let to_visit = match &list.painted {
            Some(former) => former.iter().chain(&near).copied().collect(),
            None => Vec::from_iter(0..count),
        };
        for chunk in to_visit {
            let is_culled = near.binary_search(&chunk).is_err();
            for index in chunk * CHUNK..self[id].laid_out.len().min((chunk + 1) * CHUNK) {
                self.set_culled(self[id].laid_out[index], is_culled);
            }
        }
        self.long_lists.entry(id).or_default().painted = Some(near);
        self.mark(id, Dirty::CHILDREN);
    }

    /// The children that the renderer is to draw, in order.
    pub(crate) fn painted_children(&self, id: NodeId) -> impl Iterator<Item = NodeId> + use<'_> {
        let node = &self[id];
        let painted =
            node.is(Flags::LONG).then(|| self.long_lists[&id].painted.as_deref()).flatten();
        let chunks = painted
            .into_iter()
            .flatten()
            .filter_map(|&index| node.laid_out.chunks(CHUNK).nth(index));
        chunks.chain(painted.is_none().then_some(&node.laid_out[..])).flatten().copied()
    }

    /// Works out again whether the node roams, and passes a change on to its ancestors.
    pub(super) fn refresh_roaming(&mut self, id: NodeId) {
        let node = &mut self.nodes[id];
        let holds_roaming = node.roaming_children > 0
            || node.is(Flags::SPILLS)
            || node.extras().scroll != Vec2::ZERO;
        let roams = !node.is_decorator()
            && (!node.behavior.contains(Behavior::SELF_CONTAINED)
                || !node.extras().wrappers.is_empty()
                || node.is(Flags::DRIFTS)
                || node.extras().transform != Transform::IDENTITY
                || node.extras().blur > 0.0
                || (holds_roaming && node.style.overflow == Overflow::Visible));
        if roams != node.is(Flags::ROAMS) {
            node.flags.set(Flags::ROAMS, roams);
            if let Some(parent) = node.parent {
                self.count_roaming_child(parent, roams);
            }
        }
    }

    pub(super) fn join_culling(&mut self, id: NodeId, parent: NodeId) {
        self.nodes[id].flags -= Flags::CULLED_BY_PARENT;
        self.inherit_culling(id);
        if self[id].is(Flags::ROAMS) {
            self.count_roaming_child(parent, true);
        }
    }

    pub(super) fn leave_culling(&mut self, id: NodeId, parent: NodeId) {
        if self[id].is(Flags::ROAMS) {
            self.count_roaming_child(parent, false);
        }
    }

    pub(super) fn invalidate_chunks(&mut self, id: NodeId) {
        let is_reordered = self[id].is(Flags::LAID_OUT_STALE);
        if self[id].is(Flags::LONG)
            && let Some(list) = self.long_lists.get_mut(&id)
        {
            list.chunks.clear();
            list.view = None;

            list.painted.take_if(|_| is_reordered);
        }
    }

    fn count_roaming_child(&mut self, parent: NodeId, is_added: bool) {
        let count = &mut self.nodes[parent].roaming_children;
        *count = if is_added { *count + 1 } else { *count - 1 };
        self.invalidate_chunks(parent);
        self.refresh_roaming(parent);
    }

    fn set_long(&mut self, id: NodeId, is_long: bool) {
        self.nodes[id].flags.set(Flags::LONG, is_long);
        // A screen reader is told of a long list's scrolling in another way.
        self.mark(id, Dirty::DESCRIPTION);
        for index in 0..self[id].laid_out.len() {
            self.mark(self[id].laid_out[index], Dirty::DESCRIPTION);
        }
        if is_long {
            self.long_lists.insert(id, LongList::default());
        } else {
            self.long_lists.remove(&id);
            for child in self[id].children.all().to_vec() {
                self.set_culled(child, false);
            }
            self.mark(id, Dirty::CHILDREN);
        }
    }

    fn set_culled(&mut self, id: NodeId, is_culled: bool) {
        if self[id].is(Flags::CULLED_BY_PARENT) != is_culled {
            self.nodes[id].flags.set(Flags::CULLED_BY_PARENT, is_culled);
            self.inherit_culling(id);
        }
    }

    /// An overlay is not drawn by its parent, so it is not culled with it.
    pub(super) fn inherit_culling(&mut self, id: NodeId) {
        let node = &self[id];
        let is_culled = node
            .container()
            .is_some_and(|it| node.is(Flags::CULLED_BY_PARENT) || self[it].is(Flags::CULLED));
        if is_culled == node.is(Flags::CULLED) {
            return;
        }
        let dirty = node.dirty;
        self.nodes[id].flags.set(Flags::CULLED, is_culled);
        if !is_culled && !dirty.is_empty() {
            self.mark(id, dirty);
        }
        for index in 0..self[id].children.all().len() {
            self.inherit_culling(self[id].children.all()[index]);
        }
    }
}
