//! Routes the pointer: hover, press, capture, clicks and the wheel.

use std::time::Duration;

use temblor_paint::{Point, Rect, Vec2};

use super::update::Task;
use crate::node::Dirty;
use crate::{
    Anchor, Behavior, CursorIcon, Event, Modality, Modifiers, NodeId, Pointer, PointerButton,
    PointerKind, Ui, Wheel,
};

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(400);
const DOUBLE_CLICK_DISTANCE: f64 = 6.0;

#[derive(Default)]
pub(crate) struct PointerState {
    /// `None` while it is outside the window with no button down.
    pub position: Option<Point>,
    pub kind: PointerKind,
    pub modifiers: Modifiers,
    /// The node under it, then that node's containers.
    pub hovered: Vec<NodeId>,
    /// Whether things have moved under it since `hovered` was worked out.
    pub hover_stale: bool,
    /// The node that gets its events until the button comes up.
    pub captor: Option<NodeId>,
    press: Option<Press>,
    previous_press: Option<Press>,
}

impl PointerState {
    pub(crate) fn is_down(&self) -> bool {
        self.press.is_some()
    }
}

#[derive(Clone, Copy)]
struct Press {
    button: PointerButton,
    origin: Point,
    time: Duration,
    clicks: u32,
    /// What was under it. With no captor, that is where the drag's events start.
    target: Option<NodeId>,
    /// Whether it was meant for the interface, and not for a game behind.
    consumed: bool,
}

/// Each method says whether the input was meant for the interface.
impl Ui {
    pub(crate) fn pointer_moved(&mut self, window: NodeId, to: Point, kind: PointerKind) -> bool {
        let pointer = &mut self.viewport_mut(window).pointer;
        (pointer.position, pointer.kind) = (Some(to), kind);
        self.refresh_hover(window);
        let pointer = &self.viewport(window).pointer;
        let consumed = pointer.press.map_or(!pointer.hovered.is_empty(), |press| press.consumed);
        self.route_pointer(window, Event::PointerMoved);
        consumed
    }

    pub(crate) fn pointer_down(&mut self, window: NodeId, button: PointerButton) -> bool {
        self.refresh_hover(window);
        let (time, pointer) = (self.real_time, &self.viewport(window).pointer);
        // A second button does not disturb the drag of the first.
        if let Some(press) = pointer.press.filter(|press| press.button != button) {
            return press.consumed;
        }
        let Some(origin) = pointer.position else { return false };
        let repeated = pointer.previous_press.filter(|previous| {
            previous.button == button
                && time - previous.time <= DOUBLE_CLICK_TIME
                && previous.origin.distance(origin) <= DOUBLE_CLICK_DISTANCE
        });
        let clicks = repeated.map_or(1, |previous| previous.clicks.saturating_add(1));
        let target = pointer.hovered.first().copied();

        // If this button is down already, its release was lost.
        self.cancel_pointer(window);
        let dismissed = self.dismiss_popups(window, target);
        let consumed = dismissed || target.is_some();
        // A click only closes a menu, but a right click may open another.
        let dismissed = dismissed && button == PointerButton::Primary;
        let target = target.filter(|_| !dismissed);
        let press = Press { button, origin, time, clicks, target, consumed };
        self.viewport_mut(window).pointer.press = Some(press);
        if !dismissed {
            self.focus_by_pointer(window, target);
            if let Some(captor) = self.route_pointer(window, Event::PointerDown) {
                self.capture_pointer(captor);
            }
        }
        consumed
    }

    pub(crate) fn pointer_up(&mut self, window: NodeId, button: PointerButton) -> bool {
        self.refresh_hover(window);
        let pointer = &self.viewport(window).pointer;
        let Some(press) = pointer.press else { return false };
        if press.button != button {
            return press.consumed;
        }
        let clicked = pointer.captor.filter(|captor| {
            button == PointerButton::Primary
                && pointer.hovered.contains(captor)
                && self.behaves(*captor, Behavior::CLICKABLE)
        });
        self.route_pointer(window, Event::PointerUp);
        let Some(pointer) = self.pointer_state(window) else { return press.consumed };
        (pointer.press, pointer.previous_press) = (None, Some(press));
        if pointer.kind == PointerKind::Touch {
            pointer.position = None;
        }
        if let Some(captor) = pointer.captor.take() {
            self.repaint_if_reactive(captor);
        }
        if let Some(clicked) = clicked {
            self.activate(clicked);
        }
        self.refresh_hover(window);
        press.consumed
    }

    pub(crate) fn pointer_left(&mut self, window: NodeId) {
        let pointer = &mut self.viewport_mut(window).pointer;
        if pointer.press.is_none() {
            pointer.position = None;
            self.refresh_hover(window);
        }
    }

    /// Ends a press without a release.
    pub(crate) fn cancel_pointer(&mut self, window: NodeId) {
        let pointer = &mut self.viewport_mut(window).pointer;
        (pointer.press, pointer.hover_stale) = (None, true);
        self.replace_captor(window, None);
    }

    pub(crate) fn wheel(&mut self, window: NodeId, delta: Vec2) -> bool {
        self.refresh_hover(window);
        let pointer = &self.viewport(window).pointer;
        let (Some(position), Some(&target)) = (pointer.position, pointer.hovered.first()) else {
            return false;
        };
        let modifiers = pointer.modifiers;
        self.bubble_pointer(target, |ui, id| {
            let position = ui.to_window(id).inverse() * position;
            ui.offer(id, &Event::Wheel(Wheel { position, delta, modifiers }))
        });
        true
    }

    /// Whether a button or a finger is down, in the window that `window` is in.
    #[track_caller]
    pub fn is_pointer_down(&self, window: impl Into<NodeId>) -> bool {
        self.viewport(window.into()).pointer.press.is_some()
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

    /// Works out what is under the pointer, and tells the nodes that it has entered and left.
    pub(crate) fn refresh_hover(&mut self, window: NodeId) {
        let Some(pointer) = self.pointer_state(window) else { return };
        pointer.hover_stale = false;
        let (position, captor) = (pointer.position, pointer.captor);
        let hit = position.and_then(|position| self.hit_test(window, position));
        let mut path: Vec<NodeId> =
            std::iter::successors(hit, |&id| self.nodes[id].container()).collect();
        // During a drag, nothing else lights up.
        if let Some(captor) = captor.filter(|&captor| self.contains(captor)) {
            path.retain(|&id| self.is_within(captor, id));
        }
        if path == self.viewport(window).pointer.hovered {
            return;
        }
        let former =
            std::mem::replace(&mut self.viewport_mut(window).pointer.hovered, path.clone());
        let left =
            former.iter().filter(|id| !path.contains(id)).map(|&id| (id, Event::PointerLeft));
        let entered = path.iter().rev().filter(|id| !former.contains(id));
        for (id, event) in left.chain(entered.map(|&id| (id, Event::PointerEntered))) {
            self.repaint_if_reactive(id);
            if self.is_live(id) || matches!(event, Event::PointerLeft) {
                self.offer(id, &event);
            }
        }
    }

    pub(crate) fn cursor(&self, window: NodeId) -> CursorIcon {
        let pointer = &self.viewport(window).pointer;
        let candidates = pointer.captor.iter().chain(&pointer.hovered);
        let mut shapes = candidates.filter(|&&id| self.is_live(id)).filter_map(|&id| {
            let point = self.to_window(id).inverse() * pointer.position?;
            self.nodes[id].widget.as_ref()?.cursor(point)
        });
        shapes.next().unwrap_or_default()
    }

    pub(crate) fn behaves(&self, id: NodeId, behavior: Behavior) -> bool {
        self.nodes.get(id).is_some_and(|node| node.behavior.contains(behavior))
    }

    /// A widget may have closed the window while it handled the event.
    fn pointer_state(&mut self, window: NodeId) -> Option<&mut PointerState> {
        self.contains(window).then(|| &mut self.viewport_mut(window).pointer)
    }

    /// Sends a pointer event up from the captor or the target, and gives the node that consumed it.
    fn route_pointer(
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
    fn bubble_pointer(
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

    fn replace_captor(&mut self, window: NodeId, captor: Option<NodeId>) {
        let former = std::mem::replace(&mut self.viewport_mut(window).pointer.captor, captor);
        if former != captor {
            former.into_iter().chain(captor).for_each(|id| self.repaint_if_reactive(id));
            self.tasks.extend(former.map(|id| Task::Tell(id, Event::PointerCancelled)));
        }
    }

    /// Dismisses the popups that a press on `target` is outside, and says whether there were any.
    fn dismiss_popups(&mut self, window: NodeId, target: Option<NodeId>) -> bool {
        let overlays = self.viewport(window).overlays.iter().rev().copied();
        let above_modal = overlays.take_while(|&id| self.modality(id) != Some(Modality::Modal));
        let popups = above_modal.filter(|&id| self.modality(id) == Some(Modality::Popup));
        let holds_target = |id: NodeId| target.is_some_and(|target| self.is_within(target, id));
        let (spared, outside): (Vec<NodeId>, Vec<NodeId>) = popups.partition(|&id| {
            // A press on the control that opened it is that control's to deal with.
            let anchor = self.nodes[id].overlay().map(|overlay| overlay.anchor);
            let free = matches!(anchor, Some(Anchor::At(_) | Anchor::InWindow(_) | Anchor::Window));
            let opener = self.nodes[id].parent.filter(|_| !free);
            holds_target(opener.unwrap_or(id))
        });
        self.tasks.extend(outside.iter().map(|&id| Task::Tell(id, Event::Dismiss)));
        spared.is_empty() && !outside.is_empty()
    }

    fn focus_by_pointer(&mut self, window: NodeId, target: Option<NodeId>) {
        let position = self.viewport(window).pointer.position.unwrap_or_default();
        let takes_it = |id: NodeId| {
            let covers = |area: Rect| area.contains(self.to_window(id).inverse() * position);
            self.can_focus(id) && self.focus_area(id).is_none_or(covers)
        };
        // An overlay's parent is not under it, and so is not what was pressed.
        let mut pressed = std::iter::successors(target, |&id| self.nodes.get(id)?.container());
        let focusable =
            pressed.find(|&id| takes_it(id) || self.behaves(id, Behavior::LEAVES_FOCUS));
        self.set_focus_visible(window, false);
        if focusable.is_some_and(|id| self.behaves(id, Behavior::LEAVES_FOCUS)) {
            return;
        }
        if focusable.is_some() || self.input_root(window) == window {
            self.set_focus(window, focusable);
        }
    }

    fn repaint_if_reactive(&mut self, id: NodeId) {
        if self.behaves(id, Behavior::REACTIVE) {
            self.mark(id, Dirty::CONTENT);
        }
    }
}
