//! Which `id`s an action can name.

use std::collections::HashMap;

use super::Targets;
use crate::{Catalog, Document, Node};

/// The `id`s under one root. Each has its first node, and the nearest node around that which is repeated.
type Declared<'a> = HashMap<&'a str, (&'a Node, Option<&'a Node>)>;

pub(super) struct Ids<'a> {
    document: &'a Document,
    catalog: &'a Catalog,
    scene: Declared<'a>,
    /// Those of the component that is being checked.
    component: Option<Declared<'a>>,
    /// The repeated nodes around the node that is being checked, itself included.
    pub repeats: Vec<&'a Node>,
}

fn declared(root: &Node) -> Declared<'_> {
    let (mut found, mut waiting) = (Declared::new(), vec![(root, None)]);
    while let Some((node, around)) = waiting.pop() {
        let around = node.each.as_ref().map(|_| node).or(around);
        if let Some(id) = &node.id {
            found.entry(id).or_insert((node, around));
        }
        waiting.extend(node.children.iter().rev().map(|child| (child, around)));
    }
    found
}

impl<'a> Ids<'a> {
    pub(super) fn new(document: &'a Document, catalog: &'a Catalog) -> Self {
        Self {
            document,
            catalog,
            scene: declared(&document.root),
            component: None,
            repeats: Vec::new(),
        }
    }

    pub(super) fn enter_component(&mut self, root: &'a Node) {
        self.component = Some(declared(root));
    }

    /// Whether `node` is the first under its root to have this `id`.
    pub(super) fn is_first(&self, id: &str, node: &Node) -> bool {
        std::ptr::eq(self.component.as_ref().unwrap_or(&self.scene)[id].0, node)
    }

    /// The node with this `id`, if it is in reach.
    pub(super) fn node(&self, id: &str) -> Option<&'a Node> {
        let is_open = |around: &Node| self.repeats.iter().any(|&open| std::ptr::eq(open, around));
        Some(self.all().filter_map(|ids| ids.get(id)).find(|it| it.1.is_none_or(is_open))?.0)
    }

    fn all(&self) -> impl Iterator<Item = &Declared<'a>> {
        self.component.iter().chain([&self.scene])
    }
}

impl Targets for Ids<'_> {
    fn type_name(&self, id: &str) -> Option<&str> {
        let node = self.node(id)?;
        Some(
            self.document
                .widget_type(node, self.catalog)
                .map_or(&node.type_name, |widget| widget.name),
        )
    }

    fn ids(&self) -> Vec<String> {
        self.all().flat_map(Declared::keys).map(|&id| id.to_owned()).collect()
    }
}
