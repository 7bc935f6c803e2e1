use std::time::Duration;

use temblor_core::KeyPress;

use crate::data::starts_with;

/// Finds a row by the first letters of its label, as they are typed, whatever their case or accents.
///
/// Letters that are typed less than a second apart make one search. One letter typed again and again
/// goes through the rows that start with it. Times are [real times](temblor_core::Ui::real_time).
///
/// ```
/// # use std::time::Duration;
/// # use temblor::prelude::*;
/// let fruit = ["Apple", "Banana", "Blueberry"];
/// let (mut search, now) = (TypeAhead::default(), Duration::ZERO);
/// let row = search.find("b", now, None, fruit.len(), |row| Some(fruit[row]));
/// assert_eq!(row, Some(1));
/// assert_eq!(search.find("l", now, row, fruit.len(), |row| Some(fruit[row])), Some(2));
/// ```
#[derive(Clone, Debug)]
pub struct TypeAhead {
    prefix: String,
    expires: Duration,
    matcher: Matcher,
}

/// Makes the test of whether a label begins with a prefix, which is in lower case.
type Matcher = for<'a> fn(&'a str) -> Box<dyn Fn(&str) -> bool + 'a>;

impl Default for TypeAhead {
    fn default() -> Self {
        Self::with_matcher(|prefix| Box::new(starts_with(prefix)))
    }
}

impl TypeAhead {
    const MEMORY: Duration = Duration::from_secs(1);
    /// It looks no further than this, so that a key never stalls the window.
    const MOST_ROWS: usize = 50_000;

    /// A search that ignores case but not accents, and so needs none of the 200 kB of collation.
    pub(crate) fn minding_accents() -> Self {
        Self::with_matcher(|prefix| Box::new(move |label| label.to_lowercase().starts_with(prefix)))
    }

    fn with_matcher(matcher: Matcher) -> Self {
        Self { prefix: String::new(), expires: Duration::ZERO, matcher }
    }

    /// A new search that compares letters as this one does.
    pub(crate) fn restarted(&self) -> Self {
        Self::with_matcher(self.matcher)
    }

    /// What the press adds to the search. A space does so only in the middle of one.
    pub fn text_of<'a>(&self, press: &'a KeyPress, now: Duration) -> Option<&'a str> {
        press.typed_text().filter(|&text| text != " " || now < self.expires)
    }

    /// Adds `text` to the search, and gives the row to go to from `current`, among `count` rows.
    /// Rows that cannot be chosen have no label.
    pub fn find<Text: AsRef<str>>(
        &mut self,
        text: &str,
        now: Duration,
        current: Option<usize>,
        count: usize,
        label_of: impl Fn(usize) -> Option<Text>,
    ) -> Option<usize> {
        if now >= self.expires {
            self.prefix.clear();
        }
        let (text, fresh) = (text.to_lowercase(), self.prefix.is_empty());
        self.prefix += &text;
        self.expires = now + Self::MEMORY;

        let search = |prefix: &str, start: usize| {
            let mut onward = (start..count).chain(0..start.min(count)).take(Self::MOST_ROWS);
            let fits = (self.matcher)(prefix);
            onward.find(|&index| label_of(index).is_some_and(|label| fits(label.as_ref())))
        };
        let next = current.map_or(0, |index| index + 1);
        let found = search(&self.prefix, if fresh { next } else { current.unwrap_or(0) });
        // One letter again and again goes through the rows that start with it.
        found.or_else(|| search(&text, next).filter(|_| self.prefix.replace(&text, "").is_empty()))
    }
}
