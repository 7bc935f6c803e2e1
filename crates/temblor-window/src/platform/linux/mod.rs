//! X11 and Wayland, where a display, a library or a window manager may be missing.

mod bare_x11;
mod connect;
mod libraries;
mod lost_display;

use std::env;

pub(crate) use bare_x11::window_appeared;
pub(crate) use connect::connect;
pub(crate) use lost_display::watch_display;
use winit::event_loop::ActiveEventLoop;
use winit::platform::wayland::{ActiveEventLoopExtWayland, WindowAttributesExtWayland};
use winit::window::WindowAttributes;

use super::Pacing;

pub(crate) fn pacing(event_loop: &ActiveEventLoop) -> Pacing {
    if event_loop.is_wayland() { Pacing::Compositor } else { Pacing::Timer }
}

/// Names the window after the program, which is how a desktop finds its launcher and its icon.
pub(crate) fn adapt(attributes: WindowAttributes) -> WindowAttributes {
    let program = env::current_exe().unwrap_or_default();
    let name = program.file_name().unwrap_or_default().to_string_lossy();
    // Cage does not confirm a window that opens fullscreen, so winit would draw it a title bar.
    let framed = attributes.fullscreen.is_none();
    attributes.with_name(&*name, &*name).with_decorations(framed)
}
