//! How texts are compared, for sorting and for finding a row by typing.
//!
//! Letters go by Unicode's root collation, so results are the same on every machine.

use std::cmp::Ordering;
use std::fmt::Write;

use icu_collator::CollatorBorrowed;
use icu_collator::options::{CollatorOptions, Strength};

use super::SortOrder;

/// Whether `text` begins with `prefix`, without regard to case or accents.
pub(crate) fn starts_with(prefix: &str) -> impl Fn(&str) -> bool {
    let mut options = CollatorOptions::default();
    options.strength = Some(Strength::Primary);
    let collator = CollatorBorrowed::new_root(options);
    // U+FFFF sorts after every letter, so the texts that begin with the prefix lie between these.
    let (least, greatest) = (prefix.to_owned(), format!("{prefix}\u{FFFF}"));
    let initial = |text: &str| {
        text.bytes().next().filter(u8::is_ascii_alphanumeric).map(|it| it.to_ascii_lowercase())
    };
    move |text| {
        // Two different ASCII letters never collate alike, which settles most texts at once.
        if initial(text).zip(initial(&least)).is_some_and(|(one, other)| one != other) {
            return false;
        }
        // Collation reorders some letters, such as Thai vowels, which the plain test still finds.
        text.starts_with(&least)
            || (collator.compare(text, &least).is_ge() && collator.compare(text, &greatest).is_lt())
    }
}

impl SortOrder {
    /// Sorts a column's texts as [`Table::new`](crate::Table::new) does, and gives their former
    /// indices in the new order. Equal texts keep their order.
    ///
    /// Numbers go by value, and before other texts. They may have group separators, a decimal point
    /// or comma, and a sign, currency or percent sign. Other texts go as in a dictionary, with each
    /// run of digits by its value.
    ///
    /// ```
    /// # use temblor::prelude::*;
    /// assert_eq!(SortOrder::Ascending.arrange(&["Zoe", "Émile", "1,250", "90"]), [3, 2, 1, 0]);
    /// ```
    pub fn arrange(self, texts: &[impl AsRef<str>]) -> Vec<usize> {
        let texts: Vec<&str> = texts.iter().map(|text| text.as_ref().trim()).collect();
        let numbers = numbers_in(&texts);
        let keys = SortKeys::new(
            texts.iter().zip(&numbers).map(|(&text, number)| number.map_or(text, |_| "")),
        );
        let mut order: Vec<usize> = (0..texts.len()).collect();
        order.sort_by(|&one, &other| {
            self.apply(match (numbers[one], numbers[other]) {
                // Digits beyond an `f64`'s precision, as in long ids, are told apart as text.
                (Some(a), Some(b)) => a.total_cmp(&b).then_with(|| texts[one].cmp(texts[other])),
                (Some(_), None) => Ordering::Less,
                (None, Some(_)) => Ordering::Greater,
                (None, None) => keys.get(one).cmp(keys.get(other)),
            })
        });
        order
    }
}

/// For each text, bytes that compare as it does. Collating each text once is far quicker than
/// collating two for every comparison.
struct SortKeys {
    bytes: Vec<u8>,
    /// Where each key starts, and then where the last ends.
    starts: Vec<usize>,
}

impl SortKeys {
    fn new<'a>(texts: impl Iterator<Item = &'a str>) -> Self {
        let collator = CollatorBorrowed::new_root(CollatorOptions::default());
        let (mut bytes, mut starts, mut padded) = (Vec::new(), vec![0], String::new());
        for text in texts {
            if !text.is_empty() {
                pad_digits(text, &mut padded);
                let Ok(()) = collator.write_sort_key_to(&padded, &mut bytes);
            }
            starts.push(bytes.len());
        }
        Self { bytes, starts }
    }

    fn get(&self, index: usize) -> &[u8] {
        &self.bytes[self.starts[index]..self.starts[index + 1]]
    }
}

/// Copies the text to `padded` with the length of each run of digits before that run, so that
/// "file 9" comes before "file 10".
fn pad_digits(mut rest: &str, padded: &mut String) {
    padded.clear();
    while let Some(start) = rest.find(|it: char| it.is_ascii_digit()) {
        let after = rest[start..].trim_start_matches(|it: char| it.is_ascii_digit());
        let digits = rest[start..rest.len() - after.len()].trim_start_matches('0');
        _ = write!(padded, "{}{:03}{digits}", &rest[..start], digits.len().min(999));
        rest = after;
    }
    padded.push_str(rest);
}

/// The value of each text that is a number. "1,250" can be read two ways, so the texts of the
/// column that can be read only one way decide what its decimal mark is.
fn numbers_in(texts: &[&str]) -> Vec<Option<f64>> {
    let read = |text: &&str| [number(text, '.', ','), number(text, ',', '.')];
    let readings: Vec<_> = texts.iter().map(read).collect();
    let votes = texts.iter().zip(&readings).map(|(text, readings)| match readings {
        [None, Some(_)] if text.contains(',') => 1,
        [Some(_), None] => -1,
        _ => 0,
    });
    let has_decimal_comma = votes.sum::<i64>() > 0;
    let choose = |(text, [point, comma]): (&&str, [Option<f64>; 2])| {
        if has_decimal_comma {
            comma.or(point)
        } else {
            point.or(comma.filter(|_| text.contains(',')))
        }
    };
    texts.iter().zip(readings).map(choose).collect()
}

/// Reads a number whose decimal mark is `decimal`, and whose digits `group` or a space may divide.
fn number(text: &str, decimal: char, group: char) -> Option<f64> {
    let is_unit =
        |it: char| it.is_whitespace() || matches!(it, '$' | '¢'..='¥' | '₠'..='₿' | '%' | '‰');
    let text = text.trim_matches(is_unit);
    // Accounts put a loss in brackets.
    let negative =
        text.strip_prefix(['-', '−', '–']).or_else(|| text.strip_prefix('(')?.strip_suffix(')'));
    let text = negative.or(text.strip_prefix('+')).unwrap_or(text).trim_matches(is_unit);
    if !text.starts_with(|it: char| it.is_ascii_digit() || it == decimal) {
        return None;
    }
    let (whole, fraction) = text.split_once(decimal).unzip();
    let divides = |it: char| it == group || it.is_whitespace() || matches!(it, '\'' | '’');
    let groups: Vec<&str> = whole.unwrap_or(text).split(divides).collect();
    // India groups by two, except for the last three digits.
    if let [first, middle @ .., last] = &*groups
        && !((1..=3).contains(&first.len())
            && !first.starts_with('0')
            && middle.iter().all(|group| matches!(group.len(), 2 | 3))
            && last.len() == 3)
    {
        return None;
    }
    let plain = groups.concat() + &fraction.map(|digits| format!(".{digits}")).unwrap_or_default();
    let value: f64 = plain.parse().ok()?;
    value.is_finite().then_some(if negative.is_some() { -value } else { value })
}
