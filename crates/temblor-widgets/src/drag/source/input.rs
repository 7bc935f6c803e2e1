//! How the pointer, the keys and screen readers drive a drag.

use std::any::Any;
use std::time::Duration;

use temblor_core::paint::Point;
use temblor_core::{
    Behavior, Context, CursorIcon, Description, Direction, Emits, Event, Gesture, Key, KeyPress,
    Modifiers, Pad, PadButton, PointerKind, View, Widget,
};

use super::{DragEnded, DragSource, DragStarted, State};
use crate::drag::DragAction;
use crate::drag::active::Device;
use crate::phrase;
use crate::shared::keep_real_time;

const SCROLL_INTERVAL: Duration = Duration::from_millis(20);

impl<T: Any> DragSource<T> {
    /// Says whether it used the event.
    fn await_drag(&mut self, cx: &mut Context, event: &Event) -> bool {
        match (event, &self.state) {
            (Event::PointerDown(pointer), _) if pointer.kind == PointerKind::Touch => {
                let picked = self.picks_records.then(|| (self.pick)(cx.ui(), pointer.position));
                self.state = State::Touched(picked.flatten());
            }
            // A finger that moves before it has rested is scrolling.
            (Event::Gesture(Gesture::Hold, pointer), State::Touched(_)) => {
                return self.start(cx, pointer.origin, Device::Finger);
            }
            (Event::Gesture(Gesture::DragStart(_), pointer), State::Idle | State::Touched(_))
                if pointer.kind == PointerKind::Mouse && pointer.is_primary() =>
            {
                if self.start(cx, pointer.origin, Device::Mouse) {
                    return true;
                }
                self.state = State::Ended;
            }
            (Event::PointerMoved(pointer), _) if pointer.button.is_some() => {
                return cx.has_pointer();
            }
            (
                Event::PointerDown(_)
                | Event::PointerMoved(_)
                | Event::PointerUp(_)
                | Event::PointerCancelled,
                _,
            ) => {
                self.state = State::Idle;
            }
            (Event::KeyDown(press), _) if is_grab(press) => return self.start_by_keys(cx),
            (Event::Pad(Pad::Pressed(PadButton::Grab)), _) => return self.start_by_keys(cx),
            (Event::Pad(Pad::Pressed(PadButton::Accept)), _) => return self.start_if_bare(cx),
            (Event::KeyDown(press), _) if press.key == Key::Space && !press.repeat => {
                return press.modifiers.is_empty() && self.start_if_bare(cx);
            }
            _ if DragAction::PickUp.is_asked(event) => {
                let parent = cx.parent();
                cx.ui_mut().focus(parent);
                return self.start_by_keys(cx);
            }
            _ => {}
        }
        false
    }

    /// A parent that takes the focus only to be dragged has no other use for a plain press.
    fn start_if_bare(&mut self, cx: &mut Context) -> bool {
        !cx.ui().behavior(cx.parent()).contains(Behavior::FOCUSABLE) && self.start_by_keys(cx)
    }

    fn start_by_keys(&mut self, cx: &mut Context) -> bool {
        let middle = cx.ui().bounds(cx.parent()).size().to_rect().center();
        let origin = self.key_origin.as_ref().map_or(Some(middle), |origin| origin(cx.ui()));
        // The keys of the drag arrive through the parent, so nothing inside it may hold them up.
        cx.ui().has_focus(cx.parent()) && origin.is_some_and(|at| self.start(cx, at, Device::Keys))
    }

    /// Says whether it used the event.
    fn steer(&mut self, cx: &mut Context, event: &Event) -> bool {
        let State::Dragging(drag) = &mut self.state else { return false };
        if !drag.follow_payload(cx.ui()) {
            self.cancel(cx);
            return true;
        }
        match (event, drag.device) {
            (Event::KeyDown(press), _) if press.key == Key::Escape => self.cancel(cx),
            (Event::KeyDown(press), Device::Keys) => self.press_key(cx, press),
            (Event::Pad(pad), Device::Keys) => match pad.press().and_then(key_for) {
                Some(Key::Escape) => self.cancel(cx),
                Some(key) => self.press_key(cx, &key.into()),
                None => return false,
            },
            (Event::Alarm, Device::Keys) => {
                drag.settle(cx);
                let id = cx.id();
                let place = drag.aim.as_ref().map(|(_, spot)| spot.name.clone());
                let place = place.unwrap_or_else(|| cx.translate(phrase::CANNOT_DROP, &[]));
                cx.ui_mut().announce(id, place);
            }
            (Event::FocusLost | Event::PointerDown(_), Device::Keys)
            | (Event::PointerCancelled, Device::Mouse | Device::Finger)
            | (Event::Detached | Event::StateChanged, _) => {
                self.end(cx, DragEnded::Cancelled);
                return false;
            }
            // The widget under the source is not to react to a pointer that carries something.
            (Event::PointerMoved(_) | Event::PointerUp(_), Device::Mouse | Device::Finger) => {}
            (Event::Gesture(Gesture::Drag, pointer), Device::Mouse | Device::Finger) => {
                drag.move_to(cx.ui().to_window(cx.id()) * pointer.position);
                drag.update_aim(cx);
                if !std::mem::replace(&mut drag.scrolling, true) {
                    cx.set_alarm(cx.now() + SCROLL_INTERVAL);
                }
            }
            (Event::Alarm, _) => {
                if drag.scroll_at_edge(cx) {
                    cx.set_alarm(cx.now() + SCROLL_INTERVAL);
                }
            }
            (Event::Gesture(Gesture::DragEnd { .. }, _), Device::Mouse | Device::Finger) => {
                self.end(cx, DragEnded::Dropped)
            }
            _ if DragAction::Cancel.is_asked(event) => self.end(cx, DragEnded::Cancelled),
            _ => return false,
        }
        true
    }

    /// Ends the drag, and starts no other until the button that is down has come up.
    fn cancel(&mut self, cx: &mut Context) {
        let is_held = matches!(&self.state, State::Dragging(drag) if drag.device != Device::Keys);
        self.end(cx, DragEnded::Cancelled);
        if is_held {
            self.state = State::Ended;
        }
    }

    fn press_key(&mut self, cx: &mut Context, press: &KeyPress) {
        let State::Dragging(drag) = &mut self.state else { return };
        match press.key {
            Key::Tab if press.modifiers == Modifiers::SHIFT => drag.choose_next(cx, -1),
            Key::Tab => drag.choose_next(cx, 1),
            Key::Left => drag.nudge(cx, Direction::Left),
            Key::Right => drag.nudge(cx, Direction::Right),
            Key::Up => drag.nudge(cx, Direction::Up),
            Key::Down => drag.nudge(cx, Direction::Down),
            Key::Enter | Key::Space if press.repeat => return,
            Key::Enter | Key::Space => return self.end(cx, DragEnded::Dropped),
            _ if is_grab(press) => return self.end(cx, DragEnded::Dropped),
            _ => return,
        }
        // It takes aim once the scrolling that this asked for is done.
        cx.set_alarm(cx.now());
    }
}

/// A drag takes these before the parent does, which might be a button or a slider.
fn key_for(button: PadButton) -> Option<Key> {
    Some(match button {
        PadButton::Accept | PadButton::Grab => Key::Enter,
        PadButton::Back => Key::Escape,
        PadButton::Up => Key::Up,
        PadButton::Down => Key::Down,
        PadButton::Left => Key::Left,
        PadButton::Right => Key::Right,
        _ => return None,
    })
}

/// Control on a Mac too, where Command+M puts the window away.
fn is_grab(press: &KeyPress) -> bool {
    press.key == Key::Character('m') && press.modifiers == Modifiers::CTRL && !press.repeat
}

impl<T: Any> Emits<DragStarted> for DragSource<T> {}
impl<T: Any> Emits<DragEnded> for DragSource<T> {}

impl<T: Any> Widget for DragSource<T> {
    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR | Behavior::LISTENS_TO_PARENT | Behavior::FOCUSABLE
    }

    fn update(&mut self, cx: &mut Context) {
        let target = self.asked_to_drop_on.take().and_then(|node| cx.ui().downcast(node));
        if let (Some(target), State::Dragging(drag)) = (target, &mut self.state) {
            if drag.chosen != Some(target) {
                drag.choose(cx, target);
            }
            drag.device = Device::Keys;
            self.end(cx, DragEnded::Dropped);
        }
        if let State::Dragging(drag) = &mut self.state {
            if drag.follow_payload(cx.ui()) {
                drag.update_aim(cx);
            } else {
                self.cancel(cx);
            }
        }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if let Event::Attached = event {
            keep_real_time(cx);
        }
        let used =
            if self.is_dragging() { self.steer(cx, event) } else { self.await_drag(cx, event) };
        if used {
            cx.consume();
        }
    }

    fn cursor(&self, _: Point) -> Option<CursorIcon> {
        let State::Dragging(drag) = &self.state else { return None };
        Some(if drag.aim.is_some() { CursorIcon::Grabbing } else { CursorIcon::NoDrop })
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        if self.is_dragging() { DragAction::Cancel } else { DragAction::PickUp }
            .offer(view, description);
    }
}
