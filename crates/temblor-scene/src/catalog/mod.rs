//! The types of widget that scenes can have, and what they all share.

pub(crate) mod actions;
pub(crate) mod appearance;
mod by_name;
mod kind;
pub(crate) mod layout;
pub(crate) mod settings;
mod skin;
pub(crate) mod theme;
mod widget_type;

use std::rc::Rc;

pub use kind::{Field, FileKind, Kind};
use temblor::Widget;
pub use widget_type::{ActionType, EventType, Group, Property, Role, WidgetType};
pub(crate) use widget_type::{ClipNames, Factory, Listen, Listener, Rule};

use crate::describe::{Description, Record};
use crate::{Action, Value};
use settings::Settings;

/// The types of widget that scenes can have. Clones are cheap.
///
/// [`describe`](crate::describe) shows how to add one of your own.
#[derive(Clone)]
pub struct Catalog {
    types: Rc<Vec<Rc<WidgetType>>>,
    pub(crate) settings: Rc<Record<Settings>>,
    untargeted: Rc<[ActionType]>,
}

impl Catalog {
    /// Every widget and decorator of Temblor.
    pub fn standard() -> Self {
        let mut catalog = Self {
            types: Rc::default(),
            settings: Rc::new(settings::record()),
            untargeted: actions::untargeted().into(),
        };
        crate::widgets::register(&mut catalog);
        catalog
    }

    /// Adds a type of widget. It replaces any that has the same name.
    pub fn register<W: Widget>(&mut self, description: Description<W>) {
        let added = Rc::new(description.finish());
        let types = Rc::make_mut(&mut self.types);
        types.retain(|known| known.name != added.name);
        types.push(added);
    }

    /// The types, in the order that they were added.
    pub fn types(&self) -> impl Iterator<Item = &WidgetType> {
        self.types.iter().map(|widget| &**widget)
    }

    /// The type with this name.
    pub fn get(&self, name: &str) -> Option<&WidgetType> {
        self.shared(name).map(|widget| &**widget)
    }

    pub(crate) fn shared(&self, name: &str) -> Option<&Rc<WidgetType>> {
        self.types.iter().find(|widget| widget.name == name)
    }

    /// The keys of a [`Document`](crate::Document)'s settings.
    pub fn settings(&self) -> impl Iterator<Item = &Field> {
        self.settings.fields()
    }

    /// The actions that can be done to a type of widget, or with `None` those that have no target.
    pub fn actions<'a>(&'a self, target: Option<&'a WidgetType>) -> &'a [ActionType] {
        target.map_or(&self.untargeted, |widget| &widget.actions)
    }

    /// The keys that an action takes beside `do`, `target` and `if`, when its target is of this type.
    pub fn arguments(&self, action: &Action, target: Option<&WidgetType>) -> Vec<Field> {
        let described = self.actions(target).iter().find(|known| known.name == action.verb);
        let mut fields = described.map(|known| known.arguments.clone()).unwrap_or_default();
        let name = action.arguments.get("property").and_then(Value::as_text);
        let property = target.zip(name).and_then(|(widget, name)| widget.property(name));
        if let Some(property) = property.filter(|_| matches!(&*action.verb, "set" | "tween")) {
            fields.push(Field::new("value", property.help, property.kind.clone()).required());
        }
        fields
    }
}
