//! Which texts are plain.

/// Every character that plain text may have.
pub(super) const SAMPLE: &str =
    "abcdefghijklmnopqrstuvwxyz, ABCDEFGHIJKLMNOPQRSTUVWXYZ'S: 0123456789%. a; b? c!";

/// Whether the text can break only at its spaces: words with single spaces between them, and
/// punctuation only at the end of a word, between digits, or as an apostrophe between letters. An
/// exclamation mark may stand apart, and then stays on the line of the word before it.
pub(super) fn is_plain(text: &str) -> bool {
    let bytes = text.as_bytes();
    let fits_in = |index: usize| {
        let Some(&before) = bytes.get(index.wrapping_sub(1)) else { return false };
        let after = bytes.get(index + 1).copied();
        let ends_word = matches!(after, None | Some(b' '));
        let leads_to_end = ends_word || matches!(after, Some(b'.' | b',' | b':' | b'!'));
        let is_between = |kind: fn(&u8) -> bool| kind(&before) && after.as_ref().is_some_and(kind);
        match bytes[index] {
            b' ' => {
                before != b' ' && after.is_some_and(|it| it.is_ascii_alphanumeric() || it == b'!')
            }
            b'.' | b',' | b':' | b';' => leads_to_end || is_between(u8::is_ascii_digit),
            b'!' => leads_to_end,
            b'?' => ends_word && before.is_ascii_alphanumeric(),
            b'%' => leads_to_end && before.is_ascii_digit(),
            b'\'' => is_between(u8::is_ascii_alphabetic),
            _ => false,
        }
    };
    let mut indexed = bytes.iter().enumerate();
    !text.is_empty() && indexed.all(|(index, byte)| byte.is_ascii_alphanumeric() || fits_in(index))
}

/// Whether a line of plain text may end with the byte at `index`.
pub(super) fn is_break(text: &[u8], index: usize) -> bool {
    matches!(text.get(index..), Some([b' ', next, ..]) if *next != b'!')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_that_may_break_elsewhere_or_needs_another_font_is_not_plain() {
        for text in [
            "", " a", "a ", "a  b", "a-b", "a/b", "a.b", "! a", "a ,", "a!b", "é", "a\tb", "a\nb",
            "1..2", "a?b", "'a'", "5%a",
        ] {
            assert!(!is_plain(text), "{text:?}");
        }
    }
}
