//! Content that a finger has pulled past its end, or a fling has carried there.
//!
//! Only the picture of the children moves. The way back runs on real time and needs nothing from the
//! owner, so no pause and no change of content can leave it stuck.

use std::time::Duration;

use temblor_paint::{Size, Vec2};
use temblor_raster::NodeId;

use crate::ui::Ui;

/// The time in which the way back shrinks to about a third, in seconds.
const DECAY: f64 = 0.07;
const LENGTH: Duration = Duration::from_millis(560);
/// A faster fling carries the content no further out.
const FASTEST: f64 = 2500.0;

/// Content on its way back.
pub(in crate::ui) struct Rebound {
    node: NodeId,
    distance: Vec2,
    velocity: Vec2,
    since: Duration,
}

/// How far content follows a finger that has pulled this far past its end. It never leaves its port.
pub(super) fn give(pull: Vec2, port: Size) -> Vec2 {
    let along = |pull: f64, side: f64| 0.5 * pull / (1.0 + pull.abs() / side.max(1.0));
    Vec2::new(along(pull.x, port.width), along(pull.y, port.height))
}

impl Ui {
    pub(super) fn hold_stretched(&mut self, node: NodeId, distance: Vec2) {
        self.rebounds.retain(|it| it.node != node);
        self.tree.set_stretch(node, distance);
    }

    /// Lets go of the node's content, which had this velocity outwards a moment `ago`.
    pub(super) fn rebound(&mut self, node: NodeId, velocity: Vec2, ago: Duration) {
        let distance = self.tree[node].extras().stretch;
        let is_under_way = self.rebounds.iter().any(|it| it.node == node);
        if !is_under_way && (distance, velocity) != (Vec2::ZERO, Vec2::ZERO) {
            let velocity = velocity * (FASTEST / velocity.hypot()).min(1.0);
            let since = self.real_time().saturating_sub(ago);
            self.rebounds.push(Rebound { node, distance, velocity, since });
        }
    }

    pub(in crate::ui) fn is_rebounding(&self, window: NodeId) -> bool {
        self.rebounds.iter().any(|it| self.tree.get(it.node).is_some_and(|it| it.window == window))
    }

    pub(in crate::ui) fn continue_rebounds(&mut self) {
        let (now, tree) = (self.real_time(), &mut self.tree);
        self.rebounds.retain(|&Rebound { node, distance, velocity, since }| {
            let (elapsed, exists) = (now.saturating_sub(since), tree.contains(node));
            let time = elapsed.as_secs_f64();
            let left = (distance + (velocity + distance / DECAY) * time) * (-time / DECAY).exp();
            if exists {
                tree.set_stretch(node, if elapsed < LENGTH { left } else { Vec2::ZERO });
            }
            exists && elapsed < LENGTH
        });
    }
}
