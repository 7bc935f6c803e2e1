//! The hidden widget through which a scene speaks, and which cuts circles of actions.
//!
//! Actions that cause each other with no time passing would run for ever, and those that cause
//! two each would fill the memory too. So each event's actions run at most [`MAX_ROUNDS`] times in
//! an *episode*. A new one begins with the user's input or a millisecond later, but only once all
//! that the last one set off has been delivered. A marker that goes through the tree's own queue
//! of events tells when that is.

use std::cell::Cell;
use std::time::Duration;

use temblor::{Behavior, Context, Emits, Handle, NodeId, Ui, Widget};

use crate::Properties;
use crate::limits::{MAX_PROBLEMS, MAX_ROUNDS, MAX_WORK};

const EPISODE: Duration = Duration::from_millis(1);

/// The decorator that emits a scene's [`Signal`]s. [`Scene::dispatcher`](crate::Scene::dispatcher) finds it.
pub struct Dispatcher {
    waiting: Vec<Message>,
    /// The work that is left to the templates of this episode's actions.
    pub(super) work_left: Cell<u64>,
    episode: u64,
    episode_start: Duration,
    markers_underway: usize,
    /// How many of the waiting messages are failures.
    failures: usize,
}

/// An `emit` action was done.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Signal {
    /// The action's `name`.
    pub name: String,
    /// The values of its `with`.
    pub values: Properties,
    /// The node whose event had the action.
    pub source: NodeId,
}

/// A template could not be worked out as the scene ran, or its value could not be used.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failed {
    /// The node that has the binding or the action.
    pub source: NodeId,
    /// What went wrong.
    pub message: String,
}

/// An event kept causing itself with no time passing, so its actions were skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CircleCut {
    /// The node whose event it was.
    pub source: NodeId,
    /// The event's name.
    pub event: &'static str,
}

/// The `start` event of a node.
pub(super) struct Start(pub NodeId);

/// It goes through the queue twice. The first time it may be ahead of the events that it follows,
/// as they wait for their widgets' updates.
enum Marker {
    First,
    Second,
}

enum Message {
    Start(Start),
    Signal(Signal),
    Cut(CircleCut),
    Failed(Failed),
    Marker(Marker),
}

/// The episode in which an event's actions last ran, and how often they have in it.
#[derive(Default)]
pub(super) struct Rounds(Cell<(u64, u32)>);

impl Dispatcher {
    pub(super) fn new() -> Self {
        let (work_left, episode_start) = (Cell::new(MAX_WORK), Duration::ZERO);
        Self {
            waiting: Vec::new(),
            work_left,
            episode: 0,
            episode_start,
            markers_underway: 0,
            failures: 0,
        }
    }

    pub(super) fn listen_for_markers(ui: &mut Ui, dispatcher: Handle<Self>) {
        ui.on(dispatcher, move |ui, marker: &Marker| match marker {
            Marker::First => ui[dispatcher].waiting.push(Message::Marker(Marker::Second)),
            Marker::Second => ui[dispatcher].markers_underway -= 1,
        });
    }

    pub(super) fn start(&mut self, node: NodeId) {
        self.waiting.push(Message::Start(Start(node)));
    }

    pub(super) fn signal(&mut self, name: &str, values: Properties, source: NodeId) {
        self.waiting.push(Message::Signal(Signal { name: name.to_owned(), values, source }));
    }

    /// One mistake can fail in every copy of a node, so only the first few failures at a time are told.
    pub(super) fn fail(&mut self, failed: Failed) {
        self.failures += 1;
        if self.failures <= MAX_PROBLEMS {
            self.waiting.push(Message::Failed(failed));
        }
    }

    /// Whether an event's actions may run. If so, [`mark`](Self::mark) must follow them.
    pub(super) fn admit(
        &mut self,
        rounds: &Rounds,
        event: CircleCut,
        now: Duration,
        by_user: bool,
    ) -> bool {
        if self.markers_underway == 0 && (by_user || now >= self.episode_start + EPISODE) {
            (self.episode, self.episode_start) = (self.episode + 1, now);
            self.work_left.set(MAX_WORK);
        }
        let (episode, before) = rounds.0.get();
        let round = if episode == self.episode && !by_user { before.saturating_add(1) } else { 1 };
        rounds.0.set((self.episode, round));
        if round == MAX_ROUNDS + 1 {
            self.waiting.push(Message::Cut(event));
        }
        round <= MAX_ROUNDS
    }

    pub(super) fn mark(&mut self) {
        self.markers_underway += 1;
        self.waiting.push(Message::Marker(Marker::First));
    }
}

impl Emits<Signal> for Dispatcher {}
impl Emits<CircleCut> for Dispatcher {}
impl Emits<Failed> for Dispatcher {}
impl Emits<Start> for Dispatcher {}
impl Emits<Marker> for Dispatcher {}

impl Widget for Dispatcher {
    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }

    fn update(&mut self, cx: &mut Context) {
        self.failures = 0;
        for message in self.waiting.drain(..) {
            match message {
                Message::Start(start) => cx.emit(start),
                Message::Signal(signal) => cx.emit(signal),
                Message::Cut(cut) => cx.emit(cut),
                Message::Failed(failed) => cx.emit(failed),
                Message::Marker(marker) => cx.emit(marker),
            }
        }
    }
}
