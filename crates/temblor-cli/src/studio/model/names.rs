//! The names that a node's templates can read, and what can be done with each.

use temblor_scene::{Each, Value};

use super::Editor;

/// A variable, a parameter or an item, or a field of one of those.
#[derive(Clone, Debug)]
pub struct Name {
    /// As it is written, such as `order.name`.
    pub path: String,
    /// A value of its type. An item of an empty list has none, and can be anything.
    pub example: Option<Value>,
    /// Whether actions and ties can change it.
    pub is_writable: bool,
    /// Whether it is an item of a list, which can be deleted.
    pub is_item: bool,
}

/// The names in reach at some place, the innermost first.
#[derive(Clone, Debug, Default)]
pub struct Names(Vec<Name>);

impl Names {
    /// Those that the templates of the node at `path` can read.
    pub fn at(editor: &Editor, path: &[usize]) -> Self {
        let mut names = Self::around(editor, path);
        let each = editor.root().descendant(path).and_then(|node| node.each.as_deref());
        each.into_iter().for_each(|each| names.enter(each));
        names
    }

    /// Those that are in reach before the node at `path` is repeated.
    pub fn around(editor: &Editor, path: &[usize]) -> Self {
        let (document, mut names) = (editor.document(), Self::default());
        let component = editor.component().and_then(|name| document.components.get(name));
        let own =
            component.into_iter().flat_map(|it| [(&it.variables, true), (&it.parameters, false)]);
        for (values, is_writable) in [(&document.variables, true)].into_iter().chain(own) {
            for (name, value) in values.iter().rev() {
                names.define(name, Some(sample(value)), is_writable, false);
            }
        }
        let ancestors =
            (0..path.len()).filter_map(|depth| editor.root().descendant(&path[..depth]));
        ancestors.filter_map(|node| node.each.as_deref()).for_each(|each| names.enter(each));
        names
    }

    /// Adds the names that `each` gives.
    pub fn enter(&mut self, each: &Each) {
        let list = self.get(&each.list);
        let item = list.and_then(|list| list.example.as_ref()?.as_list()?.first().cloned());
        let is_writable = list.is_none_or(|list| list.is_writable);
        each.index.iter().for_each(|index| self.define(index, Some(0.0.into()), false, false));
        self.define(&each.item, item, is_writable, true);
    }

    /// Adds a name with its fields. It hides any other of that spelling.
    pub fn define(&mut self, name: &str, example: Option<Value>, is_writable: bool, is_item: bool) {
        self.0.retain(|other| head(&other.path) != name);
        let mut added = vec![Name { path: name.to_owned(), example, is_writable, is_item }];
        let mut index = 0;
        while let Some(Name { path, example, .. }) = added.get(index).cloned() {
            index += 1;
            let fields = example.iter().filter_map(Value::as_record).flatten();
            let fields = fields.filter(|(key, _)| is_name(key)).map(|(key, value)| {
                let (path, example) = (format!("{path}.{key}"), Some(value.clone()));
                Name { path, example, is_writable, is_item: false }
            });
            added.splice(index..index, fields);
        }
        self.0.splice(..0, added);
    }

    /// All of them.
    pub fn iter(&self) -> impl Iterator<Item = &Name> {
        self.0.iter()
    }

    /// The one that is written in this way.
    pub fn get(&self, path: &str) -> Option<&Name> {
        self.iter().find(|name| name.path == path)
    }

    /// A value of the type of what is written in this way, if that is known.
    pub fn example(&self, path: &str) -> Option<Value> {
        self.get(path)?.example.clone()
    }

    /// `wish`, with a number if it is in reach already.
    pub fn unused(&self, wish: &str) -> String {
        unused_name(wish, |name| self.get(name).is_some())
    }
}

impl Name {
    /// Whether it holds a list.
    pub fn is_list(&self) -> bool {
        matches!(self.example, Some(Value::List(_)))
    }
}

/// A value of the same type, whose lists have at most one item.
fn sample(value: &Value) -> Value {
    match value {
        Value::List(items) => Value::List(items.iter().take(1).map(sample).collect()),
        Value::Record(record) => {
            Value::Record(record.iter().map(|(key, it)| (key.clone(), sample(it))).collect())
        }
        other => other.clone(),
    }
}

/// The name that a path such as `order.name` starts with.
pub(super) fn head(path: &str) -> &str {
    path.split('.').next().unwrap_or(path)
}

pub(super) fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_ascii_digit())
        && text.chars().all(|c| c.is_alphanumeric() || c == '_')
}

/// Makes a name for a variable of any words, such as `your_name` of "Your name".
pub(crate) fn name_from(words: &str) -> Option<String> {
    let parts = words.split(|c: char| !c.is_ascii_alphanumeric()).filter(|part| !part.is_empty());
    Some(parts.take(3).collect::<Vec<_>>().join("_").to_lowercase()).filter(|name| is_name(name))
}

/// Gives `wish` if it is free, or else `wish` with a number that makes it so.
pub(crate) fn unused_name(wish: &str, is_taken: impl Fn(&str) -> bool) -> String {
    if !is_taken(wish) {
        return wish.to_owned();
    }
    let numbered = wish.rsplit_once('_').filter(|(_, number)| number.parse::<u32>().is_ok());
    let stem = numbered.map_or(wish, |(stem, _)| stem);
    let name = |number: u64| format!("{stem}_{number}");
    // Doubling and then halving finds the end of a run of thousands of numbers in a few tries.
    let (mut taken, mut free) = (1, 2);
    while is_taken(&name(free)) {
        (taken, free) = (free, free * 2);
    }
    while taken + 1 < free {
        let middle = taken.midpoint(free);
        *(if is_taken(&name(middle)) { &mut taken } else { &mut free }) = middle;
    }
    name(free)
}
