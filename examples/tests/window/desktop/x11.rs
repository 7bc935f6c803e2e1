//! A virtual X server, and a client of it that sees what the user would.

use std::ops::Deref;

use temblor::Display;
use temblor::prelude::{Bitmap, Point};
use x11rb::connection::Connection;
use x11rb::errors::ReplyError;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt, CreateWindowAux, EventMask, ImageFormat,
    MapState, SelectionRequestEvent, WindowClass,
};
use x11rb::rust_connection::RustConnection;

use super::{Program, Session, becomes, eventually};

pub(crate) const SCREEN: (u32, u32) = (1024, 768);

pub(crate) struct X11 {
    pub client: RustConnection,
    pub root: u32,
    pub name: String,
    window_manager: Option<Program>,
    pub server: Program,
    pub session: Session,
}

#[derive(Clone, Copy)]
pub(crate) struct XWindow<'a> {
    x11: &'a X11,
    pub id: u32,
}

impl X11 {
    /// A server with no window manager, on the first display from 50 that is free.
    pub(crate) fn bare() -> Self {
        let mut session = Session::new();
        let screen = format!("{}x{}x24", SCREEN.0, SCREEN.1);
        let settings = ["-displayfd", "1", "-screen", "0", &screen, "-dpi", "96", "-noreset"];
        let started = (50..100).find_map(|number| {
            let name = format!(":{number}");
            let mut server = session.start("Xvfb", &[&[&*name], &settings[..]].concat());
            server.find(|line| line == number.to_string()).map(|_| (server, name))
        });
        let (server, name) = started.expect("Xvfb starts on some display");
        let (client, _) = x11rb::connect(Some(&name)).unwrap();
        session.set("DISPLAY", &name);
        let root = client.setup().roots[0].root;
        let x11 = Self { client, root, name, window_manager: None, server, session };
        x11.park_pointer();
        x11
    }

    pub(crate) fn with_window_manager() -> Self {
        let mut x11 = Self::bare();
        let manager = x11.start("openbox", &["--startup", "echo managing"]);
        x11.window_manager.insert(manager).expect("managing");
        x11
    }

    #[track_caller]
    pub(crate) fn xdotool(&self, arguments: &str) {
        self.run("xdotool", &arguments.split(' ').collect::<Vec<_>>());
    }

    /// Moves the pointer out of the way, so that nothing is hovered.
    pub(crate) fn park_pointer(&self) {
        self.xdotool(&format!("mousemove {} {}", SCREEN.0 - 1, SCREEN.1 - 1));
    }

    pub(crate) fn atom(&self, name: &str) -> Atom {
        self.client.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
    }

    /// Waits for a window with this title to show.
    #[track_caller]
    pub(crate) fn window(&self, title: &str) -> XWindow<'_> {
        let id =
            eventually(title, || self.find(title, self.root).ok().flatten().ok_or("no window"));
        XWindow { x11: self, id }
    }

    pub(crate) fn shows_window(&self, title: &str) -> bool {
        eventually("the window list", || self.find(title, self.root)).is_some()
    }

    /// Opens a plain magenta window of the test's own at the screen's top left, above all others.
    pub(crate) fn open_cover(&self, width: u16, height: u16) -> u32 {
        let id = self.client.generate_id().unwrap();
        let look = CreateWindowAux::new().override_redirect(1).background_pixel(0xff00ff);
        let class = WindowClass::INPUT_OUTPUT;
        self.client
            .create_window(0, id, self.root, 0, 0, width, height, 0, class, 0, &look)
            .unwrap();
        self.client.map_window(id).unwrap().check().unwrap();
        id
    }

    /// Waits for a program to ask for a selection that the test owns.
    #[track_caller]
    pub(crate) fn selection_request(&self) -> SelectionRequestEvent {
        eventually("a request for the selection", || match self.client.poll_for_event() {
            Ok(Some(Event::SelectionRequest(request))) => Ok(request),
            other => Err(format!("{other:?}")),
        })
    }

    fn find(&self, title: &str, id: u32) -> Result<Option<u32>, ReplyError> {
        if self.client.get_window_attributes(id)?.reply()?.map_state != MapState::VIEWABLE {
            return Ok(None);
        }
        if self.property(id, "_NET_WM_NAME")? == title.as_bytes() {
            return Ok(Some(id));
        }
        let children = self.client.query_tree(id)?.reply()?.children;
        children.into_iter().find_map(|child| self.find(title, child).transpose()).transpose()
    }

    fn property(&self, id: u32, name: &str) -> Result<Vec<u8>, ReplyError> {
        let request =
            self.client.get_property(false, id, self.atom(name), AtomEnum::ANY, 0, 1024)?;
        Ok(request.reply()?.value)
    }
}

impl Deref for X11 {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl XWindow<'_> {
    pub(crate) fn size(self) -> (u32, u32) {
        let geometry = self.x11.client.get_geometry(self.id).unwrap().reply().unwrap();
        (geometry.width.into(), geometry.height.into())
    }

    /// Its size, at scale 1.
    pub(crate) fn display(self) -> Display {
        let (width, height) = self.size();
        Display::new(width, height)
    }

    /// What the screen shows where the window is, be that the window or something over it.
    pub(crate) fn read(self) -> Bitmap {
        let X11 { client, root, .. } = self.x11;
        let (image, width, height) = eventually("the window to be within the screen", || {
            let corner = client.translate_coordinates(self.id, *root, 0, 0)?.reply()?;
            let (x, y, (width, height)) = (corner.dst_x, corner.dst_y, self.size());
            let format = ImageFormat::Z_PIXMAP;
            let image = client.get_image(format, *root, x, y, width as u16, height as u16, !0)?;
            image.reply().map(|image| (image, width, height))
        });
        let pixels: Vec<_> = words(&image.data).map(|pixel| pixel | 0xff00_0000).collect();
        Bitmap::from_pixels(width, height, pixels).unwrap()
    }

    pub(crate) fn numbers(self, property: &str) -> Vec<u32> {
        words(&self.x11.property(self.id, property).unwrap()).collect()
    }

    /// Waits until it has the keyboard.
    #[track_caller]
    pub(crate) fn focused(self) -> Self {
        becomes(self.id, || self.x11.client.get_input_focus().unwrap().reply().unwrap().focus);
        self
    }

    /// Moves the pointer to a device pixel of the window.
    pub(crate) fn hover(self, point: impl Into<Point>) {
        let Point { x, y } = point.into().round();
        self.x11.xdotool(&format!("mousemove --window {} {x} {y}", self.id));
    }

    pub(crate) fn click(self, point: impl Into<Point>) {
        self.hover(point);
        self.x11.xdotool("click 1");
    }

    /// Sends what a window manager does when the close button is pressed.
    pub(crate) fn ask_to_close(self) {
        self.send("WM_PROTOCOLS", [self.x11.atom("WM_DELETE_WINDOW"), 0, 0, 0, 0]);
    }

    /// Has the window manager do what its own key for fullscreen would.
    pub(crate) fn set_fullscreen(self, fullscreen: bool) {
        let X11 { client, root, .. } = self.x11;
        let change = [fullscreen.into(), self.x11.atom("_NET_WM_STATE_FULLSCREEN"), 0, 2, 0];
        let message = ClientMessageEvent::new(32, self.id, self.x11.atom("_NET_WM_STATE"), change);
        let sent = client.send_event(false, *root, EventMask::SUBSTRUCTURE_REDIRECT, message);
        sent.unwrap().check().unwrap();
    }

    pub(crate) fn send(self, kind: &str, data: [u32; 5]) {
        let message = ClientMessageEvent::new(32, self.id, self.x11.atom(kind), data);
        let sent = self.x11.client.send_event(false, self.id, EventMask::NO_EVENT, message);
        sent.unwrap().check().unwrap();
    }
}

fn words(bytes: &[u8]) -> impl Iterator<Item = u32> {
    bytes.as_chunks().0.iter().map(|&word| u32::from_ne_bytes(word))
}
