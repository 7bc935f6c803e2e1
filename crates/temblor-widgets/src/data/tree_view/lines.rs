//! The rows of a [`TreeView`](super::TreeView): the items that are not inside a shut one, from the top.
//!
//! They are kept in chunks of a few hundred, and each item knows its chunk. So finding an item's row,
//! or inserting and removing rows, reads one chunk and the list of chunks, and not all the rows.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::TreeItem;

/// The most lines in a chunk.
pub(super) const CHUNK: usize = 512;

#[derive(Clone, Copy)]
pub(super) struct Line {
    pub item: TreeItem,
    pub depth: usize,
}

#[derive(Default)]
pub(super) struct Lines {
    /// In order, and none of them empty.
    chunks: Vec<Chunk>,
    /// The id of the chunk that holds each item.
    homes: FxHashMap<TreeItem, u64>,
    next_id: u64,
}

struct Chunk {
    id: u64,
    first_row: usize,
    deepest: usize,
    lines: Vec<Line>,
}

impl Lines {
    pub(super) fn len(&self) -> usize {
        self.homes.len()
    }

    pub(super) fn deepest(&self) -> usize {
        self.chunks.iter().map(|chunk| chunk.deepest).max().unwrap_or_default()
    }

    pub(super) fn get(&self, row: usize) -> Option<Line> {
        self.starting_at(row).next()
    }

    pub(super) fn starting_at(&self, row: usize) -> impl Iterator<Item = Line> {
        let onward = self.chunks[self.chunk_of(row)..].iter();
        let lines = onward.flat_map(move |it| it.lines.get(row.saturating_sub(it.first_row)..));
        lines.flatten().copied()
    }

    pub(super) fn contains(&self, item: TreeItem) -> bool {
        self.homes.contains_key(&item)
    }

    pub(super) fn row_of(&self, item: TreeItem) -> Option<usize> {
        let id = *self.homes.get(&item)?;
        let chunk = self.chunks.iter().find(|chunk| chunk.id == id)?;
        Some(chunk.first_row + chunk.lines.iter().position(|line| line.item == item)?)
    }

    /// The rows of an item and of all that is inside it.
    pub(super) fn rows_of(&self, item: TreeItem) -> Option<Range<usize>> {
        let row = self.row_of(item)?;
        let mut lines = self.starting_at(row);
        let depth = lines.next()?.depth;
        Some(row..row + 1 + lines.take_while(|line| line.depth > depth).count())
    }

    /// Puts `new` in the place of some rows.
    pub(super) fn splice(&mut self, rows: Range<usize>, new: Vec<Line>) {
        let first = self.chunk_of(rows.start);
        let touched = first..(self.chunk_of(rows.end) + 1).min(self.chunks.len());
        let mut row = self.chunks.get(first).map_or(0, |chunk| chunk.first_row);
        let mut lines: Vec<Line> = self.chunks.drain(touched).flat_map(|it| it.lines).collect();
        for removed in lines.splice(rows.start - row..rows.end - row, new) {
            self.homes.remove(&removed.item);
        }
        // Chunks of even length leave each with room to grow.
        let length = lines.len().div_ceil(lines.len().div_ceil(CHUNK).max(1)).max(1);
        let chunks: Vec<_> = lines.chunks(length).map(|lines| self.new_chunk(lines)).collect();
        self.chunks.splice(first..first, chunks);
        for chunk in &mut self.chunks[first..] {
            chunk.first_row = row;
            row += chunk.lines.len();
        }
    }

    fn new_chunk(&mut self, lines: &[Line]) -> Chunk {
        let id = self.next_id;
        self.next_id += 1;
        self.homes.extend(lines.iter().map(|line| (line.item, id)));
        let deepest = lines.iter().map(|line| line.depth).max().unwrap_or_default();
        Chunk { id, first_row: 0, deepest, lines: lines.to_vec() }
    }

    /// The index of the chunk that holds a row, or of the last chunk for a row past the end.
    fn chunk_of(&self, row: usize) -> usize {
        self.chunks.partition_point(|chunk| chunk.first_row <= row).saturating_sub(1)
    }
}
