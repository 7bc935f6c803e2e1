//! The closures that run when widgets emit events.

use std::any::{Any, TypeId, type_name};
use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::passes::update::Task;
use crate::{Emits, Event, Handle, NodeId, Shortcut, Ui};

/// Takes the tree, the app's state, the source and the event.
type Run = dyn FnMut(&mut Ui, &mut dyn Any, NodeId, &dyn Any);

/// Shared, so that a handler may remove its own widget, or add handlers, while it runs.
type Handler = Rc<RefCell<Run>>;

#[derive(Default)]
pub(crate) struct Handlers {
    by_node: FxHashMap<NodeId, Vec<(TypeId, Handler)>>,
    for_any_node: Vec<(TypeId, Handler)>,
}

impl Handlers {
    pub(crate) fn count(&self) -> usize {
        self.for_any_node.len() + self.by_node.values().map(Vec::len).sum::<usize>()
    }

    pub(super) fn remove_node(&mut self, id: NodeId) {
        self.by_node.remove(&id);
    }
}

impl Ui {
    /// Runs `handler` each time the widget emits an `E`. It goes when the widget does.
    ///
    /// This is [`App::on`](crate::App::on) for a handler that needs no state, and for widgets that
    /// are added while the app runs.
    #[track_caller]
    pub fn on<W: Emits<E>, E: Any>(
        &mut self,
        source: Handle<W>,
        mut handler: impl FnMut(&mut Ui, &E) + 'static,
    ) {
        self.listen(Some(source.id()), move |ui, _, _, event| handler(ui, event));
    }

    /// As [`on`](Self::on), with the app's state.
    ///
    /// # Panics
    ///
    /// If `S` is not the type of the app's state: here, or else in [`App::new`](crate::App::new) if
    /// that comes later.
    #[track_caller]
    pub fn on_with_state<W: Emits<E>, E: Any, S: Any>(
        &mut self,
        source: Handle<W>,
        mut handler: impl FnMut(&mut Ui, &mut S, &E) + 'static,
    ) {
        self.state_type.expect::<S>();
        self.listen(Some(source.id()), move |ui, state, _, event| {
            handler(ui, Self::state_as(state), event);
        });
    }

    /// Runs `handler` each time any widget emits an `E`, and tells it which.
    ///
    /// It runs after the widget's own handlers. It hears the last events of a widget that was removed too, so the source may be stale.
    pub fn on_any<E: Any>(&mut self, mut handler: impl FnMut(&mut Ui, NodeId, &E) + 'static) {
        self.listen(None, move |ui, _, source, event| handler(ui, source, event));
    }

    /// Makes a shortcut press a button, or reach any other widget as [`Event::Shortcut`].
    ///
    /// It works anywhere in the node's window, while the node is shown, enabled and not behind a
    /// modal overlay. The focused widget sees the keys first. Of several nodes with one shortcut,
    /// the nearest to the focus gets it.
    #[track_caller]
    pub fn bind(&mut self, node: impl Into<NodeId>, shortcut: impl Into<Shortcut>) {
        let (id, serial) = (node.into(), self.next_serial());
        self.node(id);
        self.shortcuts.entry(id).or_default().entry(shortcut.into()).or_insert(serial);
    }

    /// Takes all the node's shortcuts away.
    pub fn unbind(&mut self, node: impl Into<NodeId>) {
        self.shortcuts.remove(&node.into());
    }

    /// Takes one of the node's shortcuts away.
    pub fn unbind_shortcut(&mut self, node: impl Into<NodeId>, shortcut: impl Into<Shortcut>) {
        if let Some(bound) = self.shortcuts.get_mut(&node.into()) {
            bound.remove(&shortcut.into());
        }
    }

    /// Presses a [clickable](crate::Behavior::CLICKABLE) widget, unless it is hidden or disabled.
    pub fn activate(&mut self, node: impl Into<NodeId>) {
        let id = node.into();
        if !self.is_live(id) {
            return;
        }
        if let Some(enter) = &mut self.enter {
            enter.activated.push(id);
        }
        let is_apart = |focused| !self.is_within(focused, id) && !self.is_within(id, focused);
        if self.focused(id).is_some_and(is_apart) {
            self.commit_edits(id);
            self.after_commit.push_back(Task::Activate(id));
        } else {
            self.tasks.push_back(Task::Tell(id, Event::Activate));
        }
    }

    /// With no `source`, it listens to every node.
    #[track_caller]
    pub(crate) fn listen<E: Any>(
        &mut self,
        source: Option<NodeId>,
        mut handler: impl FnMut(&mut Ui, &mut dyn Any, NodeId, &E) + 'static,
    ) {
        let list = match source {
            Some(id) => {
                self.node(id);
                self.handlers.by_node.entry(id).or_default()
            }
            None => &mut self.handlers.for_any_node,
        };
        let erased = move |ui: &mut Ui, state: &mut dyn Any, source, event: &dyn Any| {
            handler(ui, state, source, event.downcast_ref().expect("it is filed under this type"));
        };
        list.push((TypeId::of::<E>(), Rc::new(RefCell::new(erased))));
    }

    pub(crate) fn state_as<S: Any>(state: &mut dyn Any) -> &mut S {
        state.downcast_mut().unwrap_or_else(|| {
            panic!("a handler takes `&mut {}`, which is not the app's state", type_name::<S>())
        })
    }

    pub(crate) fn emit(&mut self, source: NodeId, event: impl Any) {
        self.tasks.push_back(Task::Deliver(source, Box::new(event)));
    }

    /// Shows the event to the source's ancestors, who may keep their own state in step, then runs its handlers.
    pub(crate) fn deliver(&mut self, state: &mut dyn Any, source: NodeId, event: &dyn Any) {
        let mut next = self.nodes.get(source).and_then(|node| node.parent);
        while let Some(id) = next.filter(|&id| !self.send(id, &Event::Emitted { source, event })) {
            next = self.nodes[id].parent;
        }

        if next.is_none()
            && event.is::<crate::Submitted>()
            && !self.behaves(source, crate::Behavior::KEEPS_ENTER)
            && let Some(enter) = &mut self.enter
        {
            enter.submitted = true;
        }
        let matching = |list: &[(TypeId, Handler)]| -> Vec<Handler> {
            let wanted = list.iter().filter(|(kind, _)| *kind == event.type_id());
            wanted.map(|(_, handler)| Rc::clone(handler)).collect()
        };
        let own = self.handlers.by_node.get(&source).map(|list| matching(list));
        for handler in own.into_iter().flatten() {
            if self.contains(source) {
                handler.borrow_mut()(self, state, source, event);
                self.run_updates();
            }
        }
        for handler in matching(&self.handlers.for_any_node) {
            handler.borrow_mut()(self, state, source, event);
            self.run_updates();
        }
    }
}
