//! What is known about a type of widget once its Rust type is erased.

use std::any::{Any, TypeId};
use std::ops::Deref;
use std::rc::Rc;

use temblor::{NodeId, TreeError, Ui, Widget};

use crate::{Assets, Field, Mode, Node, Properties, Value};

pub(crate) type Get = Rc<dyn Fn(&Ui, NodeId) -> Option<Value>>;
pub(crate) type Set = Rc<dyn Fn(&mut Ui, NodeId, &Value, &Assets)>;
pub(crate) type Run = Rc<dyn Fn(&mut Ui, NodeId, &Properties, &Assets)>;
/// Is told the source of an event, and its details.
pub(crate) type Listener = Rc<dyn Fn(&mut Ui, NodeId, Properties)>;
/// Listens to one node, or with `None` to all.
pub(crate) type Listen = Rc<dyn Fn(&mut Ui, Option<NodeId>, Listener)>;
/// Checks a key against the others.
pub(crate) type Rule = (&'static str, fn(&Properties) -> Result<(), String>);
/// The names of the clips of a widget with these keys, or why its file does not fit them.
pub(crate) type ClipNames = fn(&WidgetType, &Properties, &Assets) -> Result<Vec<String>, String>;

/// All that scenes know about one type of widget. A [`Description`](crate::describe::Description) makes one.
#[derive(Clone)]
#[non_exhaustive]
pub struct WidgetType {
    /// What a node's `type` says.
    pub name: &'static str,
    /// A sentence about what it is.
    pub help: &'static str,
    /// The heading that it is listed under, such as "Controls".
    pub family: &'static str,
    /// What it can hold.
    pub role: Role,
    /// Its properties, in the order that they are written and applied.
    pub properties: Vec<Property>,
    /// The property that a condition looks at unless it names another.
    pub value: Option<&'static str>,
    /// Its events.
    pub events: Vec<EventType>,
    /// What can be done to it.
    pub actions: Vec<ActionType>,
    /// A node of this type that is worth looking at, for an editor to insert.
    pub sample: Node,
    /// The forms of its value that `tie` uses, where the property's own will not do.
    pub(crate) ties: Vec<Property>,
    pub(crate) clip_names: Option<ClipNames>,
    pub(crate) rules: Vec<Rule>,
    /// Pairs of keys that say one thing in two ways, so that only one can be given.
    pub(crate) rivals: Vec<[&'static str; 2]>,
    /// Whether it lies over the window, as a dialog does.
    pub(crate) floats: bool,
    pub(crate) factory: Rc<dyn Factory>,
}

/// The part of a [`WidgetType`] that needs the widget's Rust type.
pub(crate) trait Factory {
    /// The widget with its own properties.
    fn make(&self, given: &Properties, assets: &Assets) -> Box<dyn Any>;

    /// Its own properties, as they are once `given` is applied.
    fn resolve(&self, given: &Properties, assets: &Assets) -> Properties;

    fn add(
        &self,
        ui: &mut Ui,
        parent: NodeId,
        given: &Properties,
        assets: &Assets,
        mode: Mode,
    ) -> Result<NodeId, TreeError>;

    /// Is told when the node has all its properties.
    fn added(&self, ui: &mut Ui, node: NodeId, mode: Mode);

    /// Whether the node holds such a widget.
    fn made(&self, ui: &Ui, node: NodeId) -> bool;

    /// The property of that widget which must not be written out.
    fn secret(&self, ui: &Ui, node: NodeId) -> Option<&'static str>;
}

/// What a widget can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It is there to hold other widgets.
    Container,
    /// It usually holds only decorators, though a file may put anything in it.
    Leaf,
    /// It acts on its parent, takes no room, and holds nothing.
    Decorator,
}

impl Role {
    /// Whether an editor should offer to put a widget with the role `child` in one with this role.
    pub fn takes(self, child: Self) -> bool {
        matches!((self, child), (Self::Container, _) | (Self::Leaf, Self::Decorator))
    }
}

/// What a [`Property`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    /// This type of widget in particular.
    Own,
    /// The node's size and place.
    Place,
    /// How it arranges its children.
    Arrangement,
    /// How the node looks and acts, whatever its widget.
    Appearance,
}

/// A key of a node. It dereferences to its [`Field`].
#[derive(Clone)]
#[non_exhaustive]
pub struct Property {
    /// Its name, help, kind and default.
    pub field: Field,
    /// What it is about.
    pub group: Group,
    /// Whether the `set` action can change it.
    pub settable: bool,
    /// Whether the [`Factory`] applies it, before the widget is in the tree.
    pub(crate) built_in: bool,
    pub(crate) get: Option<Get>,
    pub(crate) set: Set,
    /// What a binding uses in place of `set`, to keep what the user has done.
    pub(crate) update: Option<Set>,
}

/// Something that happens to a widget, and can have actions.
#[derive(Clone)]
#[non_exhaustive]
pub struct EventType {
    /// Its key under `on`.
    pub name: &'static str,
    /// When it happens.
    pub help: &'static str,
    /// Whether only the user's input causes it, so that it cannot be part of a circle.
    pub(crate) by_user: bool,
    pub(crate) traced: bool,
    /// Whether its actions can read `event`.
    pub(crate) has_details: bool,
    /// The Rust event, and how to listen for it. `start` has none.
    pub(crate) source: Option<(TypeId, Listen)>,
}

/// Something that can be done.
#[derive(Clone)]
#[non_exhaustive]
pub struct ActionType {
    /// What an action's `do` says.
    pub name: &'static str,
    /// What it does.
    pub help: &'static str,
    /// The keys that it takes beside `do`, `target` and `if`. The `value` of `set` and `tween` depends
    /// on their `property`, so only [`Catalog::arguments`](crate::Catalog::arguments) has it.
    pub arguments: Vec<Field>,
    /// The scene itself does the actions that have no target, since they need its variables.
    pub(crate) run: Option<Run>,
}

impl WidgetType {
    /// The property with this key.
    pub fn property(&self, name: &str) -> Option<&Property> {
        self.properties.iter().find(|property| property.name == name)
    }

    /// The forms in which a variable that is tied to it can hold its value. There are none if it cannot be tied.
    pub fn ties(&self) -> &[Property] {
        let value = self.value.and_then(|name| self.property(name));
        match value.filter(|value| value.settable && value.is_readable()) {
            Some(value) if self.ties.is_empty() => std::slice::from_ref(value),
            _ => &self.ties,
        }
    }

    /// The form of its value for a variable that holds `held`, or else the usual one.
    pub(crate) fn tied_to(&self, held: Option<&Value>) -> Option<&Property> {
        let fitting = |held| self.ties().iter().find(|form| form.kind.is_sort_of(held));
        held.and_then(fitting).or(self.ties().first())
    }

    /// The event with this name.
    pub fn event(&self, name: &str) -> Option<&EventType> {
        self.events.iter().find(|event| event.name == name)
    }

    /// The action with this name.
    pub fn action(&self, name: &str) -> Option<&ActionType> {
        self.actions.iter().find(|action| action.name == name)
    }

    /// Gives a property a value, and takes away any that cannot be given with it, as `times`
    /// cannot with `frequency`.
    pub fn assign(&self, given: &mut Properties, key: &str, value: Value) {
        for rival in self.rivals.iter().filter(|pair| pair.contains(&key)).flatten() {
            given.remove(*rival);
        }
        given.insert(key.to_owned(), value);
    }

    /// Every property that has a value once `given` is applied. Unlike the fields' defaults, this
    /// follows keys that change others, as a shaker's `preset` does.
    pub fn resolve(&self, given: &Properties, assets: &Assets) -> Properties {
        let mut resolved = self.factory.resolve(given, assets);
        for property in self.properties.iter().filter(|p| !(p.built_in && p.is_readable())) {
            if let Some(value) = given.get(property.name).or(property.default.as_ref()) {
                resolved.insert(property.name.to_owned(), value.clone());
            }
        }
        resolved
    }

    /// The widget that `given` describes, in no tree, if this type's widget is a `W`.
    pub fn widget<W: Widget>(&self, given: &Properties, assets: &Assets) -> Option<W> {
        self.factory.make(given, assets).downcast().ok().map(|widget| *widget)
    }
}

impl EventType {
    pub(crate) fn new(
        name: &'static str,
        help: &'static str,
        source: Option<(TypeId, Listen)>,
    ) -> Self {
        Self { name, help, by_user: false, traced: true, has_details: false, source }
    }
}

impl Property {
    /// Whether a condition can look at it.
    pub fn is_readable(&self) -> bool {
        self.get.is_some()
    }

    pub(crate) fn read(&self, ui: &Ui, node: NodeId) -> Option<Value> {
        self.get.as_ref()?(ui, node)
    }
}

impl Deref for Property {
    type Target = Field;

    fn deref(&self) -> &Field {
        &self.field
    }
}
