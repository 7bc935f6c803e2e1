//! Values that know who has read them. `C` is what derived values and effects are run with.
//!
//! Every write moves a global clock on, and stamps the value with that time as its *version*. A
//! derived value or an effect keeps the versions of what it read. It is out of date exactly when one
//! of those differs now, which is checked when it is needed, so a derived value is never stale.
//!
//! So that no effect has to be polled, each value also lists its *observers*. After the handlers
//! have run, the values that were written wake their observers, and only those effects are checked.

mod effects;
mod lens;
mod rows;

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

pub(crate) use effects::{Due, EffectKey, Stage};
pub(crate) use lens::Lens;
pub(crate) use rows::{KeyedRows, ListKey};
use rustc_hash::FxHashSet;
use slotmap::SlotMap;

slotmap::new_key_type! {
    pub(crate) struct ValueKey;
}

pub(crate) type Version = u64;

pub(crate) const FOREIGN: &str = "this signal belongs to another `Ui`";

/// A value, or a field of one.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Address {
    pub key: ValueKey,
    pub lens: Lens,
}

pub(crate) struct Signals<C> {
    values: SlotMap<ValueKey, Value<C>>,
    lists: SlotMap<ListKey, rows::List>,
    effects: effects::Effects<C>,
    clock: Version,
    /// The values whose observers have yet to be woken.
    written: Vec<ValueKey>,
    /// What the running derived value or effect has read. `None` while none runs.
    reads: RefCell<Option<Vec<Read>>>,
    /// An empty list for the next reader, so that a binding which runs in every frame allocates nothing.
    spare_reads: Cell<Vec<Read>>,
}

struct Value<C> {
    kind: Kind<C>,
    observers: RefCell<FxHashSet<Observer>>,
    is_listed_as_written: bool,
}

enum Kind<C> {
    Source(Box<dyn Any>, Version),
    Row(rows::Row),
    Derived(Box<Derived<C>>),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Observer {
    Derived(ValueKey),
    Effect(EffectKey),
}

#[derive(Clone, Copy)]
pub(crate) struct Read {
    key: ValueKey,
    version: Version,
    /// Whether the reader can do without the value once it has gone.
    optional: bool,
}

/// Computes a derived value, unless it equals the one before.
type Compute<C> = dyn Fn(&C, Option<&dyn Any>) -> Option<Rc<dyn Any>>;

struct Derived<C> {
    compute: Box<Compute<C>>,
    value: RefCell<Option<Rc<dyn Any>>>,
    reads: RefCell<Rc<[Read]>>,
    version: Cell<Version>,
    /// When it was last known to be up to date.
    checked: Cell<Option<Version>>,
    /// When it last passed a change on to its observers.
    woken: Cell<Version>,
}

impl<C> Signals<C> {
    pub(crate) fn new() -> Self {
        Self {
            values: SlotMap::with_key(),
            lists: SlotMap::with_key(),
            effects: effects::Effects::new(),
            clock: 0,
            written: Vec::new(),
            reads: RefCell::new(None),
            spare_reads: Cell::default(),
        }
    }

    pub(crate) fn value_count(&self) -> usize {
        self.values.len()
    }

    pub(crate) fn contains(&self, key: ValueKey) -> bool {
        self.values.contains_key(key)
    }

    pub(crate) fn add_source(&mut self, value: Box<dyn Any>) -> ValueKey {
        self.add(Kind::Source(value, self.clock))
    }

    pub(crate) fn add_derived<T: Any + PartialEq>(
        &mut self,
        compute: impl Fn(&C) -> T + 'static,
    ) -> ValueKey {
        let compute = move |context: &C, former: Option<&dyn Any>| {
            let value = compute(context);
            (former.and_then(|former| former.downcast_ref()) != Some(&value))
                .then(|| Rc::new(value) as Rc<dyn Any>)
        };
        self.add(Kind::Derived(Box::new(Derived {
            compute: Box::new(compute),
            value: RefCell::new(None),
            reads: RefCell::new(Rc::new([])),
            version: Cell::new(0),
            checked: Cell::new(None),
            woken: Cell::new(0),
        })))
    }

    pub(crate) fn remove(&mut self, key: ValueKey) {
        let Some(value) = self.values.remove(key) else { return };
        if let Kind::Derived(derived) = value.kind {
            self.resubscribe(Observer::Derived(key), &derived.reads.borrow(), &[]);
        }
        // A reader that can do without the value has to hear that it has gone.
        self.clock += 1;
        self.wake(&value.observers.borrow());
    }

    /// The value of a source or a row, or `None` if it has gone. The running reader depends on it.
    pub(crate) fn read(&self, address: Address, optional: bool) -> Option<&dyn Any> {
        let whole = self.peek(address.key)?;
        self.note_read(address.key, optional, || self.stored_version(address.key));
        Some(address.lens.get(whole))
    }

    /// As [`read`](Self::read), for a derived value, which is brought up to date first.
    pub(crate) fn read_derived(&self, context: &C, key: ValueKey) -> Option<Rc<dyn Any>> {
        let version = self.version(context, key)?;
        self.note_read(key, false, || Some(version));
        match &self.values[key].kind {
            Kind::Derived(derived) => derived.value.borrow().clone(),
            _ => panic!("{FOREIGN}"),
        }
    }

    /// A number that changes whenever the value may have. The running reader depends on it.
    pub(crate) fn read_version(&self, context: &C, key: ValueKey) -> Option<Version> {
        let version = self.version(context, key)?;
        self.note_read(key, false, || Some(version));
        Some(version)
    }

    /// The value of a source or a row, to change, or `None` if it has gone.
    #[track_caller]
    pub(crate) fn write(&mut self, address: Address) -> Option<&mut dyn Any> {
        let (key, steps) = self.write_through_rows(address.key)?;
        self.note_write(key);
        let mut value = match &mut self.values.get_mut(key)?.kind {
            Kind::Source(value, version) => {
                *version = self.clock;
                &mut **value
            }
            Kind::Row(row) => row.last_value_mut(self.clock),
            Kind::Derived(_) => panic!("{FOREIGN}"),
        };
        for step in steps.into_iter().rev() {
            value = step.take(value);
        }
        Some(address.lens.get_mut(value))
    }

    /// Runs `read`, and gives what it has read too.
    pub(crate) fn track<T>(&self, read: impl FnOnce() -> T) -> (T, Vec<Read>) {
        /// Hands the tracking back to the outer reader, also after a panic.
        struct Outer<'a>(&'a RefCell<Option<Vec<Read>>>, Option<Vec<Read>>);

        impl Drop for Outer<'_> {
            fn drop(&mut self) {
                self.0.replace(self.1.take());
            }
        }

        let _outer = Outer(&self.reads, self.reads.replace(Some(self.spare_reads.take())));
        let value = read();
        let mut reads = self.reads.take().unwrap_or_default();
        if reads.len() > 8 {
            let mut seen = FxHashSet::default();
            reads.retain(|read| seen.insert((read.key, read.optional)));
        }
        (value, reads)
    }

    fn add(&mut self, kind: Kind<C>) -> ValueKey {
        self.values.insert(Value {
            kind,
            observers: RefCell::default(),
            is_listed_as_written: false,
        })
    }

    fn peek(&self, key: ValueKey) -> Option<&dyn Any> {
        match &self.values.get(key)?.kind {
            Kind::Source(value, _) => Some(&**value),
            Kind::Row(row) => Some(self.row_value(row)),
            Kind::Derived(_) => panic!("{FOREIGN}"),
        }
    }

    fn note_read(&self, key: ValueKey, optional: bool, version: impl FnOnce() -> Option<Version>) {
        let is_new = |reads: &Vec<Read>| {
            reads.last().is_none_or(|last| (last.key, last.optional) != (key, optional))
        };
        if self.reads.borrow().as_ref().is_some_and(is_new)
            && let Some(version) = version()
            && let Some(reads) = &mut *self.reads.borrow_mut()
        {
            reads.push(Read { key, version, optional });
        }
    }

    fn note_write(&mut self, key: ValueKey) {
        if let Some(value) = self.values.get_mut(key)
            && !std::mem::replace(&mut value.is_listed_as_written, true)
        {
            self.written.push(key);
        }
    }

    /// The version of a source or a row.
    fn stored_version(&self, key: ValueKey) -> Option<Version> {
        match &self.values.get(key)?.kind {
            Kind::Source(_, version) => Some(*version),
            Kind::Row(row) => Some(self.row_version(row)),
            Kind::Derived(_) => None,
        }
    }

    fn version(&self, context: &C, key: ValueKey) -> Option<Version> {
        let Kind::Derived(derived) = &self.values.get(key)?.kind else {
            return self.stored_version(key);
        };
        if derived.checked.get() != Some(self.clock) {
            let reads = Rc::clone(&derived.reads.borrow());
            if derived.checked.get().is_none() || self.must_run_again(context, &reads) {
                let former = derived.value.borrow().clone();
                let (value, new_reads) =
                    self.track(|| (derived.compute)(context, former.as_deref()));
                self.resubscribe(Observer::Derived(key), &reads, &new_reads);
                derived.reads.replace(new_reads.into());
                if value.is_some() {
                    derived.value.replace(value);
                    derived.version.set(self.clock);
                }
            }
            derived.checked.set(Some(self.clock));
        }
        Some(derived.version.get())
    }

    /// Whether something that was read has changed, and nothing that the reader needs has gone.
    fn must_run_again(&self, context: &C, reads: &[Read]) -> bool {
        // They are checked in order, as a later value may make sense only while an earlier one holds.
        reads.iter().all(|read| read.optional || self.contains(read.key))
            && reads.iter().any(|read| self.version(context, read.key) != Some(read.version))
    }

    fn resubscribe(&self, observer: Observer, old: &[Read], new: &[Read]) {
        if old.iter().map(|read| read.key).eq(new.iter().map(|read| read.key)) {
            return;
        }
        for value in old.iter().filter_map(|read| self.values.get(read.key)) {
            value.observers.borrow_mut().remove(&observer);
        }
        for value in new.iter().filter_map(|read| self.values.get(read.key)) {
            value.observers.borrow_mut().insert(observer);
        }
    }

    /// Queues the effects that depend on the values that were written.
    fn wake_observers(&mut self) {
        while let Some(key) = self.written.pop() {
            let Some(value) = self.values.get_mut(key) else { continue };
            value.is_listed_as_written = false;
            let observers = value.observers.take();
            self.wake(&observers);
            self.values[key].observers.replace(observers);
        }
    }

    fn wake(&mut self, observers: &FxHashSet<Observer>) {
        for &observer in observers {
            match observer {
                Observer::Effect(key) => self.effects.enqueue(key),
                Observer::Derived(key) => {
                    if let Some(Value { kind: Kind::Derived(derived), .. }) = self.values.get(key)
                        && derived.woken.replace(self.clock) != self.clock
                    {
                        self.note_write(key);
                    }
                }
            }
        }
    }
}
