//! How an effect's plays start, and the wrapper that shows their sum.

use std::time::Duration;

use temblor_core::{
    Animation, Context, FinishReason, FlashLimiter, FlashSource, Motion, Run, Runs, ThemeColor,
    Wakeup, WrapperId,
};

use super::cue::Cue;
use super::play::{Play, Push};
use super::{Effect, EffectSettings, Live, Retrigger};

/// Past this many plays at once the oldest gives way, so that a frame's cost has a bound.
const MOST_PLAYS: usize = 64;

/// What a player's setters record.
pub(super) enum Request<E> {
    /// Starts a play unless one is under way.
    Enable(Snapshot<E>),
    /// Starts a play by the retrigger policy.
    Trigger(Snapshot<E>),
    /// Adds a play, whatever the policy.
    Push(EffectSettings<E>, Push),
    /// Changes the background play, which first starts with these settings if there is none.
    Background(EffectSettings<E>, Amendment<E>),
    FadeOut(Duration),
}

/// The settings at the time of a request. A player with no parent is still being built, and has none.
pub(super) type Snapshot<E> = Option<EffectSettings<E>>;

/// Changes the effect of a play at this elapsed time, and gives the play's new length.
pub(super) type Amendment<E> = Box<dyn Fn(&mut E, Duration) -> Option<Duration>>;

pub(super) struct EffectAnimation<E: Effect> {
    pub settings: EffectSettings<E>,
    pub live: Live<E::Value>,
    /// How many plays wait for their turn under [`Retrigger::Queue`].
    queued: usize,
    wrapper: Option<WrapperId>,
    limiter: FlashLimiter<1>,
    cue: Cue,
}

type Plays<E> = Runs<Play<E>>;

impl<E: Effect> Animation for EffectAnimation<E> {
    type Request = Request<E>;
    type RunData = Play<E>;

    fn default_request(&self) -> Option<Request<E>> {
        Some(Request::Trigger(None))
    }

    fn serve(&mut self, cx: &mut Context, runs: &mut Plays<E>, request: Request<E>) {
        match request {
            Request::Enable(_) if !runs.is_empty() => {}
            Request::Enable(snapshot) | Request::Trigger(snapshot) => {
                self.trigger(cx, runs, snapshot.unwrap_or_else(|| self.settings.clone()));
            }
            Request::Push(settings, push) => _ = start(cx, runs, settings, push),
            Request::Background(settings, amend) => {
                self.cue.want(settings.cue_color);
                let run = match runs.iter().position(|run| run.data.is_background) {
                    Some(index) => &mut runs[index],
                    None => start(cx, runs, settings, Push::default()),
                };
                let elapsed = run.elapsed();
                let length = amend(&mut run.data.settings.effect, elapsed);
                run.data.is_background = true;
                run.set_length(length);
                Play::cancel_fade(run);
            }
            Request::FadeOut(length) => {
                self.queued = 0;
                runs.iter_mut().for_each(|run| Play::fade_out(run, length));
            }
        }
    }

    fn show(&mut self, cx: &mut Context, runs: &Plays<E>, motion: Motion) -> Wakeup {
        let is_showing = runs.iter().any(Run::has_begun) && cx.ui().is_visible(cx.id());
        if is_showing && motion == Motion::Full {
            self.show_sum(cx, runs);
        } else {
            self.rest(cx);
        }
        let mut alarm = None;
        if is_showing && motion == Motion::Reduced {
            let remaining = runs.iter().map(|run| run.remaining().unwrap_or(Duration::MAX)).max();
            alarm = self.cue.step(cx, runs.now(), remaining.unwrap_or_default());
        } else {
            self.cue.cancel(cx);
        }
        Wakeup { next_frame: self.wrapper.is_some() || self.cue.is_showing(), alarm }
    }

    fn begin(&mut self, cx: &mut Context, run: &mut Run<Play<E>>) {
        self.cue.want(run.data.settings.cue_color);
        if let Some(message) = &run.data.settings.announcement {
            let id = cx.id();
            cx.ui_mut().announce(id, message);
        }
        // The newest play's settings decide how the sum is painted, so it wraps anew.
        self.unwrap(cx);
    }

    fn after_end(&mut self, cx: &mut Context, runs: &mut Plays<E>) {
        if self.queued > 0 && !has_triggered_play(runs) {
            self.queued -= 1;
            self.trigger(cx, runs, self.settings.clone());
        }
    }

    fn interrupt(&mut self, _: &mut Context, _: &Plays<E>) {
        self.queued = 0;
    }
}

impl<E: Effect> EffectAnimation<E> {
    pub(super) fn new(settings: EffectSettings<E>) -> Self {
        let (live, limiter, cue) = Default::default();
        Self { settings, live, queued: 0, wrapper: None, limiter, cue }
    }

    /// Has the wrapper run again, because something other than the value has changed.
    pub(super) fn refresh(&mut self, cx: &mut Context) {
        if let Some(wrapper) = self.wrapper {
            self.live.measure_parent(cx);
            cx.repaint_wrapper(wrapper);
        }
    }

    pub(super) fn want_cue(&mut self, color: ThemeColor) {
        self.cue.want(color);
    }

    fn trigger(&mut self, cx: &mut Context, runs: &mut Plays<E>, settings: EffectSettings<E>) {
        if has_triggered_play(runs) {
            match settings.retrigger {
                Retrigger::Ignore => return,
                Retrigger::Queue => return self.queued += 1,
                Retrigger::Add => {}
                Retrigger::Restart => {
                    runs.finish(cx, |run| {
                        (!run.data.is_background).then_some(FinishReason::Restarted)
                    });
                    runs.resume();
                }
            }
        }
        start(cx, runs, settings, Push::default());
    }

    fn show_sum(&mut self, cx: &mut Context, runs: &Plays<E>) {
        let mut begun = runs.iter().filter(|run| run.has_begun());
        let sum = |sum, run: &Run<Play<E>>| sum + run.data.value(run.elapsed());
        let value = begun.clone().fold(E::Value::default(), sum);
        let Some(effect) = begun.next_back().map(|newest| &newest.data.settings.effect) else {
            return;
        };
        let is_allowed = effect.flashing(value).is_none_or(|flashing| {
            let source =
                FlashSource { node: cx.parent(), coverage: flashing.coverage, returns: true };
            self.limiter.allows(cx.ui_mut(), source, [flashing.strength.clamp(0.0, 1.0)])
        });
        let has_changed = is_allowed && self.live.replace(value) != value;
        match self.wrapper {
            Some(wrapper) if has_changed => cx.repaint_wrapper(wrapper),
            Some(_) => {}
            None => {
                self.live.measure_parent(cx);
                self.wrapper = Some(effect.wrap(cx, self.live.clone()));
            }
        }
    }

    fn rest(&mut self, cx: &mut Context) {
        self.unwrap(cx);
        self.live.replace(E::Value::default());
        self.limiter = FlashLimiter::default();
    }

    fn unwrap(&mut self, cx: &mut Context) {
        if let Some(wrapper) = self.wrapper.take() {
            cx.unwrap_parent_paint(wrapper);
        }
    }
}

fn has_triggered_play<E>(runs: &Plays<E>) -> bool {
    runs.iter().any(|run| !run.data.is_background)
}

fn start<'a, E: Effect>(
    cx: &mut Context,
    runs: &'a mut Plays<E>,
    settings: EffectSettings<E>,
    push: Push,
) -> &'a mut Run<Play<E>> {
    if runs.len() == MOST_PLAYS {
        let mut reason = Some(FinishReason::Restarted);
        runs.finish(cx, |run| reason.take_if(|_| !run.data.is_background));
    }
    let delay = settings.delay.saturating_add(push.delay);
    let length = settings.repeat.length(settings.duration);
    runs.start(Play::new(cx, settings, push), delay, length);
    runs.last_mut().expect("it was just started")
}
