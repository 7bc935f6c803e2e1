//! Sizes and places the nodes that changed, and snaps them to device pixels.

use temblor_paint::{Affine, Rect, Size, Vec2};

use crate::layout::Solver;
use crate::node::Dirty;
use crate::{Anchor, Event, NodeId, Ui};

/// Added before rounding, so that two edges half a pixel off the grid round the same way whatever
/// their floating-point error.
const TIE_BREAK: f64 = 0.01;

impl Ui {
    /// Lays out a window and its overlays, and tells the widgets whose layout changed.
    pub(crate) fn lay_out(&mut self, window: NodeId) {
        let viewport = self.viewport_index(window);
        self.sync_overlays(viewport);
        let room = self.viewports[viewport].display.logical_size();
        let mut laid_out = Vec::new();

        let mut starts = std::mem::take(&mut self.viewports[viewport].unarranged);
        starts.retain(|&id| self.nodes.contains_key(id));
        self.stats.layouts += u64::from(!starts.is_empty());
        // From the top, as that may settle those below.
        starts.sort_by_cached_key(|&id| self.lineage(id).count());
        for id in starts {
            let node = &mut self.nodes[id];
            node.layout.queued = false;
            if id == window {
                Solver(self).fill(id, room);
                self.snap(id, Vec2::ZERO, &mut laid_out);
            } else if node.container().is_some() && node.layout.has_been_placed() {
                Solver(self).repeat(id);
                self.snap_children(id, &mut laid_out);
            }
        }
        for index in 0..self.viewports[viewport].overlays.len() {
            self.lay_out_overlay(self.viewports[viewport].overlays[index], room, &mut laid_out);
        }

        self.dismiss_stranded_popups(viewport);
        for id in laid_out {
            self.send(id, &Event::LaidOut);
            let children = self.nodes.get(id).into_iter().flat_map(|node| &node.children).copied();
            let decorators: Vec<_> = children.filter(|&id| self.nodes[id].is_decorator()).collect();
            for decorator in decorators {
                self.send(decorator, &Event::LaidOut);
            }
        }
        let Some(viewport) = self.viewports.iter_mut().find(|it| it.window == window) else {
            return;
        };
        for (id, work) in std::mem::take(&mut viewport.after_layout) {
            if self.contains(id) {
                work(self);
            }
        }
    }

    /// Does `work` once the node has its [`bounds`](Self::bounds): now, or after the next layout if
    /// it is new. A hidden node is not waited for, and the work is dropped with a removed one.
    #[track_caller]
    pub fn when_placed(&mut self, node: impl Into<NodeId>, work: impl FnOnce(&mut Ui) + 'static) {
        let id = node.into();
        let node = self.node(id);
        if node.layout.has_been_placed() || !node.shown || node.is_decorator() {
            work(self);
        } else {
            self.viewport_mut(id).after_layout.push((id, Box::new(work)));
        }
    }

    /// The size that the window's content would like, up to `room`.
    pub(crate) fn fit_content(&mut self, window: NodeId, room: Size) -> Size {
        Solver(self).fit(window, room).ceil()
    }

    /// This runs every frame, since anything above it may have moved. Unchanged sizes come from the cache.
    fn lay_out_overlay(&mut self, id: NodeId, room: Size, laid_out: &mut Vec<NodeId>) {
        let node = &self.nodes[id];
        let (Some(overlay), Some(parent)) = (node.overlay(), node.parent) else { return };
        let size = match overlay.anchor {
            Anchor::Window => room,
            _ => Solver(self).fit(id, room),
        };
        Solver(self).fill(id, size);
        self.snap(id, Vec2::ZERO, laid_out);

        let (size, beside) = (self.nodes[id].bounds.size(), self.nodes[parent].bounds.size());
        let placed = overlay.anchor.place(size, beside, self.to_window(parent), room);
        let scale = self.viewport(id).display.scale;
        let placed = placed.with_translation((placed.translation() * scale).round() / scale);
        let placed = if placed.is_finite() { placed } else { Affine::IDENTITY };
        if std::mem::replace(&mut self.nodes[id].layout.overlay_to_window, placed) != placed {
            self.moved(id);
        }
    }

    /// Rounds the node's edges to where they fall in the window, not in its parent, so that edges
    /// which met before rounding still meet.
    fn snap(&mut self, id: NodeId, parent_error: Vec2, laid_out: &mut Vec<NodeId>) {
        let scale = self.viewport(id).display.scale;
        let node = &mut self.nodes[id];
        let exact = node.layout.exact.scale_from_origin(scale) + parent_error;
        let edge = |edge: f64| (edge + TIE_BREAK + 0.5).floor();
        let pixels = Rect::new(edge(exact.x0), edge(exact.y0), edge(exact.x1), edge(exact.y1));
        let bounds = pixels.scale_from_origin(scale.recip());
        let error = exact.origin() - pixels.origin();

        let former = std::mem::replace(&mut node.bounds, bounds);
        let resized = (former.size() - bounds.size()).to_vec2().hypot() > 1e-6;
        let error_changed = std::mem::replace(&mut node.layout.snap_error, error) != error;
        node.layout.arranged |= resized || error_changed;
        if former != bounds {
            self.moved(id);
        }
        if resized {
            self.mark(id, Dirty::APPEARANCE | Dirty::WRAPPERS);
        }
        self.snap_children(id, laid_out);
    }

    fn snap_children(&mut self, id: NodeId, laid_out: &mut Vec<NodeId>) {
        let layout = &mut self.nodes[id].layout;
        if std::mem::take(&mut layout.arranged) {
            let error = layout.snap_error;
            self.refresh_layout_children(id);
            for index in 0..self.nodes[id].layout.children.len() {
                self.snap(self.nodes[id].layout.children[index], error, laid_out);
            }
            laid_out.push(id);
        }
    }
}
