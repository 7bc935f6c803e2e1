//! Gamepads, and which kind of device the user has in hand.

use temblor_paint::Vec2;

/// Something that the user did with a gamepad.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Pad {
    /// A button went down. Pushing the left stick presses a direction too.
    Pressed(PadButton),
    /// A direction is still held. The tree times these itself, so a driver need not send them.
    Repeated(PadButton),
    /// A button came up.
    Released(PadButton),
    /// A stick is now tilted this far, from -1 to 1 along each axis. Positive y is down.
    Stick(PadStick, Vec2),
    /// The gamepad has gone, so nothing on it is held any more.
    Disconnected,
}

impl Pad {
    /// The button that went down or repeated.
    pub fn press(self) -> Option<PadButton> {
        let (Self::Pressed(button) | Self::Repeated(button)) = self else { return None };
        Some(button)
    }
}

/// A button of a gamepad, by what it means. The names in brackets are those on an Xbox controller.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PadButton {
    /// The lower face button (A), which presses, chooses and drops.
    Accept,
    /// The right face button (B), which does what Escape does.
    Back,
    /// The left face button (X), which picks up what can be dragged.
    Grab,
    /// The upper face button (Y), which opens a context menu.
    Menu,
    /// Up on the D-pad.
    Up,
    /// Down on the D-pad.
    Down,
    /// Left on the D-pad.
    Left,
    /// Right on the D-pad.
    Right,
    /// The left shoulder button (LB), for the tab or the page before.
    LeftShoulder,
    /// The right shoulder button (RB), for the next tab or page.
    RightShoulder,
    /// The left trigger (LT), which does what Shift+Tab does.
    LeftTrigger,
    /// The right trigger (RT), which does what Tab does.
    RightTrigger,
    /// The Start button, which is the app's to use.
    Start,
    /// The Select button, which is the app's to use.
    Select,
}

impl PadButton {
    /// Every button.
    pub const ALL: [Self; 14] = {
        use PadButton::*;
        [
            Accept,
            Back,
            Grab,
            Menu,
            Up,
            Down,
            Left,
            Right,
            LeftShoulder,
            RightShoulder,
            LeftTrigger,
            RightTrigger,
            Start,
            Select,
        ]
    };

    /// Whether it is one of the four on the D-pad.
    pub(crate) fn is_direction(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right)
    }
}

/// One of a gamepad's sticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PadStick {
    /// It steers as the D-pad does.
    Left,
    /// It scrolls.
    Right,
}

impl PadStick {
    /// A stick at rest may report this much tilt.
    pub const DEAD_ZONE: f64 = 0.2;
}

/// A kind of device that the user works an app with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InputDevice {
    /// A mouse, a touchpad or a pen.
    #[default]
    Mouse,
    /// A finger on the screen.
    Touch,
    /// A keyboard.
    Keyboard,
    /// A gamepad.
    Gamepad,
}
