//! What each key means in a text field, by the habits of each platform.

use temblor_core::{Key, KeyPress, Modifiers};

use super::editor::{Movement, Selecting, WordStop};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "a build is for one of them")]
pub(super) enum Platform {
    Mac,
    Windows,
    Unix,
}

impl Platform {
    pub(super) const THIS: Self = cfg_select! {
        target_os = "macos" => Self::Mac,
        target_os = "windows" => Self::Windows,
        _ => Self::Unix,
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Move(Movement, Selecting),
    Delete(Movement),
    SelectAll,
    Copy,
    Cut,
    Paste,
    Undo,
    Redo,
    /// A new line where there can be one, and otherwise the same as `Submit`.
    Enter,
    Submit,
}

const NONE: Modifiers = Modifiers::empty();
const CTRL: Modifiers = Modifiers::CTRL;
const OPTION: Modifiers = Modifiers::ALT;
const CMD: Modifiers = Modifiers::SUPER;

pub(super) fn command(press: &KeyPress, platform: Platform) -> Option<Command> {
    use Command::*;
    let shift = press.modifiers.contains(Modifiers::SHIFT);
    let held = press.modifiers - Modifiers::SHIFT;
    if let Some(movement) = movement(press.key, held, platform) {
        return Some(Move(movement, if shift { Selecting::Extend } else { Selecting::Collapse }));
    }
    let mac = platform == Platform::Mac;
    let (command_key, word_key) = if mac { (CMD, OPTION) } else { (CTRL, CTRL) };
    Some(match (press.key, held) {
        (Key::Delete, NONE) if shift && !mac => Cut,
        (Key::Insert, CTRL) if !mac => Copy,
        (Key::Insert, NONE) if shift && !mac => Paste,
        (Key::Backspace, NONE) => Delete(Movement::Back),
        (Key::Delete, NONE) => Delete(Movement::Forward),
        (Key::Backspace, _) if held == word_key => Delete(Movement::WordBack),
        (Key::Delete, _) if held == word_key => Delete(Movement::WordForward(word_stop(platform))),
        (Key::Backspace, CMD) if mac => Delete(Movement::LineStart),
        (Key::Character('h'), CTRL) if mac => Delete(Movement::Back),
        (Key::Character('d'), CTRL) if mac => Delete(Movement::Forward),
        (Key::Character('k'), CTRL) if mac => Delete(Movement::ParagraphEnd),
        (Key::Enter, NONE) => Enter,
        (Key::Enter, _) if held == command_key => Submit,
        (Key::Character(letter), _) if held == command_key => match (letter, shift) {
            ('a', false) => SelectAll,
            ('c', false) => Copy,
            ('x', false) => Cut,
            ('v', _) => Paste,
            ('z', false) => Undo,
            ('z', true) => Redo,
            ('y', false) if !mac => Redo,
            _ => return None,
        },
        _ => return None,
    })
}

fn movement(key: Key, held: Modifiers, platform: Platform) -> Option<Movement> {
    use Movement::*;
    let (mac, stop) = (platform == Platform::Mac, word_stop(platform));
    Some(match (key, held, mac) {
        (Key::Left, NONE, _) => Left,
        (Key::Right, NONE, _) => Right,
        (Key::Up, NONE, _) | (Key::Character('p'), CTRL, true) => Up,
        (Key::Down, NONE, _) | (Key::Character('n'), CTRL, true) => Down,
        (Key::PageUp, NONE, _) => PageUp,
        (Key::PageDown, NONE, _) => PageDown,
        (Key::Left, CTRL, false) | (Key::Left, OPTION, true) => WordLeft(stop),
        (Key::Right, CTRL, false) | (Key::Right, OPTION, true) => WordRight(stop),
        (Key::Home, NONE, false) | (Key::Left, CMD, true) => LineStart,
        (Key::End, NONE, false) | (Key::Right, CMD, true) => LineEnd,
        (Key::Home, CTRL, false) | (Key::Up, CMD, true) | (Key::Home, NONE, true) => TextStart,
        (Key::End, CTRL, false) | (Key::Down, CMD, true) | (Key::End, NONE, true) => TextEnd,
        (Key::Character('a'), CTRL, true) | (Key::Up, OPTION, true) => ParagraphStart,
        (Key::Character('e'), CTRL, true) | (Key::Down, OPTION, true) => ParagraphEnd,
        (Key::Character('b'), CTRL, true) => Back,
        (Key::Character('f'), CTRL, true) => Forward,
        _ => return None,
    })
}

fn word_stop(platform: Platform) -> WordStop {
    if platform == Platform::Windows { WordStop::StartOfNext } else { WordStop::EndOfThis }
}

// The public API reaches only the keys of the platform that the tests run on.
#[cfg(test)]
mod tests {
    use temblor_core::Shortcut;

    use super::Command::*;
    use super::Movement::*;
    use super::Selecting::{Collapse, Extend};
    use super::WordStop::{EndOfThis, StartOfNext};
    use super::{Command, Platform, command};

    /// On a Mac, on Windows and elsewhere.
    fn meanings(keys: &str) -> [Option<Command>; 3] {
        let press = keys.parse::<Shortcut>().unwrap().into();
        [Platform::Mac, Platform::Windows, Platform::Unix].map(|platform| command(&press, platform))
    }

    #[test]
    fn each_platform_has_its_own_keys() {
        let word_right = |stop| Some(Move(WordRight(stop), Collapse));
        assert_eq!(meanings("Ctrl+Right"), [None, word_right(StartOfNext), word_right(EndOfThis)]);
        assert_eq!(meanings("Alt+Right"), [word_right(EndOfThis), None, None]);
        assert_eq!(meanings("Super+Shift+Left"), [Some(Move(LineStart, Extend)), None, None]);
        assert_eq!(meanings("Super+Z"), [Some(Undo), None, None]);
        assert_eq!(meanings("Ctrl+Y"), [None, Some(Redo), Some(Redo)]);
        assert_eq!(meanings("Shift+Delete"), [Delete(Forward), Cut, Cut].map(Some));
        assert_eq!(
            meanings("Ctrl+A"),
            [Move(ParagraphStart, Collapse), SelectAll, SelectAll].map(Some)
        );
    }
}
