//! Lets the app save its work on Control+C in its console, and when the console is closed.

#![expect(unsafe_code, reason = "registering a callback with Windows")]

use std::time::Duration;

use windows_sys::Win32::Foundation::{FALSE, TRUE};
use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::core::BOOL;

use crate::message::Ending;

/// How long the app has to finish. Windows itself allows no longer when the console is closed.
const TIMEOUT: Duration = Duration::from_secs(5);

pub(in crate::platform) fn intercept_console_events() {
    // SAFETY: the handler is a plain function that may run on any thread at any time.
    unsafe { SetConsoleCtrlHandler(Some(handle), TRUE) };
}

/// Windows calls this on a new thread. With `FALSE` it goes on to end the process as usual.
extern "system" fn handle(_event: u32) -> BOOL {
    Ending::Forced.post().recv_timeout(TIMEOUT).ok();
    FALSE
}
