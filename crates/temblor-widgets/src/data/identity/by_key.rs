//! Finds marked rows by their keys.
//!
//! Most changes shift rows together, so each row is first looked for where the one before it
//! suggests. Then come the model's own index, the rows nearby, and last one pass over all the rows.

use std::collections::HashMap;

use super::marks::follow_selection;
use super::{Mark, Moves, Outcome, RowKey, RowLookup};
use crate::Selection;

/// How far from its former place a row is looked for, before all the rows are read.
const NEARBY: usize = 1024;
/// Reading this many keys costs less than a frame, so no shortcut is taken with them.
pub(in crate::data) const FEW_ROWS: usize = 16_384;

/// The rows before a change.
pub(in crate::data) struct Before<'a> {
    pub count: usize,
    pub marks: Vec<Mark>,
    pub selection: &'a Selection,
    /// The rows that gestures involve. Losing one of these matters more than losing one in view.
    pub in_use: Vec<usize>,
}

pub(in crate::data) fn follow(
    before: &Before,
    count: usize,
    key_of: impl Fn(usize) -> Option<RowKey>,
    look_up: impl Fn(RowKey) -> RowLookup,
) -> Outcome {
    let growth = count.cast_signed() - before.count.cast_signed();
    let (mut found, mut missing) = (Vec::new(), HashMap::new());
    let mut shift = 0;
    for &Mark { row, print } in &before.marks {
        let has_key = |&row: &usize| row < count && key_of(row) == Some(print.whole);
        let mut guesses =
            [shift, growth, 0].into_iter().filter_map(|by| row.checked_add_signed(by));
        match guesses.find(has_key).map_or_else(|| look_up(print.whole), RowLookup::At) {
            RowLookup::At(now) if has_key(&now) => {
                shift = now.cast_signed() - row.cast_signed();
                found.push((row, now));
            }
            RowLookup::Gone => {}
            _ => _ = missing.insert(print.whole, row),
        }
    }

    let around = |row: usize| row.saturating_sub(NEARBY)..(row + NEARBY + 1).min(count);
    let places = missing.values().flat_map(|&row| [row, row.saturating_add_signed(growth)]);
    let nearby = Selection::from_runs(places.map(around));
    search(nearby.iter(), &key_of, &mut missing, &mut found);
    found.sort_unstable();
    if count <= FEW_ROWS || !are_gone(before, growth, &missing, &found) {
        search(0..count, &key_of, &mut missing, &mut found);
    }

    let is_unchanged = growth == 0
        && found.len() == before.marks.len()
        && found.iter().all(|(former, now)| former == now);
    let has_same_rows = growth == 0 && found.len() == before.marks.len();
    let moves: Moves = found.into_iter().collect();
    let selection = if is_unchanged || (has_same_rows && before.selection.len() == count) {
        before.selection.clone()
    } else {
        follow_selection(&before.marks, &moves, before.selection)
    };
    Outcome { count, moves, is_steady: false, is_inferred: false, selection }
}

fn search(
    rows: impl Iterator<Item = usize>,
    key_of: impl Fn(usize) -> Option<RowKey>,
    missing: &mut HashMap<RowKey, usize>,
    found: &mut Vec<(usize, usize)>,
) {
    for row in rows {
        if missing.is_empty() {
            break;
        }
        found.extend(key_of(row).and_then(|key| missing.remove(&key)).map(|former| (former, row)));
    }
}

/// Whether a small removal explains the rows that are missing, so that a full pass would be wasted.
fn are_gone(
    before: &Before,
    growth: isize,
    missing: &HashMap<RowKey, usize>,
    found: &[(usize, usize)],
) -> bool {
    let matters = |row: &&usize| before.selection.contains(**row) || before.in_use.contains(row);
    let removed = growth.min(0).unsigned_abs();
    let is_in_order = found.is_sorted_by_key(|&(_, now)| now);
    let is_explained = missing.len() <= removed
        || (missing.len() <= found.len() && missing.values().filter(matters).count() <= removed);
    is_in_order && removed <= NEARBY && is_explained
}
