//! Which widget takes the keys.

use temblor_paint::Rect;

use crate::node::Dirty;
use crate::passes::update::Task;
use crate::{Behavior, Event, Modality, NodeId, Ui};

pub(crate) struct FocusState {
    pub node: Option<NodeId>,
    /// Whether the user is going by keyboard, so that the ring shows.
    pub visible: bool,
    pub window_active: bool,
    /// The widget that Space is holding down.
    pub held_by_key: Option<NodeId>,
    /// For each open popup or modal overlay, where the focus was before it.
    returns: Vec<(NodeId, Option<NodeId>)>,
}

impl Default for FocusState {
    fn default() -> Self {
        Self { node: None, visible: true, window_active: true, held_by_key: None, returns: vec![] }
    }
}

impl Ui {
    /// The widget with the focus, in the window that `window` is in. At first none has it.
    #[track_caller]
    pub fn focused(&self, window: impl Into<NodeId>) -> Option<NodeId> {
        self.viewport(window.into()).focus.node.filter(|&id| self.contains(id))
    }

    /// Whether the node has its window's focus.
    #[track_caller]
    pub fn has_focus(&self, node: impl Into<NodeId>) -> bool {
        let id = node.into();
        self.focused(id) == Some(id)
    }

    /// Whether its window's focus is on the node or on anything inside it.
    #[track_caller]
    pub fn has_focus_within(&self, node: impl Into<NodeId>) -> bool {
        let id = node.into();
        self.focused(id).is_some_and(|focused| self.is_within(focused, id))
    }

    /// Whether the user is going by keyboard, in the window that `window` is in, so that the focus shows.
    #[track_caller]
    pub fn is_focus_visible(&self, window: impl Into<NodeId>) -> bool {
        self.viewport(window.into()).focus.visible
    }

    /// Gives the focus to the node, or to the first widget in it that takes it, and scrolls that
    /// into view. Where none can take it, nothing happens.
    #[track_caller]
    pub fn focus(&mut self, node: impl Into<NodeId>) {
        let id = node.into();
        // An overlay that was shown a moment ago must first note where the focus is to return.
        self.sync_overlays(self.viewport_index(id));
        let mut candidates = self.subtree(id).into_iter();
        if let Some(target) = candidates.find(|&node| self.can_focus(node)) {
            self.set_focus(id, Some(target));
            self.reveal(target);
        }
    }

    /// Takes the focus from whichever widget has it, in the window that `window` is in.
    #[track_caller]
    pub fn clear_focus(&mut self, window: impl Into<NodeId>) {
        self.set_focus(window.into(), None);
    }

    /// Makes the node a focus scope: once the focus is inside, Tab and the arrows keep it there.
    #[track_caller]
    pub fn set_focus_scope(&mut self, node: impl Into<NodeId>, is_scope: bool) {
        self.node_mut(node.into()).traps_focus = is_scope;
    }

    pub(crate) fn can_focus(&self, id: NodeId) -> bool {
        self.is_reachable(id) && self.is_focusable(id)
    }

    /// Whether the node is of a kind that takes the focus, when it is shown and enabled.
    #[track_caller]
    pub fn is_focusable(&self, node: impl Into<NodeId>) -> bool {
        let id = node.into();
        !self.node(id).is_decorator()
            && self.listeners(id).chain([id]).any(|id| self.behaves(id, Behavior::FOCUSABLE))
    }

    pub(crate) fn focus_area(&self, id: NodeId) -> Option<Rect> {
        self.nodes[id].widget.as_ref()?.focus_area()
    }

    /// Whether the user can act on the node: it is shown, enabled and not behind a modal overlay.
    pub fn is_reachable(&self, node: impl Into<NodeId>) -> bool {
        let id = node.into();
        if !self.is_live(id) {
            return false;
        }
        let mut from_the_top = self.viewport(id).overlays.iter().rev();
        let barrier = from_the_top.find(|&&overlay| {
            self.modality(overlay) == Some(Modality::Modal) || self.is_within(id, overlay)
        });
        // A decorator that listens to a shield is on its outside.
        let mut around = self.lineage(id).skip(1 + usize::from(self.nodes[id].is_decorator()));
        barrier.is_none_or(|&overlay| self.is_within(id, overlay))
            && !around.any(|node| self.behaves(node, Behavior::SHIELDS_CHILDREN))
    }

    pub(crate) fn modality(&self, id: NodeId) -> Option<Modality> {
        Some(self.nodes.get(id)?.overlay()?.modality)
    }

    /// The topmost modal overlay in the window, or else the window.
    pub(crate) fn input_root(&self, window: NodeId) -> NodeId {
        let viewport = self.viewport(window);
        let mut overlays = viewport.overlays.iter().rev().copied();
        overlays.find(|&id| self.modality(id) == Some(Modality::Modal)).unwrap_or(viewport.window)
    }

    pub(crate) fn set_focus(&mut self, window: NodeId, target: Option<NodeId>) {
        let viewport = self.viewport_mut(window);
        let former = std::mem::replace(&mut viewport.focus.node, target);
        if former != target {
            (viewport.focus.held_by_key, viewport.frame_due) = (None, true);
            self.tell_of_focus(former, Event::FocusLost);
            self.tell_of_focus(target, Event::FocusGained);
        }
    }

    pub(crate) fn set_window_active(&mut self, window: NodeId, active: bool) {
        let focus = &mut self.viewport_mut(window).focus;
        if std::mem::replace(&mut focus.window_active, active) != active {
            focus.held_by_key = None;
            let node = focus.node;
            self.tell_of_focus(node, if active { Event::FocusGained } else { Event::FocusLost });
        }
    }

    pub(crate) fn set_focus_visible(&mut self, window: NodeId, visible: bool) {
        let focus = &mut self.viewport_mut(window).focus;
        if std::mem::replace(&mut focus.visible, visible) != visible
            && let Some(node) = focus.node
        {
            self.mark(node, Dirty::CONTENT);
        }
    }

    fn tell_of_focus(&mut self, node: Option<NodeId>, event: Event<'static>) {
        if let Some(id) = node {
            self.mark(id, Dirty::APPEARANCE);
            self.tasks.push_back(Task::Tell(id, event));
        }
    }

    /// Lists the overlays that are showing, and moves the focus as they come and go.
    pub(crate) fn sync_overlays(&mut self, viewport: usize) {
        let window = self.viewports[viewport].window;
        let showing = self.overlays.iter().copied().filter(|&id| {
            let node = &self.nodes[id];
            node.window == window && node.shown && node.overlay().is_some()
        });
        if showing.clone().eq(self.viewports[viewport].overlays.iter().copied()) {
            return;
        }
        let showing: Vec<NodeId> = showing.collect();
        let state = &mut self.viewports[viewport];
        let before = std::mem::replace(&mut state.overlays, showing.clone());
        (state.frame_due, state.pointer.hover_stale) = (true, true);
        let closed: Vec<_> =
            state.focus.returns.extract_if(.., |(id, _)| !showing.contains(id)).collect();
        self.mark(window, Dirty::DESCRIPTION);

        for (_, former) in closed.into_iter().rev() {
            if !self.focused(window).is_some_and(|id| self.can_focus(id)) {
                self.set_focus(window, former.filter(|&id| self.can_focus(id)));
            }
        }
        for id in showing.into_iter().filter(|id| !before.contains(id)) {
            let (modality, former) = (self.modality(id), self.focused(window));
            if matches!(modality, Some(Modality::Popup | Modality::Modal)) {
                self.viewports[viewport].focus.returns.push((id, former));
            }
            if modality == Some(Modality::Modal) && !former.is_some_and(|id| self.can_focus(id)) {
                let first = self.subtree(id).into_iter().find(|&node| self.can_focus(node));
                self.set_focus(window, first);
            }
        }
    }

    /// Takes the focus from a widget that was removed, hidden, disabled, covered or moved away.
    pub(crate) fn drop_invalid_focus(&mut self, viewport: usize) {
        let (window, focus) = (self.viewports[viewport].window, &self.viewports[viewport].focus);
        if focus.node.is_some_and(|id| !self.can_focus(id) || self.nodes[id].window != window) {
            self.set_focus(window, None);
        }
    }
}
