//! Keys as the app's input. The kernel repeats them, and `xkb` says what they mean.

use temblor_core::{Input, Key, KeyPress, Modifiers};
use temblor_driver::character_key;
use xkeysym::{Keysym, key};

use super::KeyChange;
use super::codes::KEY_NUMLOCK;
use super::xkb::Xkb;
use crate::Error;
use crate::settings::Settings;

pub(super) enum Keyboard {
    /// Many kiosks never see a key, so the layout is loaded with the first one.
    Unused,
    Ready(Xkb),
    Unavailable,
}

impl Keyboard {
    /// A layout that is asked for is loaded at once, so that a mistake in it shows at the start.
    pub(super) fn new(settings: &Settings) -> Result<Self, Error> {
        settings.layout.as_deref().map_or(Ok(Self::Unused), Self::load)
    }

    fn load(layout: &str) -> Result<Self, Error> {
        let mut xkb = Xkb::load(layout)?;
        // Num Lock starts on, as a keypad on its own is there for its digits.
        xkb.set_key(KEY_NUMLOCK, true);
        xkb.set_key(KEY_NUMLOCK, false);
        Ok(Self::Ready(xkb))
    }

    pub(super) fn translate(&mut self, code: u16, change: KeyChange, inputs: &mut Vec<Input>) {
        if matches!(self, Self::Unused) {
            // The app still works by its other devices, so this does not end it.
            let complain = |error: &Error| eprintln!("keys cannot be read: {error}");
            *self = Self::load("").inspect_err(complain).unwrap_or(Self::Unavailable);
        }
        let Self::Ready(xkb) = self else { return };
        let (symbol, modifiers) = (xkb.symbol(code), xkb.modifiers());
        let press = |symbol| press(symbol, code, modifiers);
        match change {
            // There is no window to close, and Control+C copies.
            KeyChange::Pressed
                if symbol == Keysym::BackSpace && modifiers == Modifiers::CTRL | Modifiers::ALT =>
            {
                inputs.push(Input::QuitRequested);
            }
            KeyChange::Pressed => inputs.extend(xkb.compose(symbol).map(press).map(Input::KeyDown)),
            KeyChange::Repeated if xkb.repeats(code) => {
                inputs.push(Input::KeyDown(KeyPress { repeat: true, ..press(symbol) }));
            }
            KeyChange::Repeated => {}
            KeyChange::Released => inputs.push(Input::KeyUp(press(symbol))),
            // A release would click the button that Space holds down. Losing the focus lets go of it.
            KeyChange::Lost => inputs.extend([Input::WindowUnfocused, Input::WindowFocused]),
        }
        if change != KeyChange::Repeated {
            xkb.set_key(code, change == KeyChange::Pressed);
        }
        if xkb.modifiers() != modifiers {
            inputs.push(Input::Modifiers(xkb.modifiers()));
        }
    }
}

fn press(symbol: Keysym, code: u16, modifiers: Modifiers) -> KeyPress {
    let character = symbol.key_char().filter(|character| !character.is_control());
    let place = (16..=27).chain(30..=41).chain(44..=53).position(|it| it == code);
    let key = named(symbol).or(character.map(|it| character_key(it, modifiers, place)));
    let text = character.filter(|_| !modifiers.contains(Modifiers::CTRL)).map(String::from);
    KeyPress { key: key.unwrap_or(Key::Other), modifiers, text, repeat: false }
}

fn named(symbol: Keysym) -> Option<Key> {
    Some(match symbol.raw() {
        key::Return | key::KP_Enter => Key::Enter,
        key::Tab | key::ISO_Left_Tab => Key::Tab,
        key::Escape => Key::Escape,
        key::BackSpace => Key::Backspace,
        key::Delete | key::KP_Delete => Key::Delete,
        key::Insert | key::KP_Insert => Key::Insert,
        key::Home | key::KP_Home => Key::Home,
        key::End | key::KP_End => Key::End,
        key::Page_Up | key::KP_Page_Up => Key::PageUp,
        key::Page_Down | key::KP_Page_Down => Key::PageDown,
        key::Left | key::KP_Left => Key::Left,
        key::Right | key::KP_Right => Key::Right,
        key::Up | key::KP_Up => Key::Up,
        key::Down | key::KP_Down => Key::Down,
        key::Menu => Key::Menu,
        function @ key::F1..=key::F24 => Key::F((function - key::F1 + 1) as u8),
        _ => return None,
    })
}
