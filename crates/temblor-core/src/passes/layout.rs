//! Sizes and places the nodes that changed, and snaps them to device pixels.

use temblor_paint::{Affine, Rect, Size, Vec2};
use temblor_raster::NodeId;

use super::host::{InputHost, InputParts};
use crate::event::Event;
use crate::layout::{LayoutHost, Solver};
use crate::style::Anchor;
use crate::tree::Tree;

/// Added before rounding, so that two edges half a pixel off the grid round the same way whatever
/// their floating-point error.
const TIE_BREAK: f64 = 0.01;

/// Lays out a window and its overlays, and tells the widgets whose layout changed.
pub(crate) fn lay_out(host: &mut (impl LayoutHost + InputHost), window: NodeId) {
    let Some(InputParts { tree, queue, focus, .. }) = host.input_parts(window) else { return };
    focus.follow_overlays(tree, queue);
    let room = tree.display(window).logical_size();
    let (mut laid_out, has_changes) = (Vec::new(), tree.needs_layout(window));
    let rearranged = Solver::new(host).take_in_changes(window);
    Solver::new(host).fill(window, room);
    snap(host.tree_mut(), window, Vec2::ZERO, &mut laid_out);
    // The outermost come first, as snapping those may move the ones inside.
    for id in rearranged.into_iter().rev() {
        snap_children(host.tree_mut(), id, &mut laid_out);
    }
    let anchors_are_stale = host.tree_mut().take_anchors_stale(window);
    let count =
        if anchors_are_stale || has_changes { host.tree().overlays(window).len() } else { 0 };
    let mut any_placed = anchors_are_stale;
    for index in 0..count {
        let overlay = host.tree().overlays(window)[index];
        // One overlay may be the anchor of those above it.
        any_placed |= !host.tree()[overlay].layout.has_answers();
        if any_placed {
            lay_out_overlay(host, overlay, room, &mut laid_out);
        }
    }
    host.tree_mut().refresh_chunks();
    for id in laid_out {
        host.send(id, &Event::LaidOut);
        for decorator in
            host.tree().get(id).map(|node| node.extras().decorators.clone()).unwrap_or_default()
        {
            host.send(decorator, &Event::LaidOut);
        }
    }
    if any_placed && let Some(InputParts { tree, queue, popups, .. }) = host.input_parts(window) {
        popups.dismiss_stranded(window, tree, queue);
    }
}

/// This runs after anything has moved, since that may be its anchor. Unchanged sizes come from the cache.
fn lay_out_overlay(
    host: &mut (impl LayoutHost + InputHost),
    id: NodeId,
    room: Size,
    laid_out: &mut Vec<NodeId>,
) {
    let node = &host.tree()[id];
    let (Some(overlay), Some(parent)) = (node.overlay(), node.parent) else { return };
    let size = match overlay.anchor {
        Anchor::Window => room,
        _ => Solver::new(host).fit(id, room),
    };
    Solver::new(host).fill(id, size);
    let tree = host.tree_mut();
    snap(tree, id, Vec2::ZERO, laid_out);
    let (size, beside) = (tree[id].bounds.size(), tree[parent].bounds.size());
    let placed = overlay.anchor.place(size, beside, tree.to_window(parent), room);
    let scale = tree.display(id).scale;
    let placed = placed.with_translation((placed.translation() * scale).round() / scale);
    tree.place_overlay(id, if placed.is_finite() { placed } else { Affine::IDENTITY });
}

/// Rounds the node's edges to where they fall in the window, not in its parent, so that edges
/// which met before rounding still meet.
fn snap(tree: &mut Tree, id: NodeId, parent_error: Vec2, laid_out: &mut Vec<NodeId>) {
    let scale = tree.display(id).scale;
    let exact = tree[id].layout.exact.scale_from_origin(scale) + parent_error;
    let edge = |edge: f64| (edge + TIE_BREAK + 0.5).floor();
    let pixels = Rect::new(edge(exact.x0), edge(exact.y0), edge(exact.x1), edge(exact.y1));
    let error = exact.origin() - pixels.origin();
    let resized = tree.set_bounds(id, pixels.scale_from_origin(scale.recip()));
    let layout = tree.layout_mut(id);
    layout.arranged |= resized || layout.snap_error != error;
    layout.snap_error = error;
    snap_children(tree, id, laid_out);
}

fn snap_children(tree: &mut Tree, id: NodeId, laid_out: &mut Vec<NodeId>) {
    if std::mem::take(&mut tree.layout_mut(id).arranged) {
        tree.refresh_laid_out(id);
        for index in 0..tree[id].laid_out.len() {
            let (child, error) = (tree[id].laid_out[index], tree[id].layout.snap_error);
            snap(tree, child, error, laid_out);
        }
        tree.children_placed(id);
        laid_out.push(id);
    }
}
