//! A clip, laid out in time.
//!
//! A *step* is one showing of a frame. The steps of one *cycle* are listed, and a clip that goes to
//! and fro has both ways in its cycle. Steps are numbered on through all the cycles, so any time leads
//! to its step by one division and a search, and no error adds up.

use std::ops::RangeInclusive;
use std::time::Duration;

use temblor_core::Repeat;

use super::{SpriteClip, SpriteSheet};

/// The times that a frame can show for. A shorter one would only keep the app awake.
pub(super) const FRAME_TIMES: RangeInclusive<Duration> =
    Duration::from_millis(1)..=Duration::from_secs(3600);

#[derive(Debug)]
pub(crate) struct Timeline {
    pub(super) clip: SpriteClip,
    /// The frame of each step of a cycle, and the time at which the step starts.
    steps: Vec<(usize, Duration)>,
    cycle: Duration,
    /// The events of a cycle in order, each as its step and its index in the clip.
    events: Vec<(usize, usize)>,
}

impl Timeline {
    /// `times` are those that the sheet gives its frames. An error is the end of a sentence about the clip.
    pub(super) fn new(clip: SpriteClip, times: &[Duration]) -> Result<Self, String> {
        let (count, limit) = (clip.frames.len(), SpriteSheet::MAX_FRAMES);
        if !(1..=limit).contains(&count) {
            return Err(format!("must have from 1 to {limit} frames"));
        }
        if let Some(frame) = clip.frames.iter().find(|&&frame| frame >= times.len()) {
            return Err(format!("has frame {frame}, but the sheet's last is {}", times.len() - 1));
        }
        if clip.frame_time.is_some_and(|time| !FRAME_TIMES.contains(&time)) {
            return Err("must show each frame for between 1 ms and an hour".to_owned());
        }
        if let Some((place, name)) = clip.events.iter().find(|event| event.0 >= count) {
            let last = count - 1;
            return Err(format!(
                "has the event `{name}` at {place}, but its last frame is at {last}"
            ));
        }

        let turned = |place: usize| if clip.is_reversed { count - 1 - place } else { place };
        // The frames at the two ends are not shown twice.
        let way_back = if clip.is_ping_pong { 1..count - 1 } else { 0..0 };
        let mut cycle = Duration::ZERO;
        let step = |index: usize| {
            let (frame, start) = (clip.frames[turned(index)], cycle);
            cycle += clip.frame_time.unwrap_or(times[frame]);
            (frame, start)
        };
        let steps = (0..count).chain(way_back.clone().rev()).map(step).collect();
        let mut events = Vec::new();
        for (index, &(place, _)) in clip.events.iter().enumerate() {
            let step = turned(place);
            events.push((step, index));
            events.extend(way_back.contains(&step).then(|| (2 * (count - 1) - step, index)));
        }
        events.sort_unstable();
        Ok(Self { clip, steps, cycle, events })
    }

    /// How many steps the clip's own rounds have, if they end.
    pub(crate) fn length(&self) -> Option<u64> {
        let Repeat::Times(rounds) = self.clip.repeat else { return None };
        Some(self.length_of(rounds.max(1)))
    }

    /// How many steps it has when it is played once. One that goes to and fro comes back.
    pub(crate) fn length_once(&self) -> u64 {
        self.length().unwrap_or(self.length_of(1 + u32::from(self.clip.is_ping_pong)))
    }

    fn length_of(&self, rounds: u32) -> u64 {
        let (rounds, count) = (u64::from(rounds), self.clip.frames.len() as u64);
        if self.clip.is_ping_pong { rounds * (count - 1) + 1 } else { rounds * count }
    }

    /// How many frames the clip lists.
    pub(crate) fn frame_count(&self) -> usize {
        self.clip.frames.len()
    }

    pub(crate) fn step_at(&self, elapsed: Duration) -> u64 {
        let (cycles, rest) = Repeat::split(elapsed, self.cycle);
        let step = self.steps.partition_point(|&(_, start)| start <= rest) - 1;
        (cycles as u64).saturating_mul(self.steps.len() as u64).saturating_add(step as u64)
    }

    pub(crate) fn start_of(&self, step: u64) -> Duration {
        let count = self.steps.len() as u64;
        let cycles = self.cycle.as_nanos() * u128::from(step / count);
        Duration::from_nanos_u128(cycles) + self.steps[(step % count) as usize].1
    }

    pub(crate) fn frame_of(&self, step: u64) -> usize {
        self.steps[(step % self.steps.len() as u64) as usize].0
    }

    /// The step and the name of an event, by its number through all the cycles.
    pub(crate) fn event(&self, number: u64) -> Option<(u64, &str)> {
        let cycles = number.checked_div(self.events.len() as u64)?;
        let (step, index) = self.events[(number % self.events.len() as u64) as usize];
        Some((cycles * self.steps.len() as u64 + step as u64, &self.clip.events[index].1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn timeline(clip: SpriteClip) -> Timeline {
        Timeline::new(clip, &[10, 20, 30, 40].map(Duration::from_millis)).unwrap()
    }

    #[test]
    fn a_clip_that_goes_to_and_fro_shows_its_ends_once_and_meets_its_events_both_ways() {
        let clip = timeline(SpriteClip::new(0..4).reversed().ping_pong().event(1, "step"));
        assert_eq!([0, 1, 2, 3, 4, 5, 6].map(|step| clip.frame_of(step)), [3, 2, 1, 0, 1, 2, 3]);
        assert_eq!([0, 1, 2].map(|number| clip.event(number).unwrap().0), [2, 4, 8]);
        assert_eq!(clip.length_once(), 7);
    }

    #[test]
    fn a_step_starts_at_the_first_instant_that_leads_to_it() {
        let clip = timeline(SpriteClip::new([1, 0, 3]));
        for step in [1, 2, 3, 4, 3_000_000_001] {
            let start = clip.start_of(step);
            let before = clip.step_at(start - Duration::from_nanos(1));
            assert_eq!((before, clip.step_at(start)), (step - 1, step));
        }
    }
}
