//! The order of a window's toasts: which of them show, and how high each one is lifted.
//!
//! The pile has a greatest length, so the work for one toast does not grow with how many are added.

use temblor_core::{Context, NodeId};

use super::Toast;

const MOST_AT_ONCE: usize = 4;
/// With more toasts than this waiting, the one that has waited longest is dismissed unseen.
const MOST_WAITING: usize = 100;

/// A window's toasts, the oldest first.
#[derive(Default)]
struct Pile(Vec<NodeId>);

fn pile<'a>(cx: &'a mut Context) -> &'a mut Vec<NodeId> {
    let window = cx.ui().window_of(cx.id());
    &mut cx.ui_mut().node_data_mut::<Pile>(window).0
}

/// Puts the toast at the end of the pile, unless it is in the pile already.
pub(super) fn join(cx: &mut Context) {
    let (id, pile) = (cx.id(), pile(cx));
    if pile.contains(&id) {
        return;
    }
    pile.push(id);
    if pile.len() > MOST_AT_ONCE + MOST_WAITING {
        let oldest = pile.remove(MOST_AT_ONCE);
        if let Some(oldest) = cx.ui().downcast::<Toast>(oldest) {
            cx.ui_mut()[oldest].is_dropped = true;
        }
    }
}

pub(super) fn leave(cx: &mut Context) {
    let (id, was_in_front) = (cx.id(), is_in_front(cx));
    pile(cx).retain(|&toast| toast != id);
    if was_in_front {
        rearrange(cx);
    }
}

/// Whether the toast is one of the first few, which show if there is room.
pub(super) fn is_in_front(cx: &mut Context) -> bool {
    first_few(cx).contains(&cx.id())
}

/// Has the other toasts find their places again.
pub(super) fn rearrange(cx: &mut Context) {
    let own = cx.id();
    for toast in first_few(cx).into_iter().filter(|&toast| toast != own) {
        cx.ui_mut().request_update(toast);
    }
}

/// How far the toast is lifted from the foot of the window, or `None` while it waits its turn.
pub(super) fn place(cx: &mut Context) -> Option<f64> {
    let (toasts, id, space) = (first_few(cx), cx.id(), cx.theme().spacing);
    let (ui, window) = (cx.ui(), cx.ui().display(id).logical_size().height);
    let pitch = |&toast: &NodeId| ui.bounds(toast).height() + space.small;
    let height = |toasts: &[NodeId]| toasts.iter().map(pitch).sum::<f64>() - space.small;
    let fits = |count: &usize| space.large + height(&toasts[..*count]) <= window;
    // The oldest always shows. If it nearly fills the window, it gives up its distance from the foot.
    let showing = &toasts[..(1..=toasts.len()).rfind(fits).unwrap_or(toasts.len().min(1))];
    let turn = showing.iter().position(|&toast| toast == id)?;
    let foot = space.large.min(window - height(showing)).max(0.0);
    Some(foot + showing[turn + 1..].iter().map(pitch).sum::<f64>())
}

fn first_few(cx: &mut Context) -> Vec<NodeId> {
    pile(cx).iter().take(MOST_AT_ONCE).copied().collect()
}
