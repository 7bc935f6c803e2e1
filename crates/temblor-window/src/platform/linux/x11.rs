//! What winit does not do on X11: follow the window manager's changes to fullscreen, and stand in
//! for the window manager on a server that has none, as in a kiosk.

use std::error::Error;
use std::sync::LazyLock;

use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;
use x11rb::CURRENT_TIME;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConfigureWindowAux, ConnectionExt, EventMask, InputFocus,
};
use x11rb::rust_connection::RustConnection;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// A connection of our own, which is opened for the first window.
static SERVER: LazyLock<Option<Server>> = LazyLock::new(|| Server::connect().ok());

struct Server {
    connection: RustConnection,
    root: u32,
    state: Atom,
    fullscreen: Atom,
}

pub(super) struct X11Window<'a> {
    window: &'a Window,
    id: u32,
    server: &'static Server,
}

impl Server {
    fn connect() -> Outcome<Self> {
        let (connection, screen) = x11rb::connect(None)?;
        let root = connection.setup().roots[screen].root;
        let state = connection.intern_atom(false, b"_NET_WM_STATE")?.reply()?.atom;
        let fullscreen = connection.intern_atom(false, b"_NET_WM_STATE_FULLSCREEN")?.reply()?.atom;
        Ok(Self { connection, root, state, fullscreen })
    }
}

impl<'a> X11Window<'a> {
    /// It is `None` on Wayland.
    pub(super) fn new(window: &'a Window) -> Option<Self> {
        let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else {
            return None;
        };
        Some(Self { window, id: handle.window.try_into().ok()?, server: SERVER.as_ref()? })
    }

    /// Gives the window the keyboard, and the monitor if it is fullscreen, where nothing else will.
    pub(super) fn manage(&self) -> Outcome<()> {
        let Server { connection, root, .. } = self.server;
        let root = connection.get_window_attributes(*root)?.reply()?;
        // Only a window manager asks for this.
        if root.all_event_masks.contains(EventMask::SUBSTRUCTURE_REDIRECT) {
            return Ok(());
        }
        if let Some(monitor) = self.window.fullscreen().and(self.window.current_monitor()) {
            let (corner, size) = (monitor.position(), monitor.size());
            let place = ConfigureWindowAux::new().x(corner.x).y(corner.y);
            connection.configure_window(self.id, &place.width(size.width).height(size.height))?;
        }
        Ok(connection.set_input_focus(InputFocus::POINTER_ROOT, self.id, CURRENT_TIME)?.check()?)
    }

    pub(super) fn is_fullscreen(&self) -> Outcome<bool> {
        let Server { connection, state, fullscreen, .. } = self.server;
        let states =
            connection.get_property(false, self.id, *state, AtomEnum::ATOM, 0, 64)?.reply()?;
        Ok(states.value32().is_some_and(|mut states| states.any(|state| state == *fullscreen)))
    }

    pub(super) fn request_fullscreen(&self, wanted: bool) -> Outcome<()> {
        const FROM_AN_APPLICATION: u32 = 1;
        let Server { connection, root, state, fullscreen } = self.server;
        let change = [wanted.into(), *fullscreen, 0, FROM_AN_APPLICATION, 0];
        let request = ClientMessageEvent::new(32, self.id, *state, change);
        let manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        Ok(connection.send_event(false, *root, manager, request)?.check()?)
    }
}
