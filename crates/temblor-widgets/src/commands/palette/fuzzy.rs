//! Finds the letters of a query in a text, in order but not always together, and scores the find.
//!
//! Each word of the query is found by itself, so the words can come in any order. A letter scores
//! for starting a word of the text and for following the letter before it, and each gap costs a little.
//! The best places are found by dynamic programming, in time for the word's length times the text's.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use crate::data::starts_with;

const WORD_START: i32 = 10;
const ADJACENT: i32 = 12;
const GAP: i32 = 3;
/// A score that no sum of bonuses brings near zero.
const IMPOSSIBLE: i32 = i32::MIN / 2;

pub(super) struct Query<'a> {
    words: Vec<Vec<Letter<'a>>>,
}

struct Letter<'a> {
    symbol: char,
    /// Whether a text starts with the letter, whatever its case or accents.
    begins: Box<dyn Fn(&str) -> bool + 'a>,
}

#[derive(Default)]
pub(super) struct Found {
    pub score: i32,
    /// The bytes of each letter that was found.
    pub letters: Vec<Range<usize>>,
}

impl Letter<'_> {
    fn is(&self, other: char) -> bool {
        if self.symbol.is_ascii() && other.is_ascii() {
            return self.symbol.eq_ignore_ascii_case(&other);
        }
        (self.begins)(other.encode_utf8(&mut [0; 4]))
    }
}

impl<'a> Query<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let letter = |cluster: &'a str| {
            Some(Letter { symbol: cluster.chars().next()?, begins: Box::new(starts_with(cluster)) })
        };
        let word = |word: &'a str| word.graphemes(true).filter_map(letter).collect();
        Self { words: text.split_whitespace().map(word).collect() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub(super) fn find(&self, text: &str) -> Option<Found> {
        let is_in_text = |word: &Vec<Letter>| {
            let mut rest = text.chars();
            word.iter().all(|letter| rest.any(|symbol| letter.is(symbol)))
        };
        // Most texts fail this quick test.
        if !self.words.iter().all(is_in_text) {
            return None;
        }
        let symbols: Vec<(usize, char)> = text.char_indices().collect();
        let mut found = Found::default();
        self.words.iter().for_each(|word| place(word, &symbols, &mut found));
        Some(found)
    }
}

/// Adds the best places for the letters of a word that is known to be in the text.
fn place(word: &[Letter], symbols: &[(usize, char)], found: &mut Found) {
    let starts_word = |at: usize| {
        let (before, here) = (at.checked_sub(1).map(|it| symbols[it].1), symbols[at].1);
        before.is_none_or(|it| !it.is_alphanumeric() || (it.is_lowercase() && here.is_uppercase()))
    };
    // For each letter at each place: the best score so far, and where the letter before it then is.
    let width = symbols.len();
    let mut table = vec![(IMPOSSIBLE, 0); word.len() * width];
    for (row, letter) in word.iter().enumerate() {
        let mut earlier = (IMPOSSIBLE, 0);
        for at in 0..width {
            let before = match (row, at) {
                (0, _) => (-i32::from(at > 0), 0),
                (_, 0) => continue,
                _ => {
                    let last = table[(row - 1) * width + at - 1].0;
                    earlier = earlier.max((last - GAP, at - 1));
                    earlier.max((last + ADJACENT, at - 1))
                }
            };
            if letter.is(symbols[at].1) {
                table[row * width + at] =
                    (before.0 + WORD_START * i32::from(starts_word(at)), before.1);
            }
        }
    }
    let last_row = &table[(word.len() - 1) * width..];
    let mut at = (0..width).rev().max_by_key(|&at| last_row[at].0).unwrap_or(0);
    found.score += last_row[at].0;
    for row in (0..word.len()).rev() {
        let (start, symbol) = symbols[at];
        found.letters.push(start..start + symbol.len_utf8());
        at = table[row * width + at].1;
    }
}
