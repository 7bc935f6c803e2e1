//! Brings the renderer's scene up to date, for the nodes that changed and no others.
//!
//! A node has two display lists. Its *content* is what its widget paints, with a slot for the children.
//! Its wrappers make an *outer* list, with a slot for the content. So a wrapper that moves records
//! a few commands again, and no widget paints.

use std::hint::black_box;
use std::mem::discriminant;
use std::time::Duration;

use temblor_paint::{Affine, Canvas};
use temblor_raster::{NodeId, Placement, Scene};

use super::host::Host;
use super::overlay_fades::OverlayFades;
use super::view::cull_long_lists;
use crate::access::AccessState;
use crate::tree::{Dirty, Drift, Flags, Tree, Wrapper};

/// More nodes than this do not stay in the processor's nearer caches from one frame to the next.
const MANY: usize = 256;
/// How many of them are fetched at a time.
const BATCH: usize = 32;

pub(crate) trait RecordHost: Host {
    /// Has the widget paint itself, around a slot for its children.
    fn paint(&mut self, id: NodeId, canvas: &mut Canvas);

    fn disabled_opacity(&self, id: NodeId) -> f64;

    fn transition_time(&self, id: NodeId) -> Duration;

    /// The time that overlays fade by, or `None` while they may not.
    fn fade_clock(&self) -> Option<Duration>;

    /// Runs the app's code, and says whether it returned. If it panicked, the pass still goes on.
    /// The panic is passed on afterwards, unless it `is_known` already.
    fn try_run(&mut self, is_known: bool, work: impl FnOnce(&mut Self)) -> bool;
}

/// `spare` is an empty list, which saves allocating one.
pub(crate) fn record(
    host: &mut impl RecordHost,
    window: NodeId,
    scene: &mut Scene,
    mut access: Option<&mut AccessState>,
    fades: &mut OverlayFades,
    spare: &mut Vec<NodeId>,
) {
    let mut failed = Vec::new();
    host.tree_mut().swap_drifts();
    cull_long_lists(host.tree_mut(), window, scene);
    // The wrappers that are recorded may move the view, and so bring more nodes into it.
    while host.tree().has_changes_to_record(window) {
        host.tree_mut().swap_dirty(window, spare);
        for (index, &id) in spare.iter().enumerate() {
            if index % BATCH == 0 && spare.len() > MANY {
                fetch_wrappers(host.tree(), scene, &spare[index..spare.len().min(index + BATCH)]);
            }
            let dirty = host.tree_mut().take_dirty(id);
            if !record_node(host, scene, id, dirty) && !dirty.contains(Dirty::RETRY) {
                failed.push(id);
            }
            if let Some(access) = &mut access {
                note_for_screen_reader(host.tree(), access, id, dirty);
            }
        }
        spare.clear();
        cull_long_lists(host.tree_mut(), window, scene);
    }
    // The cause may have passed by the next frame. If it has not, the rest is drawn without the node.
    let tree = host.tree_mut();
    for id in failed {
        tree.mark(id, Dirty::CONTENT | Dirty::WRAPPERS | Dirty::RETRY);
    }
    scene.set_scale(tree.display(window).scale);
    fades.record(host, window, scene, host.fade_clock());
    host.tree_mut().swap_drifts();
}

/// Reads what recording these nodes' wrappers will read, to bring it into the processor's cache. In
/// a loop this short the reads wait for memory all at once, and not one after another.
fn fetch_wrappers(tree: &Tree, scene: &Scene, ids: &[NodeId]) {
    for &id in ids {
        if tree.get(id).is_some_and(|node| !node.extras().wrappers.is_empty()) {
            let commands = scene.wrappers(id).map_or(&[][..], |list| list.commands());
            commands.iter().for_each(|command| _ = black_box(discriminant(command)));
        }
    }
}

/// Says whether the widget and the wrappers painted without a panic.
fn record_node<H: RecordHost>(host: &mut H, scene: &mut Scene, id: NodeId, dirty: Dirty) -> bool {
    let mut succeeded = true;
    let mut paint_with =
        |host: &mut H, canvas: &mut Canvas, paint: fn(&mut H, NodeId, &mut Canvas)| {
            let node = &host.tree()[id];
            if node.is(Flags::MIRRORED) {
                canvas.mirror(node.bounds.width());
            }
            if !host.try_run(dirty.contains(Dirty::RETRY), |host| paint(host, id, canvas)) {
                (*canvas, succeeded) = (Canvas::new(), false);
                canvas.nested();
            }
        };
    if dirty.contains(Dirty::CONTENT) {
        scene.record_content(id, |canvas| paint_with(host, canvas, H::paint));
    }
    if dirty.contains(Dirty::CHILDREN) {
        host.tree_mut().refresh_laid_out(id);
        scene.set_children(id, host.tree().drawn_children(id));
    }
    if dirty.contains(Dirty::PLACEMENT) {
        scene.set_placement(id, placement(host, id));
    }
    if dirty.contains(Dirty::WRAPPERS) {
        if host.tree()[id].extras().wrappers.is_empty() {
            scene.clear_wrappers(id);
        } else {
            scene.record_wrappers(id, |canvas| {
                paint_with(host, canvas, |host, id, canvas| {
                    let snaps = host.tree().magnification(id).is_some();
                    Wrapper::paint_through(&host.tree()[id].extras().wrappers, snaps, canvas)
                });
            });
        }
    }
    succeeded
}

pub(super) fn placement(host: &impl RecordHost, id: NodeId) -> Placement {
    let (tree, mut placement) = (host.tree(), resting_placement(host, id));
    let Some(&drift) = tree[id].is(Flags::DRIFTS).then(|| tree.drifts.get(id)).flatten() else {
        return placement;
    };
    let bounds = tree[id].bounds;
    if let Some(place) = drift.lifted {
        let stretch = |drawn: f64, own: f64| if own > 0.0 { drawn / own } else { 1.0 };
        let (x, y) =
            (stretch(place.width(), bounds.width()), stretch(place.height(), bounds.height()));
        placement.transform =
            Affine::scale_non_uniform(x, y).then_translate(place.origin().to_vec2());
    }
    Drift { bounds, ..drift }.apply(placement)
}

/// Where the node's bounds and its own transform put it.
pub(crate) fn resting_placement(host: &impl RecordHost, id: NodeId) -> Placement {
    let (tree, node) = (host.tree(), &host.tree()[id]);
    let faded_already =
        || node.container().is_some_and(|container| tree[container].is(Flags::INERT));
    let fade =
        if node.is(Flags::INERT) && !faded_already() { host.disabled_opacity(id) } else { 1.0 };
    let (mut transform, mut scroll) =
        (node.placement(), node.extras().scroll + node.extras().stretch);
    // What is recorded is mirrored already, so the renderer is given no flips.
    if node.is(Flags::MIRRORED) {
        (transform, scroll.x) = (transform * node.flip(), 0.0 - scroll.x);
    }
    if node.is(Flags::MIRRORED) != node.is(Flags::FLIPS)
        && let Some(container) = node.container()
    {
        transform = tree[container].flip() * transform;
    }
    if tree.magnification(id).is_some() {
        transform = transform.with_translation(transform.translation().round());
    }
    let extras = node.extras();
    Placement { transform, opacity: extras.opacity * fade, scroll, blur: extras.blur }
}

fn note_for_screen_reader(tree: &Tree, access: &mut AccessState, id: NodeId, dirty: Dirty) {
    if dirty.contains(Dirty::STATE) {
        access.forget(id);
    }
    if dirty.contains(Dirty::DESCRIPTION) {
        access.mark(id);
    }
    if dirty.contains(Dirty::SCROLL) && tree[id].is(Flags::LONG) {
        access.mark(id);
    } else if dirty.contains(Dirty::SCROLL) {
        let children = tree[id].children.all().iter().filter(|&&child| tree[child].is_in_parent());
        children.for_each(|&child| access.mark(child));
    }
}
