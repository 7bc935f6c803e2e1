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

#[cfg(target_os = "linux")]
use arboard::{GetExtLinux, LinuxClipboardKind, SetExtLinux};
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

    #[cfg(target_os = "linux")]
    fn find_primary_text(&self) -> Text {
        let read = || {
            let mut clipboard = arboard::Clipboard::new().ok()?;
            clipboard.get().clipboard(LinuxClipboardKind::Primary).text().ok()
        };
        match &self.wayland {
            Some(wayland) => wayland.primary_text().unwrap_or(Text::Ready(None)),
            None => Text::Remote(Box::new(read)),
        }
    }

    fn wait_for(&self, source: Text) -> Option<String> {
        let (sender, text) = channel();
        self.fetch(source, move |text| _ = sender.send(text));
        text.recv_timeout(TIMEOUT).ok()?
    }

    fn paste(&self, source: Text, reply: PasteReply) {
        let unfinished = self.pastes.start();
        self.fetch(source, move |text| {
            reply.send(text);
            drop(unfinished);
            Message::Wake.post();
        });
    }

    /// Calls `deliver` at once or from another thread, or drops it if too many threads are waiting.
    fn fetch(&self, source: Text, deliver: impl FnOnce(Option<String>) + Send + 'static) {
        match source {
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
        self.wait_for(self.find_text())
    }

    fn request_text(&mut self, reply: PasteReply) {
        self.paste(self.find_text(), reply);
    }

    #[cfg(target_os = "linux")]
    fn has_primary(&self) -> bool {
        match &self.wayland {
            Some(wayland) => wayland.has_primary(),
            None => matches!(*self.store, Store::System(_)),
        }
    }

    #[cfg(target_os = "linux")]
    fn primary_text(&mut self) -> Option<String> {
        self.wait_for(self.find_primary_text())
    }

    #[cfg(target_os = "linux")]
    fn request_primary_text(&mut self, reply: PasteReply) {
        self.paste(self.find_primary_text(), reply);
    }

    #[cfg(target_os = "linux")]
    fn set_primary_text(&mut self, text: &str) {
        if let Some(wayland) = &self.wayland {
            wayland.set_primary_text(text);
        } else if let Store::System(clipboard) = &mut *self.store {
            // The user asked for no copy, so there is nobody to tell of a refusal.
            _ = clipboard.set().clipboard(LinuxClipboardKind::Primary).text(text);
        }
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
