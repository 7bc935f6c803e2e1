use temblor::paint::Color;

use crate::{Each, Kind, Properties, Value};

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
    /// The list for whose items it is done, once each.
    pub each: Option<Box<Each>>,
}

/// What must hold for an action to be done. It is tested when the action's turn comes.
#[derive(Clone, Debug, PartialEq)]
pub enum Condition {
    /// A test of a node's property. It fails if the node is gone.
    Property {
        /// The `id` of the node to look at.
        target: String,
        /// The property to look at. With `None` it is the widget's [value](crate::WidgetType::value).
        property: Option<String>,
        /// What must be true of it.
        test: Test,
    },
    /// A template that must be true, such as `{{ n < 4 }}`.
    Template(String),
}

impl Condition {
    /// The `id` of the node that it looks at, if it looks at one.
    pub fn target(&self) -> Option<&str> {
        if let Self::Property { target, .. } = self { Some(target) } else { None }
    }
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

    /// Gives a variable a value, in which any text is a template.
    pub fn assign(variable: &str, to: impl Into<Value>) -> Self {
        Self { verb: "assign".to_owned(), ..Self::default() }
            .with("variable", variable)
            .with("to", to)
    }

    /// With one more argument.
    #[must_use]
    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.arguments.insert(key.to_owned(), value.into());
        self
    }

    /// Its `to` or its `with`, in which each text is a template.
    pub(crate) fn templates(&self) -> impl Iterator<Item = &Value> {
        ["to", "with"]
            .into_iter()
            .filter(|_| self.target.is_none())
            .filter_map(|key| self.arguments.get(key))
    }

    /// The `id`s that it refers to.
    pub fn references(&self) -> impl Iterator<Item = &str> {
        self.target.as_deref().into_iter().chain(self.condition.iter().flat_map(Condition::target))
    }

    /// The `id`s that it refers to, to change.
    pub fn references_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let tested = match &mut self.condition {
            Some(Condition::Property { target, .. }) => Some(target),
            _ => None,
        };
        self.target.iter_mut().chain(tested)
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
