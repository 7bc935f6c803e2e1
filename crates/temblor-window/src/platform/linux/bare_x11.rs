//! Stands in for the window manager on an X server that has none, as in a kiosk.

use std::error::Error;

use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;
use x11rb::CURRENT_TIME;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConfigureWindowAux, ConnectionExt, EventMask, InputFocus};

/// Gives the window the keyboard, and the monitor if it is fullscreen, where nothing else will.
pub(crate) fn window_appeared(window: &Window) {
    // The window is usable without it, so a failure is no reason to end the app.
    manage(window).ok();
}

fn manage(window: &Window) -> Result<(), Box<dyn Error>> {
    let RawWindowHandle::Xlib(handle) = window.window_handle()?.as_raw() else { return Ok(()) };
    let id = u32::try_from(handle.window)?;
    let (server, screen) = x11rb::connect(None)?;
    let root = server.get_window_attributes(server.setup().roots[screen].root)?.reply()?;
    // Only a window manager asks for this.
    if root.all_event_masks.contains(EventMask::SUBSTRUCTURE_REDIRECT) {
        return Ok(());
    }
    if let Some(monitor) = window.fullscreen().and(window.current_monitor()) {
        let (corner, size) = (monitor.position(), monitor.size());
        let place = ConfigureWindowAux::new().x(corner.x).y(corner.y);
        server.configure_window(id, &place.width(size.width).height(size.height))?;
    }
    Ok(server.set_input_focus(InputFocus::POINTER_ROOT, id, CURRENT_TIME)?.check()?)
}
