use std::collections::BTreeMap;
use std::fmt;

/// Values by key.
pub type Properties = BTreeMap<String, Value>;

/// A value as it stands in a scene file. It prints as JSON on one line, and parses from JSON.
///
/// ```
/// # use temblor_scene::Value;
/// assert_eq!("[4e2, 300]".parse(), Ok(Value::from([400.0, 300.0])));
/// assert_eq!(Value::from([400.0, 300.0]).to_string(), "[400, 300]");
/// ```
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// `true` or `false`.
    Flag(bool),
    /// A number.
    Number(f64),
    /// Text. Colours, choices and file names are text too.
    Text(String),
    /// Values in order.
    List(Vec<Value>),
    /// Values by key.
    Record(Properties),
}

impl Value {
    /// The flag, if it is one.
    pub fn as_flag(&self) -> Option<bool> {
        if let Self::Flag(flag) = self { Some(*flag) } else { None }
    }

    /// The number, if it is one.
    pub fn as_number(&self) -> Option<f64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// The text, if it is text.
    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// The items, if it is a list.
    pub fn as_list(&self) -> Option<&[Value]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    /// The keys and values, if it is a record.
    pub fn as_record(&self) -> Option<&Properties> {
        if let Self::Record(record) = self { Some(record) } else { None }
    }

    /// The items of a list, or the values of a record.
    pub(crate) fn members(&self) -> impl Iterator<Item = &Value> {
        let fields = self.as_record().into_iter().flat_map(Properties::values);
        self.as_list().into_iter().flatten().chain(fields)
    }

    /// A record's field, or a list's item where `step` is a number.
    pub(crate) fn member(&self, step: &str) -> Option<&Value> {
        match self {
            Self::List(items) => items.get(step.parse::<usize>().ok()?),
            other => other.as_record()?.get(step),
        }
    }

    /// Every text in it, however deep.
    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || waiting.pop().inspect(|value| waiting.extend(value.members())))
            .filter_map(Self::as_text)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&crate::write::inline(self, None))
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl<T: Into<Value>, const N: usize> From<[T; N]> for Value {
    fn from(items: [T; N]) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

impl From<&Value> for serde_json::Value {
    fn from(value: &Value) -> Self {
        match value {
            Value::Flag(flag) => (*flag).into(),
            Value::Number(number) if (*number as i64) as f64 == *number => (*number as i64).into(),
            Value::Number(number) => (*number).into(),
            Value::Text(text) => text.as_str().into(),
            Value::List(items) => items.iter().map(Self::from).collect(),
            Value::Record(record) => {
                record.iter().map(|(key, value)| (key.clone(), value)).collect()
            }
        }
    }
}
