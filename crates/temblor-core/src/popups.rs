//! Closes the popups of a window when the user presses outside them, or their anchor goes out of reach.

use rustc_hash::FxHashSet;
use temblor_paint::{Point, Rect};
use temblor_raster::NodeId;

use crate::event::Event;
use crate::queue::Queue;
use crate::style::{Anchor, Modality, Overflow, Overlay};
use crate::tree::{Dirty, Tree};

/// The popups that are open in one window.
#[derive(Default)]
pub(crate) struct Popups {
    /// In the order in which they opened.
    open: Vec<Popup>,
    ids: FxHashSet<NodeId>,
}

struct Popup {
    id: NodeId,
    /// A popup may be opened at a place that is out of view, so only leaving the view closes one.
    was_in_view: bool,
    /// A popup that ignores the request is not asked again.
    dismissed: bool,
    /// Where the middle of its parent was, as seen from it.
    parent_at: Point,
}

impl Popups {
    /// Dismisses the popups whose anchor was hidden, disabled, covered or scrolled out of view. One
    /// that has moved against its parent is painted again, since it may point at that.
    pub(crate) fn dismiss_stranded(&mut self, window: NodeId, tree: &mut Tree, queue: &mut Queue) {
        // A tooltip or a handle is kept inside the window too, so it would float on as a popup would.
        let follows_anchor = |it: Overlay| {
            it.modality == Modality::Popup
                || (it.modality == Modality::Passive && matches!(it.anchor, Anchor::Facing(..)))
                || (it.modality == Modality::Floating && matches!(it.anchor, Anchor::Against(..)))
        };
        let is_open = |id| {
            tree.get(id)
                .is_some_and(|it| it.is_visible() && it.overlay().is_some_and(follows_anchor))
        };
        for closed in self.open.extract_if(.., |popup| !is_open(popup.id)) {
            self.ids.remove(&closed.id);
        }
        for &id in tree.overlays(window) {
            if is_open(id) && self.ids.insert(id) {
                self.open.push(Popup {
                    id,
                    was_in_view: false,
                    dismissed: false,
                    parent_at: Point::ZERO,
                });
            }
        }
        for popup in &mut self.open {
            let in_view = is_anchor_in_view(popup.id, tree);
            let scrolled_away = std::mem::replace(&mut popup.was_in_view, in_view) && !in_view;
            let stranded =
                scrolled_away || !tree.is_live(popup.id) || is_under_modal(popup.id, tree);
            if stranded && !popup.dismissed {
                queue.tell(popup.id, Event::Dismiss);
            }
            popup.dismissed = stranded;
            let parent = tree.window_bounds(tree[popup.id].parent.unwrap_or(window)).center();
            let parent_at = tree.to_window(popup.id).inverse() * parent;
            if parent_at.is_finite() && parent_at.distance(popup.parent_at) > 0.01 {
                popup.parent_at = parent_at;
                tree.mark(popup.id, Dirty::CONTENT);
            }
        }
    }
}

/// Dismisses the popups that a press on `target` is outside, and says whether that used up the press.
pub(crate) fn dismiss_outside(
    window: NodeId,
    target: Option<NodeId>,
    tree: &Tree,
    queue: &mut Queue,
) -> bool {
    if tree.docks(window).any(|dock| tree.is_still_within(target, dock)) {
        return false;
    }
    let overlays = tree.overlays(window).iter().rev().copied();
    let above_modal = overlays.take_while(|&id| tree.modality(id) != Some(Modality::Modal));
    let popups = above_modal.filter(|&id| tree.modality(id) == Some(Modality::Popup));
    let (spared, outside): (Vec<NodeId>, Vec<NodeId>) = popups.partition(|&id| {
        // A press on the control that opened it is that control's to deal with.
        let anchor = tree[id].overlay().map(|overlay| overlay.anchor);
        let free = matches!(anchor, Some(Anchor::At(_) | Anchor::InWindow(_) | Anchor::Window));
        tree.is_still_within(target, tree[id].parent.filter(|_| !free).unwrap_or(id))
    });
    for &id in &outside {
        queue.tell(id, Event::Dismiss);
    }
    spared.is_empty() && !outside.is_empty()
}

fn is_under_modal(popup: NodeId, tree: &Tree) -> bool {
    let Some(own) = tree.overlay_level(popup, popup) else { return false };
    let mut above = tree.modals(popup).take_while(|&(level, _)| level > own);
    above.any(|(_, modal)| !tree.is_within(modal, popup))
}

fn is_anchor_in_view(popup: NodeId, tree: &Tree) -> bool {
    let node = &tree[popup];
    let (Some(parent), Some(overlay)) = (node.parent, node.overlay()) else { return true };
    let anchor = match overlay.anchor {
        Anchor::At(point) => Rect::from_points(point, point),
        Anchor::Against(_, part) => part,
        Anchor::Beside(..) | Anchor::Facing(..) => tree[parent].bounds.size().to_rect(),
        Anchor::InWindow(_) | Anchor::Window => return true,
    };
    let anchor = tree.to_window(parent).transform_rect_bbox(anchor);
    let clips = |&id: &NodeId| tree[id].style.overflow != Overflow::Visible || id == node.window;
    tree.containers(parent).filter(clips).all(|id| tree.window_bounds(id).overlaps(anchor))
}
