//! The rows for a value of any type. A record has a row for each field. A table lists its fields
//! once, and then its items.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use temblor::prelude::*;
use temblor_scene::{Kind, Properties, Value};

use super::Pages;
use super::shape::{Shape, column_row, field_adder, item_type_row};
use super::sort::{Sort, blank};
use crate::studio::panes::form::typing::ANY_NUMBER;
use crate::studio::panes::form::{
    Control, ControlKind, Form, Intent, Order, Row, RowAction, Setter, Slot, put_field, put_item,
    text_field,
};

/// How many items of a list show at a time.
const PAGE: usize = 10;
/// The most fields that fit side by side. The items of a wider table have a row for each field.
const COLUMNS: usize = 3;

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

    pub(super) fn button(&self, text: &'static str, intent: Intent) -> Control {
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
                let (shape, remove) = Shape::of_field(entry, &key);
                self.add(&field, &key, Some(shape), remove);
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
