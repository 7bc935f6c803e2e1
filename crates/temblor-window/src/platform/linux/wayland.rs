//! Requests to the compositor that winit does not make.

#![expect(unsafe_code, reason = "sharing a connection of libwayland")]

use wayland_backend::client::{Backend, ObjectId};
use wayland_client::protocol::wl_surface::WlSurface;
use wayland_client::{Connection, Proxy};
use winit::raw_window_handle::{
    HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle,
};
use winit::window::Window;

/// winit's connection to the compositor, unless this is X11.
///
/// # Safety
///
/// `display` has to outlive the connection and every clone of it.
pub(crate) unsafe fn share_wayland_connection(
    display: &impl HasDisplayHandle,
) -> Option<Connection> {
    let RawDisplayHandle::Wayland(handle) = display.display_handle().ok()?.as_raw() else {
        return None;
    };
    // SAFETY: the pointer is a `wl_display`, which the caller keeps alive.
    let backend = unsafe { Backend::from_foreign_display(handle.display.as_ptr().cast()) };
    Some(Connection::from_backend(backend))
}

/// Takes the window off the screen for good. A surface with no buffer is not shown.
pub(super) fn unmap(window: &Window) -> Option<()> {
    let RawWindowHandle::Wayland(handle) = window.window_handle().ok()?.as_raw() else {
        return None;
    };
    // SAFETY: the pointer is the window's `wl_surface`. The window keeps that and the display alive,
    // and neither is used after this function.
    let (connection, id) = unsafe {
        let id = ObjectId::from_ptr(WlSurface::interface(), handle.surface.as_ptr().cast()).ok()?;
        (share_wayland_connection(window)?, id)
    };
    let surface = WlSurface::from_id(&connection, id).ok()?;
    surface.attach(None, 0, 0);
    surface.commit();
    connection.flush().ok()
}
