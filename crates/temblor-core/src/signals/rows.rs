//! Signals for the rows of a keyed list, which read and write through to the list.
//!
//! A row keeps its key, its index and a copy of its record as of the last time that the list was
//! matched. While only its own rows have written to the list, the indices hold, and a write costs the
//! same however long the list is. After any other write, a row finds its record by key, and compares
//! that with its copy to tell whether it has changed. A row whose record has gone reads as its copy
//! until its node is removed.

use std::any::Any;
use std::cell::Cell;
use std::hash::Hash;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{Address, FOREIGN, Kind, Lens, Signals, ValueKey, Version};

slotmap::new_key_type! {
    pub(crate) struct ListKey;
}

pub(super) struct List {
    /// `None` for a derived list, whose rows cannot be written.
    source: Option<Address>,
    /// The version of the source for which the rows' indices hold.
    matched: Option<Version>,
    /// The rows that were written since the list was matched.
    written: Vec<ValueKey>,
}

pub(super) struct Row {
    list: ListKey,
    index: usize,
    record: Box<dyn Record>,
    version: Version,
    is_written: bool,
    /// The last search for its record: the source's version then, and where the record was.
    found: Cell<Option<(Version, Option<usize>)>>,
    /// The last comparison with its copy: the source's version then, and whether they differed.
    compared: Cell<Option<(Version, bool)>>,
}

impl Row {
    fn is_outdated(&self, record: &dyn Any) -> bool {
        self.is_written || self.record.differs_from(record)
    }

    /// The copy of a record that has gone, to write to at time `now`.
    pub(super) fn last_value_mut(&mut self, now: Version) -> &mut dyn Any {
        (self.version, self.is_written) = (now, true);
        self.record.copy_mut()
    }
}

type ElementMut = fn(&mut dyn Any, usize) -> &mut dyn Any;

/// A row's key and copy, with their types erased.
trait Record {
    fn copy(&self) -> &dyn Any;
    fn copy_mut(&mut self) -> &mut dyn Any;
    fn differs_from(&self, record: &dyn Any) -> bool;
    /// The index of the record with its key, trying `index` first.
    fn find(&self, list: &dyn Any, index: usize) -> Option<usize>;
    fn element<'a>(&self, list: &'a dyn Any, index: usize) -> &'a dyn Any;
    fn element_mut(&self) -> ElementMut;
}

struct Keyed<T, K> {
    copy: T,
    key: Rc<K>,
    key_of: Rc<dyn Fn(&T) -> K>,
}

fn as_list<T: Any>(list: &dyn Any) -> &[T] {
    list.downcast_ref::<Vec<T>>().expect(FOREIGN)
}

impl<T: Any + PartialEq, K: Any + Eq> Record for Keyed<T, K> {
    fn copy(&self) -> &dyn Any {
        &self.copy
    }

    fn copy_mut(&mut self) -> &mut dyn Any {
        &mut self.copy
    }

    fn differs_from(&self, record: &dyn Any) -> bool {
        record.downcast_ref() != Some(&self.copy)
    }

    fn find(&self, list: &dyn Any, index: usize) -> Option<usize> {
        let (list, is_mine) = (as_list::<T>(list), |record: &T| (self.key_of)(record) == *self.key);
        if list.get(index).is_some_and(is_mine) {
            Some(index)
        } else {
            list.iter().position(is_mine)
        }
    }

    fn element<'a>(&self, list: &'a dyn Any, index: usize) -> &'a dyn Any {
        &as_list::<T>(list)[index]
    }

    fn element_mut(&self) -> ElementMut {
        |list, index| &mut list.downcast_mut::<Vec<T>>().expect(FOREIGN)[index]
    }
}

/// The way from a value to one row of a list in it.
pub(super) struct Step {
    lens: Lens,
    index: usize,
    element: ElementMut,
}

impl Step {
    pub(super) fn take(self, whole: &mut dyn Any) -> &mut dyn Any {
        (self.element)(self.lens.get_mut(whole), self.index)
    }
}

impl<C> Signals<C> {
    pub(crate) fn remove_list(&mut self, key: ListKey) {
        self.lists.remove(key);
    }

    /// The row's record as it is now, or its copy if the record has gone.
    pub(super) fn row_value<'a>(&'a self, row: &'a Row) -> &'a dyn Any {
        let live = self.locate(row).and_then(|(source, index)| {
            Some(row.record.element(source.lens.get(self.peek(source.key)?), index))
        });
        live.unwrap_or(row.record.copy())
    }

    /// A row that has changed has its list's version, which it keeps once it has been matched.
    pub(super) fn row_version(&self, row: &Row) -> Version {
        let Some((list, _, version)) = self.source_of(row) else { return row.version };
        let has_changed = match row.compared.get() {
            _ if row.is_written || list.matched == Some(version) => row.is_written,
            Some((compared, differs)) if compared == version => differs,
            _ => {
                let differs = row.record.differs_from(self.row_value(row));
                row.compared.set(Some((version, differs)));
                differs
            }
        };
        if has_changed { version.max(row.version) } else { row.version }
    }

    /// Begins a write to a value. It gives the outermost value that holds it, and the steps in from
    /// there, the last first. Each row on the way counts as written.
    #[track_caller]
    pub(super) fn write_through_rows(
        &mut self,
        mut key: ValueKey,
    ) -> Option<(ValueKey, Vec<Step>)> {
        let (mut steps, mut rows) = (Vec::new(), Vec::new());
        while let Kind::Row(row) = &self.values.get(key)?.kind {
            assert!(
                self.lists.get(row.list).is_none_or(|list| list.source.is_some()),
                "this row belongs to a derived list, which cannot be written; change the signal that the list is derived from"
            );
            let (Some((source, index)), Some((list, _, version))) =
                (self.locate(row), self.source_of(row))
            else {
                break;
            };
            steps.push(Step { lens: source.lens, index, element: row.record.element_mut() });
            rows.push((key, index, list.matched == Some(version)));
            key = source.key;
        }
        self.clock += 1;
        for (key, index, is_matched) in rows {
            self.note_write(key);
            let Kind::Row(row) = &mut self.values[key].kind else { continue };
            let list = &mut self.lists[row.list];
            if is_matched {
                list.matched = Some(self.clock);
            }
            if !std::mem::replace(&mut row.is_written, true) {
                list.written.push(key);
            }
            // It stays where it is, even if the write changes its key.
            row.found.set(Some((self.clock, Some(index))));
        }
        Some((key, steps))
    }

    /// Adds a row that is matched by itself, for a view that shows a few records of a long list.
    pub(crate) fn add_lone_row<T: Any + PartialEq, K: Any + Eq>(
        &mut self,
        source: Option<Address>,
        index: usize,
        copy: T,
        key_of: impl Fn(&T) -> K + 'static,
    ) -> (ListKey, ValueKey) {
        let matched = source.and_then(|source| self.stored_version(source.key));
        let list = self.lists.insert(List { source, matched, written: Vec::new() });
        let record = Keyed { key: Rc::new(key_of(&copy)), copy, key_of: Rc::new(key_of) };
        (list, self.add_row(list, index, Box::new(record)))
    }

    pub(crate) fn is_row_outdated(&self, key: ValueKey, record: &dyn Any) -> bool {
        self.row(key).is_some_and(|row| row.is_outdated(record))
    }

    /// Gives a lone row its present index, and its record if that has changed.
    pub(crate) fn match_lone_row<T: Any>(
        &mut self,
        key: ValueKey,
        index: usize,
        changed: Option<T>,
    ) {
        let Some(Kind::Row(row)) = self.values.get_mut(key).map(|it| &mut it.kind) else { return };
        row.index = index;
        let list = row.list;
        let version = self.lists[list].source.and_then(|source| self.stored_version(source.key));
        if let Some(record) = changed {
            self.clock += 1;
            self.replace_copy(key, index, record, version);
        }
        self.lists[list].matched = version;
        self.lists[list].written.clear();
    }

    fn add_row(&mut self, list: ListKey, index: usize, record: Box<dyn Record>) -> ValueKey {
        let (version, found, compared) = (self.clock, Cell::new(None), Cell::new(None));
        self.add(Kind::Row(Row {
            list,
            index,
            record,
            version,
            is_written: false,
            found,
            compared,
        }))
    }

    /// Gives a row the record that is at `index` in this version of its source, and wakes its readers.
    fn replace_copy<T: Any>(
        &mut self,
        key: ValueKey,
        index: usize,
        record: T,
        version: Option<Version>,
    ) {
        self.note_write(key);
        let Kind::Row(row) = &mut self.values[key].kind else { return };
        *row.record.copy_mut().downcast_mut().expect(FOREIGN) = record;
        // A reader may have seen this change already, unless it found another record with the key.
        let was_misled =
            row.found.get().is_some_and(|(at, found)| Some(at) == version && found != Some(index));
        row.version = version.filter(|_| !was_misled).unwrap_or(self.clock);
        row.is_written = false;
    }

    fn source_of(&self, row: &Row) -> Option<(&List, Address, Version)> {
        let list = self.lists.get(row.list)?;
        Some((list, list.source?, self.stored_version(list.source?.key)?))
    }

    fn locate(&self, row: &Row) -> Option<(Address, usize)> {
        let (list, source, version) = self.source_of(row)?;
        let index = match row.found.get() {
            _ if list.matched == Some(version) => Some(row.index),
            Some((searched, index)) if searched == version => index,
            _ => row.record.find(source.lens.get(self.peek(source.key)?), row.index),
        };
        row.found.set(Some((version, index)));
        Some((source, index?))
    }

    fn row(&self, key: ValueKey) -> Option<&Row> {
        match &self.values.get(key)?.kind {
            Kind::Row(row) => Some(row),
            _ => None,
        }
    }
}

/// The rows of one keyed list, in order.
pub(crate) struct KeyedRows<T, K> {
    list: ListKey,
    key_of: Rc<dyn Fn(&T) -> K>,
    rows: Vec<(Rc<K>, ValueKey)>,
}

/// How the rows have to change. It is worked out first, as it needs only to read.
pub(crate) struct RowPlan<T, K> {
    /// The rows that stay but have new records, each by its new index.
    changed: Vec<(usize, T)>,
    /// Where each row comes from, or `None` if all keep their places.
    order: Option<Vec<Origin<T, K>>>,
}

enum Origin<T, K> {
    Kept(usize),
    New(K, T),
}

impl<T: Any + Clone + PartialEq, K: Any + Eq + Hash> KeyedRows<T, K> {
    pub(crate) fn new<C>(
        signals: &mut Signals<C>,
        source: Option<Address>,
        key_of: impl Fn(&T) -> K + 'static,
    ) -> Self {
        let list = signals.lists.insert(List { source, matched: None, written: Vec::new() });
        Self { list, key_of: Rc::new(key_of), rows: Vec::new() }
    }

    pub(crate) fn list(&self) -> ListKey {
        self.list
    }

    pub(crate) fn signal(&self, index: usize) -> ValueKey {
        self.rows[index].1
    }

    pub(crate) fn plan<C>(&self, signals: &Signals<C>, records: &[T]) -> RowPlan<T, K> {
        self.plan_written_rows(signals, records).unwrap_or_else(|| self.plan_all(signals, records))
    }

    /// The short way, for when only the list's own rows were written, and all kept their keys.
    fn plan_written_rows<C>(&self, signals: &Signals<C>, records: &[T]) -> Option<RowPlan<T, K>> {
        let list = &signals.lists[self.list];
        if list.matched != Some(signals.stored_version(list.source?.key)?) {
            return None;
        }
        let changed = list.written.iter().map(|&key| {
            let index = signals.row(key)?.index;
            ((self.key_of)(&records[index]) == *self.rows[index].0)
                .then(|| (index, records[index].clone()))
        });
        Some(RowPlan { changed: changed.collect::<Option<_>>()?, order: None })
    }

    fn plan_all<C>(&self, signals: &Signals<C>, records: &[T]) -> RowPlan<T, K> {
        let keys: Vec<K> = records.iter().map(&*self.key_of).collect();
        let exists = |index: usize| signals.contains(self.rows[index].1);
        let stays = |index: usize| {
            matches!((self.rows.get(index), keys.get(index)), (Some((old, _)), Some(new)) if **old == *new)
                && exists(index)
        };
        // Rows that share a key form a chain, and are handed out in order.
        let (mut first, mut next) =
            (FxHashMap::<&K, Option<usize>>::default(), vec![None; self.rows.len()]);
        let staying: Vec<bool> = (0..self.rows.len()).map(stays).collect();
        for index in (0..self.rows.len()).rev().filter(|&index| !staying[index] && exists(index)) {
            next[index] = first.insert(&self.rows[index].0, Some(index)).flatten();
        }
        let is_same_order = keys.len() == self.rows.len() && !staying.contains(&false);
        let (mut changed, mut order) = (Vec::new(), Vec::with_capacity(records.len()));
        for (index, (key, record)) in keys.into_iter().zip(records).enumerate() {
            let old = match staying.get(index) {
                Some(true) => Some(index),
                _ => first
                    .get_mut(&key)
                    .and_then(|head| head.take().inspect(|&old| *head = next[old])),
            };
            let Some((old, row)) = old.and_then(|old| Some((old, signals.row(self.rows[old].1)?)))
            else {
                order.push(Origin::New(key, record.clone()));
                continue;
            };
            if row.is_outdated(record) {
                changed.push((index, record.clone()));
            }
            order.push(Origin::Kept(old));
        }
        RowPlan { changed, order: (!is_same_order).then_some(order) }
    }

    /// Carries a plan out. Unless all rows keep their places, it gives each row's former index, with
    /// `None` for a new row. The caller removes the signals of the rows that are left over.
    pub(crate) fn apply<C>(
        &mut self,
        signals: &mut Signals<C>,
        plan: RowPlan<T, K>,
    ) -> Option<Vec<Option<usize>>> {
        let source = signals.lists[self.list].source;
        let version = source.and_then(|source| signals.stored_version(source.key));
        signals.clock += 1;
        let origins = plan.order.map(|order| self.rearrange(signals, order));
        for (index, record) in plan.changed {
            signals.replace_copy(self.rows[index].1, index, record, version);
        }
        let list = &mut signals.lists[self.list];
        list.matched = version;
        list.written.clear();
        origins
    }

    fn rearrange<C>(
        &mut self,
        signals: &mut Signals<C>,
        order: Vec<Origin<T, K>>,
    ) -> Vec<Option<usize>> {
        let former = std::mem::replace(&mut self.rows, Vec::with_capacity(order.len()));
        // A row that is left over has no place in the list, from now until it is removed.
        for (_, signal) in &former {
            if let Some(Kind::Row(row)) = signals.values.get_mut(*signal).map(|it| &mut it.kind) {
                row.list = ListKey::default();
            }
        }
        let places = order.into_iter().enumerate().map(|(index, origin)| match origin {
            Origin::Kept(old) => {
                if let Kind::Row(row) = &mut signals.values[former[old].1].kind {
                    (row.list, row.index) = (self.list, index);
                }
                self.rows.push(former[old].clone());
                Some(old)
            }
            Origin::New(key, copy) => {
                let key = Rc::new(key);
                let record = Keyed { copy, key: Rc::clone(&key), key_of: Rc::clone(&self.key_of) };
                let signal = signals.add_row(self.list, index, Box::new(record));
                self.rows.push((key, signal));
                None
            }
        });
        places.collect()
    }
}
