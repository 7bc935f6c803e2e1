use temblor_core::Phrase;

phrases! {
    /// The name of the keyboard on screen.
    SCREEN_KEYBOARD = Phrase::new("screen-keyboard", "Keyboard");
    /// The name of a key on screen.
    SCREEN_KEY_SPACE = Phrase::new("screen-key-space", "Space");
    /// The name of a key on screen.
    SCREEN_KEY_BACKSPACE = Phrase::new("screen-key-backspace", "Backspace");
    /// The name of a key on screen.
    SCREEN_KEY_ENTER = Phrase::new("screen-key-enter", "Enter");
    /// The name of a key on screen.
    SCREEN_KEY_SHIFT = Phrase::new("screen-key-shift", "Shift");
    /// The name of a key on screen.
    SCREEN_KEY_LETTERS = Phrase::new("screen-key-letters", "Letters");
    /// The name of a key on screen.
    SCREEN_KEY_SYMBOLS = Phrase::new("screen-key-symbols", "Digits and symbols");
    /// The name of a key on screen.
    SCREEN_KEY_MORE_SYMBOLS = Phrase::new("screen-key-more-symbols", "More symbols");
    /// The name of a key on screen.
    SCREEN_KEY_LANGUAGE = Phrase::new("screen-key-language", "Next language");
    /// The name of a key on screen.
    SCREEN_KEY_HIDE = Phrase::new("screen-key-hide", "Hide the keyboard");
}
