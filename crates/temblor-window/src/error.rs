use std::fmt;

use temblor_core::MAX_WINDOW_SIDE;
use winit::error::EventLoopError;

/// Why [`run`](crate::run) could not go on. It reads as a sentence, also when `main` returns it.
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
    /// A system library that windows need is not installed.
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
    /// The display server stopped, or closed the connection.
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
    /// The window system refused something else.
    #[error("the window system could not {action}: {reason}")]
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
        matches!(self, Self::NoDisplay { .. })
    }

    pub(crate) fn could_not<E: fmt::Display>(action: &'static str) -> impl Fn(E) -> Self {
        move |error| Self::System { action, reason: error.to_string() }
    }

    pub(crate) fn from_event_loop(error: EventLoopError) -> Self {
        match error {
            EventLoopError::RecreationAttempt => Self::AlreadyRun,
            // The driver never exits with a code. winit does, when it cannot read from the display.
            EventLoopError::ExitFailure(_) => Self::DisplayLost,
            other => Self::could_not("run an event loop")(other),
        }
    }
}

impl fmt::Debug for Error {
    // This is what `main` prints.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
