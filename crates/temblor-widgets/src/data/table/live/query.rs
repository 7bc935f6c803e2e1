//! Filtering and sorting the records of a store, which is a worker's job.
//!
//! Records that are equal in every key go by their index, so the order is total and a record's row can
//! be found by a binary search. To sort, the keys of the first column are read once into a list. Each
//! run of equal keys is then sorted by the next column, so later keys are read only for ties. A long
//! list is cut at its median until the pieces are short, and between pieces the worker reports its
//! progress and sees whether it is still wanted.
//!
//! On a machine with few cores, the thread that draws may wake on the worker's core and wait there for
//! a whole time slice. So the worker offers its core to others every fraction of a millisecond.

use std::cmp::Ordering;
use std::ops::Range;
use std::sync::Arc;

use super::index::Index;
use crate::SortOrder;
use crate::data::identity::Moves;

/// How many records are read, placed, or sorted in one piece, between two looks at whether to go on.
const READ_AT_ONCE: usize = 4096;
const PLACED_AT_ONCE: usize = 128;
const SORTED_AT_ONCE: usize = 1 << 16;
/// How many comparisons the worker makes in one turn. A call of the app's closures counts as several.
const STEPS_IN_TURN: usize = 1 << 15;
const STEPS_IN_CALL: usize = 8;

pub(super) type Filter<S> = dyn Fn(&S, usize) -> bool + Send + Sync;

/// Hears how much of some work is done, from 0 to 1, and gives `None` if it is no longer wanted.
pub(super) type Pace<'a> = dyn FnMut(f64) -> Option<()> + 'a;

/// Counts small steps of work, and gives way to other threads after every few thousand.
#[derive(Default)]
struct Steps(usize);

impl Steps {
    fn take(&mut self, steps: usize) {
        self.0 += steps;
        if self.0 >= STEPS_IN_TURN {
            self.0 = 0;
            std::thread::yield_now();
        }
    }
}

/// Sorts the records that are equal so far.
type Ties<'a> = dyn FnMut(&mut [u32], &mut Pace) -> Option<()> + 'a;

/// A column's order, with the type of its keys erased.
pub(super) trait SortKey<S>: Send + Sync {
    fn compare(&self, store: &S, one: u32, other: u32) -> Ordering;

    fn sort(
        &self,
        store: &S,
        records: &mut [u32],
        order: SortOrder,
        ties: Option<&mut Ties>,
        pace: &mut Pace,
    ) -> Option<()>;
}

impl<S, K: Ord, F: Fn(&S, usize) -> K + Send + Sync> SortKey<S> for F {
    fn compare(&self, store: &S, one: u32, other: u32) -> Ordering {
        self(store, one as usize).cmp(&self(store, other as usize))
    }

    fn sort(
        &self,
        store: &S,
        records: &mut [u32],
        order: SortOrder,
        mut ties: Option<&mut Ties>,
        pace: &mut Pace,
    ) -> Option<()> {
        let count = records.len() as f64;
        let (mut keyed, mut steps) = (Vec::with_capacity(records.len()), Steps::default());
        for block in records.chunks(READ_AT_ONCE) {
            pace(0.5 * keyed.len() as f64 / count)?;
            steps.take(STEPS_IN_CALL * block.len());
            keyed.extend(block.iter().map(|&record| (self(store, record as usize), record)));
        }
        let mut compare = |one: &(K, u32), other: &(K, u32)| {
            steps.take(1);
            order.apply(one.0.cmp(&other.0)).then(one.1.cmp(&other.1))
        };
        let share = if ties.is_some() { 0.25 } else { 0.5 };
        let (mut waiting, mut done) = (vec![&mut keyed[..]], 0);
        while let Some(piece) = waiting.pop() {
            pace(0.5 + share * done as f64 / count)?;
            if piece.len() <= SORTED_AT_ONCE
                || piece.is_sorted_by(|one, other| compare(one, other).is_le())
            {
                piece.sort_unstable_by(&mut compare);
                done += piece.len();
            } else {
                let (low, _, high) = piece.select_nth_unstable_by(piece.len() / 2, &mut compare);
                waiting.extend([high, low]);
            }
        }
        records.iter_mut().zip(&keyed).for_each(|(record, keyed)| *record = keyed.1);
        let Some(ties) = &mut ties else { return Some(()) };
        let mut start = 0;
        for run in keyed.chunk_by(|one, other| one.0 == other.0) {
            steps.take(STEPS_IN_CALL * run.len());
            if run.len() > 1 {
                let mut pace = |part: f64| {
                    pace(0.75 + 0.25 * (start as f64 + part * run.len() as f64) / count)
                };
                ties(&mut records[start..start + run.len()], &mut pace)?;
            }
            start += run.len();
        }
        Some(())
    }
}

type Keys<S> = [(Arc<dyn SortKey<S>>, SortOrder)];

/// Which records show, and in what order.
pub(super) struct Query<S> {
    pub filter: Option<Arc<Filter<S>>>,
    pub keys: Box<Keys<S>>,
}

/// What a worker has made.
pub(super) struct Answer {
    pub index: Index,
    /// How many of the store's records it has looked at.
    pub seen: usize,
    pub change: Reordering,
}

/// How the table finds its rows in a new index.
pub(super) enum Reordering {
    /// Rows were only added.
    Grown(Moves),
    /// The row of each record, or `u32::MAX` for one that has none.
    Sorted(Vec<u32>),
    /// The rows are in the order of the store.
    Unsorted,
}

impl<S> Query<S> {
    /// Whether every record shows in its own row, so that no index is needed.
    pub(super) fn is_plain(&self) -> bool {
        self.filter.is_none() && self.keys.is_empty()
    }

    /// The row from `start` on that a record has in an index, or would have.
    pub(super) fn place_of(&self, store: &S, index: &Index, start: usize, record: u32) -> usize {
        index.partition_point(start, |other| {
            let mut orders =
                self.keys.iter().map(|(key, order)| order.apply(key.compare(store, other, record)));
            orders.find(|order| order.is_ne()).unwrap_or(other.cmp(&record)).is_lt()
        })
    }

    /// Orders the first `seen` records.
    pub(super) fn answer(&self, store: &S, seen: usize, pace: &mut Pace) -> Option<Answer> {
        let records = self.select(store, 0..seen, pace)?;
        let change = if self.keys.is_empty() {
            Reordering::Unsorted
        } else {
            let (mut rows, mut steps) = (vec![u32::MAX; seen], Steps::default());
            for (&record, row) in records.iter().zip(0..) {
                steps.take(1);
                rows[record as usize] = row;
            }
            Reordering::Sorted(rows)
        };
        Some(Answer { index: Index::of(&records), seen, change })
    }

    /// Adds the `new` records to an index of those before them.
    pub(super) fn extend(
        &self,
        store: &S,
        index: &Index,
        new: Range<usize>,
        pace: &mut Pace,
    ) -> Option<Answer> {
        let records = self.select(store, new.clone(), &mut |done| pace(0.5 * done))?;
        let (mut places, mut place) = (Vec::with_capacity(records.len()), 0);
        for block in records.chunks(PLACED_AT_ONCE) {
            if !places.is_empty() {
                std::thread::yield_now();
            }
            pace(0.5 + 0.5 * places.len() as f64 / records.len() as f64)?;
            for &record in block {
                place = self.place_of(store, index, place, record);
                places.push(place);
            }
        }
        let change = Reordering::Grown(Moves::insertions(index.len(), places.iter().copied()));
        Some(Answer { index: index.with_inserted(&records, &places), seen: new.end, change })
    }

    /// The records in `range` that pass the filter, in order.
    fn select(&self, store: &S, range: Range<usize>, pace: &mut Pace) -> Option<Vec<u32>> {
        let share = match (&self.filter, self.keys.is_empty()) {
            (None, _) => 0.0,
            (Some(_), true) => 1.0,
            (Some(_), false) => 0.5,
        };
        let (mut records, mut steps) = (Vec::new(), Steps::default());
        for start in range.clone().step_by(READ_AT_ONCE) {
            pace(share * (start - range.start) as f64 / range.len() as f64)?;
            let block = start..range.end.min(start + READ_AT_ONCE);
            steps.take(STEPS_IN_CALL * block.len());
            let passes =
                |&record: &usize| self.filter.as_ref().is_none_or(|filter| filter(store, record));
            records.extend(block.filter(passes).map(|record| record as u32));
        }
        sort(&self.keys, store, &mut records, &mut |done| pace(share + (1.0 - share) * done))?;
        Some(records)
    }
}

fn sort<S>(keys: &Keys<S>, store: &S, records: &mut [u32], pace: &mut Pace) -> Option<()> {
    let Some(((key, order), later)) = keys.split_first() else { return Some(()) };
    let mut ties = |records: &mut [u32], pace: &mut Pace| sort(later, store, records, pace);
    key.sort(store, records, *order, (!later.is_empty()).then_some(&mut ties as &mut Ties), pace)
}
