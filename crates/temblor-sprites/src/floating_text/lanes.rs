//! Keeps the texts that float over one node from covering each other.

use std::rc::{Rc, Weak};

/// More texts than this would stray far from the node, so a new one then takes the oldest one's place.
const MOST_LANES: usize = 5;

/// The stretches across a node that texts have taken, the oldest first. It is kept on the node.
#[derive(Default)]
pub(super) struct Lanes(Vec<Weak<Lane>>);

/// It is taken for as long as a text holds it.
pub(super) struct Lane {
    /// From the middle of the node to the middle of the lane.
    pub(super) offset: f64,
    width: f64,
}

impl Lanes {
    /// Takes the free stretch of this width that is nearest to the middle.
    pub(super) fn take(&mut self, width: f64) -> Rc<Lane> {
        self.0.retain(|lane| lane.strong_count() > 0);
        if self.0.len() == MOST_LANES {
            self.0.remove(0);
        }
        let taken: Vec<_> = self.0.iter().filter_map(Weak::upgrade).collect();
        let clearance = |lane: &Lane| lane.width.midpoint(width);
        let beside = |lane: &Rc<Lane>| [1.0, -1.0].map(|side| lane.offset + side * clearance(lane));
        // A place that touches a lane must not be lost to rounding.
        let is_free = |offset: &f64| {
            taken.iter().all(|lane| (offset - lane.offset).abs() > clearance(lane) - 1e-6)
        };
        let places = [0.0].into_iter().chain(taken.iter().flat_map(beside)).filter(is_free);
        let offset = places.min_by(|one, other| one.abs().total_cmp(&other.abs())).unwrap_or(0.0);
        let lane = Rc::new(Lane { offset, width });
        self.0.push(Rc::downgrade(&lane));
        lane
    }
}
