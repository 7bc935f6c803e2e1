//! Which record each row of a [`SignalTree`](super::SignalTree) or a [`TreeTable`](crate::TreeTable) shows.
//!
//! Nothing is kept for a row. For the top level and for each open record there is a `Level`, which
//! says how many children it has and which of those are open. The rows then fall into runs of
//! siblings. After a change only the open records are looked for, each near its former place.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use crate::data::identity::Mark;
use crate::data::identity::by_key::{self, Before, FEW_ROWS};
use crate::{RowKey, RowLookup};

#[derive(Default)]
pub(in crate::data) struct Outline {
    /// The keys of the records that are open, whether they show or not.
    open: HashSet<RowKey>,
    /// By the key of their parent.
    levels: HashMap<Option<RowKey>, Level>,
    /// Each run's first row, and the place of that row. The last run reaches to `count`.
    runs: Vec<(usize, Place)>,
    pub count: usize,
    pub deepest: usize,
    /// Whether a record was opened by its key alone, so that all levels must be searched for it.
    has_strays: bool,
    /// For records that are dear to read: the levels that have been shut, which say what was open in
    /// them, so that no level is ever searched for open records.
    shut: Option<HashMap<Option<RowKey>, Level>>,
}

/// The place of a record among its siblings.
#[derive(Clone, Copy)]
pub(in crate::data) struct Place {
    pub parent: Option<RowKey>,
    pub index: usize,
}

#[derive(Default)]
struct Level {
    /// The place of its parent, and its parent's row.
    above: Option<(Place, usize)>,
    depth: usize,
    count: usize,
    /// The row after the last that lies inside it.
    end: usize,
    /// Its open records, by index.
    open: Vec<Mark>,
    /// The index and the row with which each of its runs starts.
    runs: Vec<(usize, usize)>,
}

impl Outline {
    /// An outline that reads only the records that are open. Each must be opened with its place.
    pub(in crate::data) fn lazy() -> Self {
        Self { shut: Some(HashMap::new()), ..Self::default() }
    }

    /// Opens the record at an index among the children of `parent`.
    pub(in crate::data) fn open_at(&mut self, key: RowKey, parent: Option<RowKey>, index: usize) {
        self.set_open(key, Some(Place { parent, index }), true);
    }

    /// The rows that lie inside the record in `row`.
    pub(in crate::data) fn rows_inside(&self, row: usize, key: RowKey) -> Range<usize> {
        row + 1..self.end_of(row, key).unwrap_or(row + 1)
    }

    /// How deep a place is, and how many siblings it is among.
    pub(in crate::data) fn level_of(&self, place: Place) -> (usize, usize) {
        let level = &self.levels[&place.parent];
        (level.depth, level.count)
    }

    pub(in crate::data) fn is_open(&self, key: RowKey) -> bool {
        self.open.contains(&key)
    }

    /// Opens or shuts a record, from the next [`rebuild`](Self::rebuild) on. A place saves a search.
    pub(in crate::data) fn set_open(&mut self, key: RowKey, place: Option<Place>, is_open: bool) {
        if !is_open {
            self.open.remove(&key);
            return;
        }
        self.has_strays |= self.open.insert(key) && place.is_none();
        if let Some(Place { parent, index }) = place
            && let Some(level) = self.levels.get_mut(&parent)
            && let Err(at) = level.open.binary_search_by_key(&index, |mark| mark.row)
        {
            level.open.insert(at, Mark { row: index, print: key.into() });
        }
    }

    pub(in crate::data) fn place_of(&self, row: usize) -> Option<Place> {
        let run = self.runs.partition_point(|&(first, _)| first <= row).checked_sub(1)?;
        let (first, place) = self.runs[run];
        (row < self.count).then_some(Place { index: place.index + row - first, ..place })
    }

    pub(in crate::data) fn row_of(&self, place: Place) -> Option<usize> {
        let runs = &self.levels.get(&place.parent)?.runs;
        let run = runs.partition_point(|&(first, _)| first <= place.index).checked_sub(1)?;
        Some(runs[run].1 + place.index - runs[run].0)
    }

    pub(in crate::data) fn parent_row(&self, row: usize) -> Option<usize> {
        Some(self.levels[&self.place_of(row)?.parent].above?.1)
    }

    /// The row after the last that lies inside a record, if the record in `row` shows its children.
    pub(in crate::data) fn end_of(&self, row: usize, key: RowKey) -> Option<usize> {
        let level = self.levels.get(&Some(key))?;
        (level.above?.1 == row).then_some(level.end)
    }

    /// The indices that lead to a row's record, from the top level down.
    pub(in crate::data) fn path_of(&self, row: usize) -> Option<Vec<usize>> {
        let above = |place: &Place| Some(self.levels[&place.parent].above?.0);
        let places = std::iter::successors(Some(self.place_of(row)?), above);
        let mut path: Vec<usize> = places.map(|place| place.index).collect();
        path.reverse();
        Some(path)
    }

    /// An `L` stands for some siblings, and comes with their number.
    pub(in crate::data) fn rebuild<L>(
        &mut self,
        (roots, count): (L, usize),
        key_at: impl Fn(&L, usize) -> RowKey,
        mut children_at: impl FnMut(&L, usize) -> (L, usize),
    ) {
        let mut former = std::mem::take(&mut self.levels);
        if std::mem::take(&mut self.has_strays) {
            former.clear();
        }
        (self.runs, self.count, self.deepest) = Default::default();
        let open = self.find_open(former.remove(&None), count, |index| key_at(&roots, index));
        self.levels.insert(None, Level { count, open, ..Level::default() });
        // Each level that is under way, with its records and how many of its open ones are done.
        let mut stack = vec![(None, roots, 0_usize)];
        while let Some((parent, records, done)) = stack.pop() {
            let level = self.levels.get_mut(&parent).expect("it was added before it was stacked");
            let start = done.checked_sub(1).map_or(0, |last| level.open[last].row + 1);
            let (next, depth) = (level.open.get(done).copied(), level.depth);
            let end = next.map_or(level.count, |mark| mark.row + 1);
            if start < end {
                level.runs.push((start, self.count));
                self.runs.push((self.count, Place { parent, index: start }));
                self.deepest = self.deepest.max(depth);
            }
            self.count += end - start;
            level.end = self.count;
            let Some(Mark { row: index, print }) = next else { continue };
            // Of records that share a key, only the first opens.
            let key = Some(print.whole);
            let inner = (!self.levels.contains_key(&key)).then(|| children_at(&records, index));
            stack.push((parent, records, done + 1));
            if let Some((children, count)) = inner {
                let known = former.remove(&key).or_else(|| self.shut.as_mut()?.remove(&key));
                let open = self.find_open(known, count, |index| key_at(&children, index));
                let above = Some((Place { parent, index }, self.count - 1));
                let level = Level { above, depth: depth + 1, count, open, ..Level::default() };
                self.levels.insert(key, level);
                stack.push((key, children, 0));
            }
        }
        if let Some(shut) = &mut self.shut {
            shut.extend(former.into_iter().filter(|(_, level)| !level.open.is_empty()));
        }
    }

    /// Which of some siblings are open, given what their level was before the change.
    fn find_open(
        &self,
        former: Option<Level>,
        length: usize,
        key_of: impl Fn(usize) -> RowKey,
    ) -> Vec<Mark> {
        let search = || {
            let keys = (0..length).map(&key_of).enumerate();
            let open = keys.filter(|(_, key)| self.open.contains(key));
            open.map(|(row, key)| Mark { row, print: key.into() }).collect()
        };
        let Some(Level { count, open: mut marks, .. }) = former else {
            return if self.open.is_empty() || self.shut.is_some() { Vec::new() } else { search() };
        };
        // A record that has come from another parent may be open.
        if count < length && length <= FEW_ROWS && self.shut.is_none() {
            return search();
        }
        marks.retain(|mark| self.open.contains(&mark.print.whole));
        let key_at = |index: usize| (index < length).then(|| key_of(index));
        if marks.iter().all(|mark| key_at(mark.row) == Some(mark.print.whole)) {
            return marks;
        }
        let selection = marks.iter().map(|mark| mark.row).collect();
        let before = Before { count, marks, selection: &selection, in_use: Vec::new() };
        let outcome = by_key::follow(&before, length, key_at, |_| RowLookup::Unknown);
        let mut marks = before.marks;
        marks.retain_mut(|mark| outcome.certain(mark.row).map(|row| mark.row = row).is_some());
        marks.sort_unstable_by_key(|mark| mark.row);
        marks
    }
}
