//! Makes the loss of an X server an error. Left alone, Xlib ends the process on the spot, and the
//! app can save nothing. On Wayland, winit reports the loss itself.

#![expect(unsafe_code, reason = "no crate wraps Xlib's exit handler")]

use std::ffi::{c_int, c_ulong, c_void};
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
    // so both outlive every use. The handlers are plain functions, which keep nothing.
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

extern "C" fn end_event_loop(display: XDisplay, _: *mut c_void) {
    // SAFETY: Xlib passes its display, which begins with these fields, and has locked it for this
    // thread. Extension libraries have the fields compiled in, so their layout cannot change.
    unsafe { display.cast::<DisplayStart>().as_mut() }.make_room_for_requests();
    if !LOST.swap(true, Ordering::Relaxed) {
        Message::DisplayLost.post();
    }
}

/// The start of `struct _XDisplay` in Xlibint.h, as far as its output buffer.
#[repr(C)]
struct DisplayStart {
    _extensions: [*mut c_void; 2],
    _socket_and_version: [c_int; 4],
    _vendor: *mut c_void,
    _resource_ids: [c_ulong; 3],
    _resource_shift: c_int,
    _resource_allocator: *mut c_void,
    _formats: [c_int; 5],
    _format_list: *mut c_void,
    _release: [c_int; 2],
    _event_queue: [*mut c_void; 2],
    _queue_length: c_int,
    _sequence_numbers: [c_ulong; 2],
    _last_request: *mut u8,
    buffer: *mut u8,
    buffer_next: *mut u8,
    buffer_end: *mut u8,
}

impl DisplayStart {
    /// The least that Xlib allocates for its output buffer.
    const BUFFER_SIZE: usize = 2048;

    /// Xlib marks its buffer as having no room until it has the socket, which it can no longer get.
    /// Its next request would then be written through a null pointer, and winit may well make one
    /// before the loop ends. With room, the request is written and never sent.
    fn make_room_for_requests(&mut self) {
        if self.buffer_end == self.buffer && self.buffer_next == self.buffer {
            self.buffer_end = self.buffer.wrapping_add(Self::BUFFER_SIZE);
        }
    }
}
