//! Time for the app and for subtrees.

use std::time::Duration;

use temblor_raster::NodeId;

use super::Ui;
use crate::clocks::{Adjustment, TimeSource};

impl Ui {
    /// The driver's time, which no pause or scale affects.
    pub fn real_time(&self) -> Duration {
        self.clocks.real_time()
    }

    /// The time on the node's clock. Only the differences between its readings mean anything.
    #[track_caller]
    pub fn time_of(&self, node: impl Into<NodeId>) -> Duration {
        self.clocks.time_of(node.into(), &self.tree)
    }

    /// Whether the node is shown and its clock is running, so that an animation in it can be seen.
    pub fn is_in_motion(&self, node: impl Into<NodeId>) -> bool {
        self.clocks.is_in_motion(node.into(), &self.tree)
    }

    /// The speed of the whole app's time.
    pub fn time_scale(&self) -> f64 {
        self.clocks.app_scale()
    }

    /// Sets the speed of the whole app's time: 0.5 is slow motion. Below zero, or NaN, counts as zero.
    pub fn set_time_scale(&mut self, scale: f64) {
        self.clocks.adjust(None, Adjustment::Scale(scale), &mut self.tree);
    }

    /// Whether the whole app's time is paused.
    pub fn is_paused(&self) -> bool {
        self.clocks.is_app_paused()
    }

    /// Stops or resumes the whole app's time. Effects and timers hold, and input still works.
    pub fn set_paused(&mut self, paused: bool) {
        self.clocks.adjust(None, Adjustment::Pause(paused), &mut self.tree);
    }

    /// Stops the whole app's time for a moment of real time, to give a hit weight.
    pub fn hit_stop(&mut self, duration: Duration) {
        self.clocks.adjust(None, Adjustment::HitStop(duration), &mut self.tree);
    }

    /// Sets the speed of a subtree's time, as a multiple of its source's.
    #[track_caller]
    pub fn set_subtree_time_scale(&mut self, node: impl Into<NodeId>, scale: f64) {
        self.clocks.adjust(Some(node.into()), Adjustment::Scale(scale), &mut self.tree);
    }

    /// Stops or resumes a subtree's time.
    #[track_caller]
    pub fn set_subtree_paused(&mut self, node: impl Into<NodeId>, paused: bool) {
        self.clocks.adjust(Some(node.into()), Adjustment::Pause(paused), &mut self.tree);
    }

    /// Stops a subtree's time for a moment of real time.
    #[track_caller]
    pub fn hit_stop_subtree(&mut self, node: impl Into<NodeId>, duration: Duration) {
        self.clocks.adjust(Some(node.into()), Adjustment::HitStop(duration), &mut self.tree);
    }

    /// Chooses what a subtree's clock runs from.
    #[track_caller]
    pub fn set_time_source(&mut self, node: impl Into<NodeId>, source: TimeSource) {
        self.clocks.adjust(Some(node.into()), Adjustment::Source(source), &mut self.tree);
    }
}
