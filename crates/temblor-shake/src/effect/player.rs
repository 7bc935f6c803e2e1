use std::fmt;
use std::time::Duration;

use temblor_core::paint::Canvas;
use temblor_core::{
    Behavior, Context, Emits, Event, FinishReason, Finished, Repeat, ThemeColor, View, Widget,
};

use super::performance::{Performance, Request, Snapshot};
use super::{Effect, EffectSettings, Live, Push, Retrigger};

/// A decorator that plays an [`Effect`] on its parent.
///
/// While it plays, the effect's wrapper is on the parent. Each play that starts emits exactly one
/// [`Finished`], on time even if the parent is hidden. It follows the time of its subtree. Under
/// reduced motion the parent's outline pulses once instead, with the same events at the same times.
///
/// A change of settings holds from the next play.
#[must_use]
pub struct Player<E: Effect> {
    settings: EffectSettings<E>,
    requests: Vec<Request<E>>,
    has_parent: bool,
    performance: Performance<E>,
}

impl<E: Effect> Player<E> {
    /// Plays `effect` for 400 ms when it is triggered.
    pub fn of(effect: E) -> Self {
        EffectSettings::new(effect).into()
    }

    /// Sets the length of one round.
    pub fn duration(mut self, duration: Duration) -> Self {
        self.set_duration(duration);
        self
    }

    /// Sets the wait between a trigger and the first round.
    pub fn delay(mut self, delay: Duration) -> Self {
        self.set_delay(delay);
        self
    }

    /// Sets how many rounds one play has.
    pub fn repeat(mut self, repeat: impl Into<Repeat>) -> Self {
        self.set_repeat(repeat);
        self
    }

    /// Sets what a trigger does while it plays.
    pub fn retrigger(mut self, policy: Retrigger) -> Self {
        self.set_retrigger(policy);
        self
    }

    /// Sets what screen readers say when it starts.
    pub fn announcement(mut self, message: impl Into<String>) -> Self {
        self.set_announcement(message);
        self
    }

    /// Sets the colour of the outline that replaces it under reduced motion.
    pub fn cue_color(mut self, color: impl Into<ThemeColor>) -> Self {
        self.set_cue_color(color);
        self
    }

    /// With `true`, it starts as soon as it has a parent.
    pub fn enabled(mut self, enabled: bool) -> Self {
        self.set_enabled(enabled);
        self
    }

    /// Sets the length of one round.
    pub fn set_duration(&mut self, duration: Duration) {
        self.settings.duration = duration;
    }

    /// Sets the wait between a trigger and the first round.
    pub fn set_delay(&mut self, delay: Duration) {
        self.settings.delay = delay;
    }

    /// Sets how many rounds one play has.
    pub fn set_repeat(&mut self, repeat: impl Into<Repeat>) {
        self.settings.repeat = repeat.into();
    }

    /// Sets what a trigger does while it plays.
    pub fn set_retrigger(&mut self, policy: Retrigger) {
        self.settings.retrigger = policy;
    }

    /// Sets what screen readers say when it starts.
    pub fn set_announcement(&mut self, message: impl Into<String>) {
        self.settings.announcement = Some(message.into());
    }

    /// Sets the colour of the outline that replaces it under reduced motion.
    pub fn set_cue_color(&mut self, color: impl Into<ThemeColor>) {
        self.settings.cue_color = color.into();
    }

    /// All its settings.
    pub fn settings(&self) -> &EffectSettings<E> {
        &self.settings
    }

    /// All its settings, to change or replace.
    pub fn settings_mut(&mut self) -> &mut EffectSettings<E> {
        &mut self.settings
    }

    /// With `true` it starts, unless it is playing. With `false` it stops at once.
    pub fn set_enabled(&mut self, enabled: bool) {
        if !self.has_parent && !enabled {
            return self.requests.clear();
        }
        self.requests.push(if enabled { Request::Enable(self.snapshot()) } else { Request::Stop });
    }

    /// Whether it is playing, or has just been told to. A delay, a pause and a fade all count.
    pub fn is_enabled(&self) -> bool {
        let asked = self.requests.iter().rev().find_map(|request| match request {
            Request::Stop => Some(false),
            Request::FadeOut(_) | Request::Pause | Request::Resume => None,
            _ => Some(true),
        });
        asked.unwrap_or(self.performance.is_playing())
    }

    /// Starts it, or follows its [`Retrigger`] policy if it is playing.
    pub fn trigger(&mut self) {
        self.requests.push(Request::Trigger(self.snapshot()));
    }

    /// Weakens it to nothing over `length`, and then stops it. Queued plays are dropped.
    pub fn fade_out(&mut self, length: Duration) {
        self.requests.push(Request::FadeOut(length));
    }

    /// Holds it where it is, and asks for no frames, until it is resumed, restarted or stopped.
    /// If it is not playing, this does nothing.
    pub fn pause(&mut self) {
        self.requests.push(Request::Pause);
    }

    /// Goes on from where it was paused.
    pub fn resume(&mut self) {
        self.requests.push(Request::Resume);
    }

    /// Whether it is paused, or has just been told to.
    pub fn is_paused(&self) -> bool {
        let asked = self.requests.iter().rev().find_map(|request| match request {
            Request::Pause => Some(self.is_enabled()),
            Request::Resume | Request::Stop | Request::FadeOut(_) => Some(false),
            _ => None,
        });
        asked.unwrap_or(self.performance.paused)
    }

    pub(crate) fn live(&self) -> &Live<E::Value> {
        &self.performance.live
    }

    pub(crate) fn push(&mut self, push: Push) {
        self.requests.push(Request::Push(self.settings.clone(), push));
    }

    pub(crate) fn add_trauma_with(
        &mut self,
        settings: EffectSettings<E>,
        amount: f64,
        decay_per_second: f64,
    ) {
        self.requests.push(Request::Trauma { settings, amount, decay_per_second });
    }

    pub(crate) fn trauma_level(&self) -> f64 {
        self.requests.iter().fold(self.performance.trauma(), |level, request| match request {
            Request::Trauma { amount, .. } => (level + amount).min(1.0),
            Request::Stop => 0.0,
            _ => level,
        })
    }

    fn snapshot(&self) -> Snapshot<E> {
        self.has_parent.then(|| self.settings.clone())
    }
}

impl<E: Effect> From<EffectSettings<E>> for Player<E> {
    fn from(settings: EffectSettings<E>) -> Self {
        Self { settings, requests: Vec::new(), has_parent: false, performance: Performance::new() }
    }
}

impl<E: Effect + fmt::Debug> fmt::Debug for Player<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut player = f.debug_struct("Player");
        player.field("settings", &self.settings).field("enabled", &self.is_enabled()).finish()
    }
}

impl<E: Effect> Emits<Finished> for Player<E> {}

impl<E: Effect> Widget for Player<E> {
    fn paint(&mut self, _: &mut View, _: &mut Canvas) {}

    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }

    fn update(&mut self, cx: &mut Context) {
        for request in self.requests.drain(..) {
            self.performance.act(cx, request, &self.settings);
        }
        self.performance.step(cx, &self.settings);
        self.performance.refresh(cx);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Frame | Event::Alarm | Event::StateChanged => {}
            Event::MotionChanged => self.performance.motion_changed(),
            Event::Detached => self.performance.stop(cx, FinishReason::Detached),
            Event::LaidOut => return self.performance.refresh(cx),
            Event::Attached => return self.has_parent = true,
            _ => return,
        }
        self.performance.step(cx, &self.settings);
    }
}
