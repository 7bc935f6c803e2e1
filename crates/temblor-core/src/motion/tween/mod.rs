//! [`Tween`]: a decorator that moves, scales, turns, fades and recolours its parent.

mod look;
mod settings;
mod timeline;

use std::time::Duration;

use look::{Look, Parts};
pub use settings::{TweenSettings, TweenStep};
use temblor_paint::Canvas;
use timeline::Timeline;

use crate::{
    Behavior, Context, Emits, Event, FinishReason, Finished, Handle, Motion, NodeId, Ui, View,
    Widget,
};

/// Takes its parent's transform, opacity and tint from where they are to new values.
///
/// The change is real and it stays: the pointer and screen readers follow it, and paint wrappers add
/// to it. A tween that starts takes what it drives away from the parent's other tweens, and carries
/// on from where they had got to. Each start emits exactly one [`Finished`].
///
/// Under [`Motion::Reduced`] it jumps instead of moving, and still fades and finishes on time.
///
/// ```
/// # use std::time::Duration;
/// # use temblor_core::{App, Spring, Tween, Ui};
/// # let mut ui = Ui::new();
/// # let card = ui.root();
/// let slide = Tween::new().move_to(0.0, 40.0).spring(Spring::BOUNCY);
/// ui.tween(card, slide.then().delay(Duration::from_secs(2)).fade_to(0.0));
///
/// let mut app = App::new(ui, ());
/// app.advance(Duration::from_secs(5));
/// assert_eq!(app.ui().opacity(card), 0.0);
/// ```
#[must_use]
pub struct Tween {
    settings: TweenSettings,
    requests: Vec<Request>,
    state: State,
    /// Set by [`Ui::tween`].
    removes_itself: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Request {
    Start,
    Stop,
}

enum State {
    Idle,
    /// Its first delay runs out at this time. Until then it leaves the other tweens alone.
    Waiting(TweenSettings, Duration),
    Running(Box<Timeline>, Duration),
    /// Other tweens took all that it drove.
    Displaced,
}

impl Ui {
    /// Plays a tween on a node, and removes the tween when it has finished. To keep one for playing
    /// again, [`add`](Self::add) it instead.
    #[track_caller]
    pub fn tween(&mut self, node: impl Into<NodeId>, tween: Tween) -> Handle<Tween> {
        self.add(node, Tween { removes_itself: true, requests: vec![Request::Start], ..tween })
    }
}

impl Tween {
    /// One step with no targets yet. It starts when it is added.
    pub fn new() -> Self {
        Self::from(TweenSettings::default()).then()
    }

    /// Has it wait for [`start`](Self::start), once it is [added](Ui::add).
    pub fn stopped(self) -> Self {
        Self { requests: Vec::new(), ..self }
    }

    /// All its settings.
    pub fn settings(&self) -> &TweenSettings {
        &self.settings
    }

    /// All its settings, to change for its next start.
    pub fn settings_mut(&mut self) -> &mut TweenSettings {
        &mut self.settings
    }

    /// Starts it, or starts it again, from where the parent is.
    pub fn start(&mut self) {
        if self.requests.last() != Some(&Request::Start) {
            self.requests.push(Request::Start);
        }
    }

    /// Stops it, and leaves the parent where it has got to.
    pub fn stop(&mut self) {
        self.requests.push(Request::Stop);
    }

    /// Whether it has started, or has just been told to, and has not finished.
    pub fn is_running(&self) -> bool {
        let running = matches!(self.state, State::Waiting(..) | State::Running(..));
        self.requests.last().map_or(running, |&request| request == Request::Start)
    }

    /// Brings the parent up to the present, and asks for the next frame and alarm.
    fn step(&mut self, cx: &mut Context, velocity: Look) {
        let (now, motion, parent) = (cx.now(), cx.ui().motion(), cx.parent());
        if let State::Waiting(settings, start) = &self.state
            && *start <= now
        {
            self.state = State::Running(Box::new(take_over(cx, settings, velocity)), *start);
        }
        match &self.state {
            State::Idle => {}
            State::Displaced => self.finish(cx, FinishReason::Stopped),
            State::Waiting(_, start) => cx.set_alarm(*start),
            State::Running(timeline, start) => {
                let elapsed = now.saturating_sub(*start);
                timeline.at(elapsed, motion).apply(timeline.parts, cx.ui_mut(), parent);
                if timeline.length().is_some_and(|length| elapsed >= length) {
                    return self.finish(cx, FinishReason::Completed);
                }
                let outlook = timeline.outlook(elapsed, motion);
                cx.set_alarm(outlook.next_turn.and_then(|wait| now.checked_add(wait)));
                if outlook.is_moving {
                    cx.request_frame();
                }
            }
        }
    }

    fn finish(&mut self, cx: &mut Context, reason: FinishReason) {
        if !matches!(std::mem::replace(&mut self.state, State::Idle), State::Idle) {
            cx.set_alarm(None);
            cx.emit(Finished { reason });
        }
    }

    /// Gives up the parts that it drives of those `wanted`, and says where they are and how fast.
    fn give_up(&mut self, wanted: Parts, now: Duration, motion: Motion) -> (Parts, Look, Look) {
        let State::Running(timeline, start) = &mut self.state else {
            return (Parts::empty(), Look::default(), Look::default());
        };
        let (parts, elapsed) = (timeline.parts & wanted, now.saturating_sub(*start));
        let given = (parts, timeline.at(elapsed, motion), timeline.velocity_at(elapsed));
        timeline.parts -= parts;
        // One that is at its end has completed, even if it has not heard its alarm yet.
        let unfinished = timeline.length().is_none_or(|length| elapsed < length);
        if timeline.parts.is_empty() && !parts.is_empty() && unfinished {
            self.state = State::Displaced;
        }
        given
    }

    fn remove_if_done(&self, cx: &mut Context) {
        if self.removes_itself && matches!(self.state, State::Idle) {
            let id = cx.id();
            cx.ui_mut().remove(id);
        }
    }
}

/// Plans a tween from the parent's state at this instant, which the other tweens may not have drawn yet.
fn take_over(cx: &mut Context, settings: &TweenSettings, mut velocity: Look) -> Timeline {
    let (parent, theme, motion) = (cx.parent(), cx.theme(), cx.ui().motion());
    let (ui, wanted) = (cx.ui_mut(), Timeline::parts_of(settings, &theme));
    let others: Vec<Handle<Tween>> =
        ui.children(parent).iter().filter_map(|&child| ui.downcast(child)).collect();
    let mut look = Look::of(ui, parent);
    for other in others {
        let now = ui.time_of(other);
        let (parts, its_look, its_velocity) = ui[other].give_up(wanted, now, motion);
        (look, velocity) = (look.with(parts, its_look), velocity.with(parts, its_velocity));
    }
    Timeline::new(settings, &theme, look, velocity)
}

impl Default for Tween {
    fn default() -> Self {
        Self::new()
    }
}

/// It starts when it is added.
impl From<TweenSettings> for Tween {
    fn from(settings: TweenSettings) -> Self {
        Self { settings, requests: vec![Request::Start], state: State::Idle, removes_itself: false }
    }
}

impl Emits<Finished> for Tween {}

impl Widget for Tween {
    fn paint(&mut self, _: &mut View, _: &mut Canvas) {}

    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }

    fn update(&mut self, cx: &mut Context) {
        self.step(cx, Look::default());
        for request in std::mem::take(&mut self.requests) {
            if request == Request::Stop {
                self.finish(cx, FinishReason::Stopped);
                continue;
            }
            let (_, _, velocity) = self.give_up(Parts::all(), cx.now(), cx.ui().motion());
            self.finish(cx, FinishReason::Restarted);
            let delay = self.settings.steps.first().map_or(Duration::ZERO, |step| step.delay);
            self.state = State::Waiting(self.settings.clone(), cx.now().saturating_add(delay));
            self.step(cx, velocity);
        }
        self.remove_if_done(cx);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if matches!(self.state, State::Idle) {
            return;
        }
        if matches!(event, Event::Frame | Event::Alarm | Event::MotionChanged | Event::Detached) {
            self.step(cx, Look::default());
            if matches!(event, Event::Detached) {
                self.finish(cx, FinishReason::Detached);
            }
            self.remove_if_done(cx);
        }
    }
}
