//! The Temblor UI toolkit on a bare Linux kernel, with no display server.
//!
//! [`run`] draws through KMS, or through the framebuffer device where there is no KMS, and reads
//! touch screens, mice, keyboards and gamepads from evdev. It is one thread that sleeps in `poll`.

#![cfg(target_os = "linux")]

mod driver;
mod hotplug;
mod input;
mod pointer;
mod presenter;
mod screen;
mod settings;

use std::any::Any;
use std::ffi::c_int;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, fs, io};

use driver::{Driver, Waker};
use settings::Settings;
use temblor_core::{App, WindowOptions};
pub use temblor_driver::Error;

/// Whether the environment names one of the kernel's screens, or else no display server.
pub fn is_wanted() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    is_set(settings::SCREEN)
        || !["WAYLAND_DISPLAY", "WAYLAND_SOCKET", "DISPLAY"].into_iter().any(is_set)
}

/// Shows the app on the whole screen until its main window closes or it [quits](temblor_core::Ui::quit).
///
/// # Errors
///
/// If a setting is wrong, or the screen cannot be opened or goes away. The [`Error`] says what to do.
pub fn run<S: Any>(options: impl Into<WindowOptions>, mut app: App<S>) -> Result<(), Error> {
    static HAS_RUN: AtomicBool = AtomicBool::new(false);
    if HAS_RUN.swap(true, Ordering::Relaxed) {
        return Err(Error::AlreadyRun);
    }
    let root = app.ui().root();
    app.ui_mut()[root].options = options.into();
    let settings = Settings::read(|name| env::var(name).ok())?;
    let waker = Waker::new()?;
    let on_signal = waker.clone();
    let _signals =
        temblor_driver::catch_signals(move || on_signal.request_end(), screen::give_console_back)?;
    Driver::new(app, settings, waker)?.run()
}

/// The files in `folder` that are named by `prefix` and a number, in the order of those numbers.
fn device_files(folder: &str, prefix: &str) -> Vec<PathBuf> {
    let number =
        |path: &Path| path.file_name()?.to_str()?.strip_prefix(prefix)?.parse::<u32>().ok();
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut numbers: Vec<_> = entries.filter_map(|entry| number(&entry.path())).collect();
    numbers.sort_unstable();
    numbers.into_iter().map(|number| format!("{folder}/{prefix}{number}").into()).collect()
}

/// The outcome of the `ioctl` that has just returned `status`.
fn check(status: c_int) -> io::Result<()> {
    if status < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
