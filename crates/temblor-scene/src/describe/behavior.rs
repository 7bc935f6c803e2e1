//! The events and actions of a [`Description`].

use std::any::{Any, TypeId};
use std::rc::Rc;

use temblor::{Emits, Handle, NodeId, Ui, Widget};

use super::{Description, Record};
use crate::catalog::{Listen, Listener};
use crate::{ActionType, Assets, EventType, Properties};

impl<W: Widget> Description<W> {
    /// Adds an event that only the user's input causes, and never an action.
    pub fn input<E: Any>(self, name: &'static str, help: &'static str) -> Self
    where
        W: Emits<E>,
    {
        self.input_with(name, help, |_: &E| Some(Properties::new())).without_details()
    }

    /// As [`input`](Self::input), with `details` as for [`event_with`](Self::event_with).
    pub fn input_with<E: Any>(
        self,
        name: &'static str,
        help: &'static str,
        details: fn(&E) -> Option<Properties>,
    ) -> Self
    where
        W: Emits<E>,
    {
        let mut description = self.event_with(name, help, details);
        description.events.last_mut().expect("it was just added").by_user = true;
        description
    }

    /// Adds an event.
    pub fn event<E: Any>(self, name: &'static str, help: &'static str) -> Self
    where
        W: Emits<E>,
    {
        self.event_with(name, help, |_: &E| Some(Properties::new())).without_details()
    }

    /// Adds an event that has details, which its actions read as `event` and a trace shows. An `E` that
    /// `details` gives `None` for does not count.
    pub fn event_with<E: Any>(
        self,
        name: &'static str,
        help: &'static str,
        details: fn(&E) -> Option<Properties>,
    ) -> Self
    where
        W: Emits<E>,
    {
        let listen: Listen =
            Rc::new(move |ui: &mut Ui, node: Option<NodeId>, listener: Listener| {
                let tell = move |ui: &mut Ui, source, event: &E| {
                    if let Some(details) = details(event) {
                        listener(ui, source, details);
                    }
                };
                match node.map(|node| ui.downcast::<W>(node)) {
                    Some(Some(source)) => {
                        ui.on(source, move |ui, event| tell(ui, source.id(), event));
                    }
                    Some(None) => {}
                    None => _ = ui.on_any(tell),
                }
            });
        let source = Some((TypeId::of::<E>(), listen));
        self.add_event(EventType { has_details: true, ..EventType::new(name, help, source) })
    }

    pub(crate) fn add_event(mut self, event: EventType) -> Self {
        self.events.push(event);
        self
    }

    fn without_details(mut self) -> Self {
        self.events.last_mut().expect("an event comes first").has_details = false;
        self
    }

    /// Leaves the last event out of traces, as it only narrows another.
    pub(crate) fn untraced(mut self) -> Self {
        self.events.last_mut().expect("an event comes first").traced = false;
        self
    }

    /// Adds an action that takes only a target. It replaces a common one with the same name.
    pub fn action(
        self,
        name: &'static str,
        help: &'static str,
        run: impl Fn(&mut W) + 'static,
    ) -> Self {
        self.action_with(name, help, Record::new(|| ()), move |ui, widget, ()| run(&mut ui[widget]))
    }

    /// Adds an action that takes the keys of `arguments` too, and has the whole tree.
    pub fn action_with<A: 'static>(
        mut self,
        name: &'static str,
        help: &'static str,
        arguments: Record<A>,
        run: impl Fn(&mut Ui, Handle<W>, A) + 'static,
    ) -> Self {
        let fields = arguments.fields().cloned().collect();
        let run = Rc::new(move |ui: &mut Ui, node, given: &Properties, assets: &Assets| {
            if let Some(widget) = ui.downcast(node) {
                run(ui, widget, arguments.make(given, assets));
            }
        });
        self.actions.push(ActionType { name, help, arguments: fields, run: Some(run) });
        self
    }
}
