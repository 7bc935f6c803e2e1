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
    pub(super) play: Option<Play>,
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

/// What a run plays, for a sequence that goes back into the run after it has ended.
pub(super) struct Clip {
    name: String,
    is_own_clip: bool,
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
        let (clip, frame, is_paused, play, shown, error, last_frame, loop_clock) =
            Default::default();
        Self { sheet, clip, frame, is_paused, play, shown, error, last_frame, loop_clock }
    }

    /// Starts a clip, and notes the error if the sheet lacks it.
    fn start(&mut self, runs: &mut Runs<Clip>, name: &str, is_own_clip: bool) {
        match self.sheet.timeline(name) {
            Ok(timeline) => self.play = Some(Play::new(name, timeline, is_own_clip)),
            Err(error) => (self.play, self.error) = (None, Some(error)),
        }
        let clip = || Clip { name: name.to_owned(), is_own_clip };
        match self.play.as_ref().map(Play::duration) {
            Some(None) => self.loop_clock = LoopClock { start: runs.now(), paused_at: None },
            Some(duration) => runs.start(clip(), Duration::ZERO, duration),
            // It finishes at once, so that nothing waits for it in vain.
            None if !is_own_clip => runs.start(clip(), Duration::ZERO, Some(Duration::ZERO)),
            None => {}
        }
    }

    fn settle(&mut self, runs: &mut Runs<Clip>) {
        if !runs.is_empty() {
            return;
        }
        self.play.take_if(|play| play.duration().is_some());
        if self.play.is_none() && self.frame.or(self.last_frame).is_none() {
            self.start(runs, &self.clip.clone(), true);
            self.last_frame = self.play.as_ref().and_then(Play::last_frame);
        }
        self.loop_clock.set_paused(self.is_paused, runs.now());
    }
}

impl Animation for ClipAnimation {
    type Request = Request;
    type RunData = Clip;

    fn serve(&mut self, cx: &mut Context, runs: &mut Runs<Clip>, request: Request) {
        let had_error = self.error.is_some();
        match request {
            Request::Play(name) => {
                runs.finish(cx, |_| Some(FinishReason::Restarted));
                self.error = None;
                self.start(runs, &name, false);
            }
            Request::Reset => {
                (self.last_frame, self.error) = (None, None);
                if self.play.take_if(|play| play.is_own_clip).is_some() {
                    runs.finish(cx, |_| Some(FinishReason::Restarted));
                }
            }
            Request::Settle => self.settle(runs),
        }
        if had_error || self.error.is_some() {
            cx.request_paint();
        }
    }

    fn after_end(&mut self, _: &mut Context, runs: &mut Runs<Clip>) {
        self.settle(runs);
    }

    fn interrupt(&mut self, _: &mut Context, _: &Runs<Clip>) {
        self.play.take_if(|play| play.duration().is_some());
    }

    fn rewind(&mut self, _: &mut Context, run: &mut Run<Clip>) {
        let Clip { name, is_own_clip } = &run.data;
        let is_playing = |play: &Play| play.name == *name && play.is_own_clip == *is_own_clip;
        if !self.play.as_ref().is_some_and(is_playing) {
            let timeline = self.sheet.timeline(name).ok();
            self.play = timeline.map(|it| Play::new(name, it, *is_own_clip).without_events());
        }
    }

    fn show(&mut self, cx: &mut Context, runs: &Runs<Clip>, motion: Motion) -> Wakeup {
        let (now, is_shown) = (runs.now(), cx.ui().is_shown(cx.id()));
        let mut position = self.frame.or(self.last_frame).unwrap_or(0) as f64;
        let mut wakeup = Wakeup::default();
        if let Some(play) = &mut self.play {
            let elapsed = runs.first().map_or(self.loop_clock.elapsed(now), |run| run.elapsed());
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
