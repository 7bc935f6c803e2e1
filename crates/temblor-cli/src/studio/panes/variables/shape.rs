//! The controls that change names and types, and that add and remove fields.

use std::rc::Rc;

use temblor_scene::{Properties, Value};

use super::entries::Entry;
use super::sort::Sort;
use crate::studio::model::{Editor, Refusal, fields, unused_name};
use crate::studio::panes::form::{
    Control, ControlKind, Intent, Menu, Row, RowAction, Setter, with_key_renamed,
};

type Rename = Rc<dyn Fn(&Editor, &str) -> Result<Intent, Refusal>>;

/// How the name and the type of a variable or a field are changed.
pub(super) struct Shape {
    rename: Rename,
    retype: Rc<dyn Fn(Sort) -> Intent>,
}

impl Shape {
    pub(super) fn of(entry: &Entry, rename: Rename) -> Self {
        let (value, put) = (entry.value.clone(), Rc::clone(&entry.put));
        Self { rename, retype: Rc::new(move |sort| put(Some(sort.convert(&value)))) }
    }

    /// That of a field of a record or a table, and the action that removes the field.
    pub(super) fn of_field(owner: &Entry, key: &str) -> (Self, RowAction) {
        let (records, own) = (Records::of(owner), key.to_owned());
        // With no type, the field is removed.
        let change = move |sort: Option<Sort>| {
            let key = own.clone();
            records.reshaping(move |record| {
                let converted =
                    record.remove(&key).zip(sort).map(|(value, sort)| sort.convert(&value));
                record.extend(converted.map(|value| (key.clone(), value)));
            })
        };
        let remove = RowAction::Remove(change(None));
        (
            Self {
                rename: field_renamer(owner, key),
                retype: Rc::new(move |sort| change(Some(sort))),
            },
            remove,
        )
    }

    pub(super) fn controls(self, path: &str, name: &str, sort: Sort) -> Vec<Control> {
        let field =
            ControlKind::name_field(name, "Name", move |editor, to| (self.rename)(editor, to));
        vec![
            field.named(format!("Name of {path}")),
            type_menu(&Sort::ALL, sort, self.retype).named(format!("Type of {path}")),
        ]
    }
}

fn type_menu(
    sorts: &[(&str, Sort)],
    present: Sort,
    retype: Rc<dyn Fn(Sort) -> Intent>,
) -> ControlKind {
    let options = sorts.iter().map(|&(name, sort)| (name.to_owned(), sort));
    ControlKind::Menu(Menu::new(options, |&sort| sort == present, move |&sort| retype(sort)))
}

/// A record, or the records of a table, whose fields change together.
#[derive(Clone)]
struct Records {
    value: Rc<Value>,
    put: Setter,
}

impl Records {
    fn of(entry: &Entry) -> Self {
        Self { value: Rc::new(entry.value.clone()), put: Rc::clone(&entry.put) }
    }

    fn changing(
        &self,
        change: impl Fn(&mut Properties) -> Result<(), Refusal> + 'static,
    ) -> Intent {
        let own = self.clone();
        Intent::later(move |_| {
            let mut value = Value::clone(&own.value);
            let items = if let Value::List(items) = &mut value {
                items
            } else {
                std::slice::from_mut(&mut value)
            };
            for item in items {
                if let Value::Record(record) = item {
                    change(record)?;
                }
            }
            Ok((own.put)(Some(value)))
        })
    }

    /// Changes their fields. The records of their kind elsewhere change too, if a parameter takes such
    /// records or if the scene would otherwise be wrong.
    fn reshaping(&self, change: impl Fn(&mut Properties) + Clone + 'static) -> Intent {
        let (own, here) = (self.clone(), change.clone());
        let here = self.changing(move |record| {
            here(record);
            Ok(())
        });
        Intent::later(move |editor| {
            let Some(like) = own.kind() else { return Ok(here.clone()) };
            let everywhere = Intent::from(fields::reshape(editor.document(), like, &change));
            let is_linked = fields::is_in_a_parameter(editor.document(), like);
            Ok(if is_linked { everywhere } else { here.clone().or(everywhere) })
        })
    }

    /// One of the records, if they all have the same fields, and have some.
    fn kind(&self) -> Option<&Properties> {
        let items = self.value.as_list().unwrap_or(std::slice::from_ref(&*self.value));
        let first = items.first()?.as_record().filter(|record| !record.is_empty())?;
        items
            .iter()
            .all(|it| it.as_record().is_some_and(|it| it.keys().eq(first.keys())))
            .then_some(first)
    }
}

fn field_renamer(entry: &Entry, key: &str) -> Rename {
    let (records, from) = (Records::of(entry), key.to_owned());
    Rc::new(move |editor, to| {
        let everywhere = fields::rename(editor.document(), &from, to).map(Intent::from);
        // Another variable may have the same fields by chance, unless a parameter takes them too.
        let is_linked =
            records.kind().is_some_and(|it| fields::is_in_a_parameter(editor.document(), it));
        let is_shared = !is_linked && fields::is_in_several_variables(editor.document(), &from);
        let (from, to) = (from.clone(), to.to_owned());
        let here = records
            .changing(move |record| with_key_renamed(record, &from, &to).map(|it| *record = it));
        Ok(match everywhere {
            Some(everywhere) if is_shared => here.or(everywhere),
            everywhere => everywhere.unwrap_or(here),
        })
    })
}

pub(super) fn field_adder(entry: &Entry, is_taken: impl Fn(&str) -> bool) -> Control {
    let key = unused_name("field", is_taken);
    let focus = format!("Name of {} {key}", entry.path);
    let add = Records::of(entry).reshaping(move |record| _ = record.insert(key.clone(), "".into()));
    entry.button("Add a field", add.then_focus(focus))
}

/// The row that renames, retypes or removes a field in every item of a table.
pub(super) fn column_row(table: &Entry, key: &str, sort: Sort) -> Row {
    let (path, (shape, remove)) = (format!("{} {key}", table.path), Shape::of_field(table, key));
    let mut controls = shape.controls(&path, key, sort);
    controls.push(Control::caption("in each item"));
    Row::bare(&path, table.depth + 1, controls, remove)
}

/// The row that retypes every item of a list.
pub(super) fn item_type_row(list: &Entry, present: Sort) -> Row {
    let (items, put) = (list.value.as_list().unwrap_or_default().to_vec(), Rc::clone(&list.put));
    let retype =
        move |sort: Sort| put(Some(Value::List(items.iter().map(|it| sort.convert(it)).collect())));
    let menu = type_menu(&Sort::ALL, present, Rc::new(retype))
        .named(format!("Type of the items of {}", list.path));
    Row::new("Its items", "", "The type of each item.", list.depth + 1, vec![menu], RowAction::None)
        .known_as(format!("{} type", list.identity))
}
