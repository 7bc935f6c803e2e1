/// Takes the clipboard's text to the widget that asked for it. It may be sent from any thread.
pub struct PasteReply(Box<dyn FnOnce(String) + Send>);

impl PasteReply {
    pub(crate) fn new(deliver: impl FnOnce(String) + Send + 'static) -> Self {
        Self(Box::new(deliver))
    }

    /// Delivers the text, and wakes the app. With `None` nothing is pasted.
    pub fn send(self, text: Option<String>) {
        if let Some(text) = text {
            (self.0)(text);
        }
    }
}

/// Where copied text goes. A window gives the app the system's; a game may give its own.
pub trait Clipboard {
    /// The text on the clipboard, if it holds text.
    fn text(&mut self) -> Option<String>;

    /// Fetches the text for a paste. A clipboard that has to wait for another program returns at
    /// once, and sends the reply later, so that frames go on.
    fn request_text(&mut self, reply: PasteReply) {
        reply.send(self.text());
    }

    /// Puts text on the clipboard, and says whether it got there. A cut deletes only what did.
    fn set_text(&mut self, text: &str) -> bool;

    /// Whether there is also a *primary selection*, as on X11 and Wayland. It holds the text that the
    /// user last selected in any program, and a middle click pastes it.
    fn has_primary(&self) -> bool {
        false
    }

    /// The text of the primary selection, if it holds text.
    fn primary_text(&mut self) -> Option<String> {
        None
    }

    /// As [`request_text`](Self::request_text), for the primary selection.
    fn request_primary_text(&mut self, reply: PasteReply) {
        reply.send(self.primary_text());
    }

    /// Offers text that the user has selected to other programs. The clipboard keeps its own text.
    fn set_primary_text(&mut self, _text: &str) {}
}

/// The clipboard until a driver gives another: it reaches no further than the app.
#[derive(Default)]
pub(crate) struct PrivateClipboard(Option<String>);

impl Clipboard for PrivateClipboard {
    fn text(&mut self) -> Option<String> {
        self.0.clone()
    }

    fn set_text(&mut self, text: &str) -> bool {
        self.0 = Some(text.to_owned());
        true
    }
}
