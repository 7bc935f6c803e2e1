//! Chooses the back end.

use std::any::Any;

use crate::{App, Error, WindowOptions};

/// Shows the app until its main window closes or it [quits](crate::Ui::quit).
///
/// `options` is a title, or the main window's full [`WindowOptions`]. The app gets windows on the
/// desktop. With the `kms` feature, where there is no display server, it gets the whole screen.
///
/// Before the app ends, its edits are committed and its main window emits
/// [`Quitting`](crate::Quitting). After SIGTERM, SIGHUP or SIGINT the app is then
/// dropped and the process ends by that signal, unless the program already handles or ignores it.
///
/// ```no_run
/// use temblor::prelude::*;
///
/// let app = App::new(Ui::new(), ());
/// temblor::run(WindowOptions::new("Notes").size(640.0, 480.0), app)?;
/// # Ok::<(), temblor::Error>(())
/// ```
///
/// # Errors
///
/// If a window or the screen cannot be opened, or the display goes away. The [`Error`] says what to do.
///
/// # Panics
///
/// If a desktop's window is to be opened on any thread but the main one.
pub fn run<S: Any>(options: impl Into<WindowOptions>, app: App<S>) -> Result<(), Error> {
    #[cfg(all(feature = "window", feature = "kms", target_os = "linux"))]
    if temblor_kms::is_wanted() {
        return temblor_kms::run(options, app);
    }
    #[cfg(feature = "window")]
    return temblor_window::run(options, app);
    #[cfg(not(feature = "window"))]
    temblor_kms::run(options, app)
}
