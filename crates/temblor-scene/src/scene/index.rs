use std::collections::HashMap;
use std::rc::Rc;

use temblor::NodeId;

use crate::WidgetType;
use crate::check::Targets;

/// The map between a document's nodes and the tree's, as it was when the scene was built.
#[derive(Default)]
pub(super) struct Index {
    /// Each comes before its children, so the root is first.
    entries: Vec<Entry>,
    by_node: HashMap<NodeId, usize>,
    by_id: HashMap<String, usize>,
}

pub(super) struct Entry {
    pub node: NodeId,
    pub id: Option<String>,
    pub widget: Rc<WidgetType>,
    /// The parent's entry, and which of its children this is.
    place: Option<(usize, usize)>,
    children: Vec<usize>,
}

impl Index {
    /// Adds a node as the last child of `parent`, or as the root if that is not in the scene.
    pub(super) fn add(
        &mut self,
        parent: NodeId,
        node: NodeId,
        id: Option<String>,
        widget: Rc<WidgetType>,
    ) {
        let added = self.entries.len();
        let place = self.by_node.get(&parent).map(|&parent| {
            let siblings = &mut self.entries[parent].children;
            siblings.push(added);
            (parent, siblings.len() - 1)
        });
        self.by_node.insert(node, added);
        self.by_id.extend(id.clone().map(|id| (id, added)));
        self.entries.push(Entry { node, id, widget, place, children: Vec::new() });
    }

    pub(super) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub(super) fn root(&self) -> NodeId {
        self.entries[0].node
    }

    pub(super) fn by_id(&self, id: &str) -> Option<&Entry> {
        self.by_id.get(id).map(|&entry| &self.entries[entry])
    }

    pub(super) fn by_node(&self, node: NodeId) -> Option<&Entry> {
        self.by_node.get(&node).map(|&entry| &self.entries[entry])
    }

    pub(super) fn by_path(&self, path: &[usize]) -> Option<&Entry> {
        path.iter().try_fold(self.entries.first()?, |entry, &child| {
            entry.children.get(child).map(|&child| &self.entries[child])
        })
    }

    pub(super) fn path_of(&self, node: NodeId) -> Option<Vec<usize>> {
        let places =
            std::iter::successors(self.by_node(node)?.place, |place| self.entries[place.0].place);
        let mut path: Vec<usize> = places.map(|place| place.1).collect();
        path.reverse();
        Some(path)
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = &str> {
        self.by_id.keys().map(String::as_str)
    }
}

impl Targets for Index {
    fn type_name(&self, id: &str) -> Option<&str> {
        self.by_id(id).map(|entry| entry.widget.name)
    }

    fn ids(&self) -> Vec<&str> {
        self.ids().collect()
    }
}
