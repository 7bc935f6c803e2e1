//! Values as they are typed: `12`, `50%`, `auto`, `8, 12`, and text with no quotes.

use temblor::{NumberError, read_number};
use temblor_scene::{Kind, Value};

use crate::studio::model::Refusal;

/// What a variable's number can be. Expressions keep 15 digits.
pub(in crate::studio) const ANY_NUMBER: Kind = Kind::Number(-1e15..=1e15);

/// Whether one field can take any value of this kind.
pub(super) fn is_typable(kind: &Kind) -> bool {
    match kind {
        Kind::Flag | Kind::List(_) | Kind::Record(_) => false,
        Kind::Tuple(parts) => parts.iter().all(|part| is_typable(&part.1) && part.1 != Kind::Text),
        Kind::Either(kinds) => kinds.iter().all(is_typable),
        _ => true,
    }
}

pub(in crate::studio) fn write(value: &Value) -> String {
    match value {
        Value::Text(text) => text.clone(),
        Value::List(parts) => parts.iter().map(write).collect::<Vec<_>>().join(", "),
        other => other.to_string(),
    }
}

pub(in crate::studio) fn read(kind: &Kind, text: &str) -> Result<Value, Refusal> {
    let fitting = |value: Option<Value>| value.filter(|value| kind.check(value).is_ok());
    // Where a list would do, `4,8` is one. So people's ways of writing a number are tried last.
    let number = read_number(text, "");
    fitting(guess(kind, text)).or(fitting(number.ok().map(Value::Number))).ok_or_else(|| {
        Refusal(match number {
            Err(why @ NumberError::AmbiguousComma) if kind.is_sort_of(&0.0.into()) => {
                why.to_string()
            }
            _ => format!("“{}” is not {kind}", text.chars().take(40).collect::<String>()),
        })
    })
}

fn guess(kind: &Kind, text: &str) -> Option<Value> {
    match kind {
        Kind::Text | Kind::File(_) => Some(text.into()),
        Kind::Number(_) | Kind::Whole(_) => text.trim().parse().ok().map(Value::Number),
        Kind::Tuple(parts) => {
            let typed: Vec<_> = text.split([',', ' ']).filter(|part| !part.is_empty()).collect();
            let values = parts.iter().zip(&typed).map(|(part, text)| read(&part.1, text).ok());
            values.collect::<Option<_>>().filter(|_| typed.len() == parts.len()).map(Value::List)
        }
        Kind::Either(kinds) => kinds
            .iter()
            .find_map(|kind| guess(kind, text).filter(|value| kind.check(value).is_ok())),
        _ => Some(text.trim().into()),
    }
}

/// The number that is `steps` up from `value`, within its kind's range.
pub(super) fn stepped(kind: &Kind, value: f64, steps: f64) -> Option<Value> {
    let (range, step) = match kind {
        Kind::Number(range) if range.end() - range.start() <= 20.0 => (range, 0.01),
        Kind::Number(range) if range.end() - range.start() <= 200.0 => (range, 0.1),
        Kind::Number(range) | Kind::Whole(range) => (range, 1.0),
        Kind::Either(kinds) => return kinds.iter().find_map(|kind| stepped(kind, value, steps)),
        _ => return None,
    };
    let tidy = ((value + steps * step) * 1e6).round() / 1e6;
    Some(tidy.clamp(*range.start(), *range.end()).into())
}
