//! Windows and macOS, which always have a display, and whose windows winit describes truly.

use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowAttributes};

use super::{Pacing, Screen, fullscreen_mode};
use crate::Error;
use crate::message::Message;
use crate::platform::event_loop_error;

pub(crate) fn connect() -> Result<EventLoop<Message>, Error> {
    let event_loop = EventLoop::with_user_event().build().map_err(event_loop_error)?;
    #[cfg(target_os = "macos")]
    super::macos::intercept_quit();
    #[cfg(windows)]
    super::windows::intercept_console_events();
    Ok(event_loop)
}

pub(crate) fn watch_display(
    event_loop: EventLoop<Message>,
    run: impl FnOnce(EventLoop<Message>) -> Result<(), Error>,
) -> Result<(), Error> {
    run(event_loop)
}

pub(crate) fn pacing(_: &ActiveEventLoop) -> Pacing {
    Pacing::Timer
}

pub(crate) fn adapt(attributes: WindowAttributes) -> WindowAttributes {
    attributes
}

pub(crate) fn window_appeared(_: &Window) {}

pub(crate) fn smallest_wayland_output() -> Option<Screen> {
    None
}

pub(crate) fn is_fullscreen(window: &Window) -> bool {
    window.fullscreen().is_some()
}

pub(crate) fn set_fullscreen(window: &Window, fullscreen: bool) {
    window.set_fullscreen(fullscreen_mode(fullscreen));
}

pub(crate) fn withdraw(window: &Window) {
    window.set_visible(false);
}
