//! The system's clipboard. Another program supplies the text of a paste, and may never do so, so
//! it is always waited for on another thread.

#[cfg(target_os = "linux")]
mod pipe;
#[cfg(target_os = "linux")]
mod wayland;

use std::cell::LazyCell;
use std::sync::Arc;
use std::sync::mpsc::channel;
use std::thread;
use std::time::Duration;

use temblor_core::{Clipboard, PasteReply};
use winit::event_loop::OwnedDisplayHandle;

use crate::input::Pastes;
use crate::message::Message;

/// How long the clipboard's owner has to supply its text.
const TIMEOUT: Duration = Duration::from_secs(2);
/// The most threads that wait for a stalled owner, as when Control+V is held down.
const MOST_READERS: usize = 64;

pub(super) struct SystemClipboard {
    /// Wayland's standard protocol, which serves only an app that has the keyboard.
    #[cfg(target_os = "linux")]
    wayland: Option<wayland::WaylandClipboard>,
    /// It is opened on first use and then kept, because on Linux the program that copied is the one
    /// that serves pastes. On Wayland it needs the data-control protocol or Xwayland.
    store: LazyCell<Store>,
    pastes: Pastes,
    /// Each thread that waits for text holds a clone.
    readers: Arc<()>,
}

enum Store {
    System(arboard::Clipboard),
    /// A touch kiosk can have no clipboard at all. Copy and paste then work within the app.
    Private(Option<String>),
}

/// The clipboard's text, or a way to wait for it.
enum Text {
    Ready(Option<String>),
    Remote(Box<dyn FnOnce() -> Option<String> + Send>),
}

impl SystemClipboard {
    pub(super) fn new(
        #[cfg_attr(not(target_os = "linux"), expect(unused_variables))] display: OwnedDisplayHandle,
        pastes: Pastes,
    ) -> Self {
        Self {
            #[cfg(target_os = "linux")]
            wayland: wayland::WaylandClipboard::connect(display),
            store: LazyCell::new(|| {
                arboard::Clipboard::new().map_or(Store::Private(None), Store::System)
            }),
            pastes,
            readers: Arc::default(),
        }
    }

    fn find_text(&self) -> Text {
        #[cfg(target_os = "linux")]
        if let Some(text) = self.wayland.as_ref().and_then(|wayland| wayland.text()) {
            return text;
        }
        match &*self.store {
            Store::System(_) => {
                Text::Remote(Box::new(|| arboard::Clipboard::new().ok()?.get_text().ok()))
            }
            Store::Private(text) => Text::Ready(text.clone()),
        }
    }

    /// Calls `deliver` at once or from another thread, or drops it if too many threads are waiting.
    fn fetch(&self, deliver: impl FnOnce(Option<String>) + Send + 'static) {
        match self.find_text() {
            Text::Ready(text) => deliver(text),
            Text::Remote(_) if Arc::strong_count(&self.readers) > MOST_READERS => {}
            Text::Remote(read) => {
                let reader = Arc::clone(&self.readers);
                thread::spawn(move || {
                    deliver(read());
                    drop(reader);
                });
            }
        }
    }
}

impl Clipboard for SystemClipboard {
    fn text(&mut self) -> Option<String> {
        let (sender, text) = channel();
        self.fetch(move |text| _ = sender.send(text));
        text.recv_timeout(TIMEOUT).ok()?
    }

    fn request_text(&mut self, reply: PasteReply) {
        let unfinished = self.pastes.start();
        self.fetch(move |text| {
            reply.send(text);
            drop(unfinished);
            Message::Wake.post();
        });
    }

    fn set_text(&mut self, text: &str) -> bool {
        #[cfg(target_os = "linux")]
        if let Some(wayland) = &self.wayland {
            if wayland.set_text(text) {
                return true;
            }
            // There is a clipboard, and it has refused. A private copy could not be pasted.
            if wayland.has_keyboard() && matches!(*self.store, Store::Private(_)) {
                return false;
            }
        }
        match &mut *self.store {
            Store::System(clipboard) => clipboard.set_text(text).is_ok(),
            Store::Private(kept) => {
                *kept = Some(text.to_owned());
                true
            }
        }
    }
}
