//! A map that keeps what was used lately, within a number of bytes.
//!
//! While a frame is painted it is only read, so that threads can share it without a lock. Each
//! thread keeps what it makes in its own [`Additions`], which the cache absorbs afterwards.

use std::collections::hash_map::Entry;
use std::hash::{BuildHasher, Hash, Hasher};
use std::mem;

use foldhash::quality::FixedState;
use rustc_hash::FxHashMap;

/// Stands for all that a cached value is made from. Equal things share an entry, wherever they are.
pub(crate) type Fingerprint = u64;

pub(crate) fn fingerprint(parts: impl Hash) -> Fingerprint {
    FixedState::default().hash_one(parts)
}

/// Makes a fingerprint piece by piece.
pub(crate) fn fingerprinter() -> impl Hasher {
    const STATE: &FixedState = &FixedState::with_seed(0);
    STATE.build_hasher()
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

fn bytes_of<V: HeapSize>(value: &V) -> usize {
    size_of::<V>() + value.heap_bytes()
}

/// The most that one frame holds on to, whatever the budget. The rest is made again when needed.
const MOST_IN_A_FRAME: usize = 32 << 20;

impl<V: HeapSize> Cache<V> {
    pub(crate) fn new(budget: usize) -> Self {
        Self { young: Generation::default(), old: Generation::default(), budget }
    }

    pub(crate) fn contains(&self, key: Fingerprint) -> bool {
        self.young.entries.contains_key(&key) || self.old.entries.contains_key(&key)
    }

    /// The quick part of [`get_or_make`](Self::get_or_make), which finds what was used lately.
    #[inline(always)]
    pub(crate) fn get_young(&self, key: Fingerprint) -> Option<&V> {
        self.young.entries.get(&key)
    }

    #[inline]
    pub(crate) fn get_or_make<'a>(
        &'a self,
        additions: &'a mut Additions<V>,
        key: Fingerprint,
        make: impl FnOnce() -> V,
    ) -> &'a V {
        if let Some(value) = self.get_young(key) {
            return value;
        }
        if let Some(value) = self.old.entries.get(&key) {
            additions.revived.push(key);
            return value;
        }
        let made = &mut additions.made;
        if made.bytes > MOST_IN_A_FRAME && !made.entries.contains_key(&key) {
            *made = Generation::default();
        }
        made.entries.entry(key).or_insert_with(|| {
            let value = make();
            made.bytes += bytes_of(&value);
            value
        })
    }

    pub(crate) fn absorb(&mut self, additions: &mut Additions<V>) {
        while let Some(key) = additions.revived.pop() {
            if let Some(value) = self.old.entries.remove(&key) {
                self.old.bytes -= bytes_of(&value);
                self.keep(key, value);
            }
        }
        if mem::take(&mut additions.made.bytes) > 0 {
            for (key, value) in additions.made.entries.drain() {
                self.keep(key, value);
            }
        }
        if self.young.bytes > MOST_IN_A_FRAME.max(self.budget) {
            self.trim();
        }
    }

    fn keep(&mut self, key: Fingerprint, value: V) {
        if let Entry::Vacant(entry) = self.young.entries.entry(key) {
            self.young.bytes += bytes_of(entry.insert(value));
        }
    }

    /// Gives back what a frame took beyond the budget.
    pub(crate) fn trim(&mut self) {
        while self.young.bytes > self.budget / 2 || self.bytes() > self.budget {
            self.old = mem::take(&mut self.young);
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.young.bytes + self.old.bytes
    }
}

/// What one thread has to tell a [`Cache`].
pub(crate) struct Additions<V> {
    made: Generation<V>,
    /// The keys that were found in the old generation.
    revived: Vec<Fingerprint>,
}

impl<V> Default for Additions<V> {
    fn default() -> Self {
        Self { made: Generation::default(), revived: Vec::new() }
    }
}
