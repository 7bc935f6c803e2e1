//! Where graphemes, words and paragraphs begin and end. Each search looks only near its offset.

use std::ops::Range;

use unicode_segmentation::{GraphemeCursor, UnicodeSegmentation};

fn cursor(text: &str, offset: usize) -> GraphemeCursor {
    GraphemeCursor::new(offset, text.len(), true)
}

/// The grapheme boundary at or before any offset.
pub(in crate::text_input) fn floor(text: &str, offset: usize) -> usize {
    let offset = text.floor_char_boundary(offset);
    let is_boundary = cursor(text, offset).is_boundary(text, 0) == Ok(true);
    if is_boundary { offset } else { previous_grapheme(text, offset) }
}

/// The grapheme boundary at or after any offset.
pub(super) fn ceil(text: &str, offset: usize) -> usize {
    let before = floor(text, offset);
    if before == offset { offset } else { next_grapheme(text, before) }
}

pub(super) fn previous_grapheme(text: &str, offset: usize) -> usize {
    cursor(text, offset).prev_boundary(text, 0).ok().flatten().unwrap_or(0)
}

pub(super) fn next_grapheme(text: &str, offset: usize) -> usize {
    cursor(text, offset).next_boundary(text, 0).ok().flatten().unwrap_or(text.len())
}

/// Where Backspace deletes back to. In scripts whose vowel signs and conjuncts are typed key by key,
/// from Hebrew to Khmer, it takes back one key; elsewhere the whole grapheme.
pub(super) fn backspace_start(text: &str, offset: usize) -> usize {
    match text[..offset].char_indices().next_back() {
        Some((at, '\u{590}'..='\u{109f}' | '\u{1780}'..='\u{17ff}')) => at,
        _ => previous_grapheme(text, offset),
    }
}

/// Letters, digits and pictures make words. Spaces and punctuation lie between them.
pub(in crate::text_input) fn is_word(segment: &str) -> bool {
    segment.chars().any(|it| it.is_alphanumeric() || it >= '\u{1f000}')
}

pub(super) fn previous_word_start(text: &str, offset: usize) -> usize {
    let mut segments = text[..offset].split_word_bound_indices();
    floor(text, segments.rfind(|(_, it)| is_word(it)).map_or(0, |(at, _)| at))
}

pub(super) fn next_word_end(text: &str, offset: usize) -> usize {
    let word = text[offset..].split_word_bound_indices().find(|(_, it)| is_word(it));
    word.map_or(text.len(), |(at, word)| ceil(text, offset + at + word.len()))
}

pub(super) fn next_word_start(text: &str, offset: usize) -> usize {
    let word = text[offset..].split_word_bound_indices().skip(1).find(|(_, it)| is_word(it));
    word.map_or(text.len(), |(at, _)| ceil(text, offset + at))
}

/// The word, the run of spaces or the sign that holds the grapheme at `offset`.
pub(super) fn word_at(text: &str, offset: usize) -> Range<usize> {
    let start = text[..offset].rfind(char::is_whitespace).unwrap_or(0);
    let segments = text[start..].split_word_bound_indices();
    let mut ranges = segments.map(|(at, it)| start + at..start + at + it.len());
    let word = ranges.find(|range| range.end > offset).unwrap_or(offset..offset);
    floor(text, word.start)..ceil(text, word.end)
}

/// The paragraph around `offset`, without its line break.
pub(super) fn paragraph_at(text: &str, offset: usize) -> Range<usize> {
    let start = text[..offset].rfind('\n').map_or(0, |at| at + 1);
    start..text[offset..].find('\n').map_or(text.len(), |at| floor(text, offset + at))
}
