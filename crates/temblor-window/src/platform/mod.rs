//! What winit leaves to its user on some systems. `linux` and `other` have the same functions.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(not(target_os = "linux"))]
mod other;
#[cfg(any(windows, test))]
mod windows;

#[cfg(target_os = "linux")]
pub(crate) use linux::*;
#[cfg(not(target_os = "linux"))]
pub(crate) use other::*;
use temblor_core::paint::Size;
#[cfg(windows)]
pub(crate) use windows::intercept_messages;
use winit::error::EventLoopError;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::{Fullscreen, Window};

use crate::Error;

/// What keeps frames in step with the monitor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pacing {
    /// A timer at its refresh rate.
    Timer,
    /// Wayland's frame callbacks, which winit turns into redraw requests.
    Compositor,
}

/// A monitor as windows are laid out on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Screen {
    /// In logical pixels, and turned as the user sees it.
    pub size: Size,
    pub scale: f64,
}

pub(crate) fn is_wayland(window: &Window) -> bool {
    matches!(window.window_handle().map(|handle| handle.as_raw()), Ok(RawWindowHandle::Wayland(_)))
}

pub(crate) fn fullscreen_mode(fullscreen: bool) -> Option<Fullscreen> {
    fullscreen.then_some(Fullscreen::Borderless(None))
}

pub(crate) fn event_loop_error(error: EventLoopError) -> Error {
    match error {
        EventLoopError::RecreationAttempt => Error::AlreadyRun,
        // The driver never exits with a code. winit does, when it cannot read from the display.
        EventLoopError::ExitFailure(_) => Error::DisplayLost,
        other => Error::could_not("run an event loop")(other),
    }
}
