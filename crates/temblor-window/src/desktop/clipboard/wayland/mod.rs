//! The clipboard of Wayland's core protocol, which every compositor has, and the primary selection,
//! which most have.
//!
//! The compositor serves only the client that has the keyboard, so this shares winit's connection,
//! with an event queue and a thread of its own. The app's thread sends that thread a job by way of
//! `wl_display.sync`. The job therefore runs after the key press that led to it has been seen.
//!
//! smithay-clipboard has the same role, but it cannot give up on a stalled owner, and does not say
//! whether a copy was accepted.

mod events;

use std::os::fd::{AsFd, BorrowedFd};
use std::sync::mpsc::channel;
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{io, mem, process};

use events::{Job, State, offered_types};
use wayland_client::globals::registry_queue_init;
use wayland_client::{Connection, QueueHandle};
use winit::event_loop::OwnedDisplayHandle;

use super::{TIMEOUT, Text, pipe};
use crate::platform::share_wayland_connection;

/// The names of UTF-8 text, best first.
const TEXT_TYPES: [&str; 3] = ["text/plain;charset=utf-8", "UTF8_STRING", "text/plain"];
/// The most bytes in a paste, so that an owner that never stops writing cannot use up memory.
const LARGEST_PASTE: u64 = 256 << 20;
/// How long the compositor has to answer.
const ROUND_TRIP_TIMEOUT: Duration = Duration::from_secs(1);

pub(super) struct WaylandClipboard {
    connection: Connection,
    queue: QueueHandle<State>,
    thread: Option<JoinHandle<()>>,
    has_primary: bool,
    /// It keeps the connection open, so it has to be dropped last.
    display: OwnedDisplayHandle,
}

impl WaylandClipboard {
    /// There is none on X11, or under a compositor that has no clipboard.
    #[expect(unsafe_code, reason = "sharing a connection of libwayland")]
    pub(super) fn connect(display: OwnedDisplayHandle) -> Option<Self> {
        // SAFETY: `display` is dropped after the connection, and after the thread that uses it.
        let connection = unsafe { share_wayland_connection(&display) }?;
        let (globals, mut events) = registry_queue_init(&connection).ok()?;
        let queue = events.handle();
        let mut state = State::new(&globals, &queue)?;
        let has_primary = state.primary_manager.is_some();
        let serve =
            move || while !state.is_closed && events.blocking_dispatch(&mut state).is_ok() {};
        Some(Self { connection, queue, thread: Some(thread::spawn(serve)), has_primary, display })
    }

    pub(super) fn has_keyboard(&self) -> bool {
        self.run(|state, _| Some(state.has_keyboard())) == Some(true)
    }

    /// It is `None` while the app does not have the keyboard.
    pub(super) fn text(&self) -> Option<Text> {
        self.run(|state, _| {
            let Some(offer) = &state.focused_seat()?.selection else {
                return Some(Text::Ready(None));
            };
            receive(&offered_types(offer), |name, pipe| offer.receive(name, pipe))
        })
    }

    pub(super) fn has_primary(&self) -> bool {
        self.has_primary
    }

    pub(super) fn primary_text(&self) -> Option<Text> {
        self.run(|state, _| {
            let offer = state.focused_seat()?.primary.as_ref()?;
            receive(&offered_types(offer), |name, pipe| offer.receive(name, pipe))
        })
    }

    /// It does not wait for the compositor, as it is called for each key that extends a selection.
    pub(super) fn set_primary_text(&self, text: &str) {
        let text = Arc::<str>::from(text);
        self.start(Box::new(move |state, queue| {
            if let (Some(manager), Some(seat)) = (&state.primary_manager, state.focused_seat())
                && let Some(device) = &seat.primary_device
            {
                let source = manager.create_source(queue, text);
                TEXT_TYPES.into_iter().for_each(|name| source.offer(name.to_owned()));
                device.set_selection(Some(&source), seat.serial);
            }
        }));
    }

    /// Says whether the compositor accepted the text.
    ///
    /// A compositor refuses in silence, but it offers each new selection to the focused client. A
    /// type with a unique name shows whether that selection is this one.
    pub(super) fn set_text(&self, text: &str) -> bool {
        let text = Arc::<str>::from(text);
        let offered = self.run(move |state, queue| {
            state.copies += 1;
            let marker = format!("application/x-temblor-copy-{}-{}", process::id(), state.copies);
            let seat = state.focused_seat()?;
            let source = state.manager.create_data_source(queue, text);
            for name in TEXT_TYPES.into_iter().chain([&*marker]) {
                source.offer(name.to_owned());
            }
            seat.device.set_selection(Some(&source), seat.serial);
            Some((source, marker))
        });
        let Some((source, marker)) = offered else { return false };
        let accepted = self.run(move |state, _| {
            let accepted = state.selections().any(|offer| offered_types(offer).contains(&marker));
            if !accepted {
                source.destroy();
            }
            Some(accepted)
        });
        accepted == Some(true)
    }

    /// Runs a job on the clipboard's thread, once the compositor has answered all earlier requests.
    fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut State, &QueueHandle<State>) -> Option<T> + Send + 'static,
    ) -> Option<T> {
        let (sender, outcome) = channel();
        self.start(Box::new(move |state, queue| _ = sender.send(job(state, queue))))?;
        outcome.recv_timeout(ROUND_TRIP_TIMEOUT).ok()?
    }

    fn start(&self, job: Job) -> Option<()> {
        self.thread.as_ref().filter(|thread| !thread.is_finished())?;
        self.connection.display().sync(&self.queue, Mutex::new(Some(job)));
        self.connection.flush().ok()
    }
}

/// Has `ask` request an offer's text, in the best of its types.
fn receive(types: &[String], ask: impl FnOnce(String, BorrowedFd)) -> Option<Text> {
    let Some(best) = TEXT_TYPES.into_iter().find(|name| types.iter().any(|is| is == name)) else {
        return Some(Text::Ready(None));
    };
    let (reader, writer) = io::pipe().ok()?;
    ask(best.to_owned(), writer.as_fd());
    Some(Text::Remote(Box::new(|| {
        let bytes = pipe::read(reader, TIMEOUT, LARGEST_PASTE).ok()?;
        Some(String::from_utf8_lossy(&bytes).into_owned())
    })))
}

impl Drop for WaylandClipboard {
    fn drop(&mut self) {
        let closed = self.run(|state, _| {
            state.is_closed = true;
            Some(())
        });
        match self.thread.take() {
            Some(thread) if closed.is_some() || thread.is_finished() => _ = thread.join(),
            // The thread is waiting for a compositor that has stalled, and still needs the connection.
            _ => mem::forget(self.display.clone()),
        }
    }
}
