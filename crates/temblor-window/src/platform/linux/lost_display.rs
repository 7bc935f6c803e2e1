//! Makes the loss of an X server an error. Left alone, Xlib ends the process on the spot, and the
//! app can save nothing. On Wayland, winit reports the loss itself.

#![expect(unsafe_code, reason = "no crate wraps Xlib's exit handler")]

use std::ffi::{c_int, c_void};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::ptr::{NonNull, null_mut};
use std::sync::atomic::{AtomicBool, Ordering};

use winit::event_loop::EventLoop;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

use super::libraries::XLIB;
use crate::Error;
use crate::message::Message;

type XDisplay = NonNull<c_void>;
type IoErrorHandler = extern "C" fn(XDisplay) -> c_int;
type ExitHandler = extern "C" fn(XDisplay, *mut c_void);
type XSetIoErrorHandler = unsafe extern "C" fn(IoErrorHandler) -> Option<IoErrorHandler>;
type XSetIoErrorExitHandler = unsafe extern "C" fn(XDisplay, ExitHandler, *mut c_void);
type XSync = unsafe extern "C" fn(XDisplay, c_int) -> c_int;

static LOST: AtomicBool = AtomicBool::new(false);

pub(crate) fn watch_display(
    event_loop: EventLoop<Message>,
    run: impl FnOnce(EventLoop<Message>) -> Result<(), Error>,
) -> Result<(), Error> {
    let Some(is_lost) = intercept_exit(&event_loop) else { return run(event_loop) };
    // If the server goes in the middle of a request, softbuffer fails or winit panics.
    match catch_unwind(AssertUnwindSafe(|| run(event_loop))) {
        Ok(Ok(())) => Ok(()),
        _ if is_lost() => Err(Error::DisplayLost),
        Ok(failure) => failure,
        Err(panic) => resume_unwind(panic),
    }
}

/// Gives a test for whether the server has gone, unless this is Wayland or an Xlib before 1.7.
fn intercept_exit(event_loop: &EventLoop<Message>) -> Option<impl Fn() -> bool + use<>> {
    let RawDisplayHandle::Xlib(handle) = event_loop.display_handle().ok()?.as_raw() else {
        return None;
    };
    let (display, xlib) = (handle.display?, XLIB.load().ok()?);
    // SAFETY: the types are those of Xlib.h. winit keeps the library and the display in a static,
    // so both outlive every use. The handlers are plain functions that touch only statics.
    let sync = unsafe {
        let set_exit = xlib.get::<XSetIoErrorExitHandler>(b"XSetIOErrorExitHandler\0").ok()?;
        let set_report = xlib.get::<XSetIoErrorHandler>(b"XSetIOErrorHandler\0").ok()?;
        let sync = *xlib.get::<XSync>(b"XSync\0").ok()?;
        set_exit(display, end_event_loop, null_mut());
        set_report(stay_quiet);
        sync
    };
    Some(move || {
        // SAFETY: as above. A round trip makes Xlib notice, and does nothing once it has.
        unsafe { sync(display, 0) };
        LOST.load(Ordering::Relaxed)
    })
}

extern "C" fn stay_quiet(_: XDisplay) -> c_int {
    0
}

extern "C" fn end_event_loop(_: XDisplay, _: *mut c_void) {
    if !LOST.swap(true, Ordering::Relaxed) {
        Message::DisplayLost.post();
    }
}
