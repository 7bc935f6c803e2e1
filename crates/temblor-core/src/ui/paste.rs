//! Brings the clipboard's text to the widget that asked for it, which may take a while.

use std::time::Duration;

use temblor_raster::NodeId;

use super::{Context, Ui};
use crate::event::Event;
use crate::input::PasteReply;

/// A paste that comes later than this would surprise the user, so it is given up.
const PASTE_TIMEOUT: Duration = Duration::from_secs(2);

impl Ui {
    pub(super) fn request_paste(&mut self, id: NodeId) {
        let reply = self.paste_reply(id);
        self.clipboard().request_text(reply);
    }

    fn paste_reply(&self, id: NodeId) -> PasteReply {
        let (channel, focused) = (self.mailbox.channel(), self.focused(id));
        let deadline = self.real_time().saturating_add(PASTE_TIMEOUT);
        let visitor = self.visitor;
        PasteReply::new(move |text| {
            // If the app has ended, there is nowhere to paste.
            _ = channel.send_now(Box::new(move |ui: &mut Self| {
                let is_in_time = ui.real_time() <= deadline && ui.visitor == visitor;
                if is_in_time && ui.tree.is_live(id) && ui.focused(id) == focused {
                    ui.tell_widget(id, &Event::Paste(&text));
                }
            }));
        })
    }
}

impl Context<'_> {
    /// As [`request_paste`](Self::request_paste), for the
    /// [primary selection](crate::Clipboard::has_primary), which a middle click pastes.
    pub fn request_primary_paste(&mut self) {
        let reply = self.ui().paste_reply(self.id());
        self.ui_mut().clipboard().request_primary_text(reply);
    }
}
