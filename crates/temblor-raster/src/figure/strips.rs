//! The coverage of a path, as strips of four rows that are sparse where nothing changes.

use std::ops::Range;

use temblor_paint::DeviceRect;

use crate::blit::Coverage;
use crate::blit::block::WIDEST;
use crate::cache::HeapSize;
use crate::space::Offset;

/// The rows in a strip.
pub(super) const ROWS: i32 = 4;

/// Pixels that no run holds are not covered.
pub(crate) struct Strips {
    /// From the top, and from the left within a strip.
    runs: Box<[Run]>,
    /// Column by column, with a byte for each row.
    coverage: Box<[u8]>,
}

/// Part of a strip.
#[derive(Clone, Copy)]
struct Run {
    x0: u16,
    x1: u16,
    y: u16,
    /// Where its coverage starts, unless it is wholly covered.
    start: Option<u32>,
}

impl Strips {
    /// Calls `apply` with each span of `area`, when the strips' corner is at `origin`.
    #[inline(always)]
    pub(super) fn spans(
        &self,
        origin: Offset,
        area: DeviceRect,
        mut apply: impl FnMut(DeviceRect, Coverage<'_>),
    ) {
        let top = (area.y0 - origin.y) & -ROWS;
        let mut next = self.runs.partition_point(|run| i32::from(run.y) < top);
        for y in (top..area.y1 - origin.y).step_by(ROWS as usize) {
            let strip_top = origin.y + y;
            let (y0, y1) = (area.y0.max(strip_top), area.y1.min(strip_top + ROWS));
            let mut done = area.x0;
            while let Some(run) = self.runs.get(next).filter(|run| i32::from(run.y) == y) {
                next += 1;
                let left = origin.x + i32::from(run.x0);
                let (x0, x1) = (area.x0.max(left), area.x1.min(origin.x + i32::from(run.x1)));
                if x0 >= x1 {
                    continue;
                }
                if done < x0 {
                    apply(DeviceRect::new(done, y0, x0, y1), Coverage::Even(0));
                }
                done = x1;
                let Some(start) = run.start else {
                    apply(DeviceRect::new(x0, y0, x1, y1), Coverage::FULL);
                    continue;
                };
                let columns = &self.coverage[start as usize + ((x0 - left) * ROWS) as usize..];
                let coverage = Coverage::Strip(columns, (y0 - strip_top) as u32);
                apply(DeviceRect::new(x0, y0, x1, y1), coverage);
            }
            if done < area.x1 {
                apply(DeviceRect::new(done, y0, area.x1, y1), Coverage::Even(0));
            }
        }
    }
}

impl HeapSize for Strips {
    fn heap_bytes(&self) -> usize {
        size_of_val(&*self.runs) + self.coverage.len()
    }
}

/// Takes runs strip by strip, and from left to right.
#[derive(Default)]
pub(super) struct StripsBuilder {
    runs: Vec<Run>,
    pub(super) coverage: Vec<u8>,
}

impl StripsBuilder {
    /// Adds the columns `x` of the strip at `y`, with the coverage from `start` on or wholly covered.
    #[inline(always)]
    pub(super) fn run(&mut self, x: Range<u16>, y: u16, start: Option<u32>) {
        self.runs.push(Run { x0: x.start, x1: x.end, y, start });
    }

    /// Adds four columns from `x` on.
    #[inline(always)]
    pub(super) fn cell(&mut self, x: u16, y: u16, coverage: [u8; 16]) {
        match self.runs.last_mut() {
            Some(run) if (run.x1, run.y) == (x, y) => run.x1 += 4,
            _ => self.run(x..x + 4, y, Some(self.coverage.len() as u32)),
        }
        self.coverage.extend_from_slice(&coverage);
    }

    pub(super) fn finish(&mut self) -> Strips {
        // A block can then be read from any column.
        self.coverage.extend_from_slice(&[0; WIDEST * ROWS as usize]);
        let strips = Strips { runs: self.runs[..].into(), coverage: self.coverage[..].into() };
        self.runs.clear();
        self.coverage.clear();
        strips
    }
}
