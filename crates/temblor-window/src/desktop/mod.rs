//! What a desktop offers beside windows: a screen reader, a clipboard and the user's preferences.

mod clipboard;
mod preferences;
mod screen_reader;

use std::any::Any;

use clipboard::SystemClipboard;
pub(crate) use screen_reader::ScreenReader;
use temblor_core::App;
use winit::event_loop::OwnedDisplayHandle;

use crate::input::Pastes;

/// Joins an app to the services that are not tied to one window, for as long as it is kept.
pub(crate) struct Connection {
    _preferences: preferences::Subscription,
}

impl Connection {
    pub(crate) fn new<S: Any>(
        app: &mut App<S>,
        display: OwnedDisplayHandle,
        pastes: Pastes,
    ) -> Self {
        let preferences = preferences::follow(app.remote(), &display);
        let locale = sys_locale::get_locales().find_map(|tag| tag.parse().ok());
        app.ui_mut().set_system_locale(locale.unwrap_or_default());
        app.ui_mut().set_clipboard(SystemClipboard::new(display, pastes));
        #[cfg(feature = "file-dialogs")]
        crate::file_dialog::Desktop::connect(app.ui_mut());
        Self { _preferences: preferences }
    }
}
