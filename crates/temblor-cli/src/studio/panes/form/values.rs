//! Chooses the rows and controls for a value from its [`Kind`] alone.

use std::rc::Rc;

use temblor::{AmplitudeModifier, Icon};
use temblor_scene::{Field, Kind, Properties, Value};

use super::{Control, ControlKind, Form, Menu, Presence, Row, Setter, Slot, TextField, typing};
use crate::studio::look;

impl Form {
    /// Adds the slot's row, and under it those of its parts. It gives the slot's row.
    pub(in crate::studio) fn add(&mut self, slot: &Slot) -> &mut Row {
        let index = self.rows.len();
        let controls = self.controls(slot);
        self.rows.insert(index, slot.row(controls));
        &mut self.rows[index]
    }

    fn controls(&mut self, slot: &Slot) -> Vec<Control> {
        let (put, value) = (Rc::clone(&slot.put), slot.value());
        let beside = |what: &str, kind| Control {
            name: format!("Choose {}{what}", slot.name.to_lowercase()),
            kind,
        };
        match slot.kind {
            Kind::Flag => {
                vec![slot.control(ControlKind::Switch { is_on: value == Some(&true.into()), put })]
            }
            Kind::Choice(_) => self.alternatives(slot),
            Kind::Either(_) if !typing::is_typable(slot.kind) => self.alternatives(slot),
            Kind::Color | Kind::ThemeColor => {
                let (color, is_themed) = (value.map(typing::write), *slot.kind == Kind::ThemeColor);
                vec![beside("", ControlKind::Swatch { color, is_themed, put }), field(slot, "None")]
            }
            Kind::File(kind) => {
                vec![field(slot, "None"), beside("…", ControlKind::Browse(*kind, put))]
            }
            Kind::Tuple(parts) => self.tuple(slot, parts),
            Kind::List(item) => self.list(slot, item),
            Kind::Record(fields) if value.is_some() => {
                self.record(slot, fields);
                Vec::new()
            }
            Kind::Record(_) => {
                vec![adder(
                    slot,
                    ControlKind::Tool(Icon::Plus, Some(put(Some(slot.kind.example())))),
                )]
            }
            _ => vec![field(slot, if *slot.kind == Kind::Text { "" } else { "None" })],
        }
    }

    /// Makes a menu of the names that the value can be, and of the other forms that it can take.
    fn alternatives(&mut self, slot: &Slot) -> Vec<Control> {
        let mut options = Vec::new();
        list_alternatives(slot.kind, &mut options);
        let fits =
            |option: &(String, Kind)| slot.value().is_some_and(|it| option.1.check(it).is_ok());
        let current = options.iter().find(|option| fits(option)).map(|option| option.1.clone());
        let put = Rc::clone(&slot.put);
        let menu = Menu::new(
            options,
            |kind| Some(kind) == current.as_ref(),
            move |kind| put(Some(kind.example())),
        );
        let mut controls = vec![slot.control(ControlKind::Menu(menu))];
        match &current {
            None | Some(Kind::Choice(_)) => {}
            Some(kind @ (Kind::Record(_) | Kind::List(_))) => {
                controls.extend(self.controls(&Slot { kind, ..slot.clone() }))
            }
            Some(kind) => {
                self.add(&slot.part("value", kind, slot.value().cloned(), Rc::clone(&slot.put)));
            }
        }
        controls
    }

    fn record(&mut self, slot: &Slot, fields: &[Field]) {
        let record = Rc::new(slot.value().and_then(Value::as_record).cloned().unwrap_or_default());
        for field in fields {
            let (key, put) = (field.name, put_field(&slot.put, &record, field.name));
            let name = format!("{} {}", slot.name, look::words(key));
            let mut part = Slot::of_field(field, name, record.get(key).cloned(), put);
            // The fields of a default are defaults too.
            if slot.given.is_none() {
                part.fallback = part.given.take().or(part.fallback);
            }
            self.add(&Slot { depth: slot.depth + 1, ..part });
        }
    }

    fn list(&mut self, slot: &Slot, kind: &Kind) -> Vec<Control> {
        let items = Rc::new(slot.value().and_then(Value::as_list).unwrap_or_default().to_vec());
        for (index, item) in items.iter().enumerate() {
            let part = slot.part(
                &(index + 1).to_string(),
                kind,
                Some(item.clone()),
                put_item(&slot.put, &items, index),
            );
            self.add(&Slot { presence: Presence::Item, ..part });
        }
        let append = put_item(&slot.put, &items, items.len());
        vec![adder(
            slot,
            match kind {
                Kind::File(kind) => ControlKind::Browse(*kind, append),
                Kind::Text => ControlKind::Tool(
                    Icon::Plus,
                    Some(append(Some(format!("Item {}", items.len() + 1).into()))),
                ),
                Kind::Record(_) => ControlKind::Tool(
                    Icon::Plus,
                    Some(append(Some(items.last().cloned().unwrap_or(kind.example())))),
                ),
                _ => ControlKind::Tool(Icon::Plus, Some(append(Some(kind.example())))),
            },
        )]
    }

    /// A pair that can be typed gets two fields in one row. Any other tuple gets a row for each part.
    fn tuple(&mut self, slot: &Slot, parts: &[(&str, Kind)]) -> Vec<Control> {
        let items_of = |value: Option<&Value>| value.and_then(Value::as_list).map(<[_]>::to_vec);
        let examples = || parts.iter().map(|part| part.1.example()).collect();
        let (given, fallback) = (items_of(slot.given.as_ref()), items_of(slot.fallback.as_ref()));
        let items = Rc::new(items_of(slot.value()).unwrap_or_else(examples));
        let mut controls = Vec::new();
        for (index, (name, kind)) in parts.iter().enumerate() {
            let nth =
                |items: &Option<Vec<Value>>| items.as_ref().and_then(|it| it.get(index).cloned());
            let (put, blank) =
                (put_item(&slot.put, &items, index), nth(&fallback).unwrap_or(kind.example()));
            let part = slot.part(
                name,
                kind,
                nth(&given),
                Rc::new(move |value| put(value.or(Some(blank.clone())))),
            );
            let part = Slot { fallback: nth(&fallback), presence: Presence::Optional, ..part };
            match parts.len() == 2 && typing::is_typable(slot.kind) {
                true => controls.push(field(&part, name)),
                false => _ = self.add(&part),
            }
        }
        controls
    }
}

impl Slot<'_> {
    fn part<'a>(&self, name: &str, kind: &'a Kind, given: Option<Value>, put: Setter) -> Slot<'a> {
        let slot = Slot::new(format!("{} {name}", self.name), kind, given, put);
        Slot { label: look::title(name), help: self.help, depth: self.depth + 1, ..slot }
    }
}

/// Replaces or removes one field of the record that `put` takes.
pub(in crate::studio) fn put_field(put: &Setter, record: &Rc<Properties>, key: &str) -> Setter {
    let (put, record, key) = (Rc::clone(put), Rc::clone(record), key.to_owned());
    Rc::new(move |value| {
        let mut whole = (*record).clone();
        whole.remove(&key);
        whole.extend(value.map(|value| (key.clone(), value)));
        put(Some(Value::Record(whole)))
    })
}

/// Replaces or removes one item of the list that `put` takes. Just past the last, it adds one.
pub(in crate::studio) fn put_item(put: &Setter, items: &Rc<Vec<Value>>, index: usize) -> Setter {
    let (items, put) = (Rc::clone(items), Rc::clone(put));
    Rc::new(move |value| {
        let (before, after) =
            (items[..index].iter().cloned(), items.iter().skip(index + 1).cloned());
        put(Some(Value::List(before.chain(value).chain(after).collect())))
    })
}

fn adder(slot: &Slot, kind: ControlKind) -> Control {
    Control { name: format!("Add to {}", slot.name.to_lowercase()), kind }
}

fn field(slot: &Slot, unset: &str) -> Control {
    slot.control(ControlKind::Field(text_field(slot, unset)))
}

/// Makes a text field for the slot. `unset` is its placeholder if the slot has no default.
pub(in crate::studio) fn text_field(slot: &Slot, unset: &str) -> TextField {
    let (kind, put, presence) = (slot.kind.clone(), Rc::clone(&slot.put), slot.presence);
    let parse =
        Rc::new(move |text: &str| match text.is_empty() && presence == Presence::Optional {
            true => Ok(put(None)),
            false => Ok(put(Some(typing::read(&kind, text)?))),
        });
    let (kind, put) = (slot.kind.clone(), Rc::clone(&slot.put));
    let number = slot.value().map_or(Some(0.0), Value::as_number);
    let step =
        number.filter(|&number| typing::stepped(&kind, number, 0.0).is_some()).map(|number| {
            Rc::new(move |steps| put(typing::stepped(&kind, number, steps))) as Rc<dyn Fn(f64) -> _>
        });
    let text = slot.given.as_ref().map(typing::write).unwrap_or_default();
    let hint = slot.fallback.as_ref().map_or(unset.to_owned(), typing::write);
    TextField { text, hint, parse, step, allows_lines: *slot.kind == Kind::Text, names: None }
}

/// Each name of a choice is an alternative of its own.
fn list_alternatives(kind: &Kind, options: &mut Vec<(String, Kind)>) {
    let name = match kind {
        Kind::Either(kinds) => {
            return kinds.iter().for_each(|kind| list_alternatives(kind, options));
        }
        Kind::Choice(names) => {
            let names = names.iter().filter(|name| !name.is_empty());
            return options
                .extend(names.map(|&name| (choice_title(name), Kind::Choice(vec![name]))));
        }
        Kind::Record(fields) if fields.len() <= 2 => {
            look::title(&fields.iter().map(|field| field.name).collect::<Vec<_>>().join(", "))
        }
        Kind::Record(_) => "Custom".to_owned(),
        Kind::Color | Kind::ThemeColor => "A colour".to_owned(),
        Kind::List(_) => "A list".to_owned(),
        Kind::Number(_) | Kind::Whole(_) => "A number".to_owned(),
        other => look::title(&other.to_string()),
    };
    options.push((format!("{name}…"), kind.clone()));
}

fn choice_title(name: &str) -> String {
    match name.parse() {
        Ok(AmplitudeModifier::Increasing) => "Increasing".to_owned(),
        Ok(AmplitudeModifier::Decreasing) => "Decreasing".to_owned(),
        Ok(AmplitudeModifier::IncreasingThenDecreasing) => "Up, then down".to_owned(),
        _ => look::title(name),
    }
}
