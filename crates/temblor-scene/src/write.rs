//! Writes a document with a key or an action on each line, in the catalog's order, so that one
//! edit makes a small diff.

use std::time::Duration;

use crate::describe::codec::milliseconds;
use crate::{
    Action, Catalog, Comments, Component, Condition, Document, Each, FORMAT, Field, Kind, Node,
    Properties, SequenceStep, USE, Value,
};

/// A list or object that is longer than this gets a line for each item.
const LONGEST_INLINE: usize = 72;

/// A key, and the lines of its value.
type Entry<'a> = (&'a str, Block);

/// Text that is laid out once its indentation is known.
enum Block {
    Line(String),
    Comment(String),
    /// A head that ends in an opening bracket, the items, and the closing bracket.
    Nest(String, Vec<Block>, char),
}

impl Document {
    /// The text of its file. Reading that gives an equal document, if it passes [`check`](Self::check).
    pub fn to_json(&self, catalog: &Catalog) -> String {
        let mut entries = vec![("format", Block::Line(FORMAT.to_string()))];
        entries.extend(blocks(&self.settings, &catalog.settings().collect::<Vec<_>>()));
        entries.extend(declarations("variables", &self.variables, &self.comments));
        entries.extend(declarations("translations", &self.translations, &self.comments));
        if !self.components.is_empty() || self.comments.contains_key("components") {
            let all = self
                .components
                .iter()
                .map(|(name, it)| (&name[..], self.component_block(it, catalog)));
            entries.push(("components", object(all.collect(), &Comments::new())));
        }
        entries.push(("root", node(&self.root, self, catalog)));
        let mut text = String::new();
        object(entries, &self.comments).write(&mut text, 0);
        text + "\n"
    }

    fn component_block(&self, component: &Component, catalog: &Catalog) -> Block {
        let Component { parameters, variables, root, comments } = component;
        let mut entries = Vec::from_iter(declarations("parameters", parameters, comments));
        entries.extend(declarations("variables", variables, comments));
        entries.push(("root", node(root, self, catalog)));
        object(entries, comments)
    }
}

/// A record with a line for each name. An empty one is left out, unless a comment stands above it.
fn declarations<'a>(key: &'a str, record: &Properties, comments: &Comments) -> Option<Entry<'a>> {
    let is_needed = !record.is_empty() || comments.contains_key(key);
    is_needed.then(|| (key, object(blocks(record, &[]), &Comments::new())))
}

fn node(node: &Node, document: &Document, catalog: &Catalog) -> Block {
    let properties =
        document.widget_type(node, catalog).into_iter().flat_map(|widget| &widget.properties);
    let fields: Vec<&Field> = properties.map(|property| &property.field).collect();
    let mut entries = vec![("type", Block::Line(string(&node.type_name)))];
    entries.extend(node.id.iter().map(|id| ("id", Block::Line(string(id)))));
    entries.extend(node.each.iter().map(|it| ("each", Block::Line(each(it)))));
    let mut given = blocks(&node.properties, &fields);
    // What a use places comes before what it changes.
    given.sort_by_key(|(key, _)| node.type_name != USE || !["component", "with"].contains(key));
    entries.extend(given);
    if !node.bind.is_empty() || node.comments.contains_key("bind") {
        let templates = node.bind.iter().map(|(key, it)| (key.clone(), it.as_str().into()));
        entries.push(("bind", block(&Value::Record(templates.collect()), None)));
    }
    entries.extend(node.tie.iter().map(|variable| ("tie", Block::Line(string(variable)))));
    // An empty list stays while a comment stands above it.
    if !node.steps.is_empty()
        || (node.type_name == crate::widgets::SEQUENCE && node.comments.contains_key("steps"))
    {
        entries.push(("steps", list(node.steps.iter().map(step))));
    }
    if !node.on.is_empty() || node.comments.contains_key("on") {
        let events = node.on.iter().map(|(event, actions)| {
            (
                event.as_str(),
                list(actions.iter().map(|each| Block::Line(inline_object(action(each))))),
            )
        });
        entries.push(("on", object(events.collect(), &Comments::new())));
    }
    if !node.children.is_empty() || node.comments.contains_key("children") {
        entries.push((
            "children",
            list(node.children.iter().map(|child| self::node(child, document, catalog))),
        ));
    }
    object(entries, &node.comments)
}

fn step(step: &SequenceStep) -> Block {
    let time =
        |time: &Duration| milliseconds().encode(time).map(|it| it.to_string()).unwrap_or_default();
    let members = || list(step.members().iter().map(self::step));
    let entries = match step {
        SequenceStep::Do { action: done, waits } => {
            action(done).into_iter().chain((!waits).then(|| ("wait", false.to_string()))).collect()
        }
        SequenceStep::Wait(wait) => vec![("wait_ms", time(wait))],
        SequenceStep::HitStop(stop) => vec![("hit_stop_ms", time(stop))],
        SequenceStep::Series(_) => return members(),
        SequenceStep::Together { stagger, .. } => {
            let stagger = (!stagger.is_zero()).then(|| ("stagger_ms", Block::Line(time(stagger))));
            return object(
                stagger.into_iter().chain([("together", members())]).collect(),
                &Comments::new(),
            );
        }
    };
    Block::Line(inline_object(entries))
}

fn action(action: &Action) -> Vec<(&str, String)> {
    let mut entries = vec![("do", string(&action.verb))];
    entries.extend(action.target.iter().map(|id| ("target", string(id))));
    // What is changed comes before how.
    let mut arguments: Vec<_> = action.arguments.iter().collect();
    arguments.sort_by_key(|(key, _)| !["property", "variable"].contains(&key.as_str()));
    entries.extend(arguments.into_iter().map(|(key, value)| (key.as_str(), inline(value, None))));
    entries.extend(action.each.iter().map(|it| ("each", each(it))));
    match &action.condition {
        Some(Condition::Property { target, property, test }) => {
            let (key, operand) = test.entry();
            let mut parts = vec![("target", string(target))];
            parts.extend(property.iter().map(|name| ("property", string(name))));
            parts.push((key, inline(&operand, None)));
            entries.push(("if", inline_object(parts)));
        }
        Some(Condition::Template(template)) => entries.push(("if", string(template))),
        None => {}
    }
    entries
}

fn each(Each { list, item, index, key, filter }: &Each) -> String {
    let mut entries = vec![("in", string(list)), ("as", string(item))];
    for (name, text) in [("index", index), ("key", key), ("if", filter)] {
        entries.extend(text.iter().map(|text| (name, string(text))));
    }
    inline_object(entries)
}

/// The entries in the order of `fields`, each with its kind. Unknown keys come last.
fn ordered<'a, 'k>(
    record: &'a Properties,
    fields: &[&'k Field],
) -> impl Iterator<Item = (&'a str, &'a Value, Option<&'k Kind>)> {
    let place = |key: &str| fields.iter().position(|field| field.name == key).unwrap_or(usize::MAX);
    let mut entries: Vec<_> = record.iter().map(|(key, value)| (place(key), key, value)).collect();
    entries.sort_by_key(|entry| entry.0);
    let kind = |place: usize| fields.get(place).map(|field| &field.kind);
    entries.into_iter().map(move |(place, key, value)| (key.as_str(), value, kind(place)))
}

fn blocks<'a>(record: &'a Properties, fields: &[&Field]) -> Vec<Entry<'a>> {
    ordered(record, fields).map(|(key, value, kind)| (key, block(value, kind))).collect()
}

fn block(value: &Value, kind: Option<&Kind>) -> Block {
    let line = inline(value, kind);
    match value {
        _ if line.len() <= LONGEST_INLINE => Block::Line(line),
        Value::List(items) => list(items.iter().map(|item| block(item, item_kind(kind)))),
        Value::Record(record) => object(blocks(record, &fields(kind)), &Comments::new()),
        _ => Block::Line(line),
    }
}

/// The value on one line. `kind` gives the order of an object's keys.
pub(crate) fn inline(value: &Value, kind: Option<&Kind>) -> String {
    match value {
        Value::List(items) => {
            let items: Vec<_> = items.iter().map(|item| inline(item, item_kind(kind))).collect();
            format!("[{}]", items.join(", "))
        }
        Value::Record(record) => {
            let fields = fields(kind);
            let entries = ordered(record, &fields);
            inline_object(entries.map(|(key, value, kind)| (key, inline(value, kind))).collect())
        }
        single => serde_json::Value::from(single).to_string(),
    }
}

fn fields(kind: Option<&Kind>) -> Vec<&Field> {
    match kind {
        Some(Kind::Record(fields)) => fields.iter().collect(),
        Some(Kind::Either(kinds)) => kinds.iter().flat_map(|kind| fields(Some(kind))).collect(),
        _ => Vec::new(),
    }
}

fn item_kind(kind: Option<&Kind>) -> Option<&Kind> {
    match kind? {
        Kind::List(item) => Some(item),
        Kind::Either(kinds) => kinds.iter().find_map(|kind| item_kind(Some(kind))),
        _ => None,
    }
}

fn string(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn inline_object(entries: Vec<(&str, String)>) -> String {
    let entries: Vec<_> =
        entries.iter().map(|(key, value)| format!("{}: {value}", string(key))).collect();
    if entries.is_empty() { "{}".to_owned() } else { format!("{{ {} }}", entries.join(", ")) }
}

fn list(items: impl Iterator<Item = Block>) -> Block {
    Block::Nest("[".to_owned(), items.collect(), ']')
}

fn object(entries: Vec<Entry>, comments: &Comments) -> Block {
    let lines = |lines: &Vec<String>| {
        let lines = lines.iter().flat_map(|line| line.split(['\n', '\r']));
        lines.map(|line| Block::Comment(line.to_owned())).collect::<Vec<_>>()
    };
    // A comment outlives its key, at the top of the object.
    let orphans = comments.iter().filter(|(key, _)| entries.iter().all(|entry| entry.0 != *key));
    let mut items: Vec<Block> = orphans.flat_map(|(_, comment)| lines(comment)).collect();
    for (key, mut value) in entries {
        items.extend(comments.get(key).into_iter().flat_map(lines));
        let (Block::Line(head) | Block::Comment(head) | Block::Nest(head, ..)) = &mut value;
        head.insert_str(0, &(string(key) + ": "));
        items.push(value);
    }
    Block::Nest("{".to_owned(), items, '}')
}

impl Block {
    fn write(&self, text: &mut String, depth: usize) {
        let new_line = |text: &mut String, depth| {
            text.push('\n');
            text.extend(std::iter::repeat_n("  ", depth));
        };
        match self {
            Self::Line(line) => text.push_str(line),
            Self::Comment(line) => text.extend(["// ", line]),
            Self::Nest(head, items, close) => {
                text.push_str(head);
                for (index, item) in items.iter().enumerate() {
                    new_line(text, depth + 1);
                    item.write(text, depth + 1);
                    if index + 1 < items.len() && !matches!(item, Self::Comment(_)) {
                        text.push(',');
                    }
                }
                if !items.is_empty() {
                    new_line(text, depth);
                }
                text.push(*close);
            }
        }
    }
}
