use std::rc::Rc;
use std::time::Duration;

use temblor_macros::properties;

use super::Sequence;
use super::driver::{Driver, Request};
use crate::handlers::Audience;
use crate::motion::playback::{Advance, Recording};
use crate::{
    Behavior, Context, Emits, Event, Finished, Handle, NodeId, Repeat, Started, Ui, Widget,
};

/// A decorator that plays a [`Sequence`], on its parent's clock.
///
/// Each play emits one [`Started`] and one [`Finished`]. When it has completed, it remembers what it
/// did, so it can still be reversed or sought. It asks for no frames of its own.
///
/// ```
/// # use std::time::Duration;
/// # use temblor_core::{App, Sequence, SequencePlayer, Tween, Ui};
/// # let mut ui = Ui::new();
/// # let menu = ui.root();
/// let open = Sequence::new().play(menu, || Tween::new().move_to(0.0, 40.0));
/// let player = ui.add(menu, SequencePlayer::new(open));
///
/// let mut app = App::new(ui, ());
/// app.edit(Duration::from_secs(1), |ui, _| ui[player].reverse());
/// app.advance(Duration::from_secs(2));
/// assert_eq!(app.ui().transform(menu).offset.y, 0.0);
/// ```
#[must_use]
pub struct SequencePlayer {
    sequence: Rc<Sequence>,
    driver: Rc<Driver>,
    /// Its node, once it has been added.
    id: Option<NodeId>,
    /// How many of the waiting requests the driver has been woken for.
    requests_announced: usize,
    deferral: Deferral,
    /// Set by [`Ui::play_sequence`].
    removes_itself: bool,
}

/// When several things are due at one instant, the player lets the other alarms ring first. Its steps
/// then begin in the order that they are written, as they do in a seek.
#[derive(Clone, Copy, PartialEq)]
enum Deferral {
    None,
    /// Its next update puts its alarm behind the others.
    Wanted,
    Waiting,
    Over,
}

impl Ui {
    /// Plays a sequence on a node's clock, and removes the player when it has finished. Removing the
    /// node cancels it. To play it again or reverse it afterwards, [`add`](Self::add) a [`SequencePlayer`].
    #[track_caller]
    pub fn play_sequence(
        &mut self,
        node: impl Into<NodeId>,
        sequence: Sequence,
    ) -> Handle<SequencePlayer> {
        self.add(node, SequencePlayer { removes_itself: true, ..SequencePlayer::new(sequence) })
    }
}

#[properties]
impl SequencePlayer {
    /// One that starts when it is added.
    pub fn new(sequence: Sequence) -> Self {
        let (sequence, driver) = (Rc::new(sequence), Rc::default());
        let mut player = Self {
            sequence,
            driver,
            id: None,
            requests_announced: 0,
            deferral: Deferral::None,
            removes_itself: false,
        };
        player.play();
        player
    }

    /// Has it wait for [`play`](Self::play), once it is added.
    pub fn stopped(self) -> Self {
        self.driver.requests.take();
        self
    }

    /// What it plays.
    pub fn sequence(&self) -> &Sequence {
        &self.sequence
    }

    /// Replaces what it plays, from its next start.
    pub fn set_sequence(&mut self, sequence: Sequence) {
        self.sequence = Rc::new(sequence);
    }

    /// How many times all its steps play.
    #[property(no_builder)]
    pub fn own_repeat(&self) -> Repeat {
        self.sequence.repeat
    }

    /// Sets how many times all its steps play, from its next start.
    pub fn set_repeat(&mut self, repeat: Repeat) {
        Rc::make_mut(&mut self.sequence).repeat = repeat;
    }

    /// Plays it from its first step. A play that is under way is cancelled first.
    pub fn play(&mut self) {
        if !matches!(self.driver.requests.borrow().last(), Some(Request::Play(None))) {
            self.request(Request::Play(None));
        }
    }

    /// Cancels it. The effects that it has started stop, and no later step is taken.
    pub fn stop(&mut self) {
        self.request(Request::Stop);
    }

    /// Holds it and its effects where they are. If it is not running, this does nothing.
    pub fn pause(&mut self) {
        self.request(Request::Hold(true));
    }

    /// Goes on from where it was paused.
    pub fn resume(&mut self) {
        self.request(Request::Hold(false));
    }

    /// Turns round, and plays from where it is. That may be its end, once it has completed.
    ///
    /// Going backwards it undoes its effects, and leaves out its calls and hit-stops. It completes at
    /// the start of the round that it is in.
    pub fn reverse(&mut self) {
        self.request(Request::Turn(None));
    }

    /// Plays backwards or forwards from where it is, unless it is at that end already.
    pub fn set_reversed(&mut self, reversed: bool) {
        self.request(Request::Turn(Some(reversed)));
    }

    /// Jumps to this time since its start. The calls that it passes on the way forwards are made.
    ///
    /// If it was not running, it is paused there. It cannot go back into an earlier round.
    pub fn seek(&mut self, position: Duration) {
        self.request(Request::Seek(position));
    }

    /// Jumps to the end of its round, making the calls on the way, and completes.
    pub fn skip(&mut self) {
        self.request(Request::Skip);
    }

    /// The time since its start. Once it has completed, that is its length.
    pub fn position(&self, ui: &Ui) -> Duration {
        self.id.map_or(Duration::ZERO, |id| self.driver.playhead.get().position_at(ui.time_of(id)))
    }

    /// Whether it is playing. With `true` it starts with the scene.
    ///
    /// It counts as playing from the moment that it is told to, and while it is paused.
    #[property(key = "enabled", no_builder, value)]
    pub fn is_running(&self) -> bool {
        self.foresee(self.driver.playhead.get().is_running, |request, was| match request {
            Request::Play(_) | Request::Seek(_) | Request::Turn(None) => true,
            Request::Stop | Request::Skip => false,
            Request::Hold(_) | Request::Turn(Some(_)) => was,
        })
    }

    /// [Plays](Self::play) it unless it is running, or [stops](Self::stop) it.
    pub fn set_running(&mut self, running: bool) {
        match (running, self.is_running()) {
            (true, false) => self.play(),
            (false, true) if self.id.is_none() => _ = self.driver.requests.take(),
            (false, true) => self.stop(),
            _ => {}
        }
    }

    /// Whether it is paused, or has just been told to.
    pub fn is_paused(&self) -> bool {
        self.is_running()
            && self.foresee(self.driver.playhead.get().pace.is_held, |request, was| match request {
                Request::Hold(is_held) => *is_held,
                Request::Seek(_) => was,
                _ => false,
            })
    }

    /// Whether it is going backwards, or was when it completed.
    pub fn is_reversed(&self) -> bool {
        self.foresee(self.driver.playhead.get().pace.is_backwards, |request, was| match request {
            Request::Turn(is_backwards) => is_backwards.unwrap_or(!was),
            Request::Play(_) | Request::Stop => false,
            _ => was,
        })
    }

    fn request(&self, request: Request) {
        self.driver.requests.borrow_mut().push(request);
    }

    /// What a flag will be once the waiting requests have been served.
    fn foresee(&self, flag: bool, change: impl Fn(&Request, bool) -> bool) -> bool {
        self.driver.requests.borrow().iter().fold(flag, |flag, request| change(request, flag))
    }
}

/// Advances a player, unless it should wait for the other alarms of this instant.
fn wake(ui: &mut Ui, handle: Handle<SequencePlayer>) {
    let others_are_due = ui.next_due().is_some_and(|due| due <= ui.real_time());
    let Some(player) = ui.get_mut(handle) else { return };
    match player.deferral {
        _ if player.driver.has_order() || !player.driver.requests.borrow().is_empty() => {
            advance(ui, handle)
        }
        Deferral::None if others_are_due => player.deferral = Deferral::Wanted,
        Deferral::None | Deferral::Over => advance(ui, handle),
        Deferral::Wanted | Deferral::Waiting => {}
    }
}

/// Has a player's driver do what is due.
fn advance(ui: &mut Ui, handle: Handle<SequencePlayer>) {
    let Some(player) = ui.get_mut(handle) else { return };
    (player.requests_announced, player.deferral) = (0, Deferral::None);
    let (driver, sequence) = (Rc::clone(&player.driver), Rc::clone(&player.sequence));
    driver.advance(ui, handle.id(), &sequence, deliver);
    // Its update sets its next alarm.
    ui.request_update(handle);
}

/// Has a node act at once on the order that a sequence has left it.
fn deliver(ui: &mut Ui, node: NodeId) {
    match ui.downcast(node) {
        Some(player) => advance(ui, player),
        None => ui.run_updates(),
    }
}

impl Emits<Started> for SequencePlayer {}
impl Emits<Finished> for SequencePlayer {}

impl Widget for SequencePlayer {
    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }

    fn update(&mut self, cx: &mut Context) {
        let (id, driver) = (cx.id(), &self.driver);
        if let Some(recording) = Recording::of(cx.ui(), id) {
            if recording.newcomer.get() == Some(id) && driver.requests.borrow().is_empty() {
                self.request(Request::Play(None));
            }
            if let Some(Request::Play(leader @ None)) = driver.requests.borrow_mut().last_mut() {
                *leader = Some(recording.link(id));
            }
        }
        let requests = driver.requests.borrow().len();
        if requests > std::mem::replace(&mut self.requests_announced, requests)
            || driver.has_order()
        {
            cx.emit(Advance);
        }
        match self.deferral {
            Deferral::None => cx.set_alarm(driver.playhead.get().alarm),
            Deferral::Wanted => {
                let now = cx.now();
                cx.set_alarm(None);
                cx.set_alarm(now);
                self.deferral = Deferral::Waiting;
            }
            Deferral::Waiting | Deferral::Over => {}
        }
        if self.removes_itself && driver.is_done() {
            cx.ui_mut().remove(id);
        }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        let id = cx.id();
        match event {
            Event::Attached if self.id.replace(id).is_none() => {
                let handler = move |ui: &mut Ui, _, _: &Advance| wake(ui, Handle::new(id));
                cx.ui_mut().listen(Audience::Node(id), handler);
            }
            Event::Alarm => {
                if self.deferral == Deferral::Waiting {
                    self.deferral = Deferral::Over;
                }
                cx.emit(Advance);
            }
            Event::Detached => self.driver.detach(cx.ui_mut(), id),
            _ => {}
        }
    }
}
