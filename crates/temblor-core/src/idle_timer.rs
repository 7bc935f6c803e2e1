use std::time::Duration;

use temblor_macros::properties;

use crate::{Behavior, Context, Emits, Event, TimeSource, Widget};

/// Emits [`Idle`] when nobody has touched the app for a while, and [`Active`] when someone does again.
///
/// It counts real time, from the last input or from when it was added or shown. While it is hidden or
/// itself disabled, it does not count.
///
/// ```
/// # use std::time::Duration;
/// # use temblor_core::{Idle, IdleTimer, IntoNode, Ui};
/// # let mut ui = Ui::new();
/// let timer = IdleTimer::after(Duration::from_secs(300));
/// ui.add(ui.root(), timer.when(|ui, _: &Idle| ui.set_screen_blank(true)));
/// ```
#[derive(Debug)]
#[must_use]
pub struct IdleTimer {
    timeout: Duration,
    /// When it began to count, on its own clock.
    since: Option<Duration>,
    /// Once it has emitted [`Idle`], the real time of the last input before that.
    idle_after: Option<Duration>,
}

/// Nobody has touched the app for as long as an [`IdleTimer`] waits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Idle;

/// Someone has touched the app again, after an [`IdleTimer`] had emitted [`Idle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Active;

#[properties]
impl IdleTimer {
    /// A timer that waits this long.
    pub fn after(timeout: Duration) -> Self {
        Self { timeout, since: None, idle_after: None }
    }

    /// How long nobody has to touch the app.
    #[property(nothing, key = "timeout_ms", no_builder)]
    pub fn timeout(&self) -> Duration;

    /// Whether it has emitted [`Idle`], and nobody has come since.
    pub fn is_idle(&self) -> bool {
        self.idle_after.is_some()
    }
}

impl Emits<Idle> for IdleTimer {}
impl Emits<Active> for IdleTimer {}

impl Widget for IdleTimer {
    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }

    fn update(&mut self, cx: &mut Context) {
        let (id, now, idle_time) = (cx.id(), cx.now(), cx.ui().idle_time());
        let last_input = cx.ui().real_time() - idle_time;
        if self.idle_after.take_if(|before| *before != last_input).is_some() {
            cx.emit(Active);
        }
        self.since = self
            .since
            .or(Some(now))
            .filter(|_| cx.ui().is_shown(id) && !cx.ui().is_disabled_itself(id));
        let start = self
            .since
            .filter(|_| !self.is_idle())
            .map(|since| since.max(now.saturating_sub(idle_time)));
        let due = start.map(|start| start.saturating_add(self.timeout));
        // Input does not move the alarm. When it rings early, it is set again.
        cx.set_alarm(due.filter(|&due| due > now));
        if due.is_some_and(|due| due <= now) {
            self.idle_after = Some(last_input);
            cx.ui_mut().update_at_next_input(id);
            cx.emit(Idle);
        }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        let id = cx.id();
        match event {
            Event::Attached => cx.ui_mut().set_time_source(id, TimeSource::Real),
            Event::Alarm | Event::StateChanged => self.update(cx),
            _ => {}
        }
    }
}
