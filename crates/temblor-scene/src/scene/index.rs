use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::{Rc, Weak};

use temblor::{NodeId, Ui};

use crate::data::SourceNode;
use crate::{Node, WidgetType};

/// The map between a document's nodes and the tree's.
pub(super) struct Index {
    pub root: Rc<SourceNode>,
    /// A removed node stays for a while, so that its last events can be reported.
    by_node: RefCell<HashMap<NodeId, Rc<Entry>>>,
    /// How many entries there were when the removed nodes were last swept out.
    swept: Cell<usize>,
}

pub(super) struct Entry {
    pub id: Option<String>,
    pub widget: Rc<WidgetType>,
    /// Its node in the document. What is inside a use has none.
    pub source: Option<Rc<SourceNode>>,
    pub parent: NodeId,
}

impl Index {
    pub(super) fn new(root: &Node) -> Self {
        Self {
            root: SourceNode::mirror(root, Weak::new()),
            by_node: RefCell::default(),
            swept: Cell::new(0),
        }
    }

    pub(super) fn add(&self, ui: &Ui, node: NodeId, entry: Entry) {
        if let Some(source) =
            entry.source.as_ref().filter(|it| it.built.get().is_none_or(|old| !ui.contains(old)))
        {
            source.built.set(Some(node));
        }
        self.by_node.borrow_mut().insert(node, Rc::new(entry));
    }

    /// Forgets the nodes that have been removed. It looks only once the entries have doubled, so it is cheap to call.
    pub(super) fn sweep(&self, ui: &Ui) {
        let mut by_node = self.by_node.borrow_mut();
        if by_node.len() > 2 * self.swept.get() {
            by_node.retain(|&node, _| ui.contains(node));
            self.swept.set(by_node.len());
        }
    }

    pub(super) fn by_node(&self, node: NodeId) -> Option<Rc<Entry>> {
        self.by_node.borrow().get(&node).cloned()
    }

    pub(super) fn by_path(&self, path: &[usize]) -> Option<Rc<SourceNode>> {
        path.iter().try_fold(Rc::clone(&self.root), |source, &child| {
            source.children.borrow().get(child).cloned()
        })
    }

    pub(super) fn path_of(&self, node: NodeId) -> Option<Vec<usize>> {
        let (mut source, mut path) = (self.by_node(node)?.source.clone()?, Vec::new());
        while let Some(parent) = source.parent.upgrade() {
            path.push(
                parent.children.borrow().iter().position(|child| Rc::ptr_eq(child, &source))?,
            );
            source = parent;
        }
        path.reverse();
        Rc::ptr_eq(&source, &self.root).then_some(path)
    }
}
