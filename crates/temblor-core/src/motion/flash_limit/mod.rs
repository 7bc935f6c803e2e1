//! Keeps a window to three flashes in any second, as WCAG 2.3.1 asks.
//!
//! A flash is a change of brightness or colour and its reversal. A [`FlashLimiter`] watches the values
//! that an animation wants to show, and so it does not matter whether they come from triggers, rounds
//! or an envelope. Where a value turns to start a flash, the limiter asks the window's budget. If
//! that refuses, the picture stays as it is, and follows again once the value has come back.

mod budget;

use std::time::Duration;

pub(super) use budget::Cut;
use budget::SECOND;

use crate::{NodeId, Ui};

/// The least change that counts, of a value from 0 to 1. From white towards black, it takes a little
/// more than this to change the relative luminance by WCAG's tenth.
const LEAST_CHANGE: f64 = 0.04;

/// A change that is refused and is not reversed within this time is no quick flash, so it is shown
/// late instead of never.
const RETRY_AFTER: Duration = Duration::from_millis(350);

/// How often a tween that the limit holds back tries again, when it draws no frames.
pub(super) const RETRY_PERIOD: Duration = Duration::from_millis(50);

/// Decides, frame by frame, whether an animation may show a value that changes a node's brightness
/// or colour. The value has `N` channels, each from 0 to 1, and is all zeros at first.
///
/// Tweens and effects have one already. It is for an [`Animation`](crate::Animation) of your own.
#[derive(Clone, Copy, Debug)]
pub struct FlashLimiter<const N: usize> {
    shown: [f64; N],
    /// The furthest that the wanted value has gone in its present direction.
    extreme: [f64; N],
    direction: [f64; N],
    /// The real time at which it took that direction.
    turned_at: Duration,
    phase: Phase,
}

/// What the latest change of direction was.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    /// There has been none for a second.
    Quiet,
    /// It was a change that may never be reversed, such as a fade, and so has not been counted.
    Uncounted,
    /// It started a flash, which was counted.
    Started,
    /// It ended a flash.
    Ended,
    /// It would have started a flash, or ended an uncounted one, and was refused.
    Refused { ends_flash: bool },
}

/// What a [`FlashLimiter`] needs to know about the source of a value.
#[derive(Clone, Copy, Debug)]
pub struct FlashSource {
    /// The node whose picture changes.
    pub node: NodeId,
    /// The share of the node's area that changes, from 0 to 1.
    pub coverage: f64,
    /// Whether a change is known to be reversed soon. If not, it counts only once it is reversed.
    pub returns: bool,
}

impl<const N: usize> Default for FlashLimiter<N> {
    fn default() -> Self {
        let zero = [0.0; N];
        let (turned_at, phase) = (Duration::ZERO, Phase::Quiet);
        Self { shown: zero, extreme: zero, direction: zero, turned_at, phase }
    }
}

impl<const N: usize> FlashLimiter<N> {
    /// Whether `wanted` may be shown. If not, keep showing the last value that was allowed.
    pub fn allows(&mut self, ui: &mut Ui, source: FlashSource, wanted: [f64; N]) -> bool {
        let now = ui.real_time();
        let change = difference(wanted, self.extreme);
        if is_noticeable(change) && Cut::is_under_way(ui) {
            *self = Self { shown: wanted, extreme: wanted, ..Self::default() };
            return true;
        }
        if dot(change, self.direction) > 0.0 {
            self.extreme = wanted;
        } else if is_noticeable(change) {
            self.phase = self.after_turn(ui, source);
            (self.extreme, self.direction, self.turned_at) = (wanted, change, now);
        }
        let step = difference(wanted, self.shown);
        let is_held = match self.phase {
            Phase::Refused { .. } => dot(step, self.direction) > 0.0,
            // The value may be on its way back from a change that was never shown.
            _ => dot(step, self.direction) < 0.0 && is_noticeable(step),
        };
        if is_held {
            if now - self.turned_at < RETRY_AFTER || !ui.request_flash(source.node, source.coverage)
            {
                return false;
            }
            if let Phase::Refused { ends_flash } = self.phase {
                self.phase = if ends_flash { Phase::Ended } else { Phase::Started };
            }
            self.turned_at = now;
        }
        self.shown = wanted;
        true
    }

    /// Tells it what the node shows, which something else may have changed since the last value.
    pub(super) fn resume_from(&mut self, ui: &mut Ui, source: FlashSource, shown: [f64; N]) {
        if !is_noticeable(difference(shown, self.shown)) {
            return;
        }
        // That change could not be refused, but it has ended a flash.
        let phase = match self.recent_phase(ui) {
            Phase::Quiet => Phase::Quiet,
            Phase::Uncounted => {
                budget::request_at(ui, source.node, source.coverage, self.turned_at);
                Phase::Ended
            }
            _ => Phase::Ended,
        };
        *self = Self { shown, extreme: shown, direction: [0.0; N], phase, ..*self };
    }

    fn recent_phase(&self, ui: &Ui) -> Phase {
        if ui.real_time() - self.turned_at > SECOND { Phase::Quiet } else { self.phase }
    }

    fn after_turn(&self, ui: &mut Ui, source: FlashSource) -> Phase {
        let ends_flash = match (self.phase, self.recent_phase(ui)) {
            (Phase::Started | Phase::Refused { ends_flash: false }, _) => return Phase::Ended,
            (Phase::Refused { ends_flash: true }, _) => return Phase::Uncounted,
            (_, Phase::Quiet) if !source.returns => return Phase::Uncounted,
            (_, recent) => recent == Phase::Uncounted,
        };
        match ui.request_flash(source.node, source.coverage) {
            true if ends_flash => Phase::Ended,
            true => Phase::Started,
            false => Phase::Refused { ends_flash },
        }
    }
}

fn difference<const N: usize>(to: [f64; N], from: [f64; N]) -> [f64; N] {
    std::array::from_fn(|channel| to[channel] - from[channel])
}

fn dot<const N: usize>(one: [f64; N], other: [f64; N]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

fn is_noticeable<const N: usize>(change: [f64; N]) -> bool {
    change.iter().any(|channel| channel.abs() >= LEAST_CHANGE)
}
