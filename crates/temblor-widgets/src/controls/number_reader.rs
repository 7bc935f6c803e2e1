//! Reads a number as people write one, whatever their country.
//!
//! The text is first folded to ASCII. Then its last point or comma is tried both as the decimal sign
//! and as a separator of thousands, and the number is taken if only one of those makes sense. A lone
//! point is always the decimal sign, because that is how a field writes its own value.

use std::fmt;

/// Why a text was not read as a number. It displays as a message for the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NumberError {
    /// It is empty, too large for an `f64`, or holds something other than one number.
    NotANumber,
    /// Its comma could be a decimal sign or could separate thousands, as in `1,250`.
    AmbiguousComma,
}

impl fmt::Display for NumberError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotANumber => "Enter a number",
            Self::AmbiguousComma => "Leave the comma out of thousands, or use a point for decimals",
        })
    }
}

impl std::error::Error for NumberError {}

/// Reads a number as a [`NumberInput`](crate::NumberInput) does. `unit`, which may be empty, is
/// allowed before or after it.
///
/// ```
/// use temblor::{NumberError, read_number};
///
/// assert_eq!(read_number("1 250,5 kg", "kg"), Ok(1250.5));
/// assert_eq!(read_number("1,250", ""), Err(NumberError::AmbiguousComma));
/// ```
///
/// # Errors
///
/// If the text is no finite number, or can be read as two different ones.
pub fn read_number(text: &str, unit: &str) -> Result<f64, NumberError> {
    let (text, unit) = (fold(text), fold(unit));
    let (text, unit) = (text.trim(), unit.trim());
    let (sign, unsigned) = split_sign(text);
    // A unit can stand on either side of the sign: -$5 or $-5.
    let (sign, number) = match unsigned.strip_suffix(unit).or(unsigned.strip_prefix(unit)) {
        Some(rest) if sign.is_empty() => split_sign(rest.trim()),
        rest => (sign, rest.unwrap_or(unsigned).trim()),
    };
    let (mantissa, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
    let (whole, fraction) = split_mantissa(mantissa)?;
    let number = format!("{sign}{whole}.{fraction}e{exponent}").parse();
    number.ok().filter(|number: &f64| number.is_finite()).ok_or(NumberError::NotANumber)
}

/// It is never a separator of thousands, so it is not folded to a comma.
const ARABIC_DECIMAL_SIGN: char = '\u{66b}';

/// The zero of each script whose digits are in use, from Arabic-Indic to Mongolian.
const ZEROS: [u32; 18] = [
    0x660, 0x6f0, 0x7c0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xe50,
    0xed0, 0xf20, 0x1040, 0x17e0, 0x1810,
];

/// The text with its digits, signs and separators in ASCII, and without invisible marks.
fn fold(text: &str) -> String {
    let digit = |it: char| {
        ZEROS.iter().find_map(|&zero| char::from_digit(u32::from(it).checked_sub(zero)?, 10))
    };
    let fold_one = |it: char| match it {
        // Marks of writing direction come along with numbers that are copied from web pages.
        '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => None,
        '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}' => None,
        // These are the full-width forms of ASCII.
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(it) - 0xfee0),
        // A Japanese keyboard gives the last of these for its minus key.
        '\u{2212}' | '\u{2010}'..='\u{2013}' | '\u{fe63}' | '\u{30fc}' => Some('-'),
        '\u{3002}' => Some('.'),
        '\u{60c}' => Some(','),
        '\u{2019}' | '\u{2bc}' | '\u{66c}' => Some('\''),
        _ if it.is_whitespace() => Some(' '),
        _ => digit(it).or(Some(it)),
    };
    text.chars().filter_map(fold_one).collect()
}

fn split_sign(text: &str) -> (&str, &str) {
    let (sign, rest) = text.split_at(usize::from(text.starts_with(['-', '+'])));
    (sign, rest.trim_start())
}

/// The digits before and after the decimal sign.
fn split_mantissa(text: &str) -> Result<(String, String), NumberError> {
    let as_integer = whole_digits(text).map(|whole| (whole, String::new()));
    let as_decimal = text.rfind(['.', ',', ARABIC_DECIMAL_SIGN]).and_then(|at| {
        let (whole, mut rest) = (&text[..at], text[at..].chars());
        if whole.contains(rest.next()?) {
            return None;
        }
        Some((whole_digits(whole)?, fraction_digits(rest.as_str())?))
    });
    match (as_integer, as_decimal) {
        (Some(_), Some(_)) if text.contains(',') => Err(NumberError::AmbiguousComma),
        (as_integer, as_decimal) => as_decimal.or(as_integer).ok_or(NumberError::NotANumber),
    }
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
