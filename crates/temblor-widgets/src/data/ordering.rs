//! How texts are compared, for sorting and for finding a row by typing.
//!
//! The orders of letters are built in, so a locale's results are the same on every machine.

use std::cmp::Ordering;
use std::fmt::Write;

use icu_collator::CollatorBorrowed;
use icu_collator::options::{CollatorOptions, Strength};
use temblor_core::{DecimalSign, Locale};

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
        self.arrange_in(&Locale::NEUTRAL, texts)
    }

    /// As [`arrange`](Self::arrange), with a locale's order of letters and its decimal sign.
    pub fn arrange_in(self, locale: &Locale, texts: &[impl AsRef<str>]) -> Vec<usize> {
        let texts: Vec<&str> = texts.iter().map(|text| text.as_ref().trim()).collect();
        let numbers = numbers_in(&texts, locale);
        let keys = SortKeys::new(
            locale,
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
    fn new<'a>(locale: &Locale, texts: impl Iterator<Item = &'a str>) -> Self {
        let collator = collator_for(locale);
        let (mut bytes, mut starts, mut padded) = (Vec::new(), vec![0], String::new());
        for text in texts {
            write_key(&collator, text, &mut padded, &mut bytes);
            starts.push(bytes.len());
        }
        Self { bytes, starts }
    }

    fn get(&self, index: usize) -> &[u8] {
        &self.bytes[self.starts[index]..self.starts[index + 1]]
    }
}

/// Makes the bytes that compare as a text does in a locale's dictionary, one text at a time.
pub(super) fn dictionary_key(locale: &Locale) -> impl Fn(&str) -> Vec<u8> + Send + Sync + use<> {
    let collator = collator_for(locale);
    move |text| {
        let mut bytes = Vec::new();
        write_key(&collator, text.trim(), &mut String::new(), &mut bytes);
        bytes
    }
}

fn write_key(collator: &CollatorBorrowed, text: &str, padded: &mut String, bytes: &mut Vec<u8>) {
    if !text.is_empty() {
        pad_digits(text, padded);
        let Ok(()) = collator.write_sort_key_to(padded, bytes);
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
/// column that can be read only one way decide what its decimal sign is. In a tie the locale does.
fn numbers_in(texts: &[&str], locale: &Locale) -> Vec<Option<f64>> {
    let readings: Vec<_> = texts.iter().map(|text| readings_of(text)).collect();
    let votes = texts.iter().zip(&readings).map(|(text, readings)| match readings {
        [None, Some(_)] if text.contains(',') => 1,
        [Some(_), None] => -1,
        _ => 0,
    });
    let has_decimal_comma = match votes.sum::<i64>() {
        0 => locale.decimal_sign() == DecimalSign::Comma,
        votes => votes > 0,
    };
    let choose = |(text, [point, comma]): (&&str, [Option<f64>; 2])| {
        if has_decimal_comma {
            comma.or(point)
        } else {
            point.or(comma.filter(|_| text.contains(',')))
        }
    };
    texts.iter().zip(readings).map(choose).collect()
}

/// The text's value if its decimal sign is a point, and its value if that is a comma.
fn readings_of(text: &str) -> [Option<f64>; 2] {
    let is_unit = |it: char| matches!(it, '$' | '¢'..='¥' | '₠'..='₿' | '%' | '‰' | '٪');
    if text.starts_with(char::is_alphabetic) {
        return [None; 2];
    }
    let text = text.trim_matches(|it: char| is_unit(it) || it.is_whitespace());
    // Accounts put a loss in brackets.
    let loss = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    let text = loss.unwrap_or(text);
    let unit = text.matches(is_unit).next().unwrap_or_default();
    let read = |sign: DecimalSign| {
        sign.read(text, unit).map(|value| if loss.is_some() { -value } else { value })
    };
    let by_point = read(DecimalSign::Point);
    let is_whole = text.bytes().all(|byte| byte.is_ascii_digit());
    [by_point, if is_whole { by_point } else { read(DecimalSign::Comma) }]
}

/// The order of letters in the locale's language. A program without the feature `collation` carries
/// only the order that Unicode gives all languages.
fn collator_for(locale: &Locale) -> CollatorBorrowed<'static> {
    let options = CollatorOptions::default();
    let own = || {
        let locale: icu_locale_core::Locale = locale.tag().parse().ok()?;
        CollatorBorrowed::try_new((&locale).into(), options).ok()
    };
    if cfg!(feature = "collation")
        && let Some(own) = own()
    {
        return own;
    }
    CollatorBorrowed::new_root(options)
}
