//! The points of a series.
//!
//! They are kept in blocks that copies share. A binding copies a signal's value and compares it with
//! the last one, and both take no time here. A point that is added after a copy was made copies only
//! the last block and the list of blocks.

mod values;

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

pub(crate) use values::Extent;
use values::{BLOCK, Values};

/// A list with fewer points than this is quick to sort, and so keeps them as they came.
const LONG: usize = 2 * BLOCK;

/// In a long list that is in order, a late point is put in its place if that is among this many of the last.
const LATE_REACH: usize = 512;

/// The points of a series, each an x and a y. Clones share their memory.
///
/// A y that is not finite, such as NaN, is a gap. A point whose x is not finite is left out.
///
/// Points stay in the order that they were added in, and a line sorts a copy of any that are not in
/// the order of their x. To spare that, a list of over 8,192 points that are only a little out of
/// order keeps itself sorted.
///
/// ```
/// # use temblor::prelude::*;
/// let mut load = ChartData::from([(0.0, 0.4), (1.0, f64::NAN), (2.0, 0.7)]);
/// load.push(3.0, 0.6);
/// load.keep_last(2);
/// assert_eq!(load.get(0), Some((2.0, 0.7)));
/// ```
#[derive(Clone, Default)]
pub struct ChartData {
    /// All but the last are full.
    blocks: Arc<Vec<Arc<Block>>>,
    /// How many points at the start of the first block have been removed.
    skipped: usize,
    len: usize,
    is_shuffled: bool,
}

#[derive(Clone, Default)]
struct Block {
    x: Values,
    y: Values,
}

impl ChartData {
    /// No points.
    pub fn new() -> Self {
        Self::default()
    }

    /// Points with these y, of which the first is at `start` and each is `step` after the last.
    pub fn evenly(start: f64, step: f64, values: impl IntoIterator<Item = f64>) -> Self {
        values.into_iter().enumerate().map(|(index, y)| (start + index as f64 * step, y)).collect()
    }

    /// How many points there are, with the gaps.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no points.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The point at `index`.
    pub fn get(&self, index: usize) -> Option<(f64, f64)> {
        (index < self.len).then(|| self.at(index))
    }

    /// The last point.
    pub fn last(&self) -> Option<(f64, f64)> {
        self.get(self.len.checked_sub(1)?)
    }

    /// Every point.
    pub fn iter(&self) -> impl Iterator<Item = (f64, f64)> + '_ {
        self.points(0..self.len)
    }

    /// Adds a point.
    pub fn push(&mut self, x: f64, y: f64) {
        self.extend([(x, y)]);
    }

    /// Adds a point whose x is 1 more than the last one's, or 0 if it is the first.
    pub fn push_value(&mut self, y: f64) {
        self.push(self.last().map_or(0.0, |(x, _)| x + 1.0), y);
    }

    /// Removes points from the start until at most `count` are left.
    pub fn keep_last(&mut self, count: usize) {
        self.skipped += self.len.saturating_sub(count);
        self.len = self.len.min(count);
        if self.len == 0 {
            self.clear();
        } else if self.skipped >= BLOCK {
            Arc::make_mut(&mut self.blocks).drain(..self.skipped / BLOCK);
            self.skipped %= BLOCK;
        }
    }

    /// Removes the points whose x is less than `x`.
    pub fn remove_before(&mut self, x: f64) {
        if self.is_shuffled {
            *self = self.iter().filter(|point| point.0 >= x || x.is_nan()).collect();
        } else {
            self.keep_last(self.len - self.count_before(x, 0));
        }
    }

    /// Removes every point.
    pub fn clear(&mut self) {
        *self = Self::new();
    }

    pub(crate) fn is_sorted(&self) -> bool {
        !self.is_shuffled
    }

    /// The same points in the order of their x.
    pub(crate) fn sorted(&self) -> Self {
        if self.is_sorted() {
            return self.clone();
        }
        let mut points: Vec<_> = self.iter().collect();
        points.sort_by(|a, b| a.0.total_cmp(&b.0));
        points.into()
    }

    #[inline]
    pub(crate) fn at(&self, index: usize) -> (f64, f64) {
        let at = self.skipped + index;
        let block = &self.blocks[at / BLOCK];
        (block.x.all[at % BLOCK], block.y.all[at % BLOCK])
    }

    #[inline]
    pub(crate) fn x(&self, index: usize) -> f64 {
        let at = self.skipped + index;
        self.blocks[at / BLOCK].x.all[at % BLOCK]
    }

    pub(crate) fn points(&self, range: Range<usize>) -> impl Iterator<Item = (f64, f64)> + '_ {
        self.pieces(range).flat_map(|(block, range)| {
            let (xs, ys) = (&block.x.all[range.clone()], &block.y.all[range]);
            xs.iter().copied().zip(ys.iter().copied())
        })
    }

    /// How many of the points, which must be sorted, lie before `x`. The search spreads out from
    /// `guess`, so a good one saves reading memory that is far from the answer.
    pub(crate) fn count_before(&self, x: f64, guess: usize) -> usize {
        let (mut low, mut high, mut step) = (guess.min(self.len), guess.min(self.len), 1);
        while low > 0 && self.x(low - 1) >= x {
            (low, high, step) = (low.saturating_sub(step), low - 1, 2 * step);
        }
        while high < self.len && self.x(high) < x {
            (low, high, step) = (high + 1, self.len.min(high + step), 2 * step);
        }
        while low < high {
            let middle = low.midpoint(high);
            if self.x(middle) < x { low = middle + 1 } else { high = middle }
        }
        low
    }

    /// The points from `start` to `end`, with those at either. Of points in no order, it is all.
    pub(crate) fn between(&self, start: f64, end: f64) -> Range<usize> {
        if self.is_shuffled {
            return 0..self.len;
        }
        let first = self.count_before(start, 0);
        first..self.count_before(end.next_up(), first).max(first)
    }

    pub(crate) fn x_extent(&self) -> Extent {
        self.extent(0..self.len, |block| &block.x)
    }

    pub(crate) fn y_extent(&self, range: Range<usize>) -> Extent {
        self.extent(range, |block| &block.y)
    }

    /// The first point in `range` that has `y`, which is the least or the greatest there.
    pub(crate) fn index_of_extreme(&self, mut range: Range<usize>, y: f64) -> usize {
        while range.len() > 1 {
            let middle = range.start.midpoint(range.end);
            let Extent { min, max, .. } = self.y_extent(range.start..middle);
            range = if min == y || max == y { range.start..middle } else { middle..range.end };
        }
        range.start
    }

    fn extent(&self, range: Range<usize>, values: impl Fn(&Block) -> &Values) -> Extent {
        let extents = self.pieces(range).map(|(block, range)| values(block).extent(range));
        extents.fold(Extent::EMPTY, Extent::union)
    }

    /// Each block that `range` reaches into, with the part of it that is meant.
    fn pieces(&self, range: Range<usize>) -> impl Iterator<Item = (&Block, Range<usize>)> {
        let (start, end) = (self.skipped + range.start, self.skipped + range.end);
        (start / BLOCK..end.div_ceil(BLOCK)).map(move |index| {
            let first = index * BLOCK;
            (&*self.blocks[index], start.saturating_sub(first)..BLOCK.min(end - first))
        })
    }

    /// The block that the next point goes in.
    fn open_block(&mut self) -> &mut Block {
        let (blocks, index) = (Arc::make_mut(&mut self.blocks), (self.skipped + self.len) / BLOCK);
        blocks.resize_with(index + 1, Arc::default);
        Arc::make_mut(&mut blocks[index])
    }

    /// Whether no point belongs further back than a late one may go.
    fn is_nearly_sorted(&self) -> bool {
        let mut greatest = f64::MIN;
        self.iter().zip(self.points(LATE_REACH..self.len)).all(|((earlier, _), (x, _))| {
            greatest = greatest.max(earlier);
            x >= greatest
        })
    }

    fn insert_late(&mut self, point: (f64, f64)) {
        let place = self.count_before(point.0.next_up(), self.len);
        let mut tail = vec![point];
        if self.len < LONG || self.len - place > LATE_REACH {
            self.is_shuffled = true;
        } else {
            tail.extend(self.points(place..self.len));
            self.len = place;
            let length = (self.skipped + place) % BLOCK;
            let block = self.open_block();
            block.x.truncate(length);
            block.y.truncate(length);
        }
        self.extend(tail);
    }
}

impl Extend<(f64, f64)> for ChartData {
    fn extend<T: IntoIterator<Item = (f64, f64)>>(&mut self, points: T) {
        let usable = |(x, y): (f64, f64)| {
            x.is_finite().then_some((x, if y.is_finite() { y } else { f64::NAN }))
        };
        let mut points = points.into_iter().filter_map(usable).peekable();
        while points.peek().is_some() {
            let is_shuffled = self.is_shuffled;
            let mut last = self.last().map_or(f64::MIN, |(x, _)| x);
            if let Some(late) = points.next_if(|point| !is_shuffled && point.0 < last) {
                self.insert_late(late);
                continue;
            }
            let (block, mut added) = (self.open_block(), 0);
            while block.x.all.len() < BLOCK
                && let Some((x, y)) = points.next_if(|point| is_shuffled || point.0 >= last)
            {
                block.x.push(x);
                block.y.push(y);
                (last, added) = (x, added + 1);
            }
            self.len += added;
            if is_shuffled && (LONG..LONG + added).contains(&self.len) && self.is_nearly_sorted() {
                *self = self.sorted();
            }
        }
    }
}

impl FromIterator<(f64, f64)> for ChartData {
    fn from_iter<T: IntoIterator<Item = (f64, f64)>>(points: T) -> Self {
        let mut data = Self::new();
        data.extend(points);
        data
    }
}

/// The x of each value is its index.
impl FromIterator<f64> for ChartData {
    fn from_iter<T: IntoIterator<Item = f64>>(values: T) -> Self {
        Self::evenly(0.0, 1.0, values)
    }
}

macro_rules! from_lists_of {
    ($($item:ty),+) => {$(
        impl From<Vec<$item>> for ChartData {
            fn from(items: Vec<$item>) -> Self {
                items.into_iter().collect()
            }
        }

        impl From<&[$item]> for ChartData {
            fn from(items: &[$item]) -> Self {
                items.iter().copied().collect()
            }
        }

        impl From<&Vec<$item>> for ChartData {
            fn from(items: &Vec<$item>) -> Self {
                items[..].into()
            }
        }

        impl<const N: usize> From<[$item; N]> for ChartData {
            fn from(items: [$item; N]) -> Self {
                items[..].into()
            }
        }
    )+};
}

from_lists_of!(f64, (f64, f64));

impl From<&ChartData> for ChartData {
    fn from(data: &ChartData) -> Self {
        data.clone()
    }
}

/// Gaps are equal to each other.
impl PartialEq for ChartData {
    fn eq(&self, other: &Self) -> bool {
        let bits = |(x, y): (f64, f64)| (x.to_bits(), y.to_bits());
        let is_copy = Arc::ptr_eq(&self.blocks, &other.blocks) && self.skipped == other.skipped;
        self.len == other.len && (is_copy || self.iter().map(bits).eq(other.iter().map(bits)))
    }
}

impl fmt::Debug for ChartData {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} points", self.len)
    }
}
