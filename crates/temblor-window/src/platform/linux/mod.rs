//! X11 and Wayland, where a display, a library or a window manager may be missing.

mod connect;
mod libraries;
mod lost_display;
mod outputs;
mod wayland;
mod x11;

use std::env;

pub(crate) use connect::connect;
pub(crate) use lost_display::watch_display;
pub(crate) use outputs::smallest_wayland_output;
#[cfg(feature = "desktop")]
pub(crate) use wayland::share_wayland_connection;
use winit::event_loop::ActiveEventLoop;
use winit::platform::wayland::{ActiveEventLoopExtWayland, WindowAttributesExtWayland};
use winit::window::{Window, WindowAttributes};
use x11::X11Window;

use super::{Pacing, fullscreen_mode};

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

pub(crate) fn window_appeared(window: &Window) {
    // The window is usable without it, so a failure is no reason to end the app.
    if let Some(window) = X11Window::new(window) {
        window.manage().ok();
    }
}

/// On X11 winit knows only what it was last asked for, and not what the user has done since.
pub(crate) fn is_fullscreen(window: &Window) -> bool {
    let on_x11 = X11Window::new(window).and_then(|window| window.is_fullscreen().ok());
    on_x11.unwrap_or_else(|| window.fullscreen().is_some())
}

pub(crate) fn set_fullscreen(window: &Window, fullscreen: bool) {
    // winit would drop a request that it takes to be met already.
    match X11Window::new(window).filter(|_| window.fullscreen().is_some() == fullscreen) {
        Some(window) => _ = window.request_fullscreen(fullscreen),
        None => window.set_fullscreen(fullscreen_mode(fullscreen)),
    }
    if fullscreen {
        window_appeared(window);
    }
}

/// Takes a window off the screen for good, though it cannot be destroyed yet.
pub(crate) fn withdraw(window: &Window) {
    window.set_visible(false);
    wayland::unmap(window);
}
