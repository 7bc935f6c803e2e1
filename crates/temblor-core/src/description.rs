use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::{Deref, DerefMut};

use rustc_hash::FxHashSet;
use slotmap::{Key, KeyData};
use temblor_paint::Rect;

use temblor_raster::NodeId;

/// What a widget tells screen readers. It has all the setters of an [`accesskit::Node`].
pub struct Description {
    owner: NodeId,
    node: accesskit::Node,
    /// `None` for a part that is as the screen reader has it.
    parts: Vec<(u64, Option<accesskit::Node>)>,
    known_parts: FxHashSet<u64>,
}

impl Description {
    pub(crate) fn new(owner: NodeId, known_parts: FxHashSet<u64>) -> Self {
        let node = accesskit::Node::new(accesskit::Role::GenericContainer);
        Self { owner, node, parts: Vec::new(), known_parts }
    }

    /// The node and its parts, each by its key. A part is `None` where it has been kept.
    pub(crate) fn finish(self) -> (accesskit::Node, Vec<(u64, Option<accesskit::Node>)>) {
        (self.node, self.parts)
    }

    /// Marks the node and its parts as disabled, and takes their actions away.
    pub(crate) fn disable(&mut self) {
        let parts = self.parts.iter_mut().filter_map(|(_, part)| part.as_mut());
        for node in parts.chain([&mut self.node]) {
            node.set_disabled();
            node.clear_actions();
        }
    }

    /// Adds a child that is not a widget, such as a line of text or a tab, covering `bounds`.
    ///
    /// `key` is the widget's own lasting name for it, and comes back in [`AccessRequest::part`](crate::AccessRequest::part).
    pub fn add_part(&mut self, key: u64, bounds: Rect, part: accesskit::Node) -> accesskit::NodeId {
        let id = self.add_nested_part(key, bounds, part);
        self.node.push_child(id);
        id
    }

    /// As [`add_part`](Self::add_part), for a part that the widget makes a child of another part.
    pub fn add_nested_part(
        &mut self,
        key: u64,
        bounds: Rect,
        mut part: accesskit::Node,
    ) -> accesskit::NodeId {
        part.set_bounds(access_rect(bounds));
        self.parts.push((key, Some(part)));
        self.part_id(key)
    }

    /// Adds a part as it was last described, which spares describing it again. It says whether it
    /// could; if the screen reader does not have the part, [`add_part`](Self::add_part) it.
    pub fn keep_part(&mut self, key: u64) -> bool {
        let is_known = self.known_parts.contains(&key);
        if is_known {
            self.parts.push((key, None));
            self.node.push_child(part_id(self.owner, key));
        }
        is_known
    }

    /// The id that the part with this key has, or would have.
    pub fn part_id(&self, key: u64) -> accesskit::NodeId {
        part_id(self.owner, key)
    }

    /// The id that another node's part has, or would have.
    pub fn part_id_of(node: impl Into<NodeId>, key: u64) -> accesskit::NodeId {
        part_id(node.into(), key)
    }

    /// The id that a node has, for relations such as "labelled by".
    pub fn id_of(node: impl Into<NodeId>) -> accesskit::NodeId {
        node.into().data().as_ffi().into()
    }

    /// The node that an id stands for. For a part's id, it is a node that does not exist.
    pub fn node_of(id: accesskit::NodeId) -> NodeId {
        KeyData::from_ffi(id.0).into()
    }

    /// Lists the node's `shown` children after those that the widget has listed itself.
    ///
    /// AccessKit panics at a child that is missing or has two parents, so any other id is dropped.
    pub(crate) fn settle_children(&mut self, shown: &[NodeId]) {
        let shown = shown.iter().map(|&child| Self::id_of(child));
        let parts = self.parts.iter().map(|&(key, _)| part_id(self.owner, key));
        let mut unclaimed: FxHashSet<_> = shown.clone().chain(parts).collect();
        let parts = self.parts.iter_mut().filter_map(|(_, part)| part.as_mut());
        for parent in parts.chain([&mut self.node]).filter(|it| !it.children().is_empty()) {
            let mut children = parent.children().to_vec();
            children.retain(|child| unclaimed.remove(child));
            parent.set_children(children);
        }
        for child in shown.filter(|child| unclaimed.contains(child)) {
            self.node.push_child(child);
        }
    }
}

impl Deref for Description {
    type Target = accesskit::Node;

    fn deref(&self) -> &accesskit::Node {
        &self.node
    }
}

impl DerefMut for Description {
    fn deref_mut(&mut self) -> &mut accesskit::Node {
        &mut self.node
    }
}

/// The top bit keeps it apart from the ids of nodes, whose generation would take years to get there.
pub(crate) fn part_id(owner: NodeId, key: u64) -> accesskit::NodeId {
    let mut hasher = DefaultHasher::new();
    (owner, key).hash(&mut hasher);
    (hasher.finish() | 1 << 63).into()
}

pub(crate) fn access_rect(rect: Rect) -> accesskit::Rect {
    accesskit::Rect::new(rect.x0, rect.y0, rect.x1, rect.y1)
}
