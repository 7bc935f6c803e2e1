use temblor_core::{Context, InputDevice, NodeId};

use super::ScreenKeyboard;

/// Which keys a [`ScreenKeyboard`] has for a field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum KeyboardKind {
    /// The letters of a language, and pages of digits and symbols.
    #[default]
    Text,
    /// Latin letters, with `@` beside the space bar.
    Email,
    /// Digits, signs and the locale's decimal sign.
    Number,
    /// Digits alone. They are never previewed.
    Pin,
}

/// What a widget that takes text asks of its window's [`ScreenKeyboard`]. Text fields send their own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KeyboardRequest {
    /// Which keys it needs.
    pub kind: KeyboardKind,
    /// Whether what is typed has to stay out of sight.
    pub is_secret: bool,
    /// Whether Enter starts a new line, and so leaves the keyboard up.
    pub is_multi_line: bool,
}

/// The keyboard of a window, which is kept among that window's data.
#[derive(Default)]
pub(super) struct WindowKeyboard(pub(super) Option<NodeId>);

impl KeyboardRequest {
    /// Brings the keyboard up for this widget, which has the focus, if the user is going by touch.
    /// The keys arrive as those of a real keyboard do.
    pub fn send(self, cx: &mut Context) {
        let (id, ui) = (cx.id(), cx.ui_mut());
        let Some(keyboard) = ui
            .node_data::<WindowKeyboard>(ui.window_of(id))
            .and_then(|it| ui.downcast::<ScreenKeyboard>(it.0?))
        else {
            return;
        };
        let is_touched = ui.last_device() == InputDevice::Touch;
        if let Some(keyboard) =
            ui.get_mut(keyboard).filter(|it| is_touched || it.always || it.is_up())
        {
            keyboard.show_for(id, self);
        }
    }
}
