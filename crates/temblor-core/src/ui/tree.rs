use std::any::Any;

use super::focus::Place;
use crate::node::{Dirty, Node};
use crate::passes::update::Task;
use crate::{Behavior, Event, Handle, IntoNode, NodeId, Ui};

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
}

impl Ui {
    /// Adds a widget after the parent's other children.
    ///
    /// # Panics
    ///
    /// Where [`try_insert`](Self::try_insert) gives an error.
    #[track_caller]
    pub fn add<N: IntoNode>(&mut self, parent: impl Into<NodeId>, widget: N) -> Handle<N::Widget> {
        self.insert(parent, usize::MAX, widget)
    }

    /// Adds a widget before the parent's child at `index`, or last if there is none.
    ///
    /// # Panics
    ///
    /// Where [`try_insert`](Self::try_insert) gives an error.
    #[track_caller]
    pub fn insert<N: IntoNode>(
        &mut self,
        parent: impl Into<NodeId>,
        index: usize,
        widget: N,
    ) -> Handle<N::Widget> {
        match self.try_insert(parent, index, widget) {
            Ok(handle) => handle,
            Err(error) => panic!("{error}"),
        }
    }

    /// As [`insert`](Self::insert), for a tree whose shape comes from outside the program.
    pub fn try_insert<N: IntoNode>(
        &mut self,
        parent: impl Into<NodeId>,
        index: usize,
        widget: N,
    ) -> Result<Handle<N::Widget>, TreeError> {
        self.insert_node(parent.into(), index, widget.into_node(), false)
    }

    /// Adds a part: a widget that belongs to the insides of `parent`, such as the field of a number input.
    ///
    /// Parts are laid out and painted as children are, and come before them. They are not among
    /// [`children`](Self::children), so [`remove_children`](Self::remove_children) leaves them alone.
    ///
    /// # Panics
    ///
    /// Where [`try_insert_part`](Self::try_insert_part) gives an error.
    #[track_caller]
    pub fn add_part<N: IntoNode>(
        &mut self,
        parent: impl Into<NodeId>,
        widget: N,
    ) -> Handle<N::Widget> {
        self.insert_part(parent, usize::MAX, widget)
    }

    /// As [`add_part`](Self::add_part), before the parent's part at `index`.
    #[track_caller]
    pub fn insert_part<N: IntoNode>(
        &mut self,
        parent: impl Into<NodeId>,
        index: usize,
        widget: N,
    ) -> Handle<N::Widget> {
        match self.try_insert_part(parent, index, widget) {
            Ok(handle) => handle,
            Err(error) => panic!("{error}"),
        }
    }

    /// As [`insert_part`](Self::insert_part), with an error in place of a panic. Parts may lie 16
    /// levels beyond [`MAX_DEPTH`].
    pub fn try_insert_part<N: IntoNode>(
        &mut self,
        parent: impl Into<NodeId>,
        index: usize,
        widget: N,
    ) -> Result<Handle<N::Widget>, TreeError> {
        self.insert_node(parent.into(), index, widget.into_node(), true)
    }

    /// The node's [parts](Self::add_part), in order.
    #[track_caller]
    pub fn parts(&self, node: impl Into<NodeId>) -> &[NodeId] {
        let node = self.node(node.into());
        &node.children[..node.part_count]
    }

    /// Whether the node is a [part](Self::add_part) of its parent.
    #[track_caller]
    pub fn is_part(&self, node: impl Into<NodeId>) -> bool {
        self.node(node.into()).is_part
    }

    fn insert_node<W: crate::Widget>(
        &mut self,
        parent: NodeId,
        index: usize,
        new: crate::NewNode<W>,
        is_part: bool,
    ) -> Result<Handle<W>, TreeError> {
        if (&new.widget as &dyn Any).is::<crate::Window>() {
            return Err(TreeError::Window);
        }
        self.check_room(parent, 0, is_part)?;
        let node = Node { is_part, ..Node::new(new, Some(parent), self.nodes[parent].window) };
        Ok(Handle::new(self.adopt(node, parent, index)))
    }

    /// Not generic, so that it is compiled once and not for each widget type.
    fn adopt(&mut self, node: Node, parent: NodeId, index: usize) -> NodeId {
        let id = self.nodes.insert(node);
        self.link(id, parent, index);
        self.mark(id, Dirty::all());
        self.attach(id);
        id
    }

    /// Removes a node with its descendants, handlers and paint wrappers. A stale one is ignored.
    ///
    /// Removing a window closes it, and the main window cannot be removed: the app quits instead.
    /// If a widget removes itself or an ancestor, that happens when its own method has returned.
    pub fn remove(&mut self, node: impl Into<NodeId>) {
        let id = node.into();
        if id == self.root().id() {
            return self.quit();
        }
        let subtree = self.subtree(id);
        if subtree.iter().any(|&node| self.nodes[node].widget.is_none()) {
            return self.tasks.push_back(Task::Remove(id));
        }
        for &node in subtree.iter().rev() {
            self.detach(node);
        }
        // Listed again, as a widget may have changed its children on hearing that it is detached.
        let subtree = self.subtree(id);
        if subtree.is_empty() {
            return;
        }
        self.leave_parent(id);
        for &node in &subtree {
            self.set_alarm(node, None);
            self.leave_viewport(node);
        }
        self.viewports.retain(|viewport| viewport.window != id);
        for node in subtree {
            self.drop_clock(node);
            self.handlers.remove_node(node);
            self.shortcuts.remove(&node);
            self.nodes.remove(node);
        }

        self.overlays.retain(|&node| self.nodes.contains_key(node));
    }

    /// Removes all of a node's children, decorators too. Its [parts](Self::add_part) stay.
    #[track_caller]
    pub fn remove_children(&mut self, parent: impl Into<NodeId>) {
        for child in self.children(parent).to_vec().into_iter().rev() {
            self.remove(child);
        }
    }

    /// Moves a node to `index` among the children of `parent`, or last if there are fewer.
    ///
    /// Within one parent this only reorders. On leaving a parent, the node's wrappers come off it.
    pub fn move_to(
        &mut self,
        node: impl Into<NodeId>,
        parent: impl Into<NodeId>,
        index: usize,
    ) -> Result<(), TreeError> {
        let (id, parent) = (node.into(), parent.into());
        if self.check_move(id, parent)? == parent {
            self.unlink(id);
            self.link(id, parent, index);
            return Ok(());
        }
        self.detach(id);
        // Checked again, as the widget was free to change the tree just now.
        self.check_move(id, parent)?;
        self.keep_time_across_move(id, parent);
        self.set_stowed(id, false);
        self.leave_parent(id);
        let window = self.nodes[parent].window;
        for node in self.subtree(id) {
            if self.nodes[node].window != window {
                self.change_window(node, window);
            }
        }
        self.link(id, parent, index);
        self.retime();
        self.restyle_subtree(id);
        self.attach(id);
        Ok(())
    }

    /// The node that holds this one. A window has none.
    #[track_caller]
    pub fn parent(&self, node: impl Into<NodeId>) -> Option<NodeId> {
        self.node(node.into()).parent
    }

    /// The node's children in order, with the hidden ones and the decorators, but not its [parts](Self::parts).
    #[track_caller]
    pub fn children(&self, node: impl Into<NodeId>) -> &[NodeId] {
        let node = self.node(node.into());
        &node.children[node.part_count..]
    }

    /// The node, its parent, and so on up to its window.
    #[track_caller]
    pub fn lineage(&self, node: impl Into<NodeId>) -> impl Iterator<Item = NodeId> {
        let id = node.into();
        self.node(id);
        std::iter::successors(Some(id), |&node| self.nodes[node].parent)
    }

    /// The node and all its descendants, each before its children. A stale node has none.
    pub fn subtree(&self, node: impl Into<NodeId>) -> Vec<NodeId> {
        let (mut found, mut waiting) = (Vec::new(), vec![node.into()]);
        while let Some(id) = waiting.pop() {
            if let Some(node) = self.nodes.get(id) {
                found.push(id);
                waiting.extend(node.children.iter().rev());
            }
        }
        found
    }

    /// Whether `node` is `ancestor`, or inside it.
    #[track_caller]
    pub fn is_within(&self, node: impl Into<NodeId>, ancestor: impl Into<NodeId>) -> bool {
        let ancestor = ancestor.into();
        self.lineage(node).any(|node| node == ancestor)
    }

    /// Whether the node holds a [decorator](crate::Behavior::DECORATOR).
    #[track_caller]
    pub fn is_decorator(&self, node: impl Into<NodeId>) -> bool {
        self.node(node.into()).is_decorator()
    }

    /// Checks that `parent` can take a child with `height` levels below it.
    fn check_room(&self, parent: NodeId, height: usize, is_part: bool) -> Result<(), TreeError> {
        if self.nodes.get(parent).ok_or(TreeError::Stale)?.is_decorator() {
            return Err(TreeError::DecoratorParent);
        }
        let depth = self.lineage(parent).count() + height;
        let is_inside =
            || is_part || self.running > 0 || self.lineage(parent).any(|id| self.nodes[id].is_part);
        if depth > MAX_DEPTH && (depth > MAX_DEPTH + PART_LEVELS || !is_inside()) {
            return Err(TreeError::TooDeep);
        }
        Ok(())
    }

    /// Checks that the move is allowed, and gives the present parent.
    fn check_move(&self, id: NodeId, parent: NodeId) -> Result<NodeId, TreeError> {
        let present =
            self.nodes.get(id).ok_or(TreeError::Stale)?.parent.ok_or(TreeError::Window)?;
        if self.contains(parent) && self.is_within(parent, id) {
            return Err(TreeError::Cycle);
        }
        if parent != present {
            self.check_room(parent, self.height(id), self.nodes[id].is_part)?;
        }
        Ok(present)
    }

    fn height(&self, id: NodeId) -> usize {
        self.nodes[id].children.iter().map(|&child| 1 + self.height(child)).max().unwrap_or(0)
    }

    fn link(&mut self, id: NodeId, parent: NodeId, index: usize) {
        let is_part = self.nodes[id].is_part;
        let Node { children, part_count, .. } = &mut self.nodes[parent];
        let places = if is_part { 0..*part_count } else { *part_count..children.len() };
        children.insert(places.start + index.min(places.len()), id);
        *part_count += usize::from(is_part);
        self.nodes[id].parent = Some(parent);
        self.inherit_state(id);
        self.presence_changed(id);
        self.tell_watching_parent(id);
    }

    pub(super) fn tell_watching_parent(&mut self, id: NodeId) {
        let parent = self.nodes[id].parent.filter(|_| !self.nodes[id].is_decorator());
        if let Some(parent) = parent.filter(|&id| self.behaves(id, Behavior::WATCHES_CHILDREN)) {
            self.touch(parent);
        }
    }

    fn unlink(&mut self, id: NodeId) {
        let Some(parent) = self.nodes[id].parent else { return };
        self.presence_changed(id);
        self.tell_watching_parent(id);
        let siblings = &mut self.nodes[parent].children;
        if let Some(index) = siblings.iter().rposition(|&sibling| sibling == id) {
            siblings.remove(index);
            self.nodes[parent].part_count -= usize::from(self.nodes[id].is_part);
        }
    }

    fn leave_parent(&mut self, id: NodeId) {
        let Some(parent) = self.nodes[id].parent else { return };
        let earlier = self.nodes[parent].children.iter().rev().skip_while(|&&it| it != id).nth(1);
        self.keep_focus_place(id, earlier.map_or(Place::Inside(parent), |&it| Place::After(it)));
        self.unlink(id);
        if let Some(widget) = &mut self.nodes[parent].widget {
            widget.child_removed(id);
        }
    }

    fn attach(&mut self, id: NodeId) {
        self.touch(id);
        self.send(id, &Event::Attached);
    }

    fn detach(&mut self, id: NodeId) {
        // What its setters asked for came first, and happens at the old parent.
        self.update(id);
        self.send(id, &Event::Detached);
        self.unwrap_all_by(id);
    }
}
