//! Brings the renderer's scene up to date, for the nodes that changed and no others.
//!
//! A node has two display lists. Its *content* is what its widget paints, with a slot for the children.
//! Its wrappers make an *outer* list, with a slot for the content. So a wrapper that moves re-records
//! a few commands, and no widget paints.

use temblor_paint::Canvas;
use temblor_raster::{Placement, Scene};

use crate::node::Dirty;
use crate::ui::Wrapper;
use crate::{Behavior, NodeId, Overflow, Ui, View, Widget};

impl Ui {
    pub(crate) fn record(&mut self, window: NodeId) {
        let viewport = self.viewport_index(window);
        // Lifted out, so that widgets can look at the tree while they paint into it.
        let stand_in = self.viewports[viewport].stand_in_scene.take().unwrap_or_default();
        let mut scene = std::mem::replace(self.viewports[viewport].renderer.scene(), stand_in);
        let mut queue = std::mem::take(&mut self.viewports[viewport].dirty);
        for id in queue.drain(..) {
            let Some(node) = self.nodes.get_mut(id).filter(|node| node.shown) else { continue };
            let dirty = std::mem::replace(&mut node.dirty, Dirty::empty());
            self.record_node(&mut scene, id, dirty);
            if let Some(access) = &mut self.viewports[viewport].access
                && dirty.contains(Dirty::DESCRIPTION)
            {
                access.mark(id);
            }
        }

        let main = self.nodes[window].visible.then_some(window);
        scene.set_background(
            self[self.window_of(window)].background().resolve(&self.theme_of(window)),
        );
        let viewport = &mut self.viewports[viewport];
        scene.set_roots(main.into_iter().chain(viewport.overlays.iter().copied()));
        scene.set_scale(viewport.display.scale);
        viewport.stand_in_scene = Some(std::mem::replace(viewport.renderer.scene(), scene));
        viewport.dirty = queue;
    }

    fn record_node(&mut self, scene: &mut Scene, id: NodeId, dirty: Dirty) {
        if dirty.contains(Dirty::CONTENT) {
            self.stats.paints += 1;
            scene.record_content(id, |canvas| {
                self.look(id, |widget, view| paint_self(widget, view, canvas));
            });
        }
        if dirty.contains(Dirty::CHILDREN) {
            self.refresh_layout_children(id);
            scene.set_children(id, self.nodes[id].layout.children.iter().copied());
        }
        if dirty.contains(Dirty::PLACEMENT) {
            scene.set_placement(id, self.placement(id));
        }
        if dirty.contains(Dirty::WRAPPERS) {
            match self.nodes[id].wrappers.as_slice() {
                [] => scene.clear_wrappers(id),
                wrappers => {
                    scene.record_wrappers(id, |canvas| Wrapper::paint_through(wrappers, canvas));
                }
            }
        }
    }

    fn placement(&self, id: NodeId) -> Placement {
        let node = &self.nodes[id];
        let faded_already = node.container().is_some_and(|container| self.nodes[container].inert);
        let fade =
            if node.inert && !faded_already { self.theme_of(id).disabled_opacity } else { 1.0 };
        Placement { transform: node.placement(), opacity: node.opacity * fade, scroll: node.scroll }
    }
}

/// A node's own `paint_self`: the widget, then its children, then what it draws over them.
fn paint_self(widget: &mut dyn Widget, view: &mut View, canvas: &mut Canvas) {
    let node = &view.ui.nodes[view.id];
    let (overflow, behavior) = (node.style.overflow, node.behavior);
    let unreserved = node.unreserved();
    let outline = |widget: &dyn Widget, view: &View| widget.outline(&view.theme(), view.size());

    canvas.tint(node.tint);
    canvas.scoped(|canvas| widget.paint(view, canvas));
    if overflow == Overflow::Visible {
        canvas.nested();
    } else {
        canvas.scoped(|canvas| {
            canvas.clip(outline(widget, view));
            if let Some(room) = unreserved {
                canvas.clip(room);
            }
            canvas.nested();
        });
    }
    canvas.scoped(|canvas| widget.paint_over(view, canvas));
    if view.shows_focus() && !behavior.contains(Behavior::OWN_FOCUS_RING) {
        view.paint_focus_ring(canvas, outline(widget, view));
    }
}
