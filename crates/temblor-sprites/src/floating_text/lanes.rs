//! Keeps the texts that float over one node from covering each other.

use std::time::Duration;

/// More texts than this would stray far from the node, so a new one then takes the oldest one's place.
const MOST_LANES: usize = 5;

/// The stretches across a node that texts have taken, the oldest first. It is kept on the node.
#[derive(Default)]
pub(super) struct Lanes(Vec<Lane>);

struct Lane {
    /// From the middle of the node to the middle of the lane.
    offset: f64,
    width: f64,
    until: Duration,
}

impl Lanes {
    /// Takes the free stretch of this width that is nearest to the middle, and gives its offset.
    pub(super) fn take(&mut self, width: f64, now: Duration, until: Duration) -> f64 {
        self.0.retain(|lane| lane.until > now);
        if self.0.len() == MOST_LANES {
            self.0.remove(0);
        }
        let clearance = |lane: &Lane| lane.width.midpoint(width);
        let beside = |lane: &Lane| [lane.offset + clearance(lane), lane.offset - clearance(lane)];
        // A place that touches a lane must not be lost to rounding.
        let is_free = |offset: &f64| {
            self.0.iter().all(|lane| (offset - lane.offset).abs() > clearance(lane) - 1e-6)
        };
        let places = [0.0].into_iter().chain(self.0.iter().flat_map(beside)).filter(is_free);
        let offset = places.min_by(|one, other| one.abs().total_cmp(&other.abs())).unwrap_or(0.0);
        self.0.push(Lane { offset, width, until });
        offset
    }
}
