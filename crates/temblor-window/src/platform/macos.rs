//! Lets the app refuse Command+Q, Quit in the Dock, and logging out.
//!
//! All three send `terminate:`, which asks the application's delegate and then exits the process.
//! winit's delegate has no answer, and winit panics under any other delegate, so it is given one.

#![expect(unsafe_code, reason = "winit does not report `applicationShouldTerminate:`")]

use std::sync::mpsc::TryRecvError;
use std::{mem, ptr};

use objc2::rc::Retained;
use objc2::runtime::{AnyObject, Imp, Sel};
use objc2::{class, ffi, msg_send, sel};

use crate::message::Ending;

const TERMINATE_CANCEL: usize = 0;
const TERMINATE_NOW: usize = 1;
/// `kAEQuitReason`, which the quit event has only when the user logs out, restarts or shuts down.
const QUIT_REASON: u32 = u32::from_be_bytes(*b"why?");
/// While it waits for the app's answer, the run loop is run this often, for this many seconds each.
const ROUNDS: usize = 100;
const ROUND: f64 = 0.05;

type ShouldTerminate = extern "C-unwind" fn(&AnyObject, Sel, *mut AnyObject) -> usize;

/// The event loop has to exist, and this has to be the main thread.
pub(super) fn intercept_quit() {
    // SAFETY: the messages have the types that AppKit declares. The new method's encoding matches
    // its function, which takes an object and gives an `NSUInteger`.
    unsafe {
        let app: Retained<AnyObject> = msg_send![class!(NSApplication), sharedApplication];
        let delegate: Option<Retained<AnyObject>> = msg_send![&*app, delegate];
        let Some(delegate) = delegate else { return };
        ffi::class_addMethod(
            ptr::from_ref(delegate.class()).cast_mut(),
            sel!(applicationShouldTerminate:),
            mem::transmute::<ShouldTerminate, Imp>(should_terminate),
            c"Q@:@".as_ptr(),
        );
        // AppKit may note what a delegate responds to as it is set.
        let () = msg_send![&*app, setDelegate: ptr::null::<AnyObject>()];
        let () = msg_send![&*app, setDelegate: &*delegate];
    }
}

extern "C-unwind" fn should_terminate(_: &AnyObject, _: Sel, _: *mut AnyObject) -> usize {
    let answer = Ending::Requested.post();
    // If the app agrees, it ends the event loop itself, so that `run` returns as usual.
    if !is_logging_out() {
        return TERMINATE_CANCEL;
    }
    // To cancel here would call off the whole logout, so the app's own answer is needed.
    for _ in 0..ROUNDS {
        match answer.try_recv() {
            Ok(false) => return TERMINATE_CANCEL,
            Ok(true) | Err(TryRecvError::Disconnected) => return TERMINATE_NOW,
            Err(TryRecvError::Empty) => run_one_round(),
        }
    }
    TERMINATE_CANCEL
}

fn is_logging_out() -> bool {
    // SAFETY: the messages have the types that Foundation declares.
    unsafe {
        let manager: Retained<AnyObject> =
            msg_send![class!(NSAppleEventManager), sharedAppleEventManager];
        let event: Option<Retained<AnyObject>> = msg_send![&*manager, currentAppleEvent];
        let Some(event) = event else { return false };
        let reason: Option<Retained<AnyObject>> =
            msg_send![&*event, attributeDescriptorForKeyword: QUIT_REASON];
        reason.is_some()
    }
}

/// winit delivers messages whenever the run loop is about to wait.
fn run_one_round() {
    // SAFETY: the messages have the types that Foundation declares.
    unsafe {
        let run_loop: Retained<AnyObject> = msg_send![class!(NSRunLoop), currentRunLoop];
        let end: Retained<AnyObject> =
            msg_send![class!(NSDate), dateWithTimeIntervalSinceNow: ROUND];
        let () = msg_send![&*run_loop, runUntilDate: &*end];
    }
}
