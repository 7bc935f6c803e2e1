//! Cuts a text into the parts that can move apart and still be read.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

/// The letters of a text, in order. A letter is a grapheme, or a whole word of a joined script.
pub(crate) fn letters_of(text: &str) -> Vec<Range<usize>> {
    let (mut letters, mut last_joins) = (Vec::<Range<usize>>::new(), false);
    for (start, grapheme) in text.grapheme_indices(true) {
        let (joins, end) = (grapheme.starts_with(is_joined), start + grapheme.len());
        match letters.last_mut() {
            Some(last) if joins && last_joins => last.end = end,
            _ => letters.push(start..end),
        }
        last_joins = joins;
    }
    letters
}

/// Whether a character is written joined to its neighbours, by a stroke or by a line along the top.
fn is_joined(character: char) -> bool {
    let is_in_script = matches!(character,
        // Arabic and Syriac, N'Ko, and from Mandaic to Gurmukhi, with Devanagari and Bengali.
        '\u{600}'..='\u{77f}' | '\u{7c0}'..='\u{7ff}' | '\u{840}'..='\u{a7f}'
        // Mongolian and Phags-pa.
        | '\u{1800}'..='\u{18af}' | '\u{a840}'..='\u{a87f}'
        // The presentation forms of Arabic.
        | '\u{fb50}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'
        // Hanifi Rohingya and Adlam.
        | '\u{10d00}'..='\u{10d3f}' | '\u{1e900}'..='\u{1e95f}');
    is_in_script && character.is_alphabetic()
}

#[cfg(test)]
mod tests {
    use super::letters_of;

    #[test]
    fn joined_words_and_emoji_are_single_letters() {
        let text = "e\u{301}x سلام، नमस्ते 👩‍👩‍👧🇩🇪";
        let letters: Vec<_> = letters_of(text).into_iter().map(|it| &text[it]).collect();
        assert_eq!(letters, ["e\u{301}", "x", " ", "سلام", "،", " ", "नमस्ते", " ", "👩‍👩‍👧", "🇩🇪"]);
    }
}
