//! How far a sequence has come, and how it goes on or back from there.
//!
//! The length of a step is not known before it plays: a typewriter's depends on its text, and the user
//! may skip it. So a step that begins opens *tracks*, one for its own wait and one for each run that it
//! starts, and it has ended when they all have. Each beginning and end is put in a log.
//!
//! Seeking forwards hops from one such moment to the next, and sets the runs' time at each, so every
//! step finds the tree as it would have in play. Going backwards undoes the log, from its end.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::time::Duration;

use super::plan::Plan;
use super::{Action, Sequence};
use crate::motion::playback::{Inbox, Link, Order, Pace, Recording};
use crate::passes::update::UpdateHost;
use crate::queue::Job;
use crate::{NodeId, Repeat, Ui};

/// Has a run act at once on the order that it has been left.
pub(super) type Deliver = fn(&mut Ui, NodeId);

/// Says whether the sequence should take no more steps for now.
pub(super) type Halt<'a> = &'a dyn Fn(&Ui) -> bool;

/// A seek hops at most this often, and a few more times for each step. Only a seek through very many
/// rounds gets that far.
const MOST_HOPS: usize = 100_000;

pub(super) struct Progress {
    /// The time since the first round began.
    pub position: Duration,
    plan: Plan,
    inbox: Rc<Inbox>,
    deliver: Deliver,
    round_start: Duration,
    earlier_rounds: u32,
    round: Round,
}

#[derive(Default)]
struct Round {
    /// For each step, how many of the steps that it waits for have yet to end.
    unmet: Vec<usize>,
    /// For each step, how many of its tracks have yet to end.
    open: Vec<usize>,
    /// The steps that can begin.
    ready: BTreeSet<usize>,
    tracks: Vec<Track>,
    /// The open tracks that wait for a position, with that position.
    timers: BTreeSet<(Duration, usize)>,
    /// The open tracks that wait for a run.
    playing: BTreeSet<usize>,
    log: Vec<(Duration, Entry)>,
}

struct Track {
    step: usize,
    start: Duration,
    link: Option<Rc<Link>>,
    /// Where it ends, if it is among the timers.
    due: Duration,
}

#[derive(Clone, Copy)]
enum Entry {
    Began { step: usize, first_track: usize, added: Option<NodeId> },
    Ended { track: usize },
}

impl Round {
    fn new(plan: &Plan) -> Self {
        let unmet = plan.steps.iter().map(|step| step.inputs).collect();
        Self { unmet, open: vec![0; plan.steps.len()], ready: [0].into(), ..Self::default() }
    }
}

impl Progress {
    pub(super) fn new(sequence: &Sequence, player: NodeId, deliver: Deliver) -> Self {
        let (plan, inbox) =
            (Plan::new(sequence), Rc::new(Inbox { player, ended: Default::default() }));
        let (zero, round) = (Duration::ZERO, Round::new(&plan));
        Self { position: zero, plan, inbox, deliver, round_start: zero, earlier_rounds: 0, round }
    }

    /// Whether nothing is left to do in this direction.
    pub(super) fn is_at_end(&self, is_backwards: bool) -> bool {
        match is_backwards {
            true => self.round.log.is_empty(),
            false => self.is_round_over() && !self.has_next_round(),
        }
    }

    pub(super) fn is_endless(&self) -> bool {
        self.plan.repeat == Repeat::Forever
    }

    /// How far it is to the next moment that no run will report.
    pub(super) fn next_timer(&self, is_backwards: bool) -> Option<Duration> {
        match is_backwards {
            true => self.round.log.last().map(|&(time, _)| self.position.saturating_sub(time)),
            false => self.round.timers.first().map(|&(due, _)| due.saturating_sub(self.position)),
        }
    }

    /// How far it is to the next moment at which anything begins or ends.
    pub(super) fn next_change(&self, is_backwards: bool) -> Option<Duration> {
        let links = self.playing().map(|(link, _)| link).filter(|link| !link.has_ended.get());
        links.filter_map(|link| link.wait.get()).chain(self.next_timer(is_backwards)).min()
    }

    /// Ends the tracks that are over at the present position, and begins the steps that can.
    pub(super) fn settle(&mut self, ui: &mut Ui, is_seeking: bool, halt: Halt) {
        while !halt(ui) {
            self.end_tracks();
            if let Some(step) = self.round.ready.pop_first() {
                self.begin(ui, step, is_seeking);
            } else if self.is_round_over() && self.has_next_round() {
                self.release(ui);
                (self.round_start, self.round) = (self.position, Round::new(&self.plan));
                self.earlier_rounds = self.earlier_rounds.saturating_add(1);
            } else {
                return;
            }
        }
    }

    /// Seeks forwards. With no target it goes to the end of the round, and stops runs that have no end.
    pub(super) fn go_on_to(&mut self, ui: &mut Ui, target: Option<Duration>, halt: Halt) {
        if target.is_none() {
            self.plan.repeat = Repeat::ONCE;
        }
        for _ in 0..MOST_HOPS + 4 * self.plan.steps.len() {
            self.set_runs(ui, false);
            self.settle(ui, true, halt);
            let left = target.map(|target| target.saturating_sub(self.position));
            if self.is_at_end(false) || left == Some(Duration::ZERO) || halt(ui) {
                return;
            }
            match self.next_change(false).into_iter().chain(left).min() {
                Some(hop) => self.position = self.position.saturating_add(hop),
                None => self.order_all(ui, Order::Stop),
            }
        }
    }

    /// Goes back, no further than the start of the round. What happened at exactly `target` is undone
    /// only if `is_inclusive`.
    pub(super) fn go_back_to(&mut self, ui: &mut Ui, target: Duration, is_inclusive: bool) {
        let target = target.max(self.round_start);
        for _ in 0..MOST_HOPS + 4 * self.plan.steps.len() {
            self.set_runs(ui, true);
            let (position, has_arrived) = (self.position, self.position <= target);
            let is_passed = |&mut (time, _): &mut (Duration, Entry)| {
                time >= position && (is_inclusive || time > target)
            };
            while let Some((time, entry)) = self.round.log.pop_if(is_passed) {
                self.undo(ui, time, entry);
            }
            if has_arrived {
                return;
            }
            // A run that has not obeyed its order may report no distance, which would be no progress.
            let hop = self.next_change(true).filter(|hop| !hop.is_zero());
            self.position = position.saturating_sub(hop.unwrap_or(Duration::MAX)).max(target);
        }
    }

    /// Has the runs that are under way go on at this pace.
    pub(super) fn set_pace(&self, ui: &mut Ui, pace: Pace) {
        self.order_all(ui, Order::Go(pace, None));
    }

    /// Stops all its runs, and removes the decorators that it has added. It calls no widget, so that a
    /// widget may do this while the tree is being changed.
    pub(super) fn release(&mut self, ui: &mut Ui) {
        let Round { tracks, log, .. } = std::mem::take(&mut self.round);
        tracks.iter().flat_map(|track| &track.link).for_each(|link| link.send(ui, Order::Stop));
        for (_, entry) in log {
            if let Entry::Began { added: Some(added), .. } = entry {
                ui.queue().push(Job::Remove(added));
            }
        }
    }

    fn is_round_over(&self) -> bool {
        let Round { ready, timers, playing, .. } = &self.round;
        ready.is_empty() && timers.is_empty() && playing.is_empty()
    }

    fn has_next_round(&self) -> bool {
        self.position > self.round_start
            && match self.plan.repeat {
                Repeat::Times(count) => self.earlier_rounds < count.saturating_sub(1),
                Repeat::Forever => true,
            }
    }

    /// The link of each run that is under way, and where its step began.
    fn playing(&self) -> impl Iterator<Item = (&Link, Duration)> {
        let tracks = self.round.playing.iter().map(|&track| &self.round.tracks[track]);
        tracks.filter_map(|track| Some((track.link.as_deref()?, track.start)))
    }

    fn order(&self, ui: &mut Ui, link: &Link, order: Order) {
        link.send(ui, order);
        (self.deliver)(ui, link.node);
    }

    fn order_all(&self, ui: &mut Ui, order: Order) {
        self.playing().for_each(|(link, _)| self.order(ui, link, order));
    }

    /// Holds each run at the present position. All get their orders before any acts, since a tween
    /// that begins here reads the others. Going backwards the latest acts first, as in undoing.
    fn set_runs(&self, ui: &mut Ui, is_backwards: bool) {
        let mut runs: Vec<_> = self.playing().collect();
        if is_backwards {
            runs.reverse();
        }
        runs.iter().for_each(|&(link, start)| link.send(ui, self.hold_order(start, is_backwards)));
        runs.iter().for_each(|(link, _)| (self.deliver)(ui, link.node));
    }

    fn hold_order(&self, start: Duration, is_backwards: bool) -> Order {
        Order::Go(Pace::held(is_backwards), Some(self.position.saturating_sub(start)))
    }

    fn begin(&mut self, ui: &mut Ui, step: usize, is_seeking: bool) {
        let (action, first_track) = (self.plan.steps[step].action.clone(), self.round.tracks.len());
        let length = if let Action::Wait(length) = action { length } else { Duration::ZERO };
        let due = self.position.saturating_add(length);
        self.round.tracks.push(Track { step, start: self.position, link: None, due });
        self.round.timers.insert((due, first_track));
        self.round.open[step] = 1;
        self.round.log.push((self.position, Entry::Began { step, first_track, added: None }));
        match action {
            Action::HitStop(duration) if !is_seeking => ui.hit_stop(duration),
            Action::Wait(_) | Action::HitStop(_) => {}
            Action::Call(call) => call(ui),
            Action::Start(start) => {
                // What earlier calls have started is not this step's.
                ui.run_updates();
                let recording = Recording::open(ui, &self.inbox, first_track + 1);
                let added = start(ui, self.inbox.player);
                recording.newcomer.set(added);
                ui.run_updates();
                let links = recording.links.take();
                drop(recording);
                self.round.log.pop();
                self.round.log.push((self.position, Entry::Began { step, first_track, added }));
                links.into_iter().for_each(|link| self.follow(ui, step, link, is_seeking));
            }
        }
    }

    /// Opens a track for a run that `step` has just started.
    fn follow(&mut self, ui: &mut Ui, step: usize, link: Rc<Link>, is_seeking: bool) {
        match is_seeking {
            true => self.order(ui, &link, self.hold_order(self.position, false)),
            false => (self.deliver)(ui, link.node),
        }
        let Round { playing, open, tracks, .. } = &mut self.round;
        playing.insert(tracks.len());
        open[step] += 1;
        tracks.push(Track { step, start: self.position, link: Some(link), due: self.position });
    }

    fn end_tracks(&mut self) {
        for track in self.inbox.ended.take() {
            // The report may be from a run that has been undone or brought back since.
            let link = self.round.tracks.get(track).and_then(|track| track.link.as_ref());
            if link.is_some_and(|link| link.has_ended.get()) && self.round.playing.remove(&track) {
                self.end(track);
            }
        }
        while let Some(&(_, track)) = self.round.timers.first().filter(|it| it.0 <= self.position) {
            self.round.timers.pop_first();
            self.end(track);
        }
    }

    fn end(&mut self, track: usize) {
        let Round { unmet, open, ready, tracks, log, .. } = &mut self.round;
        let step = tracks[track].step;
        log.push((self.position, Entry::Ended { track }));
        open[step] -= 1;
        if open[step] == 0 {
            for &next in &self.plan.steps[step].next {
                unmet[next] -= 1;
                ready.extend((unmet[next] == 0).then_some(next));
            }
        }
    }

    fn undo(&mut self, ui: &mut Ui, time: Duration, entry: Entry) {
        match entry {
            Entry::Ended { track } => self.reopen(ui, track, time),
            Entry::Began { step, first_track, added } => {
                let tracks = self.round.tracks.split_off(first_track);
                for (offset, track) in tracks.iter().enumerate().rev() {
                    self.round.timers.remove(&(track.due, first_track + offset));
                    self.round.playing.remove(&(first_track + offset));
                    if let Some(link) = &track.link {
                        self.order(ui, link, Order::Undo);
                    }
                }
                self.round.ready.insert(step);
                if let Some(added) = added {
                    ui.remove(added);
                }
            }
        }
    }

    /// Takes back the end of a track, which was at `time`.
    fn reopen(&mut self, ui: &mut Ui, index: usize, time: Duration) {
        let track = &self.round.tracks[index];
        let is_running = track.link.as_ref().is_some_and(|link| {
            self.order(ui, link, self.hold_order(track.start, true));
            !link.has_ended.get()
        });
        let Round { unmet, open, ready, tracks, timers, playing, .. } = &mut self.round;
        let Track { step, due, .. } = &mut tracks[index];
        // A run that has gone with its node leaves a wait of the same length.
        *due = time;
        match is_running {
            true => playing.insert(index),
            false => timers.insert((time, index)),
        };
        open[*step] += 1;
        if open[*step] == 1 {
            for &next in &self.plan.steps[*step].next {
                unmet[next] += 1;
                ready.remove(&next);
            }
        }
    }
}
