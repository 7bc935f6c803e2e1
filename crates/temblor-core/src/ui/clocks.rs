//! Time for the app and for subtrees, and the alarms and frames that widgets wait for.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::time::Clock;
use crate::{Event, Handle, NodeId, Tick, TimeSource, Timer, Ui};

/// No clock runs faster than this, so that its time stays far from overflowing.
const FASTEST: f64 = 1e6;

pub(super) struct Clocks {
    app: Clock,
    /// Only the nodes that have been given a time of their own. Ordered, so that runs repeat exactly.
    subtrees: BTreeMap<NodeId, Clock>,
}

impl Clocks {
    pub(super) fn new() -> Self {
        let app = Clock::new(Duration::ZERO, Duration::ZERO);
        Self { app, subtrees: BTreeMap::new() }
    }

    fn get(&self, owner: Option<NodeId>) -> &Clock {
        owner.map_or(&self.app, |owner| &self.subtrees[&owner])
    }

    fn get_mut(&mut self, owner: Option<NodeId>) -> &mut Clock {
        owner.and_then(|owner| self.subtrees.get_mut(&owner)).unwrap_or(&mut self.app)
    }

    fn all(&self) -> impl Iterator<Item = (Option<NodeId>, &Clock)> {
        let subtrees = self.subtrees.iter().map(|(&owner, clock)| (Some(owner), clock));
        std::iter::once((None, &self.app)).chain(subtrees)
    }
}

impl Ui {
    /// The driver's time, which no pause or scale affects.
    pub fn real_time(&self) -> Duration {
        self.real_time
    }

    /// The time on the node's clock. Only the differences between its readings mean anything.
    #[track_caller]
    pub fn time_of(&self, node: impl Into<NodeId>) -> Duration {
        self.clocks.get(self.clock_owner(node.into())).time_at(self.real_time)
    }

    /// The speed of the whole app's time.
    pub fn time_scale(&self) -> f64 {
        self.clocks.app.scale
    }

    /// Sets the speed of the whole app's time: 0.5 is slow motion. Below zero, or NaN, counts as zero.
    pub fn set_time_scale(&mut self, scale: f64) {
        self.adjust_clock(None, |clock| clock.scale = checked_scale(scale));
    }

    /// Whether the whole app's time is paused.
    pub fn is_paused(&self) -> bool {
        self.clocks.app.paused
    }

    /// Stops or resumes the whole app's time. Effects and timers hold, and input still works.
    pub fn set_paused(&mut self, paused: bool) {
        self.adjust_clock(None, |clock| clock.paused = paused);
    }

    /// Stops the whole app's time for a moment of real time, to give a hit weight.
    pub fn hit_stop(&mut self, duration: Duration) {
        self.stop_clock(None, duration);
    }

    /// Sets the speed of a subtree's time, as a multiple of its source's.
    #[track_caller]
    pub fn set_subtree_time_scale(&mut self, node: impl Into<NodeId>, scale: f64) {
        self.adjust_clock(Some(node.into()), |clock| clock.scale = checked_scale(scale));
    }

    /// Stops or resumes a subtree's time.
    #[track_caller]
    pub fn set_subtree_paused(&mut self, node: impl Into<NodeId>, paused: bool) {
        self.adjust_clock(Some(node.into()), |clock| clock.paused = paused);
    }

    /// Stops a subtree's time for a moment of real time.
    #[track_caller]
    pub fn hit_stop_subtree(&mut self, node: impl Into<NodeId>, duration: Duration) {
        self.stop_clock(Some(node.into()), duration);
    }

    /// Chooses what a subtree's clock runs from.
    #[track_caller]
    pub fn set_time_source(&mut self, node: impl Into<NodeId>, source: TimeSource) {
        self.adjust_clock(Some(node.into()), |clock| clock.source = source);
    }

    /// Runs `action` once, after `delay` on the node's clock. Removing the timer or the node cancels it.
    #[track_caller]
    pub fn after(
        &mut self,
        node: impl Into<NodeId>,
        delay: Duration,
        action: impl FnOnce(&mut Ui) + 'static,
    ) -> Handle<Timer> {
        let timer = self.add(node, Timer::after(delay));
        let mut action = Some(action);
        self.on(timer, move |ui, _: &Tick| {
            ui.remove(timer);
            if let Some(action) = action.take() {
                action(ui);
            }
        });
        timer
    }

    pub(crate) fn request_frame(&mut self, id: NodeId) {
        if !std::mem::replace(&mut self.nodes[id].wants_frame, true) {
            self.viewport_mut(id).animating.push(id);
        }
    }

    /// Whether a frame for this node could differ from the last.
    pub(crate) fn is_in_motion(&self, id: NodeId) -> bool {
        self.nodes.get(id).is_some_and(|node| node.shown)
            && self.clocks.get(self.clock_owner(id)).is_running()
    }

    pub(crate) fn set_alarm(&mut self, id: NodeId, time: Option<Duration>) {
        let old = self.nodes[id].alarm;
        if old.map(|(time, _)| time) == time {
            return;
        }
        let new = time.map(|time| (time, self.next_serial()));
        self.nodes[id].alarm = new;
        let alarms = &mut self.clocks.get_mut(self.clock_owner(id)).alarms;
        if let Some(old) = old {
            alarms.remove(&old);
        }
        alarms.extend(new.map(|new| (new, id)));
    }

    /// The real time of the next alarm or end of a hit-stop.
    pub(crate) fn next_due(&self) -> Option<Duration> {
        self.clocks.all().filter_map(|(_, clock)| clock.next_due()).min()
    }

    /// Does the one thing that [`next_due`](Self::next_due) is for. Real time has reached it.
    pub(crate) fn ring_next(&mut self) {
        let due = self.clocks.all().filter_map(|(owner, clock)| Some((clock.next_due()?, owner)));
        let Some((time, owner)) = due.min() else { return };
        let clock = self.clocks.get_mut(owner);
        if clock.stopped_until == Some(time) {
            self.adjust_clock(owner, |clock| clock.stopped_until = None);
        } else if let Some((_, id)) = clock.alarms.pop_first() {
            self.nodes[id].alarm = None;
            self.send(id, &Event::Alarm);
        }
    }

    /// A node that moves under another clock takes its time along, so that nothing in it jumps.
    pub(super) fn keep_time_across_move(&mut self, id: NodeId, parent: NodeId) {
        if self.clock_owner(id) != self.clock_owner(parent) {
            self.ensure_clock(id);
        }
    }

    pub(super) fn drop_clock(&mut self, id: NodeId) {
        self.clocks.subtrees.remove(&id);
    }

    /// Works out each clock's speed again, from its own settings and its sources'.
    pub(super) fn retime(&mut self) {
        let owners: Vec<_> = self.clocks.all().map(|(owner, _)| owner).collect();
        for owner in owners {
            let rate = self.rate_of(owner).min(FASTEST);
            self.clocks.get_mut(owner).set_rate(self.real_time, rate);
        }
    }

    fn rate_of(&self, owner: Option<NodeId>) -> f64 {
        let clock = self.clocks.get(owner);
        let source = match owner {
            Some(id) if clock.source == TimeSource::Parent => {
                self.rate_of(self.nodes[id].parent.and_then(|parent| self.clock_owner(parent)))
            }
            _ => 1.0,
        };
        clock.own_rate() * source.min(FASTEST)
    }

    #[track_caller]
    fn clock_owner(&self, id: NodeId) -> Option<NodeId> {
        if self.clocks.subtrees.is_empty() {
            return None;
        }
        self.lineage(id).find(|node| self.clocks.subtrees.contains_key(node))
    }

    #[track_caller]
    fn stop_clock(&mut self, owner: Option<NodeId>, duration: Duration) {
        let until = Some(self.real_time.saturating_add(duration));
        self.adjust_clock(owner, |clock| clock.stopped_until = clock.stopped_until.max(until));
    }

    #[track_caller]
    fn adjust_clock(&mut self, owner: Option<NodeId>, change: impl FnOnce(&mut Clock)) {
        if let Some(id) = owner {
            self.ensure_clock(id);
        }
        change(self.clocks.get_mut(owner));
        self.retime();
        // What was moving has to be drawn where it stopped.
        for viewport in &mut self.viewports {
            viewport.frame_due |= !viewport.animating.is_empty();
        }
    }

    /// Gives the node a clock of its own, which takes over its time and its subtree's alarms.
    #[track_caller]
    fn ensure_clock(&mut self, id: NodeId) {
        self.node(id);
        let former = self.clock_owner(id);
        if former == Some(id) {
            return;
        }
        let mut clock = Clock::new(self.real_time, self.time_of(id));
        let alarms = std::mem::take(&mut self.clocks.get_mut(former).alarms);
        let (inside, outside) = alarms.into_iter().partition(|&(_, node)| self.is_within(node, id));
        (clock.alarms, self.clocks.get_mut(former).alarms) = (inside, outside);
        self.clocks.subtrees.insert(id, clock);
    }
}

fn checked_scale(scale: f64) -> f64 {
    if scale > 0.0 { scale.min(FASTEST) } else { 0.0 }
}
