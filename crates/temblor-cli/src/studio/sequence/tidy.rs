//! Writes clips as the steps that a person would.
//!
//! Clips that overlap, directly or through others, make a *bunch*. Bunches follow each other, with a
//! wait in each gap. A bunch of several clips is a `together`, whose members are *lanes* of clips in
//! turn. Lanes that start at even intervals become a stagger.
//!
//! Every wait is a whole number of milliseconds. A spring settles between two, so a clip after one may
//! be up to half a millisecond from where it was.

use std::time::Duration;

use temblor_scene::SequenceStep;

use super::{Clip, rounded};

/// A clip that starts no more than this before another ends counts as following it.
const SLACK: Duration = Duration::from_micros(500);

/// Steps in turn.
struct Lane {
    steps: Vec<SequenceStep>,
    /// When the steps so far have ended.
    end: Duration,
}

/// `clips` are in the order that they are taken. The steps last at least until `end`.
pub(super) fn steps(clips: &[Clip], end: Duration) -> Vec<SequenceStep> {
    let (mut main, mut rest) = (Lane::starting(Duration::ZERO), clips);
    while let [first, ..] = rest {
        let mut free_at = Duration::ZERO;
        let joins = |&(index, clip): &(usize, &Clip)| {
            let joins = index == 0 || clip.start < free_at;
            free_at = free_at.max(clip.earliest_follower());
            joins
        };
        let bunch;
        (bunch, rest) = rest.split_at(rest.iter().enumerate().take_while(joins).count());
        if let [only] = bunch {
            main.push(only);
        } else {
            main.wait_until(first.start);
            let (step, end) = together(bunch, main.end);
            main.steps.push(step);
            main.end = end;
        }
    }
    main.wait_until(end);
    main.steps
}

/// The step for a bunch that starts at `start`, and its end.
fn together(bunch: &[Clip], start: Duration) -> (SequenceStep, Duration) {
    let members = match even_gap(bunch.iter()) {
        Some(_) => bunch.iter().map(|clip| vec![clip]).collect(),
        None => share_out(bunch),
    };
    let stagger = even_gap(members.iter().map(|clips| clips[0])).unwrap_or_default();
    let (mut steps, mut end) = (Vec::new(), start);
    for (rank, clips) in (0..).zip(members) {
        let mut lane = Lane::starting(start + stagger * rank);
        clips.into_iter().for_each(|clip| lane.push(clip));
        end = end.max(lane.end);
        steps.push(match lane.steps.len() {
            1 => lane.steps.remove(0),
            _ => SequenceStep::Series(lane.steps),
        });
    }
    (SequenceStep::Together { steps, stagger }, end)
}

/// The time from the start of each of these clips to the next, if that is always the same.
fn even_gap<'a>(clips: impl Iterator<Item = &'a Clip>) -> Option<Duration> {
    let starts: Vec<_> = clips.map(|clip| clip.start).collect();
    let gap = rounded(starts.get(1)?.saturating_sub(starts[0]));
    let is_on_time = |(rank, start): (u32, &Duration)| rounded(*start - starts[0]) == gap * rank;
    (0..).zip(&starts).all(is_on_time).then_some(gap)
}

/// Puts each clip after one that it reads well after, or else in a lane of its own.
fn share_out(bunch: &[Clip]) -> Vec<Vec<&Clip>> {
    let (mut lanes, mut previous) = (Vec::<Vec<&Clip>>::new(), None);
    for clip in bunch {
        // Steps of one instant are taken in the order of their lanes, and that order must stay.
        let first = previous.filter(|&(_, start)| start == clip.start).map_or(0, |(lane, _)| lane);
        let fit = |lane: usize| {
            let last = *lanes[lane].last().filter(|it| it.earliest_follower() <= clip.start)?;
            let reasons = [
                last.track() == clip.track(),
                last.track().target == clip.track().target,
                last.release().abs_diff(clip.start) <= SLACK,
                last.release() == last.start && clip.release() == clip.start,
            ];
            Some((reasons.iter().position(|&holds| holds)?, lane))
        };
        let lane = (first..lanes.len()).filter_map(fit).min().map_or(lanes.len(), |it| it.1);
        lanes.resize(lanes.len().max(lane + 1), Vec::new());
        lanes[lane].push(clip);
        previous = Some((lane, clip.start));
    }
    lanes
}

impl Clip {
    /// The soonest that a step which waits for this one can start. The step that cuts it short must not wait.
    fn earliest_follower(&self) -> Duration {
        match self.is_cut_short && self.release() == self.end {
            true => self.end + SLACK,
            false => self.release().saturating_sub(SLACK).max(self.start),
        }
    }
}

impl Lane {
    fn starting(time: Duration) -> Self {
        Self { steps: Vec::new(), end: time }
    }

    fn wait_until(&mut self, time: Duration) {
        let wait = rounded(time.saturating_sub(self.end));
        if !wait.is_zero() {
            self.steps.push(SequenceStep::Wait(wait));
            self.end += wait;
        }
    }

    fn push(&mut self, clip: &Clip) {
        self.wait_until(clip.start);
        self.steps.push(clip.step.clone());
        self.end = self.end.saturating_add(clip.release() - clip.start);
    }
}
