//! The coverage of a path, as strips of four rows that are sparse where nothing changes.

use std::ops::Range;

use temblor_paint::DeviceRect;

use crate::blit::Coverage;
use crate::blit::block::WIDEST;
use crate::cache::HeapSize;
use crate::space::Offset;

/// The rows in a strip. A column of them fits in a `u32`, with the top one in the lowest byte.
pub(super) const ROWS: i32 = 4;

/// The length of a run is a multiple of this. It is a whole number of blocks on most processors, so
/// that drawing one run does not have to wait for a store of the one before.
const STEP: u16 = 8;

/// Pixels that no run holds are not covered.
pub(crate) struct Strips {
    /// From the top, and from the left within a strip.
    runs: Box<[Run]>,
    columns: Box<[u32]>,
}

/// Part of a strip.
#[derive(Clone, Copy)]
struct Run {
    x0: u16,
    x1: u16,
    y: u16,
    /// Where its columns start, unless it is wholly covered.
    first_column: Option<u32>,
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
                let Some(first) = run.first_column else {
                    apply(DeviceRect::new(x0, y0, x1, y1), Coverage::FULL);
                    continue;
                };
                let columns = &self.columns[first as usize + (x0 - left) as usize..];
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
        size_of_val(&*self.runs) + size_of_val(&*self.columns)
    }
}

/// Takes coverage in square cells, strip by strip and from left to right.
#[derive(Default)]
pub(super) struct StripsBuilder {
    runs: Vec<Run>,
    columns: Vec<u32>,
}

impl StripsBuilder {
    /// Sets four columns of the strip at `y`, from `x` on, to bytes that go column by column.
    #[inline(always)]
    pub(super) fn cell(&mut self, x: u16, y: u16, bytes: [u8; 16]) {
        let mut cell: [u32; 4] = bytemuck::cast(bytes);
        cell.iter_mut().for_each(|column| *column = u32::from_le(*column));
        let [a, b, c, d] = cell;
        match self.runs.last_mut().filter(|run| run.y == y && run.first_column.is_some()) {
            Some(run) if x < run.x1 => {
                *self.columns.last_chunk_mut().expect("a run has columns") = cell
            }
            Some(run) if x == run.x1 => {
                run.x1 += STEP;
                self.columns.extend_from_slice(&[a, b, c, d, 0, 0, 0, 0]);
            }
            _ => {
                let first_column = Some(self.columns.len() as u32);
                self.runs.push(Run { x0: x, x1: x + STEP, y, first_column });
                self.columns.extend_from_slice(&[a, b, c, d, 0, 0, 0, 0]);
            }
        }
    }

    /// Covers the cells `x` of the strip at `y` wholly.
    #[inline(always)]
    pub(super) fn fill(&mut self, Range { mut start, end }: Range<u16>, y: u16) {
        if self.runs.last().is_some_and(|run| run.y == y && start < run.x1) {
            self.cell(start, y, [u8::MAX; 16]);
            start += STEP / 2;
        }
        let x1 = end - (end - start) % STEP;
        if start < x1 {
            self.runs.push(Run { x0: start, x1, y, first_column: None });
        }
        if x1 < end {
            self.cell(x1, y, [u8::MAX; 16]);
        }
    }

    pub(super) fn finish(&mut self) -> Strips {
        // A block can then be read from any column.
        self.columns.extend_from_slice(&[0; WIDEST]);
        let strips = Strips { runs: self.runs[..].into(), columns: self.columns[..].into() };
        self.runs.clear();
        self.columns.clear();
        strips
    }
}
