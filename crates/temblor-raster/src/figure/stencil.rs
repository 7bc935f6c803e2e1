//! Coverage masks that can be stretched about their middle.

use std::ops::Range;

use temblor_paint::DeviceRect;

use crate::blit::Coverage;
use crate::blit::block::WIDEST;
use crate::cache::HeapSize;

/// The coverage of a shape, with an even run in each row that is filled instead of masked.
pub(crate) struct Stencil {
    width: usize,
    coverage: Box<[u8]>,
    even_runs: Box<[Range<u16>]>,
}

impl Stencil {
    /// Takes rows of `width` values, and [`WIDEST`] spare ones so that the last row can be read in
    /// blocks. The even run of each row is the one through its middle, so a stencil that is placed
    /// on a larger rectangle repeats its middle row and column.
    pub(super) fn new(width: usize, coverage: Vec<u8>) -> Self {
        let even_run = |row: &[u8]| {
            let (left, right) = row.split_at(width / 2);
            let same = |&&value: &&u8| value == right[0];
            let before = left.len() - left.iter().rev().take_while(same).count();
            let after = right.len() - right.iter().take_while(same).count();
            // A mask of whole blocks costs no more, and leaves less for the run.
            let before = before.next_multiple_of(8).min(left.len());
            let after = after.next_multiple_of(8).min(right.len() - 1);
            before as u16..(width - after) as u16
        };
        let rows = coverage[..coverage.len() - WIDEST].chunks_exact(width);
        Self { width, even_runs: rows.map(even_run).collect(), coverage: coverage.into() }
    }

    /// Calls `apply` with each span of `area`, when the stencil is stretched over `rect`.
    #[inline(always)]
    pub(super) fn spans(
        &self,
        rect: DeviceRect,
        area: DeviceRect,
        mut apply: impl FnMut(DeviceRect, Coverage<'_>),
    ) {
        let height = self.even_runs.len() as i32;
        let (middle, added_rows) = (rect.y0 + height / 2, rect.y1 - rect.y0 - height);
        let added_columns = rect.x1 - rect.x0 - self.width as i32;
        let mut y0 = area.y0;
        while y0 < area.y1 {
            let unstretched = y0.min((y0 - added_rows).max(middle));
            let y1 =
                if unstretched == middle { area.y1.min(middle + added_rows + 1) } else { y0 + 1 };
            let index = (unstretched - rect.y0) as usize;
            let (row, run) = (&self.coverage[index * self.width..], &self.even_runs[index]);
            let start = (rect.x0 + i32::from(run.start)).max(area.x0).min(area.x1);
            let end = (rect.x0 + i32::from(run.end) + added_columns).max(area.x0).min(area.x1);
            if area.x0 < start {
                let mask = Coverage::Mask(&row[(area.x0 - rect.x0) as usize..]);
                apply(DeviceRect::new(area.x0, y0, start, y1), mask);
            }
            if start < end {
                let even = Coverage::Even(row[usize::from(run.start)]);
                apply(DeviceRect::new(start, y0, end, y1), even);
            }
            if end < area.x1 {
                let mask = Coverage::Mask(&row[(end - rect.x0 - added_columns) as usize..]);
                apply(DeviceRect::new(end, y0, area.x1, y1), mask);
            }
            y0 = y1;
        }
    }
}

impl HeapSize for Stencil {
    fn heap_bytes(&self) -> usize {
        self.coverage.len() + size_of_val(&*self.even_runs)
    }
}
