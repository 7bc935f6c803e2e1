//! Brings the digits and signs of every script to ASCII, so that one reader does for all of them.

use std::borrow::Cow;

/// The zero of each script whose digits are in use, from Arabic-Indic to Mongolian.
const ZEROS: [u32; 18] = [
    0x660, 0x6f0, 0x7c0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xe50,
    0xed0, 0xf20, 0x1040, 0x17e0, 0x1810,
];

/// The text with its digits, signs and separators in ASCII, and without invisible marks.
pub(super) fn fold(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.into();
    }
    let digit = |it: char| {
        ZEROS.iter().find_map(|&zero| char::from_digit(u32::from(it).checked_sub(zero)?, 10))
    };
    let fold_one = |it: char| match it {
        // Marks of writing direction come along with numbers that are copied from web pages.
        '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => None,
        '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}' => None,
        // These are the full-width forms of ASCII.
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(it) - 0xfee0),
        // A Japanese keyboard gives the last of these for its minus key.
        '\u{2212}' | '\u{2010}'..='\u{2013}' | '\u{fe63}' | '\u{30fc}' => Some('-'),
        '\u{3002}' => Some('.'),
        '\u{60c}' => Some(','),
        '\u{2019}' | '\u{2bc}' | '\u{66c}' => Some('\''),
        _ if it.is_whitespace() => Some(' '),
        _ => digit(it).or(Some(it)),
    };
    text.chars().filter_map(fold_one).collect()
}
