//! Forms as data: what they show, and what each of their controls asks for.
//!
//! When the scene or the selection changes, a pane describes its forms anew and [`Forms`] puts them
//! in signals. Their rows are keyed, so a row that is still wanted keeps its widgets, with the focus,
//! the caret and any half-typed text.
//!
//! Describing follows every edit, so it must not take time that grows with the scene. Such work
//! goes into an [`Intent::later`] or a [`ControlKind::lazy_menu`], which wait until they are used.

mod completion;
mod controls;
mod field;
mod field_input;
mod intent;
mod menu;
mod order;
mod rows;
mod swatch;
mod templates;
pub(in crate::studio) mod typing;
mod values;

use std::rc::Rc;

pub(in crate::studio) use intent::Intent;
pub(in crate::studio) use menu::Menu;
pub(in crate::studio) use order::Order;
pub(in crate::studio) use rows::Forms;
use temblor::Icon;
use temblor_scene::{Field, FileKind, Kind, Value};
pub(in crate::studio) use templates::{TemplateSlot, template_field, with_key_renamed};
pub(in crate::studio) use values::{put_field, put_item, text_field};

use crate::studio::look;
use crate::studio::model::{Editor, Names, Refusal};

/// Asks for a value to be put in some place, or with `None` taken away.
pub(in crate::studio) type Setter = Rc<dyn Fn(Option<Value>) -> Intent>;
/// Says what some typed text asks for.
pub(in crate::studio) type Parser = Rc<dyn Fn(&str) -> Result<Intent, Refusal>>;
/// Finds the names that a template can read.
pub(in crate::studio) type NameFinder = Rc<dyn Fn(&Editor) -> Names>;

#[derive(Default)]
pub(in crate::studio) struct Form {
    pub rows: Vec<Row>,
}

pub(in crate::studio) struct Row {
    pub label: String,
    pub help: &'static str,
    /// How deeply its value is nested in lists and records. The row is indented by this.
    pub depth: usize,
    pub layout: Layout,
    /// Whether a line sets it apart from the rows above.
    pub is_ruled: bool,
    /// What the row is known by, if its label and its controls' names can change as the user types in it.
    pub identity: Option<String>,
    pub controls: Vec<Control>,
    /// The small buttons at its end. The last is the one for the [`RowAction`].
    pub tools: Vec<Control>,
}

/// Where a row's controls are, in relation to its label.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::studio) enum Layout {
    Beside,
    Under,
    Alone,
}

/// What the button at the end of a row does.
#[derive(Clone)]
pub(in crate::studio) enum RowAction {
    None,
    /// Goes back to the default.
    Reset(Intent),
    Remove(Intent),
}

#[derive(Clone)]
pub(in crate::studio) struct Control {
    /// What screen readers call it.
    pub name: String,
    pub kind: ControlKind,
}

#[derive(Clone)]
pub(in crate::studio) enum ControlKind {
    Field(TextField),
    Switch {
        is_on: bool,
        put: Setter,
    },
    Menu(Menu),
    /// A menu that shows this text, and whose options are found only as it opens.
    LazyMenu(Option<String>, Rc<dyn Fn(&Editor) -> Menu>),
    Swatch {
        color: Option<String>,
        is_themed: bool,
        put: Setter,
    },
    /// A button with an icon and this text.
    Button(Icon, &'static str, Intent),
    /// A quiet button with this text, which adds a part to the row above.
    Adder(&'static str, Intent),
    /// A button with an icon. With no intent it is not shown.
    Tool(Icon, Option<Intent>),
    /// A faint button with an icon, for what many rows offer and few need.
    Offer(Icon, Intent),
    Browse(FileKind, Setter),
    /// Text to read.
    Caption(String),
}

#[derive(Clone)]
pub(in crate::studio) struct TextField {
    pub text: String,
    /// The placeholder, which is the value that applies while the field is empty.
    pub hint: String,
    pub parse: Parser,
    /// For a number, this asks for it to be raised by a count of steps.
    pub step: Option<Rc<dyn Fn(f64) -> Intent>>,
    /// Whether it can have several lines.
    pub allows_lines: bool,
    /// For a template, the names to complete.
    pub names: Option<NameFinder>,
}

/// A value that the form edits: a property, an action's argument, or a part of one of those.
#[derive(Clone)]
pub(in crate::studio) struct Slot<'a> {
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
pub(in crate::studio) enum Presence {
    Required,
    Optional,
    /// The slot goes too, as it is an item of a list.
    Item,
}

impl<'a> Slot<'a> {
    /// A slot that must have a value.
    pub(in crate::studio) fn new(
        name: String,
        kind: &'a Kind,
        given: Option<Value>,
        put: Setter,
    ) -> Self {
        let (label, presence) = (name.clone(), Presence::Required);
        Self { name, label, help: "", depth: 0, kind, given, fallback: None, presence, put }
    }

    pub(in crate::studio) fn of_field(
        field: &'a Field,
        name: String,
        given: Option<Value>,
        put: Setter,
    ) -> Self {
        Self {
            label: look::title(field.name),
            help: field.help,
            fallback: field.default.clone(),
            presence: if field.required { Presence::Required } else { Presence::Optional },
            ..Self::new(name, &field.kind, given, put)
        }
    }

    pub(in crate::studio) fn value(&self) -> Option<&Value> {
        self.given.as_ref().or(self.fallback.as_ref())
    }

    pub(in crate::studio) fn control(&self, kind: ControlKind) -> Control {
        kind.named(&self.name)
    }

    /// Asks for this value. What that takes is worked out only when it is wanted.
    pub(in crate::studio) fn putting(&self, value: Option<Value>) -> Intent {
        let put = Rc::clone(&self.put);
        Intent::later(move |_| Ok(put(value.clone())))
    }

    /// The slot's own row, with these controls.
    pub(in crate::studio) fn row(&self, controls: Vec<Control>) -> Row {
        let action = match self.presence {
            Presence::Optional if self.given.is_some() => RowAction::Reset(self.putting(None)),
            Presence::Item => RowAction::Remove(self.putting(None)),
            _ => RowAction::None,
        };
        Row::new(&self.label, &self.name, self.help, self.depth, controls, action)
    }
}

impl Row {
    /// The button at the row's end is called "Reset" or "Remove", followed by `name`.
    pub(in crate::studio) fn new(
        label: &str,
        name: &str,
        help: &'static str,
        depth: usize,
        controls: Vec<Control>,
        action: RowAction,
    ) -> Self {
        let (verb, kind) = match action {
            RowAction::None => ("Reset", ControlKind::Tool(Icon::Restart, None)),
            RowAction::Reset(it) => ("Reset", ControlKind::Tool(Icon::Restart, Some(it))),
            RowAction::Remove(it) => ("Remove", ControlKind::Tool(Icon::Trash, Some(it))),
        };
        let tools = vec![kind.named(format!("{verb} {}", name.to_lowercase()))];
        let (label, layout) = (label.to_owned(), Layout::Beside);
        Self { label, help, depth, layout, is_ruled: false, identity: None, controls, tools }
    }

    /// A row that is all controls.
    pub(in crate::studio) fn bare(
        name: &str,
        depth: usize,
        controls: Vec<Control>,
        action: RowAction,
    ) -> Self {
        Self { layout: Layout::Alone, ..Self::new("", name, "", depth, controls, action) }
    }

    pub(in crate::studio) fn known_as(self, identity: impl Into<String>) -> Self {
        Self { identity: Some(identity.into()), ..self }
    }

    /// Adds a small button before the others.
    pub(in crate::studio) fn add_tool(&mut self, tool: Control) {
        self.tools.insert(0, tool);
    }

    fn all_controls(&self) -> impl Iterator<Item = &Control> {
        self.controls.iter().chain(&self.tools)
    }
}

impl Form {
    pub(in crate::studio) fn push(
        &mut self,
        label: &str,
        help: &'static str,
        depth: usize,
        controls: Vec<Control>,
        action: RowAction,
    ) {
        self.rows.push(Row::new(label, label, help, depth, controls, action));
    }

    /// Adds a row with one button, which adds something.
    pub(in crate::studio) fn push_adder(&mut self, text: &'static str, intent: Intent) {
        let button = ControlKind::Button(Icon::Plus, text, intent).named(text);
        self.rows.push(Row::bare("", 0, vec![button], RowAction::None));
    }

    /// Adds a row with a few words of help.
    pub(in crate::studio) fn push_note(&mut self, text: &str) {
        self.rows.push(Row::bare("", 0, vec![Control::caption(text)], RowAction::None));
    }
}

impl Control {
    pub(in crate::studio) fn caption(text: impl Into<String>) -> Self {
        let text = text.into();
        ControlKind::Caption(text.clone()).named(text)
    }
}

impl ControlKind {
    pub(in crate::studio) fn named(self, name: impl Into<String>) -> Control {
        Control { name: name.into(), kind: self }
    }

    /// A field for a name. `rename` gets what is typed, without the spaces around it.
    pub(in crate::studio) fn name_field(
        text: &str,
        hint: &str,
        rename: impl Fn(&Editor, &str) -> Result<Intent, Refusal> + 'static,
    ) -> Self {
        let rename = Rc::new(rename);
        Self::Field(TextField::new(text, hint, move |typed| {
            let (rename, typed) = (Rc::clone(&rename), typed.trim().to_owned());
            Ok(Intent::later(move |editor| rename(editor, &typed)))
        }))
    }

    pub(in crate::studio) fn lazy_menu(
        shown: Option<String>,
        load: impl Fn(&Editor) -> Menu + 'static,
    ) -> Self {
        Self::LazyMenu(shown, Rc::new(load))
    }
}

impl TextField {
    /// A field for one line of text.
    pub(in crate::studio) fn new(
        text: &str,
        hint: &str,
        parse: impl Fn(&str) -> Result<Intent, Refusal> + 'static,
    ) -> Self {
        let (text, hint, parse) = (text.to_owned(), hint.to_owned(), Rc::new(parse));
        Self { text, hint, parse, step: None, allows_lines: false, names: None }
    }
}
