//! Windows and macOS, which always have a display and need nothing beyond winit.

use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowAttributes};

use super::Pacing;
use crate::Error;
use crate::driver::Message;

pub(crate) fn connect() -> Result<EventLoop<Message>, Error> {
    EventLoop::with_user_event().build().map_err(Error::from_event_loop)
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
