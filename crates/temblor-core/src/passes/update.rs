//! Lets the consequences of input, time and edits play out, until the tree is at rest.

use std::any::Any;
use std::time::Duration;

use temblor_paint::Rect;

use crate::{Event, NodeId, Ui};

/// Handlers can trigger each other in a circle. Past this many steps, and a few more for each
/// node, the rest waits for the next frame, so that the window stays alive.
const PATIENCE: usize = 10_000;

/// Something that waits its turn, so that no widget or handler is called while it is running.
pub(crate) enum Task {
    /// Run the handlers for an event that a node emitted.
    Deliver(NodeId, Box<dyn Any>),
    Tell(NodeId, Event<'static>),
    Activate(NodeId),
    Remove(NodeId),
    Reveal(NodeId, Option<Rect>),
}

impl Ui {
    /// Moves time on to `now`. Each alarm on the way rings at its own time, with all that follows from it.
    pub(crate) fn advance(&mut self, state: &mut dyn Any, now: Duration) {
        let mut patience = self.patience();
        self.settle_within(state, &mut patience);
        while let Some(due) = self.next_due().filter(|&due| due <= now && patience > 0) {
            patience -= 1;
            self.real_time = self.real_time.max(due);
            self.ring_next();
            self.settle_within(state, &mut patience);
        }
        self.real_time = self.real_time.max(now);
        self.run_messages(state);
    }

    pub(crate) fn run_messages(&mut self, state: &mut dyn Any) {
        for message in self.mailbox.take() {
            message(self, state);
            self.settle(state);
        }
    }

    /// Runs updates and tasks until there are none.
    pub(crate) fn settle(&mut self, state: &mut dyn Any) {
        self.settle_within(state, &mut self.patience());
    }

    pub(crate) fn is_settled(&self) -> bool {
        self.touched.is_empty() && self.tasks.is_empty() && self.after_commit.is_empty()
    }

    /// Gives each touched widget its `update`.
    pub(crate) fn run_updates(&mut self) {
        let mut patience = self.patience();
        while patience > 0
            && let Some(id) = self.touched.pop_front()
        {
            patience -= 1;
            self.update(id);
        }
    }

    /// Tells the widgets that asked for this frame.
    pub(crate) fn animate(&mut self, window: NodeId) {
        // Those that ask again join the end of the list, which so keeps its memory.
        let asked = self.viewport(window).animating.len();
        for index in 0..asked {
            let Some(&id) = self.viewport(window).animating.get(index) else { break };
            if self.nodes.get_mut(id).is_some_and(|node| std::mem::take(&mut node.wants_frame)) {
                self.send(id, &Event::Frame);
            }
            if !self.contains(window) {
                return;
            }
        }
        let animating = &mut self.viewport_mut(window).animating;
        animating.drain(..asked.min(animating.len()));
    }

    fn patience(&self) -> usize {
        PATIENCE + 8 * self.nodes.len()
    }

    fn settle_within(&mut self, state: &mut dyn Any, patience: &mut usize) {
        loop {
            self.run_updates();
            if self.tasks.is_empty() {
                for viewport in 0..self.viewports.len() {
                    self.sync_overlays(viewport);
                    self.drop_invalid_focus(viewport);
                    self.drop_invalid_capture(viewport);
                    self.dismiss_stranded_popups(viewport);
                }
            }
            if self.tasks.is_empty() {
                self.tasks.extend(self.after_commit.pop_front());
            }
            let Some(task) = self.tasks.pop_front_if(|_| *patience > 0) else { return };
            *patience -= 1;
            match task {
                Task::Deliver(source, event) => self.deliver(state, source, &*event),
                Task::Tell(id, event @ (Event::FocusGained | Event::FocusLost)) => {
                    self.offer(id, &event);
                }
                Task::Tell(id, event) => _ = self.send(id, &event),
                Task::Activate(id) if self.is_live(id) => _ = self.send(id, &Event::Activate),
                Task::Activate(_) => {}
                Task::Remove(id) => self.remove(id),
                Task::Reveal(id, rect) => self.scroll_into_view(id, rect),
            }
        }
    }

    fn scroll_into_view(&mut self, id: NodeId, rect: Option<Rect>) {
        if !self.nodes.get(id).is_some_and(|node| node.shown) {
            return;
        }
        self.lay_out(self.nodes[id].window);
        let Some(node) = self.nodes.get(id) else { return };
        let focus_area = self.focus_area(id).filter(|_| self.has_focus(id));
        let rect = rect.or(focus_area).unwrap_or(node.bounds.size().to_rect());
        let mut next = node.container();
        while let Some(ancestor) = next.filter(|_| self.contains(id)) {
            let to_ancestor = self.to_window(ancestor).inverse() * self.to_window(id);
            self.send(ancestor, &Event::Reveal(to_ancestor.transform_rect_bbox(rect)));
            next = self.nodes[ancestor].container();
        }
    }
}
