use std::time::Duration;

use temblor_macros::properties;

use crate::{Behavior, Context, Emits, Event, Handle, NodeId, Ui, Widget};

/// Emits [`Tick`] after a delay, or again and again.
///
/// It is a decorator: it follows its parent's clock, and goes when its parent does.
///
/// ```
/// # use std::time::Duration;
/// # use temblor_core::{App, Tick, Timer, Ui};
/// let mut ui = Ui::new();
/// let timer = ui.add(ui.root(), Timer::every(Duration::from_secs(1)));
/// let mut app = App::new(ui, 0);
/// app.on(timer, |_, seconds, _: &Tick| *seconds += 1);
/// app.advance(Duration::from_millis(3500));
/// assert_eq!(*app.state(), 3);
/// ```
#[derive(Debug)]
#[must_use]
pub struct Timer {
    period: Duration,
    repeats: bool,
    state: State,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Stopped,
    Starting,
    DueAt(Duration),
}

/// A [`Timer`]'s time has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tick;

#[properties]
impl Timer {
    const SHORTEST_PERIOD: Duration = Duration::from_millis(1);

    /// Ticks once, `delay` after it is added.
    pub fn after(delay: Duration) -> Self {
        Self { period: delay, repeats: false, state: State::Starting }
    }

    /// Ticks each `period`, without drifting. The shortest period is a millisecond.
    pub fn every(period: Duration) -> Self {
        Self { repeats: true, ..Self::after(period.max(Self::SHORTEST_PERIOD)) }
    }

    /// Waits for [`start`](Self::start).
    pub fn stopped(self) -> Self {
        Self { state: State::Stopped, ..self }
    }

    /// Starts counting from now, also if it was counting already.
    pub fn start(&mut self) {
        self.state = State::Starting;
    }

    /// Stops it.
    pub fn stop(&mut self) {
        self.state = State::Stopped;
    }

    /// The time until it ticks.
    #[property(key = "period_ms", no_builder)]
    pub fn period(&self) -> Duration;

    /// Changes the time until it ticks. If it is counting, it starts again from now.
    pub fn set_period(&mut self, period: Duration) {
        self.period = if self.repeats { period.max(Self::SHORTEST_PERIOD) } else { period };
        self.set_running(self.is_running());
    }

    /// Whether it ticks more than once.
    #[property(no_builder)]
    pub fn repeats(&self) -> bool;

    /// Changes whether it ticks more than once. If it is counting, it starts again from now.
    pub fn set_repeats(&mut self, repeats: bool) {
        self.repeats = repeats;
        self.set_period(self.period);
    }

    /// Whether it is counting.
    #[property(key = "enabled", no_builder, value)]
    pub fn is_running(&self) -> bool {
        self.state != State::Stopped
    }

    /// [Starts](Self::start) or [stops](Self::stop) it.
    pub fn set_running(&mut self, running: bool) {
        self.state = if running { State::Starting } else { State::Stopped };
    }
}

impl Ui {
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
}

impl Emits<Tick> for Timer {}

impl Widget for Timer {
    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }

    fn update(&mut self, cx: &mut Context) {
        if self.state == State::Starting {
            self.state = State::DueAt(cx.now().saturating_add(self.period));
        }
        cx.set_alarm(if let State::DueAt(due) = self.state { Some(due) } else { None });
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if let (Event::Alarm, State::DueAt(due)) = (event, self.state) {
            cx.emit(Tick);
            let next = due.saturating_add(self.period);
            self.state = match self.repeats {
                true if next > cx.now() => State::DueAt(next),
                true => State::Starting,
                false => State::Stopped,
            };
            self.update(cx);
        }
    }
}
