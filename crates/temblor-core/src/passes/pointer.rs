//! Routes the pointers: hover, press, capture, gestures, clicks and the wheel.
//!
//! An event starts at the pointer's captor, or else at what was under it, and bubbles up through the
//! containers. Each raw event goes first. If no widget consumes a move, the gesture that it makes
//! follows. The functions that give a `bool` say whether the input was meant for the interface.

use std::time::Duration;

use cursor_icon::CursorIcon;
use temblor_paint::{Point, Rect, Vec2};
use temblor_raster::NodeId;

use super::hit_test::hit_test;
use super::host::{InputHost, InputParts, Shapes};
use crate::behavior::Behavior;
use crate::event::{Event, Gesture, Pointer, Wheel};
use crate::input::{PointerButton, PointerId, PointerKind, TouchPhase};
use crate::pointers::Pointers;
use crate::popups::dismiss_outside;
use crate::tree::Flags;

/// Input from one pointer to one window.
pub(crate) struct PointerPass<'a, H> {
    pub host: &'a mut H,
    pub window: NodeId,
    pub id: PointerId,
    pub now: Duration,
}

impl<H: InputHost> PointerPass<'_, H> {
    pub(crate) fn touch(&mut self, phase: TouchPhase, position: Point) -> bool {
        let consumed = position.is_finite()
            && phase != TouchPhase::Cancelled
            && self.move_to(position, PointerKind::Touch);
        match phase {
            TouchPhase::Started => self.press(PointerButton::Primary),
            TouchPhase::Moved => consumed,
            TouchPhase::Ended => {
                let consumed = self.release(PointerButton::Primary);
                self.leave();
                consumed
            }
            TouchPhase::Cancelled => {
                self.cancel();
                self.leave();
                false
            }
        }
    }

    pub(crate) fn move_to(&mut self, mut position: Point, kind: PointerKind) -> bool {
        let (id, now, window) = (self.id, self.now, self.window);
        let Some(parts) = self.parts() else { return false };
        // A box leaves out its far edge. In a mirrored window that is the first column of pixels,
        // where a pointer that is thrown at the scroll bar ends up.
        if position.x == 0.0 && parts.tree[window].is(Flags::MIRRORED) {
            position.x = 1e-6;
        }
        parts.pointers.move_to(id, position, kind, now);
        self.refresh_hover();
        let Some(state) = self.pointers().and_then(|pointers| pointers.get(id)) else {
            return false;
        };
        let consumed =
            state.press.as_ref().map_or(!state.hovered.is_empty(), |press| press.consumed);
        let is_taken = self.route(Event::PointerMoved).is_some();
        let press = self.pointers().and_then(|pointers| pointers.press(id));
        match press.and_then(|press| press.moving(position)) {
            Some(Gesture::Drag) => self.tell_winner(Gesture::Drag),
            Some(start) if !is_taken && self.compete(start) => self.tell_winner(Gesture::Drag),
            _ => {}
        }
        self.pinch();
        consumed
    }

    pub(crate) fn press(&mut self, button: PointerButton) -> bool {
        self.end_pinch();
        self.refresh_hover();
        let (id, window, now) = (self.id, self.window, self.now);
        let Some(InputParts { tree, queue, pointers, .. }) = self.parts() else { return false };
        // A second button does not disturb the drag of the first.
        if let Some(press) = pointers.press(id).filter(|press| press.button != button) {
            return press.consumed;
        }
        let Some(state) = pointers.get(id) else { return false };
        let (Some(position), target) = (state.position, state.hovered.first().copied()) else {
            return false;
        };
        // If this button is down already, its release was lost.
        pointers.abort_press(id, tree, queue);
        let is_alone = !pointers.is_any_down();
        let dismissed = dismiss_outside(window, target, tree, queue);
        let consumed = dismissed || target.is_some();
        // A click only closes a menu, but a right click may open another.
        let is_used_up = dismissed && button == PointerButton::Primary;
        pointers.begin_press(id, button, target.filter(|_| !is_used_up), consumed, now);
        if is_used_up {
            return consumed;
        }
        // Moving the focus would end the edit that another finger is making.
        if is_alone {
            self.move_focus(target, position);
        }
        if let Some(captor) = self.route(Event::PointerDown)
            && let Some(InputParts { tree, queue, pointers, .. }) = self.parts()
        {
            pointers.capture(captor, tree, queue);
        }
        consumed
    }

    pub(crate) fn release(&mut self, button: PointerButton) -> bool {
        self.end_pinch();
        self.refresh_hover();
        let (id, now) = (self.id, self.now);
        let Some(InputParts { tree, pointers, .. }) = self.parts() else { return false };
        // A pointer that has stood still since its last move flings nothing.
        if let Some((Some(position), kind)) = pointers.get(id).map(|it| (it.position, it.kind)) {
            pointers.move_to(id, position, kind, now);
        }
        let Some((state, press)) = pointers.get(id).zip(pointers.press(id)) else { return false };
        let (consumed, gesture) = (press.consumed, press.releasing());
        if press.button != button {
            return consumed;
        }
        let mut clicked = state.captor.filter(|&captor| {
            button == PointerButton::Primary
                && !matches!(gesture, Some(Gesture::DragEnd { .. }))
                && state.hovered.contains(&captor)
                && tree.behaves(captor, Behavior::CLICKABLE)
        });
        self.route(Event::PointerUp);
        match gesture {
            Some(Gesture::DoubleTap) if clicked.is_none() && self.offer(Gesture::DoubleTap) => {}
            Some(Gesture::Tap | Gesture::DoubleTap) if clicked.is_none() => {
                _ = self.offer(Gesture::Tap)
            }
            Some(swipe @ Gesture::Swipe(_)) if self.offer(swipe) => clicked = None,
            Some(end @ Gesture::DragEnd { .. }) => self.tell_winner(end),
            _ => {}
        }
        if let Some(parts) = self.parts() {
            parts.pointers.end_press(id, parts.tree);
            if let Some(id) = clicked {
                super::keyboard::activate(id, parts.focus, parts.tree, parts.queue);
            }
        }
        self.refresh_hover();
        consumed
    }

    /// Offers the next gesture of a finger that has rested long enough.
    pub(crate) fn rest(&mut self) {
        let id = self.id;
        if let Some(gesture) = self.parts().and_then(|parts| parts.pointers.take_rest(id)) {
            self.compete(gesture);
        }
    }

    pub(crate) fn leave(&mut self) {
        let id = self.id;
        if let Some(parts) = self.parts() {
            parts.pointers.leave(id);
            self.refresh_hover();
        }
    }

    /// Ends a press without a release.
    pub(crate) fn cancel(&mut self) {
        self.end_pinch();
        let (id, window) = (self.id, self.window);
        if let Some(InputParts { tree, queue, pointers, .. }) = self.parts() {
            pointers.abort_press(id, tree, queue);
            tree.invalidate_hover(window);
        }
    }

    pub(crate) fn wheel(&mut self, delta: Vec2) -> bool {
        self.refresh_hover();
        let id = self.id;
        let Some(pointers) = self.pointers() else { return false };
        let modifiers = pointers.modifiers();
        let place = pointers.get(id).and_then(|it| it.position.zip(it.hovered.first().copied()));
        let Some((position, target)) = place else { return false };
        self.bubble(target, |host, node| {
            let position = host.tree().to_window(node).inverse() * position;
            host.offer(node, &Event::Wheel(Wheel { position, delta, modifiers }))
        });
        true
    }

    /// Works out what is under the pointer, and tells the nodes that it has entered and left.
    pub(crate) fn refresh_hover(&mut self) {
        let (id, window) = (self.id, self.window);
        let Some(state) = self.pointers().and_then(|pointers| pointers.get(id)) else { return };
        let (position, captor) = (state.position, state.captor);
        let hit = position.and_then(|position| hit_test(self.host, window, position));
        let Some(InputParts { tree, pointers, .. }) = self.parts() else { return };
        let mut path: Vec<NodeId> = hit.into_iter().flat_map(|hit| tree.containers(hit)).collect();
        // During a drag, nothing else lights up.
        if let Some(captor) = captor.filter(|&captor| tree.contains(captor)) {
            path.retain(|&node| tree.is_within(captor, node));
        }
        let [left, entered] = pointers.hover(id, path);
        for node in left {
            self.host.tree_mut().invalidate_if_reactive(node);
            self.host.offer(node, &Event::PointerLeft);
        }
        for node in entered {
            self.host.tree_mut().invalidate_if_reactive(node);
            if self.host.tree().is_live(node) {
                self.host.offer(node, &Event::PointerEntered);
            }
        }
    }

    fn move_focus(&mut self, target: Option<NodeId>, position: Point) {
        let (window, tree) = (self.window, self.host.tree());
        let leaves_it = |id: NodeId| tree.behaves(id, Behavior::LEAVES_FOCUS);
        let takes_it = |id: NodeId| {
            let covers = |area: Rect| area.contains(tree.to_window(id).inverse() * position);
            tree.can_focus(id) && self.host.focus_area(id).is_none_or(covers)
        };
        // An overlay's parent is not under it, and so is not what was pressed.
        let mut pressed = target.into_iter().flat_map(|target| tree.containers(target));
        let found = pressed.find(|&id| takes_it(id) || leaves_it(id));
        let moves = found.map_or(tree.input_root(window) == window, |id| !leaves_it(id));
        drop(pressed);
        let Some(InputParts { tree, queue, focus, .. }) = self.parts() else { return };
        focus.set_visible(false, tree);
        if moves {
            focus.set(found, tree, queue);
        }
    }

    /// Says whether a widget took the gesture.
    fn offer(&mut self, gesture: Gesture) -> bool {
        self.route(|pointer| Event::Gesture(gesture, pointer)).is_some()
    }

    /// Offers a pinch that this finger has begun, and tells its winner how it has moved.
    fn pinch(&mut self) -> Option<()> {
        let id = self.id;
        let InputParts { tree, pointers, .. } = self.parts()?;
        if let Some((other, around)) = pointers.find_pinch(id, tree) {
            let position = pointers.between([id, other])?;
            let pointer = Pointer { position, origin: position, ..pointers.activate(id)? };
            let winner = self.bubble(around, |host, node| {
                host.offer(
                    node,
                    &Event::Gesture(Gesture::PinchStart, seen_from(host, node, pointer)?),
                )
            })?;
            let InputParts { tree, queue, pointers, .. } = self.parts()?;
            pointers.start_pinch([id, other], winner, tree, queue);
        }
        let InputParts { tree, pointers, .. } = self.parts()?;
        let winner = Some(pointers.pinch_of(id)?.winner).filter(|&it| tree.is_reachable(it))?;
        let (position, gestures) = pointers.move_pinch(tree.to_window(winner).inverse())?;
        gestures.into_iter().flatten().try_for_each(|it| self.tell_pinched(winner, it, position))
    }

    fn end_pinch(&mut self) -> Option<()> {
        let id = self.id;
        let (winner, position) = self.parts()?.pointers.end_pinch(id)?;
        self.tell_pinched(winner, Gesture::PinchEnd, position)
    }

    fn tell_pinched(&mut self, winner: NodeId, gesture: Gesture, position: Point) -> Option<()> {
        let id = self.id;
        let pointer =
            Pointer { position, origin: position, ..self.parts()?.pointers.activate(id)? };
        self.host.tree().get(winner)?;
        let pointer = seen_from(self.host, winner, pointer)?;
        self.host.send(winner, &Event::Gesture(gesture, pointer));
        Some(())
    }

    /// Offers a gesture that starts something, and says whether a widget took it.
    fn compete(&mut self, gesture: Gesture) -> bool {
        let winner = self.route(|pointer| Event::Gesture(gesture, pointer));
        if let Some(winner) = winner
            && let Some(InputParts { tree, queue, pointers, .. }) = self.parts()
        {
            pointers.award(winner, tree, queue);
        }
        winner.is_some()
    }

    fn tell_winner(&mut self, gesture: Gesture) {
        let id = self.id;
        let Some(parts) = self.parts() else { return };
        let winner = parts
            .pointers
            .get(id)
            .and_then(|state| state.captor)
            .filter(|&it| parts.tree.is_live(it));
        if let (Some(winner), Some(pointer)) = (winner, parts.pointers.activate(id))
            && let Some(pointer) = seen_from(self.host, winner, pointer)
        {
            self.host.send(winner, &Event::Gesture(gesture, pointer));
        }
    }

    /// Sends an event up from the captor or the target, and gives the node that consumed it.
    fn route(&mut self, wrap: impl Fn(Pointer) -> Event<'static>) -> Option<NodeId> {
        let id = self.id;
        let InputParts { tree, pointers, .. } = self.parts()?;
        let (pointer, state) = (pointers.activate(id)?, pointers.get(id)?);
        let target =
            state.press.as_ref().map_or(state.hovered.first().copied(), |press| press.target);
        let start = state.captor.or(target)?;
        let others =
            pointers.all().iter().filter(|other| other.id != id).filter_map(|other| other.captor);
        // A listening decorator stands for its parent.
        let busy: Vec<NodeId> = others
            .filter(|&captor| !tree.behaves(captor, Behavior::MULTI_TOUCH))
            .filter_map(|captor| {
                tree.get(captor).map(|it| it.parent.filter(|_| it.is_decorator()).unwrap_or(captor))
            })
            .collect();
        self.bubble(start, |host, node| {
            let event = wrap(seen_from(host, node, pointer).filter(|_| !busy.contains(&node))?);
            let presses = matches!(event, Event::PointerDown(pointer) if pointer.is_primary());
            host.offer(node, &event)
                .or((presses && host.tree().behaves(node, Behavior::CLICKABLE)).then_some(node))
        })
    }

    /// Visits the live nodes from `start` up through its containers, until one answers.
    fn bubble(
        &mut self,
        start: NodeId,
        mut visit: impl FnMut(&mut H, NodeId) -> Option<NodeId>,
    ) -> Option<NodeId> {
        let mut id = start;
        loop {
            if self.host.tree().is_live(id)
                && let Some(consumer) = visit(self.host, id)
            {
                return Some(consumer);
            }
            id = self.host.tree().get(id)?.container()?;
        }
    }

    fn parts(&mut self) -> Option<InputParts<'_>> {
        self.host.input_parts(self.window)
    }

    fn pointers(&mut self) -> Option<&Pointers> {
        Some(self.parts()?.pointers)
    }
}

/// The pointer in a node's coordinates. A node that is scaled to nothing has no inside to point at.
fn seen_from(host: &impl Shapes, id: NodeId, pointer: Pointer) -> Option<Pointer> {
    let to_local = host.tree().to_window(id).inverse();
    let (position, origin) = (to_local * pointer.position, to_local * pointer.origin);
    to_local.is_finite().then_some(Pointer { position, origin, ..pointer })
}

/// The shape that the mouse should have.
pub(crate) fn cursor(host: &impl Shapes, pointers: &Pointers) -> Option<CursorIcon> {
    let (tree, mouse) = (host.tree(), pointers.get(PointerId::Primary)?);
    let mut candidates = mouse.captor.iter().chain(&mouse.hovered).filter(|&&id| tree.is_live(id));
    candidates.find_map(|&id| host.cursor(id, tree.to_window(id).inverse() * mouse.position?))
}
