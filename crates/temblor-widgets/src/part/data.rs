use temblor_core::ColorRole::{
    AccentText, Border, Control, Danger, Field, Outline, Selection, Text, TextMuted,
};
use temblor_core::paint::text::FontWeight;
use temblor_core::{Look, Part, PartState, Theme};

use super::{emphasis, icon, line, quiet, row_height};

parts! {
    /// The frame of a list, a table or a tree. One with no frame is `QUIET`.
    LIST, "list": |theme, state| match state.contains(PartState::QUIET) {
        true => Look::new(),
        false => Look::new().fill(Field).border(theme.border_width, Border).radius(theme.radius),
    };

    /// What a view says of its rows. It is `QUIET` where there are none, and `DANGER` for a failure.
    LIST_NOTICE, "list_notice": |theme, state| {
        let color = if state.contains(PartState::DANGER) { Danger } else { TextMuted };
        let look = Look::new().color(color).padding((theme.spacing.medium, 0.0)).height(row_height(theme));
        if state.contains(PartState::QUIET) { look } else { look.fill(Control) }
    };

    /// The line that shows how far a view's sorting or filtering has come. While the app loads rows
    /// it is `QUIET`, and spans the view. Its height is its thickness.
    LIST_PROGRESS, "list_progress": |theme, state| {
        let color = if state.contains(PartState::QUIET) { Outline } else { AccentText };
        Look::new().fill(color).height(2.0 * theme.border_width)
    };

    /// A row of a list or a tree. An item of a tree may be `OPEN`.
    ROW, "row": |theme, state| {
        let gap = theme.spacing.tiny / 2.0;
        row(theme, state).margin((gap, gap / 2.0)).radius((theme.radius - gap).max(0.0))
    };

    /// The icon of an item in a tree.
    ROW_ICON, "row_icon": |theme, _| icon(theme, TextMuted);

    /// The arrow that opens an item of a tree.
    TREE_ARROW, "tree_arrow": |theme, _| icon(theme, TextMuted);

    /// A row of a table, or a cell where cells are selected. Its padding is each cell's.
    TABLE_ROW, "table_row": row;

    /// The lines between the rows and the cells of a table.
    TABLE_LINE, "table_line": line;

    /// The strip behind a table's titles, and the one behind its row numbers, which is `VERTICAL`.
    TABLE_HEADER, "table_header": |_, _| Look::new().fill(Control);

    /// The title of a column. That of the sorted column is `SELECTED`.
    COLUMN_TITLE, "column_title": |theme, state| {
        let is_lit = state.intersects(PartState::SELECTED | PartState::HOVERED);
        quiet(theme, state)
            .color(if is_lit { Text } else { TextMuted })
            .weight(emphasis(theme, FontWeight::MEDIUM))
            .padding((theme.spacing.medium, 0.0))
            .height(theme.control_height)
    };

    /// The edge between two titles, which resizes a column. Its height is its thickness.
    COLUMN_EDGE, "column_edge": |theme, state| match state.contains(PartState::HOVERED) {
        true => Look::new().fill(AccentText).height(2.0 * theme.border_width),
        false => line(theme, state).margin((0.0, theme.spacing.small)),
    };

    /// The line after a table's frozen columns. Its height is its thickness.
    FROZEN_EDGE, "frozen_edge": |theme, _| Look::new().fill(Outline).height(theme.border_width);

    /// The line that shows where a dragged column will go. Its height is its thickness.
    COLUMN_DROP, "column_drop": |theme, _| Look::new().fill(AccentText).height(2.0 * theme.border_width);

    /// The arrow of the sorted column, which may be `DESCENDING`.
    SORT_ARROW, "sort_arrow": |theme, _| icon(theme, AccentText);

    /// The number beside a row of a table.
    ROW_NUMBER, "row_number": |theme, state| {
        let color = if state.contains(PartState::SELECTED) { AccentText } else { TextMuted };
        Look::new().color(color).tabular(true).padding((theme.spacing.small, 0.0))
    };
}

fn row(theme: &Theme, state: PartState) -> Look {
    let face = match state.contains(PartState::SELECTED) {
        true => Look::new().fill(Selection),
        false => quiet(theme, state),
    };
    face.padding((theme.spacing.medium, 0.0)).height(row_height(theme))
}
