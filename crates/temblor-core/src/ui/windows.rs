use crate::node::{Dirty, Node};
use crate::passes::update::Task;
use crate::viewport::Viewport;
use crate::{Display, Handle, IntoNode, NodeId, Ui, Window};

impl Ui {
    /// The main window, where the tree starts.
    pub fn root(&self) -> Handle<Window> {
        Handle::new(self.viewports[0].window)
    }

    /// Opens another window, to add widgets to. [`remove`](Self::remove) closes it.
    pub fn open_window(&mut self, window: impl IntoNode<Widget = Window>) -> Handle<Window> {
        let id = self.nodes.insert_with_key(|id| Node::new(window.into_node(), None, id));
        let mut viewport = Viewport::new(id);
        viewport.renderer.set_budget(self.settings.cache_budget);
        self.viewports.push(viewport);
        self.restyle_subtree(id);
        Handle::new(id)
    }

    /// The open windows, the main one first.
    pub fn windows(&self) -> Vec<Handle<Window>> {
        self.viewports.iter().map(|viewport| Handle::new(viewport.window)).collect()
    }

    /// The window that the node is in.
    #[track_caller]
    pub fn window_of(&self, node: impl Into<NodeId>) -> Handle<Window> {
        Handle::new(self.node(node.into()).window)
    }

    /// What the node's window is shown on. It has no pixels until the driver reports some.
    #[track_caller]
    pub fn display(&self, node: impl Into<NodeId>) -> Display {
        self.viewport(node.into()).display
    }

    /// Ends the app, once edits have been committed and the main window has emitted
    /// [`Quitting`](crate::Quitting). Closing the main window does the same.
    pub fn quit(&mut self) {
        if std::mem::replace(&mut self.quitting, true) {
            return;
        }
        for window in self.windows() {
            self.commit_edits(window);
            self.clear_focus(window);
        }
        let quitting = Task::Deliver(self.root().id(), Box::new(crate::Quitting));
        self.after_commit.push_back(quitting);
    }

    /// Whether the app has asked to end.
    pub fn is_quitting(&self) -> bool {
        self.quitting
    }

    #[track_caller]
    pub(crate) fn viewport(&self, id: NodeId) -> &Viewport {
        &self.viewports[self.viewport_index(id)]
    }

    #[track_caller]
    pub(crate) fn viewport_mut(&mut self, id: NodeId) -> &mut Viewport {
        let index = self.viewport_index(id);
        &mut self.viewports[index]
    }

    #[track_caller]
    pub(crate) fn viewport_index(&self, id: NodeId) -> usize {
        let window = self.node(id).window;
        let index = self.viewports.iter().position(|viewport| viewport.window == window);
        index.expect("a node's window is open")
    }

    /// Clears the node out of its window's picture. Focus and pointer let go of it in the update pass.
    pub(super) fn leave_viewport(&mut self, id: NodeId) {
        let viewport = self.viewport_mut(id);
        viewport.renderer.scene().remove(id);
        if let Some(access) = &mut viewport.access {
            access.forget(id);
        }
    }

    pub(super) fn change_window(&mut self, id: NodeId, window: NodeId) {
        self.leave_viewport(id);
        let old = self.viewport_mut(id);
        for queue in [&mut old.dirty, &mut old.unarranged, &mut old.animating] {
            queue.retain(|&queued| queued != id);
        }
        let node = &mut self.nodes[id];
        (node.window, node.dirty, node.layout.queued) = (window, Dirty::empty(), false);
        if std::mem::take(&mut node.wants_frame) {
            self.request_frame(id);
        }
    }
}
