//! Lets the consequences of input, time and edits play out, until the tree is at rest.
//!
//! Each step is taken only when there is none of an earlier kind:
//!
//! 1. New bindings run, and then the widgets that were changed get their `update`.
//! 2. Events are delivered, and their handlers run.
//! 3. The bindings run whose signals have changed.
//! 4. The focus, the pointers and the popups let go of what has become unreachable.
//! 5. Nodes are scrolled into view.
//! 6. A command runs that was waiting for an edit to be committed.

use std::any::Any;

use temblor_paint::Rect;
use temblor_raster::NodeId;

use super::host::{InputHost, InputParts};
use crate::event::Event;
use crate::queue::{Job, Queue};

/// Handlers can trigger each other in a circle. Past this many steps, and a few more for each
/// node, the rest waits for the next frame, so that the window stays alive.
const MOST_STEPS: usize = 10_000;

pub(crate) trait UpdateHost: InputHost {
    fn queue(&mut self) -> &mut Queue;

    /// Runs the widget's `update`, if it is waiting for one.
    fn update(&mut self, id: NodeId);

    /// Runs the app's handlers for an event.
    fn run_handlers(&mut self, source: NodeId, event: &dyn Any, is_consumed: bool);

    /// Runs the bindings that are due, or only the new ones, and says whether any was waiting.
    fn run_bindings(&mut self, only_new: bool) -> bool;

    /// Tells the handlers of a node's focus about where it has moved in this window.
    fn report_focus(&mut self, window: NodeId);

    fn remove(&mut self, id: NodeId);

    fn lay_out(&mut self, window: NodeId);
}

/// An overlay was asked to close.
pub(crate) struct DismissRequested;

/// How many more steps may be taken before the rest has to wait.
pub(crate) struct Budget(usize);

impl Budget {
    pub(crate) fn new(host: &impl UpdateHost) -> Self {
        Self(MOST_STEPS + 8 * host.tree().len())
    }

    /// Takes one step from it, and says whether there was one left.
    pub(crate) fn spend(&mut self) -> bool {
        self.0.checked_sub(1).inspect(|&left| self.0 = left).is_some()
    }
}

/// Takes all the steps, until there are none.
pub(crate) fn settle(host: &mut impl UpdateHost, budget: &mut Budget) {
    loop {
        run_jobs(host, budget);
        if !host.queue().has_jobs() {
            if host.run_bindings(false) && budget.spend() {
                continue;
            }
            let mut index = 0;
            while let Some(window) = { host.tree().windows().nth(index) } {
                let_go_of_unreachable(host, window);
                index += 1;
            }
        }
        if host.queue().is_empty() || !budget.spend() {
            return;
        }
        if host.queue().has_jobs() {
            continue;
        }
        if let Some((id, rect)) = host.queue().next_reveal() {
            scroll_into_view(host, id, rect);
        } else if let Some(command) = host.queue().next_command() {
            run_job(host, command);
        }
    }
}

/// Takes the first two kinds of step, and leaves the others for [`settle`].
pub(crate) fn run_jobs(host: &mut impl UpdateHost, budget: &mut Budget) {
    run_updates(host);
    while host.queue().has_jobs() && budget.spend() {
        if let Some(job) = host.queue().next_job() {
            run_job(host, job);
        }
        run_updates(host);
    }
}

/// Gives each widget that was changed its `update`. A new widget's bindings come first, so that it
/// starts with their values and does not ease to them.
pub(crate) fn run_updates(host: &mut impl UpdateHost) {
    host.run_bindings(true);
    let mut budget = Budget::new(host);
    while budget.spend()
        && let Some(id) = host.queue().next_update()
    {
        host.update(id);
        host.run_bindings(true);
    }
}

/// Tells the widgets that asked for this frame. `spare` is an empty list, which saves allocating one.
pub(crate) fn animate(host: &mut impl UpdateHost, window: NodeId, spare: &mut Vec<NodeId>) {
    host.tree_mut().swap_animating(window, spare);
    for id in spare.drain(..) {
        if host.tree_mut().take_frame_request(id) {
            host.send(id, &Event::Frame);
        }
    }
}

fn run_job(host: &mut impl UpdateHost, job: Job) {
    match job {
        Job::Deliver(source, event) => deliver(host, source, &*event),
        Job::Tell(id, event @ (Event::FocusGained | Event::FocusLost)) => {
            _ = host.offer(id, &event)
        }
        Job::Tell(id, Event::Dismiss) => {
            host.send(id, &Event::Dismiss);
            host.run_handlers(id, &DismissRequested, false);
        }
        Job::Tell(id, event) => _ = host.send(id, &event),
        Job::Activate(id) if host.tree().is_live(id) => _ = host.send(id, &Event::Activate),
        Job::Activate(_) => {}
        Job::Focus(id) => {
            if let Some(InputParts { tree, queue, focus, .. }) = host.input_parts(id)
                && focus.node(tree).is_none()
            {
                focus.enter(id, tree, queue);
            }
        }
        Job::Remove(id) => host.remove(id),
    }
}

/// Shows the event to the source's ancestors, who may keep their own state in step, then runs its handlers.
fn deliver(host: &mut impl UpdateHost, source: NodeId, event: &dyn Any) {
    let mut next = host.tree().get(source).and_then(|node| node.parent);
    while let Some(id) = next.filter(|&id| !host.send(id, &Event::Emitted { source, event })) {
        next = host.tree()[id].parent;
    }
    host.run_handlers(source, event, next.is_some());
}

fn let_go_of_unreachable(host: &mut impl UpdateHost, window: NodeId) {
    let Some(InputParts { tree, queue, focus, pointers, popups }) = host.input_parts(window) else {
        return;
    };
    focus.follow_overlays(tree, queue);
    focus.drop_if_invalid(tree, queue);
    pointers.drop_invalid_captors(window, tree, queue);
    popups.dismiss_stranded(window, tree, queue);
    host.report_focus(window);
}

fn scroll_into_view(host: &mut impl UpdateHost, id: NodeId, rect: Option<Rect>) {
    let Some(node) = host.tree().get(id).filter(|node| node.is_shown()) else { return };
    host.lay_out(node.window);
    let Some(parts) = host.input_parts(id) else { return };
    let (has_focus, node) = (parts.focus.node(parts.tree) == Some(id), &parts.tree[id]);
    let (whole, mut next) = (node.bounds.size().to_rect(), node.container());
    let rect = rect.or(host.focus_area(id).filter(|_| has_focus)).unwrap_or(whole);
    while let Some(ancestor) = next.filter(|_| host.tree().contains(id)) {
        let to_ancestor = host.tree().to_window(ancestor).inverse() * host.tree().to_window(id);
        host.send(ancestor, &Event::Reveal(to_ancestor.transform_rect_bbox(rect)));
        next = host.tree()[ancestor].container();
    }
}
