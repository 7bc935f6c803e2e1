//! Where rows went in a change.

use std::ops::Range;

use crate::Selection;

/// Maps former indices to present ones. A row that it leaves out has gone, or was not found.
#[derive(Default)]
pub(in crate::data) struct Moves {
    /// Runs of former rows in order, each with the present index of its first row.
    runs: Vec<(Range<usize>, usize)>,
}

/// Each pair is a row's former and present index.
impl FromIterator<(usize, usize)> for Moves {
    fn from_iter<I: IntoIterator<Item = (usize, usize)>>(pairs: I) -> Self {
        let mut runs: Vec<_> = pairs.into_iter().map(|(from, to)| (from..from + 1, to)).collect();
        runs.sort_unstable_by_key(|(from, _)| from.start);
        Self { runs }
    }
}

impl Moves {
    /// Of `count` rows, those in `removed` gave way to `inserted` new ones.
    pub(in crate::data) fn splice(count: usize, removed: Range<usize>, inserted: usize) -> Self {
        let after = (removed.end..count, removed.start.saturating_add(inserted));
        let runs = [(0..removed.start, 0), after];
        Self { runs: runs.into_iter().filter(|(from, _)| !from.is_empty()).collect() }
    }

    /// Of `count` rows none went, and a new row came before each of `places`, which are in order.
    pub(in crate::data) fn insertions(count: usize, places: impl Iterator<Item = usize>) -> Self {
        let (mut runs, mut start) = (Vec::new(), 0);
        for (added, end) in places.chain([count]).enumerate() {
            if start < end {
                runs.push((start..end, start + added));
            }
            start = end;
        }
        Self { runs }
    }

    pub(in crate::data) fn row(&self, row: usize) -> Option<usize> {
        let (from, to) = self.runs.get(self.first_reaching(row))?;
        Some(to + row.checked_sub(from.start)?)
    }

    pub(in crate::data) fn selection(&self, selection: &Selection) -> Selection {
        Selection::from_runs(selection.runs().iter().flat_map(|run| {
            let onward = self.runs[self.first_reaching(run.start)..].iter();
            onward.take_while(|(from, _)| from.start < run.end).map(|(from, to)| {
                let moved = |row: usize| to + (row - from.start);
                moved(run.start.max(from.start))..moved(run.end.min(from.end))
            })
        }))
    }

    /// The place of a row that has gone, judged by the nearest row that has not.
    fn gap_left_by(&self, row: usize) -> Option<usize> {
        let (before, after) = self.runs.split_at(self.first_reaching(row));
        let next = after.first().map(|(from, to)| (from.start.saturating_sub(row), *to));
        let previous = before.last().map(|(from, to)| (row + 1 - from.end, to + from.len()));
        next.into_iter().chain(previous).min_by_key(|&(distance, _)| distance).map(|(_, to)| to)
    }

    /// The index of the first run that holds `row` or lies after it.
    fn first_reaching(&self, row: usize) -> usize {
        self.runs.partition_point(|(from, _)| from.end <= row)
    }
}

/// What became of a view's rows in a change.
pub(in crate::data) struct Outcome {
    /// How many rows there are after it.
    pub count: usize,
    /// The rows whose records are known for certain. Gestures follow only these.
    pub moves: Moves,
    /// Whether nothing seems to have moved, so that the other rows keep their indices.
    pub is_steady: bool,
    /// Whether the rows were recognised by their widgets, which may not show all of a record.
    pub is_inferred: bool,
    pub selection: Selection,
}

impl Outcome {
    /// For a change in which `moves` accounts for every row.
    pub(in crate::data) fn exact(count: usize, moves: Moves, selection: &Selection) -> Self {
        let selection = moves.selection(selection).below(count);
        Self { count, moves, is_steady: false, is_inferred: false, selection }
    }

    /// For a change of which only the number of rows is known.
    pub(in crate::data) fn by_index(count: usize, selection: &Selection) -> Self {
        let (moves, selection) = (Moves::default(), selection.clone().below(count));
        Self { count, moves, is_steady: true, is_inferred: false, selection }
    }

    /// Where a row's record is for certain.
    pub(in crate::data) fn certain(&self, row: usize) -> Option<usize> {
        self.moves.row(row).filter(|&row| row < self.count)
    }

    /// Where a row's record is, as far as anything shows.
    pub(in crate::data) fn likely(&self, row: usize) -> Option<usize> {
        self.certain(row).or((self.is_steady && row < self.count).then_some(row))
    }

    /// Where a row's record is, or else the row that has taken its place.
    pub(in crate::data) fn heir(&self, row: usize) -> Option<usize> {
        let place = self.likely(row).or_else(|| self.moves.gap_left_by(row)).unwrap_or(row);
        Some(place.min(self.count.checked_sub(1)?))
    }
}
