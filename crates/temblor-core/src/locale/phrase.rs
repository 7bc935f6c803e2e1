//! The words that a widget says for itself, which an app can translate.

use super::Locale;

/// Something that a widget shows or announces in words of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Phrase {
    /// A name that stays the same when the wording changes. It is a valid Fluent identifier.
    pub id: &'static str,
    /// The wording where there is no translation. A `{name}` in it stands for a value.
    pub english: &'static str,
}

impl Phrase {
    /// A phrase with this name and this wording.
    pub const fn new(id: &'static str, english: &'static str) -> Self {
        Self { id, english }
    }
}

pub(crate) type Translator = dyn Fn(&Locale, Phrase, &[(&str, &str)]) -> Option<String>;

/// Puts each value in the place of its `{name}`. Braces in the values are left alone.
pub(crate) fn fill_in(wording: &str, values: &[(&str, &str)]) -> String {
    let mut pieces = wording.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let filled = piece.split_once('}').and_then(|(name, rest)| {
            values.iter().find(|value| value.0 == name).map(|value| [value.1, rest])
        });
        text.extend(filled.unwrap_or(["{", piece]));
    }
    text
}
