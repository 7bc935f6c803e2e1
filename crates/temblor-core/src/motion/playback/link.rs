//! How a sequence holds on to the runs that its steps start, whatever their animation.
//!
//! While a step acts, the sequence has a [`Recording`] open, and each run that starts is given a
//! [`Link`]. The run still keeps its own time, frames and alarms. The sequence leaves it an [`Order`]
//! only to pause, seek, reverse or cancel it, and the run tells the sequence when it has ended.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use std::time::Duration;

use crate::passes::update::UpdateHost;
use crate::{NodeId, Ui};

/// How a playhead follows its clock. The default is forwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Pace {
    pub is_held: bool,
    pub is_backwards: bool,
}

/// What a sequence asks of a run.
#[derive(Clone, Copy)]
pub(crate) enum Order {
    /// Go on at this pace, and first jump to this time since the trigger. A jump backwards brings
    /// back a run that has ended.
    Go(Pace, Option<Duration>),
    /// Take back what it has done, and end for good.
    Undo,
    /// End for good where it is.
    Stop,
}

/// What a sequence's player emits to itself when it has something to do.
pub(crate) struct Advance;

/// Where the runs of one sequence report.
pub(crate) struct Inbox {
    pub player: NodeId,
    /// The tracks whose runs have ended since the sequence last looked.
    pub ended: RefCell<Vec<usize>>,
}

/// What a run and its sequence share.
pub(crate) struct Link {
    /// The node that plays the run.
    pub node: NodeId,
    pub order: Cell<Option<Order>>,
    /// How far the run's time can go before it begins or ends, as of its last order.
    pub wait: Cell<Option<Duration>>,
    pub has_ended: Cell<bool>,
    track: usize,
    inbox: Rc<Inbox>,
}

/// Gathers the links of the runs that one step starts.
pub(crate) struct Recording {
    /// The decorator that the step has added, which should play even if nobody has told it to.
    pub newcomer: Cell<Option<NodeId>>,
    pub links: RefCell<Vec<Rc<Link>>>,
    first_track: usize,
    inbox: Rc<Inbox>,
}

/// The reference is weak, so that a recording closes even if its step panics.
#[derive(Default)]
struct OpenRecording(Weak<Recording>);

impl Pace {
    pub(crate) const fn held(is_backwards: bool) -> Self {
        Self { is_held: true, is_backwards }
    }

    /// Where a playhead at `time` is, once its clock has gone on by `step`.
    pub(crate) fn apply(self, time: Duration, step: Duration) -> Duration {
        match self {
            Self { is_held: true, .. } => time,
            Self { is_backwards: true, .. } => time.saturating_sub(step),
            Self { .. } => time.saturating_add(step),
        }
    }
}

impl Link {
    /// Leaves an order, which the run obeys at its widget's next update.
    pub(crate) fn send(&self, ui: &mut Ui, order: Order) {
        if ui.contains(self.node) {
            self.order.set(Some(order));
            ui.queue().touch(self.node);
        }
    }

    /// Tells the sequence that the run has ended.
    pub(crate) fn end(&self, ui: &mut Ui) {
        self.has_ended.set(true);
        let mut ended = self.inbox.ended.borrow_mut();
        ended.push(self.track);
        if ended.len() == 1 {
            ui.emit(self.inbox.player, Advance);
        }
    }
}

impl Recording {
    /// Opens one, until it is dropped. Its links are numbered from `first_track`.
    pub(crate) fn open(ui: &mut Ui, inbox: &Rc<Inbox>, first_track: usize) -> Rc<Self> {
        let (newcomer, links) = Default::default();
        let recording = Rc::new(Self { newcomer, links, first_track, inbox: Rc::clone(inbox) });
        ui.data_mut::<OpenRecording>().0 = Rc::downgrade(&recording);
        recording
    }

    /// The one that is open, unless it belongs to `node` itself.
    pub(crate) fn of(ui: &Ui, node: NodeId) -> Option<Rc<Self>> {
        ui.data::<OpenRecording>()?.0.upgrade().filter(|recording| recording.inbox.player != node)
    }

    /// A link for a run that `node` is starting.
    pub(crate) fn link(&self, node: NodeId) -> Rc<Link> {
        let mut links = self.links.borrow_mut();
        let (order, wait, has_ended) = Default::default();
        let (track, inbox) = (self.first_track + links.len(), Rc::clone(&self.inbox));
        let link = Rc::new(Link { node, order, wait, has_ended, track, inbox });
        links.push(Rc::clone(&link));
        link
    }
}
