//! Writes numbers as a locale does, and reads them as people write them in any country.
//!
//! A text is read twice: with a point as its decimal sign, and with a comma. Nearly always only one
//! reading makes sense, or both agree. Where they differ, as for `1,250`, the locale decides, but only
//! if it uses that sign itself. Otherwise the text is refused.

use std::fmt;

use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use icu_decimal::options::GroupingStrategy;

use super::fold::fold;
use super::{Locale, Phrase};

/// Why a text was not read as a number. It displays as a message for the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NumberError {
    /// It is empty, too large for an `f64`, or holds something other than one number.
    NotANumber,
    /// Its comma could be a decimal sign or could separate thousands, as in `1,250`, and the locale
    /// uses a comma for neither.
    AmbiguousComma,
    /// As `AmbiguousComma`, for a point in a locale whose decimal sign is a comma.
    AmbiguousPoint,
}

impl NumberError {
    /// The message, to [translate](crate::Ui::translate).
    pub const fn phrase(self) -> Phrase {
        match self {
            Self::NotANumber => Phrase::new("not-a-number", "Enter a number"),
            Self::AmbiguousComma => Phrase::new(
                "ambiguous-comma",
                "Leave the comma out of thousands, or use a point for decimals",
            ),
            Self::AmbiguousPoint => Phrase::new(
                "ambiguous-point",
                "Leave the point out of thousands, or use a comma for decimals",
            ),
        }
    }
}

impl fmt::Display for NumberError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.phrase().english)
    }
}

impl std::error::Error for NumberError {}

/// The sign between the whole part of a number and its fraction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecimalSign {
    /// `1,250.5`
    Point,
    /// `1.250,5`
    Comma,
}

impl DecimalSign {
    /// Reads a finite number whose decimal sign is known to be this one. `unit`, which may be empty,
    /// is allowed before or after it.
    pub fn read(self, text: &str, unit: &str) -> Option<f64> {
        let (text, unit) = (fold(text), fold(unit));
        let (text, unit) = (text.trim(), unit.trim());
        let (sign, unsigned) = split_sign(text);
        // A unit can stand on either side of the sign: -$5 or $-5.
        let (sign, number) = match unsigned.strip_suffix(unit).or(unsigned.strip_prefix(unit)) {
            Some(rest) if sign.is_empty() => split_sign(rest.trim()),
            rest => (sign, rest.unwrap_or(unsigned).trim()),
        };
        let (mantissa, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
        let own = if self == Self::Point { '.' } else { ',' };
        let (whole, fraction) =
            mantissa.split_once([own, ARABIC_DECIMAL_SIGN]).unwrap_or((mantissa, ""));
        let (whole, fraction) = (whole_digits(whole)?, fraction_digits(fraction)?);
        let number = [sign, &whole, ".", &fraction, "e", exponent].concat().parse();
        number.ok().filter(|number: &f64| number.is_finite())
    }
}

impl Locale {
    /// Writes a number with the locale's digits and signs, and its thousands in groups.
    ///
    /// With no number of `decimals`, it has as many as it takes to read back exactly.
    ///
    /// ```
    /// # use temblor_core::Locale;
    /// let german: Locale = "de".parse()?;
    /// assert_eq!(german.format_number(-12500.5, 2), "-12.500,50");
    /// # Ok::<(), temblor_core::ParseLocaleError>(())
    /// ```
    pub fn format_number(&self, value: f64, decimals: impl Into<Option<u8>>) -> String {
        self.write_number(value, decimals.into(), GroupingStrategy::Auto)
    }

    /// As [`format_number`](Self::format_number) with no groups, for a year or a number that is being edited.
    pub fn format_ungrouped(&self, value: f64, decimals: impl Into<Option<u8>>) -> String {
        self.write_number(value, decimals.into(), GroupingStrategy::Never)
    }

    /// Reads a number as a `NumberInput` does. `unit`, which may be empty, is allowed before or after it.
    ///
    /// # Errors
    ///
    /// If the text is no finite number, or can be read as two that the locale cannot choose between.
    pub fn read_number(&self, text: &str, unit: &str) -> Result<f64, NumberError> {
        match [DecimalSign::Point, DecimalSign::Comma].map(|sign| sign.read(text, unit)) {
            [Some(by_point), Some(by_comma)] if by_point != by_comma => {
                // The sign makes the smaller number where it is taken for the decimal sign.
                let has_point = by_point.abs() < by_comma.abs();
                match (has_point, self.signs()) {
                    (false, (_, ',')) | (true, (Some('.'), _)) => Ok(by_comma),
                    (true, (_, ',')) => Err(NumberError::AmbiguousPoint),
                    (true, _) | (false, (Some(','), _)) => Ok(by_point),
                    (false, _) => Err(NumberError::AmbiguousComma),
                }
            }
            [by_point, by_comma] => by_point.or(by_comma).ok_or(NumberError::NotANumber),
        }
    }

    /// Which of the two signs of ASCII the locale takes for its decimal sign.
    pub fn decimal_sign(&self) -> DecimalSign {
        if self.signs().1 == ',' { DecimalSign::Comma } else { DecimalSign::Point }
    }

    /// The sign between thousands, if there is one, and the decimal sign.
    fn signs(&self) -> (Option<char>, char) {
        let sample = self.format_number(1_234_567.5, 1);
        let sample = fold(&sample);
        let mut signs = sample.chars().filter(|it| !it.is_numeric());
        let decimal = signs.next_back().unwrap_or('.');
        (signs.next(), decimal)
    }

    fn write_number(&self, value: f64, decimals: Option<u8>, groups: GroupingStrategy) -> String {
        let plain = match decimals.map(usize::from) {
            Some(decimals) => format!("{value:.decimals$}"),
            None => value.to_string(),
        };
        let local = || {
            let formatter = DecimalFormatter::try_new(self.icu()?.into(), groups.into()).ok()?;
            Some(formatter.format(&Decimal::try_from_str(&plain).ok()?).to_string())
        };
        local().unwrap_or(plain)
    }
}

/// Reads a number whose writer's locale is not known, as the [neutral locale](Locale::NEUTRAL) does.
///
/// ```
/// use temblor_core::{NumberError, read_number};
///
/// assert_eq!(read_number("1 250,5 kg", "kg"), Ok(1250.5));
/// assert_eq!(read_number("1,250", ""), Err(NumberError::AmbiguousComma));
/// ```
///
/// # Errors
///
/// If the text is no finite number, or can be read as two different ones.
pub fn read_number(text: &str, unit: &str) -> Result<f64, NumberError> {
    Locale::NEUTRAL.read_number(text, unit)
}

/// It is never a separator of thousands, so it is not folded to a comma.
const ARABIC_DECIMAL_SIGN: char = '\u{66b}';

fn split_sign(text: &str) -> (&str, &str) {
    let (sign, rest) = text.split_at(usize::from(text.starts_with(['-', '+'])));
    (sign, rest.trim_start())
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The digits of a whole number, which may be grouped by one kind of separator: in threes, or in twos
/// and a last three as in India.
fn whole_digits(text: &str) -> Option<String> {
    let Some(separator) = text.chars().find(|it| matches!(it, ' ' | '\'' | ',' | '.')) else {
        return is_digits(text).then(|| text.to_owned());
    };
    let groups: Vec<&str> = text.split(separator).collect();
    let [first, middle @ .., last] = &groups[..] else { return None };
    let is_grouped_by = |size: usize| {
        (1..=size).contains(&first.len()) && middle.iter().all(|group| group.len() == size)
    };
    let is_grouped =
        last.len() == 3 && !first.starts_with('0') && (is_grouped_by(3) || is_grouped_by(2));
    Some(groups.concat()).filter(|digits| is_grouped && is_digits(digits))
}

/// The digits after the decimal sign, which may have a space after every three.
fn fraction_digits(text: &str) -> Option<String> {
    let groups: Vec<&str> = text.split(' ').collect();
    let (last, full) = groups.split_last()?;
    let is_grouped = full.iter().all(|group| group.len() == 3 && (1..=3).contains(&last.len()));
    Some(groups.concat()).filter(|digits| is_grouped && is_digits(digits))
}

#[cfg(test)]
mod tests {
    use super::NumberError::{AmbiguousComma, NotANumber};
    use super::read_number;

    #[track_caller]
    fn assert_reads(texts: &[&str], unit: &str, number: f64) {
        for text in texts {
            assert_eq!(read_number(text, unit), Ok(number), "{text:?}");
        }
    }

    #[test]
    fn thousands_are_separated_by_any_space_or_apostrophe() {
        for separator in [' ', '\u{a0}', '\u{2009}', '\u{202f}', '\u{3000}', '\'', '’', '\u{66c}']
        {
            assert_reads(&[&format!("1{separator}250")], "", 1250.0);
        }
        assert_reads(&["1,250,000", "1.250.000", "12,50,000", " +1 250 000 "], "", 1_250_000.0);
    }

    #[test]
    fn a_comma_or_a_point_is_the_decimal_sign_where_it_can_be_nothing_else() {
        assert_reads(&["2,5", "2.5", "2,50", "2,5000", "2.500", "0,25e1", "25E-1"], "", 2.5);
        assert_reads(&["1,250.5", "1.250,5", "1 250,500", "1'250.5", "1250,500"], "", 1250.5);
        assert_reads(&["0,250", ",25", ".25", "0.250 000"], "", 0.25);
        assert_reads(&["5.", "5,", "005"], "", 5.0);
    }

    #[test]
    fn a_comma_that_could_be_either_is_refused() {
        for text in ["1,250", "-12,500", "999,000", "１，２５０"] {
            assert_eq!(read_number(text, ""), Err(AmbiguousComma), "{text:?}");
        }
    }

    #[test]
    fn digits_and_signs_of_other_scripts_are_read() {
        let texts =
            ["−12.5", "– 12,5", "－１２．５", "\u{61c}-١٢٫٥", "-۱۲٫۵۰۰", "-१२.५", "ー１２。５"];
        assert_reads(&texts, "", -12.5);
    }

    #[test]
    fn the_unit_may_stand_on_either_side() {
        assert_reads(&["-5", "-5$", "-5 $", "-$5", "$-5", "$ -5", "−５＄"], "$", -5.0);
        assert_reads(&["2,5em", "2.5 em"], " em", 2.5);
        assert_reads(&["3 1/s"], "1/s", 3.0);
        for text in ["5 MW", "5 kW", "5 mW mW", "mW"] {
            assert_eq!(read_number(text, "mW"), Err(NotANumber), "{text:?}");
        }
    }

    #[test]
    fn anything_else_is_no_number() {
        let words = ["", " ", "-", ".", ",", "12abc", "NaN", "inf", "0x10", "1e", "e5", "1e999"];
        let signs = ["--5", "+-5", "5-", "1-2", "1/2", "5²", "½", "1e2.5"];
        let groups =
            ["12 5", "1 2500", "1,2,3", "1.2.3", "1..2", "1,250,5", "1 250,000.5", "0 250"];
        for text in [&words[..], &signs, &groups, &["2. 5", "5'10", "1.250.5", "12,34.5"]].concat()
        {
            assert_eq!(read_number(text, ""), Err(NotANumber), "{text:?}");
        }
    }

    #[test]
    fn whatever_a_field_writes_is_read_back_exactly() {
        for number in [0.1 + 0.2, -1.234, 123.456, 1e-7, 9_007_199_254_740_991.0, f64::MAX] {
            assert_reads(&[&format!("{number}"), &format!("{number:e} px")], "px", number);
        }
    }
}
