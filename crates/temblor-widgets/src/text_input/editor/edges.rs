//! Where each block begins along the axis that the text scrolls on.
//!
//! When a block's extent is corrected, every later edge moves, and a text may have millions. So that
//! movement is only noted, as a distance that is still to be added from some index on. The next
//! correction is nearly always close by, and brings only the edges between the two up to date.

use std::ops::Range;

pub(super) struct Edges {
    values: Vec<f64>,
    /// The first of the values that lack `pending`.
    stale_from: usize,
    pending: f64,
}

impl Edges {
    pub(super) fn new(values: Vec<f64>) -> Self {
        Self { stale_from: values.len(), values, pending: 0.0 }
    }

    pub(super) fn get(&self, index: usize) -> f64 {
        self.values[index] + if index >= self.stale_from { self.pending } else { 0.0 }
    }

    /// How many of the edges are at `distance` or before it.
    pub(super) fn count_up_to(&self, distance: f64) -> usize {
        let (exact, stale) = self.values.split_at(self.stale_from);
        exact.partition_point(|&edge| edge <= distance)
            + stale.partition_point(|&edge| edge + self.pending <= distance)
    }

    /// Moves the edges from this index on.
    pub(super) fn shift(&mut self, from: usize, distance: f64) {
        self.set_stale_from(from);
        self.pending += distance;
    }

    pub(super) fn splice(&mut self, range: Range<usize>, edges: impl IntoIterator<Item = f64>) {
        self.set_stale_from(range.end);
        let later = self.values.len() - range.end;
        self.values.splice(range, edges);
        self.stale_from = self.values.len() - later;
    }

    fn set_stale_from(&mut self, index: usize) {
        if self.stale_from == self.values.len() {
            self.pending = 0.0;
        }
        let former = std::mem::replace(&mut self.stale_from, index);
        let change = if index > former { self.pending } else { -self.pending };
        if change != 0.0 {
            self.values[former.min(index)..former.max(index)]
                .iter_mut()
                .for_each(|it| *it += change);
        }
    }
}
