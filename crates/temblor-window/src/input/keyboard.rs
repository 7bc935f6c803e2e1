use temblor_core::{Key, KeyPress, Modifiers};
use temblor_driver::character_key;
use winit::event::KeyEvent;
use winit::keyboard::{self, KeyCode, ModifiersState, NamedKey, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use super::ON_MAC;

pub(super) fn modifiers(held: ModifiersState) -> Modifiers {
    let mut modifiers = Modifiers::empty();
    modifiers.set(Modifiers::SHIFT, held.shift_key());
    modifiers.set(Modifiers::CTRL, held.control_key());
    modifiers.set(Modifiers::ALT, held.alt_key());
    modifiers.set(Modifiers::SUPER, held.super_key());
    modifiers
}

pub(super) fn press(event: &KeyEvent, modifiers: Modifiers) -> KeyPress {
    // Only Windows types with Ctrl held, as part of AltGr.
    let may_type = cfg!(windows) || !modifiers.contains(Modifiers::CTRL);
    let text = event.text.as_deref().filter(|_| may_type).map(str::to_owned);
    KeyPress { key: key(event, modifiers), modifiers, text, repeat: event.repeat }
}

fn key(event: &KeyEvent, modifiers: Modifiers) -> Key {
    // Option+A types å on a Mac, but as a shortcut it is still Option+A.
    let option_key = ON_MAC && modifiers.contains(Modifiers::ALT);
    let meaning = if option_key { &event.key_without_modifiers() } else { &event.logical_key };
    let symbol = match meaning {
        keyboard::Key::Named(name) => return named(*name),
        keyboard::Key::Character(text) => text.chars().next(),
        _ => None,
    };
    symbol.map_or(Key::Other, |symbol| character_key(symbol, modifiers, place(event.physical_key)))
}

fn place(key: PhysicalKey) -> Option<usize> {
    use KeyCode::*;
    #[rustfmt::skip]
    const PLACES: [KeyCode; 34] = [
        KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, BracketLeft, BracketRight,
        KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon, Quote, Backquote,
        KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash,
    ];
    PLACES.iter().position(|&code| key == code)
}

fn named(name: NamedKey) -> Key {
    use NamedKey::*;
    const FUNCTION_KEYS: [NamedKey; 24] = [
        F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12, F13, F14, F15, F16, F17, F18, F19, F20,
        F21, F22, F23, F24,
    ];
    match name {
        Enter => Key::Enter,
        Tab => Key::Tab,
        Space => Key::Space,
        Escape => Key::Escape,
        Backspace => Key::Backspace,
        Delete => Key::Delete,
        Insert => Key::Insert,
        Home => Key::Home,
        End => Key::End,
        PageUp => Key::PageUp,
        PageDown => Key::PageDown,
        ArrowLeft => Key::Left,
        ArrowRight => Key::Right,
        ArrowUp => Key::Up,
        ArrowDown => Key::Down,
        ContextMenu => Key::Menu,
        _ => {
            let numbered = FUNCTION_KEYS.into_iter().zip(1..).find(|&(key, _)| key == name);
            numbered.map_or(Key::Other, |(_, number)| Key::F(number))
        }
    }
}
