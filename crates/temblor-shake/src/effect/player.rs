use std::borrow::Cow;
use std::fmt;
use std::time::Duration;

use temblor_core::{
    Behavior, Context, Emits, Event, Finished, Playback, PlaybackRequest, Repeat, Started,
    ThemeColor, Widget, properties,
};

use super::animation::{EffectAnimation, Request, Snapshot};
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
    playback: Playback<EffectAnimation<E>>,
    has_parent: bool,
}

#[properties]
impl<E: Effect> Player<E> {
    /// Plays `effect` for 400 ms when it is triggered.
    pub fn of(effect: E) -> Self {
        EffectSettings::new(effect).into()
    }

    /// The length of one round.
    #[property(nothing, field = settings().duration, key = "duration_ms")]
    pub fn own_duration(&self) -> Duration;

    /// The wait before the first round.
    #[property(nothing, field = settings().delay, key = "delay_ms")]
    pub fn own_delay(&self) -> Duration;

    /// How many rounds it plays.
    #[property(nothing, field = settings().repeat, into)]
    pub fn own_repeat(&self) -> Repeat;

    /// What starting it does while it plays.
    #[property(nothing, field = settings().retrigger)]
    pub fn own_retrigger(&self) -> Retrigger;

    /// What screen readers say when it starts.
    #[property(field = settings().announcement)]
    pub fn own_announcement(&self) -> Option<&str>;

    /// Sets what screen readers say when it starts.
    pub fn set_announcement(&mut self, message: impl Into<String>) {
        self.settings_mut().announcement = Some(message.into());
    }

    /// The outline that replaces it under reduced motion.
    #[property(nothing, field = settings().cue_color)]
    pub fn own_cue_color(&self) -> ThemeColor;

    /// With `true`, it starts as soon as it has a parent.
    pub fn enabled(mut self, enabled: bool) -> Self {
        self.set_enabled(enabled);
        self
    }

    /// All its settings.
    pub fn settings(&self) -> &EffectSettings<E> {
        &self.playback.animation().settings
    }

    /// All its settings, to change or replace.
    pub fn settings_mut(&mut self) -> &mut EffectSettings<E> {
        &mut self.playback.animation_mut().settings
    }

    /// With `true` it starts, unless it is playing. With `false` it stops at once.
    pub fn set_enabled(&mut self, enabled: bool) {
        if !self.has_parent && !enabled {
            return self.playback.cancel_requests();
        }
        match enabled {
            true => self.start(Request::Enable(self.snapshot())),
            false => self.playback.request(PlaybackRequest::Stop),
        }
    }

    /// Whether it is playing. With `true` it starts with the scene.
    ///
    /// It counts as playing from the moment that it is told to, and through a delay, a pause and a fade.
    #[property(value)]
    pub fn is_enabled(&self) -> bool {
        self.playback.is_running()
    }

    /// Starts it, or follows its [`Retrigger`] policy if it is playing.
    pub fn trigger(&mut self) {
        self.start(Request::Trigger(self.snapshot()));
    }

    /// Weakens it to nothing over `length`, and then stops it. Queued plays are dropped.
    pub fn fade_out(&mut self, length: Duration) {
        self.playback.request(PlaybackRequest::Adjust(Request::FadeOut(length)));
        self.resume();
    }

    /// Holds it where it is, and asks for no frames, until it is resumed, restarted or stopped.
    /// If it is not playing, this does nothing.
    pub fn pause(&mut self) {
        self.playback.request(PlaybackRequest::Pause);
    }

    /// Goes on from where it was paused.
    pub fn resume(&mut self) {
        self.playback.request(PlaybackRequest::Resume);
    }

    /// Whether it is paused, or has just been told to.
    pub fn is_paused(&self) -> bool {
        self.playback.is_paused()
    }

    pub(crate) fn live(&self) -> &Live<E::Value> {
        &self.playback.animation().live
    }

    pub(crate) fn push(&mut self, push: Push) {
        self.start(Request::Push(self.settings().clone(), push));
    }

    /// Changes the one play that runs beside those that triggers start. If there is none, it first
    /// starts with `settings`. `amend` gets its effect and elapsed time, and gives its new length.
    pub(crate) fn amend_background(
        &mut self,
        settings: EffectSettings<E>,
        amend: impl Fn(&mut E, Duration) -> Option<Duration> + 'static,
    ) {
        self.start(Request::Background(settings, Box::new(amend)));
    }

    /// The background play's effect and elapsed time, with the requests that are still waiting.
    pub(crate) fn background(&self) -> Option<(Cow<'_, E>, Duration)> {
        let run = self.playback.runs().iter().find(|run| run.data.is_background);
        let mut play = run.map(|run| (Cow::Borrowed(&run.data.settings.effect), run.elapsed()));
        for request in self.playback.requests() {
            match request {
                PlaybackRequest::Start(Request::Background(settings, amend)) => {
                    let fresh = (Cow::Borrowed(&settings.effect), Duration::ZERO);
                    let (effect, elapsed) = play.get_or_insert(fresh);
                    amend(effect.to_mut(), *elapsed);
                }
                PlaybackRequest::Stop => play = None,
                _ => {}
            }
        }
        play
    }

    fn start(&mut self, request: Request<E>) {
        self.playback.request(PlaybackRequest::Start(request));
    }

    fn snapshot(&self) -> Snapshot<E> {
        self.has_parent.then(|| self.settings().clone())
    }
}

impl<E: Effect> From<EffectSettings<E>> for Player<E> {
    fn from(settings: EffectSettings<E>) -> Self {
        Self { playback: Playback::new(EffectAnimation::new(settings)), has_parent: false }
    }
}

impl<E: Effect + fmt::Debug> fmt::Debug for Player<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut player = f.debug_struct("Player");
        player.field("settings", self.settings()).field("enabled", &self.is_enabled()).finish()
    }
}

impl<E: Effect> Emits<Started> for Player<E> {}
impl<E: Effect> Emits<Finished> for Player<E> {}

impl<E: Effect> Widget for Player<E> {
    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }

    fn update(&mut self, cx: &mut Context) {
        self.playback.update(cx);
        self.playback.animation_mut().refresh(cx);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Attached => self.has_parent = true,
            Event::LaidOut => self.playback.animation_mut().refresh(cx),
            // Motion that is taken away part way through is owed its cue.
            Event::MotionChanged => {
                if let Some(run) = self.playback.runs().iter().rfind(|run| run.has_begun()) {
                    let color = run.data.settings.cue_color;
                    self.playback.animation_mut().want_cue(color);
                }
            }
            _ => {}
        }
        self.playback.event(cx, event);
    }
}
