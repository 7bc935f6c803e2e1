//! The plays that are under way on one parent, and the wrapper that shows them.

use std::time::Duration;

use temblor_core::{Context, FinishReason, Finished, Motion, WrapperId};

use super::cue::Cue;
use super::voice::{Push, Trauma, Voice};
use super::{Effect, EffectSettings, Live, Retrigger};

/// Past this many plays at once the oldest gives way, so that a frame's cost has a bound.
const MOST_VOICES: usize = 64;

/// What a player's setters record.
pub(super) enum Request<E> {
    /// Starts a play unless one is under way.
    Enable(Snapshot<E>),
    /// Starts a play by the retrigger policy.
    Trigger(Snapshot<E>),
    /// Adds a play, whatever the policy.
    Push(EffectSettings<E>, Push),
    Trauma {
        settings: EffectSettings<E>,
        amount: f64,
        decay_per_second: f64,
    },
    Stop,
    FadeOut(Duration),
    Pause,
    Resume,
}

/// The settings at the time of a request. A player with no parent is still being built, and has none.
pub(super) type Snapshot<E> = Option<EffectSettings<E>>;

pub(super) struct Performance<E: Effect> {
    voices: Vec<Voice<E>>,
    queued: usize,
    /// Its own time, which is the node's less all pauses, as of the last step.
    now: Duration,
    time_paused: Duration,
    pub paused: bool,
    pub live: Live<E::Value>,
    wrapper: Option<WrapperId>,
    cue: Cue,
}

impl<E: Effect> Performance<E> {
    pub(super) fn new() -> Self {
        Self {
            voices: Vec::new(),
            queued: 0,
            now: Duration::ZERO,
            time_paused: Duration::ZERO,
            paused: false,
            live: Live::default(),
            wrapper: None,
            cue: Cue::default(),
        }
    }

    pub(super) fn is_playing(&self) -> bool {
        !self.voices.is_empty()
    }

    pub(super) fn trauma(&self) -> f64 {
        self.voices.iter().find_map(|voice| voice.trauma).map_or(0.0, |trauma| trauma.at(self.now))
    }

    pub(super) fn act(&mut self, cx: &mut Context, request: Request<E>, own: &EffectSettings<E>) {
        self.catch_up(cx, own);
        let or_own = |snapshot: Snapshot<E>| snapshot.unwrap_or_else(|| own.clone());
        match request {
            Request::Enable(_) if self.is_playing() => {}
            Request::Enable(snapshot) | Request::Trigger(snapshot) => {
                self.trigger(cx, or_own(snapshot));
            }
            Request::Push(settings, push) => {
                let voice = Voice::new(cx, settings, self.now).pushed(push);
                self.add(cx, voice);
            }
            Request::Trauma { settings, amount, decay_per_second } => {
                let level = (self.trauma() + amount).min(1.0);
                self.set_trauma(cx, settings, Trauma { level, since: self.now, decay_per_second });
            }
            Request::Stop => self.stop(cx, FinishReason::Stopped),
            Request::FadeOut(length) => {
                (self.queued, self.paused) = (0, false);
                self.voices.iter_mut().for_each(|voice| voice.fade_out(self.now, length));
            }
            Request::Pause => self.paused = self.is_playing(),
            Request::Resume => self.paused = false,
        }
    }

    pub(super) fn stop(&mut self, cx: &mut Context, reason: FinishReason) {
        self.queued = 0;
        self.finish(cx, |_| Some(reason));
    }

    /// Brings the wrapper up to the present, and asks for the next frame and alarm.
    pub(super) fn step(&mut self, cx: &mut Context, own: &EffectSettings<E>) {
        self.catch_up(cx, own);
        let showing = self.voices.iter().any(|voice| voice.begun) && cx.ui().is_visible(cx.id());
        let motion = showing.then(|| cx.ui().motion());
        if motion == Some(Motion::Full) {
            self.show(cx);
        } else {
            self.unwrap(cx);
        }
        let mut cue_turn = None;
        if motion == Some(Motion::Reduced) {
            let end = |voice: &Voice<E>| voice.end().map_or(Duration::MAX, |(time, _)| time);
            cue_turn =
                self.cue.step(cx, self.now, self.voices.iter().map(end).max().unwrap_or(self.now));
        } else {
            self.cue.cancel(cx);
        }

        if self.paused {
            return cx.set_alarm(None);
        }
        let turn = self.voices.iter().filter_map(Voice::next_turn).chain(cue_turn).min();
        cx.set_alarm(turn.map(|time| time.saturating_add(self.time_paused)));
        if self.wrapper.is_some() || self.cue.is_showing() {
            cx.request_frame();
        }
    }

    /// Has the wrapper run again, for something other than the value has changed.
    pub(super) fn refresh(&mut self, cx: &mut Context) {
        if let Some(wrapper) = self.wrapper {
            self.live.measure_parent(cx);
            cx.repaint_wrapper(wrapper);
        }
    }

    /// Motion that is taken away part way through is owed its cue.
    pub(super) fn motion_changed(&mut self) {
        if let Some(voice) = self.voices.iter().rfind(|voice| voice.begun) {
            self.cue.want(voice.settings.cue_color);
        }
    }

    fn trigger(&mut self, cx: &mut Context, settings: EffectSettings<E>) {
        if self.has_triggered_voice() {
            match settings.retrigger {
                Retrigger::Ignore => return,
                Retrigger::Queue => return self.queued += 1,
                Retrigger::Add => {}
                Retrigger::Restart => {
                    self.finish(cx, |voice| {
                        voice.trauma.is_none().then_some(FinishReason::Restarted)
                    });
                    self.paused = false;
                }
            }
        }
        let voice = Voice::new(cx, settings, self.now);
        self.add(cx, voice);
    }

    /// Trauma runs beside the plays that triggers start, and takes no part in their policy.
    fn has_triggered_voice(&self) -> bool {
        self.voices.iter().any(|voice| voice.trauma.is_none())
    }

    fn set_trauma(&mut self, cx: &mut Context, settings: EffectSettings<E>, trauma: Trauma) {
        if let Some(voice) = self.voices.iter_mut().find(|voice| voice.trauma.is_some()) {
            voice.set_trauma(trauma);
            self.cue.want(settings.cue_color);
        } else {
            let mut voice = Voice::new(cx, settings, self.now);
            voice.set_trauma(trauma);
            self.add(cx, voice);
        }
    }

    fn add(&mut self, cx: &mut Context, voice: Voice<E>) {
        if self.voices.len() == MOST_VOICES {
            let oldest = self.voices.iter().position(|voice| voice.trauma.is_none());
            self.voices.remove(oldest.unwrap_or(0));
            cx.emit(Finished { reason: FinishReason::Restarted });
        }
        self.voices.push(voice);
    }

    /// Reads the clock, and begins and ends the plays whose time has come.
    fn catch_up(&mut self, cx: &mut Context, own: &EffectSettings<E>) {
        if self.paused {
            self.time_paused = cx.now().saturating_sub(self.now);
        } else {
            self.now = cx.now().saturating_sub(self.time_paused);
        }
        let now = self.now;
        loop {
            while let Some(voice) =
                self.voices.iter_mut().find(|voice| !voice.begun && voice.start <= now)
            {
                voice.begun = true;
                self.cue.want(voice.settings.cue_color);
                if let Some(message) = &voice.settings.announcement {
                    let id = cx.id();
                    cx.ui_mut().announce(id, message);
                }
                // The newest play's settings decide how the sum is painted, so it wraps anew.
                self.unwrap(cx);
            }
            self.finish(cx, |voice| voice.end().filter(|&(end, _)| end <= now).map(|end| end.1));
            if self.queued == 0 || self.has_triggered_voice() {
                return;
            }
            self.queued -= 1;
            self.trigger(cx, own.clone());
        }
    }

    /// Ends the plays for which there is a reason.
    fn finish(&mut self, cx: &mut Context, reason: impl Fn(&Voice<E>) -> Option<FinishReason>) {
        self.voices
            .retain(|voice| reason(voice).map(|reason| cx.emit(Finished { reason })).is_none());
        self.paused &= self.is_playing();
    }

    fn show(&mut self, cx: &mut Context) {
        let mut begun = self.voices.iter().filter(|voice| voice.begun);
        let value =
            begun.clone().fold(E::Value::default(), |sum, voice| sum + voice.value(self.now));
        let changed = self.live.replace(value) != value;
        match (self.wrapper, begun.next_back()) {
            (Some(wrapper), _) if changed => cx.repaint_wrapper(wrapper),
            (None, Some(newest)) => {
                self.live.measure_parent(cx);
                self.wrapper = Some(newest.settings.effect.wrap(cx, self.live.clone()));
            }
            _ => {}
        }
    }

    fn unwrap(&mut self, cx: &mut Context) {
        if let Some(wrapper) = self.wrapper.take() {
            cx.unwrap_parent_paint(wrapper);
            self.live.replace(E::Value::default());
        }
    }
}
