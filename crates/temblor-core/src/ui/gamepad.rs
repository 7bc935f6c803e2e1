//! Routes a gamepad's input: to widgets and handlers as it is, then to shortcuts, and then as the key
//! that it stands for. So every widget that the keyboard can work understands a gamepad too.

use std::time::Duration;

use temblor_paint::Vec2;
use temblor_raster::NodeId;

use super::Ui;
use crate::behavior::Behavior;
use crate::event::{Event, Wheel};
use crate::focus::Direction;
use crate::gamepad::Due;
use crate::handlers::HandlerId;
use crate::input::{InputDevice, Key, KeyPress, Modifiers, Pad, PadButton, PadStick};
use crate::passes::host::Host;
use crate::passes::keyboard::KeyboardPass;
use crate::tree::Flags;

impl Ui {
    /// The kind of device that the user last worked the app with, for showing its prompts.
    ///
    /// A binding that reads it runs again when it changes, as with a signal.
    pub fn last_device(&self) -> InputDevice {
        self[self.last_device]
    }

    /// Runs `handler` for each input of a gamepad that reaches the node, before its widget sees it.
    /// That reaches the focused node, and then its ancestors. The handler says whether it has used it.
    #[track_caller]
    pub fn on_pad(
        &mut self,
        node: impl Into<NodeId>,
        mut handler: impl FnMut(&mut Ui, Pad) -> bool + 'static,
    ) -> HandlerId {
        self.on_offer(node.into(), move |ui, &pad| handler(ui, pad))
    }

    /// Has the gamepad rumble for a while of real time, with a strength from 0 to 1. Where several
    /// overlap, the strongest counts.
    pub fn rumble(&mut self, strength: f64, duration: Duration) {
        if strength > 0.0 && !duration.is_zero() {
            self.gamepad.add_rumble(strength.min(1.0), self.real_time().saturating_add(duration));
        }
    }

    /// How strongly the gamepad should rumble now, from 0 to 1. A driver passes this on to the device.
    pub fn rumble_strength(&self) -> f64 {
        self.gamepad.rumble()
    }

    pub(super) fn note_device(&mut self, device: Option<InputDevice>) {
        let signal = self.last_device;
        if let Some(device) = device.filter(|&device| device != self[signal]) {
            self[signal] = device;
        }
    }

    /// Says whether the input was meant for the interface.
    pub(super) fn route_pad(&mut self, window: NodeId, pad: Pad) -> bool {
        if !self.contains(window) || matches!(pad, Pad::Stick(_, tilt) if !tilt.is_finite()) {
            return false;
        }
        self.gamepad.window = window;
        let is_modal = self.tree.input_root(window) != window;
        let is_used = self.offer_outwards(window, |ui, id| {
            ui.offer_to_handlers(id, pad) || ui.offer(id, &Event::Pad(pad)).is_some()
        });
        let now = self.real_time();
        match pad {
            Pad::Pressed(button) => self.gamepad.press(button, now),
            Pad::Released(button) => self.gamepad.release(button),
            Pad::Disconnected => self.gamepad.release_all(),
            Pad::Stick(stick, tilt) => {
                // A stick that something else reads is at rest, as far as steering and scrolling go.
                let tilt = if is_used { Vec2::ZERO } else { tilt };
                return self.tilt(window, stick, tilt) || is_used || is_modal;
            }
            Pad::Repeated(_) => {}
        }
        let Some(button) = pad.press().filter(|_| self.contains(window)) else { return is_used };
        let parts = self.parts_for(window);
        parts.focus.set_visible(true, parts.tree);
        is_used || self.press_button(window, button, pad != Pad::Pressed(button)) || is_modal
    }

    /// Does what has come due from holding a direction or a stick.
    pub(super) fn ring_gamepad(&mut self) {
        let window = self.gamepad.window;
        match self.gamepad.take_due(self.real_time()) {
            Some(_) if !self.contains(window) => self.gamepad.release_all(),
            Some(Due::Repeat(button)) => {
                self.lay_out(window);
                self.route_pad(window, Pad::Repeated(button));
            }
            Some(Due::Scroll(delta)) => {
                self.offer_outwards(window, |ui, id| {
                    let position = ui.bounds(id).size().to_rect().center();
                    let wheel = Wheel { position, delta, modifiers: Modifiers::empty() };
                    ui.offer(id, &Event::Wheel(wheel)).is_some()
                });
            }
            None => {}
        }
    }

    fn offer_outwards(
        &mut self,
        window: NodeId,
        offer: impl FnMut(&mut Self, NodeId) -> bool,
    ) -> bool {
        KeyboardPass { host: self, window }.offer_outwards(offer)
    }

    fn tilt(&mut self, window: NodeId, stick: PadStick, tilt: Vec2) -> bool {
        if stick == PadStick::Right {
            self.gamepad.scroll(tilt, self.real_time());
            return false;
        }
        let (released, pressed) = self.gamepad.steer(tilt);
        if let Some(button) = released {
            self.route_pad(window, Pad::Released(button));
        }
        pressed.is_some_and(|button| self.route_pad(window, Pad::Pressed(button)))
    }

    fn press_button(&mut self, window: NodeId, button: PadButton, repeat: bool) -> bool {
        let mut keyboard = KeyboardPass { host: self, window };
        if keyboard.run_shortcut(&Key::Pad(button).into()) || keyboard.has_closed() {
            return true;
        }
        let (none, focused) = (Modifiers::empty(), self.focused(window));
        let mut tap = |key, modifiers| self.tap(window, KeyPress::new(key, modifiers));
        let mut turn_page = |key| tap(key, Modifiers::CTRL) || tap(key, none);
        let (key, direction) = match button {
            PadButton::Up => (Key::Up, Direction::Up),
            PadButton::Down => (Key::Down, Direction::Down),
            PadButton::Left => (Key::Left, Direction::Left),
            PadButton::Right => (Key::Right, Direction::Right),
            PadButton::Accept => return self.accept(window, focused),
            PadButton::Back => return tap(Key::Escape, none),
            PadButton::Menu => return tap(Key::Menu, none),
            PadButton::LeftShoulder => return turn_page(Key::PageUp),
            PadButton::RightShoulder => return turn_page(Key::PageDown),
            PadButton::LeftTrigger => return tap(Key::Tab, Modifiers::SHIFT),
            PadButton::RightTrigger => return tap(Key::Tab, none),
            PadButton::Grab | PadButton::Start | PadButton::Select => return false,
        };
        let across = if direction.unit().x == 0.0 { Behavior::SIDEWAYS } else { Behavior::UPRIGHT };
        let steers_widget = focused.is_some_and(|id| !self.is_part_of(id, across));
        (steers_widget && self.has_effect(window, KeyPress { repeat, ..key.into() }))
            || (self.contains(window) && self.move_focus(window, direction))
    }

    /// Unlike Enter, this works a check box even where there is a default button.
    fn accept(&mut self, window: NodeId, focused: Option<NodeId>) -> bool {
        match focused.filter(|&id| self.tree.behaves(id, Behavior::CLICKABLE)) {
            Some(id) => {
                self.activate(id);
                true
            }
            None => {
                self.tap(window, Key::Enter.into())
                    || (focused.is_none() && self.move_focus(window, Direction::Next))
            }
        }
    }

    /// Whether the focused widget, or one that it is a part of, has this behaviour.
    fn is_part_of(&self, focused: NodeId, behavior: Behavior) -> bool {
        let owner =
            |&id: &NodeId| self.tree[id].container().filter(|_| self.tree[id].is(Flags::PART));
        std::iter::successors(Some(focused), owner).any(|id| self.tree.behaves(id, behavior))
    }

    /// A window that has closed counts as having used the key.
    fn tap(&mut self, window: NodeId, press: KeyPress) -> bool {
        let mut keyboard = KeyboardPass { host: self, window };
        let is_used = keyboard.key_down(&press);
        if !keyboard.has_closed() {
            keyboard.key_up(&press);
        }
        is_used || keyboard.has_closed()
    }

    /// Taps an arrow key, and says whether anything came of it.
    ///
    /// A list consumes Down even on its last row, which suits a keyboard, where Tab leads on. A D-pad
    /// would be trapped there. So a key that changes no pixel and runs no handler counts as unused.
    fn has_effect(&mut self, window: NodeId, press: KeyPress) -> bool {
        let before = self.trace_of(window);
        self.tap(window, press) && self.trace_of(window) != before
    }

    /// Something that differs after any change that the user or the app could notice.
    fn trace_of(&mut self, window: NodeId) -> Option<impl PartialEq + use<>> {
        self.settle();
        self.contains(window).then(|| self.lay_out(window))?;
        self.contains(window).then(|| self.record(window))?;
        // Screen readers hear of what was recorded only after a frame.
        self.tree.schedule_frame(window);
        let picture = self.renderer(window).scene().version();
        Some((picture, self.calls.notices, self.focused(window), self.tree.animating(window).len()))
    }
}
