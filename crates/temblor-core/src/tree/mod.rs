//! The nodes, how they nest, and what has changed about them since the last frame.
//!
//! The tree holds no widgets and calls none. Its methods keep a node's state consistent, and note
//! what the later passes have to do again. Other parts read a node as `tree[id]`.

mod children;
mod culling;
mod drifts;
mod invalidation;
mod layout_state;
mod locales;
mod node;
mod overlays;
mod queries;
mod size_cache;
mod state;
mod windows;
mod wrappers;

use std::ops::Index;
use std::rc::Rc;

use culling::LongList;
pub(crate) use drifts::{Drift, Drifts, Ghost, Shift};
pub(crate) use layout_state::{LayoutState, OverflowPolicy, Reach, Solving};
use locales::Locales;
pub(crate) use locales::OwnLocale;
pub(crate) use node::{Dirty, Flags, Node, NodeSettings};
use overlays::OverlayStack;
use rustc_hash::FxHashMap;
pub(crate) use size_cache::{Question, SizeCache};
use slotmap::{SecondaryMap, SlotMap};
use temblor_raster::NodeId;
use windows::WindowState;
pub(crate) use wrappers::Wrapper;
pub use wrappers::{MAX_WRAPPERS, PaintSelf, WrapperId};

use crate::behavior::Behavior;
use crate::queue::Queue;
use crate::style::Style;

/// The most ancestors that a node can have. A tree this deep fits a 1 MiB stack in a debug build.
pub const MAX_DEPTH: usize = 80;

/// How far beyond [`MAX_DEPTH`] widgets may build their insides, so that one at the limit works.
const PART_LEVELS: usize = 16;

/// Why the tree refused a change. Nothing was changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TreeError {
    /// A node was removed already.
    #[error("stale handle: its widget was removed")]
    Stale,
    /// The new parent is the node itself, or inside it.
    #[error("a node cannot be moved into itself or its own descendant")]
    Cycle,
    /// The node is a window.
    #[error("a window cannot be put inside another node")]
    Window,
    /// The new parent is a decorator.
    #[error("a decorator cannot have children; add the node to the decorator's parent")]
    DecoratorParent,
    /// A node would have more than [`MAX_DEPTH`] ancestors.
    #[error("widgets cannot be nested more than {MAX_DEPTH} deep")]
    TooDeep,
    /// The handle given to [`known_as`](crate::IntoNode::known_as) is not free.
    #[error(
        "`known_as` takes a handle from `ui.reserve()` that no node has; reserve one for each node"
    )]
    HandleTaken,
}

/// Whatever holds the tree, for code that has to let go of it between calls to widgets.
pub(crate) trait TreeAccess {
    fn tree(&self) -> &Tree;
    fn tree_mut(&mut self) -> &mut Tree;
}

#[derive(Default)]
pub(crate) struct Tree {
    /// Every id that is in use, including those reserved for nodes that do not exist yet.
    ids: SlotMap<NodeId, ()>,
    nodes: SecondaryMap<NodeId, Node>,
    /// The main window is first.
    windows: Vec<WindowState>,
    overlays: OverlayStack,
    serial: u64,
    /// It goes up whenever a node joins or leaves a parent.
    nesting_version: u64,
    /// The styles that were used last, for nodes that look alike to share.
    recent_styles: Vec<Rc<Style>>,
    /// Whether any node has been given a theme. Until then, none has to be looked for.
    has_themes: bool,
    locales: Locales,
    long_lists: FxHashMap<NodeId, LongList>,
    pub drifts: Drifts,
}

impl Tree {
    pub(crate) fn len(&self) -> usize {
        self.nodes.len()
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = NodeId> {
        self.nodes.keys()
    }

    pub(crate) fn contains(&self, id: NodeId) -> bool {
        self.nodes.contains_key(id)
    }

    pub(crate) fn get(&self, id: NodeId) -> Option<&Node> {
        self.nodes.get(id)
    }

    /// A number that is greater than all those given out before.
    pub(crate) fn next_serial(&mut self) -> u64 {
        self.serial += 1;
        self.serial
    }

    /// A number that stays the same until a node is added, moved or removed.
    pub(crate) fn nesting_version(&self) -> u64 {
        self.nesting_version
    }

    pub(crate) fn reserve_id(&mut self) -> NodeId {
        self.ids.insert(())
    }

    /// Whether the id is reserved, and no node has it.
    pub(crate) fn is_vacant(&self, id: NodeId) -> bool {
        self.ids.contains_key(id) && !self.contains(id)
    }

    /// Retires an id for good, unless a node has it.
    pub(crate) fn release_id(&mut self, id: NodeId) {
        if !self.contains(id) {
            self.ids.remove(id);
        }
    }

    /// Checks that `parent` can take a child with `height` levels below it. What a widget builds
    /// inside itself `is_inside`, and may go deeper.
    pub(crate) fn check_room(
        &self,
        parent: NodeId,
        height: usize,
        is_inside: bool,
    ) -> Result<(), TreeError> {
        if self.get(parent).ok_or(TreeError::Stale)?.is_decorator() {
            return Err(TreeError::DecoratorParent);
        }
        let depth = self.lineage(parent).count() + height;
        let is_inside = || is_inside || self.lineage(parent).any(|id| self[id].is(Flags::PART));
        if depth > MAX_DEPTH && (depth > MAX_DEPTH + PART_LEVELS || !is_inside()) {
            return Err(TreeError::TooDeep);
        }
        Ok(())
    }

    /// Checks that the move is allowed, and gives the present parent.
    pub(crate) fn check_move(
        &self,
        id: NodeId,
        parent: NodeId,
        is_inside: bool,
    ) -> Result<NodeId, TreeError> {
        let present = self.get(id).ok_or(TreeError::Stale)?.parent.ok_or(TreeError::Window)?;
        if self.contains(parent) && self.is_within(parent, id) {
            return Err(TreeError::Cycle);
        }
        if parent != present {
            self.check_room(parent, self.height(id), is_inside || self[id].is(Flags::PART))?;
        }
        Ok(present)
    }

    /// Makes a node with a vacant id, at `index` among the parent's parts or content.
    pub(crate) fn insert(
        &mut self,
        id: NodeId,
        settings: NodeSettings,
        parent: NodeId,
        index: usize,
        queue: &mut Queue,
    ) {
        let style = self.share_style(&settings.style);
        let node = Node::new(settings, style, self[parent].window, self.next_serial());
        self.nodes.insert(id, node);
        self.refresh_roaming(id);
        self.link(id, parent, index, queue);
        self.mark(id, Dirty::EVERYTHING);
    }

    /// Moves a node to another place, in the same parent or another.
    pub(crate) fn relink(&mut self, id: NodeId, parent: NodeId, index: usize, queue: &mut Queue) {
        self.unlink(id, queue);
        if self[id].parent != Some(parent) {
            self.nodes[id].flags -= Flags::DRAWN;
        }
        let window = self[parent].window;
        if self[id].window != window {
            for node in self.subtree(id) {
                self.change_window(node, window);
            }
        }
        self.link(id, parent, index, queue);
    }

    /// Puts the parent's content in another order, all at once.
    pub(crate) fn reorder(&mut self, parent: NodeId, order: &[NodeId], queue: &mut Queue) {
        if self[parent].children.content() == order {
            return;
        }
        self.nodes[parent].children.reorder_content(order);
        let part_count = self[parent].children.parts().len();
        for (index, &child) in order.iter().enumerate() {
            self.nodes[child].hint = self[parent].children.hint(part_count + index);
        }
        self.children_changed(parent);
        if self.behaves(parent, Behavior::WATCHES_CHILDREN) {
            queue.touch(parent);
        }
    }

    /// Removes the nodes of a [`subtree`](Self::subtree). Their ids stay reserved until released.
    pub(crate) fn remove(&mut self, subtree: &[NodeId], queue: &mut Queue) {
        let Some(&root) = subtree.first() else { return };
        self.unlink(root, queue);
        let window = self[root].window;
        for &id in subtree {
            self.unstack(id);
            let node = self.nodes.remove(id).expect("a subtree lists each node once");
            if node.is(Flags::LONG) {
                self.long_lists.remove(&id);
            }
            if node.is(Flags::DRIFTS) {
                self.drifts.forget(id);
            }
        }
        if root == window {
            self.windows.retain(|open| open.id != root);
        } else {
            self.prune_queues(window);
        }
    }

    pub(crate) fn set_declared(&mut self, id: NodeId, serial: u64) {
        self.nodes[id].declared = serial;
    }

    /// The node's index among all its parent's children, parts included.
    pub(crate) fn position(&self, id: NodeId) -> Option<usize> {
        self[self[id].parent?].children.position(id, self[id].hint)
    }

    fn link(&mut self, id: NodeId, parent: NodeId, index: usize, queue: &mut Queue) {
        self.nesting_version += 1;
        let is_part = self[id].is(Flags::PART);
        let hint = self.nodes[parent].children.insert(index, id, is_part);
        let node = &mut self.nodes[id];
        (node.parent, node.hint) = (Some(parent), hint);
        if node.is_decorator() {
            // Listeners see input in the order of the children.
            let position = self.position(id);
            let earlier = self[parent]
                .extras()
                .decorators
                .iter()
                .rposition(|&it| self.position(it) < position);
            self.nodes[parent]
                .extras_mut()
                .decorators
                .insert(earlier.map_or(0, |index| index + 1), id);
        }
        self.join_culling(id, parent);
        self.inherit_state(id, queue);
        self.inherit_direction(id);
        self.presence_changed(id);
        self.touch_watching_parent(id, queue);
    }

    fn unlink(&mut self, id: NodeId, queue: &mut Queue) {
        let (Some(parent), Some(position)) = (self[id].parent, self.position(id)) else { return };
        self.presence_changed(id);
        self.touch_watching_parent(id, queue);
        self.nodes[parent].children.remove(position);
        self.nesting_version += 1;
        self.leave_culling(id, parent);
        if self[id].is_decorator() {
            self.nodes[parent].extras_mut().decorators.retain(|decorator| *decorator != id);
        }
    }

    fn touch_watching_parent(&self, id: NodeId, queue: &mut Queue) {
        let parent = self[id].parent.filter(|_| !self[id].is_decorator());
        if let Some(parent) = parent.filter(|&id| self.behaves(id, Behavior::WATCHES_CHILDREN)) {
            queue.touch(parent);
        }
    }

    /// A style for a node, which is shared with a recent node's if the two are equal.
    fn share_style(&mut self, style: &Style) -> Rc<Style> {
        const RECENT: usize = 12;
        let recent = &mut self.recent_styles;
        match recent.iter().position(|other| **other == *style) {
            Some(index) => recent[..=index].rotate_right(1),
            None => {
                recent.truncate(RECENT - 1);
                recent.insert(0, Rc::new(style.clone()));
            }
        }
        Rc::clone(&recent[0])
    }

    fn height(&self, id: NodeId) -> usize {
        self[id].children.all().iter().map(|&child| 1 + self.height(child)).max().unwrap_or(0)
    }

    #[track_caller]
    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        self.check(id);
        &mut self.nodes[id]
    }

    /// Panics with advice, unless the node exists.
    #[track_caller]
    pub(crate) fn check(&self, id: NodeId) {
        _ = &self[id];
    }

    #[cold]
    #[track_caller]
    fn missing(&self, id: NodeId) -> ! {
        if self.is_vacant(id) {
            panic!(
                "this handle is reserved, but no node has it now; add a node with `.known_as(handle)` first"
            )
        }
        panic!("stale handle: its widget was removed; check with `ui.get` or `ui.contains` first")
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    #[track_caller]
    fn index(&self, id: NodeId) -> &Node {
        let Some(node) = self.nodes.get(id) else { self.missing(id) };
        node
    }
}
