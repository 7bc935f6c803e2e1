//! Where a timeline's tracks, bars and keyframes lie.

use std::rc::Rc;
use std::time::Duration;

use temblor::prelude::*;
use temblor_scene::{SequenceStep, Value};

use crate::studio::look;
use crate::studio::sequence::{Clip, NEVER, Part, Timeline, TrackKey, duration, milliseconds};

pub(super) const RULER: f64 = 24.0;
pub(super) const ROW: f64 = 26.0;
/// The room before time zero, so that a keyframe there shows whole.
pub(super) const LEAD: f64 = 12.0;
/// How near the pointer must be to an edge to take hold of it, or to snap to it.
pub(super) const REACH: f64 = 6.0;

/// A timeline with its clips sorted into tracks.
pub(super) struct Sheet {
    pub timeline: Timeline,
    pub tracks: Vec<Track>,
}

pub(super) struct Track {
    pub title: String,
    /// The property, if it is a property's.
    pub detail: String,
    pub icon: Icon,
    /// Its clips, in the order that they are taken.
    pub clips: Vec<usize>,
}

/// What of a clip the pointer holds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Grip {
    Whole,
    Begin,
    End,
}

/// How time and tracks map to the widget's coordinates.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    /// Where the first track is at time zero.
    pub origin: Point,
    pub pixels_per_ms: f64,
}

/// A sheet that a signal can hold. Each new one counts as a change.
#[derive(Clone)]
pub(super) struct SharedSheet(pub Rc<Sheet>);

impl PartialEq for SharedSheet {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Sheet {
    /// Tracks are in the order of their targets in the scene, so that a drag never reorders them.
    pub(super) fn new(timeline: Timeline) -> Self {
        let (clips, targets) = (timeline.clips(), timeline.targets());
        let rank = |clip: &usize| {
            let key = clips[*clip].track();
            let path = key.target.and_then(|id| targets.get(id)?.0.path.as_ref());
            (key.target.is_none(), path, key.subject.is_none(), key)
        };
        let mut order: Vec<_> = (0..clips.len()).collect();
        order.sort_by_key(rank);
        let track = |members: &[usize]| {
            let TrackKey { target, subject } = clips[members[0]].track();
            let widget = target.and_then(|id| targets.get(id)).map(|(_, widget)| widget);
            Track {
                title: target.or(subject).unwrap_or("Sequence").to_owned(),
                detail: target.and(subject).map(look::words).unwrap_or_default(),
                icon: widget.map_or(Icon::Settings, look::icon),
                clips: members.to_vec(),
            }
        };
        let tracks = order.chunk_by(|&a, &b| clips[a].track() == clips[b].track());
        Self { tracks: tracks.map(track).collect(), timeline }
    }

    pub(super) fn clip(&self, part: Part) -> &Clip {
        &self.timeline.clips()[part.clip]
    }

    /// The parts of one track, from its first.
    pub(super) fn parts_in(&self, track: usize) -> impl Iterator<Item = Part> {
        self.tracks[track].clips.iter().flat_map(|&clip| {
            let legs = self.timeline.clips()[clip].run.legs.len().max(1);
            (0..legs).map(move |leg| Part { clip, leg })
        })
    }

    /// Every part with its track, track by track.
    pub(super) fn parts(&self) -> impl Iterator<Item = (usize, Part)> {
        (0..self.tracks.len()).flat_map(|track| self.parts_in(track).map(move |it| (track, it)))
    }

    pub(super) fn rect(&self, scale: Scale, track: usize, part: Part) -> Rect {
        let (begin, end) = self.clip(part).leg_times(part.leg);
        scale.bar(track, begin, end)
    }

    /// What is under a point. An end wins over a beginning, and both over the middle of a bar.
    pub(super) fn pick(&self, scale: Scale, point: Point) -> Option<(Part, Grip)> {
        let track = scale.track_at(point.y).filter(|&track| track < self.tracks.len())?;
        let grips = self.parts_in(track).filter_map(|part| {
            let (clip, rect) = (self.clip(part), self.rect(scale, track, part));
            let whole = scale.bar(track, clip.start, clip.end);
            let timing = clip.run.legs.first().and_then(|leg| leg.timing);
            let has_begin = clip.is_keyframe() && matches!(timing, Some(TweenTiming::Curve(..)));
            let is_near = |x: f64| (point.x - x).abs() <= REACH;
            let (rank, grip) = match point.x {
                // A bar of no length is moved, since nothing else of it could be held.
                _ if rect.width() < 1.0 && is_near(rect.x1) => (1, Grip::Whole),
                _ if is_near(rect.x1) && self.timeline.can_resize(part.clip) => (0, Grip::End),
                _ if is_near(rect.x0) && has_begin && rect.width() > 4.0 * REACH => {
                    (2, Grip::Begin)
                }
                x if (rect.x0 - 2.0..=rect.x1 + 2.0).contains(&x) => (3, Grip::Whole),
                x if (whole.x0..=whole.x1).contains(&x) => (4, Grip::Whole),
                _ => return None,
            };
            Some((rank, part, grip))
        });
        grips.min_by_key(|&(rank, part, _)| (rank, usize::MAX - part.clip)).map(|it| (it.1, it.2))
    }

    /// The few words on a part's bar.
    pub(super) fn caption(&self, part: Part) -> String {
        let clip = self.clip(part);
        let words =
            |value: &Value| value.as_text().map_or_else(|| value.to_string(), str::to_owned);
        match &clip.step {
            SequenceStep::Do { action, .. } => {
                let keys = ["value", "amount", "name", "to"];
                let operand = keys.iter().find_map(|&key| action.arguments.get(key)).map(words);
                match operand {
                    Some(value) if clip.is_keyframe() => format!("To {value}"),
                    Some(value) => format!("{} {value}", look::title(&action.verb)),
                    None => look::title(&action.verb),
                }
            }
            SequenceStep::HitStop(time) => format!("Hit-stop {:.0} ms", milliseconds(*time)),
            _ => "Wait".to_owned(),
        }
    }

    /// What screen readers call a part.
    pub(super) fn name(&self, track: usize, part: Part) -> String {
        let Track { title, detail, .. } = &self.tracks[track];
        let count = self.clip(part).run.legs.len();
        let place = if count > 1 { format!(", part {}", part.leg + 1) } else { String::new() };
        format!("{}: {}{place}", format!("{title} {detail}").trim_end(), self.caption(part))
    }

    /// How long a round is, in words.
    pub(super) fn summary(&self) -> String {
        match self.timeline.length() {
            NEVER => "It has no end".to_owned(),
            length => format!("{:.0} ms in all", milliseconds(length)),
        }
    }

    /// When a part is, in words.
    pub(super) fn times(&self, part: Part) -> String {
        let clip = self.clip(part);
        let (begin, end) = clip.leg_times(part.leg);
        let (begin, end) = (milliseconds(begin).round(), milliseconds(end.min(clip.end)).round());
        match () {
            () if !clip.is_reached => "Never taken: it waits for a step with no end".to_owned(),
            () if clip.end == NEVER => format!("From {begin} ms, with no end"),
            () if clip.is_cut_short => format!("{begin} to {end} ms, where another step ends it"),
            () if begin == end => format!("At {begin} ms"),
            () => format!("{begin} to {end} ms"),
        }
    }
}

impl Scale {
    /// A clip with no end reaches far out of sight.
    pub(super) fn x(self, time: Duration) -> f64 {
        (self.origin.x + milliseconds(time) * self.pixels_per_ms).min(1e6)
    }

    pub(super) fn time_at(self, x: f64) -> Duration {
        duration((x - self.origin.x) / self.pixels_per_ms)
    }

    pub(super) fn top(self, track: usize) -> f64 {
        self.origin.y + track as f64 * ROW
    }

    pub(super) fn track_at(self, y: f64) -> Option<usize> {
        (y >= self.origin.y).then(|| ((y - self.origin.y) / ROW) as usize)
    }

    pub(super) fn bar(self, track: usize, begin: Duration, end: Duration) -> Rect {
        Rect::new(self.x(begin), self.top(track) + 4.0, self.x(end), self.top(track) + ROW - 4.0)
    }

    /// The shortest round time, in milliseconds, that is at least this many pixels long.
    pub(super) fn round_time(self, pixels: f64) -> f64 {
        let least = (pixels / self.pixels_per_ms).max(1.0);
        let decade = 10_f64.powf(least.log10().floor());
        [1.0, 2.0, 5.0]
            .map(|it| it * decade)
            .into_iter()
            .find(|&it| it >= least)
            .unwrap_or(10.0 * decade)
    }

    /// The time between the ruler's numbers, and between its ticks, which drags snap to.
    pub(super) fn ticks(self) -> (f64, f64) {
        let numbered = self.round_time(56.0);
        let parts = [10.0, 5.0, 2.0].into_iter().find(|parts| {
            let tick = numbered / parts;
            tick.fract() == 0.0 && tick * self.pixels_per_ms >= 5.0
        });
        (numbered, numbered / parts.unwrap_or(1.0))
    }
}
