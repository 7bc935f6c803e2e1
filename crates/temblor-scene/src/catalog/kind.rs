use std::fmt;
use std::ops::RangeInclusive;

use crate::Value;

/// The values that a key can have. It prints as a phrase, such as "a number from 0 to 1".
#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// `true` or `false`.
    Flag,
    /// A number in this range.
    Number(RangeInclusive<f64>),
    /// A whole number in this range.
    Whole(RangeInclusive<f64>),
    /// Text made of a number in this range and a unit, such as `"50%"`.
    Measure(RangeInclusive<f64>, &'static str),
    /// Any text.
    Text,
    /// One of these names.
    Choice(Vec<&'static str>),
    /// A colour such as `"#1e1e2e"`.
    Color,
    /// A colour, or the name of one of the theme's, such as `"accent"`.
    ThemeColor,
    /// Keys to press, such as `"Ctrl+S"`.
    Shortcut,
    /// A language and perhaps a region, such as `"ar-EG"`.
    Locale,
    /// Text with tags, such as `"<b>Run</b>"`.
    Markup,
    /// The path of a file, from the scene's folder.
    File(FileKind),
    /// A list with one value for each of these, which have names for people.
    Tuple(Vec<(&'static str, Kind)>),
    /// A list of any length.
    List(Box<Kind>),
    /// An object with these keys. With none, it takes any keys and values.
    Record(Vec<Field>),
    /// Any one of these. The usual one is first.
    Either(Vec<Kind>),
    /// The name of a variable, or a way into one, such as `"order.name"`.
    Variable,
    /// Any value. Each text in it is a template, such as `"{{ n + 1 }}"`.
    Template,
}

/// What a [`Kind::File`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FileKind {
    /// A picture.
    Picture,
    /// A font.
    Font,
    /// A theme.
    Theme,
    /// The frames of a sprite: a picture, an animated one, or the JSON of Aseprite or Lottie.
    Sheet,
}

/// A key, and what it can be given.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Field {
    /// The key.
    pub name: &'static str,
    /// A sentence about what it does.
    pub help: &'static str,
    /// The values that it can have.
    pub kind: Kind,
    /// What it is when it is not given. With `None` it is unset, or follows the theme.
    pub default: Option<Value>,
    /// Whether it must be given.
    pub required: bool,
}

impl Field {
    pub(crate) fn new(name: &'static str, help: &'static str, kind: Kind) -> Self {
        Self { name, help, kind, default: None, required: false }
    }

    pub(crate) fn required(self) -> Self {
        Self { required: true, ..self }
    }
}

impl Kind {
    /// A longer list of names would bury the message that it is in.
    const MOST_CHOICES_LISTED: usize = 48;

    /// A valid value, for a form to start from.
    pub fn example(&self) -> Value {
        let near_zero = |range: &RangeInclusive<f64>| 0_f64.clamp(*range.start(), *range.end());
        match self {
            Self::Flag => false.into(),
            Self::Number(range) | Self::Whole(range) => near_zero(range).into(),
            Self::Measure(range, unit) => format!("{}{unit}", near_zero(range)).into(),
            Self::Text | Self::Variable | Self::Template => "".into(),
            Self::Choice(names) => names.first().copied().unwrap_or_default().into(),
            Self::Color | Self::ThemeColor => "#808080".into(),
            Self::Locale => "de".into(),
            Self::Markup => "<b>Text</b>".into(),
            Self::Shortcut => "Ctrl+Enter".into(),
            Self::File(FileKind::Picture | FileKind::Sheet) => "picture.png".into(),
            Self::File(FileKind::Font) => "font.ttf".into(),
            Self::File(FileKind::Theme) => "theme.json".into(),
            Self::Tuple(parts) => Value::List(parts.iter().map(|part| part.1.example()).collect()),
            Self::List(_) => Value::List(Vec::new()),
            Self::Record(fields) => {
                let required = fields.iter().filter(|field| field.required);
                Value::Record(required.map(|f| (f.name.to_owned(), f.kind.example())).collect())
            }
            Self::Either(kinds) => kinds[0].example(),
        }
    }

    /// Shows `visitor` each file name in a value of this kind.
    pub fn visit_files(&self, value: &mut Value, visitor: &mut dyn FnMut(&mut String, FileKind)) {
        match (self, value) {
            (Self::File(kind), Value::Text(name)) => visitor(name, *kind),
            (Self::List(kind), Value::List(items)) => {
                items.iter_mut().for_each(|item| kind.visit_files(item, visitor));
            }
            (Self::Tuple(parts), Value::List(items)) => {
                items.iter_mut().zip(parts).for_each(|(item, it)| it.1.visit_files(item, visitor));
            }
            (Self::Record(fields), Value::Record(record)) => {
                for field in fields {
                    if let Some(value) = record.get_mut(field.name) {
                        field.kind.visit_files(value, visitor);
                    }
                }
            }
            (Self::Either(kinds), value) => {
                if let Some(kind) = kinds.iter().find(|kind| kind.check(value).is_ok()) {
                    kind.visit_files(value, visitor);
                }
            }
            _ => {}
        }
    }

    /// Whether `value` is of the right sort: a number, text, a list and so on. It may still be wrong.
    pub fn is_sort_of(&self, value: &Value) -> bool {
        match self {
            Self::Template => true,
            Self::Flag => value.as_flag().is_some(),
            Self::Number(_) | Self::Whole(_) => value.as_number().is_some(),
            Self::Tuple(_) | Self::List(_) => value.as_list().is_some(),
            Self::Record(_) => value.as_record().is_some(),
            Self::Either(kinds) => kinds.iter().any(|kind| kind.is_sort_of(value)),
            _ => value.as_text().is_some(),
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let span = |range: &RangeInclusive<f64>| format!("{} to {}", range.start(), range.end());
        match self {
            Self::Flag => f.write_str("true or false"),
            Self::Number(range) => write!(f, "a number from {}", span(range)),
            Self::Whole(range) if range.start() == range.end() => write!(f, "{}", range.start()),
            Self::Whole(range) => write!(f, "a whole number from {}", span(range)),
            Self::Measure(range, unit) => {
                write!(f, "\"{}{unit}\" to \"{}{unit}\"", range.start(), range.end())
            }
            Self::Text => f.write_str("text"),
            Self::Variable => f.write_str("a variable, such as \"n\" or \"order.name\""),
            Self::Template => f.write_str("a value, or a template such as \"{{ n + 1 }}\""),
            Self::Choice(names) if names.len() > Self::MOST_CHOICES_LISTED => {
                write!(f, "one of {} names, such as \"{}\"", names.len(), names[names.len() / 2])
            }
            Self::Choice(names) => f.write_str(&or(names.iter().map(|name| format!("\"{name}\"")))),
            Self::Color => f.write_str("a colour such as \"#1e1e2e\""),
            Self::ThemeColor => f.write_str("a colour such as \"#1e1e2e\" or \"accent\""),
            Self::Locale => f.write_str("a locale such as \"de\" or \"ar-EG\""),
            Self::Markup => f.write_str("text with tags, such as \"<b>Run</b>\""),
            Self::Shortcut => f.write_str("keys such as \"Ctrl+S\""),
            Self::File(FileKind::Picture) => f.write_str("the path of a picture"),
            Self::File(FileKind::Sheet) => {
                f.write_str("the path of a sprite sheet or an animation")
            }
            Self::File(FileKind::Font) => f.write_str("the path of a font"),
            Self::File(FileKind::Theme) => f.write_str("the path of a theme file"),
            Self::Tuple(parts) => {
                write!(f, "[{}]", parts.iter().map(|part| part.0).collect::<Vec<_>>().join(", "))
            }
            Self::List(item) => write!(f, "a list, each item {item}"),
            Self::Record(fields) if fields.is_empty() => f.write_str("an object with any keys"),
            Self::Record(fields) => {
                let names: Vec<_> = fields.iter().map(|field| field.name).collect();
                write!(f, "an object {{{}}}", names.join(", "))
            }
            Self::Either(kinds) => f.write_str(&or(kinds.iter().map(Self::to_string))),
        }
    }
}

/// "a, b or c".
fn or(items: impl Iterator<Item = String>) -> String {
    let items: Vec<String> = items.collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => items.concat(),
    }
}
