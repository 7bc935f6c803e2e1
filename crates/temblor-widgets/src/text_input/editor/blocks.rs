//! The text cut into blocks, each shaped on its own when it comes into view.
//!
//! A block is a paragraph, or a piece of a very long one. Blocks follow each other along one axis:
//! down in a multi-line field, and to the right in a single line. One that has never been shaped has
//! an estimated extent, so no edit or scroll has to shape more than it shows.
//!
//! The seams between the pieces of a paragraph are first cut by length alone. When a piece is shaped,
//! `ShapedText` moves its end to the start of a line, so that no seam shows.

use std::hash::BuildHasher;
use std::ops::Range;

use rustc_hash::FxBuildHasher;

use super::boundaries;
use super::edges::Edges;

/// The most text that a keystroke has to shape.
const MAX_BLOCK_BYTES: usize = 4096;
/// How much of the text after a line break can have a bearing on where that break is.
pub(super) const LOOKAHEAD_BYTES: usize = 256;
/// How far back pieces are wrapped for the sake of a later one, whose lines depend on theirs.
const CATCH_UP_BYTES: usize = 24 << 10;
/// With more blocks than this, a new width leaves their extents as they are until they are shaped.
const MOST_BLOCKS_TO_ESTIMATE: usize = 100_000;

/// Whether a line break in the text starts a new line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lines {
    One,
    Many,
}

pub(super) struct Blocks {
    lines: Lines,
    /// The first byte of each block, and then the text's length.
    starts: Vec<usize>,
    /// Where each block begins along the axis, and then where the last ends.
    edges: Edges,
    /// Whether each block has been wrapped since its start, its text or the width last changed.
    wrapped: Vec<bool>,
    /// A hash of each block's text.
    hashes: Vec<u64>,
    estimate: Estimate,
    /// Where the view begins along the axis. When a block before it changes its extent, this moves by
    /// as much, so that the text in view stays still.
    scroll: f64,
}

/// The extent to assume for text that is not shaped. Each `bytes_per_step` bytes take up one `step`,
/// which is a line's height in a multi-line field, and a typical character's width in a single line.
#[derive(Clone, Copy)]
pub(super) struct Estimate {
    pub(super) bytes_per_step: f64,
    pub(super) step: f64,
    /// A block of up to this many bytes takes up one step, since it is not wrapped.
    pub(super) unwrapped_bytes: usize,
}

/// Says that the blocks with the indices `old` have been replaced by `count` new blocks.
pub(super) struct Replaced {
    pub(super) old: Range<usize>,
    pub(super) count: usize,
}

impl Blocks {
    pub(super) fn new(lines: Lines) -> Self {
        let estimate = Estimate { bytes_per_step: 1.0, step: 1.0, unwrapped_bytes: 0 };
        let (starts, edges, wrapped) = (vec![0, 0], Edges::new(vec![0.0, 1.0]), vec![false]);
        let hashes = vec![FxBuildHasher.hash_one("")];
        Self { lines, starts, edges, wrapped, hashes, estimate, scroll: 0.0 }
    }

    pub(super) fn is_multi_line(&self) -> bool {
        self.lines == Lines::Many
    }

    pub(super) fn scroll(&self) -> f64 {
        self.scroll
    }

    pub(super) fn set_scroll(&mut self, scroll: f64) {
        self.scroll = scroll;
    }

    pub(super) fn count(&self) -> usize {
        self.starts.len() - 1
    }

    /// A block's bytes, with its line break.
    pub(super) fn bytes(&self, block: usize) -> Range<usize> {
        self.starts[block]..self.starts[block + 1]
    }

    pub(super) fn hashes(&self) -> &[u64] {
        &self.hashes
    }

    /// Where a block begins along the axis. The index after the last block gives the extent of the whole text.
    pub(super) fn edge(&self, block: usize) -> f64 {
        self.edges.get(block)
    }

    pub(super) fn at_offset(&self, offset: usize) -> usize {
        self.starts[1..self.count()].partition_point(|&start| start <= offset)
    }

    pub(super) fn at_distance(&self, distance: f64) -> usize {
        self.edges.count_up_to(distance).clamp(1, self.count()) - 1
    }

    /// Whether a block goes on with the paragraph of the one before it.
    pub(super) fn continues(&self, text: &str, block: usize) -> bool {
        (1..self.count()).contains(&block) && !self.is_break_before(text, self.starts[block])
    }

    fn is_break_before(&self, text: &str, offset: usize) -> bool {
        self.lines == Lines::Many && text[..offset].ends_with('\n')
    }

    /// The first block of the paragraph that `block` is in.
    pub(super) fn paragraph_start(&self, text: &str, block: usize) -> usize {
        (0..=block).rfind(|&earlier| !self.continues(text, earlier)).unwrap_or(0)
    }

    /// Where a block's paragraph ends, if one block can hold everything up to there.
    pub(super) fn near_paragraph_end(&self, text: &str, block: usize) -> Option<usize> {
        let is_near = |&next: &usize| self.starts[next] - self.starts[block] <= MAX_BLOCK_BYTES;
        let mut following = (block + 1..=self.count()).take_while(is_near);
        following.find(|&next| !self.continues(text, next)).map(|next| self.starts[next])
    }

    /// An earlier piece of the block's paragraph to wrap first: the earliest one nearby that is not
    /// wrapped yet, and that is known to start a line.
    pub(super) fn wraps_before(&self, text: &str, block: usize) -> Option<usize> {
        let is_near = |&earlier: &usize| {
            self.lines == Lines::Many
                && self.continues(text, earlier + 1)
                && self.starts[block] - self.starts[earlier] <= CATCH_UP_BYTES
        };
        let starts_line = |piece: usize| !self.continues(text, piece) || self.wrapped[piece - 1];
        let earlier = (0..block).rev().take_while(is_near);
        earlier.filter(|&piece| !self.wrapped[piece] && starts_line(piece)).last()
    }

    /// Moves the end of a piece to byte `end` of its paragraph, which leaves it `extent` long. What
    /// follows keeps its place.
    pub(super) fn move_end(
        &mut self,
        text: &str,
        block: usize,
        end: usize,
        extent: f64,
    ) -> Replaced {
        let mut after = self.at_offset(end - 1) + 1;
        // A short remainder joins the next piece, so that the pieces do not multiply.
        if self.starts[after] - end < MAX_BLOCK_BYTES / 4 && self.continues(text, after) {
            after += 1;
        }
        let remainder = (end < self.starts[after]).then_some(end);
        let edge = self.edges.get(block) + extent;
        let room = self.edges.get(after) - edge;
        let needed = if remainder.is_some() { room.max(self.estimate.step) } else { 0.0 };
        self.shift_edges(after, needed - room);
        self.starts.splice(block + 1..after, remainder);
        self.edges.splice(block + 1..after, remainder.map(|_| edge));
        self.renew(text, block..after, 1 + usize::from(remainder.is_some()))
    }

    /// Notes that the blocks `old` have become `count` others, whose starts are in place already.
    fn renew(&mut self, text: &str, old: Range<usize>, count: usize) -> Replaced {
        let new = self.starts[old.start..=old.start + count].windows(2);
        self.hashes.splice(old.clone(), new.map(|it| FxBuildHasher.hash_one(&text[it[0]..it[1]])));
        self.wrapped.splice(old.clone(), std::iter::repeat_n(false, count));
        Replaced { old, count }
    }

    pub(super) fn mark_wrapped(&mut self, block: usize) {
        self.wrapped[block] = true;
    }

    pub(super) fn set_extent(&mut self, block: usize, extent: f64) {
        let growth = self.edges.get(block) + extent - self.edges.get(block + 1);
        if growth.abs() > 1e-6 {
            self.shift_edges(block + 1, growth);
        }
    }

    /// Replaces every extent by an estimate, and keeps the same part of the text in view.
    pub(super) fn estimate_all(&mut self, estimate: Estimate) {
        let former = std::mem::replace(&mut self.estimate, estimate);
        self.wrapped.fill(false);
        if self.count() > MOST_BLOCKS_TO_ESTIMATE
            && (former.step, former.unwrapped_bytes) == (estimate.step, estimate.unwrapped_bytes)
        {
            return;
        }
        let top = self.at_distance(self.scroll);
        let extent = |edges: &Edges| (edges.get(top + 1) - edges.get(top)).max(1e-6);
        let part_hidden = (self.scroll - self.edges.get(top)) / extent(&self.edges);
        self.edges = Edges::new(self.estimated_edges(0.0, &self.starts));
        self.scroll = self.edges.get(top) + part_hidden * extent(&self.edges);
    }

    /// Updates the blocks after an edit that replaced the bytes `removed` with `inserted` new bytes.
    /// `text` is the text after the edit.
    pub(super) fn splice(
        &mut self,
        text: &str,
        removed: Range<usize>,
        inserted: usize,
    ) -> Replaced {
        let (first, last) = (self.at_offset(removed.start), self.at_offset(removed.end));
        let growth = inserted.wrapping_sub(removed.len());
        self.starts[last + 1..].iter_mut().for_each(|start| *start = start.wrapping_add(growth));

        let new_text = &text[removed.start..removed.start + inserted];
        let keeps_its_block = first == last
            && !(self.lines == Lines::Many && new_text.contains('\n'))
            && !(removed.start == self.starts[first] && self.continues(text, first))
            && self.bytes(first).len() <= MAX_BLOCK_BYTES;
        if keeps_its_block {
            // An edit to the first word of a piece may move that word up into the piece before.
            let reaches_back = self.lines == Lines::Many
                && removed.start < self.starts[first] + LOOKAHEAD_BYTES
                && self.continues(text, first);
            let changed = first - usize::from(reaches_back)..first + 1;
            return self.renew(text, changed.clone(), changed.len());
        }

        // The neighbouring pieces of a long paragraph are cut anew too, so that short ones merge.
        let old = first - usize::from(self.continues(text, first))
            ..last + 1 + usize::from(self.continues(text, last + 1));
        let mut starts = self.cut(text, self.starts[old.start]..self.starts[old.end]);
        if old.end == self.count() && self.is_break_before(text, text.len()) {
            starts.push(text.len());
        }
        let edges = self.estimated_edges(self.edges.get(old.start), &starts);
        let count = starts.len() - 1;
        self.shift_edges(old.end, edges[count] - self.edges.get(old.end));
        self.starts.splice(old.start..=old.end, starts);
        self.edges.splice(old.start..old.end + 1, edges);
        self.renew(text, old, count)
    }

    fn shift_edges(&mut self, from: usize, distance: f64) {
        if self.edges.get(from) <= self.scroll {
            self.scroll += distance;
        }
        self.edges.shift(from, distance);
    }

    /// The starts of the blocks in `region`, and then its end.
    fn cut(&self, text: &str, region: Range<usize>) -> Vec<usize> {
        let mut starts = vec![region.start];
        let mut end = region.start;
        while end < region.end {
            let mut start = end;
            let line_break =
                self.is_multi_line().then(|| text[start..region.end].find('\n')).flatten();
            end = line_break.map_or(region.end, |at| start + at + 1);
            while end - start > MAX_BLOCK_BYTES {
                // Pieces start with room to grow, and end after a space if one is near.
                let near = text.floor_char_boundary(start + MAX_BLOCK_BYTES / 2);
                let far = text.floor_char_boundary(start + MAX_BLOCK_BYTES * 3 / 4);
                let seam = text[near..far].rfind(' ').map_or(far, |space| near + space + 1);
                start = boundaries::ceil(text, seam).min(end);
                starts.extend((start < end).then_some(start));
            }
            starts.push(end);
        }
        starts.extend((starts.len() == 1).then_some(end));
        starts
    }

    fn estimated_edges(&self, first: f64, starts: &[usize]) -> Vec<f64> {
        let Estimate { bytes_per_step, step, unwrapped_bytes } = self.estimate;
        let ends = starts.windows(2).scan(first, |edge, block| {
            let bytes = block[1] - block[0];
            *edge += match bytes <= unwrapped_bytes || bytes as f64 <= bytes_per_step {
                true => step,
                false => (bytes as f64 / bytes_per_step).ceil() * step,
            };
            Some(*edge)
        });
        std::iter::once(first).chain(ends).collect()
    }
}
