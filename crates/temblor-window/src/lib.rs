//! Desktop windows for the Temblor UI toolkit.
//!
//! [`run`] drives an [`App`] from winit's event loop and presents its pixels through softbuffer.
//! With the `desktop` feature, it also joins the app to the system's screen reader, clipboard and
//! preferences.

#[cfg(feature = "desktop")]
mod desktop;
mod driver;
#[cfg(feature = "file-dialogs")]
mod file_dialog;
#[cfg(feature = "gamepads")]
mod gamepads;
mod input;
mod message;
mod native;
mod platform;

use std::any::Any;

use driver::Driver;
#[cfg(feature = "file-dialogs")]
pub use file_dialog::{FileAnswer, FileChoice, FileDialog, FileDialogOptions};
use temblor_core::{App, WindowOptions};
pub use temblor_driver::Error;

/// Shows the app on the desktop until its main window closes or it [quits](temblor_core::Ui::quit).
///
/// # Errors
///
/// If a window cannot be opened, or the display goes away. The [`Error`] says what to do.
///
/// # Panics
///
/// If it is not called on the main thread.
pub fn run<S: Any>(options: impl Into<WindowOptions>, mut app: App<S>) -> Result<(), Error> {
    let root = app.ui().root();
    app.ui_mut()[root].options = options.into();
    let event_loop = platform::connect()?;
    message::connect(&event_loop);
    #[cfg(unix)]
    let _signals = temblor_driver::catch_signals(|| _ = message::Ending::Forced.post(), || {})?;
    let driver = Driver::new(app, &event_loop);
    platform::watch_display(event_loop, |event_loop| driver.run(event_loop))
}
