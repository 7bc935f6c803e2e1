//! Reads the nested records of a [`SignalTree`](super::SignalTree), whose type the view does not know.

use std::any::Any;
use std::collections::HashSet;

use temblor_core::{Readable, Ui};

use super::TreeRow;
use super::outline::{Outline, Place};
use crate::{RecordKey, RowKey};

/// A path is the indices that lead to a record, from the top level down.
pub(super) trait NestedRecords<K> {
    fn rebuild(&self, ui: &Ui, outline: &mut Outline);

    fn key(&self, ui: &Ui, path: &[usize]) -> Option<K>;

    /// What a record shows, with a chevron if it has children, and how many siblings it is among.
    fn row(&self, ui: &Ui, path: &[usize]) -> Option<(TreeRow, usize)>;

    /// Finds the records with these keys, and opens those around them.
    fn expose(&self, ui: &Ui, wanted: HashSet<K>, outline: &mut Outline) -> Vec<Place>;
}

pub(super) struct Nested<L, T, K> {
    pub roots: L,
    pub key: Box<dyn Fn(&T) -> K>,
    pub row: Box<dyn Fn(&T) -> TreeRow>,
    pub children: Box<Children<T>>,
}

type Children<T> = dyn Fn(&T) -> &[T];

impl<L: Readable<Value = Vec<T>>, T: Any, K> Nested<L, T, K> {
    /// Looks at a record, and at how many siblings it is among.
    fn with<R>(&self, ui: &Ui, path: &[usize], look: impl FnOnce(&T, usize) -> R) -> Option<R> {
        let (&last, above) = path.split_last()?;
        self.roots.with(ui, |roots| {
            let mut siblings = &roots[..];
            for &index in above {
                siblings = (self.children)(siblings.get(index)?);
            }
            Some(look(siblings.get(last)?, siblings.len()))
        })
    }
}

impl<L: Readable<Value = Vec<T>>, T: Any, K: RecordKey> NestedRecords<K> for Nested<L, T, K> {
    fn rebuild(&self, ui: &Ui, outline: &mut Outline) {
        self.roots.with(ui, |roots| {
            outline.rebuild(
                (&roots[..], roots.len()),
                |records, index| RowKey::of((self.key)(&records[index])),
                |&records, index| {
                    let children = (self.children)(&records[index]);
                    (children, children.len())
                },
            );
        });
    }

    fn key(&self, ui: &Ui, path: &[usize]) -> Option<K> {
        self.with(ui, path, |record, _| (self.key)(record))
    }

    fn row(&self, ui: &Ui, path: &[usize]) -> Option<(TreeRow, usize)> {
        self.with(ui, path, |record, siblings| {
            let mut row = (self.row)(record);
            row.has_chevron |= !(self.children)(record).is_empty();
            (row, siblings)
        })
    }

    fn expose(&self, ui: &Ui, mut wanted: HashSet<K>, outline: &mut Outline) -> Vec<Place> {
        self.roots.with(ui, |roots| {
            let mut found = Vec::new();
            // The levels on the way down, each with the key and the place of its parent.
            let mut stack = vec![(None::<(RowKey, Place)>, roots.iter().enumerate())];
            while let Some((parent, siblings)) = stack.last_mut().filter(|_| !wanted.is_empty()) {
                let Some((index, record)) = siblings.next() else {
                    stack.pop();
                    continue;
                };
                let place = Place { parent: parent.map(|(key, _)| key), index };
                let (key, children) = ((self.key)(record), (self.children)(record));
                if wanted.remove(&key) {
                    found.push(place);
                    for (key, place) in stack.iter().filter_map(|(parent, _)| *parent) {
                        outline.set_open(key, Some(place), true);
                    }
                }
                if !children.is_empty() {
                    stack.push((Some((RowKey::of(key), place)), children.iter().enumerate()));
                }
            }
            found
        })
    }
}
