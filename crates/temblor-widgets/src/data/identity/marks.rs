//! What a view remembers of its rows, to know them again.

use std::hash::Hash;
use std::ops::Range;

use super::{Moves, Outcome, RowKey};
use crate::Selection;

/// What rows are recognised by.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::data) enum Evidence {
    Keys,
    /// Their text, which is all that the user sees of them.
    #[default]
    Texts,
    /// The text in their widgets, which may show more than text.
    Widgets,
}

/// A row's key, or a hash of its text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::data) struct Fingerprint {
    pub whole: RowKey,
    /// Of its first text alone, which tends to last while the others are updated.
    pub first: RowKey,
}

impl Fingerprint {
    pub(in crate::data) fn of_texts(texts: &[impl Hash]) -> Self {
        Self { whole: RowKey::of(texts), first: RowKey::of(texts.first()) }
    }
}

impl From<RowKey> for Fingerprint {
    fn from(key: RowKey) -> Self {
        Self { whole: key, first: key }
    }
}

#[derive(Clone, Copy)]
pub(in crate::data) struct Mark {
    pub row: usize,
    pub print: Fingerprint,
}

/// The marks of one view. Both lists are in the order of their rows.
#[derive(Default)]
pub(in crate::data) struct Marks {
    evidence: Evidence,
    /// For the rows in view, and the others that a gesture involves.
    active: Vec<Mark>,
    /// For the selected rows, or for a sample of them if there are many.
    selected: Vec<Mark>,
    /// The selection that `selected` was made for.
    sampled: Option<Selection>,
}

fn find(marks: &[Mark], row: usize) -> Option<Mark> {
    marks.binary_search_by_key(&row, |mark| mark.row).ok().map(|index| marks[index])
}

impl Marks {
    pub(in crate::data) fn evidence(&self) -> Evidence {
        self.evidence
    }

    /// Marks the `active` rows, which are in order, and the selection. `read` is asked only for
    /// rows that have no mark yet.
    pub(in crate::data) fn take(
        &mut self,
        evidence: Evidence,
        active: &[usize],
        selection: &Selection,
        mut read: impl FnMut(usize) -> Option<Fingerprint>,
    ) {
        if evidence != self.evidence {
            *self = Self { evidence, ..Self::default() };
        }
        let mut mark = |marks: &Self, row| {
            let known = find(&marks.active, row).or_else(|| find(&marks.selected, row));
            known.or_else(|| Some(Mark { row, print: read(row)? }))
        };
        if self.sampled.as_ref() != Some(selection) {
            let rows = sample(selection, evidence).into_iter();
            self.selected = rows.filter_map(|row| mark(self, row)).collect();
            self.sampled = Some(selection.clone());
        }
        if !self.active.iter().map(|mark| &mark.row).eq(active) {
            self.active = active.iter().filter_map(|&row| mark(self, row)).collect();
        }
    }

    /// Every mark, in the order of the rows.
    pub(in crate::data) fn all(&self) -> Vec<Mark> {
        let mut all = [&*self.active, &*self.selected].concat();
        all.sort_by_key(|mark| mark.row);
        all.dedup_by_key(|mark| mark.row);
        all
    }

    /// Notes that a row shows something new, though it has the same record.
    pub(in crate::data) fn replace(&mut self, row: usize, print: Fingerprint) {
        let marks = self.active.iter_mut().chain(&mut self.selected);
        marks.filter(|mark| mark.row == row).for_each(|mark| mark.print = print);
    }

    /// Keeps the marks of the rows that were found.
    pub(in crate::data) fn follow(&mut self, outcome: &Outcome) {
        for marks in [&mut self.active, &mut self.selected] {
            marks.retain_mut(|mark| outcome.certain(mark.row).map(|row| mark.row = row).is_some());
            marks.sort_by_key(|mark| mark.row);
        }
        self.sampled = None;
    }
}

/// The selected rows to mark, in order: all of them, or else the ends of each run and some between.
fn sample(selection: &Selection, evidence: Evidence) -> Vec<usize> {
    // A key is cheap to read, and a text may have to be fetched or formatted.
    let (most, end) = if evidence == Evidence::Keys { (100_000, 256) } else { (256, 16) };
    let count = selection.len();
    if count <= most {
        return selection.iter().collect();
    }
    let stride = count.div_ceil(4 * end);
    let of_run = |run: &Range<usize>| {
        let head = run.start..run.end.min(run.start + end);
        let tail = head.end.max(run.end.saturating_sub(end))..run.end;
        let middle = (head.end..tail.start).step_by(stride);
        head.chain(middle).chain(tail)
    };
    selection.runs().iter().flat_map(of_run).take(most).collect()
}

/// Where the selection went, given where the marked rows did.
///
/// Selected rows with no mark are taken to lie between the same marked rows as before. If those
/// have changed order or moved apart, the selected rows cannot be told from others, and nothing
/// stays selected.
pub(super) fn follow_selection(marks: &[Mark], moves: &Moves, selection: &Selection) -> Selection {
    let mut runs = Vec::new();
    let mut follow = |run: &Range<usize>| {
        let onward = marks[marks.partition_point(|mark| mark.row < run.start)..].iter();
        // The row after the last mark, and the row after the last one that was found.
        let (mut next, mut next_found) = (run.start, None);
        let mut unmarked = 0;
        for mark in onward.take_while(|mark| mark.row < run.end) {
            unmarked += mark.row - std::mem::replace(&mut next, mark.row + 1);
            let Some(found) = moves.row(mark.row) else { continue };
            let start = match std::mem::take(&mut unmarked) {
                0 => found,
                most => next_found.filter(|&start| start <= found && found - start <= most)?,
            };
            runs.push(start..found + 1);
            next_found = Some(found + 1);
        }
        (unmarked == 0 && next == run.end).then_some(())
    };
    let is_followed = selection.runs().iter().all(|run| follow(run).is_some());
    if is_followed { Selection::from_runs(runs) } else { Selection::default() }
}
