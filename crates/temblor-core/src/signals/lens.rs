//! The way from a signal's whole value to one of its fields.
//!
//! A signal is `Copy`, and makes a field without a `Ui`, so a lens has nowhere to be owned. Lenses are
//! made of function pointers, so a program has only as many as it has paths through its `field`
//! calls. Each is made once, and kept for good.

use std::any::{Any, TypeId};
use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

trait Step: Sync {
    fn get<'a>(&self, whole: &'a dyn Any) -> &'a dyn Any;
    fn get_mut<'a>(&self, whole: &'a mut dyn Any) -> &'a mut dyn Any;
}

struct Field<T, U> {
    parent: Lens,
    get: fn(&T) -> &U,
    get_mut: fn(&mut T) -> &mut U,
}

impl<T: Any, U: Any> Step for Field<T, U> {
    fn get<'a>(&self, whole: &'a dyn Any) -> &'a dyn Any {
        (self.get)(self.parent.get(whole).downcast_ref().expect(super::FOREIGN))
    }

    fn get_mut<'a>(&self, whole: &'a mut dyn Any) -> &'a mut dyn Any {
        (self.get_mut)(self.parent.get_mut(whole).downcast_mut().expect(super::FOREIGN))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Lens(Option<&'static dyn Step>);

impl Lens {
    pub(crate) const WHOLE: Self = Self(None);

    /// This lens, and then a field of what it leads to.
    pub(crate) fn then<T: Any, U: Any>(
        self,
        get: fn(&T) -> &U,
        get_mut: fn(&mut T) -> &mut U,
    ) -> Self {
        type Made = BTreeMap<([usize; 3], TypeId), &'static dyn Step>;
        static MADE: Mutex<Made> = Mutex::new(BTreeMap::new());
        let key = ([self.address(), get as usize, get_mut as usize], TypeId::of::<Field<T, U>>());
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        Self(Some(
            *made
                .entry(key)
                .or_insert_with(|| Box::leak(Box::new(Field { parent: self, get, get_mut }))),
        ))
    }

    pub(crate) fn get(self, whole: &dyn Any) -> &dyn Any {
        self.0.map_or(whole, |step| step.get(whole))
    }

    pub(crate) fn get_mut(self, whole: &mut dyn Any) -> &mut dyn Any {
        match self.0 {
            Some(step) => step.get_mut(whole),
            None => whole,
        }
    }

    fn address(self) -> usize {
        self.0.map_or(0, |step| std::ptr::from_ref(step).addr())
    }
}

impl PartialEq for Lens {
    fn eq(&self, other: &Self) -> bool {
        self.address() == other.address()
    }
}
