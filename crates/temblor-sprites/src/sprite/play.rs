//! One playing of a clip.

use std::cell::Cell;
use std::sync::Arc;
use std::time::Duration;

use temblor_core::Context;

use super::FrameEvent;
use crate::sheet::Timeline;

pub(super) struct Play {
    pub(super) name: String,
    /// Whether it is the sprite's own clip, and not one that is played over that.
    pub(super) is_own_clip: bool,
    timeline: Arc<Timeline>,
    /// How many steps it has, if it ends.
    length: Option<u64>,
    /// Events are emitted as a run is shown, when it cannot be borrowed mutably.
    events_emitted: Cell<u64>,
}

impl Play {
    pub(super) fn new(name: &str, timeline: &Arc<Timeline>, is_own_clip: bool) -> Self {
        let length = if is_own_clip { timeline.length() } else { Some(timeline.length_once()) };
        let (name, timeline) = (name.to_owned(), timeline.clone());
        Self { name, is_own_clip, timeline, length, events_emitted: Cell::new(0) }
    }

    pub(super) fn duration(&self) -> Option<Duration> {
        self.length.map(|length| self.timeline.start_of(length))
    }

    pub(super) fn last_frame(&self) -> Option<usize> {
        self.length.map(|length| self.timeline.frame_of(length - 1))
    }

    /// Whether it has more than one picture.
    pub(super) fn moves(&self) -> bool {
        self.timeline.frame_count() > 1
    }

    /// The frame that stands for the whole clip under reduced motion. A loop of vector art often
    /// starts with nothing, and a clip that is played over another starts as that one does.
    pub(super) fn still_frame(&self, is_continuous: bool) -> usize {
        let middle = self.timeline.frame_of(self.timeline.frame_count() as u64 / 2);
        match self.last_frame() {
            Some(last) if self.is_own_clip => last,
            None if !is_continuous => self.timeline.frame_of(0),
            _ => middle,
        }
    }

    /// The frame at this time, and the time at which the next comes.
    pub(super) fn frame_at(&self, elapsed: Duration) -> (usize, Duration) {
        let step = self.timeline.step_at(elapsed);
        (self.timeline.frame_of(step), self.timeline.start_of(step + 1))
    }

    /// The frame at this time, with the fraction of the way that it has come to its neighbour.
    pub(super) fn position_at(&self, elapsed: Duration) -> f64 {
        let (timeline, step) = (&self.timeline, self.timeline.step_at(elapsed));
        let (frame, start) = (timeline.frame_of(step), timeline.start_of(step));
        let fraction = (elapsed - start).div_duration_f64(timeline.start_of(step + 1) - start);
        let next = timeline.frame_of(step + 1);
        // A loop that runs forwards also moves on through its last frame, before it starts again.
        let runs_forwards =
            next == frame + 1 || (step > 0 && timeline.frame_of(step - 1) + 1 == frame);
        let direction = if next + 1 == frame { -1.0 } else { f64::from(runs_forwards) };
        let is_last = self.length == Some(step + 1);
        frame as f64 + if is_last { 0.0 } else { direction * fraction }
    }

    /// Emits the events whose time has come, and gives the time of the next.
    pub(super) fn emit_events(&self, cx: &mut Context, elapsed: Duration) -> Option<Duration> {
        loop {
            let (step, name) = self.timeline.event(self.events_emitted.get())?;
            let time = self.timeline.start_of(step);
            if self.length.is_some_and(|length| step >= length) {
                return None;
            } else if time > elapsed {
                return Some(time);
            }
            let frame = self.timeline.frame_of(step);
            cx.emit(FrameEvent { name: name.to_owned(), clip: self.name.clone(), frame });
            self.events_emitted.update(|count| count + 1);
        }
    }
}
