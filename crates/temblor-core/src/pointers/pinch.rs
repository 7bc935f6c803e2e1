//! Two fingers that work one widget together.

use temblor_paint::{Affine, Point};
use temblor_raster::NodeId;

use super::press::SLOP;
use super::{PointerState, Pointers};
use crate::event::Gesture;
use crate::input::{PointerId, PointerKind};
use crate::queue::Queue;
use crate::tree::Tree;

/// How far two fingers turn, in degrees, before that counts.
const LEAST_TURN: f64 = 10.0;

pub(crate) struct Pinch {
    pub winner: NodeId,
    fingers: [PointerId; 2],
    /// Where the fingers were when the winner was last told, in the window.
    last: [Point; 2],
    /// How far they have turned, until that is enough to tell of.
    untold_turn: Option<f64>,
}

impl Pointers {
    /// If `finger` and another have begun to pinch, this gives the other, and the innermost node around both.
    pub(crate) fn find_pinch(&self, finger: PointerId, tree: &Tree) -> Option<(PointerId, NodeId)> {
        let is_down = |it: &&PointerState| it.kind == PointerKind::Touch && it.press.is_some();
        let own = self.get(finger).filter(is_down).filter(|_| self.pinch.is_none())?;
        self.states.iter().filter(is_down).filter(|it| it.id != finger).find_map(|other| {
            let (a, b) = (own.press.as_ref()?, other.press.as_ref()?);
            let change = (own.position? - other.position?) - (a.origin - b.origin);
            let first = a.target.filter(|&id| tree.contains(id) && change.hypot() > 2.0 * SLOP)?;
            let around = tree.containers(first).find(|&id| tree.is_still_within(b.target, id))?;
            // A finger that drags a control of its own, such as a slider, is not pinching.
            let is_free = |it: &PointerState| {
                let winner = it.captor.filter(|_| it.press.as_ref().is_some_and(|it| it.is_won()));
                winner.is_none_or(|winner| tree.is_within(around, winner))
            };
            (is_free(own) && is_free(other)).then_some((other.id, around))
        })
    }

    pub(crate) fn start_pinch(
        &mut self,
        fingers: [PointerId; 2],
        winner: NodeId,
        tree: &mut Tree,
        queue: &mut Queue,
    ) {
        // What a finger has dragged already is not moved a second time.
        let start = |it: &PointerState| {
            it.press.as_ref().filter(|it| !it.is_won()).map(|it| it.origin).or(it.position)
        };
        let [Some(a), Some(b)] = fingers.map(|id| self.get(id).and_then(start)) else { return };
        self.pinch = Some(Pinch { winner, fingers, last: [a, b], untold_turn: Some(0.0) });
        for state in self.states.iter_mut().filter(|it| fingers.contains(&it.id)) {
            state.cancel(tree, queue);
        }
    }

    /// The pinch that this finger is part of.
    pub(crate) fn pinch_of(&self, finger: PointerId) -> Option<&Pinch> {
        self.pinch.as_ref().filter(|pinch| pinch.fingers.contains(&finger))
    }

    /// The point between two fingers.
    pub(crate) fn between(&self, fingers: [PointerId; 2]) -> Option<Point> {
        Some(self.get(fingers[0])?.position?.midpoint(self.get(fingers[1])?.position?))
    }

    /// What the pinch has done since it was last asked, in the coordinates that `to_local` leads to,
    /// and the point of the window that it is at.
    pub(crate) fn move_pinch(&mut self, to_local: Affine) -> Option<(Point, [Option<Gesture>; 2])> {
        let [a, b] = self.pinch.as_ref()?.fingers.map(|id| self.get(id)?.position);
        let (now, pinch) = ([a?, b?], self.pinch.as_mut()?);
        let [before, after] = [std::mem::replace(&mut pinch.last, now), now]
            .map(|it| it.map(|point| to_local * point));
        let (from, to) = (before[1] - before[0], after[1] - after[0]);
        // Fingers on one spot have no distance to compare.
        let scale = Some(to.hypot() / from.hypot()).filter(|it| it.is_normal()).unwrap_or(1.0);
        let shift = after[0].midpoint(after[1]) - before[0].midpoint(before[1]);
        let degrees =
            from.cross(to).atan2(from.dot(to)).to_degrees() + pinch.untold_turn.unwrap_or(0.0);
        pinch.untold_turn = pinch.untold_turn.and(Some(degrees)).filter(|it| it.abs() < LEAST_TURN);
        let turn =
            (pinch.untold_turn.is_none() && degrees != 0.0).then_some(Gesture::Turn { degrees });
        let moved = (before != after).then_some(Gesture::Pinch { scale, shift });
        to_local.is_finite().then_some((now[0].midpoint(now[1]), [moved, turn]))
    }

    /// Ends the pinch that `finger` is part of, and gives its winner and its last point.
    pub(crate) fn end_pinch(&mut self, finger: PointerId) -> Option<(NodeId, Point)> {
        let Pinch { winner, fingers, last, .. } =
            self.pinch.take_if(|it| it.fingers.contains(&finger))?;
        for state in self.states.iter_mut().filter(|it| it.id != finger && fingers.contains(&it.id))
        {
            if let Some((press, position)) = state.press.as_mut().zip(state.position) {
                press.resume(position, winner);
            }
        }
        Some((winner, last[0].midpoint(last[1])))
    }
}
