//! The state that any node has, whatever its widget.

use temblor_paint::Color;
use temblor_raster::NodeId;

use super::Ui;
use crate::transform::Transform;
use crate::tree::{Dirty, Flags};

impl Ui {
    /// Whether the node itself is set to be visible. See also [`is_shown`](Self::is_shown).
    #[track_caller]
    pub fn is_visible(&self, node: impl Into<NodeId>) -> bool {
        !self.tree[node.into()].is(Flags::HIDDEN)
    }

    /// Whether the node and all its ancestors are visible.
    #[track_caller]
    pub fn is_shown(&self, node: impl Into<NodeId>) -> bool {
        self.tree[node.into()].is_shown()
    }

    /// Shows or hides a subtree. A hidden one takes no room and no input, but its time goes on.
    #[track_caller]
    pub fn set_visible(&mut self, node: impl Into<NodeId>, visible: bool) {
        let id = node.into();
        match visible {
            true => self.end_ghost_of(id, false),
            false => _ = self.leave_ghost(id, &[]),
        }
        self.tree.set_hidden(id, Flags::HIDDEN, !visible, &mut self.queue);
    }

    /// Hides a child on its container's behalf, as with a page behind another tab.
    ///
    /// This is apart from [`set_visible`](Self::set_visible), which is the app's to use: a node shows
    /// only if both allow it. Moving to another parent ends it.
    #[track_caller]
    pub fn set_stowed(&mut self, node: impl Into<NodeId>, stowed: bool) {
        self.tree.set_hidden(node.into(), Flags::STOWED, stowed, &mut self.queue);
    }

    /// Whether the node or an ancestor is disabled.
    #[track_caller]
    pub fn is_disabled(&self, node: impl Into<NodeId>) -> bool {
        self.tree[node.into()].is(Flags::INERT)
    }

    /// Whether the node itself is set to be disabled, whatever its ancestors are.
    #[track_caller]
    pub fn is_disabled_itself(&self, node: impl Into<NodeId>) -> bool {
        self.tree[node.into()].is(Flags::DISABLED)
    }

    /// Disables or enables a subtree. A disabled one is faded, and takes no input or focus.
    #[track_caller]
    pub fn set_disabled(&mut self, node: impl Into<NodeId>, disabled: bool) {
        self.tree.set_disabled(node.into(), disabled, &mut self.queue);
    }

    /// The node's own transform.
    #[track_caller]
    pub fn transform(&self, node: impl Into<NodeId>) -> Transform {
        self.tree[node.into()].extras().transform
    }

    /// Moves, scales and turns a subtree, without changing the layout. One that is not finite is ignored.
    #[track_caller]
    pub fn set_transform(&mut self, node: impl Into<NodeId>, transform: Transform) {
        self.tree.set_transform(node.into(), transform);
    }

    /// Says that an animation is turning, zooming or moving the node in this frame.
    ///
    /// For as long as this is called in every frame, the subtree may be drawn once and then
    /// resampled, which is much quicker and a little less sharp. In the first frame without the call
    /// it is exact again, and so it is while its clock is paused. Tweens and screen transitions do this for you.
    #[track_caller]
    pub fn note_motion(&mut self, node: impl Into<NodeId>) {
        let id = node.into();
        // Resampling would smear pixel art.
        if self.is_in_motion(id) && self.tree.magnification(id).is_none() {
            self.viewport_mut(id).renderer.scene().note_motion(id);
        }
    }

    /// The node's own blur.
    #[track_caller]
    pub fn blur(&self, node: impl Into<NodeId>) -> f64 {
        self.tree[node.into()].extras().blur
    }

    /// Blurs a subtree as one picture. As in CSS, `radius` is the standard deviation, and 0 is sharp.
    /// NaN is ignored.
    #[track_caller]
    pub fn set_blur(&mut self, node: impl Into<NodeId>, radius: f64) {
        self.tree.set_blur(node.into(), radius);
    }

    /// The node's own opacity.
    #[track_caller]
    pub fn opacity(&self, node: impl Into<NodeId>) -> f64 {
        self.tree[node.into()].extras().opacity
    }

    /// Fades a subtree as one picture, from 0 to 1. At 0 the pointer goes through it. NaN is ignored.
    #[track_caller]
    pub fn set_opacity(&mut self, node: impl Into<NodeId>, opacity: f64) {
        self.tree.set_opacity(node.into(), opacity);
    }

    /// Whether the node is set to let the pointer through.
    #[track_caller]
    pub fn is_pointer_through(&self, node: impl Into<NodeId>) -> bool {
        self.tree[node.into()].is(Flags::POINTER_THROUGH)
    }

    /// Lets the pointer through a subtree, to whatever is behind it. The keyboard still reaches it.
    #[track_caller]
    pub fn set_pointer_through(&mut self, node: impl Into<NodeId>, through: bool) {
        self.tree.set_pointer_through(node.into(), through);
    }

    /// The colour laid over the node.
    #[track_caller]
    pub fn tint(&self, node: impl Into<NodeId>) -> Color {
        self.tree[node.into()].extras().tint
    }

    /// Lays a colour over whatever a subtree paints. Its alpha is the tint's strength.
    #[track_caller]
    pub fn set_tint(&mut self, node: impl Into<NodeId>, tint: Color) {
        self.tree.set_tint(node.into(), tint);
    }

    /// The name given by [`set_name`](Self::set_name) or [`named`](crate::IntoNode::named).
    #[track_caller]
    pub fn name(&self, node: impl Into<NodeId>) -> Option<&str> {
        self.tree[node.into()].extras().name.as_deref()
    }

    /// Sets the name that screen readers and tests know the node by, in place of the widget's own.
    #[track_caller]
    pub fn set_name(&mut self, node: impl Into<NodeId>, name: impl Into<String>) {
        self.tree.set_name(node.into(), name.into(), &mut self.queue);
    }

    /// How many paint wrappers are on the node.
    #[track_caller]
    pub fn paint_wrapper_count(&self, node: impl Into<NodeId>) -> usize {
        self.tree[node.into()].extras().wrappers.len()
    }

    /// Has screen readers say `message` now, in the window that `node` is in.
    #[track_caller]
    pub fn announce(&mut self, node: impl Into<NodeId>, message: impl Into<String>) {
        let (window, key) = (self.tree[node.into()].window, self.tree.next_serial());
        if let Some(access) = &mut self.viewport_mut(window).access {
            access.announce(key, message.into());
            self.tree.mark(window, Dirty::DESCRIPTION);
        }
    }
}
