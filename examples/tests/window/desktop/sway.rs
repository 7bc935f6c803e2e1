//! Sway, with no screen or in an X server. Unlike Weston, it can be told to do what a user does to a window.

use std::fs;
use std::ops::Deref;
use std::os::unix::fs::{MetadataExt, chown};

use super::{Program, Session, X11, becomes, eventually};

const NOBODY: u32 = 65534;
const CONFIG: &str = "\
    xwayland disable\n\
    swaybg_command -\n\
    output HEADLESS-1 mode 1200x800@75Hz\n\
    output X11-1 mode 800x600\n\
    for_window [title=\".*\"] floating enable, border none\n";

pub(crate) struct Sway {
    keyboard: Option<Program>,
    _server: Program,
    pub session: Session,
}

impl Sway {
    pub(crate) fn start() -> Self {
        let sway = Self::start_in(Session::new(), "headless");
        becomes(true, || sway.query("get_outputs").contains("\"refresh\": 75000"));
        sway
    }

    /// In a window of the X server, whose pointer and keyboard it gets. Its clients know nothing of X.
    pub(crate) fn inside(x11: &X11) -> Self {
        let mut session = Session::new();
        session.set("DISPLAY", &x11.name);
        let mut sway = Self::start_in(session, "x11");
        sway.session.set("DISPLAY", "");
        becomes(true, || sway.query("get_outputs").contains("\"width\": 800"));
        sway
    }

    fn start_in(mut session: Session, backend: &str) -> Self {
        let home = session.home().to_owned();
        fs::write(home.join("config"), CONFIG).unwrap();
        session.set("WLR_BACKENDS", backend);
        session.set("WLR_RENDERER", "pixman");
        session.set("SWAYSOCK", home.join("sway"));
        // Sway does not run as root.
        let server = if home.metadata().unwrap().uid() == 0 {
            chown(&home, Some(NOBODY), None).unwrap();
            let command =
                format!("--reuid={NOBODY} --regid={NOBODY} --clear-groups sway -c config");
            session.start("setpriv", &command.split(' ').collect::<Vec<_>>())
        } else {
            session.start("sway", &["-c", "config"])
        };
        session.set("WAYLAND_DISPLAY", "wayland-1");
        Self { keyboard: None, _server: server, session }
    }

    /// With a keyboard that stays plugged in. Each run of wtype otherwise brings and takes its own.
    pub(crate) fn with_keyboard() -> Self {
        let mut sway = Self::start();
        sway.keyboard = Some(sway.session.start("wtype", &["-k", "Shift_L", "-s", "600000"]));
        becomes(true, || sway.query("get_inputs").contains("keyboard"));
        sway
    }

    /// Gives a command, as soon as there is a window that it applies to.
    #[track_caller]
    pub(crate) fn command(&self, command: &str) {
        eventually(command, || match self.session.start("swaymsg", &[command]).finish() {
            (true, _) => Ok(()),
            (false, output) => Err(output),
        });
    }

    pub(crate) fn wtype(&self, arguments: &str) {
        self.run("wtype", &arguments.split(' ').collect::<Vec<_>>());
    }

    pub(crate) fn shows_window(&self, title: &str) -> bool {
        self.query("get_tree").contains(&format!("\"name\": \"{title}\""))
    }

    /// The size of a window's content as the compositor has it, as in `400x300`.
    pub(crate) fn window_size(&self, title: &str) -> String {
        let tree = self.query("get_tree");
        // Sway lists each node's rectangles before its name.
        let Some((before, _)) = tree.split_once(&format!("\"name\": \"{title}\"")) else {
            return "no window".to_owned();
        };
        let (_, rect) = before.rsplit_once("\"window_rect\"").unwrap();
        let side = |name| rect.split_once(name).unwrap().1.split([',', '\n']).next().unwrap();
        format!("{}x{}", side("\"width\": "), side("\"height\": "))
    }

    fn query(&self, what: &str) -> String {
        self.session.start("swaymsg", &["--raw", "--type", what]).finish().1
    }
}

impl Deref for Sway {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}
