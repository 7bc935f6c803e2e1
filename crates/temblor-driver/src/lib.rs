//! What the back ends of the Temblor UI toolkit share: errors, signals and the meaning of keys.

mod error;
#[cfg(unix)]
mod signals;

pub use error::Error;
#[cfg(unix)]
pub use signals::{SignalGuard, catch_signals};
use temblor_core::{Key, KeyPress, Modifiers};

/// The end of the Latin letters in Unicode.
const LAST_LATIN: char = '\u{24f}';

/// The key that types `symbol`. `place` counts along the three rows of letters of an American
/// keyboard: Q to the right bracket, A to the apostrophe and then the backquote, and Z to the slash.
pub fn character_key(symbol: char, modifiers: Modifiers, place: Option<usize>) -> Key {
    // A Russian or Greek layout has no C. Its users press the key where C would be.
    let is_command = !(modifiers - Modifiers::SHIFT).is_empty();
    let place = place.filter(|_| is_command && symbol > LAST_LATIN);
    let latin = place.and_then(|place| "qwertyuiop[]asdfghjkl;'`zxcvbnm,./".chars().nth(place));
    KeyPress::typing(latin.unwrap_or(symbol)).key
}
