//! Time for the app and for subtrees, and the alarms that widgets wait for.
//!
//! The driver supplies real time; nothing here reads it. An `owner` is the node that has a clock of
//! its own, or `None` for the whole app.

mod clock;

use std::time::Duration;

pub use clock::TimeSource;
use clock::{AlarmKey, Clock};
use rustc_hash::{FxHashMap, FxHashSet};
use temblor_raster::NodeId;

use crate::tree::Tree;

/// No clock runs faster than this, so that its time stays far from overflowing.
const FASTEST: f64 = 1e6;

pub(crate) struct Clocks {
    /// The driver's time, as of the input, alarm or frame being handled.
    real: Duration,
    app: Clock,
    /// Only the nodes that have been given a time of their own. Every popup is one.
    subtrees: FxHashMap<NodeId, Clock>,
    /// Those of them whose clock has an alarm or a hit-stop to wait for.
    waiting: FxHashSet<NodeId>,
    alarms: FxHashMap<NodeId, AlarmKey>,
    serial: u64,
}

/// A change to how a clock runs.
pub(crate) enum Adjustment {
    Scale(f64),
    Pause(bool),
    HitStop(Duration),
    Source(TimeSource),
}

impl Clocks {
    pub(crate) fn new() -> Self {
        Self {
            real: Duration::ZERO,
            app: Clock::new(Duration::ZERO, Duration::ZERO),
            subtrees: FxHashMap::default(),
            waiting: FxHashSet::default(),
            alarms: FxHashMap::default(),
            serial: 0,
        }
    }

    pub(crate) fn real_time(&self) -> Duration {
        self.real
    }

    /// Moves real time on. It never goes back.
    pub(crate) fn advance_to(&mut self, now: Duration) {
        self.real = self.real.max(now);
    }

    #[track_caller]
    pub(crate) fn time_of(&self, id: NodeId, tree: &Tree) -> Duration {
        self.get(self.owner(id, tree)).time_at(self.real)
    }

    pub(crate) fn app_scale(&self) -> f64 {
        self.app.scale
    }

    pub(crate) fn is_app_paused(&self) -> bool {
        self.app.paused
    }

    /// Whether a frame for this node could differ from the last.
    pub(crate) fn is_in_motion(&self, id: NodeId, tree: &Tree) -> bool {
        tree.get(id).is_some_and(|node| node.is_shown())
            && self.get(self.owner(id, tree)).is_running()
    }

    /// Whether the node's time is paused or scaled to zero. A hit-stop does not count, as it ends by itself.
    pub(crate) fn is_stopped(&self, id: NodeId, tree: &Tree) -> bool {
        let owner = self.owner(id, tree);
        let clock = self.get(owner);
        let source = owner.filter(|_| clock.source == TimeSource::Parent).map(|id| tree[id].parent);
        let stops = |clock: &Clock| clock.paused || clock.scale == 0.0;
        stops(clock)
            || source.is_some_and(|it| it.map_or(stops(&self.app), |id| self.is_stopped(id, tree)))
    }

    #[track_caller]
    pub(crate) fn adjust(
        &mut self,
        owner: Option<NodeId>,
        adjustment: Adjustment,
        tree: &mut Tree,
    ) {
        if let Some(id) = owner {
            self.ensure_clock(id, tree);
        }
        let real = self.real;
        let clock = self.get_mut(owner);
        match adjustment {
            // NaN fails this comparison too, and so counts as zero.
            Adjustment::Scale(scale) => {
                clock.scale = if scale > 0.0 { scale.min(FASTEST) } else { 0.0 }
            }
            Adjustment::Pause(paused) => clock.paused = paused,
            Adjustment::HitStop(duration) => {
                clock.stopped_until = clock.stopped_until.max(Some(real.saturating_add(duration)));
            }
            Adjustment::Source(source) => clock.source = source,
        }
        self.note_waiting(owner);
        self.update_rates_from(owner, tree);
    }

    pub(crate) fn set_alarm(&mut self, id: NodeId, time: Option<Duration>, tree: &Tree) {
        let old = self.alarms.get(&id).copied();
        if old.map(|(time, _)| time) == time {
            return;
        }
        self.serial += 1;
        let new = time.map(|time| (time, self.serial));
        match new {
            Some(new) => self.alarms.insert(id, new),
            None => self.alarms.remove(&id),
        };
        let owner = self.owner(id, tree);
        let alarms = &mut self.get_mut(owner).alarms;
        if let Some(old) = old {
            alarms.remove(&old);
        }
        alarms.extend(new.map(|new| (new, id)));
        self.note_waiting(owner);
    }

    /// The real time of the next alarm or end of a hit-stop.
    pub(crate) fn next_due(&self) -> Option<Duration> {
        self.next_ring().map(|(time, _)| time)
    }

    /// Does the one thing that [`next_due`](Self::next_due) is for. If that is an alarm, it gives the node.
    pub(crate) fn ring_next(&mut self, tree: &mut Tree) -> Option<NodeId> {
        let (time, owner) = self.next_ring()?;
        let clock = self.get_mut(owner);
        if clock.stopped_until.take_if(|until| *until == time).is_some() {
            self.note_waiting(owner);
            self.update_rates_from(owner, tree);
            return None;
        }
        let (_, id) = clock.alarms.pop_first()?;
        self.alarms.remove(&id);
        self.note_waiting(owner);
        Some(id)
    }

    /// A node that is about to move under another clock takes its time along, so that nothing in it jumps.
    pub(crate) fn keep_time_across_move(&mut self, id: NodeId, parent: NodeId, tree: &Tree) {
        if self.owner(id, tree) != self.owner(parent, tree) {
            self.ensure_clock(id, tree);
        }
    }

    /// Drops the alarms and clocks of a subtree that is about to be removed.
    pub(crate) fn forget(&mut self, subtree: &[NodeId], tree: &Tree) {
        if self.alarms.is_empty() && self.subtrees.is_empty() {
            return;
        }
        // The innermost go first, as an alarm is kept by the clock of an ancestor.
        for &id in subtree.iter().rev() {
            self.set_alarm(id, None, tree);
            if self.subtrees.remove(&id).is_some() {
                self.waiting.remove(&id);
            }
        }
    }

    /// Works out again the speeds of the clocks in a subtree that has moved.
    pub(crate) fn follow_move(&mut self, subtree: &[NodeId], tree: &mut Tree) {
        let owners = subtree.iter().copied().filter(|id| self.subtrees.contains_key(id));
        self.update_rates(owners.map(Some).collect(), tree);
    }

    /// Works out again the speed of a clock whose settings have changed, and of those that run from it.
    fn update_rates_from(&mut self, owner: Option<NodeId>, tree: &mut Tree) {
        let mut owners = vec![owner];
        let is_leaf = owner.is_some_and(|id| tree[id].children.all().is_empty());
        if !is_leaf && self.rate_of(owner, tree) != self.get(owner).rate() {
            owners.extend(self.subtrees.keys().copied().map(Some));
        }
        self.update_rates(owners, tree);
    }

    fn update_rates(&mut self, owners: Vec<Option<NodeId>>, tree: &mut Tree) {
        for owner in owners {
            let (real, rate) = (self.real, self.rate_of(owner, tree));
            self.get_mut(owner).set_rate(real, rate);
        }
        // What was moving has to be drawn where it stopped.
        tree.schedule_animating_windows();
    }

    fn note_waiting(&mut self, owner: Option<NodeId>) {
        let Some(id) = owner else { return };
        let clock = &self.subtrees[&id];
        if clock.alarms.is_empty() && clock.stopped_until.is_none() {
            self.waiting.remove(&id);
        } else {
            self.waiting.insert(id);
        }
    }

    /// The real time at which a clock next has something to do, and that clock's owner. Owners break
    /// ties, so that runs repeat exactly.
    fn next_ring(&self) -> Option<(Duration, Option<NodeId>)> {
        let owners = self.waiting.iter().copied().map(Some).chain([None]);
        owners.filter_map(|owner| Some((self.get(owner).next_due()?, owner))).min()
    }

    fn rate_of(&self, owner: Option<NodeId>, tree: &Tree) -> f64 {
        let clock = self.get(owner);
        let source = match owner {
            Some(id) if clock.source == TimeSource::Parent => {
                self.rate_of(tree[id].parent.and_then(|parent| self.owner(parent, tree)), tree)
            }
            _ => 1.0,
        };
        (clock.own_rate() * source).min(FASTEST)
    }

    /// Gives the node a clock of its own, which takes over its time and its subtree's alarms.
    #[track_caller]
    fn ensure_clock(&mut self, id: NodeId, tree: &Tree) {
        tree.check(id);
        let former = self.owner(id, tree);
        if former == Some(id) {
            return;
        }
        let mut clock = Clock::new(self.real, self.time_of(id, tree));
        clock.set_rate(self.real, self.get(former).rate());
        if self.alarms.contains_key(&id) || !tree[id].children.all().is_empty() {
            let alarms = &mut self.get_mut(former).alarms;
            clock.alarms = alarms.extract_if(.., |_, node| tree.is_within(*node, id)).collect();
        }
        self.subtrees.insert(id, clock);
        self.note_waiting(former);
        self.note_waiting(Some(id));
    }

    #[track_caller]
    fn owner(&self, id: NodeId, tree: &Tree) -> Option<NodeId> {
        if self.subtrees.is_empty() {
            return None;
        }
        tree.lineage(id).find(|node| self.subtrees.contains_key(node))
    }

    fn get(&self, owner: Option<NodeId>) -> &Clock {
        owner.map_or(&self.app, |owner| &self.subtrees[&owner])
    }

    fn get_mut(&mut self, owner: Option<NodeId>) -> &mut Clock {
        owner.and_then(|owner| self.subtrees.get_mut(&owner)).unwrap_or(&mut self.app)
    }
}
