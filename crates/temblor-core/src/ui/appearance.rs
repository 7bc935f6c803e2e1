//! The state that any node has, whatever its widget.

use temblor_paint::Color;

use crate::node::Dirty;
use crate::passes::update::Task;
use crate::{Behavior, Event, NodeId, Transform, Ui};

impl Ui {
    /// Whether the node itself is set to be visible. See also [`is_shown`](Self::is_shown).
    #[track_caller]
    pub fn is_visible(&self, node: impl Into<NodeId>) -> bool {
        !self.node(node.into()).hidden
    }

    /// Whether the node and all its ancestors are visible.
    #[track_caller]
    pub fn is_shown(&self, node: impl Into<NodeId>) -> bool {
        self.node(node.into()).shown
    }

    /// Shows or hides a subtree. A hidden one takes no room and no input, but its time goes on.
    #[track_caller]
    pub fn set_visible(&mut self, node: impl Into<NodeId>, visible: bool) {
        let id = node.into();
        if std::mem::replace(&mut self.node_mut(id).hidden, !visible) == visible {
            self.refresh_visible(id);
            self.tell_watching_parent(id);
        }
    }

    /// Hides a child on its container's behalf, as with a page behind another tab.
    ///
    /// This is apart from [`set_visible`](Self::set_visible), which is the app's to use: a node shows
    /// only if both allow it. Moving to another parent ends it.
    #[track_caller]
    pub fn set_stowed(&mut self, node: impl Into<NodeId>, stowed: bool) {
        let id = node.into();
        self.node_mut(id).stowed = stowed;
        self.refresh_visible(id);
    }

    fn refresh_visible(&mut self, id: NodeId) {
        let visible = !(self.nodes[id].hidden || self.nodes[id].stowed);
        if self.nodes[id].visible != visible {
            // Before and after, as only a visible node counts in its parent.
            self.presence_changed(id);
            self.nodes[id].visible = visible;
            self.inherit_state(id);
            self.presence_changed(id);
        }
    }

    /// Whether the node or an ancestor is disabled.
    #[track_caller]
    pub fn is_disabled(&self, node: impl Into<NodeId>) -> bool {
        self.node(node.into()).inert
    }

    /// Whether the node itself is set to be disabled, whatever its ancestors are.
    #[track_caller]
    pub fn is_disabled_itself(&self, node: impl Into<NodeId>) -> bool {
        self.node(node.into()).disabled
    }

    /// Disables or enables a subtree. A disabled one is faded, and takes no input or focus.
    #[track_caller]
    pub fn set_disabled(&mut self, node: impl Into<NodeId>, disabled: bool) {
        let id = node.into();
        self.node_mut(id).disabled = disabled;
        self.tell_watching_parent(id);
        self.inherit_state(id);
        // A disabled descendant fades itself only where no ancestor does so.
        for node in self.subtree(id) {
            if node == id || self.nodes[node].disabled {
                self.mark(node, Dirty::PLACE);
            }
        }
    }

    /// The node's own transform.
    #[track_caller]
    pub fn transform(&self, node: impl Into<NodeId>) -> Transform {
        self.node(node.into()).transform
    }

    /// Moves, scales and turns a subtree, without changing the layout. One that is not finite is ignored.
    #[track_caller]
    pub fn set_transform(&mut self, node: impl Into<NodeId>, transform: Transform) {
        let id = node.into();
        if self.node(id).transform != transform && transform.is_finite() {
            let former = std::mem::replace(&mut self.nodes[id].transform, transform);
            self.moved(id);
            if former.scale != transform.scale {
                let mut followers = self.subtree(id);
                followers.retain(|&node| self.behaves(node, Behavior::FOLLOWS_ZOOM));
                for node in followers {
                    self.mark(node, Dirty::CONTENT);
                }
            }
        }
    }

    /// The node's own opacity.
    #[track_caller]
    pub fn opacity(&self, node: impl Into<NodeId>) -> f64 {
        self.node(node.into()).opacity
    }

    /// Fades a subtree as one picture, from 0 to 1. At 0 the pointer goes through it. NaN is ignored.
    #[track_caller]
    pub fn set_opacity(&mut self, node: impl Into<NodeId>, opacity: f64) {
        let id = node.into();
        if self.node(id).opacity != opacity && !opacity.is_nan() {
            self.nodes[id].opacity = opacity.clamp(0.0, 1.0);
            self.mark(id, Dirty::PLACEMENT);
            self.viewport_mut(id).pointer.hover_stale = true;
        }
    }

    /// Whether the node is set to let the pointer through.
    #[track_caller]
    pub fn is_pointer_through(&self, node: impl Into<NodeId>) -> bool {
        self.node(node.into()).pointer_through
    }

    /// Lets the pointer through a subtree, to whatever is behind it. The keyboard still reaches it.
    #[track_caller]
    pub fn set_pointer_through(&mut self, node: impl Into<NodeId>, through: bool) {
        let id = node.into();
        self.node_mut(id).pointer_through = through;
        let viewport = self.viewport_mut(id);
        (viewport.frame_due, viewport.pointer.hover_stale) = (true, true);
    }

    /// The colour laid over the node.
    #[track_caller]
    pub fn tint(&self, node: impl Into<NodeId>) -> Color {
        self.node(node.into()).tint
    }

    /// Lays a colour over whatever a subtree paints. Its alpha is the tint's strength.
    #[track_caller]
    pub fn set_tint(&mut self, node: impl Into<NodeId>, tint: Color) {
        let id = node.into();
        if std::mem::replace(&mut self.node_mut(id).tint, tint) != tint {
            self.mark(id, Dirty::CONTENT);
        }
    }

    /// The name given by [`set_name`](Self::set_name) or [`named`](crate::IntoNode::named).
    #[track_caller]
    pub fn name(&self, node: impl Into<NodeId>) -> Option<&str> {
        self.node(node.into()).name.as_deref()
    }

    /// Sets the name that screen readers and tests know the node by, in place of the widget's own.
    #[track_caller]
    pub fn set_name(&mut self, node: impl Into<NodeId>, name: impl Into<String>) {
        let id = node.into();
        self.node_mut(id).name = Some(name.into().into());
        self.tell_watching_parent(id);
        self.mark(id, Dirty::DESCRIPTION);
    }

    /// Whether the node is there for the user to act on.
    pub(crate) fn is_live(&self, id: NodeId) -> bool {
        self.nodes.get(id).is_some_and(|node| node.shown && !node.inert)
    }

    /// Passes the hidden and disabled states down from the node's parent.
    pub(super) fn inherit_state(&mut self, id: NodeId) {
        let parent = self.nodes[id].parent.map(|parent| &self.nodes[parent]);
        let (shown, inert) = parent.map_or((true, false), |parent| (parent.shown, parent.inert));
        let node = &mut self.nodes[id];
        let state = (shown && node.visible, inert || node.disabled);
        if state == (node.shown, node.inert) {
            return;
        }
        (node.shown, node.inert) = state;
        // What changed while it was hidden was noted but not queued.
        let dirty = std::mem::replace(&mut node.dirty, Dirty::empty());
        if let Some(access) = &mut self.viewport_mut(id).access {
            // No part can be kept: a hidden node's are dropped, and a disabled one's say that they are.
            access.forget(id);
        }
        self.mark(id, dirty | Dirty::APPEARANCE | Dirty::PLACEMENT);
        self.tasks.push_back(Task::Tell(id, Event::StateChanged));
        for child in self.nodes[id].children.clone() {
            self.inherit_state(child);
        }
    }
}
