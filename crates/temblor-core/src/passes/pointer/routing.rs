//! Who hears of the pointer: its captor or its target, and then their containers.

use crate::passes::update::Task;
use crate::{Behavior, Event, NodeId, Pointer, Ui};

impl Ui {
    /// Sends a pointer event up from the captor or the target, and gives the node that consumed it.
    pub(super) fn route_pointer(
        &mut self,
        window: NodeId,
        wrap: fn(Pointer) -> Event<'static>,
    ) -> Option<NodeId> {
        let state = self.pointer_state(window)?;
        let (position, press) = (state.position?, state.press);
        let in_window = Pointer {
            position,
            button: press.map(|press| press.button),
            origin: press.map_or(position, |press| press.origin),
            clicks: press.map_or(0, |press| press.clicks),
            kind: state.kind,
            modifiers: state.modifiers,
        };
        let target = press.map_or(state.hovered.first().copied(), |press| press.target);
        let start = state.captor.or(target)?;
        self.bubble_pointer(start, |ui, id| {
            let to_local = ui.to_window(id).inverse();
            let (position, origin) = (to_local * position, to_local * in_window.origin);
            // A node scaled to nothing has no inside to point at.
            let event =
                to_local.is_finite().then(|| wrap(Pointer { position, origin, ..in_window }))?;
            let presses = matches!(event, Event::PointerDown(pointer) if pointer.is_primary());
            ui.offer(id, &event).or((presses && ui.behaves(id, Behavior::CLICKABLE)).then_some(id))
        })
    }

    /// Visits the live nodes from `start` up through its containers, until one answers.
    pub(super) fn bubble_pointer(
        &mut self,
        start: NodeId,
        mut visit: impl FnMut(&mut Self, NodeId) -> Option<NodeId>,
    ) -> Option<NodeId> {
        let mut id = start;
        loop {
            if self.is_live(id)
                && let Some(consumer) = visit(self, id)
            {
                return Some(consumer);
            }
            id = self.nodes.get(id)?.container()?;
        }
    }

    pub(crate) fn capture_pointer(&mut self, id: NodeId) {
        if self.contains(id) && self.viewport(id).pointer.press.is_some() {
            self.replace_captor(id, Some(id));
        }
    }

    /// Takes the pointer from a widget that was removed, hidden, disabled, covered or moved away.
    pub(crate) fn drop_invalid_capture(&mut self, viewport: usize) {
        let (window, pointer) =
            (self.viewports[viewport].window, &self.viewports[viewport].pointer);
        if pointer
            .captor
            .is_some_and(|id| !self.is_reachable(id) || self.nodes[id].window != window)
        {
            self.replace_captor(window, None);
            if let Some(press) = &mut self.viewports[viewport].pointer.press {
                press.target = None;
            }
        }
    }

    pub(super) fn replace_captor(&mut self, window: NodeId, captor: Option<NodeId>) {
        let former = std::mem::replace(&mut self.viewport_mut(window).pointer.captor, captor);
        if former != captor {
            former.into_iter().chain(captor).for_each(|id| self.repaint_if_reactive(id));
            self.tasks.extend(former.map(|id| Task::Tell(id, Event::PointerCancelled)));
        }
    }
}
