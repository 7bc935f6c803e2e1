//! Finds the node that has an `id`, and the nodes whose actions name it, without a search.
//!
//! A path changes whenever an earlier sibling comes or goes, so the index cannot keep paths. It keeps
//! a bare copy of the document's shape instead, in which each node has a lasting key. A path is worked
//! out from a key when it is asked for.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use temblor_scene::{Action, Document, Node, Value};

use super::content::Address;

/// A node's name for as long as it stays where it is. It never comes to name another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Key(u64);

#[derive(Clone, Default)]
pub(super) struct Index {
    entries: HashMap<Key, Entry>,
    next_key: u64,
    /// By the name of their component.
    roots: HashMap<Option<String>, Key>,
    /// The nodes that have each `id`. Each root can have one.
    holders: Register,
    /// The nodes whose actions name each `id`.
    referrers: Register,
    /// The nodes that name each font family and each theme.
    resources: Register,
    resources_revision: u64,
}

#[derive(Clone)]
struct Entry {
    component: Option<Rc<str>>,
    parent: Option<Key>,
    children: Vec<Key>,
}

/// Some nodes for each name.
#[derive(Clone, Default)]
struct Register(HashMap<String, BTreeSet<Key>>);

impl Register {
    fn get(&self, name: &str) -> impl Iterator<Item = Key> + use<'_> {
        self.0.get(name).into_iter().flatten().copied()
    }

    fn set(&mut self, name: &str, key: Key, is_listed: bool) {
        if is_listed {
            self.0.entry(name.to_owned()).or_default().insert(key);
        } else if self.0.get_mut(name).is_some_and(|keys| keys.remove(&key) && keys.is_empty()) {
            self.0.remove(name);
        }
    }
}

impl Index {
    /// The key of the node at an address.
    pub(super) fn key(&self, at: &Address) -> Option<Key> {
        self.descend(at, &at.path)
    }

    /// Where a node is now, unless it has been removed.
    pub(super) fn address(&self, mut key: Key) -> Option<Address> {
        let component = self.entries.get(&key)?.component.as_deref().map(str::to_owned);
        let mut path = Vec::new();
        while let Some(parent) = self.entries[&key].parent {
            path.push(self.entries[&parent].children.iter().position(|&it| it == key)?);
            key = parent;
        }
        path.reverse();
        Some(Address { component, path })
    }

    /// The component that a node is in.
    pub(super) fn component(&self, key: Key) -> Option<&str> {
        self.entries[&key].component.as_deref()
    }

    /// The nodes under one root that have this `id`. A valid document has no more than one.
    pub(super) fn holders(&self, component: Option<&str>, id: &str) -> impl Iterator<Item = Key> {
        self.holders.get(id).filter(move |&key| self.component(key) == component)
    }

    /// The node that an action under this root means by an `id`: its own, or else the scene's.
    pub(super) fn target(&self, component: Option<&str>, id: &str) -> Option<Key> {
        self.holders(component, id).next().or_else(|| self.holders(None, id).next())
    }

    /// The nodes whose actions name this `id`, and would mean a node under this root that had it.
    pub(super) fn referrers(&self, component: Option<&str>, id: &str) -> impl Iterator<Item = Key> {
        self.all_referrers(id).filter(move |&key| {
            let own = self.component(key);
            own == component || (component.is_none() && self.holders(own, id).next().is_none())
        })
    }

    /// The nodes under any root whose actions name this `id`, whatever they mean by it.
    pub(super) fn all_referrers(&self, id: &str) -> impl Iterator<Item = Key> {
        self.referrers.get(id)
    }

    /// A number that changes when the font families or the themes that are named may have.
    pub(super) fn resources_revision(&self) -> u64 {
        self.resources_revision
    }

    pub(super) fn rebuild(&mut self, document: &Document) {
        let (next_key, resources_revision) = (self.next_key, self.resources_revision + 1);
        *self = Self { next_key, resources_revision, ..Self::default() };
        for (component, root) in document.roots() {
            let key = self.add(&component.map(Rc::from), None, root);
            self.roots.insert(component.map(str::to_owned), key);
        }
    }

    pub(super) fn note_settings(&mut self) {
        self.resources_revision += 1;
    }

    pub(super) fn insert(&mut self, at: &Address, node: &Node) {
        let Some((parent, place)) = self.place(at) else { return };
        let key = self.add(&self.entries[&parent].component.clone(), Some(parent), node);
        self.entries.entry(parent).and_modify(|entry| entry.children.insert(place, key));
    }

    pub(super) fn remove(&mut self, at: &Address, node: &Node) {
        let Some((parent, place)) = self.place(at) else { return };
        let key = self.entries.get_mut(&parent).map(|entry| entry.children.remove(place));
        let mut waiting = Vec::from_iter(key.zip(Some(node)));
        while let Some((key, node)) = waiting.pop() {
            self.register(key, Some(node), None);
            let children = self.entries.remove(&key).into_iter().flat_map(|entry| entry.children);
            waiting.extend(children.zip(&node.children));
        }
    }

    pub(super) fn update(&mut self, at: &Address, former: &Node, keys: &Node) {
        if let Some(key) = self.key(at) {
            self.register(key, Some(former), Some(keys));
        }
    }

    fn descend(&self, within: &Address, path: &[usize]) -> Option<Key> {
        let root = *self.roots.get(&within.component)?;
        path.iter().try_fold(root, |key, &index| self.entries[&key].children.get(index).copied())
    }

    fn place(&self, at: &Address) -> Option<(Key, usize)> {
        let (&place, parent) = at.path.split_last()?;
        Some((self.descend(at, parent)?, place))
    }

    fn add(&mut self, component: &Option<Rc<str>>, parent: Option<Key>, node: &Node) -> Key {
        let key = Key(self.next_key);
        self.next_key += 1;
        self.register(key, None, Some(node));
        let children = node.children.iter().map(|it| self.add(component, Some(key), it)).collect();
        self.entries.insert(key, Entry { component: component.clone(), parent, children });
        key
    }

    /// Lists a node under what its new keys say, in place of what its former ones did.
    fn register(&mut self, key: Key, former: Option<&Node>, new: Option<&Node>) {
        for (node, is_listed) in [(former, false), (new, true)] {
            let Some(node) = node else { continue };
            node.id.iter().for_each(|id| self.holders.set(id, key, is_listed));
            for id in node.actions().flat_map(Action::references).chain(node.references()) {
                self.referrers.set(id, key, is_listed);
            }
        }
        let [former, new] = [former, new].map(|node| node.map(resources).unwrap_or_default());
        for name in former.symmetric_difference(&new) {
            let count = self.resources.0.len();
            self.resources.set(name, key, new.contains(name));
            self.resources_revision += u64::from(count != self.resources.0.len());
        }
    }
}

/// The keys that name a font family, and that hold a theme.
const RESOURCE_KEYS: [&str; 2] = ["font_family", "theme"];

/// The values that a node's own keys and its actions give to the [`RESOURCE_KEYS`], at any depth.
fn resources(node: &Node) -> BTreeSet<String> {
    let set = node.actions().filter_map(|Action { arguments, .. }| {
        Some((arguments.get("property")?.as_text()?, arguments.get("value")?))
    });
    let given = node.properties.iter().map(|(key, value)| (key.as_str(), value));
    let (mut found, mut waiting) = (BTreeSet::new(), Vec::from_iter(given.chain(set)));
    while let Some((key, value)) = waiting.pop() {
        match value {
            _ if RESOURCE_KEYS.contains(&key) => _ = found.insert(value.to_string()),
            Value::List(items) => waiting.extend(items.iter().map(|item| ("", item))),
            Value::Record(record) => waiting.extend(record.iter().map(|(k, v)| (k.as_str(), v))),
            _ => {}
        }
    }
    found
}

/// Whether anything in a node names a font family, or has a theme that might.
pub(super) fn names_fonts(node: &Node) -> bool {
    node.descendants().any(|node| !resources(node).is_empty())
}
