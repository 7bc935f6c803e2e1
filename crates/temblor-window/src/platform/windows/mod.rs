//! The window messages that winit does not pass on: logging off, and the system's own loops.
//!
//! While a window is dragged or its system menu is open, Windows runs a message loop of its own,
//! and winit never reports that it is about to wait. A timer has the driver catch up instead.

#[cfg(windows)]
mod console;
#[cfg(windows)]
mod subclass;

#[cfg(windows)]
pub(super) use console::intercept_console_events;
#[cfg(windows)]
pub(crate) use subclass::intercept_messages;

use crate::message::Ending;

// These are spelled out so that their meaning can be tested on any system.
const WM_QUERYENDSESSION: u32 = 0x0011;
const WM_ENDSESSION: u32 = 0x0016;
const WM_TIMER: u32 = 0x0113;
const WM_ENTERMENULOOP: u32 = 0x0211;
const WM_EXITMENULOOP: u32 = 0x0212;
const WM_ENTERSIZEMOVE: u32 = 0x0231;
const WM_EXITSIZEMOVE: u32 = 0x0232;

/// The id of our timer among the window's.
const TIMER: usize = 0x7e3b;

#[derive(Debug, PartialEq, Eq)]
enum Action {
    StartTimer,
    StopTimer,
    CatchUp,
    End(Ending),
}

/// Every window is told of the end of a session. Only the main one acts, so the app is asked once.
fn action_for(message: u32, wparam: usize, is_main: bool) -> Option<Action> {
    Some(match message {
        WM_ENTERSIZEMOVE | WM_ENTERMENULOOP => Action::StartTimer,
        WM_EXITSIZEMOVE | WM_EXITMENULOOP => Action::StopTimer,
        WM_TIMER if wparam == TIMER => Action::CatchUp,
        WM_QUERYENDSESSION if is_main => Action::End(Ending::Requested),
        // With 0, some program has refused and the session goes on.
        WM_ENDSESSION if is_main && wparam != 0 => Action::End(Ending::Forced),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn logging_off_asks_the_app_once_and_ends_it_only_if_the_session_ends() {
        let for_both =
            |message, wparam| [true, false].map(|main| action_for(message, wparam, main));
        assert_eq!(for_both(WM_QUERYENDSESSION, 0), [Some(Action::End(Ending::Requested)), None]);
        assert_eq!(for_both(WM_ENDSESSION, 1), [Some(Action::End(Ending::Forced)), None]);
        assert_eq!(for_both(WM_ENDSESSION, 0), [None, None]);
    }

    #[test]
    fn a_timer_drives_the_app_while_any_window_is_dragged_or_shows_its_menu() {
        for (enter, exit) in
            [(WM_ENTERSIZEMOVE, WM_EXITSIZEMOVE), (WM_ENTERMENULOOP, WM_EXITMENULOOP)]
        {
            let messages = [(enter, 0), (WM_TIMER, TIMER), (WM_TIMER, 1), (exit, 0)];
            assert_eq!(
                messages.map(|(message, wparam)| action_for(message, wparam, false)),
                [Some(Action::StartTimer), Some(Action::CatchUp), None, Some(Action::StopTimer)]
            );
        }
    }
}
