use accesskit_consumer::{NodeRef, Tree, TreeChangeHandler};
use temblor_core::accesskit::{Live, TreeId, TreeUpdate};
use temblor_core::{Description, NodeId};

/// Follows the accessibility tree as a platform's adapter does, and so panics on a faulty update.
pub(super) struct ScreenReader {
    tree: Tree,
    pub(super) heard: Vec<String>,
}

impl ScreenReader {
    pub(super) fn new(whole_tree: TreeUpdate) -> Self {
        Self { tree: Tree::new(whole_tree, true), heard: Vec::new() }
    }

    pub(super) fn apply(&mut self, update: TreeUpdate) {
        self.tree.update_and_process_changes(update, &mut Listener(&mut self.heard));
    }

    /// Every node, each before its children.
    pub(super) fn nodes(&self) -> Vec<NodeRef<'_>> {
        let (mut found, mut waiting) = (Vec::new(), vec![self.tree.state().root()]);
        while let Some(node) = waiting.pop() {
            waiting.extend(node.children().rev());
            found.push(node);
        }
        found
    }

    /// What it knows of a widget, unless that is hidden.
    pub(super) fn node(&self, node: NodeId) -> Option<NodeRef<'_>> {
        self.tree.state().node_by_tree_local_id(Description::id_of(node), TreeId::ROOT)
    }

    /// Every node but the announcements. They are not on the screen, and a screen reader that starts
    /// later is never given them.
    pub(super) fn lasting_nodes(&self) -> Vec<NodeRef<'_>> {
        let mut nodes = self.nodes();
        nodes.retain(|node| node.raw_bounds().is_some() || node.data().live().is_none());
        nodes
    }
}

/// What a screen reader calls the node.
pub(super) fn spoken_name(node: &NodeRef) -> Option<String> {
    if node.label_comes_from_value() { node.value() } else { node.label() }
}

struct Listener<'a>(&'a mut Vec<String>);

impl TreeChangeHandler for Listener<'_> {
    fn node_added(&mut self, node: &NodeRef) {
        self.0.extend(spoken_name(node).filter(|_| node.live() != Live::Off));
    }

    fn node_updated(&mut self, old: &NodeRef, new: &NodeRef) {
        if spoken_name(old) != spoken_name(new) {
            self.node_added(new);
        }
    }

    fn focus_moved(&mut self, _: Option<&NodeRef>, _: Option<&NodeRef>) {}

    fn node_removed(&mut self, _: &NodeRef) {}
}
