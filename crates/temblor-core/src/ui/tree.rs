//! Adding, moving and removing nodes.

use temblor_raster::NodeId;

use super::children::Step;
use super::{AnyNode, Children, IntoNode, Ui, Widget};
use crate::event::Event;
use crate::handle::Handle;
use crate::ownership::Owned;
use crate::queue::Job;
use crate::tree::{Flags, TreeError};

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
        or_panic(self.try_insert(parent, index, widget))
    }

    /// As [`insert`](Self::insert), for a tree whose shape comes from outside the program.
    pub fn try_insert<N: IntoNode>(
        &mut self,
        parent: impl Into<NodeId>,
        index: usize,
        widget: N,
    ) -> Result<Handle<N::Widget>, TreeError> {
        self.insert_node(parent.into(), index, widget.into_node().erased(), false).map(Handle::new)
    }

    /// Adds any number of widgets after the parent's other children, as [`IntoNode::with_children`] does.
    ///
    /// # Panics
    ///
    /// Where [`try_insert`](Self::try_insert) gives an error.
    #[track_caller]
    pub fn add_children(&mut self, parent: impl Into<NodeId>, children: impl Children) {
        let (parent, mut nodes) = (parent.into(), Vec::new());
        children.for_each_node(&mut |node| nodes.push(node));
        for node in nodes {
            or_panic(self.insert_node(parent, usize::MAX, node, false));
        }
    }

    /// Adds what `build` makes. The signals, watches and handlers that it makes go with the new node,
    /// as they do in a row of a keyed list. This suits a dialog that has state of its own.
    #[track_caller]
    pub fn add_built<N: IntoNode>(
        &mut self,
        parent: impl Into<NodeId>,
        build: impl FnOnce(&mut Ui) -> N,
    ) -> Handle<N::Widget> {
        Handle::new(or_panic(self.build_node(parent.into(), |ui| build(ui).into_node().erased())))
    }

    /// As [`add_built`](Self::add_built), for a `build` that adds the node itself and may fail.
    /// What it has made goes with the node that it gives, or at once if it fails.
    pub fn build_owned<E>(
        &mut self,
        build: impl FnOnce(&mut Ui) -> Result<NodeId, E>,
    ) -> Result<NodeId, E> {
        self.ownership.open_scope();
        let work =
            |ui: &mut Self, built: &mut Option<NodeId>| build(ui).inspect(|&id| *built = Some(id));
        self.lending(None, work, |ui, built| {
            let owned = ui.ownership.close_scope();
            match built.filter(|&id| ui.contains(id)) {
                Some(id) => ui.ownership.give(id, owned),
                None => ui.dispose(owned),
            }
        })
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
        or_panic(self.try_insert_part(parent, index, widget))
    }

    /// As [`insert_part`](Self::insert_part), with an error in place of a panic. Parts may lie 16
    /// levels beyond [`MAX_DEPTH`](crate::MAX_DEPTH).
    pub fn try_insert_part<N: IntoNode>(
        &mut self,
        parent: impl Into<NodeId>,
        index: usize,
        widget: N,
    ) -> Result<Handle<N::Widget>, TreeError> {
        self.insert_node(parent.into(), index, widget.into_node().erased(), true).map(Handle::new)
    }

    /// A handle for a node that does not exist yet, so that handlers can name it. The node takes it
    /// with [`known_as`](IntoNode::known_as).
    pub fn reserve<W: Widget>(&mut self) -> Handle<W> {
        let id = self.tree.reserve_id();
        self.ownership.reserve(id);
        Handle::new(id)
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
        let (subtree, version) = (self.tree.subtree(id), self.tree.nesting_version());
        if subtree.iter().any(|&node| self.widget(node).is_none()) {
            return self.queue.push(Job::Remove(id));
        }
        for &node in subtree.iter().rev() {
            self.detach(node);
        }
        // A widget may have changed its children on hearing that it is detached.
        let is_unchanged = self.tree.nesting_version() == version;
        self.destroy(&if is_unchanged { subtree } else { self.tree.subtree(id) });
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
        let (id, parent, is_inside) = (node.into(), parent.into(), self.calls.depth > 0);
        if self.tree.check_move(id, parent, is_inside)? == parent {
            self.tree.relink(id, parent, index, &mut self.queue);
            return Ok(());
        }
        self.detach(id);
        // It is checked again, as the widget was free to change the tree just now.
        let former = self.tree.check_move(id, parent, is_inside)?;
        self.clocks.keep_time_across_move(id, parent, &self.tree);
        self.set_stowed(id, false);
        self.end_ghost_of(id, false);
        let subtree = self.tree.subtree(id);
        if self.tree[id].window != self.tree[parent].window {
            self.leave_window(&subtree, false);
        }
        let surroundings = self.tree.surroundings(id);
        self.tree.relink(id, parent, index, &mut self.queue);
        if self.tree.surroundings(id) != surroundings {
            self.tree.locale_changed(id, &mut self.queue);
            self.wake_locale_readers();
        }
        self.tell_child_removed(former, id);
        self.clocks.follow_move(&subtree, &mut self.tree);
        self.tree.invalidate_subtree(id);
        self.attach(id);
        Ok(())
    }

    /// The node that holds this one. A window has none.
    #[track_caller]
    pub fn parent(&self, node: impl Into<NodeId>) -> Option<NodeId> {
        self.tree[node.into()].parent
    }

    /// The node's children in order, with the hidden ones and the decorators, but not its [parts](Self::parts).
    #[track_caller]
    pub fn children(&self, node: impl Into<NodeId>) -> &[NodeId] {
        self.tree[node.into()].children.content()
    }

    /// The node's [parts](Self::add_part), in order.
    #[track_caller]
    pub fn parts(&self, node: impl Into<NodeId>) -> &[NodeId] {
        self.tree[node.into()].children.parts()
    }

    /// Whether the node is a [part](Self::add_part) of its parent.
    #[track_caller]
    pub fn is_part(&self, node: impl Into<NodeId>) -> bool {
        self.tree[node.into()].is(Flags::PART)
    }

    /// The node, its parent, and so on up to its window.
    #[track_caller]
    pub fn lineage(&self, node: impl Into<NodeId>) -> impl Iterator<Item = NodeId> {
        self.tree.lineage(node.into())
    }

    /// The node and all its descendants, each before its children. A stale node has none.
    pub fn subtree(&self, node: impl Into<NodeId>) -> Vec<NodeId> {
        self.tree.subtree(node.into())
    }

    /// Whether `node` is `ancestor`, or inside it.
    #[track_caller]
    pub fn is_within(&self, node: impl Into<NodeId>, ancestor: impl Into<NodeId>) -> bool {
        self.tree.is_within(node.into(), ancestor.into())
    }

    /// Whether the node holds a [decorator](crate::Behavior::DECORATOR).
    #[track_caller]
    pub fn is_decorator(&self, node: impl Into<NodeId>) -> bool {
        self.tree[node.into()].is_decorator()
    }

    /// Adds a node after the parent's children, and gives it all that is made while it is built.
    pub(super) fn build_node(
        &mut self,
        parent: NodeId,
        build: impl FnOnce(&mut Self) -> AnyNode,
    ) -> Result<NodeId, TreeError> {
        self.build_owned(|ui| {
            let node = build(ui);
            ui.insert_node(parent, usize::MAX, node, false)
        })
    }

    /// The id for a new node: the one that was reserved for it, or else a new one.
    pub(super) fn claim_id(&mut self, reserved: Option<NodeId>) -> Result<NodeId, TreeError> {
        match reserved {
            None => Ok(self.tree.reserve_id()),
            Some(id) if self.tree.is_vacant(id) => {
                self.ownership.claim(id);
                self.end_ghost_of(id, true);
                Ok(id)
            }
            Some(_) => Err(TreeError::HandleTaken),
        }
    }

    /// Adds a new node's children, handlers and bindings, in the order in which they were written.
    pub(super) fn take_steps(&mut self, id: NodeId, steps: Vec<Step>) {
        for step in steps {
            match step {
                _ if !self.contains(id) => return,
                Step::Child(child) => _ = or_panic(self.adopt(id, usize::MAX, *child, false)),
                Step::Run(run) => run(self, id),
            }
        }
    }

    fn insert_node(
        &mut self,
        parent: NodeId,
        index: usize,
        node: AnyNode,
        is_part: bool,
    ) -> Result<NodeId, TreeError> {
        let height = node.check(&|id| self.tree.is_vacant(id))?;
        self.tree.check_room(parent, height, is_part || self.calls.depth > 0)?;
        self.adopt(parent, index, node, is_part)
    }

    fn adopt(
        &mut self,
        parent: NodeId,
        index: usize,
        node: AnyNode,
        is_part: bool,
    ) -> Result<NodeId, TreeError> {
        let (widget, mut settings, reserved, steps) = node.take_apart();
        let id = self.claim_id(reserved)?;
        settings.flags.set(Flags::PART, is_part);
        self.widgets.insert(id, Some(widget));
        self.tree.insert(id, settings, parent, index, &mut self.queue);
        self.attach(id);
        self.take_steps(id, steps);
        Ok(id)
    }

    fn attach(&mut self, id: NodeId) {
        self.queue.touch(id);
        self.tell_widget(id, &Event::Attached);
    }

    fn detach(&mut self, id: NodeId) {
        // What its setters asked for came first, and happens at the old parent.
        self.update_widget(id);
        self.tell_widget(id, &Event::Detached);
        self.tree.unwrap_all_by(id);
    }

    /// Keeps the focus's place as a subtree leaves its window, and clears it out of the renderer.
    fn leave_window(&mut self, subtree: &[NodeId], keeps_picture: bool) {
        let Some(&root) = subtree.first() else { return };
        let viewport = &mut self.viewports[self.tree.window_index(root)];
        viewport.focus.keep_place(root, &self.tree);
        if !keeps_picture {
            viewport.overlay_fades.remove(subtree, viewport.renderer.scene());
        }
        for &id in subtree {
            if let Some(access) = &mut viewport.access {
                access.forget(id);
            }
        }
    }

    /// Takes a subtree out of every part.
    fn destroy(&mut self, subtree: &[NodeId]) {
        let Some(&root) = subtree.first() else { return };
        let has_ghost = self.leave_ghost(root, subtree);
        self.leave_window(subtree, has_ghost);
        // The next node to take a reserved id must not inherit a press or the focus with it.
        for &id in subtree {
            if self.ownership.is_reserved(id) {
                self.cancel_press(id);
                self.viewport_mut(id).focus.forget(id);
            }
        }
        self.clocks.forget(subtree, &self.tree);
        let parent = self.tree[root].parent;
        if parent.is_none() {
            self.viewports.remove(self.tree.window_index(root));
        }
        self.tree.remove(subtree, &mut self.queue);
        // The innermost go first, so that no binding outlives a signal of its row.
        for &id in subtree.iter().rev() {
            self.queue.take_update(id);
            self.handlers.remove_node(id);
            self.shortcuts.remove_node(id);
            self.widgets.remove(id);
            if let Some(owned) = self.ownership.take(id) {
                self.dispose(owned);
            }
            if !self.ownership.is_reserved(id) {
                self.tree.release_id(id);
            }
        }
        if let Some(parent) = parent {
            self.tell_child_removed(parent, root);
        }
    }

    fn dispose(&mut self, owned: Vec<Owned>) {
        for thing in owned {
            match thing {
                Owned::Value(key) => self.signals.remove(key),
                Owned::Effect(key) => self.signals.remove_effect(key),
                Owned::List(key) => self.signals.remove_list(key),
                Owned::Handler(id) => self.handlers.remove(id),
                Owned::Task(id) => self.tasks.cancel(id),
                Owned::Reservation(id) => {
                    self.ownership.unreserve(id);
                    self.tree.release_id(id);
                }
            }
        }
    }

    fn tell_child_removed(&mut self, parent: NodeId, child: NodeId) {
        if let Some(Some(widget)) = self.widgets.get_mut(parent) {
            widget.child_removed(child);
        }
    }
}

#[track_caller]
pub(super) fn or_panic<T>(result: Result<T, TreeError>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error}"),
    }
}
