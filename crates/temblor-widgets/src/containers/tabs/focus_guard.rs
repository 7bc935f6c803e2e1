use temblor_core::{Behavior, Context, Event, NodeId, Widget};

/// A part of the page that shows, which hands the focus to the tabs if that page is removed.
///
/// The tabs cannot do this themselves: by the time that they hear of it, the focus has gone.
pub(super) struct FocusGuard {
    pub tabs: NodeId,
}

impl Widget for FocusGuard {
    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        let (page, ui) = (cx.parent(), cx.ui_mut());
        let is_leaving = matches!(event, Event::Detached) && ui.parent(page) == Some(self.tabs);
        if is_leaving && ui.has_focus_within(page) {
            ui.focus(self.tabs);
        }
    }
}
