//! The runs of one playback, and the clock that they go by.

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use smallvec::SmallVec;

use crate::{Context, FinishReason, Finished};

/// The runs of a [`Playback`](super::Playback) that are under way, the oldest first.
pub struct Runs<T> {
    /// There is nearly always one, which a frame then finds in the widget's own memory.
    list: SmallVec<[Run<T>; 1]>,
    now: Duration,
    time_paused: Duration,
    pub(super) is_paused: bool,
}

/// One play of an animation, from its trigger to its [`Finished`].
pub struct Run<T> {
    /// What the animation keeps for it.
    pub data: T,
    now: Duration,
    /// When its delay is over.
    start: Duration,
    has_begun: bool,
    length: Option<Duration>,
    stop_time: Option<Duration>,
}

impl<T> Runs<T> {
    pub(super) fn new() -> Self {
        let zero = Duration::ZERO;
        Self { list: SmallVec::new(), now: zero, time_paused: zero, is_paused: false }
    }

    /// The time on the playback's clock, which is its node's less all of its own pauses.
    pub fn now(&self) -> Duration {
        self.now
    }

    /// Adds a run that begins after `delay` and then lasts for `length`, or without end.
    pub fn start(&mut self, data: T, delay: Duration, length: Option<Duration>) {
        let (now, start) = (self.now, self.now.saturating_add(delay));
        self.list.push(Run { data, now, start, has_begun: false, length, stop_time: None });
    }

    /// Ends each run for which `reason` gives one, and says how many there were.
    pub fn finish(
        &mut self,
        cx: &mut Context,
        mut reason: impl FnMut(&Run<T>) -> Option<FinishReason>,
    ) -> usize {
        let count = self.list.len();
        self.list.retain(|run| reason(run).map(|reason| cx.emit(Finished { reason })).is_none());
        self.is_paused &= !self.list.is_empty();
        count - self.list.len()
    }

    /// Lets the clock go on, if it was paused.
    pub fn resume(&mut self) {
        self.is_paused = false;
    }

    pub(super) fn read_clock(&mut self, node_time: Duration) {
        if self.is_paused {
            self.time_paused = node_time.saturating_sub(self.now);
        } else {
            self.now = node_time.saturating_sub(self.time_paused);
            self.list.iter_mut().for_each(|run| run.now = self.now);
        }
    }

    pub(super) fn to_node_time(&self, time: Duration) -> Duration {
        time.saturating_add(self.time_paused)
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

    /// The time since its delay ended.
    pub fn elapsed(&self) -> Duration {
        self.now.saturating_sub(self.start)
    }

    /// The time until it ends, if it does.
    pub fn remaining(&self) -> Option<Duration> {
        self.end().map(|(time, _)| time.saturating_sub(self.now))
    }

    /// Sets the [`elapsed`](Self::elapsed) time at which it completes. With `None` it never does.
    pub fn set_length(&mut self, length: Option<Duration>) {
        self.length = length;
    }

    /// Has it finish as stopped after `wait`, unless it completes first. `None` takes that back.
    pub fn stop_after(&mut self, wait: Option<Duration>) {
        self.stop_time = wait.map(|wait| self.now.saturating_add(wait));
    }

    /// Whether it is time for it to begin or to end.
    pub(super) fn is_due(&self) -> bool {
        self.next_change().is_some_and(|time| time <= self.now)
    }

    /// Says whether its delay is over for the first time.
    pub(super) fn begin_if_due(&mut self) -> bool {
        self.start <= self.now && !std::mem::replace(&mut self.has_begun, true)
    }

    /// Why it ends, if its time is up.
    pub(super) fn due_reason(&self) -> Option<FinishReason> {
        self.end().filter(|&(time, _)| time <= self.now).map(|(_, reason)| reason)
    }

    /// When it next begins or ends.
    pub(super) fn next_change(&self) -> Option<Duration> {
        let end = self.end().map(|(time, _)| time);
        end.into_iter().chain((!self.has_begun).then_some(self.start)).min()
    }

    fn end(&self) -> Option<(Duration, FinishReason)> {
        let completion = self.length.and_then(|length| self.start.checked_add(length));
        let completed = completion.map(|time| (time, FinishReason::Completed));
        let stopped = self.stop_time.map(|time| (time, FinishReason::Stopped));
        completed.into_iter().chain(stopped).min_by_key(|&(time, _)| time)
    }
}
