//! [`Sequence`]: effects, waits and calls, in series and in parallel.
//!
//! A sequence is only a description. `plan` flattens it into steps that wait for each other,
//! `progress` takes those steps forwards and backwards, and `player` is the decorator that keeps the time.

mod driver;
mod plan;
mod player;
mod progress;

use std::any::Any;
use std::fmt;
use std::rc::Rc;
use std::time::Duration;

pub use player::{SequencePlayer, SequencePlayerBuilder};

use crate::{IntoNode, NodeId, Repeat, Ui};

/// Steps that play one after another, or together. It is a plain value: it can be cloned, put in
/// another sequence, and played any number of times.
///
/// [`Ui::play_sequence`] plays one once. A [`SequencePlayer`] keeps one, to play, pause, seek and reverse.
///
/// ```
/// # use std::time::Duration;
/// # use temblor_core::{App, Sequence, Tween, Ui};
/// # let mut ui = Ui::new();
/// # let hero = ui.root();
/// let health = ui.signal(10);
/// let attack = Sequence::new()
///     .play(hero, || Tween::new().move_to(40.0, 0.0))
///     .call(move |ui| ui[health] -= 3)
///     .hit_stop(Duration::from_millis(80))
///     .play(hero, || Tween::new().move_to(0.0, 0.0));
/// ui.play_sequence(hero, attack);
///
/// let mut app = App::new(ui, ());
/// app.advance(Duration::from_secs(1));
/// assert_eq!(app.ui()[health], 7);
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct Sequence {
    items: Vec<Item>,
    repeat: Repeat,
}

#[derive(Clone)]
enum Item {
    Step(Action),
    /// Each member starts `gap` after the one before, and the group ends when all have ended.
    Group {
        gap: Duration,
        members: Vec<Sequence>,
    },
}

#[derive(Clone)]
enum Action {
    Wait(Duration),
    HitStop(Duration),
    Call(Rc<dyn Fn(&mut Ui)>),
    /// It lasts as long as the runs that it starts.
    Start(Rc<Starter>),
}

/// It gets the node of the sequence's player, and gives a decorator that it has added for the sequence.
type Starter = dyn Fn(&mut Ui, NodeId) -> Option<NodeId>;

impl Sequence {
    /// One with no steps.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the decorator that `effect` makes to a node, plays it, and waits for its end.
    ///
    /// It can be a tween, a shaker, a flash, or anything else that is built on a
    /// [`Playback`](crate::Playback). The sequence removes it again. If the node has gone, the step is left out.
    pub fn play<N: IntoNode>(
        self,
        node: impl Into<NodeId>,
        effect: impl Fn() -> N + 'static,
    ) -> Self {
        let node = node.into();
        self.step(Action::adding(move |_, _| Some((node, effect()))))
    }

    /// As [`play`](Self::play), but at the same time as the step before.
    pub fn with<N: IntoNode>(
        self,
        node: impl Into<NodeId>,
        effect: impl Fn() -> N + 'static,
    ) -> Self {
        self.alongside(Self::new().play(node, effect))
    }

    /// Runs `start`, and waits for every effect that it has started to end.
    ///
    /// This is for an effect that is in the tree already, as in `|ui| ui[shaker].shake()`, and for one
    /// that depends on the state of the app at that moment.
    pub fn start(self, start: impl Fn(&mut Ui) + 'static) -> Self {
        self.step(Action::Start(Rc::new(move |ui, _| {
            start(ui);
            None
        })))
    }

    /// Runs `call`, and goes on at once. It is not undone when the sequence goes backwards.
    pub fn call(self, call: impl Fn(&mut Ui) + 'static) -> Self {
        self.step(Action::Call(Rc::new(call)))
    }

    /// As [`call`](Self::call), with the app's state. The call panics if `S` is not the state's type.
    pub fn call_with_state<S: Any>(self, call: impl Fn(&mut Ui, &mut S) + 'static) -> Self {
        self.call(move |ui| ui.with_state(&call))
    }

    /// Waits.
    pub fn wait(self, duration: Duration) -> Self {
        self.step(Action::Wait(duration))
    }

    /// [Stops the app's time](Ui::hit_stop) for a moment. The next step starts at once, so the
    /// picture that is held is that step's first.
    pub fn hit_stop(self, duration: Duration) -> Self {
        self.step(Action::HitStop(duration))
    }

    /// Plays another sequence as one step.
    pub fn then(self, next: Self) -> Self {
        self.together([next])
    }

    /// Plays another sequence at the same time as the step before. The next step waits for both.
    pub fn alongside(mut self, other: Self) -> Self {
        let mut members = match self.items.pop() {
            Some(Item::Group { gap: Duration::ZERO, members }) => members,
            last => vec![Self { items: Vec::from_iter(last), repeat: Repeat::ONCE }],
        };
        members.push(other);
        self.together(members)
    }

    /// Plays these at the same time, and waits for all of them.
    pub fn together(self, members: impl IntoIterator<Item = Self>) -> Self {
        self.stagger(Duration::ZERO, members)
    }

    /// Starts each of these `gap` after the one before it started, and waits for all of them.
    pub fn stagger(mut self, gap: Duration, members: impl IntoIterator<Item = Self>) -> Self {
        self.items.push(Item::Group { gap, members: members.into_iter().collect() });
        self
    }

    /// Sets how many times all its steps play. A round that takes no time is the last.
    pub fn repeat(self, repeat: impl Into<Repeat>) -> Self {
        Self { repeat: repeat.into(), ..self }
    }

    fn step(mut self, action: Action) -> Self {
        self.items.push(Item::Step(action));
        self
    }
}

impl Action {
    /// Adds the decorator that `make` gives to the node that it gives. `make` gets the player's node.
    fn adding<N: IntoNode>(make: impl Fn(&Ui, NodeId) -> Option<(NodeId, N)> + 'static) -> Self {
        Self::Start(Rc::new(move |ui, player| {
            let (node, decorator) = make(ui, player).filter(|&(node, _)| ui.contains(node))?;
            Some(ui.add(node, decorator).id())
        }))
    }
}

impl fmt::Debug for Sequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sequence = f.debug_struct("Sequence");
        sequence.field("steps", &self.items.len()).field("repeat", &self.repeat).finish()
    }
}
