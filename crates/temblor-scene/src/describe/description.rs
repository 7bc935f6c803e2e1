use std::rc::Rc;

use temblor::{Handle, Ui, Widget};

use super::record::Entry;
use super::{Codec, Member, Record};
use crate::catalog::{ClipNames, Rule};
use crate::{ActionType, EventType, Group, Mode, Node, Properties, Property, Role, Value};

/// Tells scenes about a `W`: its properties, events and actions. See the [module](super) for an example.
#[must_use]
pub struct Description<W> {
    pub(super) name: &'static str,
    pub(super) help: &'static str,
    pub(super) family: &'static str,
    pub(super) role: Role,
    pub(super) record: Record<W>,
    /// The properties that `set` cannot change.
    pub(super) fixed: Vec<&'static str>,
    pub(super) node_properties: Vec<Property>,
    /// The properties that take the place of the record's keys of the same names.
    pub(super) replacements: Vec<Property>,
    pub(super) value: Option<&'static str>,
    /// The forms in which a variable can hold its value.
    pub(super) ties: Vec<Entry<W>>,
    /// The setters that bindings use in place of the properties' own.
    pub(super) updates: Vec<Entry<W>>,
    pub(super) clip_names: Option<ClipNames>,
    pub(super) events: Vec<EventType>,
    pub(super) actions: Vec<ActionType>,
    pub(super) rules: Vec<Rule>,
    pub(super) rivals: Vec<[&'static str; 2]>,
    pub(super) sample: Node,
    pub(super) still: Rc<dyn Fn(&mut W)>,
    pub(super) added: fn(&mut Ui, Handle<W>, Mode),
    /// The property that `key` has picked, and how many there were then.
    picked: Option<(&'static str, usize)>,
    pub(super) secret: fn(&W) -> Option<&'static str>,
}

impl<W: Widget> Description<W> {
    /// A type called `name`. `new` makes its widget as it is when no property is given.
    pub fn new(name: &'static str, help: &'static str, new: impl Fn() -> W + 'static) -> Self {
        Self {
            name,
            help,
            family: "Custom",
            role: Role::Leaf,
            record: Record::new(new),
            fixed: Vec::new(),
            node_properties: Vec::new(),
            replacements: Vec::new(),
            value: None,
            ties: Vec::new(),
            updates: Vec::new(),
            clip_names: None,
            events: Vec::new(),
            actions: Vec::new(),
            rules: Vec::new(),
            rivals: vec![["at", "pins"]],
            sample: Node::new(name),
            still: Rc::new(|_| {}),
            added: |_, _, _| {},
            picked: None,
            secret: |_| None,
        }
    }

    /// Lists it under this heading in an editor.
    pub fn family(self, family: &'static str) -> Self {
        Self { family, ..self }
    }

    /// Says that it is there to hold other widgets.
    pub fn container(self) -> Self {
        Self { role: Role::Container, ..self }
    }

    /// Adds a property. Those that are given are applied in the order that they are described.
    ///
    /// It replaces any earlier one of that name, such as a declared one.
    pub fn property<T: 'static>(
        self,
        name: &'static str,
        help: &'static str,
        codec: Codec<T>,
        get: impl Fn(&W) -> T + 'static,
        set: impl Fn(&mut W, T) + 'static,
    ) -> Self {
        Self { record: self.record.field(name, help, codec, get, set), picked: None, ..self }
    }

    /// Adds a property that is text.
    pub fn text(
        self,
        name: &'static str,
        help: &'static str,
        get: fn(&W) -> &str,
        set: fn(&mut W, String),
    ) -> Self {
        self.property(name, help, super::codec::text(), move |widget| get(widget).to_owned(), set)
    }

    /// Adds a property that stands for a field of the widget.
    pub fn member<T: Clone + 'static>(
        self,
        name: &'static str,
        help: &'static str,
        codec: Codec<T>,
        member: Member<W, T>,
    ) -> Self {
        Self { record: self.record.member(name, help, codec, member), ..self }
    }

    /// Adds a property that cannot be read back from the widget.
    pub fn given<T: 'static>(
        self,
        name: &'static str,
        help: &'static str,
        codec: Codec<T>,
        set: impl Fn(&mut W, T) + 'static,
    ) -> Self {
        Self { record: self.record.given(name, help, codec, set), ..self }
    }

    /// Adds the keys of `part` as properties, for a piece of the widget that `get` and `set` reach.
    pub fn part<T: 'static>(self, part: Record<T>, get: fn(&W) -> T, set: fn(&mut W, T)) -> Self {
        Self { record: self.record.flatten(part, get, set), ..self }
    }

    /// Adds a property that is applied once the widget is in the tree. These come before the others.
    pub(crate) fn node_property(mut self, property: Property) -> Self {
        self.node_properties.push(Property { group: Group::Own, ..property });
        self
    }

    /// Has an earlier property applied once the widget is in the tree. It keeps its help and its place.
    pub(crate) fn replace_property(mut self, property: Property) -> Self {
        let field = self.record.entries[self.position(property.name)].field.clone();
        self.replacements.push(Property { field, group: Group::Own, ..property });
        self
    }

    /// Picks an earlier property, such as a declared one, to count as the last until another is added.
    ///
    /// # Panics
    ///
    /// If there is no such property.
    pub fn key(self, name: &'static str) -> Self {
        self.position(name);
        Self { picked: Some((name, self.record.entries.len())), ..self }
    }

    /// Moves the last property to just after `other`, in the order of applying and writing.
    ///
    /// # Panics
    ///
    /// If there is no such property.
    pub fn after(mut self, other: &str) -> Self {
        let name = self.last_property();
        let from = self.position(name);
        let entry = self.record.entries.remove(from);
        let to = self.position(other) + 1;
        self.record.entries.insert(to, entry);
        self.key(name)
    }

    /// Makes the last property one that only a new widget can be given, and not the `set` action.
    pub fn fixed(mut self) -> Self {
        self.fixed.push(self.last_property());
        self
    }

    /// Makes the last property the widget's value, which conditions look at.
    pub fn is_value(self) -> Self {
        Self { value: Some(self.last_property()), ..self }
    }

    /// Checks the last property against the others, when it is given and each is valid by itself.
    pub fn rule(mut self, check: fn(&Properties) -> Result<(), String>) -> Self {
        self.rules.push((self.last_property(), check));
        self
    }

    /// Says that the last property cannot be given together with `other`.
    pub fn instead_of(mut self, other: &'static str) -> Self {
        self.rivals.push([other, self.last_property()]);
        self
    }

    /// Gives a property to the node that an editor inserts.
    pub fn sample(self, key: &str, value: impl Into<Value>) -> Self {
        Self { sample: self.sample.with(key, value), ..self }
    }

    /// Gives a child to the node that an editor inserts.
    pub fn sample_child(self, child: Node) -> Self {
        Self { sample: self.sample.child(child), ..self }
    }

    /// Says how to keep a new widget from starting or opening, for a scene that is being edited.
    pub fn still(self, still: impl Fn(&mut W) + 'static) -> Self {
        Self { still: Rc::new(still), ..self }
    }

    /// Runs `added` once a new widget is in the tree with all its properties, before it has children.
    pub fn when_added(self, added: fn(&mut Ui, Handle<W>, Mode)) -> Self {
        Self { added, ..self }
    }

    /// Says which property of a widget, if any, [`Node::capture`] must not read.
    pub fn secret(self, secret: fn(&W) -> Option<&'static str>) -> Self {
        Self { secret, ..self }
    }

    /// Says how to find the clips that its `clip`, and that of its `play` action, can name.
    pub(crate) fn clips(self, names: ClipNames) -> Self {
        Self { clip_names: Some(names), ..self }
    }

    fn position(&self, name: &str) -> usize {
        let found = self.record.fields().position(|field| field.name == name);
        found.unwrap_or_else(|| panic!("a {} has no property `{name}` so far", self.name))
    }

    pub(super) fn last_property(&self) -> &'static str {
        if let Some((name, _)) = self.picked.filter(|it| it.1 == self.record.entries.len()) {
            return name;
        }
        let built_in = self.record.entries.last().map(|entry| entry.field.name);
        built_in
            .or(self.node_properties.last().map(|last| last.name))
            .expect("a property comes first")
    }
}
