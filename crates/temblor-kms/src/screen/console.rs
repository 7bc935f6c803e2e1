//! Keeps the text console from drawing on a framebuffer device, and gives it back however the process ends.
//!
//! KMS needs none of this. There, the kernel holds the console back for as long as the device is open.

#![expect(
    unsafe_code,
    reason = "the console is set by ioctl, and has to be reset from a signal handler"
)]

use std::ffi::c_ulong;
use std::fs::{File, OpenOptions};
use std::os::fd::{AsRawFd, IntoRawFd, RawFd};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};

use crate::check;

const KDSETMODE: u32 = 0x4b3a;
const TEXT: c_ulong = 0;
const GRAPHICS: c_ulong = 1;

/// The console that is in graphics mode, or -1. It is never closed, so any thread may use it at any time.
static TAKEN: AtomicI32 = AtomicI32::new(-1);

/// Dropping it gives the console back.
pub(super) struct Console(());

impl Console {
    pub(super) fn take() -> Self {
        let open =
            |path| OpenOptions::new().write(true).custom_flags(libc::O_NOCTTY).open(path).ok();
        let switch = |console: &File| set_mode(console.as_raw_fd(), GRAPHICS);
        // Any user may set the console that they are logged in on. Root may set the one that shows.
        if let Some(console) = ["/dev/tty", "/dev/tty0"].into_iter().filter_map(open).find(switch) {
            TAKEN.store(console.into_raw_fd(), SeqCst);
            extern "C" fn at_exit() {
                give_console_back();
            }
            // Nothing is dropped after `process::exit`, or after a panic that aborts.
            // SAFETY: the handlers only swap an atomic and call `ioctl`, as a signal handler may.
            unsafe {
                libc::atexit(at_exit);
                signal_hook::low_level::register(libc::SIGABRT, give_console_back).ok();
            }
        } else if Path::new("/dev/tty0").exists() {
            eprintln!("the console may draw over the app. Start it as root, or from that console");
        }
        Self(())
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        give_console_back();
    }
}

pub(crate) fn give_console_back() {
    let console = TAKEN.swap(-1, SeqCst);
    if console >= 0 {
        set_mode(console, TEXT);
    }
}

fn set_mode(console: RawFd, mode: c_ulong) -> bool {
    // SAFETY: this request takes a number, and touches none of the process's memory.
    check(unsafe { libc::ioctl(console, KDSETMODE as _, mode) }).is_ok()
}
