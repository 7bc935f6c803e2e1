//! The mouse and the fingers in one window: where each is, what it is over, and who has captured it.

mod pinch;
mod press;

use std::time::Duration;

use pinch::Pinch;
pub(crate) use press::Press;
use temblor_paint::Point;
use temblor_raster::NodeId;

use crate::event::{Event, Gesture, Pointer};
use crate::input::{Modifiers, PointerButton, PointerId, PointerKind};
use crate::queue::Queue;
use crate::tree::Tree;

/// One pointer. Other parts read it, and only [`Pointers`] changes it.
#[derive(Default)]
pub(crate) struct PointerState {
    pub id: PointerId,
    pub kind: PointerKind,
    /// `None` while it is outside the window with no button down.
    pub position: Option<Point>,
    /// The node under it, then that node's containers.
    pub hovered: Vec<NodeId>,
    /// The node that gets its events until the button comes up.
    pub captor: Option<NodeId>,
    pub press: Option<Press>,
}

#[derive(Default)]
pub(crate) struct Pointers {
    states: Vec<PointerState>,
    /// The pointer whose event was routed last, which is the one that a widget means to capture.
    active: PointerId,
    modifiers: Modifiers,
    /// The last press that ended, to count double clicks by.
    previous: Option<Press>,
    pinch: Option<Pinch>,
}

impl Pointers {
    pub(crate) fn all(&self) -> &[PointerState] {
        &self.states
    }

    pub(crate) fn get(&self, id: PointerId) -> Option<&PointerState> {
        self.states.iter().find(|state| state.id == id)
    }

    pub(crate) fn press(&self, id: PointerId) -> Option<&Press> {
        self.get(id)?.press.as_ref()
    }

    pub(crate) fn is_any_down(&self) -> bool {
        self.states.iter().any(|state| state.press.is_some())
    }

    pub(crate) fn is_hovering(&self, node: NodeId) -> bool {
        self.states.iter().any(|state| state.hovered.contains(&node))
    }

    /// The pointers that the node has captured.
    pub(crate) fn captured_by(&self, node: NodeId) -> impl Iterator<Item = &PointerState> {
        self.states.iter().filter(move |state| state.captor == Some(node))
    }

    pub(crate) fn modifiers(&self) -> Modifiers {
        self.modifiers
    }

    pub(crate) fn set_modifiers(&mut self, held: Modifiers) {
        self.modifiers = held;
    }

    /// The pointer as widgets are told of it, in the window's coordinates. It becomes the active one.
    pub(crate) fn activate(&mut self, id: PointerId) -> Option<Pointer> {
        self.active = id;
        let state = self.get(id)?;
        let (position, press) = (state.position?, state.press.as_ref());
        Some(Pointer {
            id,
            position,
            button: press.map(|press| press.button),
            origin: press.map_or(position, |press| press.origin),
            clicks: press.map_or(0, |press| press.clicks),
            kind: state.kind,
            modifiers: self.modifiers,
        })
    }

    pub(crate) fn move_to(
        &mut self,
        id: PointerId,
        position: Point,
        kind: PointerKind,
        now: Duration,
    ) {
        if self.get(id).is_none() {
            self.states.push(PointerState { id, ..PointerState::default() });
        }
        if let Some(state) = self.get_mut(id) {
            (state.position, state.kind) = (Some(position), kind);
            if let Some(press) = &mut state.press {
                press.move_to(position, now);
            }
        }
    }

    /// Takes a pointer that is not down out of the window.
    pub(crate) fn leave(&mut self, id: PointerId) {
        if let Some(state) = self.get_mut(id).filter(|state| state.press.is_none()) {
            state.position = None;
        }
    }

    /// Notes what the pointer is over, and gives the nodes that no pointer is over any more, and
    /// those that none was over before, the outermost first.
    pub(crate) fn hover(&mut self, id: PointerId, path: Vec<NodeId>) -> [Vec<NodeId>; 2] {
        let entered = path.iter().rev().copied().filter(|&node| !self.is_hovering(node)).collect();
        let former = self.get_mut(id).map(|state| std::mem::replace(&mut state.hovered, path));
        let mut left = former.unwrap_or_default();
        left.retain(|&node| !self.is_hovering(node));
        // A finger that has lifted never comes back.
        self.states.retain(|state| state.position.is_some() || !state.hovered.is_empty());
        [left, entered]
    }

    pub(crate) fn begin_press(
        &mut self,
        id: PointerId,
        button: PointerButton,
        target: Option<NodeId>,
        consumed: bool,
        now: Duration,
    ) {
        let Some(&PointerState { position: Some(origin), kind, .. }) = self.get(id) else { return };
        let mut press = Press::new(button, kind, origin, now, self.previous.as_ref());
        (press.target, press.consumed) = (target, consumed);
        if let Some(state) = self.get_mut(id) {
            state.press = Some(press);
        }
    }

    /// Ends a press that was released.
    pub(crate) fn end_press(&mut self, id: PointerId, tree: &mut Tree) {
        let Some(state) = self.get_mut(id) else { return };
        if state.kind == PointerKind::Touch {
            state.position = None;
        }
        if let Some(captor) = state.captor.take() {
            tree.invalidate_if_reactive(captor);
        }
        self.previous = state.press.take();
    }

    /// Ends a press without a release.
    pub(crate) fn abort_press(&mut self, id: PointerId, tree: &mut Tree, queue: &mut Queue) {
        if let Some(state) = self.get_mut(id) {
            state.press = None;
            state.set_captor(None, tree, queue);
        }
    }

    /// Gives the active pointer to a node, if it is down.
    pub(crate) fn capture(&mut self, node: NodeId, tree: &mut Tree, queue: &mut Queue) {
        let active = self.get_mut(self.active).filter(|state| state.press.is_some());
        if let Some(state) = active.filter(|_| tree.contains(node)) {
            state.set_captor(Some(node), tree, queue);
        }
    }

    /// Gives the active pointer, and the rest of its gestures, to the node that consumed one.
    pub(crate) fn award(&mut self, node: NodeId, tree: &mut Tree, queue: &mut Queue) {
        self.capture(node, tree, queue);
        let state = self.get_mut(self.active).filter(|state| state.captor == Some(node));
        if let Some(press) = state.and_then(|state| state.press.as_mut()) {
            press.win();
        }
    }

    /// When a resting finger is next to be offered as a gesture, and which finger.
    pub(crate) fn next_rest(&self) -> Option<(Duration, PointerId)> {
        let rests =
            self.states.iter().filter_map(|it| Some((it.press.as_ref()?.next_rest()?, it.id)));
        rests.min_by_key(|&(time, _)| time)
    }

    pub(crate) fn take_rest(&mut self, id: PointerId) -> Option<Gesture> {
        self.get_mut(id)?.press.as_mut()?.take_rest()
    }

    /// Cancels the presses that began inside `node`, and restarts the count of clicks there.
    pub(crate) fn cancel_within(&mut self, node: NodeId, tree: &mut Tree, queue: &mut Queue) {
        self.previous.take_if(|press| tree.is_still_within(press.target, node));
        for state in &mut self.states {
            let target = state.press.as_ref().and_then(|press| press.target);
            if tree.is_still_within(state.captor, node) || tree.is_still_within(target, node) {
                state.cancel(tree, queue);
            }
        }
    }

    /// Takes each pointer from a widget that was removed, hidden, disabled, covered or moved away.
    pub(crate) fn drop_invalid_captors(
        &mut self,
        window: NodeId,
        tree: &mut Tree,
        queue: &mut Queue,
    ) {
        for state in &mut self.states {
            if state.captor.is_some_and(|id| !tree.is_reachable(id) || tree[id].window != window) {
                state.cancel(tree, queue);
            }
        }
    }

    fn get_mut(&mut self, id: PointerId) -> Option<&mut PointerState> {
        self.states.iter_mut().find(|state| state.id == id)
    }
}

impl PointerState {
    fn cancel(&mut self, tree: &mut Tree, queue: &mut Queue) {
        if let Some(press) = &mut self.press {
            press.cancel();
        }
        self.set_captor(None, tree, queue);
    }

    fn set_captor(&mut self, captor: Option<NodeId>, tree: &mut Tree, queue: &mut Queue) {
        let former = std::mem::replace(&mut self.captor, captor);
        if former != captor {
            if let Some(press) = &mut self.press {
                press.lose();
            }
            former.into_iter().chain(captor).for_each(|id| tree.invalidate_if_reactive(id));
            if let Some(id) = former {
                queue.tell(id, Event::PointerCancelled);
            }
        }
    }
}
