use std::ops::{Deref, DerefMut};

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use slotmap::{Key, KeyData};
use temblor_paint::{Rect, Vec2};

use temblor_raster::NodeId;

/// This keeps the ids of parts apart from those of nodes, whose generation would take years to reach it.
const PART_BIT: u64 = 1 << 63;
/// The key of the part that holds a long list's children. It is arbitrary, so no widget will choose it.
const CONTAINER_KEY: u64 = 0x9e37_79b9_7f4a_7c15;

/// The keys of the parts that are a node's own children, each with the keys of all the parts inside it.
pub(crate) type PartKeys = FxHashMap<u64, Box<[u64]>>;

/// What a widget tells screen readers. It has all the setters of an [`accesskit::Node`].
pub struct Description {
    owner: NodeId,
    node: accesskit::Node,
    added: Vec<(u64, accesskit::Node)>,
    /// The parts that stay as the screen reader has them.
    kept: PartKeys,
    /// The other parts that the screen reader has.
    known: PartKeys,
}

impl Description {
    pub(crate) fn new(owner: NodeId, known: PartKeys) -> Self {
        let node = accesskit::Node::new(accesskit::Role::GenericContainer);
        let kept = PartKeys::with_capacity_and_hasher(known.len(), FxBuildHasher);
        Self { owner, node, added: Vec::new(), kept, known }
    }

    /// Adds the new parts and then the node to `update`, and gives the keys of all its parts.
    pub(crate) fn finish(self, update: &mut Vec<(accesskit::NodeId, accesskit::Node)>) -> PartKeys {
        let Self { owner, node, added, kept: mut keys, .. } = self;
        if !added.is_empty() {
            let by_id: FxHashMap<_, _> =
                added.iter().map(|it| (part_id(owner, it.0), it)).collect();
            for (key, part) in node.children().iter().filter_map(|id| by_id.get(id)) {
                let (mut inside, mut waiting) = (Vec::new(), part.children().to_vec());
                while let Some(id) = waiting.pop() {
                    if let Some((key, part)) = by_id.get(&id) {
                        inside.push(*key);
                        waiting.extend(part.children());
                    }
                }
                keys.insert(*key, inside.into());
            }
        }
        update.extend(added.into_iter().map(|(key, part)| (part_id(owner, key), part)));
        update.push((Self::id_of(owner), node));
        keys
    }

    /// Marks the node and its parts as disabled, and takes their actions away.
    pub(crate) fn disable(&mut self) {
        let parts = self.added.iter_mut().map(|(_, part)| part);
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
        self.added.push((key, part));
        self.part_id(key)
    }

    /// Adds a part as it was last described, with the parts nested in it, which spares describing them
    /// again. It says whether it could; if the screen reader does not have the part as a child of this
    /// node, [`add_part`](Self::add_part) it.
    pub fn keep_part(&mut self, key: u64) -> bool {
        let Some(inside) = self.known.remove(&key) else { return false };
        self.kept.insert(key, inside);
        self.node.push_child(part_id(self.owner, key));
        true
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
        if self.added.is_empty() && self.node.children().is_empty() {
            return shown.for_each(|child| self.node.push_child(child));
        }
        let keys = self.added.iter().map(|(key, _)| key).chain(self.kept.keys());
        let parts = keys.map(|&key| part_id(self.owner, key));
        let mut unclaimed: FxHashSet<_> = shown.clone().chain(parts).collect();
        let parts = self.added.iter_mut().map(|(_, part)| part);
        for parent in parts.chain([&mut self.node]).filter(|it| !it.children().is_empty()) {
            let mut children = parent.children().to_vec();
            children.retain(|child| unclaimed.remove(child));
            parent.set_children(children);
        }
        for child in shown.filter(|child| unclaimed.contains(child)) {
            self.node.push_child(child);
        }
    }

    /// Moves the children that are nodes into one part, which is scrolled by `scroll` behind `view`.
    pub(crate) fn contain_children(&mut self, view: Rect, scroll: Vec2) {
        let mut contained = Vec::new();
        let parts = self.added.iter_mut().map(|(_, part)| part);
        for parent in
            [&mut self.node].into_iter().chain(parts).filter(|it| !it.children().is_empty())
        {
            let (parts, nodes): (Vec<_>, Vec<_>) =
                parent.children().iter().partition(|id| id.0 & PART_BIT != 0);
            parent.set_children(parts);
            contained.extend(nodes);
        }
        let mut container = accesskit::Node::new(accesskit::Role::GenericContainer);
        container.set_transform(accesskit::Affine::translate((-scroll.x, -scroll.y)));
        container.set_children(contained);
        self.add_part(CONTAINER_KEY, view + scroll, container);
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

pub(crate) fn part_id(owner: NodeId, key: u64) -> accesskit::NodeId {
    (scramble(scramble(owner.data().as_ffi()) ^ key) | PART_BIT).into()
}

/// The last step of SplitMix64, in which every bit of the result depends on every bit given.
fn scramble(bits: u64) -> u64 {
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

pub(crate) fn access_rect(rect: Rect) -> accesskit::Rect {
    accesskit::Rect::new(rect.x0, rect.y0, rect.x1, rect.y1)
}
