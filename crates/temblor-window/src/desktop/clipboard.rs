use std::cell::LazyCell;

use temblor_core::Clipboard;

/// The system's clipboard, opened on first use.
///
/// It is kept from then on, because on Linux the program that copied is the one that serves pastes.
pub(super) struct SystemClipboard(LazyCell<Store>);

enum Store {
    System(arboard::Clipboard),
    /// Some Wayland compositors offer none. Copy and paste then still work within the app.
    Private(Option<String>),
}

impl SystemClipboard {
    pub(super) fn new() -> Self {
        Self(LazyCell::new(|| {
            arboard::Clipboard::new().map_or(Store::Private(None), Store::System)
        }))
    }
}

impl Clipboard for SystemClipboard {
    fn text(&mut self) -> Option<String> {
        match &mut *self.0 {
            Store::System(clipboard) => clipboard.get_text().ok(),
            Store::Private(text) => text.clone(),
        }
    }

    fn set_text(&mut self, text: &str) -> bool {
        match &mut *self.0 {
            Store::System(clipboard) => clipboard.set_text(text).is_ok(),
            Store::Private(kept) => {
                *kept = Some(text.to_owned());
                true
            }
        }
    }
}
