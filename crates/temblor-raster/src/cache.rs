//! A map that keeps what was used lately, within a number of bytes.

use std::collections::hash_map::Entry;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::mem;

use rustc_hash::FxHashMap;

/// Stands for all that a cached value is made from. Equal things share an entry, wherever they are.
pub(crate) type Fingerprint = u64;

pub(crate) fn fingerprint(parts: impl Hash) -> Fingerprint {
    let mut hasher = DefaultHasher::new();
    parts.hash(&mut hasher);
    hasher.finish()
}

pub(crate) trait HeapSize {
    fn heap_bytes(&self) -> usize;
}

/// Two generations: when the young one has half the budget, the old one is dropped. A hit costs one
/// lookup and no bookkeeping.
pub(crate) struct Cache<V> {
    young: Generation<V>,
    old: Generation<V>,
    budget: usize,
}

struct Generation<V> {
    entries: FxHashMap<Fingerprint, V>,
    bytes: usize,
}

impl<V> Default for Generation<V> {
    fn default() -> Self {
        Self { entries: FxHashMap::default(), bytes: 0 }
    }
}

impl<V: HeapSize> Cache<V> {
    pub(crate) fn new(budget: usize) -> Self {
        Self { young: Generation::default(), old: Generation::default(), budget }
    }

    #[inline]
    pub(crate) fn get_or_make(&mut self, key: Fingerprint, make: impl FnOnce() -> V) -> &V {
        if self.young.bytes > self.budget / 2 {
            self.old = mem::take(&mut self.young);
        }
        match self.young.entries.entry(key) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let bytes = |value: &V| size_of::<V>() + value.heap_bytes();
                let kept = self.old.entries.remove(&key);
                self.old.bytes -= kept.as_ref().map_or(0, bytes);
                let value = kept.unwrap_or_else(make);
                self.young.bytes += bytes(&value);
                entry.insert(value)
            }
        }
    }

    /// Gives back what a frame took beyond the budget.
    pub(crate) fn trim(&mut self) {
        while self.bytes() > self.budget {
            self.old = mem::take(&mut self.young);
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.young.bytes + self.old.bytes
    }
}
