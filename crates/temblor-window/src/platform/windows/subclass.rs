//! A window procedure that sees each message before winit does.

#![expect(unsafe_code, reason = "winit has no hook for messages that are sent to a window")]

use std::ptr::null_mut;
use std::sync::mpsc::TryRecvError;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    self as win32, DispatchMessageW, KillTimer, MSG, PM_QS_POSTMESSAGE, PM_REMOVE, PeekMessageW,
    SetTimer, USER_TIMER_MINIMUM,
};
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;

use super::{Action, TIMER, action_for};
use crate::message::{Ending, Message};

const _: () = assert!(
    super::WM_QUERYENDSESSION == win32::WM_QUERYENDSESSION
        && super::WM_ENDSESSION == win32::WM_ENDSESSION
        && super::WM_TIMER == win32::WM_TIMER
        && super::WM_ENTERMENULOOP == win32::WM_ENTERMENULOOP
        && super::WM_EXITMENULOOP == win32::WM_EXITMENULOOP
        && super::WM_ENTERSIZEMOVE == win32::WM_ENTERSIZEMOVE
        && super::WM_EXITSIZEMOVE == win32::WM_EXITSIZEMOVE
);

pub(crate) fn intercept_messages(window: &Window, is_main: bool) {
    if let Ok(RawWindowHandle::Win32(handle)) = window.window_handle().map(|handle| handle.as_raw())
    {
        // SAFETY: the window is alive and this thread's. The procedure's data is a plain number.
        unsafe { SetWindowSubclass(handle.hwnd.get() as HWND, Some(procedure), 0, is_main.into()) };
    }
}

unsafe extern "system" fn procedure(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _id: usize,
    is_main: usize,
) -> LRESULT {
    // SAFETY: Windows calls this with a live window, and its arguments are passed on unchanged.
    unsafe {
        match action_for(message, wparam, is_main != 0) {
            Some(Action::StartTimer) => _ = SetTimer(window, TIMER, USER_TIMER_MINIMUM, None),
            Some(Action::StopTimer) => _ = KillTimer(window, TIMER),
            Some(Action::CatchUp) => Message::CatchUp.post(),
            Some(Action::End(ending)) => return end(ending).into(),
            None => {}
        }
        DefSubclassProc(window, message, wparam, lparam)
    }
}

/// Says whether the app ends. Windows may end the process as soon as it has that answer, so the
/// message to the driver is dispatched from here.
fn end(ending: Ending) -> bool {
    let answer = ending.post();
    let mut posted = MSG::default();
    loop {
        match answer.try_recv() {
            Ok(ends) => return ends,
            Err(TryRecvError::Disconnected) => return true,
            Err(TryRecvError::Empty) => {}
        }
        // SAFETY: `posted` is a valid message, and is dispatched only once it has been filled in.
        unsafe {
            if PeekMessageW(&mut posted, null_mut(), 0, 0, PM_REMOVE | PM_QS_POSTMESSAGE) == 0 {
                // A handler is running a loop of its own, so the app cannot answer yet.
                return false;
            }
            DispatchMessageW(&posted);
        }
    }
}
