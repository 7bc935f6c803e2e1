//! Acting as a user. Each method that returns a `bool` says whether the interface took the input.

use std::any::Any;

use temblor_core::accesskit::{Action, ActionData, ActionRequest};
use temblor_core::paint::Vec2;
use temblor_core::{Input, KeyPress, Pad, PadButton, PointerButton, PointerKind, Shortcut};

use super::{Harness, Target};

impl<S: Any> Harness<S> {
    /// Feeds in any input.
    pub fn input(&mut self, input: Input) -> bool {
        let consumed = self.feed(input);
        self.draw();
        consumed
    }

    /// Moves the mouse to the middle of the target.
    #[track_caller]
    pub fn hover<'a>(&mut self, target: impl Into<Target<'a>>) -> bool {
        self.point_at(target.into(), PointerKind::Mouse)
    }

    /// Presses the left button on the target, and keeps it down.
    #[track_caller]
    pub fn press<'a>(&mut self, target: impl Into<Target<'a>>) -> bool {
        self.hover(target);
        self.input(Input::PointerDown(PointerButton::Primary))
    }

    /// Lets go of the left button, or lifts the finger.
    pub fn release(&mut self) -> bool {
        self.input(Input::PointerUp(PointerButton::Primary))
    }

    /// Clicks the target. Two clicks with no time between them are a double click.
    #[track_caller]
    pub fn click<'a>(&mut self, target: impl Into<Target<'a>>) -> bool {
        self.press(target);
        self.release()
    }

    /// Clicks the target with the right button.
    #[track_caller]
    pub fn right_click<'a>(&mut self, target: impl Into<Target<'a>>) -> bool {
        self.hover(target);
        self.input(Input::PointerDown(PointerButton::Secondary));
        self.input(Input::PointerUp(PointerButton::Secondary))
    }

    /// Drags with the mouse from one target to another, by way of the point between them.
    #[track_caller]
    pub fn drag<'a>(&mut self, from: impl Into<Target<'a>>, to: impl Into<Target<'a>>) -> bool {
        let (from, to) = (self.bounds(from).center(), self.bounds(to).center());
        self.press(from);
        self.hover(from.midpoint(to));
        self.hover(to);
        self.release()
    }

    /// Puts a finger on the target, and keeps it there. For several, use [`finger`](Self::finger).
    #[track_caller]
    pub fn touch<'a>(&mut self, target: impl Into<Target<'a>>) -> bool {
        self.slide(target);
        self.input(Input::PointerDown(PointerButton::Primary))
    }

    /// Moves the finger to the target.
    #[track_caller]
    pub fn slide<'a>(&mut self, target: impl Into<Target<'a>>) -> bool {
        self.point_at(target.into(), PointerKind::Touch)
    }

    /// Turns the wheel over the target. Positive y goes further down the content.
    #[track_caller]
    pub fn scroll<'a>(&mut self, target: impl Into<Target<'a>>, delta: impl Into<Vec2>) -> bool {
        self.hover(target);
        self.input(Input::Wheel(delta.into()))
    }

    /// Types text, a key for each character.
    pub fn type_text(&mut self, text: &str) {
        for symbol in text.chars() {
            self.tap(KeyPress::typing(symbol));
        }
    }

    /// Presses and releases keys, written as for a [`Shortcut`] and parted by spaces: `"Shift+Tab Enter"`.
    ///
    /// # Panics
    ///
    /// If one is not a key.
    #[track_caller]
    pub fn keys(&mut self, keys: &str) -> bool {
        let mut consumed = false;
        for name in keys.split_whitespace() {
            match name.parse::<Shortcut>() {
                Ok(shortcut) => consumed = self.tap(shortcut.into()),
                Err(error) => panic!("{error}"),
            }
        }
        consumed
    }

    /// Presses and releases buttons of a gamepad, one after another.
    pub fn pad(&mut self, buttons: impl IntoIterator<Item = PadButton>) -> bool {
        let mut consumed = false;
        for button in buttons {
            consumed = self.input(Input::Pad(Pad::Pressed(button)));
            self.input(Input::Pad(Pad::Released(button)));
        }
        consumed
    }

    /// Asks for an action as a screen reader would.
    #[track_caller]
    pub fn act<'a>(
        &mut self,
        target: impl Into<Target<'a>>,
        action: Action,
        data: Option<ActionData>,
    ) -> bool {
        let (target_node, target_tree) = self.find(target).locate();
        self.input(Input::Access(ActionRequest { action, target_tree, target_node, data }))
    }

    /// Feeds in input with no frame after it.
    pub(super) fn feed(&mut self, input: Input) -> bool {
        // A test speaks of places in the tree, which on a pixel grid are not the driver's.
        let zoom = if self.ui().contains(self.window) { self.app.zoom(self.window) } else { 1.0 };
        self.app.input(self.window, self.now, input.scaled(zoom))
    }

    #[track_caller]
    fn point_at(&mut self, target: Target, kind: PointerKind) -> bool {
        self.input(Input::PointerMoved(self.bounds(target).center(), kind))
    }

    fn tap(&mut self, press: KeyPress) -> bool {
        let consumed = self.input(Input::KeyDown(press.clone()));
        self.input(Input::KeyUp(press));
        consumed
    }
}
