//! What the views share that take their rows from a signal.
//!
//! Such a view keeps no copy of the list. It is updated when the list's version changes, and then
//! finds the rows that it has a use for by their keys, as any view with keys does.

use std::any::Any;
use std::cell::Cell;
use std::collections::HashSet;
use std::hash::Hash;
use std::rc::Rc;

use temblor_core::{Context, Readable, Ui};

use super::identity::outwards;
use super::rows::{MOST_ROWS, Rows};
use super::{RowKey, Selection};

/// What can name a record in a view that takes its rows from a signal: an id, a name or a path.
pub trait RecordKey: Any + Clone + Eq + Hash {}

impl<K: Any + Clone + Eq + Hash> RecordKey for K {}

/// Tells when a signal has changed, and has its view updated when it does.
pub(super) struct Watch {
    version: Box<dyn Fn(&Ui) -> u64>,
    start: Option<Box<Start>>,
    seen: Option<u64>,
}

type Start = dyn FnOnce(&mut Context);

impl Watch {
    pub(super) fn new(value: impl Readable) -> Self {
        let start = move |cx: &mut Context| {
            let id = cx.id();
            cx.ui_mut().update_on_change(id, value);
        };
        let version = Box::new(move |ui: &Ui| value.version(ui));
        Self { version, start: Some(Box::new(start)), seen: None }
    }

    /// Whether the value may have changed since this was last asked.
    pub(super) fn has_changed(&mut self, cx: &mut Context) -> bool {
        if let Some(start) = self.start.take() {
            start(cx);
        }
        let version = (self.version)(cx.ui());
        let has_changed = self.seen.replace(version) != Some(version);
        if has_changed {
            cx.request_layout();
        }
        has_changed
    }
}

/// The keys of the selected records. `two_way` reads and writes them with no `Ui` to look them up in.
pub(super) struct SelectedKeys<K> {
    keys: Vec<K>,
    /// Whether the app has set `keys`, and their rows have yet to be found.
    is_wanted: bool,
    /// Whether anything reads more than the first, so that selecting a million rows copies no keys.
    lists_all: Cell<bool>,
    /// The rows that `keys` was made from.
    rows: Option<Selection>,
}

impl<K> Default for SelectedKeys<K> {
    fn default() -> Self {
        Self { keys: Vec::new(), is_wanted: false, lists_all: Cell::new(false), rows: None }
    }
}

impl<K: RecordKey> SelectedKeys<K> {
    pub(super) fn first(&self) -> Option<&K> {
        self.keys.first()
    }

    pub(super) fn all(&self) -> Vec<K> {
        self.lists_all.set(true);
        self.keys.clone()
    }

    pub(super) fn want(&mut self, keys: impl IntoIterator<Item = K>) {
        (self.keys, self.is_wanted) = (keys.into_iter().collect(), true);
    }

    /// The keys that the app has asked for, if their rows have yet to be found.
    pub(super) fn take_wanted(&mut self) -> Option<HashSet<K>> {
        std::mem::take(&mut self.is_wanted).then(|| {
            self.forget_rows();
            self.keys.drain(..).collect()
        })
    }

    /// Notes that the same rows may hold other records.
    pub(super) fn forget_rows(&mut self) {
        self.rows = None;
    }

    /// Selects the records that the app has named by their keys, and scrolls to show that. Then it
    /// notes the keys of the selected rows.
    pub(super) fn match_rows(&mut self, rows: &mut Rows, key_of: impl Fn(usize) -> Option<K>) {
        if let Some(mut wanted) = self.take_wanted() {
            // A record that has just been added is most often last, and any other near the current row.
            let (count, near) = (rows.count(), rows.cursor.unwrap_or(0));
            let mut found = Vec::new();
            for row in count.checked_sub(1).into_iter().chain(outwards(near, count)) {
                if wanted.is_empty() {
                    break;
                }
                found.extend(key_of(row).filter(|key| wanted.remove(key)).map(|_| row));
            }
            rows.select(found.into_iter().collect());
            rows.reveal_cursor();
        }
        self.note(&rows.selection, key_of);
    }

    pub(super) fn note(&mut self, selection: &Selection, key_of: impl Fn(usize) -> Option<K>) {
        if !self.is_wanted && self.rows.as_ref() != Some(selection) {
            let most = if self.lists_all.get() { usize::MAX } else { 1 };
            self.keys = selection.iter().take(most).filter_map(key_of).collect();
            self.rows = Some(selection.clone());
        }
    }
}

/// A flat list of records in a signal, with the type of the records erased.
pub(super) struct Records<K> {
    watch: Watch,
    count: Box<dyn Fn(&Ui) -> usize>,
    key: Box<Read<Option<K>>>,
    pub selected: SelectedKeys<K>,
}

/// Reads something of the record in a row.
pub(super) type Read<V> = dyn Fn(&Ui, usize) -> V;

impl<K: RecordKey> Records<K> {
    pub(super) fn new<T: Any>(
        list: impl Readable<Value = Vec<T>>,
        key: Rc<dyn Fn(&T) -> K>,
    ) -> Self {
        Self {
            watch: Watch::new(list),
            count: Box::new(move |ui| list.with(ui, Vec::len)),
            key: Box::new(move |ui, row| list.with(ui, |records| records.get(row).map(&*key))),
            selected: SelectedKeys::default(),
        }
    }

    /// Tells `rows` if the list has changed, and gives its length.
    pub(super) fn poll(&mut self, cx: &mut Context, rows: &mut Rows) -> usize {
        if self.watch.has_changed(cx) {
            rows.expect_change();
            self.selected.forget_rows();
        }
        (self.count)(cx.ui()).min(MOST_ROWS)
    }

    pub(super) fn row_key(&self, ui: &Ui, row: usize) -> Option<RowKey> {
        (self.key)(ui, row).map(RowKey::of)
    }

    /// Brings the selected rows and the selected keys together.
    pub(super) fn match_selection(&mut self, ui: &Ui, rows: &mut Rows) {
        self.selected.match_rows(rows, |row| (self.key)(ui, row));
    }
}
