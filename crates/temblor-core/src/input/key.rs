use std::fmt;

use super::PadButton;

/// A key, by what it means in the user's layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the keys are named as on the keyboard")]
pub enum Key {
    /// A key that types. Letters are in lower case, whatever the modifiers.
    Character(char),
    Enter,
    Tab,
    Space,
    Escape,
    Backspace,
    Delete,
    Insert,
    Home,
    End,
    PageUp,
    PageDown,
    Left,
    Right,
    Up,
    Down,
    /// The context menu key.
    Menu,
    /// A function key, from 1.
    F(u8),
    /// A button of a gamepad, in a [`Shortcut`](super::Shortcut). Widgets get those as [`Pad`](super::Pad).
    Pad(PadButton),
    /// Any other key.
    Other,
}

bitflags::bitflags! {
    /// The modifier keys that are held.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Modifiers: u8 {
        /// Shift.
        const SHIFT = 1;
        /// Control.
        const CTRL = 1 << 1;
        /// Alt, or Option on a Mac.
        const ALT = 1 << 2;
        /// The Windows key, or Command on a Mac.
        const SUPER = 1 << 3;
    }
}

impl Modifiers {
    /// The platform's key for shortcuts: Command on a Mac, and Control elsewhere.
    pub const COMMAND: Self = if cfg!(target_os = "macos") { Self::SUPER } else { Self::CTRL };
}

/// A key going down or up.
#[derive(Clone, PartialEq, Eq)]
#[must_use]
pub struct KeyPress {
    /// The key.
    pub key: Key,
    /// The modifier keys held with it.
    pub modifiers: Modifiers,
    /// The text that the system says it makes. See [`typed_text`](Self::typed_text).
    pub text: Option<String>,
    /// Whether the key is repeating because it is held.
    pub repeat: bool,
}

impl KeyPress {
    /// A press that makes no text.
    pub fn new(key: Key, modifiers: Modifiers) -> Self {
        Self { key, modifiers, text: None, repeat: false }
    }

    /// The press that types `symbol`.
    pub fn typing(symbol: char) -> Self {
        let key = match symbol {
            ' ' => Key::Space,
            '\n' | '\r' => Key::Enter,
            '\t' => Key::Tab,
            _ => Key::Character(symbol.to_lowercase().next().unwrap_or(symbol)),
        };
        let modifiers = if symbol.is_uppercase() { Modifiers::SHIFT } else { Modifiers::empty() };
        Self { text: Some(symbol.into()), ..Self::new(key, modifiers) }
    }

    /// The text to insert, if this is typing and not a command.
    pub fn typed_text(&self) -> Option<&str> {
        let text = self.text.as_deref().filter(|text| !text.is_empty())?;
        let held = self.modifiers - Modifiers::SHIFT;
        let option_key = cfg!(target_os = "macos") && held == Modifiers::ALT;
        let types = held.is_empty() || option_key || self.is_alt_gr();
        (types && !text.contains(char::is_control)).then_some(text)
    }

    /// Windows reports AltGr as Ctrl+Alt. No layout needs it for a plain letter or digit.
    pub(crate) fn is_alt_gr(&self) -> bool {
        let special = |symbol: char| {
            !(symbol.is_ascii_alphanumeric() || symbol.is_control() || symbol == ' ')
        };
        self.modifiers - Modifiers::SHIFT == Modifiers::CTRL | Modifiers::ALT
            && self.text.as_deref().is_some_and(|text| text.contains(special))
    }
}

impl From<Key> for KeyPress {
    fn from(key: Key) -> Self {
        Self::new(key, Modifiers::empty())
    }
}

impl fmt::Debug for KeyPress {
    // What is typed may be a password.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.typed_text(), self.key) {
            (Some(_), _) | (_, Key::Character(_)) => f.write_str("KeyPress(a character)"),
            (None, key) => write!(f, "KeyPress({key:?}, {:?})", self.modifiers),
        }
    }
}
