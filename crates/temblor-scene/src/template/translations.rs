//! Looks a text up in a scene's `translations`.

use std::collections::HashMap;

use icu_decimal::input::Decimal;
use icu_plurals::{PluralCategory, PluralRules};
use temblor::Locale;

use crate::{Properties, Value};

/// The keys of a translation that depends on a count.
pub const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// The texts of each locale, by its tag as [`Locale`] spells it.
#[derive(Debug, Default)]
pub(crate) struct Translations(HashMap<String, Properties>);

impl Translations {
    pub(crate) fn new(by_tag: &Properties) -> Self {
        let entry = |(tag, texts): (&String, &Value)| {
            Some((tag.parse::<Locale>().ok()?.tag().to_owned(), texts.as_record()?.clone()))
        };
        Self(by_tag.iter().filter_map(entry).collect())
    }

    /// The wording of `text` for the locale, in the plural form for `count`.
    pub(crate) fn find(&self, locale: &Locale, text: &str, count: Option<f64>) -> Option<&str> {
        // `zh-Hant-TW` falls back on `zh-Hant`, and that on `zh`.
        let mut tags =
            std::iter::successors(Some(locale.tag()), |tag| Some(tag.rsplit_once('-')?.0));
        let wording = tags.find_map(|tag| self.0.get(tag)?.get(text));
        // A scene with no locale is in the language that its texts are written in, so English plurals suit it.
        let is_neutral = *locale == Locale::NEUTRAL;
        let wording = wording.or_else(|| self.0.get("en").filter(|_| is_neutral)?.get(text))?;
        let Value::Record(forms) = wording else { return wording.as_text() };
        let tag = if is_neutral { "en" } else { locale.tag() };
        let form = count.and_then(|count| plural_form(tag, count));
        form.and_then(|form| forms.get(form)).or(forms.get("other"))?.as_text()
    }
}

fn plural_form(tag: &str, count: f64) -> Option<&'static str> {
    let locale: icu_locale_core::Locale = tag.parse().ok()?;
    let rules = PluralRules::try_new_cardinal(locale.into()).ok()?;
    let category = rules.category_for(&Decimal::try_from_str(&count.to_string()).ok()?);
    Some(match category {
        PluralCategory::Zero => "zero",
        PluralCategory::One => "one",
        PluralCategory::Two => "two",
        PluralCategory::Few => "few",
        PluralCategory::Many => "many",
        PluralCategory::Other => "other",
    })
}
