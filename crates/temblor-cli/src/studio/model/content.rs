//! A document with its index, and the operations that change the two together.

use std::mem;
use std::rc::Rc;

use temblor_scene::{Document, Node, Properties, Value};

use super::index::Index;
use super::{Change, NodePath};

/// Where a node is in a document.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Address {
    /// The component that it is in, unless it is under the scene's own root.
    pub component: Option<String>,
    pub path: NodePath,
}

/// A part of a document that can be replaced without moving any node.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Part {
    Keys(Address),
    Setting(String),
    Variable(String),
}

/// The smallest change to a document. Making one gives the operation that takes it back.
#[derive(Clone, Debug)]
pub(super) enum Operation {
    Insert(Address, Rc<Node>),
    Remove(Address),
    /// Replaces all of a node but its children.
    Update(Address, Rc<Node>),
    Setting(String, Option<Value>),
    Variable(String, Option<Value>),
    Document(Box<Document>),
}

impl Operation {
    /// What it replaces, if it moves no node.
    pub(super) fn part(&self) -> Option<Part> {
        match self {
            Self::Update(address, _) => Some(Part::Keys(address.clone())),
            Self::Setting(key, _) => Some(Part::Setting(key.clone())),
            Self::Variable(name, _) => Some(Part::Variable(name.clone())),
            _ => None,
        }
    }

    /// What it does to the nodes of a component, or of the scene, if it does nothing else.
    pub(super) fn change_in(&self, component: Option<&str>) -> Option<Change> {
        let path = |at: &Address| (at.component.as_deref() == component).then(|| at.path.clone());
        match self {
            Self::Insert(at, node) => Some(Change::Inserted(path(at)?, Rc::clone(node))),
            Self::Remove(at) => Some(Change::Removed(path(at)?)),
            Self::Update(at, keys) => Some(Change::Updated(path(at)?, Rc::clone(keys))),
            _ => None,
        }
    }
}

#[derive(Clone)]
pub(super) struct Content {
    document: Document,
    index: Index,
}

const STALE: &str = "an operation is made only on the document that it was written for";

impl Content {
    pub(super) fn new(document: Document) -> Self {
        let mut index = Index::default();
        index.rebuild(&document);
        Self { document, index }
    }

    pub(super) fn document(&self) -> &Document {
        &self.document
    }

    pub(super) fn index(&self) -> &Index {
        &self.index
    }

    pub(super) fn node(&self, at: &Address) -> Option<&Node> {
        self.document.root_of(at.component.as_deref())?.descendant(&at.path)
    }

    /// The node that an action in a component, or in the scene, means by this `id`.
    pub(super) fn target(&self, component: Option<&str>, id: &str) -> Option<&Node> {
        self.node(&self.index.address(self.index.target(component, id)?)?)
    }

    /// Whether the operation would leave everything as it is.
    pub(super) fn has(&self, operation: &Operation) -> bool {
        match operation {
            Operation::Insert(..) | Operation::Remove(_) => false,
            Operation::Update(at, keys) => {
                self.node(at).is_some_and(|node| node.without_children() == **keys)
            }
            Operation::Setting(key, value) => self.document.settings.get(key) == value.as_ref(),
            Operation::Variable(name, value) => self.document.variables.get(name) == value.as_ref(),
            Operation::Document(document) => self.document == **document,
        }
    }

    /// Makes the change, and gives the operation that takes it back.
    pub(super) fn apply(&mut self, operation: Operation) -> Operation {
        let Self { document, index } = self;
        match operation {
            Operation::Insert(at, node) => {
                index.insert(&at, &node);
                let (siblings, place) = siblings(document, &at);
                siblings.insert(place, Rc::unwrap_or_clone(node));
                Operation::Remove(at)
            }
            Operation::Remove(at) => {
                let (siblings, place) = siblings(document, &at);
                let node = siblings.remove(place);
                index.remove(&at, &node);
                Operation::Insert(at, Rc::new(node))
            }
            Operation::Update(at, keys) => {
                let node = find(document, &at, &at.path);
                index.update(&at, node, &keys);
                let children = mem::take(&mut node.children);
                let former = mem::replace(node, Node { children, ..Rc::unwrap_or_clone(keys) });
                Operation::Update(at, Rc::new(former))
            }
            Operation::Setting(key, value) => {
                index.note_settings();
                let former = put(&mut document.settings, &key, value);
                Operation::Setting(key, former)
            }
            Operation::Variable(name, value) => {
                let former = put(&mut document.variables, &name, value);
                Operation::Variable(name, former)
            }
            Operation::Document(mut other) => {
                mem::swap(document, &mut *other);
                index.rebuild(document);
                Operation::Document(other)
            }
        }
    }

    /// Makes the operations from the last to the first, and gives those that take that back likewise.
    pub(super) fn rewind(&mut self, operations: Vec<Operation>) -> Vec<Operation> {
        operations.into_iter().rev().map(|operation| self.apply(operation)).collect()
    }
}

fn find<'a>(document: &'a mut Document, within: &Address, path: &[usize]) -> &'a mut Node {
    let root = document.root_of_mut(within.component.as_deref());
    root.and_then(|root| root.descendant_mut(path)).expect(STALE)
}

/// The list that the address is in, and its index there.
fn siblings<'a>(document: &'a mut Document, at: &Address) -> (&'a mut Vec<Node>, usize) {
    let (&place, parent) = at.path.split_last().expect(STALE);
    (&mut find(document, at, parent).children, place)
}

fn put(record: &mut Properties, key: &str, value: Option<Value>) -> Option<Value> {
    match value {
        Some(value) => record.insert(key.to_owned(), value),
        None => record.remove(key),
    }
}
