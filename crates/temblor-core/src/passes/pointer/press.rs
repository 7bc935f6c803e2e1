//! What a press does besides reaching a widget: it closes popups, and moves the focus.

use temblor_paint::Rect;

use crate::passes::update::Task;
use crate::{Anchor, Behavior, Event, Modality, NodeId, Ui};

impl Ui {
    /// Dismisses the popups that a press on `target` is outside, and says whether there were any.
    pub(super) fn dismiss_popups(&mut self, window: NodeId, target: Option<NodeId>) -> bool {
        let overlays = self.viewport(window).overlays.iter().rev().copied();
        let above_modal = overlays.take_while(|&id| self.modality(id) != Some(Modality::Modal));
        let popups = above_modal.filter(|&id| self.modality(id) == Some(Modality::Popup));
        let holds_target = |id: NodeId| target.is_some_and(|target| self.is_within(target, id));
        let (spared, outside): (Vec<NodeId>, Vec<NodeId>) = popups.partition(|&id| {
            // A press on the control that opened it is that control's to deal with.
            let anchor = self.nodes[id].overlay().map(|overlay| overlay.anchor);
            let free = matches!(anchor, Some(Anchor::At(_) | Anchor::InWindow(_) | Anchor::Window));
            let opener = self.nodes[id].parent.filter(|_| !free);
            holds_target(opener.unwrap_or(id))
        });
        self.tasks.extend(outside.iter().map(|&id| Task::Tell(id, Event::Dismiss)));
        spared.is_empty() && !outside.is_empty()
    }

    pub(super) fn focus_by_pointer(&mut self, window: NodeId, target: Option<NodeId>) {
        let position = self.viewport(window).pointer.position.unwrap_or_default();
        let takes_it = |id: NodeId| {
            let covers = |area: Rect| area.contains(self.to_window(id).inverse() * position);
            self.can_focus(id) && self.focus_area(id).is_none_or(covers)
        };
        // An overlay's parent is not under it, and so is not what was pressed.
        let mut pressed = std::iter::successors(target, |&id| self.nodes.get(id)?.container());
        let focusable =
            pressed.find(|&id| takes_it(id) || self.behaves(id, Behavior::LEAVES_FOCUS));
        self.set_focus_visible(window, false);
        if focusable.is_some_and(|id| self.behaves(id, Behavior::LEAVES_FOCUS)) {
            return;
        }
        if focusable.is_some() || self.input_root(window) == window {
            self.set_focus(window, focusable);
        }
    }
}
