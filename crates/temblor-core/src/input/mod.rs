//! What a driver feeds to an [`App`](crate::App).

mod clipboard;
mod key;
mod pad;
mod shortcut;

use std::fmt;
use std::ops::Range;
use std::path::PathBuf;

pub(crate) use clipboard::PrivateClipboard;
pub use clipboard::{Clipboard, PasteReply};
pub use key::{Key, KeyPress, Modifiers};
pub use pad::{InputDevice, Pad, PadButton, PadStick};
pub use shortcut::{ParseShortcutError, Shortcut};
use temblor_paint::{Point, Vec2};

/// Something that the user did to a window. Positions are logical pixels from its top left.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Input {
    /// The pointer is now here. A finger moves to its place before it presses.
    PointerMoved(Point, PointerKind),
    /// A button, or a finger, went down.
    PointerDown(PointerButton),
    /// A button, or a finger, came up.
    PointerUp(PointerButton),
    /// The pointer left the window. A drag goes on until its button comes up.
    PointerLeft,
    /// The system took the pointer away, which ends any drag.
    PointerCancelled,
    /// One of several fingers touched, moved or lifted. Each finger is a pointer of its own.
    Touch {
        /// The system's number for the finger, which stays the same until it lifts.
        finger: u64,
        /// What the finger did.
        phase: TouchPhase,
        /// Where it is.
        position: Point,
    },
    /// The wheel turned by this many logical pixels. Positive y goes further down the content.
    Wheel(Vec2),
    /// A key went down, or repeated.
    KeyDown(KeyPress),
    /// A key came up.
    KeyUp(KeyPress),
    /// These modifier keys are now held, for the pointer's sake. A key press carries its own.
    Modifiers(Modifiers),
    /// A gamepad was worked. Several gamepads count as one.
    Pad(Pad),
    /// The input method composed or committed text.
    Ime(Ime),
    /// The window became the one that takes keys.
    WindowFocused,
    /// Another window takes the keys.
    WindowUnfocused,
    /// The user asked to close the window.
    CloseRequested,
    /// The user asked to quit, as with Command+Q. Every window is asked as if it were being closed,
    /// and the app quits if none refuses.
    QuitRequested,
    /// A file was dropped on the window.
    FileDropped(PathBuf),
    /// A screen reader asks for something.
    Access(accesskit::ActionRequest),
}

/// Tells pointers apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum PointerId {
    /// The mouse, or whatever else [`Input::PointerMoved`] moves.
    #[default]
    Primary,
    /// A finger of [`Input::Touch`].
    Finger(u64),
}

/// What a finger did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    /// It came down.
    Started,
    /// It slid.
    Moved,
    /// It lifted.
    Ended,
    /// The system took it away, so it presses nothing.
    Cancelled,
}

/// A button of the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerButton {
    /// The left button, or a finger.
    Primary,
    /// The right button.
    Secondary,
    /// The wheel, pressed.
    Middle,
}

/// What does the pointing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PointerKind {
    /// A mouse, touchpad or pen, which can hover.
    #[default]
    Mouse,
    /// A finger on the screen.
    Touch,
}

/// Text from an input method.
#[derive(Clone, PartialEq, Eq)]
pub enum Ime {
    /// The text being composed, and its caret or selection in bytes. Empty text ends the composition.
    Preedit(String, Option<Range<usize>>),
    /// Finished text, to insert.
    Commit(String),
}

impl fmt::Debug for Ime {
    // What is typed may be a password.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if matches!(self, Self::Commit(_)) { "Commit(..)" } else { "Preedit(..)" })
    }
}

impl Input {
    /// The device that the user has shown to have in hand, if any. Letting go of something shows none.
    pub(crate) fn device(&self) -> Option<InputDevice> {
        Some(match self {
            Self::PointerMoved(_, PointerKind::Mouse) | Self::Wheel(_) => InputDevice::Mouse,
            Self::PointerMoved(..) | Self::Touch { .. } => InputDevice::Touch,
            Self::KeyDown(_) | Self::Ime(_) => InputDevice::Keyboard,
            Self::Pad(Pad::Pressed(_)) => InputDevice::Gamepad,
            Self::Pad(Pad::Stick(_, tilt)) if tilt.hypot() > PadStick::DEAD_ZONE => {
                InputDevice::Gamepad
            }
            _ => return None,
        })
    }

    /// The same input, with its positions and distances multiplied by `factor`.
    #[must_use]
    pub fn scaled(mut self, factor: f64) -> Self {
        match &mut self {
            Self::PointerMoved(position, _) | Self::Touch { position, .. } => {
                *position = (position.to_vec2() * factor).to_point();
            }
            Self::Wheel(distance) => *distance *= factor,
            _ => {}
        }
        self
    }
}
