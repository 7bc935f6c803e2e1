//! Where each row is, when some are taller than others.
//!
//! A row counts as having the usual height until it has been measured. Only the measurements near the
//! view are kept, each with the sum of what those above it add. So finding a row's place, or the row
//! at a place, is one search of a short list however many rows there are. Measuring or forgetting a
//! row moves those below it, which the view hides by scrolling just as far.

use std::ops::Range;

/// Past this many measurements, the half that is furthest from the view is forgotten.
const MOST_MEASURED: usize = 1024;

#[derive(Default)]
pub(super) struct Heights {
    usual: f64,
    /// The rows that have another height, in order.
    measured: Vec<Measured>,
}

#[derive(Clone, Copy)]
struct Measured {
    row: usize,
    height: f64,
    top: f64,
}

impl Heights {
    pub(super) fn new(usual: f64) -> Self {
        Self { usual, measured: Vec::new() }
    }

    pub(super) fn usual(&self) -> f64 {
        self.usual
    }

    /// The top and the bottom of a row.
    pub(super) fn span_of(&self, row: usize) -> Range<f64> {
        let above = self.measured.partition_point(|it| it.row <= row);
        let top = match self.measured[..above].last() {
            Some(it) if it.row == row => return it.top..it.top + it.height,
            nearest => self.top_after(nearest, row),
        };
        top..top + self.usual
    }

    /// The place that is `depth` rows down.
    pub(super) fn y_at(&self, depth: f64) -> f64 {
        let Range { start, end } = self.span_of(depth as usize);
        start + depth.fract() * (end - start)
    }

    /// How many rows down a place is.
    pub(super) fn depth_at(&self, y: f64) -> f64 {
        match self.measured[..self.measured.partition_point(|it| it.top <= y)].last() {
            None => y / self.usual,
            Some(it) if y < it.top + it.height => it.row as f64 + (y - it.top) / it.height,
            Some(it) => (it.row + 1) as f64 + (y - it.top - it.height) / self.usual,
        }
    }

    /// Takes in the heights of some rows around `near`, and says whether any was news.
    pub(super) fn measure(
        &mut self,
        heights: impl Iterator<Item = (usize, f64)>,
        near: usize,
    ) -> bool {
        let mut has_changed = false;
        for (row, height) in heights {
            let differs = |known: f64| (known - height).abs() > 1e-6;
            match self.measured.binary_search_by_key(&row, |it| it.row) {
                Ok(at) if differs(self.measured[at].height) => self.measured[at].height = height,
                Err(at) if differs(self.usual) => {
                    self.measured.insert(at, Measured { row, height, top: 0.0 });
                }
                _ => continue,
            }
            has_changed = true;
        }
        if self.measured.len() > MOST_MEASURED {
            let middle = self.measured.partition_point(|it| it.row < near);
            self.measured.truncate(middle + MOST_MEASURED / 2);
            self.measured.drain(..middle.saturating_sub(MOST_MEASURED / 4));
        }
        if has_changed {
            self.add_up();
        }
        has_changed
    }

    /// Keeps the heights of the rows that `moved` can still find.
    pub(super) fn follow(&mut self, moved: impl Fn(usize) -> Option<usize>) {
        self.measured.retain_mut(|it| moved(it.row).map(|row| it.row = row).is_some());
        self.measured.sort_by_key(|it| it.row);
        self.measured.dedup_by_key(|it| it.row);
        self.add_up();
    }

    fn add_up(&mut self) {
        for at in 0..self.measured.len() {
            self.measured[at].top =
                self.top_after(self.measured[..at].last(), self.measured[at].row);
        }
    }

    /// The top of a row, given the nearest measured row above it.
    fn top_after(&self, nearest: Option<&Measured>, row: usize) -> f64 {
        match nearest {
            Some(it) => it.top + it.height + (row - it.row - 1) as f64 * self.usual,
            None => row as f64 * self.usual,
        }
    }
}
