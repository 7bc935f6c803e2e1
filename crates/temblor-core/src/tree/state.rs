//! Changes to a node's own state. Each notes what has to be laid out, painted or told again.

use std::rc::Rc;

use temblor_paint::{Color, Vec2};
use temblor_raster::NodeId;

use super::{Dirty, Flags, Tree};
use crate::behavior::Behavior;
use crate::event::Event;
use crate::queue::Queue;
use crate::style::{Position, Style};
use crate::theme::Theme;
use crate::transform::Transform;
use crate::type_map::TypeMap;

impl Tree {
    /// Sets or clears `HIDDEN` or `STOWED`.
    #[track_caller]
    pub(crate) fn set_hidden(&mut self, id: NodeId, flag: Flags, hidden: bool, queue: &mut Queue) {
        if self[id].is(flag) == hidden {
            return;
        }
        // This is noted before and after, as only a visible node counts in its parent.
        self.presence_changed(id);
        self.nodes[id].flags.set(flag, hidden);
        self.inherit_state(id, queue);
        self.presence_changed(id);
        if flag == Flags::HIDDEN {
            self.touch_watching_parent(id, queue);
        }
    }

    #[track_caller]
    pub(crate) fn set_disabled(&mut self, id: NodeId, disabled: bool, queue: &mut Queue) {
        if self[id].is(Flags::DISABLED) == disabled {
            return;
        }
        self.nodes[id].flags.set(Flags::DISABLED, disabled);
        self.touch_watching_parent(id, queue);
        self.inherit_state(id, queue);
        // A disabled descendant fades itself only where no ancestor does so.
        for node in self.subtree(id) {
            if node == id || self[node].is(Flags::DISABLED) {
                self.mark(node, Dirty::PLACE);
            }
        }
    }

    #[track_caller]
    pub(crate) fn set_focus_scope(&mut self, id: NodeId, is_scope: bool) {
        self.node_mut(id).flags.set(Flags::FOCUS_SCOPE, is_scope);
    }

    #[track_caller]
    pub(crate) fn set_tab_stop(&mut self, id: NodeId, is_stop: bool) {
        self.node_mut(id).flags.set(Flags::SKIPS_TAB, !is_stop);
    }

    pub(crate) fn set_follows_pointer(&mut self, id: NodeId, follows: bool) {
        self.node_mut(id).flags.set(Flags::FOLLOWS_POINTER, follows);
    }

    #[track_caller]
    pub(crate) fn set_pointer_through(&mut self, id: NodeId, through: bool) {
        self.node_mut(id).flags.set(Flags::POINTER_THROUGH, through);
        self.invalidate_hover(id);
        self.schedule_frame(id);
    }

    #[track_caller]
    pub(crate) fn set_transform(&mut self, id: NodeId, transform: Transform) {
        if self[id].extras().transform == transform || !transform.is_finite() {
            return;
        }
        let former = std::mem::replace(&mut self.nodes[id].extras_mut().transform, transform);
        self.refresh_roaming(id);
        self.moved(id);
        if former.scale != transform.scale {
            for node in self.subtree(id) {
                if self.behaves(node, Behavior::FOLLOWS_ZOOM) {
                    self.mark(node, Dirty::CONTENT);
                }
            }
        }
    }

    #[track_caller]
    pub(crate) fn set_opacity(&mut self, id: NodeId, opacity: f64) {
        if self[id].extras().opacity != opacity && !opacity.is_nan() {
            self.nodes[id].extras_mut().opacity = opacity.clamp(0.0, 1.0);
            self.mark(id, Dirty::PLACEMENT);
            self.invalidate_hover(id);
        }
    }

    #[track_caller]
    pub(crate) fn set_blur(&mut self, id: NodeId, radius: f64) {
        if self[id].extras().blur != radius && !radius.is_nan() {
            self.nodes[id].extras_mut().blur = radius.max(0.0);
            self.refresh_roaming(id);
            self.mark(id, Dirty::PLACEMENT);
        }
    }

    #[track_caller]
    pub(crate) fn set_tint(&mut self, id: NodeId, tint: Color) {
        if self[id].extras().tint != tint {
            self.nodes[id].extras_mut().tint = tint;
            self.mark(id, Dirty::CONTENT);
        }
    }

    #[track_caller]
    pub(crate) fn set_name(&mut self, id: NodeId, name: String, queue: &mut Queue) {
        self.node_mut(id).extras_mut().name = Some(name.into());
        self.touch_watching_parent(id, queue);
        self.mark(id, Dirty::DESCRIPTION);
    }

    /// Moves the node's children by `offset`, to the nearest device pixel.
    #[track_caller]
    pub(crate) fn set_scroll(&mut self, id: NodeId, offset: Vec2) {
        let scale = self.display(id).scale;
        let offset = (offset * scale).round() / scale;
        if self[id].extras().scroll != offset && offset.is_finite() {
            self.nodes[id].extras_mut().scroll = offset;
            self.refresh_roaming(id);
            self.moved(id);
            self.mark(id, Dirty::SCROLL);
        }
    }

    pub(crate) fn set_stretch(&mut self, id: NodeId, stretch: Vec2) {
        let scale = self.display(id).scale;
        let stretch = (stretch * scale).round() / scale;
        if self[id].extras().stretch != stretch && stretch.is_finite() {
            self.nodes[id].extras_mut().stretch = stretch;
            self.mark(id, Dirty::PLACEMENT);
        }
    }

    pub(crate) fn set_style(&mut self, id: NodeId, style: Style) {
        if style == *self[id].style {
            return;
        }
        let style = self.share_style(&style);
        let floats = |style: &Style| matches!(style.position, Position::Overlay(_));
        if floats(&style) == floats(&self[id].style) {
            let modality = self.modality(id);
            self.nodes[id].style = style;
            if self.modality(id) != modality {
                self.list_modals(id);
            }
        } else {
            self.presence_changed(id);
            self.nodes[id].style = style;
            self.unstack(id);
            self.inherit_culling(id);
            self.presence_changed(id);
        }
        for index in 0..self[id].children.all().len() {
            self.forget_style(self[id].children.all()[index]);
        }
        self.forget_style(id);
        self.refresh_roaming(id);
        self.invalidate_content(id);
        self.moved(id);
    }

    #[track_caller]
    pub(crate) fn set_theme(&mut self, id: NodeId, theme: Option<Theme>) {
        self.has_themes |= theme.is_some();
        self.node_mut(id).extras_mut().theme = theme.map(|theme| Rc::new(theme.settled()));
        self.invalidate_subtree(id);
    }

    /// Takes the widget's new behaviour. Whether it is a decorator was settled when it was added.
    pub(crate) fn set_behavior(&mut self, id: NodeId, behavior: Behavior) {
        let node = &mut self.nodes[id];
        // The node's place in the tree and its coordinates depend on these, so they stay as they were added.
        let fixed = Behavior::DECORATOR | Behavior::MIRRORS;
        let behavior = (behavior - fixed) | (node.behavior & fixed);
        // Screen readers are told what can be focused and pressed.
        if std::mem::replace(&mut node.behavior, behavior) != behavior {
            self.invalidate_description(id);
            self.refresh_roaming(id);
        }
    }

    #[track_caller]
    pub(crate) fn data_mut(&mut self, id: NodeId) -> &mut TypeMap {
        &mut self.node_mut(id).extras_mut().data
    }

    /// Passes the hidden and disabled states down from the node's parent.
    pub(super) fn inherit_state(&mut self, id: NodeId, queue: &mut Queue) {
        let parent = self[id].parent.map_or(Flags::SHOWN, |parent| self[parent].flags);
        let node = &mut self.nodes[id];
        let before = node.flags;
        node.flags.set(Flags::SHOWN, parent.contains(Flags::SHOWN) && node.is_visible());
        node.flags.set(Flags::INERT, parent.contains(Flags::INERT) || node.is(Flags::DISABLED));
        if node.flags == before {
            return;
        }
        if !node.is_shown() {
            node.flags -= Flags::DRAWN;
        }
        self.note_overlay_change(id);
        self.mark(id, Dirty::APPEARANCE | Dirty::PLACEMENT | Dirty::STATE);
        queue.tell(id, Event::StateChanged);
        for index in 0..self[id].children.all().len() {
            self.inherit_state(self[id].children.all()[index], queue);
        }
    }
}
