//! Between a scene's values and MiniJinja's.

use minijinja::value::ValueKind;

use super::Type;
use super::counted::{List, Record};
use crate::Value;
use crate::data::{Failure, VALUE_BYTES};
use crate::limits::{MAX_VALUE_BYTES, MAX_VALUE_NESTING};

/// A value as expressions see it. Its clones share their insides.
pub(crate) type Dynamic = minijinja::Value;

pub(super) const MISSING: &str = "it reads an item or a field that is not there";

/// Up to here an `f64` holds every whole number.
const LARGEST_WHOLE: f64 = (1_u64 << 53) as f64;

pub(crate) fn to_dynamic(value: &Value) -> Dynamic {
    match value {
        Value::Flag(flag) => (*flag).into(),
        Value::Number(number) => self::number(*number),
        Value::Text(text) => text.into(),
        Value::List(items) => Dynamic::from_object(List(items.iter().map(to_dynamic).collect())),
        Value::Record(record) => {
            let fields = record.iter().map(|(key, value)| (key.as_str().into(), to_dynamic(value)));
            Dynamic::from_object(Record(fields.collect()))
        }
    }
}

/// A whole number becomes an integer, which can index a list and is written with no `.0`.
fn number(number: f64) -> Dynamic {
    let is_whole = number.fract() == 0.0 && number.abs() <= LARGEST_WHOLE;
    if is_whole { (number as i64).into() } else { number.into() }
}

/// The number without the noise that binary fractions leave in its last digits.
pub(super) fn rounded(exact: f64) -> Dynamic {
    number(if exact.fract() == 0.0 {
        exact
    } else {
        format!("{exact:.14e}").parse().unwrap_or(exact)
    })
}

pub(crate) fn from_dynamic(value: &Dynamic) -> Result<Value, Failure> {
    let mut room = MAX_VALUE_BYTES;
    convert(value, MAX_VALUE_NESTING, &mut room)
}

fn convert(value: &Dynamic, levels: usize, room: &mut u64) -> Result<Value, Failure> {
    let bytes = VALUE_BYTES + value.as_str().map_or(0, str::len) as u64;
    *room = room.checked_sub(bytes).ok_or_else(Failure::value_too_large)?;
    let levels = levels.checked_sub(1).ok_or_else(Failure::value_too_deep)?;
    let members = || value.try_iter().into_iter().flatten();
    Ok(match value.kind() {
        ValueKind::Bool => value.is_true().into(),
        ValueKind::Number => match f64::try_from(value.clone()) {
            Ok(number) if number.is_finite() => number.into(),
            _ => return Err("the result is too large for a number".to_owned().into()),
        },
        ValueKind::String => value.as_str().unwrap_or_default().into(),
        ValueKind::Seq | ValueKind::Iterable => Value::List(
            members().map(|item| convert(&item, levels, room)).collect::<Result<_, _>>()?,
        ),
        ValueKind::Map => {
            let entries = members().map(|key| {
                let field = value.get_item(&key).unwrap_or_default();
                Ok((printed(convert(&key, levels, room)?)?, convert(&field, levels, room)?))
            });
            Value::Record(entries.collect::<Result<_, Failure>>()?)
        }
        _ => return Err(MISSING.to_owned().into()),
    })
}

/// A value as it shows inside text.
pub(crate) fn printed(value: Value) -> Result<String, String> {
    match value {
        Value::Text(text) => Ok(text),
        Value::Flag(flag) => Ok(flag.to_string()),
        Value::Number(number) => Ok(rounded(number).to_string()),
        Value::List(_) | Value::Record(_) => Err(unprintable(&Type::sort_of(&value))),
    }
}

pub(super) fn unprintable(found: &Type) -> String {
    format!("wrong type: {found} cannot be shown in text; take one of its parts, or `join` a list")
}
