//! Works out when each step is taken, and when it ends.
//!
//! Adding up lengths is not enough, because steps interrupt each other: a tween ends when another takes
//! its property, and the step after it is then taken early. So this goes through the sequence moment by
//! moment, with an agenda of what is due, in the order that the player does.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use temblor::Retrigger;
use temblor_scene::{Action, SequenceStep};

use super::run::{Claim, IfPlaying, Owner};
use super::{Clip, NEVER, Run};

/// At one instant, things happen in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Due {
    End,
    /// A delay is over.
    Begin,
    Start,
}

/// A step or a group. They are numbered in the order that they are written.
struct Entry<'a> {
    step: &'a SequenceStep,
    group: Option<usize>,
    members: Vec<usize>,
    /// How many of its members have ended.
    ended: usize,
    is_over: bool,
    clip: Option<usize>,
}

/// What one target is playing.
#[derive(Default)]
struct Playing {
    clips: Vec<usize>,
    /// When it falls still, which a queued play puts off.
    until: Duration,
}

struct Scheduler<'a> {
    run_of: &'a dyn Fn(&Action) -> Run,
    entries: Vec<Entry<'a>>,
    agenda: BTreeSet<(Duration, Due, usize)>,
    now: Duration,
    is_reached: bool,
    clips: Vec<Clip>,
    playing: BTreeMap<&'a str, Playing>,
    /// The clips that drive each owner's properties, with those that they have left.
    tweens: BTreeMap<Owner, Vec<(usize, BTreeSet<String>)>>,
    length: Duration,
}

/// The clips for these steps, and the time until the last step has ended.
pub(super) fn place(
    steps: &[SequenceStep],
    run_of: &dyn Fn(&Action) -> Run,
) -> (Vec<Clip>, Duration) {
    let whole = SequenceStep::Series(steps.to_vec());
    let mut scheduler = Scheduler {
        run_of,
        entries: Vec::new(),
        agenda: [(Duration::ZERO, Due::Start, 0)].into(),
        now: Duration::ZERO,
        is_reached: true,
        clips: Vec::new(),
        playing: BTreeMap::new(),
        tweens: BTreeMap::new(),
        length: Duration::ZERO,
    };
    scheduler.list(&whole, None);
    scheduler.go_through();
    let Scheduler { mut clips, length, .. } = scheduler;
    let last = clips.iter().map(Clip::release).max().unwrap_or_default();
    if length > last {
        clips.push(Clip::new(SequenceStep::Wait(length - last), last, Run::default()));
    }
    (clips, length)
}

impl Clip {
    pub(super) fn new(step: SequenceStep, start: Duration, run: Run) -> Self {
        let length = if let SequenceStep::Wait(length) = step { length } else { run.length };
        let end = start.saturating_add(length);
        Self { step, start, end, is_cut_short: false, is_reached: true, run, written_at: None }
    }
}

impl<'a> Scheduler<'a> {
    fn list(&mut self, step: &'a SequenceStep, group: Option<usize>) -> usize {
        let (index, members) = (self.entries.len(), Vec::new());
        self.entries.push(Entry { step, group, members, ended: 0, is_over: false, clip: None });
        let members = step.members().iter().map(|it| self.list(it, Some(index))).collect();
        self.entries[index].members = members;
        index
    }

    fn go_through(&mut self) {
        while let Some((time, due, entry)) = self.agenda.pop_first() {
            match due {
                Due::End if self.entries[entry].is_over => continue,
                _ if time == NEVER => self.is_reached = false,
                _ => self.now = time,
            }
            match due {
                Due::End => self.end(entry),
                Due::Begin => self.begin(entry),
                Due::Start => self.start(entry),
            }
        }
    }

    fn after(&mut self, wait: Duration, due: Due, entry: usize) {
        self.agenda.insert((self.now.saturating_add(wait), due, entry));
    }

    fn start(&mut self, entry: usize) {
        let (step, members) = (self.entries[entry].step, self.entries[entry].members.clone());
        match step {
            SequenceStep::Wait(length) => self.after(*length, Due::End, entry),
            SequenceStep::Series(_) | SequenceStep::Together { .. } if members.is_empty() => {
                self.end(entry)
            }
            SequenceStep::Series(_) => self.after(Duration::ZERO, Due::Start, members[0]),
            SequenceStep::Together { stagger, .. } => {
                for (rank, member) in (0..).zip(members) {
                    self.after(stagger.saturating_mul(rank), Due::Start, member);
                }
            }
            SequenceStep::HitStop(_) => self.take(entry, Run::default()),
            SequenceStep::Do { action, .. } => {
                let run = self.retrigger(action, (self.run_of)(action));
                self.take(entry, run);
            }
        }
    }

    fn take(&mut self, entry: usize, run: Run) {
        let (delay, clip) = (run.delay, Clip::new(self.entries[entry].step.clone(), self.now, run));
        self.agenda.insert((clip.release(), Due::End, entry));
        self.after(delay, Due::Begin, entry);
        self.entries[entry].clip = Some(self.clips.len());
        self.clips.push(Clip { is_reached: self.is_reached, written_at: Some(entry), ..clip });
    }

    /// Acts on what the action's target is playing, and gives what the action then starts.
    fn retrigger(&mut self, action: &'a Action, run: Run) -> Run {
        let policy = run.if_playing.filter(|_| self.is_reached);
        let Some((target, policy)) = action.target.as_deref().zip(policy) else { return run };
        let mut playing = self.playing.remove(target).unwrap_or_default();
        let is_playing = playing.until > self.now
            && playing.clips.iter().any(|&clip| !self.clips[clip].is_cut_short);
        let mut run = run;
        match policy {
            _ if !is_playing => playing = Playing::default(),
            IfPlaying::Retrigger(Retrigger::Add) => {}
            IfPlaying::Retrigger(Retrigger::Ignore) => run = Run::default(),
            IfPlaying::Retrigger(Retrigger::Queue) => {
                playing.until = playing.until.saturating_add(std::mem::take(&mut run).length);
            }
            IfPlaying::Retrigger(Retrigger::Restart) | IfPlaying::Stop => {
                std::mem::take(&mut playing).clips.into_iter().for_each(|clip| self.cut(clip));
                if policy == IfPlaying::Stop {
                    run = Run::default();
                }
            }
        }
        if !run.length.is_zero() {
            playing.clips.push(self.clips.len());
            playing.until = playing.until.max(self.now.saturating_add(run.length));
        }
        self.playing.insert(target, playing);
        run
    }

    fn begin(&mut self, entry: usize) {
        let Some(index) = self.entries[entry].clip else { return };
        let clip = &self.clips[index];
        let claim = clip.run.claim.clone().filter(|_| clip.is_reached && !clip.is_cut_short);
        let Some(Claim { owner, properties }) = claim else { return };
        let mut tweens = self.tweens.remove(&owner).unwrap_or_default();
        tweens.retain_mut(|(other, left)| {
            let had_any = !left.is_empty();
            *left = &*left - &properties;
            if had_any && left.is_empty() {
                self.cut(*other);
            }
            self.clips[*other].end > self.now
        });
        tweens.push((index, properties));
        self.tweens.insert(owner, tweens);
    }

    fn cut(&mut self, index: usize) {
        let clip = &mut self.clips[index];
        if clip.end > self.now {
            (clip.end, clip.is_cut_short) = (self.now, true);
            self.agenda.extend(clip.written_at.map(|entry| (self.now, Due::End, entry)));
        }
    }

    fn end(&mut self, entry: usize) {
        self.entries[entry].is_over = true;
        let Some(index) = self.entries[entry].group else {
            self.length = if self.is_reached { self.now } else { NEVER };
            return;
        };
        let group = &mut self.entries[index];
        group.ended += 1;
        match (group.members.get(group.ended).copied(), group.step) {
            (None, _) => self.end(index),
            (Some(next), SequenceStep::Series(_)) => self.after(Duration::ZERO, Due::Start, next),
            (Some(_), _) => {}
        }
    }
}
