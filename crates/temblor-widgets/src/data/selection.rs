use std::ops::Range;

/// How many rows the user can select.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SelectionMode {
    /// None. Keys still move from row to row, and Enter still submits one.
    None,
    /// One at a time.
    #[default]
    Single,
    /// Any number, with Shift for a run and Ctrl for one more.
    Multiple,
}

impl SelectionMode {
    /// As much of `selection` as this mode allows.
    pub(super) fn trim(self, selection: Selection) -> Selection {
        match self {
            Self::None => Selection::default(),
            Self::Single => selection.first().into(),
            Self::Multiple => selection,
        }
    }
}

/// A set of rows. It is kept as runs, so selecting a hundred million costs no more than one.
///
/// A row, an optional row, a range and an array of rows all convert into it.
///
/// ```
/// # use temblor::prelude::*;
/// let mut selection = Selection::from(2..5);
/// selection.remove(3..4);
/// assert_eq!(selection.iter().collect::<Vec<_>>(), [2, 4]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    /// In order, not empty, and not touching.
    runs: Vec<Range<usize>>,
}

impl Selection {
    /// The rows of these runs, which may overlap and come in any order.
    pub(super) fn from_runs(runs: impl IntoIterator<Item = Range<usize>>) -> Self {
        let mut runs: Vec<_> = runs.into_iter().collect();
        // In order, each insertion is at the end.
        runs.sort_unstable_by_key(|run| run.start);
        let mut selection = Self::default();
        runs.into_iter().for_each(|run| selection.insert(run));
        selection
    }

    /// Those of its rows that a view of `count` rows has.
    pub(super) fn below(mut self, count: usize) -> Self {
        self.remove(count..usize::MAX);
        self
    }

    /// Whether it has this row.
    pub fn contains(&self, row: usize) -> bool {
        let next = self.runs.partition_point(|run| run.end <= row);
        self.runs.get(next).is_some_and(|run| run.start <= row)
    }

    /// How many rows it has.
    pub fn len(&self) -> usize {
        self.runs.iter().map(Range::len).sum()
    }

    /// Whether it has no rows.
    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    /// The topmost of its rows.
    pub fn first(&self) -> Option<usize> {
        self.iter().next()
    }

    /// Its rows from the top.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.runs.iter().cloned().flatten()
    }

    /// Its runs of neighbouring rows, from the top.
    pub fn runs(&self) -> &[Range<usize>] {
        &self.runs
    }

    /// Adds rows.
    pub fn insert(&mut self, rows: Range<usize>) {
        if rows.is_empty() {
            return;
        }
        let first = self.runs.partition_point(|run| run.end < rows.start);
        let last = self.runs.partition_point(|run| run.start <= rows.end);
        let touched = self.runs[first..last].iter();
        let merged = touched.fold(rows, |all, run| all.start.min(run.start)..all.end.max(run.end));
        self.runs.splice(first..last, [merged]);
    }

    /// Takes rows out.
    pub fn remove(&mut self, rows: Range<usize>) {
        if rows.is_empty() {
            return;
        }
        let around = |run: &Range<usize>| {
            [run.start..run.end.min(rows.start), run.start.max(rows.end)..run.end]
        };
        self.runs = self.runs.iter().flat_map(around).filter(|run| !run.is_empty()).collect();
    }
}

impl From<Range<usize>> for Selection {
    fn from(rows: Range<usize>) -> Self {
        let mut selection = Self::default();
        selection.insert(rows);
        selection
    }
}

impl From<usize> for Selection {
    fn from(row: usize) -> Self {
        [row].into()
    }
}

impl From<Option<usize>> for Selection {
    fn from(row: Option<usize>) -> Self {
        row.into_iter().collect()
    }
}

impl<const N: usize> From<[usize; N]> for Selection {
    fn from(rows: [usize; N]) -> Self {
        rows.into_iter().collect()
    }
}

impl FromIterator<usize> for Selection {
    fn from_iter<I: IntoIterator<Item = usize>>(rows: I) -> Self {
        Self::from_runs(rows.into_iter().map(|row| row..row.saturating_add(1)))
    }
}
