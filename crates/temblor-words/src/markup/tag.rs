//! The syntax of one tag, and the values in it.

use std::ops::RangeInclusive;
use std::time::Duration;

use temblor_core::{ColorRole, ThemeColor};

use super::ESCAPES;

/// The longest time that a tag can give, in milliseconds.
const LONGEST: f64 = 3_600_000.0;

/// `<name=value key=value flag>`. Its own value is kept as the setting that has its name.
pub(super) struct Tag<'a> {
    pub(super) name: &'a str,
    settings: Vec<Setting<'a>>,
    /// The keys that have been asked for, to list if one is left over.
    known: Vec<&'static str>,
}

#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    key: &'a str,
    value: &'a str,
    /// Whether it has an `=`. The value may still be empty.
    has_value: bool,
}

impl<'a> Tag<'a> {
    /// Reads what follows a `<`, and gives the text after the `>`.
    pub(super) fn read(mut rest: &'a str) -> Result<(Self, &'a str), String> {
        let mut settings = Vec::new();
        let after = loop {
            rest = rest.trim_start();
            if let Some(after) = rest.strip_prefix('>').or(rest.strip_prefix("/>")) {
                break after;
            }
            let after_key = rest.trim_start_matches(|it: char| it.is_alphanumeric() || it == '_');
            let key = &rest[..rest.len() - after_key.len()];
            if key.is_empty() {
                return Err(
                    "a tag has no `>` to end it; write `&lt;` for the sign itself".to_owned()
                );
            }
            let (value, after) =
                after_key.strip_prefix('=').map_or(Ok(("", after_key)), split_value)?;
            settings.push(Setting { key, value, has_value: after_key.starts_with('=') });
            rest = after;
        };
        let name = settings.first().ok_or("a tag has no name")?.key;
        Ok((Self { name, settings, known: Vec::new() }, after))
    }

    /// The value that follows its name.
    pub(super) fn own(&mut self, example: &str) -> Result<Setting<'a>, String> {
        let (own, name) = (self.settings[0], self.name);
        self.settings[0].has_value = false;
        let missing = || format!("`<{name}>` needs a value, as in `<{name}={example}>`");
        Some(own).filter(|own| own.has_value).ok_or_else(missing)
    }

    /// Takes a setting out, if it is given.
    pub(super) fn take(&mut self, key: &'static str) -> Option<Setting<'a>> {
        self.known.push(key);
        let index = self.settings.iter().skip(1).position(|it| it.key == key)?;
        Some(self.settings.remove(index + 1))
    }

    /// Checks that all of it has been used.
    pub(super) fn finish(self) -> Result<(), String> {
        let name = self.name;
        match self.settings.get(1).map(|it| it.key) {
            None if !self.settings[0].has_value => Ok(()),
            None => Err(format!("`<{name}>` takes no value after its name")),
            Some(key) if self.known.contains(&key) => Err(format!("`<{name}>` has `{key}` twice")),
            Some(key) if self.known.is_empty() => {
                Err(format!("`<{name}>` has no setting {}", quoted(key)))
            }
            Some(key) => Err(format!(
                "`<{name}>` has no setting {}; it has {}",
                quoted(key),
                self.known.join(", ")
            )),
        }
    }
}

/// Splits off the value at the start of `text`, which is in quotes or goes up to a space or the tag's end.
fn split_value(text: &str) -> Result<(&str, &str), String> {
    if let Some(inside) = text.strip_prefix('"') {
        return inside.split_once('"').ok_or_else(|| "a value has no `\"` to end it".to_owned());
    }
    Ok(text.split_at(text.find(|it: char| it.is_whitespace() || it == '>').unwrap_or(text.len())))
}

impl Setting<'_> {
    pub(super) fn text(self) -> String {
        unescape(self.value)
    }

    pub(super) fn number(self, range: RangeInclusive<f64>) -> Result<f64, String> {
        let number = self.bare().parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            self.refusal(&format!("a number from {} to {}", range.start(), range.end()))
        })
    }

    pub(super) fn milliseconds(self) -> Result<Duration, String> {
        self.number(0.0..=LONGEST).map(|time| Duration::from_secs_f64(time / 1000.0))
    }

    pub(super) fn color(self) -> Result<ThemeColor, String> {
        let role = ColorRole::ALL.iter().find(|role| role.name() == self.bare());
        let color =
            role.map(|&role| role.into()).or(self.bare().parse().ok().map(ThemeColor::Fixed));
        color.ok_or_else(|| self.refusal("a colour such as #ff8800, or a role such as danger"))
    }

    /// The one of `choices` that it names.
    pub(super) fn choice<T: Clone>(
        self,
        choices: &[T],
        name_of: impl Fn(&T) -> &str,
    ) -> Result<T, String> {
        let names = || choices.iter().map(&name_of).collect::<Vec<_>>().join(", ");
        let found = choices.iter().find(|it| name_of(it) == self.bare());
        found.cloned().ok_or_else(|| self.refusal(&format!("one of {}", names())))
    }

    /// Checks that it has no value.
    pub(super) fn flag(self) -> Result<(), String> {
        if self.has_value { Err(self.refusal("given with no value")) } else { Ok(()) }
    }

    /// The value without the slash of a tag such as `<pause=300/>`.
    fn bare(&self) -> &str {
        self.value.trim_end_matches('/')
    }

    fn refusal(self, wanted: &str) -> String {
        format!("`{}` must be {wanted}, and is {}", self.key, quoted(self.value))
    }
}

/// Text with each escape turned back. A `&` that starts none stands for itself.
pub(super) fn unescape(text: &str) -> String {
    ESCAPES.iter().rev().fold(text.to_owned(), |text, (sign, escape)| text.replace(escape, sign))
}

/// Some of the user's text, short enough for a message.
pub(super) fn quoted(text: &str) -> String {
    let shown = &text[..text.floor_char_boundary(40)];
    format!("`{shown}{}`", if shown.len() < text.len() { "…" } else { "" })
}
