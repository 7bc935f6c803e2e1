//! The edits that a timeline makes. Each leaves the other steps' times as they were.

use std::collections::BTreeSet;
use std::time::Duration;

use temblor::TweenTiming;
use temblor_scene::{Action, Properties, SequenceStep, Value};

use super::{
    Clip, NEVER, Part, Run, Timeline, milliseconds, rounded, schedule, spring_value, tidy,
};
use crate::studio::model::{Edit, Editor};

/// A timeline whose clips are being changed.
struct Draft<'a> {
    former: &'a Timeline,
    timeline: Timeline,
    /// The `id`s of the targets whose own keys have changed.
    changed: BTreeSet<String>,
}

impl Timeline {
    /// The edit that has a clip start at another time.
    pub fn moving(&self, clip: usize, start: Duration) -> Edit {
        self.drafting(|draft| draft.timeline.clips[clip].start = start)
    }

    /// The edit that takes a clip out.
    pub fn removing(&self, clip: usize) -> Edit {
        self.drafting(|draft| _ = draft.timeline.clips.remove(clip))
    }

    /// Whether [`ending`](Self::ending) can do anything for this clip.
    pub(in crate::studio) fn can_resize(&self, clip: usize) -> bool {
        let clip = &self.clips[clip];
        let target = clip.track().target.and_then(|id| self.targets.get(id));
        let is_at_hand = target.is_some_and(|(target, _)| target.path.is_some());
        clip.is_wait() || clip.is_keyframe() || (is_at_hand && !clip.run.legs.is_empty())
    }

    /// Moves the end of a leg. A tween that sets out from there goes on doing so, and keeps its own end.
    pub(in crate::studio) fn ending(&self, part: Part, time: Duration) -> Edit {
        let (clip, next) = (&self.clips[part.clip], self.continuation(part));
        let (begin, former_end) = clip.leg_times(part.leg);
        let last = next.map_or(NEVER, |next| self.clips[next.clip].leg_times(next.leg).1);
        let length = rounded(time.clamp(begin, last.max(begin)) - begin);
        self.drafting(|draft| {
            if length == rounded(former_end - begin) {
                return;
            }
            draft.set_length(part, length);
            let end = draft.timeline.clips[part.clip].leg_times(part.leg).1;
            match next {
                Some(next) if next.clip != part.clip => draft.set_begin(next.clip, end),
                Some(next) => draft.set_length(next, rounded(last.saturating_sub(end))),
                None => {}
            }
        })
    }

    /// Moves the beginning of a `tween` action, and leaves its keyframe where it is.
    pub(in crate::studio) fn beginning(&self, clip: usize, time: Duration) -> Edit {
        self.drafting(|draft| draft.set_begin(clip, time))
    }

    /// Changes a step that is not a group.
    pub(in crate::studio) fn changing(
        &self,
        clip: usize,
        change: impl FnOnce(&mut SequenceStep),
    ) -> Edit {
        self.drafting(|draft| change(&mut draft.timeline.clips[clip].step))
    }

    /// Sets or unsets one of the [keys of a leg](Self::keys_of).
    pub(in crate::studio) fn setting(&self, part: Part, key: &str, value: Option<Value>) -> Edit {
        self.drafting(|draft| draft.set(part, key, value))
    }

    /// The keys that say how a leg moves. They are its action's if that is a `tween`, and else its target's.
    pub(in crate::studio) fn keys_of(&self, part: Part) -> Option<&Properties> {
        let clip = &self.clips[part.clip];
        let action = clip.action().filter(|_| !clip.run.legs.is_empty())?;
        let target = || Some(&self.targets.get(action.target.as_deref()?)?.0.node.properties);
        match part.leg.checked_sub(1) {
            _ if clip.is_keyframe() => Some(&action.arguments),
            None => target(),
            Some(index) => target()?.get("then")?.as_list()?.get(index)?.as_record(),
        }
    }

    pub(in crate::studio) fn adding(
        &self,
        editor: &Editor,
        step: SequenceStep,
        start: Duration,
    ) -> Edit {
        self.drafting(|draft| draft.add(editor, step, start))
    }

    /// Adds a tween that brings a property to `value` at `time`, from the keyframe before. If a tween
    /// is under way there, the keyframe splits it. If one ends there, it gets the value.
    pub(in crate::studio) fn adding_keyframe(
        &self,
        editor: &Editor,
        (target, property): (&str, &str),
        time: Duration,
        value: Value,
    ) -> Edit {
        let is_on_track =
            |it: &Clip| (it.track().target, it.track().subject) == (Some(target), Some(property));
        let track = || self.clips.iter().enumerate().filter(|(_, clip)| is_on_track(clip));
        let time = rounded(time);
        let tweens = || track().filter(|(_, clip)| clip.is_keyframe());
        if let Some((clip, _)) = tweens().find(|(_, clip)| rounded(clip.end) == time) {
            return self.setting(Part { clip, leg: 0 }, "value", Some(value));
        }
        let split = tweens().find(|(_, clip)| clip.begin() < time && time < clip.end);
        let before = track().filter(|(_, clip)| clip.end <= time).max_by_key(|(_, clip)| clip.end);
        let begin = split.map(|it| it.1.begin()).or(before.map(|it| it.1.end)).unwrap_or_default();
        let mut action = Action::new("tween", target)
            .with("property", property)
            .with("value", value)
            .with("duration_ms", milliseconds(time.saturating_sub(begin)).round());
        let easing = split.or(before).and_then(|it| it.1.action()?.arguments.get("easing"));
        action.arguments.extend(easing.map(|easing| ("easing".to_owned(), easing.clone())));
        self.drafting(|draft| {
            split.into_iter().for_each(|(clip, _)| draft.set_begin(clip, time));
            draft.add(editor, action.into(), begin);
        })
    }

    /// The leg that sets out from the end of this one, unless a spring decides its length.
    fn continuation(&self, part: Part) -> Option<Part> {
        let clip = &self.clips[part.clip];
        let later = (0..self.clips.len()).filter(|&index| {
            let other = &self.clips[index];
            index != part.clip && clip.is_keyframe() && other.track() == clip.track()
        });
        let own = Part { leg: part.leg + 1, ..part };
        later.map(|clip| Part { clip, leg: 0 }).chain([own]).find(|next| {
            let other = &self.clips[next.clip];
            let timing = other.run.legs.get(next.leg).and_then(|leg| leg.timing);
            let (begin, end) = other.leg_times(next.leg);
            matches!(timing, Some(TweenTiming::Curve(..)))
                && begin < end
                && rounded(begin.abs_diff(clip.leg_times(part.leg).1)).is_zero()
        })
    }

    fn drafting(&self, change: impl FnOnce(&mut Draft)) -> Edit {
        let mut draft = Draft { former: self, timeline: self.clone(), changed: BTreeSet::new() };
        change(&mut draft);
        draft.finish()
    }
}

impl Draft<'_> {
    fn add(&mut self, editor: &Editor, step: SequenceStep, start: Duration) {
        let clip = Clip::new(step, start, Run::default());
        if let Some(id) = clip.track().target {
            self.timeline.targets.add(editor, id, 0);
        }
        self.timeline.clips.push(clip);
    }

    fn set(&mut self, part: Part, key: &str, value: Option<Value>) {
        let Timeline { clips, targets, .. } = &mut self.timeline;
        let (is_keyframe, clip) = (clips[part.clip].is_keyframe(), &mut clips[part.clip]);
        let SequenceStep::Do { action, .. } = &mut clip.step else { return };
        let target = action.target.as_ref().and_then(|id| targets.by_id.get_mut(id));
        let own = target.map(|target| &mut target.node.properties);
        let keys = match part.leg.checked_sub(1) {
            _ if is_keyframe => Some(&mut action.arguments),
            None => own,
            Some(index) => match own.and_then(|own| own.get_mut("then")) {
                Some(Value::List(legs)) => match legs.get_mut(index) {
                    Some(Value::Record(keys)) => Some(keys),
                    _ => None,
                },
                _ => None,
            },
        };
        let Some(keys) = keys else { return };
        // A spring would hide the easing.
        if key == "easing" && value.is_some() {
            keys.remove("spring");
        }
        match value {
            Some(value) => keys.insert(key.to_owned(), value),
            None => keys.remove(key),
        };
        self.changed.extend(action.target.clone().filter(|_| !is_keyframe));
        clip.run = targets.run_of(action);
    }

    /// A spring gets the period with which it settles in that time.
    fn set_length(&mut self, part: Part, length: Duration) {
        let clip = &mut self.timeline.clips[part.clip];
        match clip.run.legs.get(part.leg).and_then(|leg| leg.timing) {
            _ if clip.is_wait() => clip.step = SequenceStep::Wait(length),
            Some(TweenTiming::Spring(mut spring)) => {
                spring.period = Duration::from_secs(1);
                let period = (1000.0 * length.div_duration_f64(spring.settling_time())).round();
                spring.period = Duration::from_millis(period.max(1.0) as u64);
                self.set(part, "spring", Some(spring_value(spring)));
            }
            _ => self.set(part, "duration_ms", Some(milliseconds(length).into())),
        }
    }

    fn set_begin(&mut self, index: usize, time: Duration) {
        let clip = &mut self.timeline.clips[index];
        let (begin, end) = clip.leg_times(0);
        let time = time.min(end).max(clip.run.delay);
        if time != begin {
            clip.start = time - clip.run.delay;
            self.set_length(Part { clip: index, leg: 0 }, rounded(end - time));
        }
    }

    fn finish(self) -> Edit {
        let steps = self.steps_in_place().unwrap_or_else(|| self.steps_anew());
        let Timeline { path, mut node, mut targets, .. } = self.timeline;
        node.steps = steps;
        let others = self.changed.iter().filter_map(|id| {
            let target = targets.by_id.remove(id)?;
            Some(Edit::Update(target.path?, Box::new(target.node)))
        });
        Edit::All(others.chain([Edit::Update(path, Box::new(node))]).collect())
    }

    fn place(&self, steps: &[SequenceStep]) -> (Vec<Clip>, Duration) {
        schedule::place(steps, &|action| self.timeline.targets.run_of(action))
    }

    /// The steps as their author grouped them, if that still gives each its time.
    fn steps_in_place(&self) -> Option<Vec<SequenceStep>> {
        fn replace(step: &mut SequenceStep, count: &mut usize, clips: &[&Clip]) {
            if let Ok(found) = clips.binary_search_by_key(&Some(*count), |clip| clip.written_at) {
                *step = clips[found].step.clone();
            }
            *count += 1;
            step.members_mut().into_iter().flatten().for_each(|it| replace(it, count, clips));
        }
        let times = |clips: &[Clip]| {
            let wait = |clip: &Clip| clip.is_wait().then(|| clip.step.clone());
            clips.iter().map(|it| (it.written_at, it.start, wait(it))).collect::<Vec<_>>()
        };
        let mut clips: Vec<_> = self.timeline.clips.iter().collect();
        clips.sort_by_key(|clip| clip.written_at);
        let mut whole = SequenceStep::Series(self.former.node.steps.clone());
        replace(&mut whole, &mut 0, &clips);
        let steps = whole.members().to_vec();
        (times(&self.place(&steps).0) == times(&self.timeline.clips)).then_some(steps)
    }

    /// The clips may now cut each other short in new ways, so they are first placed with none waiting for another.
    fn steps_anew(&self) -> Vec<SequenceStep> {
        let mut clips: Vec<_> = self.timeline.clips.iter().collect();
        clips.sort_by_key(|clip| clip.start);
        let at_its_time = |clip: &&Clip| {
            SequenceStep::Series(vec![SequenceStep::Wait(clip.start), clip.step.clone()])
        };
        let (steps, stagger) = (clips.iter().map(at_its_time).collect(), Duration::ZERO);
        let (mut placed, _) = self.place(&[SequenceStep::Together { steps, stagger }]);
        let wait = placed.pop_if(|clip| clip.is_wait());
        tidy::steps(&placed, wait.map_or(Duration::ZERO, |wait| wait.end))
    }
}
