//! Works out which part of each long list can be seen, so that the rest need not be painted.

use smallvec::SmallVec;
use temblor_paint::{Affine, Command, DisplayList, Rect};
use temblor_raster::{NodeId, Scene};

use crate::style::Overflow;
use crate::tree::{Flags, Tree};

/// How far outside the view a child still counts as in it, in logical pixels. This covers shadows,
/// and what a layer keeps around the view.
const MARGIN: f64 = 256.0;

pub(super) fn cull_long_lists(tree: &mut Tree, window: NodeId, scene: &Scene) {
    tree.refresh_chunks();
    let mut lists: SmallVec<[NodeId; 8]> = tree.long_lists(window).collect();
    // The outer ones come first, as they may leave the inner ones out altogether.
    lists.sort_unstable_by_key(|&id| tree.lineage(id).count());
    for id in lists {
        if tree[id].is_shown() && !tree[id].is(Flags::CULLED) {
            let view = view_of_children(tree, id, scene);
            tree.cull(id, view.unwrap_or(NOWHERE));
        }
    }
}

const NOWHERE: Rect = Rect::new(f64::MIN, f64::MIN, f64::MIN, f64::MIN);

/// What can be seen of the node's children, in the coordinates that they are placed in.
fn view_of_children(tree: &Tree, id: NodeId, scene: &Scene) -> Option<Rect> {
    let node = &tree[id];
    let outer = match node.container() {
        Some(container) => view_of_children(tree, container, scene)?,
        None => tree.display(id).logical_size().to_rect().inflate(MARGIN, MARGIN),
    };
    let mut view = seen_through(node.placement(), outer)?;
    if let Some(wrappers) = scene.wrappers(id).filter(|_| !node.extras().wrappers.is_empty()) {
        // The wrappers of a mirrored node were mirrored as they were recorded.
        let flip = if node.is(Flags::MIRRORED) { node.flip() } else { Affine::IDENTITY };
        let seen = seen_through_wrappers(wrappers, flip.transform_rect_bbox(view))?;
        view = flip.transform_rect_bbox(seen);
    }
    if node.style.overflow != Overflow::Visible {
        view = view.intersect(node.bounds.size().to_rect().inflate(MARGIN, MARGIN));
    }
    Some(view + node.extras().scroll + node.extras().stretch)
}

/// The area that `transform` takes into `view`. Nothing can be seen through one that flattens.
fn seen_through(transform: Affine, view: Rect) -> Option<Rect> {
    Some(transform.inverse().transform_rect_bbox(view)).filter(Rect::is_finite)
}

/// The area of a node that any of the copies which its wrappers paint takes into `view`.
fn seen_through_wrappers(wrappers: &DisplayList, view: Rect) -> Option<Rect> {
    let (mut transform, mut saved) = (Affine::IDENTITY, SmallVec::<[Affine; 8]>::new());
    let mut seen: Option<Rect> = None;
    for command in wrappers.commands() {
        match command {
            Command::Save => saved.push(transform),
            Command::Restore => transform = saved.pop().unwrap_or(transform),
            Command::Transform(next) => transform *= *next,
            Command::Nested => {
                seen =
                    seen.into_iter().chain(seen_through(transform, view)).reduce(|a, b| a.union(b))
            }
            _ => {}
        }
    }
    seen
}
