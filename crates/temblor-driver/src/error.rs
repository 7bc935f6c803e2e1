use std::fmt;
use std::path::PathBuf;

use temblor_core::MAX_WINDOW_SIDE;

/// Why `run` could not go on. It reads as a sentence, also when `main` returns it.
#[derive(thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There is no display to open a window on.
    #[error(
        "there is no display to open a window on: {reason}. \
         Start the program from a desktop session, or under `xvfb-run`"
    )]
    NoDisplay {
        /// What was tried.
        reason: String,
    },
    /// There is no display server, and the kernel has no screen either.
    #[error(
        "there is no screen to draw on: {reason}. \
         Connect one and load its driver, or start the program from a desktop session"
    )]
    NoScreen {
        /// What was found.
        reason: String,
    },
    /// Another program is drawing on the kernel's screen.
    #[error(
        "another program has the screen at {device}. \
         Stop the desktop or the boot splash, or start this program inside the desktop"
    )]
    ScreenBusy {
        /// The screen's device file.
        device: PathBuf,
    },
    /// The user may not open a screen or an input device.
    #[error(
        "this user may not open {device}. \
         Run `usermod -aG {group} USER` as root, and log in again"
    )]
    Permission {
        /// The device file.
        device: PathBuf,
        /// The group that usually owns it.
        group: &'static str,
    },
    /// An environment variable has a value that cannot be used.
    #[error("{variable}={value} cannot be used. Set it to {expected}")]
    Setting {
        /// The variable's name.
        variable: &'static str,
        /// Its value.
        value: String,
        /// What it may be.
        expected: String,
    },
    /// A system library that the back end needs is not installed.
    #[error(
        "the system library {library} could not be loaded. \
         Install it: on Debian and Ubuntu, `apt install {package}`"
    )]
    MissingLibrary {
        /// Its file name.
        library: &'static str,
        /// The Debian package that has it.
        package: &'static str,
    },
    /// The display server stopped or closed the connection, or the screen's device went away.
    #[error("the connection to the display was lost. Start the program again once it is back")]
    DisplayLost,
    /// A window's options ask for a size that is too large, negative or not a number.
    #[error(
        "a window cannot be {width}x{height} pixels. \
         Give it a size with sides from 0 to {MAX_WINDOW_SIDE} device pixels"
    )]
    WindowSize {
        /// The width asked for, in device pixels.
        width: f64,
        /// The height asked for, in device pixels.
        height: f64,
    },
    /// `run` has been called before.
    #[error("`run` works once in a process. Open further windows with `Ui::open_window`")]
    AlreadyRun,
    /// The system refused something else.
    #[error("the system could not {action}: {reason}")]
    System {
        /// What it was asked to do.
        action: &'static str,
        /// What it answered.
        reason: String,
    },
}

impl Error {
    /// Whether there is no display, so that a program can do its work some other way.
    pub fn is_no_display(&self) -> bool {
        matches!(self, Self::NoDisplay { .. } | Self::NoScreen { .. })
    }

    /// Makes a [`System`](Self::System) error from what the system answered.
    #[doc(hidden)]
    pub fn could_not<E: fmt::Display>(action: &'static str) -> impl Fn(E) -> Self {
        move |error| Self::System { action, reason: error.to_string() }
    }
}

impl fmt::Debug for Error {
    // This is what `main` prints.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
