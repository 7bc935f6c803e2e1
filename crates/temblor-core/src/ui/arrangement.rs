//! Layout styles, and how a change spreads to the nodes that must be laid out again.

use temblor_paint::{Insets, Vec2};

use crate::node::Dirty;
use crate::{NodeId, Style, Ui};

impl Ui {
    /// How the node is laid out.
    #[track_caller]
    pub fn style(&self, node: impl Into<NodeId>) -> &Style {
        &self.node(node.into()).style
    }

    /// Changes how the node is laid out. If nothing differs afterwards, no layout runs.
    ///
    /// ```
    /// # let mut ui = temblor_core::Ui::new();
    /// ui.restyle(ui.root(), |style| style.gap = 12.0);
    /// ```
    #[track_caller]
    pub fn restyle(&mut self, node: impl Into<NodeId>, change: impl FnOnce(&mut Style)) {
        let id = node.into();
        let mut style = self.node(id).style.clone();
        change(&mut style);
        self.set_style(id, style);
    }

    fn set_style(&mut self, id: NodeId, style: Style) {
        let node = &self.nodes[id];
        if style == node.style {
            return;
        }
        let floats = |style: &Style| matches!(style.position, crate::Position::Overlay(_));
        if floats(&style) == floats(&node.style) {
            self.nodes[id].style = style;
        } else {
            self.presence_changed(id);
            self.nodes[id].style = style;
            self.presence_changed(id);
        }
        for child in self.nodes[id].children.clone() {
            self.nodes[child].layout.forget_style();
        }
        self.nodes[id].layout.forget_style();
        self.invalidate_content(id);
        self.moved(id);
    }

    /// The room that the node's widget keeps for itself, in whole device pixels.
    pub(crate) fn reserved(&self, id: NodeId) -> Insets {
        let Some(widget) = &self.nodes[id].widget else { return self.nodes[id].layout.reserved };
        let Insets { x0, y0, x1, y1 } = widget.reserved(&self.theme_of(id));
        let scale = self.viewport(id).display.scale;
        let [x0, y0, x1, y1] = [x0, y0, x1, y1].map(|side| (side.max(0.0) * scale).round() / scale);
        Insets { x0, y0, x1, y1 }
    }

    /// Lays the node out again if its widget now keeps more or less room for itself.
    pub(crate) fn reread_reserved(&mut self, id: NodeId) {
        if !self.nodes[id].is_decorator() && self.reserved(id) != self.nodes[id].layout.reserved {
            self.nodes[id].layout.forget_style();
            self.invalidate_content(id);
        }
    }

    /// Puts an overlay in front of the others. Any other node is left as it is.
    #[track_caller]
    pub fn raise(&mut self, node: impl Into<NodeId>) {
        let id = node.into();
        if self.node(id).overlay().is_some() {
            self.presence_changed(id);
        }
    }

    /// How far the node's children are scrolled.
    #[track_caller]
    pub fn scroll(&self, node: impl Into<NodeId>) -> Vec2 {
        let node = self.node(node.into());
        node.widget.as_ref().and_then(|widget| widget.scroll_offset()).unwrap_or(node.scroll)
    }

    /// Moves the node's children up and left by `offset`, to the nearest device pixel, with no layout.
    ///
    /// A widget that scrolls, such as a table, keeps the offset within its content, and emits
    /// `Scrolled`. For any other node, and for a widget that calls this on itself, there is no limit.
    #[track_caller]
    pub fn set_scroll(&mut self, node: impl Into<NodeId>, offset: Vec2) {
        let id = node.into();
        let scale = self.viewport(id).display.scale;
        if !offset.is_finite() || self.send(id, &crate::Event::ScrollTo(offset)) {
            return;
        }
        let offset = (offset * scale).round() / scale;
        if self.nodes[id].scroll != offset && offset.is_finite() {
            self.nodes[id].scroll = offset;
            self.moved(id);
            // To a screen reader, it is the children that have moved.
            if self.viewport(id).access.is_some() {
                for child in self.nodes[id].layout.children.clone() {
                    self.mark(child, Dirty::DESCRIPTION);
                }
            }
        }
    }

    /// Notes that the node's place in its parent has changed.
    pub(crate) fn moved(&mut self, id: NodeId) {
        self.mark(id, Dirty::PLACE);
        self.viewport_mut(id).pointer.hover_stale = true;
    }

    /// Notes that what is in the node has changed, and perhaps its size with it.
    pub(crate) fn invalidate_content(&mut self, id: NodeId) {
        if !self.nodes[id].is_decorator() {
            self.mark(id, Dirty::APPEARANCE);
            self.invalidate_layout(id);
        }
    }

    /// Forgets the sizes of the node and its containers, up to one whose size cannot change.
    fn invalidate_layout(&mut self, mut id: NodeId) {
        loop {
            let node = &mut self.nodes[id];
            node.layout.forget_sizes();
            let settled = node.style.has_fixed_size() && node.layout.has_been_placed();
            match node.container() {
                Some(container) if !settled && node.visible => id = container,
                _ => break,
            }
        }
        if !std::mem::replace(&mut self.nodes[id].layout.queued, true) {
            self.viewport_mut(id).unarranged.push(id);
        }
    }

    /// Notes that the node is joining or leaving what its parent shows.
    pub(super) fn presence_changed(&mut self, id: NodeId) {
        self.redescribe_listened_parent(id);
        let node = &self.nodes[id];
        if node.is_decorator() || !node.visible {
            return;
        }
        let window = node.window;
        if node.overlay().is_some() {
            self.overlays.retain(|&overlay| overlay != id);
            self.overlays.push(id);
            self.mark(window, Dirty::DESCRIPTION);
        } else if let Some(parent) = node.parent {
            self.nodes[parent].layout.children_stale = true;
            self.mark(parent, Dirty::CHILDREN | Dirty::DESCRIPTION);
            self.invalidate_layout(parent);
        }
        let viewport = self.viewport_mut(window);
        (viewport.frame_due, viewport.pointer.hover_stale) = (true, true);
    }

    /// Has a whole subtree measured and painted anew, after a change of theme, fonts or scale.
    pub(crate) fn restyle_subtree(&mut self, root: NodeId) {
        for id in self.subtree(root) {
            self.nodes[id].layout.forget_style();
            self.mark(id, Dirty::all());
        }
        self.invalidate_content(root);
    }

    /// Brings the list of children that the node arranges up to date.
    pub(crate) fn refresh_layout_children(&mut self, id: NodeId) {
        if std::mem::take(&mut self.nodes[id].layout.children_stale) {
            let mut list = std::mem::take(&mut self.nodes[id].layout.children);
            list.clear();
            let children = self.nodes[id].children.iter().copied();
            list.extend(children.filter(|&child| self.nodes[child].is_in_parent()));
            self.nodes[id].layout.children = list;
        }
    }
}
