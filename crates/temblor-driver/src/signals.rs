//! Lets the app save its work on SIGTERM, SIGHUP and SIGINT, and then ends the process by that signal.

use std::ffi::c_int;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering::SeqCst};
use std::time::{Duration, Instant};
use std::{mem, ptr, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use crate::Error;

/// How long the app has to finish.
const TIMEOUT: Duration = Duration::from_secs(10);
/// Signals this close together are one request. A terminal that closes sends SIGHUP twice, and
/// systemd follows SIGTERM with SIGHUP.
const SAME_REQUEST: Duration = Duration::from_millis(500);

/// The first signal, or 0.
static CAUGHT: AtomicI32 = AtomicI32::new(0);
static APP_HAS_ENDED: AtomicBool = AtomicBool::new(false);

/// Dropping it, after the app, ends the process if a signal has come.
#[derive(Debug)]
pub struct SignalGuard(());

/// Calls `request_end` on another thread when a signal comes. If the app does not end in time,
/// `abandon` is the last thing that runs.
///
/// # Errors
///
/// If the system refuses the handlers.
pub fn catch_signals(
    request_end: impl FnOnce() + Send + 'static,
    abandon: fn(),
) -> Result<SignalGuard, Error> {
    let unclaimed = [SIGTERM, SIGHUP, SIGINT].into_iter().filter(|&signal| is_unclaimed(signal));
    let signals = Signals::new(unclaimed).map_err(Error::could_not("listen for signals"))?;
    // A handler cannot be removed again, so the thread stays, and acts as the default would.
    thread::spawn(move || listen(signals, request_end, abandon));
    Ok(SignalGuard(()))
}

fn listen(mut signals: Signals, request_end: impl FnOnce(), abandon: fn()) {
    let mut signals = signals.forever();
    let Some(first) = signals.next() else { return };
    let caught_at = Instant::now();
    CAUGHT.store(first, SeqCst);
    if APP_HAS_ENDED.load(SeqCst) {
        end_process(first);
    }
    request_end();
    thread::spawn(move || {
        thread::sleep(TIMEOUT);
        abandon();
        end_process(first);
    });
    if let Some(second) = signals.find(|_| caught_at.elapsed() > SAME_REQUEST) {
        abandon();
        end_process(second);
    }
}

impl Drop for SignalGuard {
    fn drop(&mut self) {
        APP_HAS_ENDED.store(true, SeqCst);
        let signal = CAUGHT.load(SeqCst);
        if signal != 0 {
            io::stdout().flush().ok();
            end_process(signal);
        }
    }
}

fn end_process(signal: c_int) {
    // It fails only for a signal that it does not know.
    emulate_default_handler(signal).ok();
}

/// Whether the signal would end the process. It would not under `nohup`, or if the program handles it.
#[expect(unsafe_code, reason = "signal-hook does not say what a signal's action is")]
fn is_unclaimed(signal: c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`. With no new action, the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_DFL
    }
}
