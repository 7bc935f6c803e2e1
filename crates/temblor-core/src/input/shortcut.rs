use std::fmt;
use std::str::FromStr;

use super::{Key, KeyPress, Modifiers, PadButton};

/// A key with modifiers, such as Ctrl+S.
///
/// ```
/// # use temblor_core::Shortcut;
/// assert_eq!("Command+Shift+Z".parse(), Ok(Shortcut::command('z').shift()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Shortcut {
    /// The modifier keys to hold.
    pub modifiers: Modifiers,
    /// The key to press.
    pub key: Key,
}

/// Text that is not a shortcut.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "`{0}` is not a key or a modifier; write a shortcut such as Command+Shift+S, Alt+Left or F5"
)]
pub struct ParseShortcutError(String);

const MODIFIER_NAMES: [(&str, Modifiers); 4] = [
    ("Ctrl", Modifiers::CTRL),
    (if cfg!(target_os = "macos") { "Cmd" } else { "Super" }, Modifiers::SUPER),
    ("Alt", Modifiers::ALT),
    ("Shift", Modifiers::SHIFT),
];

const NAMED_KEYS: [Key; 16] = {
    use Key::*;
    [
        Enter, Tab, Space, Escape, Backspace, Delete, Insert, Home, End, PageUp, PageDown, Left,
        Right, Up, Down, Menu,
    ]
};

impl Shortcut {
    /// A key with these modifiers.
    pub const fn new(modifiers: Modifiers, key: Key) -> Self {
        Self { modifiers, key }
    }

    /// A character with the platform's [command key](Modifiers::COMMAND).
    pub const fn command(symbol: char) -> Self {
        Self::new(Modifiers::COMMAND, Key::Character(symbol.to_ascii_lowercase()))
    }

    /// The same with Shift as well.
    pub const fn shift(self) -> Self {
        Self::new(self.modifiers.union(Modifiers::SHIFT), self.key)
    }

    /// Whether `press` is this shortcut. A character typed with AltGr never is.
    pub fn matches(self, press: &KeyPress) -> bool {
        // Whether a sign such as `+` needs Shift depends on the layout.
        let layout_shift = matches!(self.key, Key::Character(sign) if !sign.is_alphabetic())
            && press.modifiers - Modifiers::SHIFT == self.modifiers;
        press.key == self.key
            && (press.modifiers == self.modifiers || layout_shift)
            && !press.is_alt_gr()
    }
}

impl From<Key> for Shortcut {
    fn from(key: Key) -> Self {
        Self::new(Modifiers::empty(), key)
    }
}

impl From<PadButton> for Shortcut {
    fn from(button: PadButton) -> Self {
        Key::Pad(button).into()
    }
}

impl From<Shortcut> for KeyPress {
    fn from(shortcut: Shortcut) -> Self {
        Self::new(shortcut.key, shortcut.modifiers)
    }
}

impl FromStr for Shortcut {
    type Err = ParseShortcutError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let unknown = |name: &str| ParseShortcutError(name.trim().to_owned());
        let (mut modifiers, mut rest) = (Modifiers::empty(), text.trim());
        // An empty name means that the `+` is the key itself.
        while let Some((name, after)) = rest.split_once('+').filter(|(name, _)| !name.is_empty()) {
            modifiers |= parse_modifier(name.trim()).ok_or_else(|| unknown(name))?;
            rest = after.trim();
        }
        Ok(Self::new(modifiers, parse_key(rest).ok_or_else(|| unknown(rest))?))
    }
}

fn parse_modifier(name: &str) -> Option<Modifiers> {
    let portable =
        [("Command", Modifiers::COMMAND), ("Cmd", Modifiers::SUPER), ("Super", Modifiers::SUPER)];
    let mut names = MODIFIER_NAMES.into_iter().chain(portable);
    names.find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, modifier)| modifier)
}

fn parse_key(name: &str) -> Option<Key> {
    if let Ok(symbol) = name.parse::<char>() {
        return Some(KeyPress::typing(symbol).key);
    }
    let mut keys =
        NAMED_KEYS.into_iter().chain((1..=24).map(Key::F)).chain(PadButton::ALL.map(Key::Pad));
    keys.find(|&key| Shortcut::from(key).to_string().eq_ignore_ascii_case(name))
}

impl fmt::Display for Shortcut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, modifier) in MODIFIER_NAMES {
            if self.modifiers.contains(modifier) {
                write!(f, "{name}+")?;
            }
        }
        match self.key {
            Key::Character(symbol) => write!(f, "{}", symbol.to_uppercase()),
            Key::F(number) => write!(f, "F{number}"),
            Key::Pad(button) => write!(f, "Pad{button:?}"),
            named => write!(f, "{named:?}"),
        }
    }
}
