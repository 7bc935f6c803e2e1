//! Which widget takes the keys.

use std::time::Duration;

use temblor_paint::Rect;

use crate::node::Dirty;
use crate::passes::update::Task;
use crate::{Behavior, Event, Modality, NodeId, PasteReply, Ui};

/// A paste that comes later than this would surprise the user, so it is given up.
const PASTE_TIMEOUT: Duration = Duration::from_secs(2);

/// A place in the order of Tab, which outlasts the node that had the focus there.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Place {
    At(NodeId),
    /// After this node and all that is in it.
    After(NodeId),
    /// Before the first child of this node.
    Inside(NodeId),
}

impl Place {
    pub(super) fn node(self) -> NodeId {
        let (Self::At(id) | Self::After(id) | Self::Inside(id)) = self;
        id
    }
}

pub(crate) struct FocusState {
    pub node: Option<NodeId>,
    /// Whether the user is going by keyboard, so that the ring shows.
    pub visible: bool,
    pub window_active: bool,
    /// The widget that Space is holding down.
    pub held_by_key: Option<NodeId>,
    /// Where the focus is, or where it was when its node was hidden, disabled or removed.
    pub place: Option<Place>,
    /// For each open popup or modal overlay, where the focus was before it.
    returns: Vec<(NodeId, Option<Place>)>,
}

impl Default for FocusState {
    fn default() -> Self {
        Self {
            node: None,
            visible: true,
            window_active: true,
            held_by_key: None,
            place: None,
            returns: vec![],
        }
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

    /// Has Tab and the arrows pass over a subtree, or stop in it again. A press or
    /// [`focus`](Self::focus) can still give it the focus.
    #[track_caller]
    pub fn set_tab_stop(&mut self, node: impl Into<NodeId>, is_stop: bool) {
        self.node_mut(node.into()).skips_tab = !is_stop;
    }

    /// Has the focused widget, and then each of its ancestors, commit an unfinished edit or give it up.
    ///
    /// The tree does this itself before a shortcut or a default button acts, a window closes or the
    /// app quits. The widgets hear [`Event::CommitEdit`] once the current handler has returned.
    #[track_caller]
    pub fn commit_edits(&mut self, window: impl Into<NodeId>) {
        let editors: Vec<_> =
            self.focused(window).into_iter().flat_map(|id| self.lineage(id)).collect();
        self.tasks.extend(editors.into_iter().map(|id| Task::Tell(id, Event::CommitEdit)));
    }

    pub(crate) fn request_paste(&mut self, id: NodeId) {
        let (remote, focused) = (self.remote::<()>(), self.focused(id));
        let deadline = self.real_time.saturating_add(PASTE_TIMEOUT);
        self.clipboard().request_text(PasteReply::new(move |text| {
            // If the app has ended, there is nowhere to paste.
            _ = remote.send_to_ui(move |ui| {
                if ui.real_time <= deadline && ui.is_live(id) && ui.focused(id) == focused {
                    ui.send(id, &Event::Paste(&text));
                }
            });
        }));
    }

    /// Moves each remembered place that is inside `id` to the gap that `id` is about to leave.
    pub(super) fn keep_focus_place(&mut self, id: NodeId, gap: Place) {
        let index = self.viewport_index(id);
        let mut focus = std::mem::take(&mut self.viewports[index].focus);
        let returns = focus.returns.iter_mut().map(|(_, place)| place);
        for place in returns.chain([&mut focus.place]).flatten() {
            if self.contains(place.node()) && self.is_within(place.node(), id) {
                *place = gap;
            }
        }
        self.viewports[index].focus = focus;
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
        self.is_live(id) && self.is_exposed(id)
    }

    /// Whether the node is shown, and neither behind a modal overlay nor inside a shield.
    pub(crate) fn is_exposed(&self, id: NodeId) -> bool {
        if !self.nodes.get(id).is_some_and(|node| node.shown) {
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
        viewport.focus.place = target.map(Place::At);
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
                let node = former.filter(|&place| place == Place::At(place.node()));
                self.set_focus(window, node.map(Place::node).filter(|&id| self.can_focus(id)));
                self.viewports[viewport].focus.place = former;
            }
        }
        for id in showing.into_iter().filter(|id| !before.contains(id)) {
            let (modality, former) = (self.modality(id), self.focused(window));
            if matches!(modality, Some(Modality::Popup | Modality::Modal)) {
                let focus = &mut self.viewports[viewport].focus;
                focus.returns.push((id, former.map(Place::At).or(focus.place)));
            }
            if modality == Some(Modality::Popup) {
                self.viewports[viewport].popups.push((id, false));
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
            let place = focus.place;
            self.set_focus(window, None);
            self.viewports[viewport].focus.place = place;
        }
    }

    /// Dismisses the popups whose anchor was hidden, disabled, covered or scrolled out of view.
    pub(crate) fn dismiss_stranded_popups(&mut self, viewport: usize) {
        let mut popups = std::mem::take(&mut self.viewports[viewport].popups);
        popups.retain_mut(|(id, was_in_view)| {
            if self.modality(*id) != Some(Modality::Popup) || !self.nodes[*id].visible {
                return false;
            }
            let in_view = self.is_anchor_in_view(*id);
            let scrolled_away = std::mem::replace(was_in_view, in_view) && !in_view;
            let stranded = scrolled_away || !self.is_live(*id) || self.is_under_modal(*id);
            self.tasks.extend(stranded.then_some(Task::Tell(*id, Event::Dismiss)));
            !stranded
        });
        self.viewports[viewport].popups = popups;
    }

    fn is_under_modal(&self, overlay: NodeId) -> bool {
        let mut above = self.viewport(overlay).overlays.iter().skip_while(|&&id| id != overlay);
        above.any(|&id| self.modality(id) == Some(Modality::Modal) && !self.is_within(id, overlay))
    }

    fn is_anchor_in_view(&self, overlay: NodeId) -> bool {
        let node = &self.nodes[overlay];
        let (Some(parent), Some(overlay)) = (node.parent, node.overlay()) else { return true };
        let anchor = match overlay.anchor {
            crate::Anchor::At(point) => Rect::from_points(point, point),
            crate::Anchor::Against(_, part) => part,
            crate::Anchor::Beside(..) | crate::Anchor::Facing(..) => {
                self.bounds(parent).size().to_rect()
            }
            _ => return true,
        };
        let anchor = self.to_window(parent).transform_rect_bbox(anchor);
        let containers = std::iter::successors(Some(parent), |&id| self.nodes[id].container());
        let mut clips = containers.filter(|&id| {
            self.nodes[id].style.overflow != crate::Overflow::Visible || id == node.window
        });
        clips.all(|id| self.window_bounds(id).overlaps(anchor))
    }
}
