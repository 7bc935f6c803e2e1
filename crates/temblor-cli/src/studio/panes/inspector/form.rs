//! A form as data: what it shows, and the edit that each of its controls makes.

use std::rc::Rc;

use temblor::Icon;
use temblor_scene::{Field, FileKind, Kind, Value};

use crate::studio::look;
use crate::studio::model::{Edit, Refusal};

/// Makes the edit that puts a value in some place, or with `None` takes it away.
pub(super) type Setter = Rc<dyn Fn(Option<Value>) -> Edit>;
/// Makes the edit that some typed text stands for.
pub(super) type Parser = Rc<dyn Fn(&str) -> Result<Edit, Refusal>>;

#[derive(Default)]
pub(super) struct Form {
    pub rows: Vec<Row>,
}

pub(super) struct Row {
    pub label: String,
    pub help: &'static str,
    /// How deeply its value is nested in lists and records. The label is indented by this.
    pub depth: usize,
    /// The last control is the button for the [`RowAction`].
    pub controls: Vec<Control>,
}

/// What the button at the end of a row does.
#[derive(Clone)]
pub(super) enum RowAction {
    None,
    /// Goes back to the default.
    Reset(Edit),
    Remove(Edit),
}

#[derive(Clone)]
pub(super) struct Control {
    /// What screen readers call it.
    pub name: String,
    pub kind: ControlKind,
}

#[derive(Clone)]
pub(super) enum ControlKind {
    Field {
        text: String,
        /// The placeholder, which is the value that applies while the field is empty.
        hint: String,
        parse: Parser,
        /// For a number, this makes the edit that raises it by a count of steps.
        step: Option<Rc<dyn Fn(f64) -> Edit>>,
        /// Whether it can have several lines.
        allows_lines: bool,
    },
    Switch {
        is_on: bool,
        put: Setter,
    },
    Menu {
        options: Vec<String>,
        selected: Option<usize>,
        choose: Rc<dyn Fn(usize) -> Edit>,
    },
    Swatch {
        color: Option<String>,
        is_themed: bool,
        put: Setter,
    },
    /// A button with its name on it.
    Button(Edit),
    /// A button with an icon. With no edit it is not shown.
    Tool(Icon, Option<Edit>),
    Browse(FileKind, Setter),
}

/// A value that the form edits: a property, an action's argument, or a part of one of those.
#[derive(Clone)]
pub(super) struct Slot<'a> {
    /// The name for screen readers: the labels of the enclosing values, and then its own.
    pub name: String,
    pub label: String,
    pub help: &'static str,
    pub depth: usize,
    pub kind: &'a Kind,
    pub given: Option<Value>,
    /// The value that applies if the scene gives none.
    pub fallback: Option<Value>,
    pub presence: Presence,
    pub put: Setter,
}

/// What taking a slot's value away means.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Presence {
    Required,
    Optional,
    /// The slot goes too, as it is an item of a list.
    Item,
}

impl<'a> Slot<'a> {
    pub(super) fn of_field(
        field: &'a Field,
        name: String,
        given: Option<Value>,
        put: Setter,
    ) -> Self {
        let presence = if field.required { Presence::Required } else { Presence::Optional };
        let (label, fallback) = (look::title(field.name), field.default.clone());
        Self {
            name,
            label,
            help: field.help,
            depth: 0,
            kind: &field.kind,
            given,
            fallback,
            presence,
            put,
        }
    }

    pub(super) fn value(&self) -> Option<&Value> {
        self.given.as_ref().or(self.fallback.as_ref())
    }

    pub(super) fn control(&self, kind: ControlKind) -> Control {
        Control { name: self.name.clone(), kind }
    }

    pub(super) fn action(&self) -> RowAction {
        match self.presence {
            Presence::Optional if self.given.is_some() => RowAction::Reset((self.put)(None)),
            Presence::Item => RowAction::Remove((self.put)(None)),
            _ => RowAction::None,
        }
    }
}

impl Row {
    /// The button at the row's end is called "Reset" or "Remove", followed by `name`.
    pub(super) fn new(
        label: &str,
        name: &str,
        help: &'static str,
        depth: usize,
        mut controls: Vec<Control>,
        action: RowAction,
    ) -> Self {
        let (verb, kind) = match action {
            RowAction::None => ("Reset", ControlKind::Tool(Icon::Restart, None)),
            RowAction::Reset(edit) => ("Reset", ControlKind::Tool(Icon::Restart, Some(edit))),
            RowAction::Remove(edit) => ("Remove", ControlKind::Tool(Icon::Trash, Some(edit))),
        };
        controls.push(Control { name: format!("{verb} {}", name.to_lowercase()), kind });
        Self { label: label.to_owned(), help, depth, controls }
    }
}

impl Form {
    pub(super) fn push(
        &mut self,
        label: &str,
        help: &'static str,
        depth: usize,
        controls: Vec<Control>,
        action: RowAction,
    ) {
        self.rows.push(Row::new(label, label, help, depth, controls, action));
    }
}

impl ControlKind {
    /// A menu of things that have names. `choose` makes the edit for one.
    pub(super) fn menu<T: 'static>(
        options: impl IntoIterator<Item = (String, T)>,
        is_selected: impl Fn(&T) -> bool,
        choose: impl Fn(&T) -> Edit + 'static,
    ) -> Self {
        let (options, things): (Vec<_>, Vec<_>) = options.into_iter().unzip();
        let selected = things.iter().position(is_selected);
        Self::Menu { options, selected, choose: Rc::new(move |index| choose(&things[index])) }
    }
}
