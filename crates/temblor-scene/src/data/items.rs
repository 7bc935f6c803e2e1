//! Follows the items of a list as the list changes, so that each keeps its row.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use minijinja::value::ValueKind;

use super::scope::Source;
use super::{Failure, Name, Place, Reader, Scope};
use crate::Each;
use crate::suggest::quoted;
use crate::template::{Dynamic, from_dynamic};

/// The list of one `each`, in one scope.
pub(crate) struct Items {
    each: Each,
    scope: Rc<Scope>,
    rows: RefCell<Vec<Rc<Row>>>,
    /// The list's revision when the rows were last matched to it.
    revision: Cell<Option<u64>>,
    /// Whether the rows stay as they were first found, as they do while an action goes through them.
    is_frozen: bool,
}

/// One item, for as long as it is in the list.
pub(crate) struct Row {
    item: RefCell<Dynamic>,
    index: Cell<usize>,
    /// A row that has left keeps its item, for the actions that are still running.
    has_left: Cell<bool>,
}

impl Row {
    pub(super) fn item(&self) -> Dynamic {
        self.item.borrow().clone()
    }

    pub(super) fn last_index(&self) -> usize {
        self.index.get()
    }
}

/// A row is equal only to itself.
impl PartialEq for Row {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Items {
    pub(crate) fn following(each: &Each, scope: &Rc<Scope>) -> Rc<Self> {
        Self::new(each, scope, false)
    }

    pub(crate) fn frozen(each: &Each, scope: &Rc<Scope>) -> Rc<Self> {
        Self::new(each, scope, true)
    }

    fn new(each: &Each, scope: &Rc<Scope>, is_frozen: bool) -> Rc<Self> {
        let (each, scope) = (each.clone(), Rc::clone(scope));
        Rc::new(Self {
            each,
            scope,
            rows: RefCell::default(),
            revision: Cell::new(None),
            is_frozen,
        })
    }

    /// The rows whose items pass the `if`, in order.
    pub(crate) fn rows(self: &Rc<Self>, reader: &Reader) -> Result<Vec<Rc<Row>>, Failure> {
        self.refresh(reader)?;
        let all = self.rows.borrow().clone();
        reader.spend(all.len() as u64)?;
        let Some(filter) = &self.each.filter else { return Ok(all) };
        let mut passed = Vec::new();
        for row in all {
            if reader.holds(filter, &self.scope_of(Some(&row)))? {
                passed.push(row);
            }
        }
        Ok(passed)
    }

    /// The scope of a row's copy, or with `None` that of a copy which stands in for an empty list.
    pub(crate) fn scope_of(self: &Rc<Self>, row: Option<&Rc<Row>>) -> Scope {
        let name = |source: fn(_, _) -> Source| {
            row.map_or_else(Name::absent, |row| Name::new(source(Rc::clone(self), Rc::clone(row))))
        };
        let mut scope = Scope::inside(&self.scope);
        scope.add(&self.each.item, name(Source::Item));
        if let Some(index) = &self.each.index {
            scope.add(index, name(Source::Index));
        }
        scope
    }

    /// Where a row's item is kept.
    pub(super) fn place_of(&self, row: &Row, reader: &Reader) -> Result<Place, Failure> {
        self.refresh(reader)?;
        if row.has_left.get() {
            return Err(format!("{} is no longer in its list", quoted(&self.each.item)).into());
        }
        Ok(Place::of(&self.each.list, &self.scope, reader)?.then(row.index.get().to_string()))
    }

    /// Brings the rows up to date, and gives the list's revision.
    pub(super) fn refresh(&self, reader: &Reader) -> Result<u64, Failure> {
        if let Some(revision) = self.revision.get().filter(|_| self.is_frozen) {
            return Ok(revision);
        }
        let list = self.scope.read(&self.each.list, reader)?;
        if self.revision.get() == Some(list.revision) {
            return Ok(list.revision);
        }
        if list.value.kind() != ValueKind::Seq {
            return Err(format!("wrong type: {} is not a list", quoted(&self.each.list)).into());
        }
        reader.spend(list.value.len().unwrap_or(0) as u64)?;
        let items: Vec<Dynamic> = list.value.try_iter().into_iter().flatten().collect();
        let former = self.rows.take();
        former.iter().for_each(|row| row.has_left.set(true));
        let kept = match &self.each.key {
            Some(key) => match_by_key(former, &items, key),
            None => match_by_place(former, &items),
        };
        let rows = items.into_iter().zip(kept).enumerate().map(|(index, (item, kept))| {
            let blank =
                || Row { item: RefCell::default(), index: 0.into(), has_left: false.into() };
            let row = kept.unwrap_or_else(|| Rc::new(blank()));
            row.item.replace(item);
            row.index.set(index);
            row.has_left.set(false);
            row
        });
        self.rows.replace(rows.collect());
        self.revision.set(Some(list.revision));
        Ok(list.revision)
    }
}

/// The former row of each item. Items that share a key take its rows in order.
fn match_by_key(former: Vec<Rc<Row>>, items: &[Dynamic], field: &str) -> Vec<Option<Rc<Row>>> {
    let key_of = |item: &Dynamic| Some(from_dynamic(&item.get_attr(field).ok()?).ok()?.to_string());
    let mut by_key = HashMap::<_, Vec<_>>::new();
    for row in former.into_iter().rev() {
        by_key.entry(key_of(&row.item())).or_default().push(row);
    }
    items.iter().map(|item| by_key.get_mut(&key_of(item))?.pop()).collect()
}

/// The former row of each item. The unchanged items at both ends keep theirs, so that one item can
/// come or go anywhere. Those between are matched by place, so that one can be edited.
fn match_by_place(mut former: Vec<Rc<Row>>, items: &[Dynamic]) -> Vec<Option<Rc<Row>>> {
    let is_same = |(row, item): &(&Rc<Row>, &Dynamic)| *row.item.borrow() == **item;
    let head = former.iter().zip(items).take_while(is_same).count();
    let tail =
        former[head..].iter().rev().zip(items[head..].iter().rev()).take_while(is_same).count();
    let last = former.split_off(former.len() - tail);
    let first = former.into_iter().map(Some).chain(std::iter::repeat(None));
    first.take(items.len() - tail).chain(last.into_iter().map(Some)).collect()
}
