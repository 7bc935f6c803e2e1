//! Chooses between Wayland and X11. winit allows one attempt, and does not say why it failed.

use std::env;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;

use winit::error::EventLoopError;
use winit::event_loop::EventLoop;
use winit::platform::wayland::EventLoopBuilderExtWayland;
use winit::platform::x11::EventLoopBuilderExtX11;

use super::libraries;
use crate::Error;
use crate::message::Message;
use crate::platform::event_loop_error;

pub(crate) fn connect() -> Result<EventLoop<Message>, Error> {
    let mut builder = EventLoop::with_user_event();
    let Err(no_wayland) = find_compositor() else {
        libraries::require(libraries::WAYLAND)?;
        return builder.with_wayland().build().map_err(event_loop_error);
    };

    let no_display =
        |no_x11: &str| Error::NoDisplay { reason: format!("{no_wayland}, and {no_x11}") };
    let display = variable("DISPLAY").ok_or_else(|| no_display("DISPLAY is not set"))?;
    libraries::require(libraries::X11)?;
    builder.with_x11().build().map_err(|error| match error {
        EventLoopError::Os(_) => no_display(&format!(
            "no X server accepts a connection at DISPLAY={}",
            display.display()
        )),
        other => event_loop_error(other),
    })
}

/// A terminal can outlive its compositor, so a name that is set may be dead.
fn find_compositor() -> Result<(), String> {
    if variable("WAYLAND_SOCKET").is_some() {
        return Ok(());
    }
    let name = variable("WAYLAND_DISPLAY").ok_or("WAYLAND_DISPLAY is not set")?;
    let socket = variable("XDG_RUNTIME_DIR").unwrap_or_default().join(&name);
    let dead = |_| format!("no compositor answers at WAYLAND_DISPLAY={}", name.display());
    UnixStream::connect(socket).map(drop).map_err(dead)
}

fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}
