//! The rows for templates, and for values in which any text is a template.

use std::rc::Rc;

use temblor::Icon;
use temblor_scene::{Properties, Value};

use super::typing::{self, ANY_NUMBER};
use super::{
    Control, ControlKind, Form, Intent, NameFinder, Order, Presence, Row, RowAction, Slot,
    TextField,
};
use crate::studio::model::{Editor, Refusal, template, unused_name};

/// A field for a template. Unless it `is_text`, an expression can be typed without its braces.
pub(in crate::studio) fn template_field(
    text: &str,
    is_text: bool,
    names: &NameFinder,
    put: impl Fn(String) -> Intent + 'static,
) -> ControlKind {
    let parse = move |typed: &str| Ok(put(if is_text { typed.to_owned() } else { braced(typed) }));
    let field = TextField::new(text, "{{ an expression }}", parse);
    ControlKind::Field(TextField { names: Some(Rc::clone(names)), allows_lines: is_text, ..field })
}

fn braced(typed: &str) -> String {
    let typed = typed.trim();
    let is_bare = !typed.is_empty() && typed != "{" && !typed.contains("{{");
    if is_bare { template::of_expression(typed) } else { typed.to_owned() }
}

type ExampleFinder = Rc<dyn Fn(&Editor) -> Option<Value>>;

/// A slot whose value is plain or a template, such as an action's `to`.
#[derive(Clone)]
pub(in crate::studio) struct TemplateSlot<'a> {
    pub slot: Slot<'a>,
    pub names: NameFinder,
    /// Finds a value of the type that is wanted, if only one type is.
    pub example: ExampleFinder,
}

impl Form {
    /// Adds the slot's row, and if it holds a record, a row for each field. It gives the slot's row.
    pub(in crate::studio) fn add_template(&mut self, it: &TemplateSlot, order: &Order) -> &mut Row {
        let index = self.rows.len();
        let controls = self.template_controls(it, &it.slot.name, order);
        self.rows.insert(index, it.slot.row(controls));
        &mut self.rows[index]
    }

    fn template_controls(&mut self, it: &TemplateSlot, group: &str, order: &Order) -> Vec<Control> {
        let Some(Value::Record(record)) = &it.slot.given else { return vec![it.field()] };
        for (identity, key) in order.arrange(group, record.keys()) {
            let (part, index) = (it.part(record, &key), self.rows.len());
            let (whole, put, from) = (record.clone(), Rc::clone(&it.slot.put), key.clone());
            let name = ControlKind::name_field(&key, "Name", move |_, to| {
                Ok(put(Some(Value::Record(with_key_renamed(&whole, &from, to)?))))
            });
            let mut controls =
                vec![name.named(format!("Name of {}", part.slot.name.to_lowercase()))];
            controls.extend(self.template_controls(&part, &identity, order));
            let remove = RowAction::Remove(part.slot.putting(None));
            let row = Row::bare(&part.slot.name, part.slot.depth, controls, remove);
            self.rows.insert(index, row.known_as(identity));
        }
        vec![it.field_adder()]
    }
}

/// The record with one of its keys under another name.
pub(in crate::studio) fn with_key_renamed(
    record: &Properties,
    from: &str,
    to: &str,
) -> Result<Properties, Refusal> {
    let mut record = record.clone();
    match record.remove(from) {
        _ if to.is_empty() => Err("It needs a name".into()),
        _ if record.contains_key(to) => Err(Refusal(format!("“{to}” is there already"))),
        value => {
            record.extend(value.map(|value| (to.to_owned(), value)));
            Ok(record)
        }
    }
}

impl TemplateSlot<'_> {
    /// The button that gives the value one more field, and so makes it a record.
    pub(in crate::studio) fn field_adder(&self) -> Control {
        let given = self.slot.given.as_ref().and_then(Value::as_record);
        let (mut record, name) =
            (given.cloned().unwrap_or_default(), self.slot.name.to_lowercase());
        let key = unused_name("name", |it| record.contains_key(it));
        let focus = format!("Name of {name} {key}");
        record.insert(key, "".into());
        let add = self.slot.putting(Some(Value::Record(record))).then_focus(focus);
        ControlKind::Tool(Icon::Plus, Some(add)).named(format!("Add a field to {name}"))
    }

    fn part(&self, record: &Properties, key: &str) -> Self {
        let (example, own) = (Rc::clone(&self.example), key.to_owned());
        let slot = Slot {
            name: format!("{} {key}", self.slot.name),
            depth: self.slot.depth + 1,
            given: record.get(key).cloned(),
            fallback: None,
            presence: Presence::Item,
            put: super::values::put_field(&self.slot.put, &Rc::new(record.clone()), key),
            ..self.slot.clone()
        };
        let example =
            Rc::new(move |editor: &Editor| example(editor)?.as_record()?.get(&own).cloned());
        Self { slot, names: Rc::clone(&self.names), example }
    }

    fn field(&self) -> Control {
        let write = |value: &Value| value.as_text().map_or_else(|| value.to_string(), String::from);
        let Slot { given, fallback, presence, put, .. } = self.slot.clone();
        let example = Rc::clone(&self.example);
        let parse = move |typed: &str| {
            let (typed, put, example) = (typed.to_owned(), Rc::clone(&put), Rc::clone(&example));
            let is_given = !typed.is_empty() || presence != Presence::Optional;
            Ok(Intent::later(move |editor| {
                Ok(put(is_given.then(|| read(&typed, example(editor)))))
            }))
        };
        let [text, hint] = [given, fallback].map(|it| it.as_ref().map(write).unwrap_or_default());
        let field = TextField::new(&text, &hint, parse);
        let names = Some(Rc::clone(&self.names));
        self.slot.control(ControlKind::Field(TextField { names, allows_lines: true, ..field }))
    }
}

/// The value that some typed text stands for, where one like `example` is wanted.
fn read(typed: &str, example: Option<Value>) -> Value {
    let json = || typed.parse::<Value>().ok().filter(|value| value.as_text().is_none());
    match example {
        Some(Value::Text(_)) => typed.into(),
        Some(Value::Number(_)) => typing::read(&ANY_NUMBER, typed).unwrap_or(braced(typed).into()),
        Some(_) => json().unwrap_or(braced(typed).into()),
        None => json().unwrap_or(typed.into()),
    }
}
