use temblor_scene::{Properties, Value};

use crate::studio::panes::form::typing::{self, ANY_NUMBER};

/// The types that the panel offers for a value.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sort {
    Number,
    Text,
    Flag,
    List,
    /// A list of records.
    Table,
    Record,
}

impl Sort {
    pub(super) const ALL: [(&str, Self); 6] = [
        ("Number", Self::Number),
        ("Text", Self::Text),
        ("Flag", Self::Flag),
        ("List", Self::List),
        ("Table", Self::Table),
        ("Record", Self::Record),
    ];

    pub(super) fn of(value: &Value) -> Self {
        match value {
            Value::Number(_) => Self::Number,
            Value::Text(_) => Self::Text,
            Value::Flag(_) => Self::Flag,
            Value::List(items) if matches!(items.first(), Some(Value::Record(_))) => Self::Table,
            Value::List(_) => Self::List,
            Value::Record(_) => Self::Record,
        }
    }

    pub(super) fn is_simple(self) -> bool {
        matches!(self, Self::Number | Self::Text | Self::Flag)
    }

    /// A value of this type that keeps what it can of `value`.
    pub(super) fn convert(self, value: &Value) -> Value {
        let named = |name: Value| Value::Record([("name".to_owned(), name)].into());
        match (self, value) {
            _ if self == Self::of(value) => value.clone(),
            (Self::Number, Value::Text(text)) => {
                typing::read(&ANY_NUMBER, text).unwrap_or(0.0.into())
            }
            (Self::Number, _) => f64::from(value.as_flag() == Some(true)).into(),
            // The 0 of a new variable was never the user's.
            (Self::Text, Value::Number(number)) if *number != 0.0 => value.to_string().into(),
            (Self::Text, _) => "".into(),
            (Self::Flag, _) => {
                (value.as_number().is_some_and(|it| it != 0.0) || *value == "true".into()).into()
            }
            (Self::List, _) => Value::List(Vec::new()),
            (Self::Table, Value::Record(_)) => [value.clone()].into(),
            (Self::Table, Value::List(items)) if !items.is_empty() => {
                Value::List(items.iter().cloned().map(named).collect())
            }
            (Self::Table, _) => [named("".into())].into(),
            (Self::Record, Value::List(items)) if Self::of(value) == Self::Table => {
                items[0].clone()
            }
            (Self::Record, _) => Value::Record(Properties::new()),
        }
    }
}

/// A value of the same shape as `value` with nothing in it, for a new item.
pub(super) fn blank(value: &Value) -> Value {
    match value {
        Value::Number(_) => 0.0.into(),
        Value::Text(_) => "".into(),
        Value::Flag(_) => false.into(),
        Value::List(_) => Value::List(Vec::new()),
        Value::Record(record) => {
            Value::Record(record.iter().map(|(key, it)| (key.clone(), blank(it))).collect())
        }
    }
}
