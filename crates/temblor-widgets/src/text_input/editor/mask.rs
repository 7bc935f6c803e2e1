//! A pattern of places to fill and fixed characters between them, such as `99/99`.
//!
//! An edit works on the *values*, which are the characters in the places. They are taken from the
//! text on both sides of the edit and from what was entered, and the text is written anew from them.
//! Fixed characters appear only once a value follows them, or the last place is filled.

use std::ops::Range;

pub(in crate::text_input) struct Mask {
    pattern: String,
    /// Each place, with the fixed text before it.
    places: Vec<(String, Place)>,
    /// The fixed text after the last place.
    ending: String,
}

#[derive(Clone, Copy)]
struct Place {
    accepts: fn(char) -> bool,
    is_capital: bool,
}

/// An edit, and where it leaves the caret if that is not after the new text.
pub(super) struct Replacement {
    pub(super) range: Range<usize>,
    pub(super) text: String,
    pub(super) caret: Option<usize>,
}

impl Mask {
    pub(in crate::text_input) fn new(pattern: String) -> Self {
        let (mut places, mut fixed, mut symbols) = (Vec::new(), String::new(), pattern.chars());
        while let Some(symbol) = symbols.next() {
            let accepts: fn(char) -> bool = match symbol {
                '9' => |it| it.is_ascii_digit(),
                'a' | 'A' => char::is_alphabetic,
                'x' | 'X' => char::is_alphanumeric,
                'h' | 'H' => |it| it.is_ascii_hexdigit(),
                _ => {
                    fixed.extend(if symbol == '\\' { symbols.next() } else { Some(symbol) });
                    continue;
                }
            };
            places.push((
                std::mem::take(&mut fixed),
                Place { accepts, is_capital: symbol.is_uppercase() },
            ));
        }
        Self { pattern, places, ending: fixed }
    }

    pub(in crate::text_input) fn pattern(&self) -> &str {
        &self.pattern
    }

    /// The values in a text, each with its offset. The app may have set a text that does not fit.
    pub(in crate::text_input) fn values(&self, text: &str) -> Vec<(usize, char)> {
        let places =
            self.places.iter().flat_map(|(fixed, _)| fixed.chars().map(Some).chain([None]));
        let mut fixed = places.chain(self.ending.chars().map(Some));
        let is_value =
            |&(_, it): &(usize, char)| fixed.next() != Some(Some(it)) && it.is_alphanumeric();
        text.char_indices().filter(is_value).collect()
    }

    /// Whether the text is the pattern with every place filled.
    pub(in crate::text_input) fn is_filled_by(&self, text: &str) -> bool {
        let values: Vec<char> = self.values(text).into_iter().map(|(_, value)| value).collect();
        values.len() == self.places.len() && self.write(&values).as_deref() == Some(text)
    }

    /// What becomes of an edit that puts `entered` in place of a range of `text`, if the result fits.
    pub(super) fn replace(
        &self,
        text: &str,
        range: Range<usize>,
        entered: &str,
        caret: usize,
    ) -> Option<Replacement> {
        let (offsets, mut values): (Vec<usize>, Vec<char>) = self.values(text).into_iter().unzip();
        if entered.is_empty() && (range.is_empty() || self.write(&values).is_none()) {
            // The user has to be able to delete a text that never did fit.
            return Some(Replacement { range, text: String::new(), caret: None });
        }
        let [mut first, mut end] =
            [range.start, range.end].map(|at| offsets.partition_point(|&it| it < at));
        if entered.is_empty() && first == end {
            // Fixed characters would only come back, so the deletion goes on to the value beyond them.
            match caret == range.end {
                true => first = first.saturating_sub(1),
                false => end = values.len().min(end + 1),
            }
        }
        let new = self.read(entered, first, false).or_else(|| self.read(entered, first, true))?;
        let passed = first + new.len();
        values.splice(first..end, new);
        let written = self.write(&values)?;
        let caret = self.write(&values[..passed])?.len();
        let same = text.chars().zip(written.chars()).take_while(|(old, new)| old == new);
        let kept = same.map(|(it, _)| it.len_utf8()).sum();
        Some(Replacement {
            range: kept..text.len(),
            text: written[kept..].to_owned(),
            caret: Some(caret),
        })
    }

    /// The values in entered text, for the places from `first` on. Punctuation may stand wherever the
    /// pattern has fixed text. With `has_fixed`, the pattern's own letters and digits are passed over too.
    fn read(&self, entered: &str, first: usize, has_fixed: bool) -> Option<Vec<char>> {
        let fixed_before = |index: usize| self.places.get(index).map_or(&*self.ending, |it| &*it.0);
        let (mut values, mut expected) = (Vec::new(), fixed_before(first));
        for character in entered.chars().filter(|it| !it.is_whitespace()) {
            let index = first + values.len();
            let word = expected.trim_start_matches(|it: char| !it.is_alphanumeric());
            if let Some(rest) = word.strip_prefix(character).filter(|_| has_fixed) {
                expected = rest;
            } else if character.is_alphanumeric() {
                self.places.get(index).filter(|(_, place)| (place.accepts)(character))?;
                values.push(character);
                expected = fixed_before(index + 1);
            } else if fixed_before(index).is_empty() {
                return None;
            }
        }
        Some(values)
    }

    /// The text for these values, if each fits its place.
    fn write(&self, values: &[char]) -> Option<String> {
        let mut text = String::new();
        for (index, &value) in values.iter().enumerate() {
            let (fixed, place) =
                self.places.get(index).filter(|(_, place)| (place.accepts)(value))?;
            // A letter whose capital is two letters, as with ß, has to stay in its one place.
            let mut capital = value.to_uppercase();
            let is_raised = place.is_capital && capital.len() == 1;
            text.push_str(fixed);
            text.extend(if is_raised { capital.next() } else { Some(value) });
        }
        if values.len() == self.places.len() && !values.is_empty() {
            text.push_str(&self.ending);
        }
        Some(text)
    }
}
