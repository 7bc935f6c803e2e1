//! Fades overlays in as they open, and out as they close.
//!
//! Only the picture fades. To the tree, to input and to screen readers, an overlay opens and closes at
//! once. What fades out is the renderer's last recording of it, which is kept for that long.

use std::time::Duration;

use rustc_hash::FxHashMap;
use temblor_paint::Vec2;
use temblor_raster::{NodeId, Placement, Scene};

use super::record::{RecordHost, placement};
use crate::behavior::Behavior;
use crate::style::Modality;

/// How far a popup drops into its place, in logical pixels.
const DROP: f64 = 4.0;
/// A fade in starts this far along, so that the first frame already answers the user.
const HEAD_START: f64 = 0.15;

/// The overlays of one window that declare [`Behavior::FADES`].
#[derive(Default)]
pub(crate) struct OverlayFades {
    showing: FxHashMap<NodeId, Fade>,
    leaving: Vec<(NodeId, Fade)>,
    /// Nodes that have left the tree, and that the renderer still has.
    kept: Vec<NodeId>,
    /// What is open in a window's first frame is simply there.
    has_drawn: bool,
}

struct Fade {
    /// How it was last drawn while it was showing.
    placement: Placement,
    /// Its place from the back.
    level: usize,
    /// When it set off, if it is under way.
    start: Option<Duration>,
    length: Duration,
}

impl OverlayFades {
    pub(crate) fn is_under_way(&self) -> bool {
        !self.leaving.is_empty() || self.showing.values().any(|fade| fade.start.is_some())
    }

    /// Takes nodes that are leaving the window out of the scene, unless they are an overlay that may fade.
    pub(crate) fn remove(&mut self, subtree: &[NodeId], scene: &mut Scene) {
        if subtree.first().is_some_and(|root| self.showing.contains_key(root)) {
            return self.kept.extend(subtree);
        }
        for &id in subtree {
            scene.remove(id);
            self.showing.remove(&id);
            self.leaving.retain(|&(leaving, _)| leaving != id);
        }
    }

    /// Moves the fades on to `now`, which is `None` where nothing may move, and sets the scene's roots.
    pub(super) fn record(
        &mut self,
        host: &impl RecordHost,
        window: NodeId,
        scene: &mut Scene,
        now: Option<Duration>,
    ) {
        let tree = host.tree();
        let fading = || {
            tree.overlays(window).iter().copied().filter(|&id| tree.behaves(id, Behavior::FADES))
        };
        let is_open = |id: NodeId| tree.overlay_level(window, id).is_some() && tree.contains(id);
        let closed: Vec<_> = self.showing.extract_if(|&id, _| !is_open(id)).collect();
        // Going from one menu to the next is one movement, and fades would only blur it.
        let is_swap = !closed.is_empty() && fading().any(|id| !self.showing.contains_key(&id));
        let start = now.filter(|_| self.has_drawn && !is_swap);
        self.has_drawn = true;

        // An overlay may go with the ghost of its container before its fade ends, and placing it then
        // makes it anew in the scene.
        self.kept.extend(closed.iter().map(|&(id, _)| id));
        let first = self.leaving.len();
        self.leaving.extend(closed.into_iter().map(|(id, fade)| (id, Fade { start, ..fade })));
        // They are drawn in the order that they were in.
        self.leaving[first..].sort_by_key(|(_, fade)| fade.level);
        self.leaving.retain_mut(|(id, fade)| {
            let left = 1.0 - fade.progress(now);
            let is_seen = fade.start.is_some() && !is_open(*id);
            if is_seen {
                scene.set_placement(
                    *id,
                    Placement { opacity: fade.placement.opacity * left, ..fade.placement },
                );
            }
            is_seen
        });
        for (level, id) in fading().enumerate() {
            let mut placement = placement(host, id);
            let new = || Fade { placement, level, start, length: host.transition_time(id) };
            let fade = self.showing.entry(id).or_insert_with(new);
            let was_under_way = fade.start.is_some();
            let left = (1.0 - fade.progress(now)) * (1.0 - HEAD_START);
            placement.opacity *= 1.0 - left;
            if tree.modality(id) == Some(Modality::Popup) {
                let scale = tree.display(id).scale;
                let lift = (DROP * left * scale).round() / scale;
                placement.transform = placement.transform.then_translate(Vec2::new(0.0, -lift));
            }
            (fade.placement, fade.level) = (placement, level);
            if was_under_way {
                scene.set_placement(id, placement);
            }
        }
        if self.leaving.is_empty() {
            // A reserved id may have been given to a new node meanwhile.
            let is_gone = |&id: &NodeId| tree.get(id).is_none_or(|node| node.window != window);
            self.kept.drain(..).filter(is_gone).for_each(|id| scene.remove(id));
        }
        let main = tree[window].is_visible().then_some(window);
        let leaving = self.leaving.iter().map(|&(id, _)| id);
        scene.set_roots(
            main.into_iter()
                .chain(tree.overlays(window).iter().copied())
                .chain(leaving)
                .chain(tree.lifted(window)),
        );
    }
}

impl Fade {
    /// How far it has come, from 0 to 1. Once it is over, it forgets its start.
    fn progress(&mut self, now: Option<Duration>) -> f64 {
        let elapsed = self.start.zip(now).map(|(start, now)| now.saturating_sub(start));
        let Some(elapsed) = elapsed.filter(|&elapsed| elapsed < self.length) else {
            self.start = None;
            return 1.0;
        };
        1.0 - (1.0 - elapsed.div_duration_f64(self.length)).powi(2)
    }
}
