use temblor_core::Phrase;

phrases! {
    /// The tooltip of an action's button.
    NAME_AND_KEYS = Phrase::new("name-and-keys", "{name} ({keys})");
    /// The button that opens a toolbar's menu.
    MORE_ACTIONS = Phrase::new("more-actions", "More actions");
    /// The palette, and the action that opens it.
    COMMAND_PALETTE = Phrase::new("command-palette", "Command palette");
    /// The palette's field.
    SEARCH_COMMANDS = Phrase::new("search-commands", "Type a command");
    /// The palette has found nothing.
    NO_MATCHING_COMMANDS = Phrase::new("no-matching-commands", "No matching commands");
    /// The action that undoes, while the step has no name.
    UNDO_ACTION = Phrase::new("undo-action", "Undo");
    /// The same, with the name of the step.
    UNDO_STEP = Phrase::new("undo-step", "Undo {step}");
    /// The action that redoes, while the step has no name.
    REDO_ACTION = Phrase::new("redo-action", "Redo");
    /// The same, with the name of the step.
    REDO_STEP = Phrase::new("redo-step", "Redo {step}");
    /// The button of a message.
    DIALOG_OK = Phrase::new("dialog-ok", "OK");
    /// The button that backs out of a question.
    DIALOG_CANCEL = Phrase::new("dialog-cancel", "Cancel");
    /// The button that closes a tab.
    CLOSE_TAB = Phrase::new("close-tab", "Close {title}");
    /// A screen reader's action.
    MOVE_TAB_BACK = Phrase::new("move-tab-back", "Move towards the start");
    /// A screen reader's action.
    MOVE_TAB_ON = Phrase::new("move-tab-on", "Move towards the end");
    /// A tab has been moved.
    TAB_MOVED = Phrase::new("tab-moved", "Moved to place {number}");
    /// The file of settings cannot be read or written.
    SETTINGS_PROBLEM = Phrase::new("settings-problem", "There is a problem with the settings: {reason}");
}
