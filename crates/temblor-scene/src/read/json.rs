//! JSON with comments and trailing commas, and with the place of everything in it.

use std::collections::HashSet;
use std::ops::Range;

use jsonc_parser::ast::{Comment, Object, ObjectProp, ObjectPropName, Value as Json};
use jsonc_parser::common::Ranged;
use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::{CollectOptions, CommentCollectionStrategy, ParseOptions};

use crate::check::{Step, too_deep};
use crate::limits::MAX_VALUE_NESTING;
use crate::suggest::{MISSPELT, likeness, quoted, unknown};
use crate::{Kind, Properties, Value};

/// Why reading cannot go on.
pub(super) struct Refusal {
    pub bytes: Range<usize>,
    pub message: String,
    pub node: Option<String>,
}

impl Refusal {
    pub(super) fn new(bytes: Range<usize>, message: impl Into<String>) -> Self {
        Self { bytes, message: message.into(), node: None }
    }

    pub(super) fn at(json: &Json, message: impl Into<String>) -> Self {
        Self::new(span(json), message)
    }
}

pub(super) fn parse(text: &str) -> Result<(Json<'_>, Vec<Comment<'_>>), Refusal> {
    let options = ParseOptions {
        allow_comments: true,
        allow_trailing_commas: true,
        allow_loose_object_property_names: false,
        allow_missing_commas: false,
        allow_single_quoted_strings: false,
        allow_hexadecimal_numbers: false,
        allow_unary_plus_numbers: true,
        allow_bare_decimal_point_numbers: true,
        allow_non_finite_numbers: false,
        allow_extended_string_escapes: false,
    };
    let collect = CollectOptions { comments: CommentCollectionStrategy::Separate, tokens: false };
    let parsed =
        jsonc_parser::parse_to_ast(text, &collect, &options).map_err(|e| explain(text, &e))?;
    let json = parsed.value.ok_or_else(|| Refusal::new(0..0, "the text is empty"))?;
    Ok((json, parsed.comments.map(|all| all.all_comments().to_vec()).unwrap_or_default()))
}

fn explain(text: &str, error: &ParseError) -> Refusal {
    let start = text.floor_char_boundary(error.range().start);
    let symbol = text[start..].chars().next();
    let cause = match (error.kind(), symbol) {
        (ParseErrorKind::NestingDepthExceeded, _) => too_deep(),
        (_, Some('“' | '”' | '„' | '‘' | '’')) => {
            "curly quotes; write straight ones (\")".to_owned()
        }
        (_, Some('#')) => "a comment starts with //, and a colour needs quotes".to_owned(),
        (_, Some('`')) => "a Markdown fence; keep only the JSON inside it".to_owned(),
        (ParseErrorKind::UnexpectedWord | ParseErrorKind::NonFiniteNumbersNotAllowed, _) => {
            let word = text[start..]
                .split(|symbol: char| !symbol.is_alphanumeric() && symbol != '-')
                .next();
            format!(
                "{} is not a number, `true`, `false` or text in quotes",
                quoted(word.unwrap_or_default())
            )
        }
        (ParseErrorKind::ExpectedStringObjectProperty, _) => "a key needs double quotes".to_owned(),
        (ParseErrorKind::UnexpectedToken, Some(symbol)) => {
            format!("unexpected {} (U+{:04X})", quoted(&symbol.to_string()), u32::from(symbol))
        }
        (kind, _) => {
            let sentence = kind.to_string();
            sentence[..1].to_lowercase() + &sentence[1..]
        }
    };
    Refusal::new(start..start + 1, format!("invalid JSON: {cause}"))
}

/// The bytes to point at: all of a short value, and the bracket that opens a list or an object.
pub(super) fn span(json: &Json) -> Range<usize> {
    match json {
        Json::Object(_) | Json::Array(_) => json.start()..json.start() + 1,
        _ => json.start()..json.end(),
    }
}

pub(super) fn key_span(entry: &ObjectProp) -> Range<usize> {
    match &entry.name {
        ObjectPropName::String(name) => name.range.start..name.range.end,
        ObjectPropName::Word(name) => name.range.start..name.range.end,
    }
}

pub(super) fn entry<'a, 'b>(object: &'b Object<'a>, key: &str) -> Option<&'b ObjectProp<'a>> {
    object.properties.iter().find(|entry| entry.name.as_str() == key)
}

/// The bytes that `steps` lead to, or as near as they get.
pub(super) fn locate(mut json: &Json, steps: &[Step]) -> Range<usize> {
    for step in steps {
        let next = match (step, json) {
            (Step::Key(key), Json::Object(object)) => {
                return entry(object, key).map_or(span(json), key_span);
            }
            (Step::Value(key), Json::Object(object)) => {
                entry(object, key).map(|entry| &entry.value)
            }
            (Step::Item(index), Json::Array(array)) => array.elements.get(*index),
            _ => None,
        };
        let Some(next) = next else { break };
        json = next;
    }
    span(json)
}

/// The object that `json` must be, with no key twice. `what` names it for the message.
pub(super) fn object<'a, 'b>(json: &'b Json<'a>, what: &str) -> Result<&'b Object<'a>, Refusal> {
    let Json::Object(object) = json else {
        return Err(Refusal::at(json, format!("{what} must be an object, in {{ and }}")));
    };
    let mut seen = HashSet::new();
    match object.properties.iter().find(|entry| !seen.insert(entry.name.as_str())) {
        Some(twice) => Err(Refusal::new(
            key_span(twice),
            format!("duplicate key {}", quoted(twice.name.as_str())),
        )),
        None => Ok(object),
    }
}

/// Refuses an object that has any key but these.
pub(super) fn only_keys(object: &Object, keys: &[&str]) -> Result<(), Refusal> {
    match object.properties.iter().find(|entry| !keys.contains(&entry.name.as_str())) {
        Some(stray) => Err(Refusal::new(
            key_span(stray),
            unknown("key", stray.name.as_str(), keys.iter().copied()),
        )),
        None => Ok(()),
    }
}

/// The values in an entry, which must be an object.
pub(super) fn record(entry: &ObjectProp) -> Result<Properties, Refusal> {
    let entries = object(&entry.value, &quoted(entry.name.as_str()))?.properties.iter();
    entries.map(|entry| Ok((entry.name.as_str().to_owned(), value(&entry.value)?))).collect()
}

/// The items of the list that `json` must be.
pub(super) fn list<'a, 'b>(json: &'b Json<'a>, what: &str) -> Result<&'b [Json<'a>], Refusal> {
    match json {
        Json::Array(array) => Ok(&array.elements),
        _ => Err(Refusal::at(json, format!("{what} must be a list, in [ and ]"))),
    }
}

/// The value of a key that must be there. If it is not, a misspelling of it is pointed at.
pub(super) fn required<'a, 'b>(
    object: &'b Object<'a>,
    key: &str,
    example: &str,
) -> Result<&'b ObjectProp<'a>, Refusal> {
    entry(object, key).ok_or_else(|| {
        let misspelt = |entry: &&ObjectProp| likeness(entry.name.as_str(), key) >= MISSPELT;
        match object.properties.iter().find(misspelt) {
            Some(near) => Refusal::new(key_span(near), unknown("key", near.name.as_str(), [key])),
            None => {
                let message = format!("`{key}` is missing; add it, as in \"{key}\": {example}");
                Refusal::new(object.range.start..object.range.start + 1, message)
            }
        }
    })
}

/// The value of an entry, which must be of this kind.
pub(super) fn typed(entry: &ObjectProp, kind: &Kind) -> Result<Value, Refusal> {
    let found = value(&entry.value)?;
    let explain = |why| Refusal::at(&entry.value, format!("`{}`: {why}", entry.name.as_str()));
    kind.check(&found).map_err(explain)?;
    Ok(found)
}

/// The value of an entry, which must be text.
pub(super) fn text(entry: &ObjectProp) -> Result<String, Refusal> {
    Ok(typed(entry, &Kind::Text)?.as_text().unwrap_or_default().to_owned())
}

pub(super) fn value(json: &Json) -> Result<Value, Refusal> {
    nested_value(json, MAX_VALUE_NESTING)
}

fn nested_value(json: &Json, room: usize) -> Result<Value, Refusal> {
    let Some(room) = room.checked_sub(1) else {
        let message =
            format!("a value is nested too deeply; the limit is {MAX_VALUE_NESTING} levels");
        return Err(Refusal::at(json, message));
    };
    match json {
        Json::BooleanLit(flag) => Ok(flag.value.into()),
        Json::StringLit(text) => Ok((&*text.value).into()),
        Json::NumberLit(number) => match number.value.parse::<f64>() {
            Ok(number) if number.is_finite() => Ok(number.into()),
            _ => Err(Refusal::at(
                json,
                format!("the number {} is out of range", quoted(number.value)),
            )),
        },
        Json::Array(array) => {
            let items = array.elements.iter().map(|item| nested_value(item, room));
            items.collect::<Result<_, _>>().map(Value::List)
        }
        Json::Object(_) => {
            let entries = object(json, "it")?.properties.iter().map(|entry| {
                Ok((entry.name.as_str().to_owned(), nested_value(&entry.value, room)?))
            });
            entries.collect::<Result<_, _>>().map(Value::Record)
        }
        Json::NullKeyword(_) => {
            Err(Refusal::at(json, "`null` is not a value here; leave the key out"))
        }
    }
}
