//! What winit leaves to its user on some systems. Each module has the same five functions.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod other;

#[cfg(target_os = "linux")]
pub(crate) use linux::{adapt, connect, pacing, watch_display, window_appeared};
#[cfg(not(target_os = "linux"))]
pub(crate) use other::{adapt, connect, pacing, watch_display, window_appeared};

/// What keeps frames in step with the monitor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pacing {
    /// A timer at its refresh rate.
    Timer,
    /// Wayland's frame callbacks, which winit turns into redraw requests.
    Compositor,
}
