//! Finding rows again after the data has changed.
//!
//! A view works with indices. For the few rows that it has a use for (those in view, selected,
//! pressed, edited or dragged) it also keeps [`Marks`], which say what was at each index. After a
//! change it looks for those rows only, by their keys or else by their text. The result is an
//! [`Outcome`], through which every index that the view holds is mapped. A change that is known
//! exactly, such as a sort or an announced insertion, gives an `Outcome` with no search.

pub(super) mod by_key;
pub(super) mod by_text;
mod marks;
mod moves;

use std::cell::Cell;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

pub(super) use marks::{Evidence, Fingerprint, Mark, Marks};
pub(super) use moves::{Moves, Outcome};

/// The indices below `count`, the nearest to `start` first.
pub(super) fn outwards(start: usize, count: usize) -> impl Iterator<Item = usize> {
    let start = start.min(count);
    let pair =
        move |by: usize| [Some(start + by).filter(|&it| it < count), start.checked_sub(by + 1)];
    (0..start.max(count - start)).flat_map(pair).flatten()
}

/// A lasting name for a row's record, such as its id in a database. No two rows may share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct RowKey(pub u64);

impl RowKey {
    /// The key of a record that is named by something other than a number, such as a path.
    pub fn of(name: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        name.hash(&mut hasher);
        Self(hasher.finish())
    }
}

impl From<u64> for RowKey {
    fn from(id: u64) -> Self {
        Self(id)
    }
}

impl From<u32> for RowKey {
    fn from(id: u32) -> Self {
        Self(id.into())
    }
}

impl From<usize> for RowKey {
    fn from(id: usize) -> Self {
        Self(id as u64)
    }
}

/// A model's answer to which row has a [`RowKey`]. An `Option<usize>` converts into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowLookup {
    /// The row at this index has it.
    At(usize),
    /// No row has it.
    Gone,
    /// The model keeps no index of its keys, so the view must search.
    Unknown,
}

impl From<Option<usize>> for RowLookup {
    fn from(row: Option<usize>) -> Self {
        row.map_or(Self::Gone, Self::At)
    }
}

/// The index of a record, which its view keeps up to date. Clones share it.
#[derive(Clone, Default)]
pub(crate) struct TrackedRow(Rc<Cell<Option<usize>>>);

impl TrackedRow {
    /// Where the record is, unless it has gone or can no longer be told from the others.
    pub(crate) fn get(&self) -> Option<usize> {
        self.0.get()
    }

    pub(super) fn set(&self, row: Option<usize>) {
        self.0.set(row);
    }

    /// Whether anything besides the view still holds it.
    pub(super) fn is_in_use(&self) -> bool {
        Rc::strong_count(&self.0) > 1
    }
}
