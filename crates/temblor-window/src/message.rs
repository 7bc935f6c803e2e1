//! What wakes the event loop from outside: other threads, and callbacks of the system.

use std::any::Any;
use std::sync::OnceLock;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use temblor_core::{App, Input};
use winit::event_loop::{EventLoop, EventLoopProxy};

/// A process has one event loop, and a C callback has no other way to reach it.
static EVENT_LOOP: OnceLock<EventLoopProxy<Message>> = OnceLock::new();

pub(crate) enum Message {
    /// Something is ready for the next time that the loop catches up.
    Wake,
    /// The system is running a loop of its own, so ours has to catch up without waiting to be idle.
    #[cfg(windows)]
    CatchUp,
    /// The app is to end. The answer says whether it does.
    End(Ending, Sender<bool>),
    #[cfg(feature = "gamepads")]
    Pad(temblor_core::Pad),
    #[cfg(feature = "desktop")]
    ScreenReader(accesskit_winit::Event),
    #[cfg(target_os = "linux")]
    DisplayLost,
}

/// How the system ends an app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// Any window may refuse, as with Command+Q.
    #[cfg_attr(not(any(windows, target_os = "macos", test)), expect(dead_code))]
    Requested,
    /// The app is only told, as with a signal.
    Forced,
}

pub(crate) fn connect(event_loop: &EventLoop<Message>) {
    EVENT_LOOP.get_or_init(|| event_loop.create_proxy());
}

impl Message {
    /// Sends it to the event loop. Once the loop has ended, it is dropped.
    pub(crate) fn post(self) {
        if let Some(event_loop) = EVENT_LOOP.get() {
            event_loop.send_event(self).ok();
        }
    }
}

impl Ending {
    /// Sends it to the event loop. The answer's channel closes if the app has ended already.
    pub(crate) fn post(self) -> Receiver<bool> {
        let (sender, answer) = channel();
        Message::End(self, sender).post();
        answer
    }

    /// Puts it to the app, and says whether the app ends.
    pub(crate) fn deliver<S: Any>(self, app: &mut App<S>, now: Duration) -> bool {
        match self {
            Self::Requested => _ = app.input(app.ui().root(), now, Input::QuitRequested),
            Self::Forced => app.shut_down(now),
        }
        app.ui().is_quitting()
    }
}

#[cfg(test)]
mod tests {
    use temblor_core::{CloseRequested, Quitting, Ui};

    use super::*;

    /// An app that refuses to close once, and logs what it hears.
    fn app_with_unsaved_work() -> App<Vec<&'static str>> {
        let mut app = App::new(Ui::new(), Vec::new());
        let root = app.ui().root();
        app.on(root, move |ui, heard, _: &CloseRequested| {
            if heard.is_empty() {
                ui[root].refuse_close();
            }
            heard.push("asked");
        });
        app.on(root, |_, heard, _: &Quitting| heard.push("quitting"));
        app
    }

    #[test]
    fn a_request_to_quit_can_be_refused_and_the_system_is_told_so() {
        let mut app = app_with_unsaved_work();
        assert!(!Ending::Requested.deliver(&mut app, Duration::ZERO));
        assert!(Ending::Requested.deliver(&mut app, Duration::ZERO));
        assert!(Ending::Forced.deliver(&mut app, Duration::ZERO));
        assert_eq!(*app.state(), ["asked", "asked", "quitting"]);
    }

    #[test]
    fn a_forced_end_is_heard_before_the_system_is_answered() {
        let mut app = app_with_unsaved_work();
        assert!(Ending::Forced.deliver(&mut app, Duration::ZERO));
        assert_eq!(*app.state(), ["quitting"]);
    }
}
