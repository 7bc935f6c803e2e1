//! A language and a region, and what follows from them.

#[cfg(feature = "dates")]
mod calendar;
#[cfg(feature = "dates")]
mod dates;
mod fold;
mod money;
mod numbers;
mod phrase;
#[cfg(feature = "dates")]
mod times;

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

#[cfg(feature = "dates")]
pub use dates::{Date, DateError, DateLength};
pub use numbers::{DecimalSign, NumberError, read_number};
pub use phrase::Phrase;
pub(crate) use phrase::{Translator, fill_in};
use temblor_paint::text::HanForms;
#[cfg(feature = "dates")]
pub use times::{TimeError, TimeOfDay};

/// The scripts in modern use that are written from right to left.
const RIGHT_TO_LEFT_SCRIPTS: [&str; 10] =
    ["Adlm", "Arab", "Aran", "Hebr", "Mand", "Nkoo", "Rohg", "Samr", "Syrc", "Thaa"];

/// The languages whose usual script is one of those.
const RIGHT_TO_LEFT_LANGUAGES: [&str; 30] = [
    "acm", "aeb", "apc", "ar", "arq", "ars", "ary", "arz", "azb", "bal", "bgn", "ckb", "dv", "fa",
    "glk", "he", "iw", "ks", "lrc", "mzn", "nqo", "pnb", "prs", "ps", "sd", "sdh", "syr", "ug",
    "ur", "yi",
];

/// A language, perhaps with a script and a region. It is parsed from a BCP 47 tag, and cheap to clone.
///
/// ```
/// # use temblor_core::{LayoutDirection, Locale};
/// let egypt: Locale = "ar-EG".parse()?;
/// assert_eq!(egypt.direction(), LayoutDirection::RightToLeft);
/// assert_eq!(egypt.format_number(12.5, None), "١٢٫٥");
/// # Ok::<(), temblor_core::ParseLocaleError>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Locale(Option<Arc<Known>>);

#[derive(PartialEq, Eq)]
struct Known {
    tag: Box<str>,
    icu: icu_locale_core::Locale,
    direction: LayoutDirection,
    han_forms: Option<HanForms>,
}

/// The side from which a layout starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LayoutDirection {
    /// As English is read.
    #[default]
    LeftToRight,
    /// As Arabic and Hebrew are read.
    RightToLeft,
}

/// A text was not a locale's tag.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0:?} is not a locale; write a language and perhaps a region, such as \"de\" or \"ar-EG\""
)]
pub struct ParseLocaleError(String);

impl Locale {
    /// No language in particular, with the tag `und`. An app has it until it or its driver sets another.
    ///
    /// It runs from left to right, writes numbers as Rust does, and writes dates as `2027-01-31`.
    pub const NEUTRAL: Self = Self(None);

    /// The whole tag, such as `ar-EG`.
    pub fn tag(&self) -> &str {
        self.0.as_ref().map_or("und", |known| &known.tag)
    }

    /// The first part of the tag, such as `ar`.
    pub fn language(&self) -> &str {
        self.icu().map_or("und", |icu| icu.id.language.as_str())
    }

    /// The direction in which its script is written.
    pub fn direction(&self) -> LayoutDirection {
        self.0.as_ref().map_or(LayoutDirection::LeftToRight, |known| known.direction)
    }

    /// The forms that it gives Han characters, if its language uses them.
    pub fn han_forms(&self) -> Option<HanForms> {
        self.0.as_ref()?.han_forms
    }

    fn icu(&self) -> Option<&icu_locale_core::Locale> {
        self.0.as_ref().map(|known| &known.icu)
    }
}

impl FromStr for Locale {
    type Err = ParseLocaleError;

    /// Takes a BCP 47 tag, or a POSIX name such as `de_DE.UTF-8`.
    fn from_str(text: &str) -> Result<Self, ParseLocaleError> {
        let name = text.split(['.', '@']).next().unwrap_or(text).replace('_', "-");
        if matches!(&*name, "C" | "POSIX" | "und") {
            return Ok(Self::NEUTRAL);
        }
        let icu: icu_locale_core::Locale =
            name.parse().map_err(|_| ParseLocaleError(text.into()))?;
        let language = icu.id.language.as_str();
        let script = icu.id.script.as_ref().map(|script| script.as_str());
        let region = icu.id.region.as_ref().map_or("", |region| region.as_str());
        let direction = direction_of(language, script, region);
        let han_forms = han_forms_of(language, script, region);
        Ok(Self(Some(Arc::new(Known { tag: icu.to_string().into(), icu, direction, han_forms }))))
    }
}

fn direction_of(language: &str, script: Option<&str>, region: &str) -> LayoutDirection {
    let is_right_to_left = match (language, script, region) {
        (_, Some(script), _) => RIGHT_TO_LEFT_SCRIPTS.contains(&script),
        // These languages have another script across a border.
        ("az", _, "IQ" | "IR") | ("ku", _, "IQ" | "IR") | ("pa", _, "PK") | ("uz", _, "AF") => true,
        ("sd", _, "IN") => false,
        _ => RIGHT_TO_LEFT_LANGUAGES.contains(&language),
    };
    if is_right_to_left { LayoutDirection::RightToLeft } else { LayoutDirection::LeftToRight }
}

fn han_forms_of(language: &str, script: Option<&str>, region: &str) -> Option<HanForms> {
    Some(match (language, script, region) {
        ("ja", ..) => HanForms::Japanese,
        ("ko", ..) => HanForms::Korean,
        (_, Some("Hans"), _) | ("yue", None, "CN") => HanForms::Simplified,
        ("zh", _, "HK" | "MO") | ("yue", ..) => HanForms::HongKong,
        (_, Some("Hant"), _) | ("zh", _, "TW") => HanForms::Traditional,
        ("zh", ..) => HanForms::Simplified,
        _ => return None,
    })
}

impl fmt::Display for Locale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

impl fmt::Debug for Locale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Locale").field(&self.tag()).finish()
    }
}
