//! Erases the Rust type from a finished description.

use std::any::Any;
use std::rc::Rc;

use temblor::{Behavior, Handle, NodeId, Position, TreeError, Ui, Widget};

use super::record::Entry;
use super::{Description, Record};
use crate::catalog::{Factory, actions, appearance, layout};
use crate::{Assets, EventType, Group, Mode, Properties, Property, Role, Value, WidgetType};

struct Typed<W> {
    record: Record<W>,
    still: Rc<dyn Fn(&mut W)>,
    added: fn(&mut Ui, Handle<W>, Mode),
    secret: fn(&W) -> Option<&'static str>,
}

impl<W: Widget> Description<W> {
    pub(crate) fn finish(mut self) -> WidgetType {
        let blank = &self.record.blank;
        let is_decorator = blank.behavior().contains(Behavior::DECORATOR);
        let floats = matches!(blank.initial_style().position, Position::Overlay(_));
        let role = if is_decorator { Role::Decorator } else { self.role };

        let replacement = |name| self.replacements.iter().find(|it| it.name == name);
        let own = |entry: &Entry<W>| {
            let name = entry.field.name;
            let update = self.updates.iter().find(|it| it.field.name == name);
            let update = update.map(|update| property(update, true).set);
            let plain = || Property { update, ..property(entry, !self.fixed.contains(&name)) };
            replacement(name).cloned().unwrap_or_else(plain)
        };
        let mut properties = self.node_properties;
        properties.extend(self.record.entries.iter().map(own));
        for shared in
            [layout::properties(role, blank.initial_style()), appearance::properties(role)].concat()
        {
            if properties.iter().all(|own| own.name != shared.name) {
                properties.push(shared);
            }
        }

        self.record.entries.retain(|entry| replacement(entry.field.name).is_none());
        let ties = self.ties.iter().map(|entry| property(entry, true)).collect();

        let mut actions = self.actions;
        for shared in actions::targeted(role, &properties) {
            if actions.iter().all(|own| own.name != shared.name) {
                actions.push(shared);
            }
        }

        let mut events = self.events;
        let help = "The scene has just been loaded.";
        events.push(EventType::new("start", help, None));

        let Self {
            name,
            help,
            family,
            value,
            sample,
            rules,
            rivals,
            record,
            still,
            added,
            secret,
            clip_names,
            ..
        } = self;
        let factory = Rc::new(Typed { record, still, added, secret });
        WidgetType {
            name,
            help,
            family,
            role,
            properties,
            value,
            ties,
            clip_names,
            events,
            actions,
            sample,
            rules,
            rivals,
            floats,
            factory,
        }
    }
}

fn property<W: Widget>(entry: &Entry<W>, settable: bool) -> Property {
    let Entry { field, get, set } = entry.clone();
    let set = Rc::new(move |ui: &mut Ui, node, value: &Value, assets: &Assets| {
        if let Some(handle) = ui.downcast::<W>(node) {
            set(&mut ui[handle], value, assets);
        }
    });
    let property = Property {
        field,
        group: Group::Own,
        settable,
        built_in: true,
        get: None,
        set,
        update: None,
    };
    match get {
        Some(get) => property.read_by(move |ui, node| get(ui.get(ui.downcast::<W>(node)?)?)),
        None => property,
    }
}

impl<W: Widget> Factory for Typed<W> {
    fn make(&self, given: &Properties, assets: &Assets) -> Box<dyn Any> {
        Box::new(self.record.make(given, assets))
    }

    fn resolve(&self, given: &Properties, assets: &Assets) -> Properties {
        let widget = self.record.make(given, assets);
        self.record.values(&widget).map(|(field, value)| (field.name.to_owned(), value)).collect()
    }

    fn add(
        &self,
        ui: &mut Ui,
        parent: NodeId,
        given: &Properties,
        assets: &Assets,
        mode: Mode,
    ) -> Result<NodeId, TreeError> {
        let mut widget = self.record.make(given, assets);
        if mode == Mode::Inert {
            (self.still)(&mut widget);
        }
        Ok(ui.try_insert(parent, usize::MAX, widget)?.id())
    }

    fn added(&self, ui: &mut Ui, node: NodeId, mode: Mode) {
        if let Some(widget) = ui.downcast(node) {
            (self.added)(ui, widget, mode);
        }
    }

    fn made(&self, ui: &Ui, node: NodeId) -> bool {
        ui.downcast::<W>(node).is_some()
    }

    fn secret(&self, ui: &Ui, node: NodeId) -> Option<&'static str> {
        (self.secret)(ui.get(ui.downcast(node)?)?)
    }
}
