//! A few disjoint rectangles that cover at least the pixels added to them.

use temblor_paint::DeviceRect;

/// Each rectangle costs a walk of the tree, so more than this are merged.
const CAPACITY: usize = 16;

/// About as many pixels as can be painted in the time of one such walk.
const PIXELS_WORTH_A_RECT: u64 = 512;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Region {
    rects: [DeviceRect; CAPACITY],
    length: usize,
}

impl Region {
    pub(crate) fn rects(&self) -> &[DeviceRect] {
        &self.rects[..self.length]
    }

    pub(crate) fn clear(&mut self) {
        self.length = 0;
    }

    /// Adds the part of each of `rects` that is in `limit`.
    pub(crate) fn add_all(&mut self, rects: &[DeviceRect], limit: DeviceRect) {
        for rect in rects {
            self.add(rect.intersect(limit));
        }
    }

    pub(crate) fn add(&mut self, mut rect: DeviceRect) {
        if rect.is_empty() || self.rects().iter().any(|held| held.contains(rect)) {
            return;
        }
        while let Some(index) = self.partner_of(rect) {
            rect = rect.union(self.rects[index]);
            self.length -= 1;
            self.rects[index] = self.rects[self.length];
        }
        self.add_apart(rect);
    }

    /// Adds a rectangle that overlaps none of the others, and for which there is room.
    pub(crate) fn add_apart(&mut self, rect: DeviceRect) {
        self.rects[self.length] = rect;
        self.length += 1;
    }

    /// The rectangle that `rect` has to be merged with, or is better merged with.
    fn partner_of(&self, rect: DeviceRect) -> Option<usize> {
        let overlapping = self.rects().iter().position(|held| !held.intersect(rect).is_empty());
        overlapping.or_else(|| {
            let waste = |held: &DeviceRect| held.union(rect).area() - held.area() - rect.area();
            let (waste, index) = self.rects().iter().map(waste).zip(0..).min()?;
            (waste <= PIXELS_WORTH_A_RECT || self.length == CAPACITY).then_some(index)
        })
    }
}
