/// Where copied text goes. A window gives the app the system's; a game may give its own.
pub trait Clipboard {
    /// The text on the clipboard, if it holds text.
    fn text(&mut self) -> Option<String>;

    /// Puts text on the clipboard, and says whether it got there. A cut deletes only what did.
    fn set_text(&mut self, text: &str) -> bool;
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
