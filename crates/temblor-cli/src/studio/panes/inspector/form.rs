//! A form as data: what it shows, and the edit that each of its controls makes.

use std::rc::Rc;

use temblor::Icon;
use temblor_scene::{Field, FileKind, Kind, Value};

use crate::studio::look;
use crate::studio::model::{Edit, Refusal};

/// Makes the edit that puts a value in some place, or with `None` takes it away.
pub(super) type Put = Rc<dyn Fn(Option<Value>) -> Edit>;
/// Makes the edit that some typed text stands for.
pub(super) type Enter = Rc<dyn Fn(&str) -> Result<Edit, Refusal>>;

#[derive(Default)]
pub(super) struct Form {
    pub rows: Vec<Row>,
}

pub(super) struct Row {
    pub label: String,
    pub help: &'static str,
    /// How many values it is inside.
    pub depth: usize,
    /// The last is the [`Tail`]'s button.
    pub controls: Vec<Control>,
}

/// What the button at the end of a row does.
#[derive(Clone)]
pub(super) enum Tail {
    None,
    /// Goes back to the default.
    Reset(Edit),
    Remove(Edit),
}

#[derive(Clone)]
pub(super) struct Control {
    /// What screen readers call it.
    pub name: String,
    pub face: Face,
}

#[derive(Clone)]
pub(super) enum Face {
    Field {
        text: String,
        /// What shows while it is empty: the value that is then in force.
        hint: String,
        enter: Enter,
        /// Makes the edit that is so many steps up, for a number.
        nudge: Option<Rc<dyn Fn(f64) -> Edit>>,
        /// Whether it can have several lines.
        is_prose: bool,
    },
    Switch {
        is_on: bool,
        put: Put,
    },
    Menu {
        options: Vec<String>,
        selected: Option<usize>,
        choose: Rc<dyn Fn(usize) -> Edit>,
    },
    Swatch {
        color: Option<String>,
        is_themed: bool,
        put: Put,
    },
    /// A button with its name on it.
    Button(Edit),
    /// A button with an icon. With no edit it is not shown.
    Tool(Icon, Option<Edit>),
    Browse(FileKind, Put),
}

/// A place for a value.
#[derive(Clone)]
pub(super) struct Slot<'a> {
    /// Its label after those of the values that it is in.
    pub name: String,
    pub label: String,
    pub help: &'static str,
    pub depth: usize,
    pub kind: &'a Kind,
    pub given: Option<Value>,
    /// What is in force with nothing given.
    pub fallback: Option<Value>,
    pub need: Need,
    pub put: Put,
}

/// What taking a slot's value away means.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Need {
    Required,
    Optional,
    /// The slot goes too, as it is an item of a list.
    Item,
}

impl<'a> Slot<'a> {
    pub(super) fn of_field(field: &'a Field, name: String, given: Option<Value>, put: Put) -> Self {
        let need = if field.required { Need::Required } else { Need::Optional };
        let (label, fallback) = (look::title(field.name), field.default.clone());
        Self {
            name,
            label,
            help: field.help,
            depth: 0,
            kind: &field.kind,
            given,
            fallback,
            need,
            put,
        }
    }

    pub(super) fn value(&self) -> Option<&Value> {
        self.given.as_ref().or(self.fallback.as_ref())
    }

    pub(super) fn control(&self, face: Face) -> Control {
        Control { name: self.name.clone(), face }
    }

    pub(super) fn tail(&self) -> Tail {
        match self.need {
            Need::Optional if self.given.is_some() => Tail::Reset((self.put)(None)),
            Need::Item => Tail::Remove((self.put)(None)),
            _ => Tail::None,
        }
    }
}

impl Row {
    /// `name` is what its tail's button speaks of.
    pub(super) fn new(
        label: &str,
        name: &str,
        help: &'static str,
        depth: usize,
        mut controls: Vec<Control>,
        tail: Tail,
    ) -> Self {
        let (verb, face) = match tail {
            Tail::None => ("Reset", Face::Tool(Icon::Restart, None)),
            Tail::Reset(edit) => ("Reset", Face::Tool(Icon::Restart, Some(edit))),
            Tail::Remove(edit) => ("Remove", Face::Tool(Icon::Trash, Some(edit))),
        };
        controls.push(Control { name: format!("{verb} {}", name.to_lowercase()), face });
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
        tail: Tail,
    ) {
        self.rows.push(Row::new(label, label, help, depth, controls, tail));
    }
}

impl Face {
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
