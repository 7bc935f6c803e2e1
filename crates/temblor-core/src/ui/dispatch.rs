//! Calls into widgets. A widget is lifted out of its node for the call, which frees the tree for it to use.

use crate::node::Dirty;
use crate::{Behavior, Context, Event, NodeId, Ui, View, Widget};

impl Ui {
    /// Calls a widget with a view. With no widget there, the answer is the default.
    pub(crate) fn look<T: Default>(
        &mut self,
        id: NodeId,
        call: impl FnOnce(&mut dyn Widget, &mut View) -> T,
    ) -> T {
        self.act(id, |widget, cx| call(widget, &mut cx.view))
    }

    /// Calls a widget with a context.
    fn act<T: Default>(
        &mut self,
        id: NodeId,
        call: impl FnOnce(&mut dyn Widget, &mut Context) -> T,
    ) -> T {
        let Some(mut widget) = self.nodes.get_mut(id).and_then(|node| node.widget.take()) else {
            return T::default();
        };
        self.running += 1;
        let answer =
            call(&mut *widget, &mut Context { view: View { ui: self, id }, consumed: false });
        self.running -= 1;
        self.nodes[id].widget = Some(widget);
        answer
    }

    /// Runs the widget's `update`, if it is waiting for one.
    pub(crate) fn update(&mut self, id: NodeId) {
        let Some(node) = self.nodes.get_mut(id).filter(|node| node.widget.is_some()) else {
            return;
        };
        if !std::mem::take(&mut node.touched) {
            return;
        }
        self.act(id, |widget, cx| widget.update(cx));
        self.reread_behavior(id);
        self.reread_reserved(id);
        self.mark(id, Dirty::DESCRIPTION);
        self.redescribe_listened_parent(id);
    }

    /// A decorator that listens has a say in how its parent is described.
    pub(crate) fn redescribe_listened_parent(&mut self, id: NodeId) {
        if self.behaves(id, Behavior::LISTENS_TO_PARENT)
            && let Some(parent) = self.nodes[id].parent
        {
            self.mark(parent, Dirty::DESCRIPTION);
        }
    }

    pub(crate) fn behaves(&self, id: NodeId, behavior: Behavior) -> bool {
        self.nodes.get(id).is_some_and(|node| node.behavior.contains(behavior))
    }

    /// Tells one widget, and says whether it consumed the event.
    pub(crate) fn send(&mut self, id: NodeId, event: &Event) -> bool {
        let consumed = self.act(id, |widget, cx| {
            widget.event(cx, event);
            cx.consumed
        });
        self.reread_behavior(id);
        if event.may_change_description() {
            self.mark(id, Dirty::DESCRIPTION);
            self.redescribe_listened_parent(id);
        }
        consumed
    }

    fn reread_behavior(&mut self, id: NodeId) {
        if let Some(node) = self.nodes.get_mut(id)
            && let Some(widget) = &node.widget
        {
            // Whether it is a decorator is settled when it is added.
            let behavior =
                (widget.behavior() - Behavior::DECORATOR) | (node.behavior & Behavior::DECORATOR);
            // Screen readers are told what can be focused and pressed.
            if std::mem::replace(&mut node.behavior, behavior) != behavior {
                self.mark(id, Dirty::DESCRIPTION);
                self.redescribe_listened_parent(id);
            }
        }
    }

    /// Tells the node's listening decorators, then the node, and gives the one that consumed the event.
    pub(crate) fn offer(&mut self, id: NodeId, event: &Event) -> Option<NodeId> {
        let listeners: Vec<NodeId> = self.listeners(id).collect();
        listeners.into_iter().chain([id]).find(|&receiver| self.send(receiver, event))
    }

    /// The decorators that see the node's input.
    pub(crate) fn listeners(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        let children = self.nodes.get(id).into_iter().flat_map(|node| &node.children);
        children.copied().filter(|&child| {
            let child = &self.nodes[child];
            child.behavior.contains(Behavior::LISTENS_TO_PARENT) && child.visible && !child.inert
        })
    }
}
