//! Codecs turn a file's values into Rust's, and back.

mod basic;
mod visual;

use std::rc::Rc;

pub use basic::*;
pub use visual::*;

use crate::{Assets, Field, Kind, Value};

type Decode<T> = Rc<dyn Fn(&Value, &Assets) -> Option<T>>;
type Encode<T> = Rc<dyn Fn(&T) -> Option<Value>>;

/// Which values a file may have for a `T`, and the way there and back.
#[must_use]
pub struct Codec<T> {
    pub(crate) kind: Kind,
    decode: Decode<T>,
    encode: Encode<T>,
}

impl<T: 'static> Codec<T> {
    /// `decode` sees only values that `kind` allows. Where `encode` gives `None`, the key is left out.
    pub fn new(
        kind: Kind,
        decode: impl Fn(&Value, &Assets) -> Option<T> + 'static,
        encode: impl Fn(&T) -> Option<Value> + 'static,
    ) -> Self {
        Self { kind, decode: Rc::new(decode), encode: Rc::new(encode) }
    }

    /// The same values, as another type. `back` gives `None` for a `U` that they cannot say.
    pub fn map<U: 'static>(
        self,
        there: impl Fn(T) -> U + 'static,
        back: impl Fn(&U) -> Option<T> + 'static,
    ) -> Codec<U> {
        let Self { kind, decode, encode } = self;
        Codec::new(
            kind,
            move |value, assets| decode(value, assets).map(&there),
            move |value| encode(&back(value)?),
        )
    }

    /// For a setting that is `None` while its key is left out.
    pub fn optional(self) -> Codec<Option<T>> {
        let Self { kind, decode, encode } = self;
        Codec::new(
            kind,
            move |value, assets| decode(value, assets).map(Some),
            move |value| encode(value.as_ref()?),
        )
    }

    /// The same values, as the only key of an object.
    pub fn under(self, key: &'static str, help: &'static str) -> Self {
        let Self { kind, decode, encode } = self;
        Self::new(
            Kind::Record(vec![Field::new(key, help, kind).required()]),
            move |value, assets| decode(value.as_record()?.get(key)?, assets),
            move |value| Some(Value::Record([(key.to_owned(), encode(value)?)].into())),
        )
    }

    /// Takes the values of either. The first that can say a `T` writes it.
    pub fn or(self, other: Self) -> Self {
        let options = |kind: &Kind| match kind {
            Kind::Either(kinds) => kinds.clone(),
            single => vec![single.clone()],
        };
        let kind = Kind::Either([options(&self.kind), options(&other.kind)].concat());
        let (first, second) = (Rc::clone(&self.encode), Rc::clone(&other.encode));
        Self::new(
            kind,
            move |value, assets| match self.kind.check(value) {
                Ok(()) => self.decode(value, assets),
                Err(_) => other.decode(value, assets),
            },
            move |value| first(value).or_else(|| second(value)),
        )
    }

    pub(crate) fn decode(&self, value: &Value, assets: &Assets) -> Option<T> {
        (self.decode)(value, assets)
    }

    pub(crate) fn encode(&self, value: &T) -> Option<Value> {
        (self.encode)(value)
    }
}

// Deriving it would ask the same of `T`.
impl<T> Clone for Codec<T> {
    fn clone(&self) -> Self {
        let (decode, encode) = (Rc::clone(&self.decode), Rc::clone(&self.encode));
        Self { kind: self.kind.clone(), decode, encode }
    }
}
