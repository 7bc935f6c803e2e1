//! The rows for a value of any type. A record has a row for each field. A table lists its fields
//! once, and then its items.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use temblor::prelude::*;
use temblor_scene::{Kind, Properties, Value};

use super::Pages;
use super::sort::{Sort, blank};
use crate::studio::model::{Editor, Refusal, rename_field, unused_name};
use crate::studio::panes::form::typing::ANY_NUMBER;
use crate::studio::panes::form::{
    Control, ControlKind, Form, Intent, Menu, Order, Row, RowAction, Setter, Slot, put_field,
    put_item, text_field, with_key_renamed,
};

/// How many items of a list show at a time.
const PAGE: usize = 10;
/// The most fields that fit side by side. The items of a wider table have a row for each field.
const COLUMNS: usize = 3;

type Rename = Rc<dyn Fn(&Editor, &str) -> Result<Intent, Refusal>>;

/// A variable, or a part of one.
pub(super) struct Entry<'a> {
    /// What its controls are named after, such as "menu 2 price".
    pub path: String,
    /// What its rows are known by, whatever it is renamed to.
    pub identity: String,
    pub depth: usize,
    pub value: &'a Value,
    pub put: Setter,
    /// Whether it is in a running scene, where only values can change, and not names or types.
    pub is_live: bool,
}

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

    fn controls(self, path: &str, name: &str, sort: Sort) -> Vec<Control> {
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

impl Entry<'_> {
    fn part<'a>(&self, name: &str, identity: String, value: &'a Value, put: Setter) -> Entry<'a> {
        let (path, depth) = (format!("{} {name}", self.path), self.depth + 1);
        Entry { path, identity, depth, value, put, is_live: self.is_live }
    }

    /// The control for a simple value, or the one that says how large another is.
    fn value_control(&self) -> Control {
        let (name, put) = (format!("Value of {}", self.path), Rc::clone(&self.put));
        let count = |count, noun| {
            Control::caption(format!("{count} {noun}{}", if count == 1 { "" } else { "s" }))
        };
        let kind = match self.value {
            Value::Number(_) => &ANY_NUMBER,
            Value::Text(_) => &Kind::Text,
            Value::Flag(is_on) => return ControlKind::Switch { is_on: *is_on, put }.named(name),
            Value::List(items) => return count(items.len(), "item"),
            Value::Record(fields) => return count(fields.len(), "field"),
        };
        let slot = Slot::new(name, kind, Some(self.value.clone()), put);
        slot.control(ControlKind::Field(text_field(&slot, "")))
    }

    fn removal(&self) -> RowAction {
        let put = Rc::clone(&self.put);
        RowAction::Remove(Intent::later(move |_| Ok(put(None))))
    }

    fn button(&self, text: &'static str, intent: Intent) -> Control {
        ControlKind::Adder(text, intent).named(format!("{text} to {}", self.path))
    }

    /// A row under this entry's own, which `part` tells from the others.
    fn row(&self, part: &str, controls: Vec<Control>) -> Row {
        Row::bare("", self.depth + 1, controls, RowAction::None)
            .known_as(format!("{} {part}", self.identity))
    }
}

pub(super) struct Describer<'a> {
    pub form: Form,
    pub ui: &'a Ui,
    pub order: &'a Order,
    pub pages: Pages,
}

impl Describer<'_> {
    /// Adds the entry's row and those of its parts. With no `shape`, its `name` is only shown.
    pub(super) fn add(
        &mut self,
        entry: &Entry,
        name: &str,
        shape: Option<Shape>,
        action: RowAction,
    ) {
        let row = match shape {
            Some(shape) => {
                let mut controls = shape.controls(&entry.path, name, Sort::of(entry.value));
                controls.push(entry.value_control());
                Row::bare(&entry.path, entry.depth, controls, action)
            }
            None => {
                Row::new(name, &entry.path, "", entry.depth, vec![entry.value_control()], action)
            }
        };
        let is_ruled = entry.depth == 0 && !self.form.rows.is_empty();
        self.form.rows.push(Row { is_ruled, ..row.known_as(&entry.identity) });
        match entry.value {
            Value::Record(record) => self.add_record(entry, record),
            Value::List(items) => self.add_list(entry, &Rc::new(items.clone())),
            _ => {}
        }
    }

    fn add_record(&mut self, entry: &Entry, record: &Properties) {
        let whole = Rc::new(record.clone());
        for (identity, key) in self.order.arrange(&entry.identity, record.keys()) {
            let field =
                entry.part(&key, identity, &record[&key], put_field(&entry.put, &whole, &key));
            if entry.is_live {
                self.add(&field, &key, None, RowAction::None);
            } else {
                self.add(
                    &field,
                    &key,
                    Some(Shape::of(&field, field_renamer(entry, &key))),
                    field.removal(),
                );
            }
        }
        if !entry.is_live {
            self.form
                .rows
                .push(entry.row("adder", vec![field_adder(entry, |key| record.contains_key(key))]));
        }
    }

    fn add_list(&mut self, entry: &Entry, items: &Rc<Vec<Value>>) {
        // Each field that any item has, with a value of its type.
        let fields: BTreeMap<_, _> =
            items.iter().rev().filter_map(Value::as_record).flatten().collect();
        let columns = self.order.arrange(&entry.identity, fields.keys().copied());
        let sort = items.first().map(Sort::of);
        let is_grid = sort == Some(Sort::Record)
            && fields.len() <= COLUMNS
            && fields.values().all(|it| Sort::of(it).is_simple());
        match sort {
            Some(Sort::Record) if !entry.is_live => {
                for (identity, key) in &columns {
                    self.form
                        .rows
                        .push(column_row(entry, key, Sort::of(fields[key])).known_as(identity));
                }
                self.form.rows.push(entry.row(
                    "field adder",
                    vec![field_adder(entry, |key| fields.keys().any(|it| *it == key))],
                ));
            }
            Some(sort) if !entry.is_live => self.form.rows.push(item_type_row(entry, sort)),
            _ => {}
        }
        if is_grid {
            let mut titles =
                entry.row("titles", columns.iter().map(|it| Control::caption(&it.1)).collect());
            titles.add_tool(ControlKind::Tool(Icon::ArrowUp, None).named(""));
            self.form.rows.push(titles);
        }
        let shown = self.shown_items(entry, items.len());
        for index in shown.clone() {
            let (number, identity) =
                ((index + 1).to_string(), format!("{} item {index}", entry.identity));
            let item =
                entry.part(&number, identity, &items[index], put_item(&entry.put, items, index));
            let first_row = self.form.rows.len();
            match item.value {
                Value::Record(record) => self.add_item(&item, record, &columns, &fields, is_grid),
                _ => self.add(&item, &number, None, item.removal()),
            }
            let (items, put) = (Rc::clone(items), Rc::clone(&entry.put));
            let raise = (index > 0).then(|| {
                Intent::later(move |_| {
                    let mut items = items.to_vec();
                    items.swap(index - 1, index);
                    Ok(put(Some(Value::List(items))))
                })
            });
            self.form.rows[first_row].add_tool(
                ControlKind::Tool(Icon::ArrowUp, raise).named(format!("Move {} up", item.path)),
            );
        }
        self.add_list_footer(entry, items, columns.first().map(|it| &*it.1), shown);
    }

    /// Adds an item of a table. A field that it lacks shows as blank.
    fn add_item(
        &mut self,
        item: &Entry,
        record: &Properties,
        columns: &[(String, String)],
        fields: &BTreeMap<&String, &Value>,
        is_grid: bool,
    ) {
        let whole = Rc::new(record.clone());
        let values: Vec<_> = columns
            .iter()
            .map(|(_, key)| record.get(key).cloned().unwrap_or_else(|| blank(fields[key])))
            .collect();
        let cells = columns.iter().zip(&values).map(|((column, key), value)| {
            (
                key,
                item.part(
                    key,
                    format!("{} {column}", item.identity),
                    value,
                    put_field(&item.put, &whole, key),
                ),
            )
        });
        let controls = match is_grid {
            true => cells.clone().map(|(_, cell)| cell.value_control()).collect(),
            false => vec![Control::caption(format!(
                "Item {}",
                item.path.rsplit(' ').next().unwrap_or_default()
            ))],
        };
        self.form.rows.push(
            Row::bare(&item.path, item.depth, controls, item.removal()).known_as(&item.identity),
        );
        for (key, cell) in cells.filter(|_| !is_grid) {
            self.add(&cell, key, None, RowAction::None);
        }
    }

    fn shown_items(&self, entry: &Entry, count: usize) -> Range<usize> {
        let page = self.ui[self.pages].get(&entry.identity).copied().unwrap_or(0);
        let first = PAGE * page.min(count.saturating_sub(1) / PAGE);
        first..count.min(first + PAGE)
    }

    /// Adds the button for a new item, and for a long list those that turn its pages.
    fn add_list_footer(
        &mut self,
        entry: &Entry,
        items: &Rc<Vec<Value>>,
        first_field: Option<&str>,
        shown: Range<usize>,
    ) {
        let turn_to = |index: usize| {
            let (pages, identity) = (self.pages, entry.identity.clone());
            Intent::run(move |_, ui| _ = ui[pages].insert(identity.clone(), index / PAGE))
        };
        if items.len() > PAGE {
            let turner = |icon, way: &str, index: Option<usize>| {
                ControlKind::Tool(icon, index.map(turn_to))
                    .named(format!("{way} items of {}", entry.path))
            };
            let range = Control::caption(format!(
                "{} to {} of {}",
                shown.start + 1,
                shown.end,
                items.len()
            ));
            let tools = vec![
                turner(Icon::ChevronLeft, "Earlier", shown.start.checked_sub(1)),
                turner(
                    Icon::ChevronRight,
                    "Later",
                    Some(shown.end).filter(|&end| end < items.len()),
                ),
            ];
            self.form.rows.push(Row { tools, ..entry.row("pages", vec![range]) });
        }
        let (append, new) =
            (put_item(&entry.put, items, items.len()), items.last().map_or("".into(), blank));
        let focus = format!(
            "Value of {} {} {}",
            entry.path,
            items.len() + 1,
            first_field.unwrap_or_default()
        );
        let add = Intent::later(move |_| Ok(append(Some(new.clone())))).then(turn_to(items.len()));
        self.form.rows.push(
            entry.row("adder", vec![entry.button("Add an item", add.then_focus(focus.trim_end()))]),
        );
    }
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
}

fn field_renamer(entry: &Entry, key: &str) -> Rename {
    let (records, from) = (Records::of(entry), key.to_owned());
    Rc::new(move |editor, to| {
        let (everywhere, from, to) =
            (rename_field(editor.document(), &from, to), from.clone(), to.to_owned());
        let here = move |record: &mut Properties| {
            with_key_renamed(record, &from, &to).map(|it| *record = it)
        };
        Ok(everywhere.map_or_else(|| records.changing(here), Intent::from))
    })
}

fn field_adder(entry: &Entry, is_taken: impl Fn(&str) -> bool) -> Control {
    let key = unused_name("field", is_taken);
    let focus = format!("Name of {} {key}", entry.path);
    let add = Records::of(entry).changing(move |record| {
        record.insert(key.clone(), "".into());
        Ok(())
    });
    entry.button("Add a field", add.then_focus(focus))
}

/// The row that renames, retypes or removes a field in every item of a table.
fn column_row(table: &Entry, key: &str, sort: Sort) -> Row {
    let (records, own) = (Records::of(table), key.to_owned());
    // With no type, the field is removed.
    let change = move |sort: Option<Sort>| {
        let key = own.clone();
        records.changing(move |record| {
            let converted = record.remove(&key).zip(sort).map(|(value, sort)| sort.convert(&value));
            record.extend(converted.map(|value| (key.clone(), value)));
            Ok(())
        })
    };
    let (path, remove) = (format!("{} {key}", table.path), RowAction::Remove(change(None)));
    let shape = Shape {
        rename: field_renamer(table, key),
        retype: Rc::new(move |sort| change(Some(sort))),
    };
    let mut controls = shape.controls(&path, key, sort);
    controls.push(Control::caption("in each item"));
    Row::bare(&path, table.depth + 1, controls, remove)
}

/// The row that retypes every item of a list.
fn item_type_row(list: &Entry, present: Sort) -> Row {
    let (items, put) = (list.value.as_list().unwrap_or_default().to_vec(), Rc::clone(&list.put));
    let retype =
        move |sort: Sort| put(Some(Value::List(items.iter().map(|it| sort.convert(it)).collect())));
    let menu = type_menu(&Sort::ALL, present, Rc::new(retype))
        .named(format!("Type of the items of {}", list.path));
    Row::new("Its items", "", "The type of each item.", list.depth + 1, vec![menu], RowAction::None)
        .known_as(format!("{} type", list.identity))
}
