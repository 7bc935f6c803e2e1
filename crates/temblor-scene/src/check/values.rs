//! Whether a value is of a [`Kind`], and if not, why.

use temblor::paint::Color;
use temblor::{ColorRole, Locale, Markup, Shortcut};

use super::Step;
use crate::suggest::{quoted, unknown};
use crate::{Assets, Field, Kind, Properties, Value};

/// What is wrong with a value, and the way from it down to the wrong part.
pub(crate) struct Mismatch {
    pub steps: Vec<Step>,
    pub message: String,
}

impl Mismatch {
    pub(super) fn under(mut self, step: Step) -> Self {
        self.steps.insert(0, step);
        self
    }

    /// The same mismatch, as one in the value of `key`.
    pub(super) fn of_key(mut self, key: &str) -> Self {
        self.message.insert_str(0, &format!("{}: ", quoted(key)));
        self.under(Step::value(key))
    }
}

impl From<String> for Mismatch {
    fn from(message: String) -> Self {
        Self { steps: Vec::new(), message }
    }
}

impl Kind {
    /// Whether `value` is of this kind, and if not, a message that says why. No file is opened.
    pub fn check(&self, value: &Value) -> Result<(), String> {
        self.verify(value, None).map_err(|mismatch| mismatch.message)
    }

    /// With `assets`, the files that it names must be readable too.
    pub(crate) fn verify(&self, value: &Value, assets: Option<&Assets>) -> Result<(), Mismatch> {
        let wrong = || Mismatch::from(self.expected(value));
        let require = |holds: bool| if holds { Ok(()) } else { Err(wrong()) };
        match (self, value) {
            (Self::Flag, Value::Flag(_))
            | (Self::Text | Self::Variable, Value::Text(_))
            | (Self::Template, _) => Ok(()),
            (Self::Number(range), Value::Number(number)) => require(range.contains(number)),
            (Self::Whole(range), Value::Number(n)) => {
                require(range.contains(n) && n.fract() == 0.0)
            }
            (Self::Measure(range, unit), Value::Text(text)) => {
                let number = text.strip_suffix(unit).and_then(|number| number.parse().ok());
                require(number.is_some_and(|number| range.contains(&number)))
            }
            (Self::Choice(names), Value::Text(name)) if names.contains(&name.as_str()) => Ok(()),
            (Self::Choice(names), Value::Text(name)) => {
                let all =
                    if names.len() <= 10 { format!(" (it can be {self})") } else { String::new() };
                Err((unknown("value", name, names.iter().copied()) + &all).into())
            }
            (Self::Color | Self::ThemeColor, Value::Text(text)) => Ok(self.color(text)?),
            (Self::Shortcut, Value::Text(text)) => require(text.parse::<Shortcut>().is_ok()),
            (Self::Locale, Value::Text(text)) => require(text.parse::<Locale>().is_ok()),
            (Self::Markup, Value::Text(text)) => {
                Ok(Markup::parse(text).map(drop).map_err(|error| error.to_string())?)
            }
            (Self::File(kind), Value::Text(name)) => {
                Ok(assets.map_or(Ok(()), |assets| assets.check(name, *kind))?)
            }
            (Self::Tuple(parts), Value::List(items)) if parts.len() == items.len() => {
                each(parts.iter().map(|part| &part.1), items, assets)
            }
            (Self::List(item), Value::List(items)) => {
                each(std::iter::repeat(&**item), items, assets)
            }
            (Self::Record(fields), Value::Record(_)) if fields.is_empty() => Ok(()),
            (Self::Record(fields), Value::Record(record)) => {
                mismatches(fields.iter(), &[], record, assets).next().map_or(Ok(()), Err)
            }
            (Self::Either(kinds), _) => {
                let mut tried = Vec::new();
                for kind in kinds.iter().filter(|kind| kind.is_sort_of(value)) {
                    match kind.verify(value, assets) {
                        Ok(()) => return Ok(()),
                        Err(mismatch) => tried.push(mismatch),
                    }
                }
                // One that had no rival, or that got inside the value, says the most.
                let is_alone = tried.len() == 1 && self.unquoted(value).is_none();
                let got_inside = |one: &Mismatch| !matches!(one.steps[..], [] | [Step::Key(_)]);
                Err(tried.into_iter().find(|one| is_alone || got_inside(one)).unwrap_or_else(wrong))
            }
            _ => Err(wrong()),
        }
    }

    fn color(&self, text: &str) -> Result<(), String> {
        let roles = || ColorRole::ALL.iter().map(|role| role.name());
        let takes_roles = *self == Self::ThemeColor;
        if text.parse::<Color>().is_ok() || (takes_roles && roles().any(|role| role == text)) {
            return Ok(());
        }
        let how = "write #rgb, #rgba, #rrggbb or #rrggbbaa";
        if takes_roles && !text.starts_with('#') && format!("#{text}").parse::<Color>().is_err() {
            return Err(format!("{} (or {how})", unknown("theme colour", text, roles())));
        }
        Err(format!("{} is not a colour; {how}", quoted(text)))
    }

    /// The number or flag inside text, where this kind would take one.
    fn unquoted(&self, value: &Value) -> Option<Value> {
        let text = value.as_text()?.trim();
        let number = text.parse().ok().filter(|number: &f64| number.is_finite());
        let meant = number.map(Value::Number).or(text.parse().ok().map(Value::Flag));
        meant.filter(|meant| self.is_sort_of(meant))
    }

    fn expected(&self, value: &Value) -> String {
        let found = match value {
            Value::Text(text) => format!("the text {}", quoted(text)),
            Value::List(items) => format!("a list of {}", items.len()),
            Value::Record(_) => "an object".to_owned(),
            Value::Number(number) if !number.is_finite() => number.to_string(),
            Value::Flag(_) | Value::Number(_) => value.to_string(),
        };
        let advice = match (self.unquoted(value), value) {
            (Some(meant), _) => format!("; write {meant} without quotes"),
            (_, Value::Flag(_) | Value::Number(_)) if *self == Self::Text => {
                "; put it in quotes".to_owned()
            }
            _ => String::new(),
        };
        format!("expected {self}, found {found}{advice}")
    }
}

fn each<'a>(
    kinds: impl Iterator<Item = &'a Kind>,
    items: &[Value],
    assets: Option<&Assets>,
) -> Result<(), Mismatch> {
    kinds.zip(items).enumerate().try_for_each(|(index, (kind, item))| {
        kind.verify(item, assets).map_err(|mismatch| mismatch.under(Step::Item(index)))
    })
}

/// All that is wrong with an object that has these fields. `others` are its keys that are not in `record`.
pub(super) fn mismatches<'a>(
    fields: impl Iterator<Item = &'a Field> + Clone + 'a,
    others: &'a [&'a str],
    record: &'a Properties,
    assets: Option<&'a Assets>,
) -> impl Iterator<Item = Mismatch> + 'a {
    let required = fields.clone().filter(|field| field.required);
    let missing = required.filter(|field| !record.contains_key(field.name)).map(|field| {
        Mismatch::from(format!("`{}` is missing; it should be {}", field.name, field.kind))
    });
    let wrong = record.iter().filter_map(move |(key, value)| {
        let Some(field) = fields.clone().find(|field| field.name == key) else {
            let names = fields.clone().map(|field| field.name).chain(others.iter().copied());
            return Some(Mismatch::from(unknown("key", key, names)).under(Step::Key(key.clone())));
        };
        Some(field.kind.verify(value, assets).err()?.of_key(key))
    });
    wrong.chain(missing)
}
