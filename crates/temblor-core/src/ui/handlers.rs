//! The app's handlers, and its state.

use std::any::{Any, TypeId};
use std::cell::Cell;

use smallvec::SmallVec;
use temblor_raster::NodeId;

use super::bindings::ValueMayHaveChanged;
use super::{Emits, Ui};
use crate::behavior::Behavior;
use crate::emitted::{Changed, Submitted};
use crate::event::{Gesture, Pointer};
use crate::focus::FocusWithin;
use crate::handle::Handle;
use crate::handlers::{Audience, HandlerId};
use crate::input::KeyPress;
use crate::ownership::Owned;
use crate::passes::update::{DismissRequested, run_updates};
use crate::signals::{Address, Lens};

/// Input on its way through a node, and whether a handler has used it.
struct Offer<T>(T, Cell<bool>);

impl Ui {
    /// Runs `handler` each time the widget emits an `E`, until the widget goes or the handler is
    /// [removed](Self::remove_handler).
    ///
    /// This is [`App::on`](crate::App::on) for a handler that needs no state, and for widgets that
    /// are added while the app runs.
    #[track_caller]
    pub fn on<W: Emits<E>, E: Any>(
        &mut self,
        source: Handle<W>,
        mut handler: impl FnMut(&mut Ui, &E) + 'static,
    ) -> HandlerId {
        self.listen(Audience::Node(source.id()), move |ui, _, event| handler(ui, event))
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
    ) -> HandlerId {
        self.state.expect::<S>();
        self.on(source, move |ui, event| ui.with_state(|ui, state| handler(ui, state, event)))
    }

    /// Runs `handler` each time any widget emits an `E`, and tells it which.
    ///
    /// It runs after the widget's own handlers. It hears the last events of a widget that was removed
    /// too, so the source may be stale.
    pub fn on_any<E: Any>(
        &mut self,
        handler: impl FnMut(&mut Ui, NodeId, &E) + 'static,
    ) -> HandlerId {
        self.listen(Audience::Everyone, handler)
    }

    /// Runs `handler` each time the node, or anything inside it, emits an `E`. This is how to hear
    /// the events of a component. An event that a widget on the way has consumed is not heard.
    #[track_caller]
    pub fn on_within<E: Any>(
        &mut self,
        node: impl Into<NodeId>,
        mut handler: impl FnMut(&mut Ui, &E) + 'static,
    ) -> HandlerId {
        self.listen(Audience::Subtree(node.into()), move |ui, _, event| handler(ui, event))
    }

    /// Runs `handler` for each key that reaches the node, before its widget sees the key. A key
    /// reaches the focused node, and then its ancestors. The handler says whether it has used the key.
    #[track_caller]
    pub fn on_key(
        &mut self,
        node: impl Into<NodeId>,
        handler: impl FnMut(&mut Ui, &KeyPress) -> bool + 'static,
    ) -> HandlerId {
        self.on_offer(node.into(), handler)
    }

    /// Runs `handler` for each gesture that reaches the node, before its widget sees it. The handler
    /// says whether it has used the gesture, and so wins one that starts. Places are in the node's coordinates.
    #[track_caller]
    pub fn on_gesture(
        &mut self,
        node: impl Into<NodeId>,
        mut handler: impl FnMut(&mut Ui, Gesture, Pointer) -> bool + 'static,
    ) -> HandlerId {
        self.on_offer(node.into(), move |ui, &(gesture, pointer)| handler(ui, gesture, pointer))
    }

    /// Runs `handler` with `true` when the focus comes to the node or into it, and with `false` when
    /// the focus leaves.
    #[track_caller]
    pub fn on_focus(
        &mut self,
        node: impl Into<NodeId>,
        mut handler: impl FnMut(&mut Ui, bool) + 'static,
    ) -> HandlerId {
        self.listen(Audience::Node(node.into()), move |ui, _, &FocusWithin(within)| {
            handler(ui, within)
        })
    }

    /// Runs `handler` when an [overlay](crate::Overlay) is asked to close: by Escape, by a press
    /// outside it, or because its anchor has gone. The handler hides or removes it.
    #[track_caller]
    pub fn on_dismiss(
        &mut self,
        node: impl Into<NodeId>,
        mut handler: impl FnMut(&mut Ui) + 'static,
    ) -> HandlerId {
        self.listen(Audience::Node(node.into()), move |ui, _, _: &DismissRequested| handler(ui))
    }

    /// Removes a handler. One that has gone already is ignored.
    pub fn remove_handler(&mut self, handler: HandlerId) {
        self.handlers.remove(handler);
    }

    /// Emits an event from a node, once the current handler has returned. A component does this with
    /// events of its own, and its user hears them with [`on_within`](Self::on_within).
    pub fn emit(&mut self, source: impl Into<NodeId>, event: impl Any) {
        self.queue.emit(source.into(), event);
    }

    /// The app's state, for a binding to read. The binding runs again after each handler that took the state.
    ///
    /// # Panics
    ///
    /// If `S` is not the state's type, and inside a handler that has the state as a parameter.
    #[track_caller]
    pub fn state<S: Any>(&self) -> &S {
        self.signals.read(self.state_address(), false);
        self.state.get()
    }

    /// Lends the state beside the `Ui`. Its type has been checked.
    pub(crate) fn with_state<S: Any, T>(&mut self, work: impl FnOnce(&mut Self, &mut S) -> T) -> T {
        let state = self.state.lend::<S>();
        self.lending(
            state,
            |ui, state| work(ui, state),
            |ui, state| {
                ui.state.give_back(state);
                ui.signals.write(ui.state_address());
            },
        )
    }

    #[track_caller]
    pub(crate) fn listen<E: Any>(
        &mut self,
        audience: Audience,
        handler: impl FnMut(&mut Ui, NodeId, &E) + 'static,
    ) -> HandlerId {
        if let Audience::Node(id) | Audience::Subtree(id) = audience {
            self.tree.check(id);
        }
        let id = self.handlers.add(audience, handler);
        self.ownership.add_to_scope(Owned::Handler(id));
        id
    }

    #[track_caller]
    pub(super) fn on_offer<T: Any>(
        &mut self,
        id: NodeId,
        mut handler: impl FnMut(&mut Ui, &T) -> bool + 'static,
    ) -> HandlerId {
        self.listen(Audience::Node(id), move |ui, _, Offer(input, used): &Offer<T>| {
            used.set(used.get() || handler(ui, input));
        })
    }

    /// Runs the node's handlers for this kind of input, and says whether one used it.
    pub(super) fn offer_to_handlers<T: Any>(&mut self, id: NodeId, input: T) -> bool {
        if !self.has_handler::<Offer<T>>(Audience::Node(id)) {
            return false;
        }
        let offer = Offer(input, Cell::new(false));
        self.run_own_handlers(id, &offer);
        run_updates(self);
        self.calls.notices += u64::from(offer.1.get());
        offer.1.get()
    }

    /// Runs the source's own handlers, then its ancestors' for their subtrees, then those for any node.
    pub(super) fn deliver_to_handlers(
        &mut self,
        source: NodeId,
        event: &dyn Any,
        is_consumed: bool,
    ) {
        self.calls.notices += 1;
        if event.is::<Changed>() || event.is::<Submitted>() {
            self.run_own_handlers(source, &ValueMayHaveChanged { by_user: true });
        }
        if event.is::<Submitted>()
            && !(is_consumed || self.tree.behaves(source, Behavior::KEEPS_ENTER))
            && let Some(enter) = self.queue.enter_effects()
        {
            enter.submitted = true;
        }
        let lineage =
            self.contains(source).then(|| self.tree.lineage(source)).into_iter().flatten();
        let subtrees =
            lineage.take(if is_consumed { 1 } else { usize::MAX }).map(Audience::Subtree);
        let audiences =
            [Audience::Node(source)].into_iter().chain(subtrees).chain([Audience::Everyone]);
        for id in self.find_handlers(audiences, event) {
            self.run_handler(id, source, event);
            run_updates(self);
        }
    }

    /// Runs the node's handlers for an event that only the `Ui` itself sends.
    pub(super) fn run_own_handlers(&mut self, source: NodeId, event: &dyn Any) {
        for id in self.find_handlers([Audience::Node(source)].into_iter(), event) {
            self.run_handler(id, source, event);
        }
    }

    pub(super) fn has_handler<E: Any>(&self, audience: Audience) -> bool {
        self.handlers.find(audience, TypeId::of::<E>()).next().is_some()
    }

    fn find_handlers(
        &self,
        audiences: impl Iterator<Item = Audience>,
        event: &dyn Any,
    ) -> SmallVec<[HandlerId; 4]> {
        audiences.flat_map(|audience| self.handlers.find(audience, event.type_id())).collect()
    }

    fn run_handler(&mut self, id: HandlerId, source: NodeId, event: &dyn Any) {
        if let Some(handler) = self.handlers.get(id) {
            self.guarded(|ui| handler.borrow_mut()(ui, source, event));
        }
    }

    fn state_address(&self) -> Address {
        Address { key: self.state_signal, lens: Lens::WHOLE }
    }
}
