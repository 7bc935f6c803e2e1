//! Work that waits its turn, so that no widget or handler is called while it is running.

use std::any::Any;
use std::collections::VecDeque;

use slotmap::SecondaryMap;
use temblor_paint::Rect;
use temblor_raster::NodeId;

use crate::event::Event;

pub(crate) enum Job {
    /// Runs the handlers for an event that a node emitted.
    Deliver(NodeId, Box<dyn Any>),
    Tell(NodeId, Event<'static>),
    /// Presses a widget, if it is still shown and enabled.
    Activate(NodeId),
    Remove(NodeId),
    /// Gives the focus to a node, unless another has it by then.
    Focus(NodeId),
}

/// What has followed from a press of Enter, which decides whether the default button gets it too.
#[derive(Default)]
pub(crate) struct EnterEffects {
    pub submitted: bool,
    pub activated: Vec<NodeId>,
}

/// The waiting work, in the order in which the update pass takes it.
#[derive(Default)]
pub(crate) struct Queue {
    updates: VecDeque<NodeId>,
    awaits_update: SecondaryMap<NodeId, ()>,
    jobs: VecDeque<Job>,
    /// Scrolling needs a layout, so it waits until handlers and bindings have made their changes.
    reveals: VecDeque<(NodeId, Option<Rect>)>,
    /// A command waits until all that follows from committing an edit has happened.
    commands: VecDeque<Job>,
    enter: Option<EnterEffects>,
}

impl Queue {
    pub(crate) fn is_empty(&self) -> bool {
        self.updates.is_empty()
            && self.jobs.is_empty()
            && self.reveals.is_empty()
            && self.commands.is_empty()
    }

    /// Queues the widget's `update`, unless it is queued already.
    pub(crate) fn touch(&mut self, id: NodeId) {
        if self.awaits_update.insert(id, ()).is_none() {
            self.updates.push_back(id);
        }
    }

    pub(crate) fn next_update(&mut self) -> Option<NodeId> {
        self.updates.pop_front()
    }

    /// Whether the widget still needs the `update` that was queued. After this call it does not.
    pub(crate) fn take_update(&mut self, id: NodeId) -> bool {
        self.awaits_update.remove(id).is_some()
    }

    pub(crate) fn push(&mut self, job: Job) {
        self.jobs.push_back(job);
    }

    pub(crate) fn tell(&mut self, id: NodeId, event: Event<'static>) {
        self.push(Job::Tell(id, event));
    }

    pub(crate) fn emit(&mut self, source: NodeId, event: impl Any) {
        self.push(Job::Deliver(source, Box::new(event)));
    }

    pub(crate) fn has_jobs(&self) -> bool {
        !self.jobs.is_empty()
    }

    pub(crate) fn next_job(&mut self) -> Option<Job> {
        self.jobs.pop_front()
    }

    pub(crate) fn reveal(&mut self, id: NodeId, rect: Option<Rect>) {
        self.reveals.push_back((id, rect));
    }

    pub(crate) fn next_reveal(&mut self) -> Option<(NodeId, Option<Rect>)> {
        self.reveals.pop_front()
    }

    pub(crate) fn push_command(&mut self, job: Job) {
        self.commands.push_back(job);
    }

    pub(crate) fn next_command(&mut self) -> Option<Job> {
        self.commands.pop_front()
    }

    /// Starts to note what follows from a press of Enter.
    pub(crate) fn watch_enter(&mut self) {
        self.enter = Some(EnterEffects::default());
    }

    /// The notes, while a press of Enter is being watched.
    pub(crate) fn enter_effects(&mut self) -> Option<&mut EnterEffects> {
        self.enter.as_mut()
    }

    pub(crate) fn finish_enter(&mut self) -> EnterEffects {
        self.enter.take().unwrap_or_default()
    }
}
