//! Finds marked rows that have no keys, by what they show.
//!
//! Text is weaker evidence than a key: two rows may read the same, and a record's text may change.
//! So a row is followed only where its text leaves no doubt, and only a short way.

use std::collections::HashMap;

use super::by_key::Before;
use super::marks::follow_selection;
use super::{Evidence, Fingerprint, Mark, Moves, Outcome, RowKey};
use crate::Selection;

/// How far from its former place a row is looked for.
const NEARBY: usize = 16;

pub(in crate::data) fn follow(
    before: &Before,
    count: usize,
    evidence: Evidence,
    mut read: impl FnMut(usize) -> Fingerprint,
) -> Outcome {
    let (marks, growth) = (&before.marks, count.cast_signed() - before.count.cast_signed());
    let mut cache = HashMap::new();
    let mut read =
        |row: usize| (row < count).then(|| *cache.entry(row).or_insert_with(|| read(row)));
    let mut copies = HashMap::<RowKey, usize>::new();
    marks.iter().for_each(|mark| *copies.entry(mark.print.whole).or_default() += 1);
    let is_unique = |mark: &&Mark| copies[&mark.print.whole] == 1;

    let (mut found, mut missing) = (Vec::new(), Vec::new());
    for mark in marks.iter().filter(is_unique) {
        let shifted = mark.row.checked_add_signed(growth).filter(|_| growth != 0);
        let places = [Some(mark.row), shifted];
        match places.map(|row| row.filter(|&row| read(row) == Some(mark.print))) {
            [Some(now), None] | [None, Some(now)] => found.push((mark.row, now)),
            [None, None] => missing.push(mark),
            [Some(_), Some(_)] => {}
        }
    }

    let around = |mark: &&Mark| mark.row.saturating_sub(NEARBY)..mark.row + NEARBY + 1;
    let mut nearby = HashMap::<RowKey, Option<usize>>::new();
    for row in Selection::from_runs(missing.iter().map(around)).iter() {
        if let Some(print) = read(row) {
            nearby.entry(print.whole).and_modify(|only| *only = None).or_insert(Some(row));
        }
    }
    let place_of = |mark: &&Mark| Some((mark.row, (*nearby.get(&mark.print.whole)?)?));
    let candidates: Vec<_> = missing.iter().filter_map(place_of).collect();
    // A row that reads the same may be a twin that was out of view, unless every row was marked or
    // a neighbour has moved with it.
    let is_credible = |&(former, now): &(usize, usize)| {
        let is_neighbour = |&(other, other_now): &(usize, usize)| {
            other.abs_diff(former) == 1 && other + now == former + other_now
        };
        growth == 0 || marks.len() == before.count || candidates.iter().any(is_neighbour)
    };
    found.extend(candidates.iter().copied().filter(is_credible));

    let remaining = marks.iter().filter(|mark| mark.row < count);
    let present: Vec<_> = remaining.filter_map(|mark| Some((mark, read(mark.row)?))).collect();
    let is_steady = found.iter().all(|(former, now)| former == now)
        && if growth == 0 {
            // Values may have been updated in place, if the rows still begin as they did.
            let alike = present.iter().filter(|(mark, now)| mark.print.first == now.first).count();
            present.len() <= 1 || 2 * alike >= present.len()
        } else {
            present.iter().all(|(mark, now)| mark.print == *now)
        };
    if is_steady && growth == 0 && evidence == Evidence::Texts {
        let twins = present.iter().filter(|(mark, now)| !is_unique(mark) && mark.print == *now);
        found.extend(twins.map(|(mark, _)| (mark.row, mark.row)));
    }

    let moves: Moves = found.into_iter().collect();
    let selection = if is_steady {
        before.selection.clone().below(count)
    } else {
        follow_selection(marks, &moves, before.selection)
    };
    Outcome { count, moves, is_steady, is_inferred: evidence == Evidence::Widgets, selection }
}
