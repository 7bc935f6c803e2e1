//! A tween's path as a pure function of the time since it began.

use std::time::Duration;

use super::TweenSettings;
use super::look::{Look, Parts};
use crate::{Easing, Motion, MotionPath, Repeat, Spring, Theme};

/// Under reduced motion, a place that would be held for less than this is skipped: a quick run of
/// jumps is worse than the movement that it replaces.
const SHORTEST_STAY: Duration = Duration::from_millis(400);

pub(super) struct Timeline {
    /// What it drives. Another tween may take some away.
    pub parts: Parts,
    /// What has been taken away, and when. Going backwards, it gets those parts again.
    losses: Vec<(Duration, Parts)>,
    origin: Origin,
    legs: Vec<Leg>,
    round: Duration,
    repeat: Repeat,
    alternate: bool,
}

/// What a timeline sets out from.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    /// Where the first round starts.
    pub look: Look,
    /// What was inherited from an interrupted tween, per second.
    pub velocity: Look,
    /// Where later rounds start and return to. It differs from `look` after an interruption.
    pub rest: Look,
}

/// A step, with its place in the round and both its ends worked out.
struct Leg {
    start: Duration,
    end: Duration,
    from: Look,
    /// Where it starts in the first round.
    first_from: Look,
    to: Look,
    parts: Parts,
    easing: Easing,
    spring: Option<Spring>,
    /// The path that the offset follows, and whether the angle does too.
    path: Option<(MotionPath, bool)>,
}

/// What the tween needs from its driver next.
pub(super) struct Outlook {
    pub is_moving: bool,
    /// The time until a step starts or ends.
    pub next_turn: Option<Duration>,
}

impl Timeline {
    pub(super) fn parts_of(settings: &TweenSettings, theme: &Theme) -> Parts {
        settings.steps.iter().map(|step| Look::target_of(step, theme).1).collect()
    }

    pub(super) fn new(settings: &TweenSettings, theme: &Theme, origin: Origin) -> Self {
        let mut legs: Vec<Leg> = Vec::new();
        let (mut from, mut first_from) = (origin.rest, origin.look);
        for step in &settings.steps {
            let start =
                legs.last().map_or(Duration::ZERO, |last| last.end.saturating_add(step.delay));
            let end =
                start.saturating_add(step.spring.map_or(step.duration, Spring::settling_time));
            let (target, parts) = Look::target_of(step, theme);
            let (to, easing, spring) = (from.with(parts, target), step.easing, step.spring);
            let path = step.usable_path().map(|path| (path.clone(), step.faces_path));
            legs.push(Leg { start, end, from, first_from, to, parts, easing, spring, path });
            (from, first_from) = (to, first_from.with(parts, target));
        }
        Self {
            parts: Self::parts_of(settings, theme),
            losses: Vec::new(),
            origin,
            round: legs.last().map_or(Duration::ZERO, |last| last.end),
            legs,
            repeat: settings.repeat,
            alternate: settings.alternate,
        }
    }

    pub(super) fn lose_parts(&mut self, parts: Parts, elapsed: Duration) {
        self.parts -= parts;
        self.losses.extend((!parts.is_empty()).then_some((elapsed, parts)));
    }

    /// Takes back the parts that it lost at this time or later, and says whether there were any.
    pub(super) fn regain_parts(&mut self, elapsed: Duration) -> bool {
        let regained = self.losses.extract_if(.., |&mut (time, _)| time >= elapsed);
        let regained: Parts = regained.map(|(_, parts)| parts).collect();
        self.parts |= regained;
        !regained.is_empty()
    }

    /// What the node looked like when it began.
    pub(super) fn first(&self) -> Look {
        self.origin.look
    }

    pub(super) fn length(&self) -> Option<Duration> {
        self.repeat.length(self.round)
    }

    pub(super) fn is_over(&self, elapsed: Duration) -> bool {
        self.length().is_some_and(|length| elapsed >= length)
    }

    pub(super) fn repeats(&self) -> bool {
        !matches!(self.repeat, Repeat::Times(0 | 1))
    }

    /// Whether it is back where it began within a second, so that its first change starts a flash.
    pub(super) fn returns_soon(&self) -> bool {
        let comes_back = || self.last().parts_equal_to(self.origin.rest).contains(self.parts);
        self.round < Duration::from_secs(1) && (self.repeats() || comes_back())
    }

    /// Where its rounds start and return to.
    pub(super) fn rest(&self) -> Look {
        self.origin.rest
    }

    /// The true rest for a tween that takes over at this time. A tween that goes one way has moved
    /// the rest to its target.
    pub(super) fn rest_after(&self, elapsed: Duration) -> Look {
        if self.repeats() && !self.is_over(elapsed) { self.rest() } else { self.last() }
    }

    pub(super) fn at(&self, elapsed: Duration, motion: Motion) -> Look {
        if self.is_over(elapsed) || self.is_held(motion) {
            return self.last();
        }
        let (time, _) = self.time_in_round(elapsed);
        let Some(leg) = self.legs.iter().rfind(|leg| leg.start <= time) else {
            return self.origin.look;
        };
        let from = if elapsed < self.round { leg.first_from } else { leg.from };
        let inherits = elapsed < self.legs[0].end;
        let look =
            leg.at(time, from, if inherits { self.origin.velocity } else { Look::default() });
        match motion {
            Motion::Full => look,
            Motion::Reduced => look.with(Parts::MOVEMENT, self.stay_at(time)),
        }
    }

    /// How fast each number is changing, per second.
    pub(super) fn velocity_at(&self, elapsed: Duration) -> Look {
        const MOMENT: Duration = Duration::from_micros(10);
        let (now, next) = (elapsed, elapsed.saturating_add(MOMENT));
        // The jump back to the start of a round is no speed.
        if Repeat::split(now, self.round).0 != Repeat::split(next, self.round).0 {
            return Look::default();
        }
        let (now, next) = (self.at(now, Motion::Full), self.at(next, Motion::Full));
        Look::from_fn(|index| (next.0[index] - now.0[index]) / MOMENT.as_secs_f64())
    }

    pub(super) fn outlook(&self, elapsed: Duration, motion: Motion) -> Outlook {
        if self.is_held(motion) {
            let next_turn = self.length().map(|length| length.saturating_sub(elapsed));
            return Outlook { is_moving: false, next_turn };
        }
        let gliding = match motion {
            Motion::Full => self.parts,
            Motion::Reduced => self.parts - Parts::MOVEMENT,
        };
        let (time, backwards) = self.time_in_round(elapsed);
        let is_under_way = |leg: &Leg| match backwards {
            false => leg.start <= time && time < leg.end,
            true => leg.start < time && time <= leg.end,
        };
        let is_moving =
            self.legs.iter().any(|leg| is_under_way(leg) && leg.parts.intersects(gliding));
        let turns = self.legs.iter().flat_map(|leg| [leg.start, leg.end]);
        let ahead = turns.filter(|&turn| if backwards { turn < time } else { turn > time });
        // While frames come anyway, only the end needs an alarm, however short the rounds are.
        let rests = self.legs.iter().any(|leg| !leg.parts.intersects(gliding))
            || self.legs.windows(2).any(|pair| pair[0].end < pair[1].start);
        let next_turn = match rests {
            true => ahead.map(|turn| turn.abs_diff(time)).min(),
            false => self.length().map(|length| length.saturating_sub(elapsed)),
        };
        Outlook { is_moving, next_turn }
    }

    /// Under reduced motion, a tween that repeats only shows its end.
    fn is_held(&self, motion: Motion) -> bool {
        motion == Motion::Reduced && self.repeats()
    }

    fn last(&self) -> Look {
        let returns = match self.repeat {
            Repeat::Times(count) => self.alternate && count.max(1).is_multiple_of(2),
            Repeat::Forever => !self.round.is_zero(),
        };
        self.legs.last().filter(|_| !returns).map_or(self.origin.rest, |leg| leg.to)
    }

    /// The place in the round, and whether the round runs backwards.
    fn time_in_round(&self, elapsed: Duration) -> (Duration, bool) {
        let (rounds, time) = Repeat::split(elapsed, self.round);
        let backwards = self.alternate && rounds % 2 == 1;
        (if backwards { self.round - time } else { time }, backwards)
    }

    /// The target of the latest move that has started, of those that are not soon followed by another.
    fn stay_at(&self, time: Duration) -> Look {
        let mut moves =
            self.legs.iter().filter(|leg| leg.parts.intersects(Parts::MOVEMENT)).peekable();
        let mut look = self.origin.look;
        while let Some(leg) = moves.next_if(|leg| leg.start <= time) {
            if moves.peek().is_none_or(|next| next.start - leg.start >= SHORTEST_STAY) {
                look = leg.first_from.with(leg.parts, leg.to);
            }
        }
        look
    }
}

impl Leg {
    fn at(&self, time: Duration, from: Look, velocity: Look) -> Look {
        if time >= self.end {
            return from.with(self.parts, self.to);
        }
        let elapsed = time - self.start;
        let progress = self.easing.at(elapsed.div_duration_f64(self.end - self.start));
        let moved = Look::from_fn(|index| {
            let (from, to) = (from.0[index], self.to.0[index]);
            match self.spring {
                Some(spring) => to + spring.displacement(from - to, velocity.0[index], elapsed),
                None => from + (to - from) * progress,
            }
        });
        let moved = from.with(self.parts, moved);
        let Some((path, faces_path)) = &self.path else { return moved };
        let progress =
            self.spring.map_or(progress, |spring| 1.0 + spring.displacement(-1.0, 0.0, elapsed));
        // Adding how far the path strays from its chord leaves a node that starts elsewhere no gap to jump.
        let chord = path.point_at(0.0).lerp(path.point_at(1.0), progress);
        let degrees = faces_path.then(|| path.degrees_at(progress));
        moved.steered(path.point_at(progress) - chord, degrees)
    }
}
