//! Keeps the system's input method on while text is being typed, with its box beside the caret.

use std::time::Duration;

use temblor_core::NodeId;
use temblor_core::paint::Rect;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::{Ime, WindowEvent};
use winit::keyboard::PhysicalKey;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;

/// On X11, moving the box while the input method is answering a key can lose a commit, or leave the
/// two waiting for each other with the keyboard dead. So there the box moves only between
/// compositions, when the last key has come back and the caret has rested for this long.
const XIM_REST: Duration = Duration::from_millis(50);

pub(super) struct InputMethod {
    is_xim: bool,
    field: Option<NodeId>,
    caret: Option<Rect>,
    /// When to move the box to the caret, if it is not there.
    move_at: Option<Duration>,
    composing: bool,
    /// The last key to be pressed, until it comes back from the input method.
    key_away: Option<PhysicalKey>,
}

impl InputMethod {
    pub(super) fn new(window: &Window) -> Self {
        let handle = window.window_handle().map(|handle| handle.as_raw());
        let is_xim = matches!(handle, Ok(RawWindowHandle::Xlib(_)));
        Self { is_xim, field: None, caret: None, move_at: None, composing: false, key_away: None }
    }

    /// Notes a press as the keyboard reports it, before the input method is given it.
    pub(super) fn expect_key(&mut self, key: PhysicalKey) {
        self.key_away = Some(key);
    }

    pub(super) fn observe(&mut self, event: &WindowEvent) {
        match event {
            // It starts with no place, and may not have been ready when it was given one.
            WindowEvent::Ime(Ime::Enabled) => self.caret = None,
            // On X11 a commit can arrive after the next composition has begun, and so ends nothing.
            // Only input that went past the input method shows that it is at rest.
            WindowEvent::Ime(Ime::Preedit(text, _) | Ime::Commit(text)) if self.is_xim => {
                self.composing |= !text.is_empty();
            }
            WindowEvent::Ime(ime) => {
                self.composing = matches!(ime, Ime::Preedit(text, _) if !text.is_empty());
            }
            WindowEvent::KeyboardInput { event, .. } if self.is_xim && event.state.is_pressed() => {
                self.composing = false;
                self.key_away.take_if(|key| *key == event.physical_key);
            }
            WindowEvent::MouseInput { state, .. } if self.is_xim && state.is_pressed() => {
                (self.composing, self.key_away) = (false, None);
            }
            _ => {}
        }
    }

    /// When [`follow`](Self::follow) next has something to do.
    pub(super) fn deadline(&self) -> Option<Duration> {
        let is_busy = self.is_xim && (self.composing || self.key_away.is_some());
        self.move_at.filter(|_| !is_busy)
    }

    /// `typing` is the widget that takes text, and its caret in device pixels. The result says
    /// whether a request is waiting in winit, which on X11 acts only after the next event.
    pub(super) fn follow(
        &mut self,
        window: &Window,
        now: Duration,
        typing: Option<(NodeId, Rect)>,
    ) -> bool {
        let (field, caret) = typing.unzip();
        let switched = field != self.field;
        let is_new = switched && self.switch(window, field);
        if std::mem::replace(&mut self.caret, caret) != caret {
            let rest = if self.is_xim && !is_new { XIM_REST } else { Duration::ZERO };
            self.move_at = caret.map(|_| now + rest);
        }
        let due = caret.filter(|_| self.deadline().is_some_and(|time| time <= now));
        if let Some(caret) = due {
            let size = PhysicalSize::new(caret.width(), caret.height());
            window.set_ime_cursor_area(PhysicalPosition::new(caret.x0, caret.y0), size);
            self.move_at = None;
        }
        self.is_xim && (switched || due.is_some())
    }

    /// The result says whether it was turned on, and so has no key to answer yet.
    fn switch(&mut self, window: &Window, field: Option<NodeId>) -> bool {
        // Turning it off drops a composition, which must not follow the focus to another field.
        if self.field.is_some() && (field.is_none() || self.composing) {
            window.set_ime_allowed(false);
            self.field = None;
        }
        let turns_on = field.is_some() && self.field.is_none();
        if turns_on {
            window.set_ime_allowed(true);
            self.key_away = None;
        }
        (self.field, self.caret, self.move_at, self.composing) = (field, None, None, false);
        turns_on
    }
}
