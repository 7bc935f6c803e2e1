use temblor_core::accesskit::{Action, Role};
use temblor_core::paint::{Canvas, Insets, Point, Rect};
use temblor_core::{
    Changed, Context, CursorIcon, Description, Emits, Event, Gesture, Key, KeyPress, Modifiers,
    PointerKind, Shortcut, Theme, Ui, View, Widget,
};

use super::transfer::Titles;
use super::{
    CellEdited, CellsPasted, ColumnResized, ColumnsChanged, EditRefused, Header, Sorted, Table,
};
use crate::SelectionMode;
use crate::data::clipboard;
use crate::data::folding::Folds;
use crate::data::rows::{Branch, Change, Face, Pick, RowRequest, Rows};
use crate::data::table::source::CellSource;
use crate::data::view::Kind;

const USUAL_COLUMN_WIDTH: f64 = 120.0;
/// Typing looks at this many characters of a cell.
const SOUGHT_CHARACTERS: usize = 256;

impl<M: CellSource> Table<M> {
    fn fit(&mut self, cx: &mut Context) {
        self.check_order(cx.ui());
        let (reserved, scale) = (self.reserved(&cx.theme()), cx.scale());
        let sides = ((reserved.x0 * scale).round() + (reserved.x1 * scale).round()) / scale;
        if self.content.placement.set_room(cx.size().width - sides, scale) {
            self.arrange_columns();
        }
        if !self.content.widgets.is_empty() && self.rows.count() > 0 {
            self.fit_to_rows(cx, &[]);
        }
        let look = (self.rows.pitch(), cx.theme());
        self.rows.fit(cx, reserved, self.content.placement.width());
        // The boxes of cells take their height and padding from these.
        let former = self.content.theme.replace(look.1.clone());
        self.rows.stale |=
            look.0 != self.rows.pitch() || former.is_none_or(|former| former != look.1);
        self.place_editor(cx);
    }

    fn go_to_column(&mut self, column: usize, modifiers: Modifiers) {
        if self.content.placement.place_of(column).is_some() {
            self.content.column = column;
        }
        if !(modifiers.contains(Modifiers::SHIFT) && self.rows.mode == SelectionMode::Multiple) {
            self.content.anchor_column = self.content.column;
        }
        self.content.reveals_cell = true;
    }

    /// Goes to the column that shows this many places further on, if there is one.
    pub(super) fn step_column(&mut self, step: isize, modifiers: Modifiers) {
        let place = self.content.placement.place_of(self.content.column).unwrap_or(0);
        let next = self.shown_columns().get(place.saturating_add_signed(step));
        self.go_to_column(next.copied().unwrap_or(self.content.column), modifiers);
    }

    /// Widens a selection of cells to every column.
    pub(super) fn select_all_columns(&mut self) {
        let shown = self.content.placement.shown();
        if self.content.by_cell
            && self.rows.mode == SelectionMode::Multiple
            && let Some((&first, &last)) = shown.first().zip(shown.last())
        {
            (self.content.column, self.content.anchor_column) = (first, last);
        }
    }

    /// Whether the keys go from cell to cell. They do wherever it matters which cell they are on.
    fn has_cell_cursor(&self) -> bool {
        self.content.by_cell || self.is_editable()
    }

    /// Says whether it used the key.
    fn press_key(&mut self, cx: &mut Context, press: &KeyPress) -> bool {
        let (plain, steps) =
            (press.modifiers.is_empty(), self.has_cell_cursor() || self.content.header.has_keys);
        let step = if press.key == Key::Left { -1 } else { 1 };
        match (press.key, press.typed_text()) {
            (Key::Left | Key::Right, _)
                if M::IS_TREE && plain && self.press_tree_key(cx, press.key) =>
            {
                cx.consume();
                true
            }
            (Key::Left | Key::Right, _) if (press.modifiers - Modifiers::SHIFT).is_empty() => {
                if !steps {
                    self.rows.scroller.press_key(press.key);
                } else if self.rows.cursor.is_some() || self.content.header.has_keys {
                    self.step_column(step, press.modifiers);
                } else if self.rows.count() > 0 {
                    self.rows.choose(cx, self.rows.visible().start, Pick::Only);
                }
                cx.request_paint();
                cx.consume();
                true
            }
            (Key::Enter | Key::F(2), _) if plain => self.start_edit(cx, None),
            (Key::Backspace, _) if plain => self.start_edit(cx, Some("")),
            (Key::Character('a'), None) if press.modifiers == Modifiers::COMMAND => {
                self.select_all_columns();
                false
            }
            _ if Shortcut::command('v').matches(press)
                && !cx.ui().is_shortcut(cx.id(), press)
                && self.is_editable()
                && self.rows.cursor.is_some() =>
            {
                cx.request_paste();
                cx.consume();
                true
            }
            (Key::Character(_) | Key::Other, Some(typed)) if self.start_edit(cx, Some(typed)) => {
                true
            }
            (_, Some(_)) if let Some(&first) = self.shown_columns().first() => {
                let column = self.sort().map_or(first, |sort| sort.column);
                let text_of = |ui: &Ui, row| {
                    self.content.model.styled(ui, row, column, SOUGHT_CHARACTERS).into_text()
                };
                self.rows.seek(cx, press, text_of).is_some()
            }
            (Key::Up | Key::Down | Key::PageUp | Key::PageDown | Key::Home | Key::End, _) => {
                if plain {
                    self.content.anchor_column = self.content.column;
                }
                false
            }
            _ => false,
        }
    }

    /// Where the keys go from cell to cell, they open and shut rows only from the first column.
    fn press_tree_key(&mut self, cx: &mut Context, key: Key) -> bool {
        let is_in_first = self.shown_columns().first() == Some(&self.content.column);
        match self.rows.cursor {
            _ if self.content.header.has_keys => false,
            _ if !self.has_cell_cursor() => self.press_arrow(cx, key),
            Some(row) if is_in_first && key == Key::Right => self.toggle(cx, row, true),
            _ => is_in_first && self.press_arrow(cx, key),
        }
    }

    /// Says whether the event opened or shut a row of a tree.
    fn tree_event(&mut self, cx: &mut Context, event: &Event) -> bool {
        let first = self.shown_columns().first().and_then(|&column| self.cell_rect(0, column));
        let Some(first) = first.filter(|_| M::IS_TREE) else { return false };
        // A chevron that does not fit in the first column is not drawn.
        let is_beyond =
            matches!(event, Event::PointerDown(pointer) if pointer.position.x >= first.x1);
        let is_used = !is_beyond && self.fold_event(cx, event, first.x0);
        if is_used {
            cx.consume();
        }
        is_used
    }

    /// Says whether it used the event, which otherwise goes on to the rows.
    fn cell_event(&mut self, cx: &mut Context, event: &Event) -> bool {
        match event {
            _ if clipboard::is_copy(cx, event, &self.rows.selection) => {
                self.copy(cx, Titles::Without);
                return true;
            }
            Event::Paste(text) => self.paste(cx, text),
            Event::KeyDown(press) if cx.is_focused() => return self.press_key(cx, press),
            // A finger that sets out to scroll selects nothing, so it chooses by a tap.
            Event::PointerDown(pointer) | Event::Gesture(Gesture::Tap, pointer) => {
                let Some((row, column)) = self.cell_at(pointer.origin) else { return false };
                let chooses = match (event, pointer.kind) {
                    (Event::PointerDown(_), kind) => kind != PointerKind::Touch,
                    (_, kind) => kind == PointerKind::Touch && self.rows.tapped() == Some(row),
                };
                if !(pointer.is_primary() && chooses) {
                    return false;
                }
                let is_again =
                    self.rows.is_double_click() && self.current_cell() == Some((row, column));
                self.go_to_column(column, pointer.modifiers);
                self.content.reveals_cell = false;
                cx.request_paint();
                return is_again && self.start_edit(cx, None);
            }
            Event::Emitted { event, .. } => {
                if let Some(&RowRequest { row, column: Some(column), action: Action::Click }) =
                    event.downcast_ref()
                {
                    let is_again = self.current_cell() == Some((row, column));
                    self.go_to_column(column, Modifiers::empty());
                    if !is_again && row < self.rows.count() {
                        self.rows.choose(cx, row, Pick::Only);
                        cx.consume();
                    }
                    return !is_again || self.start_edit(cx, None);
                }
            }
            _ => {}
        }
        false
    }
}

impl<M: CellSource> Emits<Sorted> for Table<M> {}
impl<M: CellSource> Emits<ColumnResized> for Table<M> {}
impl<M: CellSource> Emits<ColumnsChanged> for Table<M> {}
impl<M: CellSource> Emits<CellsPasted> for Table<M> {}
impl<M: CellSource> Emits<CellEdited> for Table<M> {}
impl<M: CellSource> Emits<EditRefused> for Table<M> {}

impl<M: CellSource> Folds for Table<M> {
    fn rows(&self) -> &Rows {
        &self.rows
    }

    fn branch_at(&self, _: &Ui, row: usize) -> Option<Branch> {
        self.content.model.branch(row)
    }

    fn parent_of(&self, row: usize) -> Option<usize> {
        self.content.model.parent_row(row)
    }

    fn fold(&mut self, cx: &mut Context, row: usize, expanded: bool) {
        self.content.model.fold(cx, &mut self.rows, row, expanded);
    }

    fn choose(&mut self, cx: &mut Context, row: usize) {
        self.rows.choose(cx, row, Pick::Only);
    }
}

impl<M: CellSource> Kind for Table<M> {
    fn margins(&self, theme: &Theme) -> Insets {
        Insets { x0: self.gutter_width(theme), y0: Header::height(theme), ..Insets::ZERO }
    }

    fn sync(&mut self, cx: &mut Context, is_update: bool) {
        if self.content.has_new_columns {
            self.arrange_columns();
        }
        if M::IS_EXACT {
            // Its rows move only as it is polled, so a selection that was set is in their present indices.
            (self.rows.change, self.rows.selection_was_set) = (Change::None, false);
            self.rows.stale |= is_update;
            self.follow_locale(cx.locale());
            self.sort_if_due(None);
        } else if is_update {
            match self.rows.change {
                // A model may show data that the app changes by other ways than `model_mut`.
                Change::None => self.rows.expect_change(),
                Change::Followed => self.rows.change = Change::None,
                Change::Unknown => {}
            }
        }
        self.content.model.poll(cx, &mut self.rows);
        let has_changed = self.follow_model(Some(cx.ui()));
        self.follow_locale(cx.locale());
        self.sort_if_due(Some(cx.ui_mut()));
        self.content.model.match_selection(cx.ui(), &mut self.rows);
        if !(is_update || has_changed) {
            return;
        }
        self.declared_layout();
        self.ready_menu(cx);
        if std::mem::take(&mut self.content.copies) {
            self.copy(cx, Titles::Without);
        }
        self.place_editor(cx);
        if std::mem::take(&mut self.content.starts_edit) {
            self.start_edit(cx, None);
        }
        self.take_marks(Some(cx.ui()));
    }

    fn handle(&mut self, cx: &mut Context, event: &Event) {
        let before = (self.selected_columns(), self.rows.selection.clone());
        if let Event::LaidOut = event {
            self.fit(cx);
        } else if !(self.drop_stray_typing(cx, event)
            || self.menu_event(cx, event)
            || self.editor_event(cx, event)
            || self.header_event(cx, event)
            || self.tree_event(cx, event)
            || self.cell_event(cx, event))
        {
            self.rows.event(cx, event);
        }
        self.content.model.match_selection(cx.ui(), &mut self.rows);
        if matches!(event, Event::PointerDown(_) | Event::KeyDown(_)) {
            self.ready_menu(cx);
        }
        if self.content.by_cell && self.selected_columns() != before.0 {
            self.rows.stale = true;
            if self.rows.selection == before.1 && !before.1.is_empty() {
                cx.emit(Changed);
            }
        }
    }

    fn show(&mut self, cx: &mut Context) {
        self.fill_rows(cx);
        self.place_editor(cx);
    }

    fn content_width(&self) -> f64 {
        USUAL_COLUMN_WIDTH * self.shown_columns().len() as f64
    }

    fn paint_margins(&mut self, view: &mut View, canvas: &mut Canvas) {
        self.paint_header(view, canvas);
    }

    fn paint_over_rows(&mut self, view: &mut View, canvas: &mut Canvas) {
        self.paint_column_lines(view, canvas);
    }

    fn key_mark(&self, view: &View) -> Option<Rect> {
        let cell = self.current_cell().and_then(|(row, column)| self.cell_rect(row, column));
        match self.has_cell_cursor() {
            _ if self.content.header.has_keys || self.is_editing() => None,
            true => cell.filter(|_| {
                if self.content.by_cell { view.is_focused() } else { view.shows_focus() }
            }),
            false => self.rows.cursor_mark(view),
        }
    }

    fn pointer_shape(&self, point: Point) -> Option<CursorIcon> {
        self.is_on_edge(point).then_some(CursorIcon::ColResize)
    }

    fn describe_content(&mut self, view: &mut View, description: &mut Description) {
        self.describe_header(view, description);
        self.rows.describe(view, description, if M::IS_TREE { Role::TreeGrid } else { Role::Grid });
        if M::IS_TREE {
            // Each row gives the number of its own siblings.
            description.clear_size_of_set();
        }
        description.set_row_count(self.rows.count() + 1);
        description.set_column_count(self.shown_columns().len());
        let node = self.rows.cursor.and_then(|row| self.rows.node_of(view.ui(), row));
        if self.content.header.has_keys && !self.shown_columns().is_empty() {
            let title = description.part_id(self.content.column as u64);
            description.set_active_descendant(title);
        } else if let Some(node) = node.filter(|_| !M::IS_TREE || self.has_cell_cursor())
            && let Face::Cells(cells) = view.ui()[node].face()
            && let Some(cell) = cells.cells.iter().find(|cell| cell.column == self.content.column)
        {
            let part = Description::part_id_of(node, cell.column as u64);
            description.set_active_descendant(cell.host.map_or(part, Description::id_of));
        }
    }
}
