//! Short strings shaped lately, shared by every label that shows one.
//!
//! New entries go into a young map. When that is full it becomes the old one, and the one before is
//! dropped; a hit in the old map moves back. So what is in use stays, without any bookkeeping.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::TextStyle;
use super::shaping::Source;

const ENTRIES_PER_AGE: usize = 512;
const MAX_TEXT_BYTES: usize = 96;

pub(super) struct ShapeCache<T> {
    young: FxHashMap<u64, Entry<T>>,
    old: FxHashMap<u64, Entry<T>>,
}

struct Entry<T> {
    text: Box<str>,
    style: TextStyle,
    shaped: T,
}

impl<T> Default for ShapeCache<T> {
    fn default() -> Self {
        Self { young: FxHashMap::default(), old: FxHashMap::default() }
    }
}

impl<T: Clone> ShapeCache<T> {
    pub(super) fn get(&mut self, source: Source<'_>) -> Option<T> {
        let key = key_of(source)?;
        if let Some(entry) = self.old.remove(&key) {
            self.keep(key, entry);
        }
        let entry = self.young.get(&key)?;
        (*entry.text == *source.text && entry.style == *source.style).then(|| entry.shaped.clone())
    }

    pub(super) fn insert(&mut self, source: Source<'_>, shaped: &T) {
        if let Some(key) = key_of(source) {
            let (text, style) = (source.text.into(), source.style.clone());
            self.keep(key, Entry { text, style, shaped: shaped.clone() });
        }
    }

    fn keep(&mut self, key: u64, entry: Entry<T>) {
        if self.young.len() >= ENTRIES_PER_AGE {
            std::mem::swap(&mut self.young, &mut self.old);
            self.young.clear();
        }
        self.young.insert(key, entry);
    }
}

/// `None` for text that is not worth keeping.
fn key_of(Source { text, style, spans, .. }: Source<'_>) -> Option<u64> {
    let metrics =
        (style.size.to_bits(), style.line_height.to_bits(), style.tabular, style.han_forms);
    (text.len() <= MAX_TEXT_BYTES && spans.is_empty())
        .then(|| FxBuildHasher.hash_one((text, &style.family, metrics, style.weight, style.italic)))
}
