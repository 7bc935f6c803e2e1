use std::rc::Rc;

use super::Codec;
use crate::{Assets, Field, Kind, Properties, Value};

/// The way to a part of a `T`, to read it and to change it.
pub type Member<T, V> = (fn(&T) -> &V, fn(&mut T) -> &mut V);

type Get<T> = Rc<dyn Fn(&T) -> Option<Value>>;
type Set<T> = Rc<dyn Fn(&mut T, &Value, &Assets)>;

/// Describes a `T` as an object. The keys that are given are applied to a new `T`, in the order
/// that they are described.
///
/// ```
/// # use temblor_scene::describe::{Record, codec};
/// let range = Record::new(|| 0.0..1.0)
///     .field("from", "The start.", codec::quantity(), |range| range.start, |range, from| range.start = from)
///     .field("to", "The end.", codec::quantity(), |range| range.end, |range, to| range.end = to)
///     .codec();
/// ```
#[must_use]
pub struct Record<T> {
    new: Rc<dyn Fn() -> T>,
    /// A new `T`, which the defaults are read from.
    pub(crate) blank: Rc<T>,
    pub(crate) entries: Vec<Entry<T>>,
}

pub(crate) struct Entry<T> {
    pub field: Field,
    pub get: Option<Get<T>>,
    pub set: Set<T>,
}

impl<T: 'static> Record<T> {
    /// An object with no keys yet. `new` makes the `T` that it stands for when none are given.
    pub fn new(new: impl Fn() -> T + 'static) -> Self {
        Self { blank: Rc::new(new()), new: Rc::new(new), entries: Vec::new() }
    }

    /// Adds a key, with a getter and a setter.
    pub fn field<V: 'static>(
        self,
        name: &'static str,
        help: &'static str,
        codec: Codec<V>,
        get: impl Fn(&T) -> V + 'static,
        set: impl Fn(&mut T, V) + 'static,
    ) -> Self {
        let to_write = codec.clone();
        self.given(name, help, codec, set)
            .read_by(Rc::new(move |whole| to_write.encode(&get(whole))))
    }

    /// Adds a key that stands for a field of the `T`.
    pub fn member<V: Clone + 'static>(
        self,
        name: &'static str,
        help: &'static str,
        codec: Codec<V>,
        (get, get_mut): Member<T, V>,
    ) -> Self {
        let set = move |whole: &mut T, value| *get_mut(whole) = value;
        self.field(name, help, codec, move |whole| get(whole).clone(), set)
    }

    /// Adds a key whose value cannot be read back from the `T`.
    pub fn given<V: 'static>(
        mut self,
        name: &'static str,
        help: &'static str,
        codec: Codec<V>,
        set: impl Fn(&mut T, V) + 'static,
    ) -> Self {
        let field = Field::new(name, help, codec.kind.clone());
        let set = Rc::new(move |whole: &mut T, value: &Value, assets: &Assets| {
            if let Some(value) = codec.decode(value, assets) {
                set(whole, value);
            }
        });
        self.entries.retain(|entry| entry.field.name != name);
        self.entries.push(Entry { field, get: None, set });
        self
    }

    /// Adds the keys of `part`, for a piece of the `T` that `get` and `set` reach.
    pub fn flatten<V: 'static>(
        mut self,
        part: Record<V>,
        get: fn(&T) -> V,
        set: fn(&mut T, V),
    ) -> Self {
        for Entry { field, get: read, set: write } in part.entries {
            let set = Rc::new(move |whole: &mut T, value: &Value, assets: &Assets| {
                let mut piece = get(whole);
                write(&mut piece, value, assets);
                set(whole, piece);
            });
            self.entries.push(Entry { field, get: None, set });
            if let Some(read) = read {
                self = self.read_by(Rc::new(move |whole| read(&get(whole))));
            }
        }
        self
    }

    /// Makes the last key one that must be given.
    pub fn required(mut self) -> Self {
        let field = &mut self.entries.last_mut().expect("a key comes first").field;
        (field.required, field.default) = (true, None);
        self
    }

    /// The codec for such objects. It writes only the keys that differ from their defaults.
    pub fn codec(self) -> Codec<T> {
        let to_write = self.clone();
        Codec::new(
            Kind::Record(self.fields().cloned().collect()),
            move |value, assets| Some(self.make(value.as_record()?, assets)),
            move |whole| Some(Value::Record(to_write.changes(whole))),
        )
    }

    /// An object for the same `T`, with no keys.
    pub(super) fn emptied(&self) -> Self {
        Self { new: Rc::clone(&self.new), blank: Rc::clone(&self.blank), entries: Vec::new() }
    }

    pub(crate) fn fields(&self) -> impl Iterator<Item = &Field> {
        self.entries.iter().map(|entry| &entry.field)
    }

    pub(crate) fn make(&self, given: &Properties, assets: &Assets) -> T {
        let mut whole = (self.new)();
        self.apply(&mut whole, given, assets);
        whole
    }

    pub(crate) fn apply(&self, whole: &mut T, given: &Properties, assets: &Assets) {
        for entry in &self.entries {
            if let Some(value) = given.get(entry.field.name) {
                (entry.set)(whole, value, assets);
            }
        }
    }

    /// Each key that can be read from `whole`, with its value.
    pub(crate) fn values(&self, whole: &T) -> impl Iterator<Item = (&Field, Value)> {
        self.entries.iter().filter_map(|entry| Some((&entry.field, entry.get.as_ref()?(whole)?)))
    }

    /// The keys of `whole` that are not at their defaults.
    pub(crate) fn changes(&self, whole: &T) -> Properties {
        let changed =
            self.values(whole).filter(|(field, value)| field.default.as_ref() != Some(value));
        changed.map(|(field, value)| (field.name.to_owned(), value)).collect()
    }

    fn read_by(mut self, get: Get<T>) -> Self {
        let entry = self.entries.last_mut().expect("a key comes first");
        (entry.field.default, entry.get) = (get(&self.blank), Some(get));
        self
    }
}

// Deriving these would ask the same of `T`.
impl<T> Clone for Record<T> {
    fn clone(&self) -> Self {
        let (new, blank) = (Rc::clone(&self.new), Rc::clone(&self.blank));
        Self { new, blank, entries: self.entries.clone() }
    }
}

impl<T> Clone for Entry<T> {
    fn clone(&self) -> Self {
        Self { field: self.field.clone(), get: self.get.clone(), set: Rc::clone(&self.set) }
    }
}
