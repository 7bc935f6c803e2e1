//! The life cycle of a sequence: it serves the player's requests, and follows the clock.
//!
//! This runs in a handler and not in the player's own methods, so the calls of a sequence have the
//! whole `Ui`, and may pause, stop or remove the player that runs them.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use super::Sequence;
use super::progress::{Deliver, Progress};
use crate::motion::flash_limit::Cut;
use crate::motion::playback::{Link, Order, Pace};
use crate::{FinishReason, Finished, NodeId, Started, Ui};

pub(super) enum Request {
    /// It has a link if a step of another sequence has asked for it.
    Play(Option<Rc<Link>>),
    Stop,
    Hold(bool),
    /// Runs backwards or forwards, or with `None` the other way.
    Turn(Option<bool>),
    Seek(Duration),
    Skip,
}

/// Where a sequence is, as a function of its node's time.
#[derive(Clone, Copy, Default)]
pub(super) struct Playhead {
    pub is_running: bool,
    pub pace: Pace,
    /// The node's time at which the driver has something to do.
    pub alarm: Option<Duration>,
    position: Duration,
    node_time: Duration,
}

/// What a player shares with its handler.
#[derive(Default)]
pub(super) struct Driver {
    pub playhead: Cell<Playhead>,
    pub requests: RefCell<Vec<Request>>,
    /// It is borrowed for as long as the sequence is taking steps.
    state: RefCell<State>,
}

#[derive(Default)]
struct State {
    progress: Option<Progress>,
    /// The link to the sequence that this one is a step of.
    leader: Option<Rc<Link>>,
    /// Whether a `Finished` is owed. It is not when a leader has gone back into a run that had ended.
    owes_finished: bool,
}

/// A driver with its state borrowed, for the length of one call.
struct Session<'a> {
    driver: &'a Driver,
    state: &'a mut State,
    player: NodeId,
}

impl Playhead {
    pub(super) fn position_at(self, node_time: Duration) -> Duration {
        let step = node_time.saturating_sub(self.node_time);
        if self.is_running { self.pace.apply(self.position, step) } else { self.position }
    }
}

impl Driver {
    /// Whether it is not running, and nobody is about to need it.
    pub(super) fn is_done(&self) -> bool {
        !self.playhead.get().is_running
            && self.requests.borrow().is_empty()
            && self.state.try_borrow().is_ok_and(|state| state.leader.is_none())
    }

    /// Whether the sequence that it is a step of has left it an order.
    pub(super) fn has_order(&self) -> bool {
        let state = self.state.try_borrow();
        state.is_ok_and(|state| state.leader.as_ref().is_some_and(|it| it.order.get().is_some()))
    }

    /// Cancels it, as its player leaves its parent.
    pub(super) fn detach(&self, ui: &mut Ui, player: NodeId) {
        match self.state.try_borrow_mut() {
            Ok(mut state) => {
                Session { driver: self, state: &mut state, player }
                    .cancel(ui, FinishReason::Detached);
            }
            // One of its own calls has done this, and `advance` cancels it when that call returns.
            Err(_) => self.playhead.set(Playhead { is_running: false, ..self.playhead.get() }),
        }
    }

    /// Serves the requests, and takes the steps whose time has come.
    pub(super) fn advance(
        &self,
        ui: &mut Ui,
        player: NodeId,
        sequence: &Sequence,
        deliver: Deliver,
    ) {
        // Sequences that start each other come back here. Their requests wait for the next event.
        let Ok(mut state) = self.state.try_borrow_mut() else { return };
        let mut session = Session { driver: self, state: &mut state, player };
        let (now, before) = (ui.time_of(player), self.playhead.get());
        if let Some(progress) = &mut session.state.progress {
            progress.position = before.position_at(now);
        }
        session.change(|playhead| {
            (playhead.position, playhead.node_time) = (before.position_at(now), now)
        });
        let start = || Progress::new(sequence, player, deliver);
        for request in self.requests.take() {
            if ui.contains(player) {
                session.serve(ui, request, &start);
            }
        }
        session.obey_leader(ui);
        session.follow_clock(ui);
        session.publish(ui, now);
    }
}

impl Session<'_> {
    fn playhead(&self) -> Playhead {
        self.driver.playhead.get()
    }

    fn change(&self, change: impl FnOnce(&mut Playhead)) {
        let mut playhead = self.playhead();
        change(&mut playhead);
        self.driver.playhead.set(playhead);
    }

    fn serve(&mut self, ui: &mut Ui, request: Request, start: &dyn Fn() -> Progress) {
        let Playhead { is_running, pace, .. } = self.playhead();
        match request {
            Request::Play(leader) => {
                self.cancel(ui, FinishReason::Restarted);
                (self.state.progress, self.state.leader) = (Some(start()), leader);
                self.run(ui, Pace::default());
            }
            Request::Stop => self.cancel(ui, FinishReason::Stopped),
            Request::Hold(is_held) if is_running => self.run(ui, Pace { is_held, ..pace }),
            Request::Turn(is_backwards) => {
                let is_backwards = is_backwards.unwrap_or(!pace.is_backwards);
                let pace = Pace { is_held: false, is_backwards };
                if is_running
                    || !self.state.progress.get_or_insert_with(start).is_at_end(is_backwards)
                {
                    self.run(ui, pace);
                } else {
                    self.change(|playhead| playhead.pace = pace);
                }
            }
            Request::Seek(position) => {
                self.state.progress.get_or_insert_with(start);
                let pace = if is_running { pace } else { Pace::held(false) };
                self.run(ui, pace);
                self.seek(ui, Some(position), pace);
            }
            Request::Skip if is_running && pace.is_backwards => {
                self.undo(ui);
                self.finish(ui, FinishReason::Completed);
            }
            Request::Skip if is_running => self.seek(ui, None, Pace::default()),
            Request::Hold(_) | Request::Skip => {}
        }
    }

    fn obey_leader(&mut self, ui: &mut Ui) {
        let Some(leader) = self.state.leader.clone() else { return };
        let is_running = self.playhead().is_running;
        match leader.order.take() {
            Some(Order::Go(pace, Some(time))) if is_running || pace.is_backwards => {
                leader.has_ended.set(false);
                self.change(|playhead| playhead.is_running = true);
                self.seek(ui, Some(time), pace);
            }
            Some(Order::Go(pace, None)) if is_running => self.run(ui, pace),
            Some(Order::Undo) => {
                self.undo(ui);
                self.cancel(ui, FinishReason::Stopped);
            }
            Some(Order::Stop) => self.cancel(ui, FinishReason::Stopped),
            Some(Order::Go(..)) | None => {}
        }
    }

    /// Has it run at this pace, from where it is.
    fn run(&mut self, ui: &mut Ui, pace: Pace) {
        if !self.playhead().is_running {
            self.state.owes_finished = true;
            ui.emit(self.player, Started);
        }
        self.change(|playhead| (playhead.is_running, playhead.pace) = (true, pace));
        if let Some(progress) = &self.state.progress {
            progress.set_pace(ui, pace);
        }
    }

    /// Jumps to a position, or with `None` to the end, and goes on at `pace`.
    fn seek(&mut self, ui: &mut Ui, target: Option<Duration>, pace: Pace) {
        let (driver, _cut) = (self.driver, Cut::begin(ui));
        let Some(progress) = &mut self.state.progress else { return };
        match target {
            Some(target)
                if target < progress.position
                    || (pace.is_backwards && target == progress.position) =>
            {
                progress.go_back_to(ui, target, false);
            }
            _ => progress.go_on_to(ui, target, &|_| !driver.playhead.get().is_running),
        }
        progress.set_pace(ui, pace);
        self.change(|playhead| playhead.pace = pace);
    }

    fn undo(&mut self, ui: &mut Ui) {
        let _cut = Cut::begin(ui);
        if let Some(it) = &mut self.state.progress {
            it.go_back_to(ui, Duration::ZERO, true);
        }
    }

    fn follow_clock(&mut self, ui: &mut Ui) {
        let (driver, Playhead { is_running, pace, .. }) = (self.driver, self.playhead());
        let is_led = self.state.leader.is_some();
        let Some(progress) = self.state.progress.as_mut().filter(|_| is_running) else { return };
        match pace {
            Pace { is_held: true, .. } => {}
            Pace { is_backwards: false, .. } => progress.settle(ui, false, &|_| {
                !driver.playhead.get().is_running || !driver.requests.borrow().is_empty()
            }),
            Pace { .. } if progress.next_timer(true) == Some(Duration::ZERO) => {
                progress.go_back_to(ui, progress.position, true);
                progress.set_pace(ui, pace);
            }
            Pace { .. } => {}
        }
        // A leader that seeks has to hear of the end, and one that goes backwards undoes this one itself.
        let may_finish = if is_led { !pace.is_backwards } else { !pace.is_held };
        if may_finish && progress.is_at_end(pace.is_backwards) && self.playhead().is_running {
            self.finish(ui, FinishReason::Completed);
        }
    }

    /// Tells the player and the leader where it is, and when it next has something to do.
    fn publish(&mut self, ui: &mut Ui, now: Duration) {
        let Playhead { is_running, pace, .. } = self.playhead();
        if !ui.contains(self.player) || (self.state.owes_finished && !is_running) {
            self.cancel(ui, FinishReason::Detached);
        }
        let progress = self.state.progress.as_ref();
        let wait = progress
            .filter(|_| is_running && !pace.is_held)
            .and_then(|it| it.next_timer(pace.is_backwards));
        self.change(|playhead| {
            playhead.position = progress.map_or(Duration::ZERO, |progress| progress.position);
            playhead.alarm = wait.and_then(|wait| now.checked_add(wait));
        });
        if let Some(leader) = &self.state.leader {
            // It is held while the leader seeks, which is when the leader looks at this.
            let progress = progress.filter(|progress| pace.is_held && !progress.is_endless());
            leader.wait.set(progress.and_then(|progress| progress.next_change(pace.is_backwards)));
        }
    }

    fn finish(&mut self, ui: &mut Ui, reason: FinishReason) {
        if std::mem::take(&mut self.state.owes_finished) {
            ui.emit(self.player, Finished { reason });
        }
        if let Some(leader) = self.state.leader.as_ref().filter(|it| !it.has_ended.get()) {
            leader.end(ui);
        }
        self.change(|playhead| (playhead.is_running, playhead.pace.is_held) = (false, false));
    }

    /// Ends it, and forgets how far it had come.
    fn cancel(&mut self, ui: &mut Ui, reason: FinishReason) {
        self.finish(ui, reason);
        if let Some(mut progress) = self.state.progress.take() {
            progress.release(ui);
        }
        self.state.leader = None;
        self.change(|playhead| {
            *playhead = Playhead { node_time: playhead.node_time, ..Playhead::default() }
        });
    }
}
