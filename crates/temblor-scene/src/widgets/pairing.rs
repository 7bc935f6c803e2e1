//! Tells which of a view's new rows are its former ones, so that the selection and the view can stay with them.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

/// For each new row, the index of the former row that it is.
pub(super) struct Pairing {
    former: Vec<Option<usize>>,
    is_taken: Vec<bool>,
}

impl Pairing {
    /// No row is paired yet.
    pub(super) fn new(former_count: usize, new_count: usize) -> Self {
        Self { former: vec![None; new_count], is_taken: vec![false; former_count] }
    }

    /// Pairs the remaining rows whose keys are equal. Rows with the same key pair up in their order.
    pub(super) fn by<K: Hash + Eq>(
        mut self,
        former_key: impl Fn(usize) -> K,
        new_key: impl Fn(usize) -> K,
    ) -> Self {
        let mut free = HashMap::<K, VecDeque<usize>>::new();
        for row in (0..self.is_taken.len()).filter(|&row| !self.is_taken[row]) {
            free.entry(former_key(row)).or_default().push_back(row);
        }
        for (row, former) in self.former.iter_mut().enumerate().filter(|it| it.1.is_none()) {
            *former = free.get_mut(&new_key(row)).and_then(VecDeque::pop_front);
            former.inspect(|&former| self.is_taken[former] = true);
        }
        self
    }

    pub(super) fn finish(self) -> Vec<Option<usize>> {
        self.former
    }
}
