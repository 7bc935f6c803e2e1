//! Finds typed text in other text, and ranks the options that have it.

use std::ops::Range;

use crate::data::starts_with;

/// A text to look for, whatever its case.
pub(crate) struct Needle(Vec<char>);

impl Needle {
    pub(crate) fn new(text: &str) -> Self {
        Self(text.chars().map(fold).collect())
    }

    /// The first match that starts in `starts`. It may end beyond them.
    pub(crate) fn find(&self, text: &str, starts: Range<usize>) -> Option<Range<usize>> {
        let first = u8::try_from(*self.0.first()?).unwrap_or(0x80);
        // Only the same letter, or the first byte of one that is not ASCII, can start a match.
        let may_start = |&(_, byte): &(usize, &u8)| {
            byte.to_ascii_lowercase() == first && byte.is_ascii() || *byte >= 0xc0
        };
        let mut candidates = starts.clone().zip(&text.as_bytes()[starts]).filter(may_start);
        candidates.find_map(|(at, _)| Some(at..at + self.length_at_start(&text[at..])?))
    }

    pub(crate) fn find_in(&self, text: &str) -> Option<Range<usize>> {
        self.find(text, 0..text.len())
    }

    pub(crate) fn equals(&self, text: &str) -> bool {
        self.length_at_start(text) == Some(text.len())
    }

    /// The length of the match with which `text` starts, if it starts with one.
    fn length_at_start(&self, text: &str) -> Option<usize> {
        let mut rest = text.chars();
        let matches = self.0.iter().all(|&wanted| rest.next().map(fold) == Some(wanted));
        matches.then(|| text.len() - rest.as_str().len())
    }
}

fn fold(character: char) -> char {
    match character {
        _ if character.is_ascii() => character.to_ascii_lowercase(),
        // Locales write times and numbers with spaces that no keyboard has.
        '\u{a0}' | '\u{202f}' => ' ',
        'ς' => 'σ',
        _ => character.to_lowercase().next().unwrap_or(character),
    }
}

/// The indices of the options that have `query` in them. The one that is the query comes first, then
/// those that start with it, then those with a word that does. At a word's start, accents do not count.
pub(crate) fn matching(options: &[String], query: &str) -> Vec<usize> {
    if query.is_empty() {
        return (0..options.len()).collect();
    }
    let (needle, starts_alike) = (Needle::new(query), starts_with(query));
    let rank = |option: &str| -> Option<usize> {
        let is_plain = option.is_ascii() && query.is_ascii();
        let found = needle.find_in(option);
        if is_plain && found.is_none() {
            return None;
        }
        let starts = |text: &str| {
            needle.length_at_start(text).is_some() || (!is_plain && starts_alike(text))
        };
        let mut gaps = option.match_indices(|it: char| !it.is_alphanumeric());
        if starts(option) {
            Some(usize::from(!needle.equals(option)))
        } else if gaps.any(|(at, gap)| starts(&option[at + gap.len()..])) {
            Some(2)
        } else {
            found.map(|_| 3)
        }
    };
    let mut ranks: [Vec<usize>; 4] = Default::default();
    for (index, option) in options.iter().enumerate() {
        if let Some(rank) = rank(option) {
            ranks[rank].push(index);
        }
    }
    ranks.concat()
}

/// The index of the option that is `text`, or else that differs from it only in case.
pub(crate) fn position_of(options: &[String], text: &str) -> Option<usize> {
    let needle = Needle::new(text);
    exact_position_of(options, text).or_else(|| options.iter().position(|it| needle.equals(it)))
}

/// The first option that is `text`, letter for letter.
pub(crate) fn exact_position_of(options: &[String], text: &str) -> Option<usize> {
    options.iter().position(|option| option == text)
}
