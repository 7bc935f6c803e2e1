//! Finds and changes the names that a document's templates read.

use std::collections::BTreeSet;

use super::{Action, Condition, Document, Each, Node, Properties, USE, Value};
use crate::SceneError;
use crate::suggest::{quoted, unknown};
use crate::template::{EVENT, Template, check_name};

/// Shows `visit` each name that is read or written and that no `each` on the way there has given.
/// Where that gives another name, the other takes its place.
struct Walk<'a> {
    given: Vec<String>,
    visit: &'a mut dyn FnMut(&str) -> Option<String>,
}

impl Walk<'_> {
    fn node(&mut self, node: &mut Node) {
        let outer = self.enter(node.each.as_deref_mut());
        node.bind.values_mut().for_each(|source| self.template(source));
        node.tie.iter_mut().for_each(|way| self.way(way));
        if let Some(given) = node.properties.get_mut("with").filter(|_| node.type_name == USE) {
            self.value(given);
        }
        node.actions_mut().for_each(|action| self.action(action));
        node.children.iter_mut().for_each(|child| self.node(child));
        self.given.truncate(outer);
    }

    fn action(&mut self, action: &mut Action) {
        let outer = self.enter(action.each.as_deref_mut());
        if let Some(Condition::Template(source)) = &mut action.condition {
            self.template(source);
        }
        for (key, value) in action.arguments.iter_mut().filter(|_| action.target.is_none()) {
            match (key.as_str(), value) {
                ("variable", Value::Text(way)) => self.way(way),
                ("to" | "with", given) => self.value(given),
                _ => {}
            }
        }
        self.given.truncate(outer);
    }

    /// It gives the number of names that were given before.
    fn enter(&mut self, each: Option<&mut Each>) -> usize {
        let outer = self.given.len();
        if let Some(each) = each {
            self.way(&mut each.list);
            self.given.extend(each.names().map(str::to_owned));
            each.filter.iter_mut().for_each(|source| self.template(source));
        }
        outer
    }

    fn value(&mut self, given: &mut Value) {
        match given {
            Value::Text(source) => self.template(source),
            Value::List(items) => items.iter_mut().for_each(|item| self.value(item)),
            Value::Record(record) => record.values_mut().for_each(|field| self.value(field)),
            Value::Flag(_) | Value::Number(_) => {}
        }
    }

    fn template(&mut self, source: &mut String) {
        Template::name_ranges(source).into_iter().rev().for_each(|range| self.name(source, range));
    }

    fn way(&mut self, way: &mut String) {
        let end = way.find('.').unwrap_or(way.len());
        self.name(way, 0..end);
    }

    fn name(&mut self, text: &mut String, range: std::ops::Range<usize>) {
        let name = &text[range.clone()];
        if name != EVENT
            && self.given.iter().all(|given| given != name)
            && let Some(other) = (self.visit)(name)
        {
            text.replace_range(range, &other);
        }
    }
}

impl Node {
    /// The variables and parameters that it, or a node inside it, reads or changes.
    pub fn free_names(&self) -> BTreeSet<String> {
        let mut names = BTreeSet::new();
        self.clone().replace_names(&mut |name| {
            names.insert(name.to_owned());
            None
        });
        names
    }

    /// Replaces each of its [free names](Self::free_names) for which `replace` gives another.
    pub fn replace_names(&mut self, replace: &mut dyn FnMut(&str) -> Option<String>) {
        Walk { given: Vec::new(), visit: replace }.node(self);
    }

    /// Whether an `each` in it gives this name to an item or an index.
    fn gives_name(&self, name: &str) -> bool {
        let lists = |node: &Node| {
            let mut lists = node.each.iter().chain(node.actions().flat_map(|action| &action.each));
            lists.any(|each| each.names().any(|given| given == name))
        };
        self.descendants().any(lists)
    }
}

fn rename_key<T>(record: &mut std::collections::BTreeMap<String, T>, from: &str, to: &str) {
    if let Some(value) = record.remove(from) {
        record.insert(to.to_owned(), value);
    }
}

impl Document {
    /// Renames a variable of the scene, or a variable or a parameter of a component, wherever it is named.
    ///
    /// It is an error if the new name is taken or could be mistaken for another, and then nothing is changed.
    pub fn rename_variable(
        &mut self,
        component: Option<&str>,
        from: &str,
        to: &str,
    ) -> Result<(), SceneError> {
        if !self.declared(component).any(|(name, _)| name == from) {
            let names = self.declared(component).map(|(name, _)| name.as_str());
            return Err(SceneError::plain(unknown("variable", from, names)));
        }
        if from == to {
            return Ok(());
        }
        check_name(to).map_err(SceneError::plain)?;
        let declares = |owner, wanted: &str| self.declared(owner).any(|(name, _)| name == wanted);
        // A component that has a name of its own does not see the scene's variable of that name.
        let sees = |owner| owner == component || (component.is_none() && !declares(owner, from));
        let roots = self.roots().filter(|&(owner, root)| {
            sees(owner) && (owner == component || root.free_names().contains(from))
        });
        let roots: Vec<_> = roots.collect();
        if roots.iter().any(|&(owner, root)| {
            declares(owner, to) || root.gives_name(to) || root.free_names().contains(to)
        }) {
            return Err(SceneError::plain(format!("the name {} is taken", quoted(to))));
        }
        let owners: Vec<_> = roots.iter().map(|(owner, _)| owner.map(str::to_owned)).collect();
        for owner in owners {
            if let Some(root) = self.root_of_mut(owner.as_deref()) {
                root.replace_names(&mut |name| (name == from).then(|| to.to_owned()));
            }
        }
        let Some(definition) = component.and_then(|name| self.components.get_mut(name)) else {
            rename_key(&mut self.variables, from, to);
            return Ok(());
        };
        rename_key(&mut definition.parameters, from, to);
        rename_key(&mut definition.variables, from, to);
        self.for_each_use(component.unwrap_or_default(), |node| {
            if let Some(Value::Record(arguments)) = node.properties.get_mut("with") {
                rename_key(arguments, from, to);
            }
        });
        Ok(())
    }

    /// Renames a component, and its uses with it. It is an error if the new name is empty or taken.
    pub fn rename_component(&mut self, from: &str, to: &str) -> Result<(), SceneError> {
        let message = if !self.components.contains_key(from) {
            unknown("component", from, self.components.keys().map(String::as_str))
        } else if to.is_empty() {
            "a component needs a name".to_owned()
        } else if from != to && self.components.contains_key(to) {
            format!("the name {} is taken", quoted(to))
        } else {
            rename_key(&mut self.components, from, to);
            self.for_each_use(from, |node| {
                _ = node.properties.insert("component".to_owned(), to.into())
            });
            return Ok(());
        };
        Err(SceneError::plain(message))
    }

    /// The names that the templates of the node at `path` can read, the nearest first. Each has an
    /// example of its value, unless it is the item of an empty list.
    pub fn names_at(
        &self,
        component: Option<&str>,
        path: &[usize],
    ) -> Vec<(String, Option<Value>)> {
        let declared =
            self.declared(None).chain(self.declared(component).filter(|_| component.is_some()));
        let mut names: Vec<_> =
            declared.map(|(name, value)| (name.as_str(), Some(value))).collect();
        names.reverse();
        let root = self.root_of(component);
        for each in
            (0..=path.len()).filter_map(|depth| root?.descendant(&path[..depth])?.each.as_ref())
        {
            let mut steps = each.list.split('.').chain(["0"]);
            let list = steps.next().and_then(|list| names.iter().find(|name| name.0 == list)?.1);
            let item = list.and_then(|list| steps.try_fold(list, Value::member));
            let index = each.index.as_deref().map(|index| (index, Some(&Value::Number(0.0))));
            names.splice(0..0, [(each.item.as_str(), item)].into_iter().chain(index));
        }
        let mut seen = BTreeSet::new();
        names.retain(|name| seen.insert(name.0));
        names.into_iter().map(|(name, example)| (name.to_owned(), example.cloned())).collect()
    }

    /// The parameters and variables of a component, or with `None` the scene's variables.
    fn declared(&self, component: Option<&str>) -> impl Iterator<Item = (&String, &Value)> {
        let records: Vec<&Properties> = match component.map(|name| self.components.get(name)) {
            None => vec![&self.variables],
            Some(found) => {
                found.into_iter().flat_map(|it| [&it.parameters, &it.variables]).collect()
            }
        };
        records.into_iter().flatten()
    }

    fn for_each_use(&mut self, component: &str, mut change: impl FnMut(&mut Node)) {
        for root in self.roots_mut() {
            root.for_each_mut(&mut |node| {
                if node.component() == Some(component) {
                    change(node);
                }
            });
        }
    }
}
