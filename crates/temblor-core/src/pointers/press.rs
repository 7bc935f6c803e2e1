//! One press of a button or a finger, and the gestures that it can turn into.

use std::collections::VecDeque;
use std::time::Duration;

use temblor_paint::{Axis, Point, Vec2};
use temblor_raster::NodeId;

use crate::event::Gesture;
use crate::input::{PointerButton, PointerKind};
use crate::style::Side;

/// How far a pointer may wander, in logical pixels, and still be tapping or resting.
pub(super) const SLOP: f64 = 6.0;
/// How far apart the two taps of a finger may be. A finger does not land twice on one spot.
const DOUBLE_TAP_REACH: f64 = 32.0;
/// The least length of a swipe, in logical pixels.
const SWIPE_LENGTH: f64 = 32.0;
/// The least speed of a swipe, in logical pixels a second.
const SWIPE_SPEED: f64 = 300.0;
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(400);

/// What a resting finger is offered as, and after how long.
const RESTS: &[(Duration, Gesture)] = &[
    (Duration::from_millis(350), Gesture::Hold),
    (Duration::from_millis(500), Gesture::LongPress),
];

/// Only this much of a stroke's end counts, so a finger that stops before it lifts flings nothing.
const FLING_MEMORY: Duration = Duration::from_millis(100);

/// The slowest and the fastest fling, in logical pixels a second.
const FLING_SPEEDS: (f64, f64) = (80.0, 8000.0);

pub(crate) struct Press {
    pub button: PointerButton,
    pub origin: Point,
    pub clicks: u32,
    /// What was under it. With no captor, that is where its events start.
    pub target: Option<NodeId>,
    /// Whether it was meant for the interface, and not for a game behind.
    pub consumed: bool,
    /// Whether it follows close on a single tap.
    is_second_tap: bool,
    time: Duration,
    stage: Stage,
    /// The rests that are still to come.
    rests: &'static [(Duration, Gesture)],
    /// Where the pointer has lately been.
    trail: VecDeque<(Duration, Point)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// It has stayed within the slop.
    Resting,
    /// It has moved further, and no widget has taken the drag.
    Unclaimed,
    /// A widget has consumed a gesture, and has the pointer.
    Won,
    /// Nothing more is to come of it.
    Cancelled,
}

impl Press {
    pub(super) fn new(
        button: PointerButton,
        kind: PointerKind,
        origin: Point,
        time: Duration,
        previous: Option<&Self>,
    ) -> Self {
        let repeated = previous.filter(|previous| {
            previous.button == button
                && time - previous.time <= DOUBLE_CLICK_TIME
                && previous.origin.distance(origin) <= SLOP
        });
        let reach = if kind == PointerKind::Touch { DOUBLE_TAP_REACH } else { SLOP };
        let is_second_tap = previous.is_some_and(|previous| {
            (previous.button, previous.releasing()) == (button, Some(Gesture::Tap))
                && time - previous.time <= DOUBLE_CLICK_TIME
                && previous.origin.distance(origin) <= reach
        });
        Self {
            is_second_tap,
            button,
            origin,
            clicks: repeated.map_or(1, |previous| previous.clicks.saturating_add(1)),
            target: None,
            consumed: false,
            time,
            stage: Stage::Resting,
            rests: if kind == PointerKind::Touch { RESTS } else { &[] },
            trail: VecDeque::new(),
        }
    }

    pub(super) fn move_to(&mut self, position: Point, now: Duration) {
        self.trail.retain(|&(time, _)| now.saturating_sub(time) <= FLING_MEMORY && time != now);
        self.trail.push_back((now, position));
        if self.stage == Stage::Resting && position.distance(self.origin) > SLOP {
            self.stage = Stage::Unclaimed;
        }
    }

    pub(super) fn win(&mut self) {
        self.stage = Stage::Won;
    }

    /// Keeps the press from reaching any widget, and from counting towards a double click.
    pub(super) fn cancel(&mut self) {
        (self.stage, self.target, self.clicks) = (Stage::Cancelled, None, 0);
    }

    /// Ends the gestures when another widget takes the pointer by other means.
    pub(super) fn lose(&mut self) {
        if self.stage == Stage::Won {
            self.stage = Stage::Cancelled;
        }
    }

    /// When the finger will have rested long enough for the next gesture.
    pub(crate) fn next_rest(&self) -> Option<Duration> {
        let (wait, _) = self.rests.first().filter(|_| self.stage == Stage::Resting)?;
        Some(self.time.saturating_add(*wait))
    }

    pub(super) fn take_rest(&mut self) -> Option<Gesture> {
        self.rests.split_off_first().map(|&(_, gesture)| gesture)
    }

    /// The gesture that a move to `position` makes.
    pub(crate) fn moving(&self, position: Point) -> Option<Gesture> {
        let travel = position - self.origin;
        let axis = if travel.x.abs() > travel.y.abs() { Axis::Horizontal } else { Axis::Vertical };
        match self.stage {
            Stage::Unclaimed if travel.hypot() > SLOP => Some(Gesture::DragStart(axis)),
            Stage::Won => Some(Gesture::Drag),
            _ => None,
        }
    }

    /// The gesture that a release makes.
    pub(crate) fn releasing(&self) -> Option<Gesture> {
        match self.stage {
            Stage::Resting if self.is_second_tap => Some(Gesture::DoubleTap),
            Stage::Resting => Some(Gesture::Tap),
            Stage::Won => Some(Gesture::DragEnd { velocity: self.velocity().unwrap_or_default() }),
            Stage::Unclaimed => self.swipe().map(Gesture::Swipe),
            Stage::Cancelled => None,
        }
    }

    pub(super) fn is_won(&self) -> bool {
        self.stage == Stage::Won
    }

    /// Has a finger that was pinching start afresh from `position`, with no tap to come of it.
    pub(super) fn resume(&mut self, position: Point, target: NodeId) {
        (self.stage, self.origin, self.target) = (Stage::Unclaimed, position, Some(target));
        self.trail.clear();
    }

    fn swipe(&self) -> Option<Side> {
        let (travel, velocity) = (self.trail.back()?.1 - self.origin, self.velocity()?);
        let is_swipe = self.button == PointerButton::Primary
            && travel.hypot() >= SWIPE_LENGTH
            && velocity.dot(travel.normalize()) >= SWIPE_SPEED;
        is_swipe.then_some(match travel {
            Vec2 { x, y } if -x > y.abs() => Side::Left,
            Vec2 { x, y } if x > y.abs() => Side::Right,
            Vec2 { y, .. } if y < 0.0 => Side::Top,
            _ => Side::Bottom,
        })
    }

    fn velocity(&self) -> Option<Vec2> {
        let (&(start, from), &(end, to)) = (self.trail.front()?, self.trail.back()?);
        let velocity = (to - from) / end.saturating_sub(start).as_secs_f64();
        let (speed, (slowest, fastest)) = (velocity.hypot(), FLING_SPEEDS);
        (speed.is_finite() && speed >= slowest).then(|| velocity * (fastest / speed).min(1.0))
    }
}
