//! Keeps named things in their rows while they are renamed.
//!
//! A document sorts variables and fields by name, so each letter of a new name could move a row from
//! under the caret. Instead, when one name has gone and one has come, the new one takes the old one's row.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};

/// The order in which each group of names was last shown. Each name has a number of its own.
#[derive(Default)]
pub(in crate::studio) struct Order(RefCell<HashMap<String, Vec<(usize, String)>>>);

impl Order {
    /// The names of a group in their order, each after an identity for its row. New ones come last.
    pub(in crate::studio) fn arrange<'a>(
        &self,
        group: &str,
        names: impl IntoIterator<Item = &'a String>,
    ) -> Vec<(String, String)> {
        let mut groups = self.0.borrow_mut();
        let known = groups.entry(group.to_owned()).or_default();
        let mut new: BTreeSet<_> = names.into_iter().collect();
        let gone: Vec<_> = (0..known.len()).filter(|&index| !new.remove(&known[index].1)).collect();
        if let ([index], Some(&name), 1) = (&gone[..], new.first(), new.len()) {
            known[*index].1.clone_from(name);
        } else {
            let next = known.iter().map(|entry| entry.0 + 1).max().unwrap_or(0);
            gone.into_iter().rev().for_each(|index| _ = known.remove(index));
            known.extend((next..).zip(new.into_iter().cloned()));
        }
        known.iter().map(|(number, name)| (format!("{group}/{number}"), name.clone())).collect()
    }
}
