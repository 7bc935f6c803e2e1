//! Changes the fields of one *kind* of record, which is all the records that have the same fields.
//!
//! An item keeps its fields as it goes to a component's parameter or to another list, and a list that
//! starts empty has no type to follow. So this does not trace values, and goes by their fields alone.

use temblor_scene::{Document, Node, Properties, Value};

use super::Edit;
use super::names::is_name;
use super::template::{self, Reference};

/// The filters whose quoted arguments are all names of fields.
const FIELD_FILTERS: [&str; 5] = ["total", "map", "sort", "unique", "sum"];
/// The filters whose first argument is.
const SELECTING_FILTERS: [&str; 2] = ["selectattr", "rejectattr"];

fn variables(document: &Document) -> impl Iterator<Item = &Value> {
    let own = document.components.values().map(|it| &it.variables);
    own.chain([&document.variables]).flat_map(Properties::values)
}

fn defaults(document: &Document) -> impl Iterator<Item = &Value> {
    document.components.values().flat_map(|it| it.parameters.values())
}

/// Every variable and every parameter's default, to change.
fn values_mut(document: &mut Document) -> impl Iterator<Item = &mut Value> {
    let own =
        document.components.values_mut().flat_map(|it| [&mut it.variables, &mut it.parameters]);
    own.chain([&mut document.variables]).flat_map(Properties::values_mut)
}

/// Whether several variables have a field of this name.
pub(crate) fn is_in_several_variables(document: &Document, field: &str) -> bool {
    variables(document).filter(|it| !records_with(it, field).is_empty()).count() > 1
}

/// Whether some parameter takes records with the same fields as `like`.
pub(crate) fn is_in_a_parameter(document: &Document, like: &Properties) -> bool {
    let Some(field) = like.keys().next() else { return false };
    defaults(document).flat_map(|it| records_with(it, field)).any(|it| it.keys().eq(like.keys()))
}

/// The edit that changes every record with the same fields as `like`.
pub(crate) fn reshape(
    document: &Document,
    like: &Properties,
    change: &dyn Fn(&mut Properties),
) -> Edit {
    let mut document = document.clone();
    for value in values_mut(&mut document) {
        for_each_record(value, &|record| {
            if record.keys().eq(like.keys()) {
                change(record);
            }
        });
    }
    Edit::Document(Box::new(document))
}

/// The edit that renames a field everywhere, in templates too. There is none if several kinds of record
/// have the field, or if `to` will not do.
pub(crate) fn rename(document: &Document, from: &str, to: &str) -> Option<Edit> {
    let all = variables(document).chain(defaults(document));
    let holders: Vec<_> = all.flat_map(|it| records_with(it, from)).collect();
    let first = *holders.first()?;
    let is_one_kind = holders.iter().all(|record| record.keys().eq(first.keys()));
    if !is_one_kind || !is_name(to) || first.contains_key(to) {
        return None;
    }
    let (mut document, rename) = (document.clone(), Rename { from, to });
    values_mut(&mut document).for_each(|it| rename.value(it));
    document.roots_mut().for_each(|root| root.for_each_mut(&mut |node| rename.node(node)));
    Some(Edit::Document(Box::new(document)))
}

/// Changes the records at any depth in a value, the inner ones first.
fn for_each_record(value: &mut Value, change: &dyn Fn(&mut Properties)) {
    match value {
        Value::List(items) => items.iter_mut().for_each(|it| for_each_record(it, change)),
        Value::Record(record) => {
            record.values_mut().for_each(|it| for_each_record(it, change));
            change(record);
        }
        _ => {}
    }
}

/// The records at any depth in a value that have this field.
fn records_with<'a>(value: &'a Value, field: &str) -> Vec<&'a Properties> {
    let record = value.as_record();
    let parts =
        record.into_iter().flat_map(Properties::values).chain(value.as_list().unwrap_or_default());
    let inner = parts.flat_map(|part| records_with(part, field));
    record.filter(|it| it.contains_key(field)).into_iter().chain(inner).collect()
}

struct Rename<'a> {
    from: &'a str,
    to: &'a str,
}

impl Rename<'_> {
    fn value(&self, value: &mut Value) {
        for_each_record(value, &|record| {
            let moved = (!record.contains_key(self.to)).then(|| record.remove(self.from)).flatten();
            record.extend(moved.map(|value| (self.to.to_owned(), value)));
        });
    }

    /// The keys of a use's `with` and of an event's are not fields, though those inside them are.
    fn inside(&self, value: Option<&mut Value>) {
        if let Some(Value::Record(record)) = value {
            record.values_mut().for_each(|it| self.value(it));
        }
    }

    fn node(&self, node: &mut Node) {
        template::visit(node, &mut |text, reference| {
            *text = match reference {
                Reference::Path => self.path(text),
                Reference::Template => {
                    template::map_tokens(text, &|tokens, index| self.token(tokens, index))
                }
            };
        });
        let keys = node.each.iter_mut().flat_map(|each| &mut each.key);
        keys.filter(|key| *key == self.from).for_each(|key| self.to.clone_into(key));
        if node.component().is_some() {
            self.inside(node.properties.get_mut("with"));
        }
        for action in node.actions_mut().filter(|action| action.target.is_none()) {
            match &*action.verb {
                "emit" => self.inside(action.arguments.get_mut("with")),
                _ => action.arguments.values_mut().for_each(|it| self.value(it)),
            }
        }
    }

    fn path(&self, path: &str) -> String {
        let first_field = if path.starts_with("event.") { 2 } else { 1 };
        let step =
            |(index, step)| if index >= first_field && step == self.from { self.to } else { step };
        Vec::from_iter(path.split('.').enumerate().map(step)).join(".")
    }

    /// What one of an expression's tokens becomes.
    fn token(&self, tokens: &[&str], index: usize) -> String {
        let (before, token, next) = (&tokens[..index], tokens[index], tokens.get(index + 1));
        if !token.starts_with(['\'', '"']) {
            return self.path(token);
        }
        let opening =
            before.iter().rposition(|it| ["(", ")"].contains(it)).filter(|&at| before[at] == "(");
        let filter = opening.and_then(|at| before[..at].last());
        let is_field = match before {
            [.., "{" | ","] if next == Some(&":") => true,
            [.., "default", "="] => false,
            [.., "attribute", "="] => true,
            [.., owner, "["] => next == Some(&"]") && *owner != "in" && !"(,=".contains(owner),
            [.., name, "("] if SELECTING_FILTERS.contains(name) => true,
            _ => filter.is_some_and(|name| FIELD_FILTERS.contains(name)),
        };
        match is_field && token.trim_matches(['\'', '"']) == self.from {
            true => template::literal(&self.to.into()),
            false => token.to_owned(),
        }
    }
}
