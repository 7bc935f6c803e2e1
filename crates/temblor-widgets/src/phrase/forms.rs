use temblor_core::Phrase;

phrases! {
    /// An item of a field's menu.
    FIELD_UNDO = Phrase::new("field-undo", "Undo");
    /// An item of a field's menu.
    FIELD_REDO = Phrase::new("field-redo", "Redo");
    /// An item of a field's menu.
    FIELD_CUT = Phrase::new("field-cut", "Cut");
    /// An item of a field's menu.
    FIELD_COPY = Phrase::new("field-copy", "Copy");
    /// An item of a field's menu.
    FIELD_PASTE = Phrase::new("field-paste", "Paste");
    /// An item of a field's menu.
    FIELD_SELECT_ALL = Phrase::new("field-select-all", "Select all");
    /// The button that deletes a field's text.
    CLEAR_FIELD = Phrase::new("clear-field", "Clear");
    /// The button that opens a list of suggestions.
    SHOW_OPTIONS = Phrase::new("show-options", "Show the options");
    /// No suggestion, and nothing in a code view, matches what was typed.
    NOTHING_MATCHES = Phrase::new("nothing-matches", "No matches");
    /// A combo box refuses its text.
    NOT_AN_OPTION = Phrase::new("not-an-option", "Choose one of the options");
    /// The button of a chip.
    REMOVE_CHIP = Phrase::new("remove-chip", "Remove {item}");
    /// A chip was added.
    CHIP_ADDED = Phrase::new("chip-added", "Added {item}");
    /// A chip was removed.
    CHIP_REMOVED = Phrase::new("chip-removed", "Removed {item}");
    /// The field of a code view's find bar.
    FIND_IN_CODE = Phrase::new("find-in-code", "Find");
    /// A button of that bar.
    PREVIOUS_MATCH = Phrase::new("previous-match", "Previous match");
    /// A button of that bar.
    NEXT_MATCH = Phrase::new("next-match", "Next match");
    /// A button of that bar.
    STOP_FINDING = Phrase::new("stop-finding", "Close the find bar");
    /// Which match is selected.
    MATCH_NUMBER = Phrase::new("match-number", "{number} of {count}");
    /// The button of a date picker.
    SHOW_CALENDAR = Phrase::new("show-calendar", "Show the calendar");
    /// A button of the calendar.
    PREVIOUS_YEAR = Phrase::new("previous-year", "Previous year");
    /// A button of the calendar.
    PREVIOUS_MONTH = Phrase::new("previous-month", "Previous month");
    /// A button of the calendar.
    NEXT_MONTH = Phrase::new("next-month", "Next month");
    /// A button of the calendar.
    NEXT_YEAR = Phrase::new("next-year", "Next year");
    /// A date is too early.
    DATE_TOO_EARLY = Phrase::new("date-too-early", "Enter {date} or later");
    /// A date is too late.
    DATE_TOO_LATE = Phrase::new("date-too-late", "Enter {date} or earlier");
}
