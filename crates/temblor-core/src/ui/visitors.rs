//! Forgets what one user of a shared screen has left behind, before the next comes.

use temblor_raster::NodeId;

use super::Ui;
use super::bindings::ValueMayHaveChanged;
use crate::event::Event;
use crate::tree::Dirty;

/// Whether a node's subtree is left alone. Few nodes have it, so it is kept among a node's data.
#[derive(Default)]
struct OutlastsVisitors(bool);

impl Ui {
    /// Forgets what the user has entered, so that the next user cannot reach it.
    ///
    /// Every widget hears [`Event::ForgetVisitor`], hidden and disabled ones too. Fields are emptied,
    /// with their undo histories and two-way signals. Popups and dialogs are dismissed, the focus is
    /// cleared, and so are the clipboard, the primary selection and the cache of shaped text.
    pub fn forget_visitor(&mut self) {
        self.visitor += 1;
        self.clipboard().set_text("");
        self.clipboard().set_primary_text("");
        for window in self.windows().into_iter().map(|window| window.id()) {
            if self.contains(window) {
                self.for_each_pointer(window, |pointer| pointer.cancel());
                // Children come first, so that a control can write anew into the field inside it.
                self.subtree(window).into_iter().rev().for_each(|id| self.make_forget(id));
            }
            if self.contains(window) {
                self.clear_window(window);
            }
        }
        self.fonts.forget_texts();
    }

    /// Has [`forget_visitor`](Self::forget_visitor) leave the widgets in a subtree as they are, such as
    /// the settings of the staff, or treat them as usual again.
    #[track_caller]
    pub fn set_outlasts_visitors(&mut self, node: impl Into<NodeId>, outlasts: bool) {
        self.node_data_mut::<OutlastsVisitors>(node).0 = outlasts;
    }

    fn make_forget(&mut self, id: NodeId) {
        let outlasts = |id| self.node_data::<OutlastsVisitors>(id).is_some_and(|it| it.0);
        if !self.contains(id) || self.lineage(id).any(outlasts) {
            return;
        }
        // A widget that is running one of its own methods can hear only afterwards.
        if self.widget(id).is_none() {
            self.queue.tell(id, Event::ForgetVisitor);
            return self.queue.emit(id, ValueMayHaveChanged { by_user: true });
        }
        self.tell_widget(id, &Event::ForgetVisitor);
        if self.contains(id) {
            self.run_own_handlers(id, &ValueMayHaveChanged { by_user: true });
        }
    }

    fn clear_window(&mut self, window: NodeId) {
        if let Some(access) = &mut self.viewport_mut(window).access {
            access.forget_announcements();
        }
        self.tree.mark(window, Dirty::DESCRIPTION);
        let parts = self.parts_for(window);
        parts.focus.start_afresh(parts.tree, parts.queue);
        for &id in parts.tree.overlays(window).iter().rev() {
            if parts.tree.get(id).is_some_and(|node| node.takes_input()) {
                parts.queue.tell(id, Event::Dismiss);
            }
        }
    }
}
