//! Covers a stretch of rows in each of many columns of pixels with rectangles that run sideways.
//!
//! Dense noise is a tall stretch in every column. A rectangle for each column would be painted a pixel
//! at a time, and one outline around them all has edges that are slow to rasterise. So a sweep notes
//! for each row the column where its run began, and closes the run in the first column that leaves the
//! row out. Rows whose runs match share a rectangle. There are at most four for each column, and no
//! two overlap.

use std::ops::Range;

use temblor_core::paint::Rect;

use super::Plot;

pub(super) struct Band {
    /// The size of a cell, in logical pixels.
    cell: (f64, f64),
    /// For each row that is in `open`, the column where its run began.
    began: Vec<i32>,
    open: Range<usize>,
    /// The column after the last that was added.
    next: i32,
    rects: Vec<Rect>,
}

impl Band {
    pub(super) fn new(plot: &Plot) -> Self {
        let cell = (plot.column_width(), plot.pixel);
        let rows = (plot.clip().y1 / plot.pixel).ceil().min(65_536.0) as usize;
        Self { cell, began: vec![0; rows], open: 0..0, next: i32::MIN, rects: Vec::new() }
    }

    /// Covers the rows that lie even partly between `top` and `bottom`. Columns come in order.
    pub(super) fn add(&mut self, column: i32, top: f64, bottom: f64) {
        let row = |rows: f64| (rows as usize).min(self.began.len());
        let start = row(top / self.cell.1 + 1e-6);
        let end = row(bottom / self.cell.1 + (1.0 - 1e-6)).max(start);
        if column != self.next {
            self.sweep(self.next, 0..0);
        }
        self.sweep(column, start..end);
        self.next = column + 1;
    }

    pub(super) fn finish(mut self) -> Vec<Rect> {
        self.sweep(self.next, 0..0);
        self.rects
    }

    fn sweep(&mut self, column: i32, rows: Range<usize>) {
        let (width, height) = self.cell;
        for closed in without(&self.open, &rows) {
            let mut row = closed.start;
            for run in self.began[closed].chunk_by(i32::eq) {
                let (x0, x1) = (f64::from(run[0]) * width, f64::from(column) * width);
                let (y0, y1) = (row as f64 * height, (row + run.len()) as f64 * height);
                self.rects.push(Rect { x0, y0, x1, y1 });
                row += run.len();
            }
        }
        for opened in without(&rows, &self.open) {
            self.began[opened].fill(column);
        }
        self.open = rows;
    }
}

/// The parts of `all` that lie before and after `hole`.
fn without(all: &Range<usize>, hole: &Range<usize>) -> [Range<usize>; 2] {
    let inside = |row: usize| row.clamp(all.start, all.end);
    [all.start..inside(hole.start), inside(hole.end)..all.end]
}
