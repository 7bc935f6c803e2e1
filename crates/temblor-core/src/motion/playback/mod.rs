//! The life cycle that tweens and effects share.
//!
//! A widget's setters have no access to the tree, so a [`Playback`] queues their requests and serves
//! them in order at the widget's next update. Serving a request may start a [`Run`]. A run waits out
//! its delay, begins with [`Started`](crate::Started), and ends with exactly one [`Finished`](crate::Finished).
//! Alarms keep those times whether or not frames are drawn. What a run looks like is up to the
//! [`Animation`].

mod link;
mod runs;

use std::time::Duration;

pub(super) use link::{Advance, Inbox, Link, Order, Pace, Recording};
pub use runs::{Run, Runs};

use crate::{Context, Event, FinishReason, Motion};

/// What a [`Playback`] plays. It starts runs and shows them, and the playback does the rest.
///
/// ```
/// # use std::time::Duration;
/// use temblor_core::{Animation, Context, Motion, Runs, Wakeup};
///
/// /// Dims the parent for a second.
/// struct Dim;
///
/// impl Animation for Dim {
///     type Request = ();
///     type RunData = ();
///
///     fn serve(&mut self, _: &mut Context, runs: &mut Runs<()>, (): ()) {
///         runs.start((), Duration::ZERO, Some(Duration::from_secs(1)));
///     }
///
///     fn show(&mut self, cx: &mut Context, runs: &Runs<()>, _: Motion) -> Wakeup {
///         let parent = cx.parent();
///         cx.ui_mut().set_opacity(parent, if runs.is_empty() { 1.0 } else { 0.5 });
///         Wakeup::default()
///     }
/// }
/// ```
#[allow(unused_variables)]
pub trait Animation {
    /// What the widget's setters can ask of it.
    type Request;
    /// What it keeps for each run.
    type RunData;

    /// The request that plays it as it is set up. [`Sequence::play`](crate::Sequence::play) makes this
    /// of a decorator that does not start by itself.
    fn default_request(&self) -> Option<Self::Request> {
        None
    }

    /// Acts on a request, usually by [starting](Runs::start) a run.
    fn serve(&mut self, cx: &mut Context, runs: &mut Runs<Self::RunData>, request: Self::Request);

    /// Brings the picture up to the present, and says when it next has to. It must move nothing
    /// under [`Motion::Reduced`]. It is also called once the last run has ended.
    fn show(&mut self, cx: &mut Context, runs: &Runs<Self::RunData>, motion: Motion) -> Wakeup;

    /// A run's delay is over.
    fn begin(&mut self, cx: &mut Context, run: &mut Run<Self::RunData>) {}

    /// A run's time is up. It finishes after this call, unless this [lengthens](Run::set_length) it.
    fn end(&mut self, cx: &mut Context, run: &mut Run<Self::RunData>) {}

    /// Some runs have reached their end and finished, so those that waited for them can start.
    fn after_end(&mut self, cx: &mut Context, runs: &mut Runs<Self::RunData>) {}

    /// All runs are about to finish early, because the widget was stopped, moved or removed.
    fn interrupt(&mut self, cx: &mut Context, runs: &Runs<Self::RunData>) {}

    /// A [`Sequence`](crate::Sequence) has taken a run backwards. If the run no longer
    /// [has begun](Run::has_begun), undo what it has done for good. An animation that `show` draws
    /// from the elapsed time alone has nothing to do here.
    fn rewind(&mut self, cx: &mut Context, run: &mut Run<Self::RunData>) {}
}

/// When an [`Animation`] next has to be shown. The start and end of each run need no mention.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wakeup {
    /// Whether it needs the next frame.
    pub next_frame: bool,
    /// A time on the [playback's clock](Runs::now) that it needs, with or without frames.
    pub alarm: Option<Duration>,
}

/// What a [`Playback`] can be asked to do.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum PlaybackRequest<R> {
    /// A request to the animation, after which it is running.
    Start(R),
    /// A request to the animation that starts nothing.
    Adjust(R),
    /// Ends every run at once.
    Stop,
    /// Stops its clock, if it is running.
    Pause,
    /// Lets its clock go on.
    Resume,
}

/// The life cycle of an [`Animation`]: requests, delays, pauses, alarms, reduced motion,
/// [`Started`](crate::Started) and [`Finished`](crate::Finished).
///
/// A decorator holds one, and passes on its own [`update`](Self::update) and [`event`](Self::event).
/// The playback uses that node's alarm.
pub struct Playback<A: Animation> {
    animation: A,
    requests: Vec<PlaybackRequest<A::Request>>,
    runs: Runs<A::RunData>,
    /// The alarm that it set last.
    alarm: Option<Duration>,
}

impl<A: Animation> Playback<A> {
    /// One that is not running.
    pub fn new(animation: A) -> Self {
        Self { animation, requests: Vec::new(), runs: Runs::new(), alarm: None }
    }

    /// What it plays.
    pub fn animation(&self) -> &A {
        &self.animation
    }

    /// What it plays, to change.
    pub fn animation_mut(&mut self) -> &mut A {
        &mut self.animation
    }

    /// The runs that are under way, as of the last update or event.
    pub fn runs(&self) -> &Runs<A::RunData> {
        &self.runs
    }

    /// The runs, to change from another widget. `node_time` is the time on this one's node.
    pub(super) fn runs_at(&mut self, node_time: Duration) -> &mut Runs<A::RunData> {
        self.runs.read_clock(node_time);
        self.runs.take_orders();
        &mut self.runs
    }

    /// Queues a request for the next [`update`](Self::update).
    pub fn request(&mut self, request: PlaybackRequest<A::Request>) {
        self.requests.push(request);
    }

    /// The requests that have yet to be served, the oldest first.
    pub fn requests(&self) -> &[PlaybackRequest<A::Request>] {
        &self.requests
    }

    /// Drops the requests that have yet to be served.
    pub fn cancel_requests(&mut self) {
        self.requests.clear();
    }

    /// Whether it is running, or has just been told to. A delay and a pause both count.
    pub fn is_running(&self) -> bool {
        let asked = self.requests.iter().rev().find_map(|request| match request {
            PlaybackRequest::Start(_) => Some(true),
            PlaybackRequest::Stop => Some(false),
            _ => None,
        });
        asked.unwrap_or(!self.runs.is_empty())
    }

    /// Whether it is paused, or has just been told to.
    pub fn is_paused(&self) -> bool {
        let asked = self.requests.iter().rev().find_map(|request| match request {
            PlaybackRequest::Pause => Some(self.is_running()),
            PlaybackRequest::Resume | PlaybackRequest::Stop => Some(false),
            _ => None,
        });
        asked.unwrap_or(self.runs.is_paused)
    }

    /// Serves the requests. Call it from [`Widget::update`](crate::Widget::update).
    pub fn update(&mut self, cx: &mut Context) {
        if self.runs.is_in_sequence() {
            self.obey_sequences(cx);
        }
        // Taking the list frees it, so that a running animation keeps no heap block for requests.
        let mut requests = std::mem::take(&mut self.requests);
        let recording = Recording::of(cx.ui(), cx.id());
        if let Some(recording) = &recording
            && recording.newcomer.get() == Some(cx.id())
            && requests.is_empty()
            && self.runs.is_empty()
            && !self.runs.is_in_sequence()
        {
            requests.extend(self.animation.default_request().map(PlaybackRequest::Start));
        }
        for request in requests {
            self.catch_up(cx);
            match request {
                PlaybackRequest::Start(request) | PlaybackRequest::Adjust(request) => {
                    let (id, animation) = (cx.id(), &mut self.animation);
                    let serve = |runs: &mut Runs<_>| animation.serve(cx, runs, request);
                    match &recording {
                        Some(recording) => self.runs.record(recording, id, serve),
                        None => serve(&mut self.runs),
                    }
                }
                PlaybackRequest::Stop => self.stop(cx, FinishReason::Stopped),
                PlaybackRequest::Pause => self.runs.is_paused = !self.runs.is_empty(),
                PlaybackRequest::Resume => self.runs.is_paused = false,
            }
        }
        self.catch_up(cx);
        self.show(cx);
        self.runs.report_waits();
        cx.set_alarm(self.alarm);
    }

    /// Removes its node if it is not running, for a decorator that plays only once. The node stays for
    /// as long as a sequence may go back into it.
    pub fn remove_node_if_done(&self, cx: &mut Context) {
        if !self.is_running() && !self.runs.is_in_sequence() {
            let id = cx.id();
            cx.ui_mut().remove(id);
        }
    }

    /// Follows time and the tree. Call it from [`Widget::event`](crate::Widget::event).
    pub fn event(&mut self, cx: &mut Context, event: &Event) {
        let is_news = matches!(
            event,
            Event::Frame
                | Event::Alarm
                | Event::StateChanged
                | Event::MotionChanged
                | Event::Detached
        );
        if is_news && !self.runs.is_empty() {
            self.catch_up(cx);
            if let Event::Detached = event {
                self.stop(cx, FinishReason::Detached);
            }
            let former = self.alarm;
            self.show(cx);
            // Most frames leave the alarm as it is, and are spared looking it up.
            if self.alarm != former || !matches!(event, Event::Frame) {
                cx.set_alarm(self.alarm);
            }
        }
    }

    fn stop(&mut self, cx: &mut Context, reason: FinishReason) {
        self.animation.interrupt(cx, &self.runs);
        self.runs.finish(cx, |_| Some(reason));
    }

    /// Carries out what sequences have ordered for the runs that they started.
    fn obey_sequences(&mut self, cx: &mut Context) {
        self.runs.read_clock(cx.now());
        self.runs.take_orders();
        self.catch_up(cx);
        if self.runs.iter().any(Run::is_released) {
            if self.runs.iter().all(Run::is_released) {
                self.animation.interrupt(cx, &self.runs);
            }
            self.runs.finish(cx, |run| run.is_released().then_some(FinishReason::Stopped));
        }
    }

    /// Reads the clock, and begins and ends the runs whose time has come.
    fn catch_up(&mut self, cx: &mut Context) {
        self.runs.read_clock(cx.now());
        for run in self.runs.iter_mut() {
            if run.rewind() {
                self.animation.rewind(cx, run);
            }
        }
        while self.runs.iter().any(Run::is_due) {
            for run in self.runs.iter_mut() {
                if run.begin_if_due(cx) {
                    self.animation.begin(cx, run);
                }
                if run.due_reason().is_some() {
                    self.animation.end(cx, run);
                }
            }
            if self.runs.finish(cx, Run::due_reason) == 0 {
                return;
            }
            self.animation.after_end(cx, &mut self.runs);
        }
    }

    /// Shows the animation, and works out its alarm.
    fn show(&mut self, cx: &mut Context) {
        let motion = cx.ui().motion();
        let wakeup = self.animation.show(cx, &self.runs, motion);
        if self.runs.is_still() {
            self.alarm = None;
            return;
        }
        let moving = || self.runs.iter().filter(|run| !run.pace().is_held);
        // What the animation asks for assumes that time goes forwards. Backwards it gets every frame.
        let is_rewinding = moving().any(|run| run.pace().is_backwards);
        let change = moving().filter_map(Run::next_change).min();
        let change = change.map(|wait| self.runs.now().saturating_add(wait));
        let alarm = change.into_iter().chain(wakeup.alarm.filter(|_| !is_rewinding)).min();
        self.alarm = alarm.map(|time| self.runs.to_node_time(time));
        if wakeup.next_frame || is_rewinding {
            cx.request_frame();
        }
    }
}
