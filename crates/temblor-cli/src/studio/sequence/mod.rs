//! A sequence's steps as clips on a line of time, and the edits that a timeline makes.
//!
//! ```text
//! steps -> `run`: what each action starts -> `schedule`: when -> clips -> `edits` -> `tidy` -> steps
//! ```
//!
//! A file says only what follows what. An edit moves one clip, and then writes steps that give every
//! other clip the time that it had.

mod edits;
mod run;
mod schedule;
mod targets;
mod tidy;

use std::time::Duration;

use run::Run;
use targets::Target;
pub(super) use targets::Targets;
use temblor::Spring;
use temblor_scene::{Action, Node, SequenceStep, Value};

use super::model::{Editor, NodePath};

/// The end of a clip that has none.
pub const NEVER: Duration = Duration::MAX;

/// When each step of one sequence starts and ends, in its first round.
///
/// The times are those of a play in which every `if` holds, and which nothing outside the sequence
/// disturbs. A hit-stop takes none, since it stops the clock that the sequence goes by.
#[derive(Clone)]
pub struct Timeline {
    path: NodePath,
    /// The sequence's own keys.
    node: Node,
    targets: Targets,
    clips: Vec<Clip>,
    length: Duration,
}

/// A step that does something, or the wait with which a sequence ends.
#[derive(Clone, Debug)]
pub struct Clip {
    /// The step, which is not a group.
    pub step: SequenceStep,
    /// When it is taken.
    pub start: Duration,
    /// When what it has started ends. That may be [`NEVER`].
    pub end: Duration,
    /// Whether another step ends it early.
    pub is_cut_short: bool,
    /// Whether it is taken at all. If it waits for a step with no end, it is placed after the others.
    pub is_reached: bool,
    pub(super) run: Run,
    /// Its place among all steps and groups, in the order that they are written.
    written_at: Option<usize>,
}

/// A clip, and one of its [legs](Run::legs) if it has any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Part {
    pub clip: usize,
    pub leg: usize,
}

/// What the clips in one row of the timeline have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct TrackKey<'a> {
    pub target: Option<&'a str>,
    /// The property or the variable that is changed.
    pub subject: Option<&'a str>,
}

pub(super) fn milliseconds(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1e6
}

/// The inverse of [`milliseconds`]. A number below zero gives zero.
pub(super) fn duration(milliseconds: f64) -> Duration {
    Duration::from_nanos((milliseconds * 1e6).round() as u64)
}

/// A spring as a scene writes one that has no name.
pub(super) fn spring_value(spring: Spring) -> Value {
    let keys = [("period_ms", milliseconds(spring.period)), ("damping", spring.damping)];
    Value::Record(keys.map(|(key, number)| (key.to_owned(), number.into())).into())
}

fn rounded(time: Duration) -> Duration {
    Duration::from_millis(milliseconds(time).round() as u64)
}

impl Timeline {
    /// The timeline of the node at `path`, if that is a sequence.
    pub fn of(editor: &Editor, path: &[usize]) -> Option<Self> {
        let node = editor.root().descendant(path).filter(|it| it.type_name == "sequence")?;
        let targets = Targets::of(editor, node);
        let (clips, length) = schedule::place(&node.steps, &|action| targets.run_of(action));
        Some(Self { path: path.to_vec(), node: node.without_children(), targets, clips, length })
    }

    /// Its clips, in the order that they are taken.
    pub fn clips(&self) -> &[Clip] {
        &self.clips
    }

    /// How long a round lasts. That may be [`NEVER`].
    pub fn length(&self) -> Duration {
        self.length
    }

    pub(super) fn path(&self) -> &NodePath {
        &self.path
    }

    pub(super) fn targets(&self) -> &Targets {
        &self.targets
    }

    /// The time that shows all there is to see: every end, and a round of each clip that has none.
    pub(super) fn span(&self) -> Duration {
        self.clips.iter().map(Clip::visible_end).max().unwrap_or_default()
    }

    /// The part that stands for `selected` of `former`, which this is an edit of. An added clip takes
    /// the selection. Steps have no identity, so a changed one is known by having no equal in `former`.
    pub(super) fn successor(&self, former: &Self, selected: Option<Part>) -> Option<Part> {
        let is_like = |a: &Clip, b: &Clip| {
            a.start.abs_diff(b.start) <= Duration::from_millis(1) && a.step == b.step
        };
        let count = |it: &Self| it.clips.iter().filter(|clip| !clip.is_wait()).count();
        let mut changed = (self.clips.iter().enumerate())
            .filter(|(_, clip)| !former.clips.iter().any(|old| is_like(old, clip)));
        if count(self) > count(former) {
            return changed.find(|it| !it.1.is_wait()).map(|(clip, _)| Part { clip, leg: 0 });
        }
        let (old, leg) = selected.and_then(|it| Some((former.clips.get(it.clip)?, it.leg)))?;
        let clip = self.clips.iter().position(|clip| is_like(old, clip)).or_else(|| {
            let heirs = changed.filter(|(_, it)| it.track() == old.track());
            let heirs = heirs.filter(|(_, it)| it.is_wait() == old.is_wait());
            Some(heirs.min_by_key(|(_, it)| (it.step != old.step, it.start.abs_diff(old.start)))?.0)
        })?;
        Some(Part { clip, leg: leg.min(self.clips[clip].run.legs.len().saturating_sub(1)) })
    }
}

impl Clip {
    /// Its action, unless it is a wait or a hit-stop.
    pub fn action(&self) -> Option<&Action> {
        if let SequenceStep::Do { action, .. } = &self.step { Some(action) } else { None }
    }

    pub(super) fn is_wait(&self) -> bool {
        matches!(self.step, SequenceStep::Wait(_))
    }

    /// Whether it is a `tween` action, which has a keyframe of its own at its end.
    pub(super) fn is_keyframe(&self) -> bool {
        self.action().is_some_and(|action| action.verb == "tween")
    }

    pub(super) fn track(&self) -> TrackKey<'_> {
        let action = self.action();
        let text = |key| action?.arguments.get(key).and_then(Value::as_text);
        let target = action.and_then(|action| action.target.as_deref());
        TrackKey { target, subject: text("property").or(text("variable")) }
    }

    /// When its delay is over.
    pub(super) fn begin(&self) -> Duration {
        self.start.saturating_add(self.run.delay).min(self.end)
    }

    /// When one of its legs begins and ends. A clip with no legs is one.
    pub(super) fn leg_times(&self, leg: usize) -> (Duration, Duration) {
        match self.run.legs.get(leg) {
            Some(leg) => (self.start.saturating_add(leg.begin), self.start.saturating_add(leg.end)),
            None => (self.begin(), self.visible_end()),
        }
    }

    fn visible_end(&self) -> Duration {
        let round = self.run.legs.last().map_or(Duration::from_secs(1), |leg| leg.end);
        if self.end == NEVER { self.start.saturating_add(round) } else { self.end }
    }

    /// When the step after it may be taken.
    fn release(&self) -> Duration {
        if let SequenceStep::Do { waits: false, .. } = self.step { self.start } else { self.end }
    }
}
