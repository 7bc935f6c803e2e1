//! Which clip a sprite plays, and when it next has to wake.
//!
//! A clip that ends is a run of the playback, and so has its `Started` and `Finished`. The sprite's own
//! clip mostly loops for ever. That is no run, so that nothing which waits for an attack to finish is
//! misled by the idle loop that the attack cut short.

use std::time::Duration;

use temblor_core::{Animation, Context, FinishReason, Motion, Run, Runs, Wakeup};

use super::play::Play;
use super::shown::ShownFrame;
use crate::{SheetError, SpriteSheet};

/// How often a frame that the limit on flashes holds back asks again.
const RETRY_PERIOD: Duration = Duration::from_millis(50);

/// A clip that the sheet lacks is a run of no length, with no play.
type Plays = Runs<Option<Play>>;

pub(super) enum Request {
    /// Plays a clip once, over the sprite's own.
    Play(String),
    /// The sprite's own clip or frame has changed.
    Reset,
    /// Starts the sprite's own clip if nothing else plays, and follows `is_paused`.
    Settle,
}

pub(super) struct ClipAnimation {
    pub(super) sheet: SpriteSheet,
    pub(super) clip: String,
    pub(super) frame: Option<usize>,
    pub(super) is_paused: bool,
    /// Its own clip, while that loops without end.
    endless: Option<Play>,
    pub(super) shown: ShownFrame,
    /// Why the last clip that was asked for could not be played.
    pub(super) error: Option<SheetError>,
    /// The frame that the sprite's own clip ends on, once that has been started.
    last_frame: Option<usize>,
    loop_clock: LoopClock,
}

/// The time of a clip that loops for ever, which has no run to keep it.
#[derive(Default)]
struct LoopClock {
    start: Duration,
    paused_at: Option<Duration>,
}

impl LoopClock {
    fn elapsed(&self, now: Duration) -> Duration {
        self.paused_at.unwrap_or(now).saturating_sub(self.start)
    }

    fn set_paused(&mut self, is_paused: bool, now: Duration) {
        *self = Self { start: now - self.elapsed(now), paused_at: is_paused.then_some(now) };
    }
}

impl ClipAnimation {
    pub(super) fn new(sheet: SpriteSheet) -> Self {
        let (clip, frame, is_paused, endless, shown, error, last_frame, loop_clock) =
            Default::default();
        Self { sheet, clip, frame, is_paused, endless, shown, error, last_frame, loop_clock }
    }

    /// What is playing, and for how long it has.
    pub(super) fn current<'a>(&'a self, runs: &'a Plays) -> Option<(&'a Play, Duration)> {
        let ending = runs.last().and_then(|run| Some((run.data.as_ref()?, run.elapsed())));
        ending.or_else(|| Some((self.endless.as_ref()?, self.loop_clock.elapsed(runs.now()))))
    }

    /// Notes the error if the sheet has no such clip.
    fn find(&mut self, name: &str, is_own_clip: bool) -> Option<Play> {
        let found =
            self.sheet.timeline(name).map(|timeline| Play::new(name, timeline, is_own_clip));
        found.map_err(|error| self.error = Some(error)).ok()
    }

    fn settle(&mut self, runs: &mut Plays) {
        if runs.is_empty()
            && self.endless.is_none()
            && self.frame.or(self.last_frame).is_none()
            && let Some(play) = self.find(&self.clip.clone(), true)
        {
            self.last_frame = play.last_frame();
            self.loop_clock = LoopClock { start: runs.now(), paused_at: None };
            match play.duration() {
                None => self.endless = Some(play),
                duration => runs.start(Some(play), Duration::ZERO, duration),
            }
        }
        self.loop_clock.set_paused(self.is_paused, runs.now());
    }
}

impl Animation for ClipAnimation {
    type Request = Request;
    type RunData = Option<Play>;

    fn serve(&mut self, cx: &mut Context, runs: &mut Plays, request: Request) {
        let had_error = self.error.is_some();
        match request {
            Request::Play(name) => {
                runs.finish(cx, |_| Some(FinishReason::Restarted));
                (self.endless, self.error) = (None, None);
                let play = self.find(&name, false);
                let duration = play.as_ref().map_or(Some(Duration::ZERO), Play::duration);
                runs.start(play, Duration::ZERO, duration);
            }
            Request::Reset => {
                (self.endless, self.last_frame, self.error) = (None, None, None);
                runs.finish(cx, |run| {
                    run.data.as_ref()?.is_own_clip.then_some(FinishReason::Restarted)
                });
            }
            Request::Settle => self.settle(runs),
        }
        if had_error || self.error.is_some() {
            cx.request_paint();
        }
    }

    /// A sequence can skip to the end of a clip, and the game still needs the events on the way.
    fn end(&mut self, cx: &mut Context, run: &mut Run<Option<Play>>) {
        if let Some(play) = &run.data {
            play.emit_events(cx, Duration::MAX);
        }
    }

    fn after_end(&mut self, _: &mut Context, runs: &mut Plays) {
        self.settle(runs);
    }

    fn show(&mut self, cx: &mut Context, runs: &Plays, motion: Motion) -> Wakeup {
        let (now, is_shown) = (runs.now(), cx.ui().is_shown(cx.id()));
        let mut position = self.frame.or(self.last_frame).unwrap_or(0) as f64;
        let mut wakeup = Wakeup::default();
        if let Some((play, elapsed)) = self.current(runs) {
            let (mut next, is_continuous) =
                (play.emit_events(cx, elapsed), self.sheet.is_continuous());
            if motion == Motion::Reduced || !play.moves() {
                position = play.still_frame(is_continuous) as f64;
            } else if is_continuous {
                (position, wakeup.next_frame) = (play.position_at(elapsed), is_shown);
            } else {
                let (frame, change) = play.frame_at(elapsed);
                position = frame as f64;
                next = next.into_iter().chain(is_shown.then_some(change)).min();
            }
            wakeup.alarm = next.map(|time| now.saturating_add(time - elapsed));
        }
        if is_shown && !self.shown.show(cx, &self.sheet, position) {
            wakeup.alarm = wakeup.alarm.into_iter().chain([now + RETRY_PERIOD]).min();
        }
        if self.is_paused { Wakeup::default() } else { wakeup }
    }
}
