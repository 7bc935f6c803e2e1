//! Sizes and places the nodes that changed, and snaps them to device pixels.

use temblor_paint::{Affine, Rect, Size, Vec2};
use temblor_raster::NodeId;

use super::host::{InputHost, InputParts};
use crate::behavior::Behavior;
use crate::event::Event;
use crate::layout::{LayoutHost, Solver};
use crate::style::{Anchor, Overflow};
use crate::transform::flip_across;
use crate::tree::{Flags, Shift, Tree};

/// Added before rounding, so that two edges half a pixel off the grid round the same way whatever
/// their floating-point error.
const TIE_BREAK: f64 = 0.01;

/// Lays out a window and its overlays, and tells the widgets whose layout changed.
pub(crate) fn lay_out(host: &mut (impl LayoutHost + InputHost), window: NodeId) {
    let Some(InputParts { tree, queue, focus, .. }) = host.input_parts(window) else { return };
    focus.follow_overlays(tree, queue);
    let whole = tree.display(window).logical_size();
    let (mut laid_out, has_changes) = (Vec::new(), tree.needs_layout(window));
    let rearranged = Solver::new(host).take_in_changes(window);
    let mut room = whole;
    for dock in Vec::from_iter(host.tree().docks(window)) {
        room.height = room.height.min(whole.height - Solver::new(host).fit(dock, whole).height);
    }
    Solver::new(host).fill(window, room);
    snap(host.tree_mut(), window, Vec2::ZERO, None, None, &mut laid_out);
    // The outermost come first, as snapping those may move the ones inside.
    for id in rearranged.into_iter().rev() {
        snap_children(host.tree_mut(), id, None, &mut laid_out);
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
            let room = if host.tree().behaves(overlay, Behavior::DOCKED) { whole } else { room };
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
    snap(tree, id, Vec2::ZERO, None, None, laid_out);
    let placed = place(tree, overlay.anchor, id, parent, room);
    let scale = tree.display(id).scale;
    // A mirrored place is rounded from the right edge, so that a tie goes the mirrored way.
    let is_mirrored = tree[parent].is(Flags::RIGHT_TO_LEFT);
    let flip = if is_mirrored { flip_across(room.width) } else { Affine::IDENTITY };
    let placed = flip * placed;
    let placed = flip * placed.with_translation((placed.translation() * scale).round() / scale);
    tree.place_overlay(id, if placed.is_finite() { placed } else { Affine::IDENTITY });
}

/// Where an overlay's box goes in its window. It runs the same way as its parent's coordinates do.
fn place(tree: &Tree, anchor: Anchor, id: NodeId, parent: NodeId, room: Size) -> Affine {
    let (node, to_window, parent) = (&tree[id], tree.to_window(parent), &tree[parent]);
    let (size, beside) = (node.bounds.size(), parent.bounds.size());
    let placed = match anchor {
        Anchor::Window | Anchor::InWindow(_) if parent.is(Flags::RIGHT_TO_LEFT) => {
            flip_across(room.width) * anchor.place(size, beside, to_window, room)
        }
        _ if parent.swaps_sides() => {
            anchor.transformed(parent.flip()).place(size, beside, to_window * parent.flip(), room)
        }
        _ => anchor.place(size, beside, to_window, room),
    };
    if parent.swaps_sides() { placed * node.flip() } else { placed }
}

/// Rounds the node's edges to where they fall in the window, not in its parent, so that edges
/// which met before rounding still meet. Then it mirrors the box across the width `mirror`, if any.
///
/// A change is noted for the container `watcher`. So are those inside a node that it has resized.
fn snap(
    tree: &mut Tree,
    id: NodeId,
    parent_error: Vec2,
    mirror: Option<f64>,
    watcher: Option<NodeId>,
    laid_out: &mut Vec<NodeId>,
) {
    let scale = tree.display(id).scale;
    let exact = tree[id].layout.exact.scale_from_origin(scale) + parent_error;
    let edge = |edge: f64| (edge + TIE_BREAK + 0.5).floor();
    let pixels = Rect::new(edge(exact.x0), edge(exact.y0), edge(exact.x1), edge(exact.y1));
    let error = exact.origin() - pixels.origin();
    let pixels = mirror
        .map_or(pixels, |width| flip_across((width * scale).round()).transform_rect_bbox(pixels));
    let (former, was_drawn) = (tree[id].bounds, tree[id].is(Flags::DRAWN));
    let resized = tree.set_bounds(id, pixels.scale_from_origin(scale.recip()));
    if resized {
        tree.mark_mirrored_children(id);
    }
    if let Some(watcher) = watcher.filter(|_| !was_drawn || former != tree[id].bounds) {
        tree.drifts.note(
            watcher,
            id,
            if was_drawn { Shift::Moved(former) } else { Shift::Entered },
        );
    }
    let layout = tree.layout_mut(id);
    layout.arranged |= resized || layout.snap_error != error;
    layout.snap_error = error;
    snap_children(tree, id, watcher.filter(|_| resized && was_drawn), laid_out);
}

fn snap_children(tree: &mut Tree, id: NodeId, watcher: Option<NodeId>, laid_out: &mut Vec<NodeId>) {
    if std::mem::take(&mut tree.layout_mut(id).arranged) {
        tree.refresh_laid_out(id);
        let mirror = tree[id].swaps_sides().then(|| width_to_mirror(tree, id));
        let watcher = tree[id].is(Flags::WATCHED | Flags::DRAWN).then_some(id).or(watcher);
        for index in 0..tree[id].laid_out.len() {
            let (child, error) = (tree[id].laid_out[index], tree[id].layout.snap_error);
            snap(tree, child, error, mirror, watcher, laid_out);
        }
        tree.children_placed(id);
        laid_out.push(id);
    }
}

/// The width across which the children of a widget that does not mirror itself change sides. If the
/// widget scrolls, it takes in all of them, since nothing to the left of zero could be scrolled to.
fn width_to_mirror(tree: &Tree, id: NodeId) -> f64 {
    let node = &tree[id];
    let scrolls = matches!(node.style.overflow, Overflow::Scroll | Overflow::Auto);
    let children = node.laid_out.iter().filter(|_| scrolls).map(|&child| &tree[child]);
    let ends = children.map(|it| it.layout.exact.x1 + it.margin().x1 + node.style.padding.x1);
    ends.fold(node.bounds.width(), f64::max)
}
