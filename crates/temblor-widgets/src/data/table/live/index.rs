//! Which record each row of a live table shows.
//!
//! The records are kept in shared chunks. A worker makes the next index from the one on show, and
//! copies only the chunks that gain records. So neither waits for the other, and a batch of new
//! records costs about the same among a thousand rows as among ten million.

use std::sync::Arc;

/// The length of a new chunk. One that grows to twice this is split.
const CHUNK: usize = 1024;

#[derive(Default)]
pub(super) struct Index {
    chunks: Vec<Arc<[u32]>>,
    /// The row after the last of each chunk.
    ends: Vec<usize>,
}

impl Index {
    pub(super) fn of(records: &[u32]) -> Self {
        let mut index = Self::default();
        records.chunks(CHUNK).for_each(|chunk| index.push(chunk.into()));
        index
    }

    pub(super) fn len(&self) -> usize {
        self.ends.last().copied().unwrap_or(0)
    }

    /// The record in a row, which must be there.
    pub(super) fn get(&self, row: usize) -> u32 {
        let at = self.ends.partition_point(|&end| end <= row);
        let chunk = &self.chunks[at];
        chunk[chunk.len() - (self.ends[at] - row)]
    }

    /// The first row from `start` on whose record is not `before`, which holds for all the rows above it.
    pub(super) fn partition_point(
        &self,
        start: usize,
        mut before: impl FnMut(u32) -> bool,
    ) -> usize {
        // Steps that double find a row near the start with few questions.
        let (mut low, mut step) = (start, 1);
        while low + step <= self.len() && before(self.get(low + step - 1)) {
            (low, step) = (low + step, 2 * step);
        }
        let mut high = (low + step - 1).min(self.len());
        while low < high {
            let middle = low.midpoint(high);
            if before(self.get(middle)) { low = middle + 1 } else { high = middle }
        }
        low
    }

    /// A copy that has each of `records` before the row in `places`. The places are in order.
    pub(super) fn with_inserted(&self, records: &[u32], places: &[usize]) -> Self {
        if self.chunks.is_empty() {
            return Self::of(records);
        }
        let (mut index, mut merged) = (Self::default(), Vec::new());
        let mut new = places.iter().zip(records).peekable();
        for (chunk, &end) in self.chunks.iter().zip(&self.ends) {
            let (start, mut copied) = (end - chunk.len(), 0);
            merged.clear();
            while let Some((place, &record)) = new.next_if(|&(&place, _)| place <= end) {
                merged.extend(&chunk[std::mem::replace(&mut copied, place - start)..place - start]);
                merged.push(record);
            }
            if merged.is_empty() {
                index.push(Arc::clone(chunk));
                continue;
            }
            merged.extend(&chunk[copied..]);
            let length = merged.len().div_ceil((merged.len() / CHUNK).max(1));
            merged.chunks(length).for_each(|chunk| index.push(chunk.into()));
        }
        index
    }

    fn push(&mut self, chunk: Arc<[u32]>) {
        self.ends.push(self.len() + chunk.len());
        self.chunks.push(chunk);
    }
}
