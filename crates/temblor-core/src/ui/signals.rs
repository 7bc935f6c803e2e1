//! [`Signal`] and [`Derived`]: the values that bindings follow.

use std::any::Any;
use std::fmt;
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use super::Ui;
use crate::ownership::Owned;
use crate::signals::{Address, FOREIGN, Lens, ValueKey};

const GONE: &str = "this signal has gone with the row or branch that made it; make it outside, or read it with `try_get`";

/// A copyable name for a value that lives in a [`Ui`].
///
/// `ui[signal]` reads the value. Changing it through `ui[signal]` has the bindings that read it run
/// again before the next layout. A signal that is made while a row or a branch is built goes with
/// that; any other lasts as long as the `Ui`.
///
/// ```
/// # use temblor_core::Ui;
/// let mut ui = Ui::new();
/// let count = ui.signal(1);
/// let double = ui.derive(move |ui| 2 * ui[count]);
/// ui[count] += 1;
/// assert_eq!(double.get(&ui), 4);
/// ```
pub struct Signal<T> {
    address: Address,
    // It is a function type, so that a signal can cross threads even where its value cannot.
    value: PhantomData<fn() -> T>,
}

/// A copyable name for a value that is computed from signals. [`Ui::derive`] makes one.
pub struct Derived<T> {
    key: ValueKey,
    value: PhantomData<fn() -> T>,
}

/// A [`Signal`] or a [`Derived`], for code that only reads.
pub trait Readable: Copy + 'static {
    /// The type of the value.
    type Value: Any;

    /// Looks at the value. A binding that does so depends on it.
    fn with<R>(self, ui: &Ui, look: impl FnOnce(&Self::Value) -> R) -> R;

    /// A number that changes whenever the value may have. A binding can follow this where the value
    /// is too large to copy and compare.
    fn version(self, ui: &Ui) -> u64;

    /// The signal, if the value can be written too.
    fn as_signal(self) -> Option<Signal<Self::Value>>;
}

impl Ui {
    /// Makes a signal with this value.
    pub fn signal<T: Any>(&mut self, value: T) -> Signal<T> {
        let key = self.signals.add_source(Box::new(value));
        self.ownership.add_to_scope(Owned::Value(key));
        Signal::new(key)
    }

    /// Makes a value that is computed from signals and other derived values.
    ///
    /// It is computed when it is read, at most once for each change to what it read, so it is never
    /// out of date. What reads it runs again only if the result differs.
    pub fn derive<T: Any + PartialEq>(
        &mut self,
        compute: impl Fn(&Ui) -> T + 'static,
    ) -> Derived<T> {
        let key = self.signals.add_derived(compute);
        self.ownership.add_to_scope(Owned::Value(key));
        Derived { key, value: PhantomData }
    }
}

impl<T: Any> Signal<T> {
    pub(super) fn new(key: ValueKey) -> Self {
        Self { address: Address { key, lens: Lens::WHOLE }, value: PhantomData }
    }

    /// A signal for one field, which reads and writes through to the whole value.
    ///
    /// ```
    /// # let mut ui = temblor_core::Ui::new();
    /// let size = ui.signal((640, 480));
    /// let width = size.field(|it| &it.0, |it| &mut it.0);
    /// ui[width] = 800;
    /// assert_eq!(ui[size], (800, 480));
    /// ```
    pub fn field<U: Any>(self, get: fn(&T) -> &U, get_mut: fn(&mut T) -> &mut U) -> Signal<U> {
        let Address { key, lens } = self.address;
        Signal { address: Address { key, lens: lens.then(get, get_mut) }, value: PhantomData }
    }

    /// A copy of the value.
    #[track_caller]
    pub fn get(self, ui: &Ui) -> T
    where
        T: Clone,
    {
        ui[self].clone()
    }

    /// Replaces the value, and wakes nothing if the new one is equal.
    #[track_caller]
    pub fn set(self, ui: &mut Ui, value: T)
    where
        T: PartialEq,
    {
        if ui[self] != value {
            ui[self] = value;
        }
    }

    /// The value, unless the signal has gone with its row or branch. A binding that reads a signal
    /// in this way runs again when the signal goes; any other binding stops.
    pub fn try_get(self, ui: &Ui) -> Option<&T> {
        Some(ui.signals.read(self.address, true)?.downcast_ref().expect(FOREIGN))
    }

    #[track_caller]
    pub(super) fn try_write(self, ui: &mut Ui) -> Option<&mut T> {
        Some(ui.signals.write(self.address)?.downcast_mut().expect(FOREIGN))
    }

    pub(crate) fn address(self) -> Address {
        self.address
    }
}

impl<T: Any> Derived<T> {
    /// A copy of the value.
    #[track_caller]
    pub fn get(self, ui: &Ui) -> T
    where
        T: Clone,
    {
        self.with(ui, T::clone)
    }

    /// Looks at the value without copying it.
    #[track_caller]
    pub fn with<R>(self, ui: &Ui, look: impl FnOnce(&T) -> R) -> R {
        look(ui.signals.read_derived(ui, self.key).expect(GONE).downcast_ref().expect(FOREIGN))
    }
}

impl<T: Any> Readable for Signal<T> {
    type Value = T;

    #[track_caller]
    fn with<R>(self, ui: &Ui, look: impl FnOnce(&T) -> R) -> R {
        look(&ui[self])
    }

    #[track_caller]
    fn version(self, ui: &Ui) -> u64 {
        ui.signals.read_version(ui, self.address.key).expect(GONE)
    }

    fn as_signal(self) -> Option<Self> {
        Some(self)
    }
}

impl<T: Any> Readable for Derived<T> {
    type Value = T;

    #[track_caller]
    fn with<R>(self, ui: &Ui, look: impl FnOnce(&T) -> R) -> R {
        self.with(ui, look)
    }

    #[track_caller]
    fn version(self, ui: &Ui) -> u64 {
        ui.signals.read_version(ui, self.key).expect(GONE)
    }

    fn as_signal(self) -> Option<Signal<T>> {
        None
    }
}

impl<T: Any> Index<Signal<T>> for Ui {
    type Output = T;

    #[track_caller]
    fn index(&self, signal: Signal<T>) -> &T {
        self.signals.read(signal.address, false).expect(GONE).downcast_ref().expect(FOREIGN)
    }
}

impl<T: Any> IndexMut<Signal<T>> for Ui {
    #[track_caller]
    fn index_mut(&mut self, signal: Signal<T>) -> &mut T {
        signal.try_write(self).expect(GONE)
    }
}

// Deriving these would ask the same of `T`.
macro_rules! impl_name_traits {
    ($($name:ident by $field:ident),+) => {$(
        impl<T> Copy for $name<T> {}

        impl<T> Clone for $name<T> {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<T> PartialEq for $name<T> {
            fn eq(&self, other: &Self) -> bool {
                self.$field == other.$field
            }
        }

        impl<T> fmt::Debug for $name<T> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}<{}>", stringify!($name), std::any::type_name::<T>())
            }
        }
    )+};
}

impl_name_traits!(Signal by address, Derived by key);
