use temblor_core::accesskit::{Action, Role};
use temblor_core::paint::text::TextLayout;
use temblor_core::paint::{Canvas, Insets, Point, Rect};
use temblor_core::{
    Changed, Context, CursorIcon, Description, Emits, Event, Gesture, Key, KeyPress, Modifiers,
    PointerKind, Theme, View, Widget,
};

use super::{CellEdited, ColumnResized, EditRefused, Header, Sorted, Table, column};
use crate::SelectionMode;
use crate::data::rows::{Cell, Change, Face, Pick, RowRequest};
use crate::data::table::source::CellSource;
use crate::data::view::Kind;

/// Rows are filled for a whole band of this width beyond the view, so that scrolling sideways
/// seldom paints them again.
const BAND: f64 = 512.0;
const USUAL_COLUMN_WIDTH: f64 = 120.0;

impl<M: CellSource> Table<M> {
    fn fit(&mut self, cx: &mut Context) {
        self.check_order(cx.ui());
        let (reserved, scale) = (self.reserved(&cx.theme()), cx.scale());
        let sides = ((reserved.x0 * scale).round() + (reserved.x1 * scale).round()) / scale;
        self.content.header.spans =
            column::spans(&self.content.columns, cx.size().width - sides, scale);
        self.content.header.titles.resize_with(self.content.columns.len(), || TextLayout::new(""));
        for (title, column) in self.content.header.titles.iter_mut().zip(&self.content.columns) {
            title.set_text(&*column.title);
            title.set_align(column.align);
        }
        self.rows.stale = true;
        self.rows.fit(cx, reserved, self.content.header.width());
        self.place_editor(cx);
    }

    fn fill_rows(&mut self, cx: &mut Context) {
        let spans = &self.content.header.spans;
        if spans.len() != self.content.columns.len() {
            return;
        }
        let is_sized = !self.rows.scroller.port().is_zero_area();
        if is_sized && std::mem::take(&mut self.content.reveals_cell) {
            let (span, top) = (spans.get(self.content.column), self.rows.scroller.offset().y);
            let span = span.cloned().unwrap_or_default();
            self.rows.scroller.reveal(Rect::new(span.start, top, span.end, top));
            cx.request_paint();
        }
        let left = (self.rows.scroller.offset().x / BAND).floor() * BAND;
        let right = left + BAND + self.rows.scroller.port().width();
        let wanted = spans.partition_point(|span| span.end <= left)
            ..spans.partition_point(|span| span.start < right);
        self.rows.stale |= std::mem::replace(&mut self.content.filled, wanted.clone()) != wanted;

        let selected = self.content.by_cell.then(|| self.selected_columns());
        let is_shown = self.rows.show(cx, |ui, _, row| {
            let cell = |column: usize| {
                let (span, align) = (spans[column].clone(), self.content.columns[column].align);
                Cell { text: self.content.model.cell(Some(ui), row, column), column, span, align }
            };
            Face::Cells(wanted.clone().map(cell).collect(), selected.clone())
        });
        if is_shown {
            self.take_marks(Some(cx.ui()));
        }
    }

    pub(super) fn go_to_column(&mut self, column: usize, modifiers: Modifiers) {
        self.content.column = column.min(self.content.columns.len().saturating_sub(1));
        if !(modifiers.contains(Modifiers::SHIFT) && self.rows.mode == SelectionMode::Multiple) {
            self.content.anchor_column = self.content.column;
        }
        self.content.reveals_cell = true;
    }

    /// Whether the keys go from cell to cell. They do wherever it matters which cell they are on.
    fn has_cell_cursor(&self) -> bool {
        self.content.by_cell || self.content.columns.iter().any(|column| column.editable)
    }

    /// Says whether it used the key.
    fn press_key(&mut self, cx: &mut Context, press: &KeyPress) -> bool {
        let (plain, steps) =
            (press.modifiers.is_empty(), self.has_cell_cursor() || self.content.header.has_keys);
        let step = if press.key == Key::Left { -1 } else { 1 };
        match (press.key, press.typed_text()) {
            (Key::Left | Key::Right, _) if (press.modifiers - Modifiers::SHIFT).is_empty() => {
                if !steps {
                    self.rows.scroller.press_key(press.key);
                } else if self.rows.cursor.is_some() || self.content.header.has_keys {
                    self.go_to_column(
                        self.content.column.saturating_add_signed(step),
                        press.modifiers,
                    );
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
                if self.content.by_cell && self.rows.mode == SelectionMode::Multiple {
                    self.content.anchor_column = self.content.columns.len().saturating_sub(1);
                    self.content.column = 0;
                }
                false
            }
            (Key::Character(_) | Key::Other, Some(typed)) if self.start_edit(cx, Some(typed)) => {
                true
            }
            (_, Some(_)) if !self.content.columns.is_empty() => {
                let column =
                    self.sort().map_or(0, |sort| sort.column).min(self.content.columns.len() - 1);
                self.rows
                    .seek(cx, press, |ui, row| self.content.model.cell(Some(ui), row, column))
                    .is_some()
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

    /// Says whether it used the event, which otherwise goes on to the rows.
    fn cell_event(&mut self, cx: &mut Context, event: &Event) -> bool {
        match event {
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
impl<M: CellSource> Emits<CellEdited> for Table<M> {}
impl<M: CellSource> Emits<EditRefused> for Table<M> {}

impl<M: CellSource> Kind for Table<M> {
    fn margins(&self, theme: &Theme) -> Insets {
        Insets { x0: self.gutter_width(theme), y0: Header::height(theme), ..Insets::ZERO }
    }

    fn sync(&mut self, cx: &mut Context, is_update: bool) {
        if is_update {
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
        let content = &mut self.content;
        let last = content.columns.len().saturating_sub(1);
        (content.column, content.anchor_column) =
            (content.column.min(last), content.anchor_column.min(last));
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
            || self.editor_event(cx, event)
            || self.header_event(cx, event)
            || self.cell_event(cx, event))
        {
            self.rows.event(cx, event);
        }
        self.content.model.match_selection(cx.ui(), &mut self.rows);
        if self.selected_columns() != before.0 {
            self.rows.stale = true;
            if self.rows.selection == before.1 && !before.1.is_empty() {
                cx.emit(Changed);
            }
        }
    }

    fn show(&mut self, cx: &mut Context) {
        self.place_editor(cx);
        self.fill_rows(cx);
    }

    fn content_width(&self) -> f64 {
        USUAL_COLUMN_WIDTH * self.content.columns.len() as f64
    }

    fn paint_margins(&mut self, view: &mut View, canvas: &mut Canvas) {
        self.paint_header(view, canvas);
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
        self.rows.describe(view, description, Role::Grid);
        description.set_row_count(self.rows.count() + 1);
        description.set_column_count(self.content.columns.len());
        let node = self.rows.cursor.and_then(|row| self.rows.node_of(view.ui(), row));
        if self.content.header.has_keys && self.content.column < self.content.columns.len() {
            let title = description.part_id(self.content.column as u64);
            description.set_active_descendant(title);
        } else if let Some(node) =
            node.filter(|_| self.content.filled.contains(&self.content.column))
        {
            description
                .set_active_descendant(Description::part_id_of(node, self.content.column as u64));
        }
    }
}
