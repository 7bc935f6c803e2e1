//! Coverage masks that can be stretched about their middle.

use std::ops::Range;

use temblor_paint::DeviceRect;

use crate::blit::{BLOCK, Coverage};
use crate::cache::HeapSize;

/// The coverage of a shape, with an even run in each row that is filled instead of masked.
pub(crate) struct Stencil {
    width: usize,
    coverage: Box<[u8]>,
    even_runs: Box<[Range<u16>]>,
}

impl Stencil {
    /// Takes rows of `width` values. The even run of each is the one through its middle, so a
    /// stencil that is placed on a larger rectangle repeats its middle row and column.
    pub(super) fn new(width: usize, coverage: Vec<u8>) -> Self {
        let even_run = |row: &[u8]| {
            let (left, right) = row.split_at(width / 2);
            let same = |&&value: &&u8| value == right[0];
            let before = left.len() - left.iter().rev().take_while(same).count();
            let after = right.len() - right.iter().take_while(same).count();
            // Masks of whole blocks need no loop over odd pixels.
            let before = before.next_multiple_of(BLOCK).min(left.len());
            let after = after.next_multiple_of(BLOCK).min(right.len() - 1);
            before as u16..(width - after) as u16
        };
        let even_runs = coverage.chunks_exact(width).map(even_run).collect();
        Self { width, coverage: coverage.into(), even_runs }
    }
}

impl HeapSize for Stencil {
    fn heap_bytes(&self) -> usize {
        self.coverage.len() + size_of_val(&*self.even_runs)
    }
}

/// A stencil, stretched over a rectangle.
#[derive(Clone, Copy)]
pub(crate) struct Placed<'a> {
    /// With none, every pixel is covered.
    pub(super) stencil: Option<&'a Stencil>,
    pub(super) rect: DeviceRect,
}

impl<'a> Placed<'a> {
    /// The lengths and coverage of the three spans that make up row `y` of `area`, and the end of
    /// the rows that are the same.
    #[inline(always)]
    pub(crate) fn spans(self, area: DeviceRect, y: i32) -> ([(usize, Coverage<'a>); 3], i32) {
        let Some(stencil) = self.stencil else {
            let none = (0, Coverage::Even(0));
            return ([none, (area.width() as usize, Coverage::FULL), none], area.y1);
        };
        let height = stencil.even_runs.len() as i32;
        let (middle, added_rows) =
            (self.rect.y0 + height / 2, self.rect.y1 - self.rect.y0 - height);
        let unstretched = y.min((y - added_rows).max(middle));
        let end = if unstretched == middle { area.y1.min(middle + added_rows + 1) } else { y + 1 };
        let y = (unstretched - self.rect.y0) as usize;
        let row = &stencil.coverage[y * stencil.width..][..stencil.width];

        let added_columns = self.rect.width() as usize - stencil.width;
        let (from, to) = ((area.x0 - self.rect.x0) as usize, (area.x1 - self.rect.x0) as usize);
        let run = &stencil.even_runs[y];
        let run_start = usize::from(run.start).max(from).min(to);
        let run_end = (usize::from(run.end) + added_columns).max(from).min(to);
        let left = row.get(from..).unwrap_or_default();
        let right = &row[run_end.saturating_sub(added_columns)..];
        let spans = [
            (run_start - from, Coverage::Mask(left)),
            (run_end - run_start, Coverage::Even(row[usize::from(run.start)])),
            (to - run_end, Coverage::Mask(right)),
        ];
        (spans, end)
    }
}
