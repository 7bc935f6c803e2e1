//! Routes the pointer: hover, press, capture, clicks and the wheel.

mod hover;
mod press;
mod routing;

use std::time::Duration;

use temblor_paint::{Point, Vec2};

use crate::{Behavior, Event, Modifiers, NodeId, PointerButton, PointerKind, Ui, Wheel};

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

    /// Cancels a press that began inside `node`, by the pointer or by Space, and restarts the count
    /// of clicks there. A view calls this when `node` is about to show another record.
    #[track_caller]
    pub fn cancel_press(&mut self, node: impl Into<NodeId>) {
        let id = node.into();
        let viewport = self.viewport(id);
        let inside =
            |it: Option<NodeId>| it.is_some_and(|it| self.contains(it) && self.is_within(it, id));
        let began_inside = |press: Option<Press>| inside(press.and_then(|press| press.target));
        let pressed = inside(viewport.pointer.captor) || began_inside(viewport.pointer.press);
        let clicked = began_inside(viewport.pointer.previous_press);
        if inside(viewport.focus.held_by_key)
            && let Some(held) = self.viewport_mut(id).focus.held_by_key.take()
        {
            self.repaint_if_reactive(held);
        }
        let pointer = &mut self.viewport_mut(id).pointer;
        pointer.previous_press.take_if(|_| clicked);
        if let Some(press) = pointer.press.as_mut().filter(|_| pressed) {
            (press.target, press.clicks) = (None, 0);
            self.replace_captor(id, None);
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

    /// A widget may have closed the window while it handled the event.
    fn pointer_state(&mut self, window: NodeId) -> Option<&mut PointerState> {
        self.contains(window).then(|| &mut self.viewport_mut(window).pointer)
    }
}
