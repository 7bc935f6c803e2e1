//! What to draw: the display lists of a tree of nodes, and which of them changed.

use std::mem;

use bitflags::bitflags;
use rustc_hash::{FxHashMap, FxHashSet};
use slotmap::Key;
use temblor_paint::{Affine, Canvas, Color, Command, DisplayList, Drawing, Vec2};

slotmap::new_key_type! {
    /// Names a node of a [`Scene`]. The owner of the tree mints these from its own arena.
    pub struct NodeId;
}

/// Where a node is, in its parent's logical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// From the node's space to its parent's: the layout offset and the node's own transform.
    pub transform: Affine,
    /// Fades the node, its wrappers and its children as one picture, from 0 to 1.
    pub opacity: f64,
    /// The children are drawn moved by the opposite of this.
    pub scroll: Vec2,
    /// Blurs the node and its children as one picture, with this standard deviation.
    pub blur: f64,
}

impl Default for Placement {
    fn default() -> Self {
        Self { transform: Affine::IDENTITY, opacity: 1.0, scroll: Vec2::ZERO, blur: 0.0 }
    }
}

bitflags! {
    /// What has happened to a node since the last frame.
    #[derive(Clone, Copy, Debug, Default)]
    pub(crate) struct Changes: u8 {
        /// Its content list, or where that puts the children.
        const CONTENT = 1;
        /// Its wrappers' list, or how its content is faded, blurred or resampled.
        const WRAPPERS = 1 << 1;
        /// Which children it has, or their order.
        const CHILDREN = 1 << 2;
        /// The next frame has to visit it.
        const VISIT = 1 << 3;
    }
}

#[derive(Debug, Default)]
pub(crate) struct Node {
    pub(crate) content: DisplayList,
    pub(crate) wrappers: Option<DisplayList>,
    pub(crate) placement: Placement,
    pub(crate) children: Vec<NodeId>,
    pub(crate) changes: Changes,
    /// The positions of the children that the next frame has to visit.
    pub(crate) changed_children: Vec<usize>,
    /// Who listed it last, and at which position. A hidden node's is out of date.
    parent: Option<(NodeId, usize)>,
    /// Whether it or a node below it blurs what is behind.
    pub(crate) holds_pane: bool,
    motion: Motion,
}

/// When [`Scene::note_motion`] was last called for a node.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Motion {
    #[default]
    Still,
    ForLastFrame,
    ForNextFrame,
}

impl Node {
    /// Whether it is resampled while it is in motion. A lone shape or picture is as quick to draw.
    pub(crate) fn moves_as_a_picture(&self) -> bool {
        let is_text = |command: &Command| matches!(command, Command::Draw(Drawing::Text(..)));
        self.motion != Motion::Still
            && (!self.children.is_empty() || self.content.commands().iter().any(is_text))
    }

    /// Whether a layer of its content is worth keeping through a frame in which it does not move.
    pub(crate) fn keeps_its_layer(&self) -> bool {
        self.wrappers.is_some() || self.placement.blur > 0.0 || self.moves_as_a_picture()
    }

    fn is_pane(&self) -> bool {
        [Some(&self.content), self.wrappers.as_ref()].into_iter().flatten().any(blurs_behind)
    }
}

fn blurs_behind(list: &DisplayList) -> bool {
    list.commands().iter().any(|command| matches!(command, Command::BlurBehind(..)))
}

/// The retained picture of one window: a tree of nodes with their display lists.
///
/// A node is drawn in this order: its placement's transform and opacity, its wrappers, its content,
/// its children. Any setter creates the node if it is absent, and one that changes nothing causes no
/// repaint. Calls may come in any order, so long as the nodes form a tree by the next render.
#[derive(Debug)]
pub struct Scene {
    /// The node with the null id is the parent of the roots.
    nodes: FxHashMap<NodeId, Node>,
    /// Stands in for a node that is listed as a child but has been removed.
    absent: Node,
    changed: Vec<NodeId>,
    version: u64,
    /// The nodes that are not still.
    moving: Vec<NodeId>,
    /// The nodes that blur what is behind them, or did when they were last looked at.
    panes: FxHashSet<NodeId>,
    /// Those nodes and their ancestors.
    pane_holders: FxHashSet<NodeId>,
    pub(crate) background: Color,
    pub(crate) scale: f64,
    // Recordings go into these first, so that a steady animation allocates nothing.
    spare_content: DisplayList,
    spare_wrappers: DisplayList,
    spare_children: Vec<NodeId>,
}

impl Default for Scene {
    fn default() -> Self {
        Self {
            nodes: FxHashMap::default(),
            absent: Node { changes: Changes::all(), ..Node::default() },
            changed: Vec::new(),
            version: 0,
            moving: Vec::new(),
            panes: FxHashSet::default(),
            pane_holders: FxHashSet::default(),
            background: Color::TRANSPARENT,
            scale: 1.0,
            spare_content: DisplayList::default(),
            spare_wrappers: DisplayList::default(),
            spare_children: Vec::new(),
        }
    }
}

impl Scene {
    /// Records what the node paints. [`Canvas::nested`] stands for its children.
    pub fn record_content(&mut self, id: NodeId, record: impl FnOnce(&mut Canvas)) {
        let mut list = recorded(&mut self.spare_content, record);
        self.panes.extend(blurs_behind(&list).then_some(id));
        self.edit(id, |node| {
            if node.content == list {
                return Changes::empty();
            }
            node.content.take_from(&mut list);
            Changes::CONTENT
        });
        self.spare_content = Canvas::reusing(list).finish();
    }

    /// Records what the node's wrappers paint. [`Canvas::nested`] stands for its content, and may
    /// occur any number of times.
    pub fn record_wrappers(&mut self, id: NodeId, record: impl FnOnce(&mut Canvas)) {
        let mut list = Some(recorded(&mut self.spare_wrappers, record));
        self.panes.extend(list.as_ref().is_some_and(blurs_behind).then_some(id));
        self.edit(id, |node| replace(&mut node.wrappers, &mut list, Changes::WRAPPERS));
        self.spare_wrappers = Canvas::reusing(list.unwrap_or_default()).finish();
    }

    /// Lets the node's content be drawn as it is.
    pub fn clear_wrappers(&mut self, id: NodeId) {
        self.edit(id, |node| replace(&mut node.wrappers, &mut None, Changes::WRAPPERS));
    }

    /// Moves, fades, blurs or scrolls the node.
    pub fn set_placement(&mut self, id: NodeId, placement: Placement) {
        self.edit(id, |node| {
            let old = mem::replace(&mut node.placement, placement);
            let mut changes = Changes::empty();
            changes.set(Changes::VISIT, old.transform != placement.transform);
            changes.set(
                Changes::WRAPPERS,
                (old.opacity, old.blur) != (placement.opacity, placement.blur),
            );
            changes.set(Changes::CONTENT, old.scroll != placement.scroll);
            changes
        });
    }

    /// Says that an animation is changing the node's transform in the next frame. For as long as this
    /// is said before each frame, the node may be drawn once and resampled, which is quicker and a
    /// little less sharp.
    pub fn note_motion(&mut self, id: NodeId) {
        let mut starts = false;
        self.edit(id, |node| {
            starts = mem::replace(&mut node.motion, Motion::ForNextFrame) == Motion::Still;
            if starts { Changes::WRAPPERS } else { Changes::empty() }
        });
        self.moving.extend(starts.then_some(id));
    }

    /// Sets the node's children, from back to front. One that is left out is hidden, and stays in
    /// the scene.
    pub fn set_children(&mut self, id: NodeId, children: impl IntoIterator<Item = NodeId>) {
        let mut list = mem::take(&mut self.spare_children);
        list.clear();
        list.extend(children);
        self.edit(id, |node| {
            if node.children == list {
                return Changes::empty();
            }
            let was_leaf = node.children.is_empty();
            node.children.clone_from(&list);
            if was_leaf { Changes::CHILDREN | Changes::CONTENT } else { Changes::CHILDREN }
        });
        for (position, &child) in list.iter().enumerate() {
            self.edit(child, |node| {
                node.parent = Some((id, position));
                Changes::empty()
            });
        }
        self.spare_children = list;
    }

    /// Sets the nodes that have no parent, from back to front: the window's root, then its popups.
    pub fn set_roots(&mut self, roots: impl IntoIterator<Item = NodeId>) {
        self.set_children(NodeId::null(), roots);
    }

    /// Forgets one node. Its children stay until they are removed too.
    pub fn remove(&mut self, id: NodeId) {
        if let Some((parent, _)) = self.parent_of(id) {
            self.edit(parent, |_| Changes::CHILDREN);
        }
        self.nodes.remove(&id);
    }

    /// Sets the colour behind everything. Where it is not opaque, the pixels keep their alpha.
    pub fn set_background(&mut self, color: Color) {
        self.background = color;
    }

    /// Sets the number of device pixels to a logical one.
    pub fn set_scale(&mut self, scale: f64) {
        if mem::replace(&mut self.scale, scale).to_bits() != scale.to_bits() {
            self.visit_next_frame(NodeId::null());
        }
    }

    /// A number that stays the same until something in the scene changes.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// What the node's wrappers last recorded, if it has any.
    pub fn wrappers(&self, id: NodeId) -> Option<&DisplayList> {
        self.node(id).wrappers.as_ref()
    }

    pub(crate) fn node(&self, id: NodeId) -> &Node {
        self.nodes.get(&id).unwrap_or(&self.absent)
    }

    pub(crate) fn has_changes(&self) -> bool {
        !self.changed.is_empty() || self.moving.iter().any(|&id| self.node(id).moves_as_a_picture())
    }

    pub(crate) fn visit_next_frame(&mut self, id: NodeId) {
        self.edit(id, |_| Changes::VISIT);
    }

    /// Marks the way from the top down to each changed node.
    pub(crate) fn trace_changes(&mut self) {
        self.age_motion();
        if !self.panes.is_empty() && !self.changed.is_empty() {
            self.mark_pane_holders();
        }
        let mut next = 0;
        while let Some(&id) = self.changed.get(next) {
            next += 1;
            if let Some((parent, position)) = self.parent_of(id) {
                self.edit(parent, |node| {
                    node.changed_children.push(position);
                    Changes::VISIT
                });
            }
        }
    }

    fn age_motion(&mut self) {
        let mut moving = mem::take(&mut self.moving);
        moving.retain(|&id| {
            let Some(node) = self.nodes.get_mut(&id) else { return false };
            let goes_on = node.motion == Motion::ForNextFrame;
            node.motion = if goes_on { Motion::ForLastFrame } else { Motion::Still };
            if !goes_on {
                self.edit(id, |_| Changes::WRAPPERS);
            }
            goes_on
        });
        self.moving = moving;
    }

    fn mark_pane_holders(&mut self) {
        let nodes = &self.nodes;
        self.panes.retain(|id| nodes.get(id).is_some_and(Node::is_pane));
        let mut holders = FxHashSet::default();
        for &pane in &self.panes {
            let mut next = Some(pane);
            while let Some(id) = next.filter(|&id| holders.insert(id)) {
                next = self.parent_of(id).map(|(parent, _)| parent);
            }
        }
        let before = mem::take(&mut self.pane_holders);
        for &id in holders.union(&before) {
            if self.nodes.get(&id).is_some_and(|node| node.holds_pane != holders.contains(&id)) {
                self.edit(id, |node| {
                    node.holds_pane = !node.holds_pane;
                    Changes::WRAPPERS
                });
            }
        }
        self.pane_holders = holders;
    }

    pub(crate) fn clear_changes(&mut self) {
        for id in self.changed.drain(..) {
            if let Some(node) = self.nodes.get_mut(&id) {
                node.changes = Changes::empty();
                node.changed_children.clear();
            }
        }
    }

    fn parent_of(&self, id: NodeId) -> Option<(NodeId, usize)> {
        let (parent, position) = self.node(id).parent?;
        (self.node(parent).children.get(position) == Some(&id)).then_some((parent, position))
    }

    fn edit(&mut self, id: NodeId, edit: impl FnOnce(&mut Node) -> Changes) {
        let mut changes = Changes::empty();
        let node = self.nodes.entry(id).or_insert_with(|| {
            changes = Changes::all();
            Node::default()
        });
        changes |= edit(node);
        if node.motion != Motion::Still && changes.intersects(Changes::CONTENT | Changes::CHILDREN)
        {
            // What it holds decides whether it is resampled.
            changes |= Changes::WRAPPERS;
        }
        if !changes.is_empty() {
            if node.changes.is_empty() {
                self.changed.push(id);
            }
            node.changes |= changes | Changes::VISIT;
            self.version += 1;
        }
    }
}

fn recorded(memory: &mut DisplayList, record: impl FnOnce(&mut Canvas)) -> DisplayList {
    let mut canvas = Canvas::reusing(mem::take(memory));
    record(&mut canvas);
    canvas.finish()
}

/// Swaps `new` into `slot` if they differ, and tells what that changes.
fn replace<T: PartialEq>(slot: &mut T, new: &mut T, changes: Changes) -> Changes {
    if slot == new {
        return Changes::empty();
    }
    mem::swap(slot, new);
    changes
}
