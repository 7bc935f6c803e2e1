//! The runs of one playback, and the clock that they go by.

use std::ops::{Deref, DerefMut};
use std::rc::Rc;
use std::time::Duration;

use smallvec::SmallVec;

use super::link::{Link, Order, Pace, Recording};
use crate::{Context, FinishReason, Finished, NodeId, Started};

/// The runs of a [`Playback`](super::Playback) that are under way, the oldest first.
pub struct Runs<T> {
    /// There is nearly always one, which a frame then finds in the widget's own memory.
    list: SmallVec<[Run<T>; 1]>,
    /// Runs that have ended, and that their sequence may still go back into.
    kept: Vec<Run<T>>,
    now: Duration,
    time_paused: Duration,
    pub(super) is_paused: bool,
}

/// One play of an animation, from its trigger to its [`Finished`].
pub struct Run<T> {
    /// What the animation keeps for it.
    pub data: T,
    /// The time since its trigger.
    time: Duration,
    delay: Duration,
    length: Option<Duration>,
    stop_time: Option<Duration>,
    has_begun: bool,
    /// Whether the request that is being served has started it.
    is_new: bool,
    /// A sequence can take a run past its start and its end many times, and each is reported once.
    has_emitted_started: bool,
    has_emitted_finished: bool,
    pace: Pace,
    link: Option<Rc<Link>>,
}

impl<T> Runs<T> {
    pub(super) fn new() -> Self {
        let (list, kept, now, time_paused) = Default::default();
        Self { list, kept, now, time_paused, is_paused: false }
    }

    /// The time on the playback's clock, which is its node's less all of its own pauses.
    pub fn now(&self) -> Duration {
        self.now
    }

    /// Adds a run that begins after `delay` and then lasts for `length`, or without end.
    pub fn start(&mut self, data: T, delay: Duration, length: Option<Duration>) {
        self.list.push(Run {
            data,
            time: Duration::ZERO,
            delay,
            length,
            stop_time: None,
            has_begun: false,
            is_new: true,
            has_emitted_started: false,
            has_emitted_finished: false,
            pace: Pace::default(),
            link: None,
        });
    }

    /// Ends each run for which `reason` gives one, and says how many there were.
    pub fn finish(
        &mut self,
        cx: &mut Context,
        mut reason: impl FnMut(&Run<T>) -> Option<FinishReason>,
    ) -> usize {
        let (count, mut index) = (self.list.len(), 0);
        while let Some(run) = self.list.get(index) {
            let Some(reason) = reason(run) else {
                index += 1;
                continue;
            };
            let mut run = self.list.remove(index);
            if !std::mem::replace(&mut run.has_emitted_finished, true) {
                cx.emit(Finished { reason });
            }
            if let Some(link) = &run.link {
                link.end(cx.ui_mut());
                if !run.is_released() {
                    self.kept.push(run);
                }
            }
        }
        self.is_paused &= !self.list.is_empty();
        count - self.list.len()
    }

    /// Lets the clock go on, if it was paused.
    pub fn resume(&mut self) {
        self.is_paused = false;
    }

    /// Whether its clock stands still, because it is paused or sequences hold all its runs.
    pub(super) fn is_still(&self) -> bool {
        self.is_paused || (!self.list.is_empty() && self.list.iter().all(|run| run.pace.is_held))
    }

    pub(super) fn read_clock(&mut self, node_time: Duration) {
        if self.is_still() {
            self.time_paused = node_time.saturating_sub(self.now);
        } else {
            let now = node_time.saturating_sub(self.time_paused);
            let step = now.saturating_sub(std::mem::replace(&mut self.now, now));
            self.list.iter_mut().for_each(|run| run.time = run.pace.apply(run.time, step));
        }
    }

    pub(super) fn to_node_time(&self, time: Duration) -> Duration {
        time.saturating_add(self.time_paused)
    }

    /// Runs `serve`, and links the runs that it starts to the recording.
    pub(super) fn record(
        &mut self,
        recording: &Recording,
        node: NodeId,
        serve: impl FnOnce(&mut Self),
    ) {
        self.list.iter_mut().for_each(|run| run.is_new = false);
        serve(self);
        for run in self.list.iter_mut().filter(|run| run.is_new) {
            run.link = Some(recording.link(node));
        }
    }

    /// Whether a sequence has any of its runs, be they under way or ended.
    pub(super) fn is_in_sequence(&self) -> bool {
        !self.kept.is_empty() || self.list.iter().any(|run| run.link.is_some())
    }

    /// Sets the time and the pace of each run as its sequence has ordered. An order to end stays,
    /// for [`Run::is_released`].
    pub(super) fn take_orders(&mut self) {
        self.kept.retain(|run| !run.is_released());
        let is_recalled = |run: &mut Run<T>| matches!(run.order(), Some(Order::Go(pace, Some(_))) if pace.is_backwards);
        self.list.extend(self.kept.extract_if(.., is_recalled));
        for run in &mut self.list {
            let Some(link) = &run.link else { continue };
            link.has_ended.set(false);
            match link.order.get() {
                Some(Order::Go(pace, time)) => {
                    (run.pace, run.time) = (pace, time.unwrap_or(run.time));
                    link.order.set(None);
                }
                Some(Order::Undo) => (run.pace, run.time) = (Pace::held(true), Duration::ZERO),
                Some(Order::Stop) | None => {}
            }
        }
    }

    /// Tells the sequences how far they can seek before one of these runs begins or ends.
    pub(super) fn report_waits(&self) {
        for run in &self.list {
            if let Some(link) = &run.link {
                link.wait.set(run.next_change());
            }
        }
    }
}

impl<T> Deref for Runs<T> {
    type Target = [Run<T>];

    fn deref(&self) -> &[Run<T>] {
        &self.list
    }
}

impl<T> DerefMut for Runs<T> {
    fn deref_mut(&mut self) -> &mut [Run<T>] {
        &mut self.list
    }
}

impl<T> Run<T> {
    /// Whether its delay is over.
    pub fn has_begun(&self) -> bool {
        self.has_begun
    }

    /// The time since its delay ended. A [`Sequence`](crate::Sequence) can make it jump, or run backwards.
    pub fn elapsed(&self) -> Duration {
        self.time.saturating_sub(self.delay)
    }

    /// The time until it ends, if it does.
    pub fn remaining(&self) -> Option<Duration> {
        self.end().map(|(time, _)| time.saturating_sub(self.time))
    }

    /// Sets the [`elapsed`](Self::elapsed) time at which it completes. With `None` it never does.
    pub fn set_length(&mut self, length: Option<Duration>) {
        self.length = length;
    }

    /// Has it finish as stopped after `wait`, unless it completes first. `None` takes that back.
    pub fn stop_after(&mut self, wait: Option<Duration>) {
        self.stop_time = wait.map(|wait| self.time.saturating_add(wait));
    }

    pub(super) fn pace(&self) -> Pace {
        self.pace
    }

    /// Whether its sequence has let go of it.
    pub(super) fn is_released(&self) -> bool {
        matches!(self.order(), Some(Order::Undo | Order::Stop))
    }

    /// Whether it is time for it to begin or to end.
    pub(super) fn is_due(&self) -> bool {
        !self.pace.is_backwards && self.next_change() == Some(Duration::ZERO)
    }

    /// Says whether its delay has just run out, and emits [`Started`] the first time.
    pub(super) fn begin_if_due(&mut self, cx: &mut Context) -> bool {
        let is_due = !self.has_begun && !self.pace.is_backwards && self.delay <= self.time;
        self.has_begun |= is_due;
        if is_due && !std::mem::replace(&mut self.has_emitted_started, true) {
            cx.emit(Started);
        }
        is_due
    }

    /// Says whether it has begun and is going backwards. Back at its start, it has no longer begun.
    pub(super) fn rewind(&mut self) -> bool {
        let is_rewinding = self.pace.is_backwards && self.has_begun;
        self.has_begun &= !is_rewinding || self.time > self.delay;
        is_rewinding
    }

    /// Why it ends, if its time is up.
    pub(super) fn due_reason(&self) -> Option<FinishReason> {
        let end = self.end().filter(|&(time, _)| time <= self.time && !self.pace.is_backwards);
        end.map(|(_, reason)| reason)
    }

    /// How far its time can go, in its present direction, before it begins or ends.
    pub(super) fn next_change(&self) -> Option<Duration> {
        if self.pace.is_backwards {
            return self.has_begun.then(|| self.elapsed());
        }
        let end = self.end().map(|(time, _)| time);
        let next = end.into_iter().chain((!self.has_begun).then_some(self.delay)).min();
        next.map(|time| time.saturating_sub(self.time))
    }

    fn order(&self) -> Option<Order> {
        self.link.as_ref()?.order.get()
    }

    fn end(&self) -> Option<(Duration, FinishReason)> {
        let completion = self.length.and_then(|length| self.delay.checked_add(length));
        let completed = completion.map(|time| (time, FinishReason::Completed));
        let stopped = self.stop_time.map(|time| (time, FinishReason::Stopped));
        completed.into_iter().chain(stopped).min_by_key(|&(time, _)| time)
    }
}
