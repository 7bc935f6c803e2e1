use temblor_core::Phrase;

phrases! {
    /// A view waits for its first rows.
    ROWS_LOADING = Phrase::new("rows-loading", "Loading…");
    /// A live table has no rows.
    NO_ROWS = Phrase::new("no-rows", "No rows");
    /// A live table's filter lets no row through.
    NO_MATCHING_ROWS = Phrase::new("no-matching-rows", "No rows match");
    /// A selection is too large for the clipboard.
    ROWS_NOT_COPIED = Phrase::new("rows-not-copied", "The selection was not copied");
    /// A paste went past the table, or into cells that refused it.
    CELLS_NOT_PASTED = Phrase::new("cells-not-pasted", "Cells not pasted: {count}");
    /// An item of a table's header menu.
    SORT_ASCENDING = Phrase::new("sort-ascending", "Sort ascending");
    /// An item of a table's header menu.
    SORT_DESCENDING = Phrase::new("sort-descending", "Sort descending");
    /// An item of a table's header menu.
    CLEAR_SORT = Phrase::new("clear-sort", "Clear sorting");
    /// An item of a table's header menu.
    FIT_COLUMN = Phrase::new("fit-column", "Fit to content");
    /// An item of a table's header menu.
    FREEZE_COLUMN = Phrase::new("freeze-column", "Freeze column");
    /// An item of a table's header menu.
    UNFREEZE_COLUMN = Phrase::new("unfreeze-column", "Unfreeze column");
    /// An item of a table's header menu.
    MOVE_COLUMN_LEFT = Phrase::new("move-column-left", "Move left");
    /// An item of a table's header menu.
    MOVE_COLUMN_RIGHT = Phrase::new("move-column-right", "Move right");
    /// An item of a table's header menu.
    HIDE_COLUMN = Phrase::new("hide-column", "Hide column");
    /// An item of a table's header menu.
    COLUMNS = Phrase::new("columns", "Columns");
    /// An item of a table's header menu.
    RESET_COLUMNS = Phrase::new("reset-columns", "Reset columns");
    /// A screen reader's action on a table's title.
    SHOW_COLUMN = Phrase::new("show-column", "Show {column}");
    /// An item of a table's row menu.
    COPY_ROWS = Phrase::new("copy-rows", "Copy");
    /// An item of a table's row menu.
    COPY_WITH_TITLES = Phrase::new("copy-with-titles", "Copy with titles");
    /// An item of a table's row menu.
    PASTE_CELLS = Phrase::new("paste-cells", "Paste");
    /// An item of a table's row menu.
    SELECT_ALL_ROWS = Phrase::new("select-all-rows", "Select all");
}
