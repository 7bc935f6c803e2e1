use temblor::paint::Color;

use crate::{Kind, Properties, Value};

/// Something that a scene does when an event happens.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Action {
    /// What to do: the file's `do`.
    pub verb: String,
    /// The `id` of the node to do it to. Only a few actions, such as `emit`, have none.
    pub target: Option<String>,
    /// The action's other keys. [`Catalog::arguments`](crate::Catalog::arguments) lists them.
    pub arguments: Properties,
    /// What must hold for it to be done: the file's `if`.
    pub condition: Option<Condition>,
}

/// A test of a node's property, made when the action's turn comes. It fails if the node is gone.
#[derive(Clone, Debug, PartialEq)]
pub struct Condition {
    /// The `id` of the node to look at.
    pub target: String,
    /// The property to look at. With `None` it is the widget's [value](crate::WidgetType::value).
    pub property: Option<String>,
    /// What must be true of it.
    pub test: Test,
}

/// What a [`Condition`] asks of a value.
#[derive(Clone, Debug, PartialEq)]
pub enum Test {
    /// Whether it is, or is not, empty: unset, or text or a list with nothing in it.
    Empty(bool),
    /// It is this.
    Equals(Value),
    /// It is not this.
    NotEquals(Value),
    /// It is a greater number.
    Above(f64),
    /// It is a smaller number.
    Below(f64),
}

impl Action {
    /// Does `verb` to the node whose `id` is `target`.
    pub fn new(verb: impl Into<String>, target: impl Into<String>) -> Self {
        Self { verb: verb.into(), target: Some(target.into()), ..Self::default() }
    }

    /// With one more argument.
    #[must_use]
    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.arguments.insert(key.to_owned(), value.into());
        self
    }

    /// The `id`s that it refers to, to change.
    pub fn references_mut(&mut self) -> impl Iterator<Item = &mut String> {
        self.target.iter_mut().chain(self.condition.iter_mut().map(|test| &mut test.target))
    }
}

impl Test {
    /// The keys of the tests, as a file has them.
    pub const KEYS: [&str; 5] = ["empty", "equals", "not_equals", "above", "below"];

    /// The test for one of the [`KEYS`](Self::KEYS), if `operand` is of the right sort for it.
    pub fn new(key: &str, operand: Value) -> Option<Self> {
        match key {
            "empty" => operand.as_flag().map(Self::Empty),
            "equals" => Some(Self::Equals(operand)),
            "not_equals" => Some(Self::NotEquals(operand)),
            "above" => operand.as_number().map(Self::Above),
            "below" => operand.as_number().map(Self::Below),
            _ => None,
        }
    }

    /// Its key and operand, as a file has them.
    pub fn entry(&self) -> (&'static str, Value) {
        match self {
            Self::Empty(wanted) => ("empty", (*wanted).into()),
            Self::Equals(value) => ("equals", value.clone()),
            Self::NotEquals(value) => ("not_equals", value.clone()),
            Self::Above(number) => ("above", (*number).into()),
            Self::Below(number) => ("below", (*number).into()),
        }
    }

    /// Whether `value`, which is of this kind, passes. `None` is a property that is not set.
    pub(crate) fn passes(&self, value: Option<&Value>, kind: &Kind) -> bool {
        let number = value.and_then(Value::as_number);
        // A colour has several spellings.
        let color = |value: &Value| value.as_text()?.parse::<Color>().ok();
        let is = |other: &Value| match (kind, value.and_then(color)) {
            (Kind::Color | Kind::ThemeColor, Some(own)) => color(other) == Some(own),
            _ => value == Some(other),
        };
        match self {
            Self::Empty(wanted) => {
                let is_blank = |value: &Value| {
                    value.as_text() == Some("") || value.as_list().is_some_and(<[_]>::is_empty)
                };
                value.is_none_or(is_blank) == *wanted
            }
            Self::Equals(wanted) => is(wanted),
            Self::NotEquals(unwanted) => !is(unwanted),
            Self::Above(bound) => number.is_some_and(|number| number > *bound),
            Self::Below(bound) => number.is_some_and(|number| number < *bound),
        }
    }
}
