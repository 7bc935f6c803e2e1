//! Editing a cell in place, in a text field that is laid over it.

use temblor_core::paint::Rect;
use temblor_core::{Context, Event, Handle, IntoNode, Key, Modifiers, Submitted, Transform};

use super::{Table, TableModel};
use crate::data::rows::Pick;
use crate::{FocusLeft, TextInput};

/// The model took what the user entered in a cell of a [`Table`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellEdited {
    /// The cell's row.
    pub row: usize,
    /// The cell's column.
    pub column: usize,
}

/// The model refused what the user entered in a cell of a [`Table`]. The field stays open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditRefused {
    /// The cell's row.
    pub row: usize,
    /// The cell's column.
    pub column: usize,
    /// What the model said. Screen readers have announced it.
    pub reason: String,
}

pub(super) struct Editor {
    field: Handle<TextInput>,
    /// `None` once the row has gone from under it.
    pub row: Option<usize>,
    column: usize,
    /// What the cell held. The model is not told of an edit that comes back to it.
    draft: String,
}

impl<M: TableModel> Table<M> {
    /// Opens the field in the current cell, if that can be edited. What was `typed` replaces its text.
    pub(super) fn start_edit(&mut self, cx: &mut Context, typed: Option<&str>) -> bool {
        let cell = self.current_cell().filter(|&(_, column)| self.columns[column].editable);
        let Some((row, column)) = cell.filter(|_| self.commit(cx)) else { return false };
        let draft = self.model.draft(row, column);
        let number = row.saturating_add(self.first_number.unwrap_or(1));
        let label = format!("{} {number}", self.columns[column].title);
        let mut field = TextInput::new(label).placeholder("").with_text(typed.unwrap_or(&draft));
        let end = field.text().len();
        field.select(if typed.is_some() { end..end } else { 0..end });

        let id = cx.id();
        let field = cx.ui_mut().add(id, field.at(0.0, 0.0));
        self.editor = Some(Editor { field, row: Some(row), column, draft });
        self.place_editor(cx);
        cx.ui_mut().focus(field);
        cx.consume();
        true
    }

    pub(super) fn abandon_edit(&mut self) {
        if let Some(editor) = &mut self.editor {
            editor.row = None;
        }
    }

    /// Keeps the field over its cell, and closes it if the cell is no more.
    pub(super) fn place_editor(&mut self, cx: &mut Context) {
        let Some(&Editor { field, row, column, .. }) = self.editor.as_ref() else { return };
        let row = row.filter(|&row| row < self.rows.count() && column < self.columns.len());
        let Some(row) = row.filter(|_| cx.ui().contains(field)) else { return self.close(cx) };
        let span = self.header.spans.get(column).cloned().unwrap_or_default();
        let top = row as f64 * self.rows.pitch();
        let cell = Rect::new(span.start, top, span.end, top + self.rows.pitch());
        cx.ui_mut().set_transform(field, Transform::IDENTITY.moved(cell.x0, cell.y0));
        cx.ui_mut().restyle(field, |style| {
            (style.width, style.height) = (cell.width().into(), cell.height().into());
        });
    }

    /// Says whether the event was the open field's business.
    pub(super) fn editor_event(&mut self, cx: &mut Context, event: &Event) -> bool {
        let Some(field) = self.editor.as_ref().map(|editor| editor.field) else { return false };
        match event {
            Event::Emitted { source, event } if *source == field.id() => {
                if event.is::<Submitted>() {
                    self.commit_and_step(cx, 1, 0);
                } else if event.is::<FocusLeft>() && !cx.ui().has_focus(field) {
                    self.commit(cx);
                }
            }
            Event::KeyDown(press) => match press.key {
                Key::Escape => self.close(cx),
                Key::Up => self.commit_and_step(cx, -1, 0),
                Key::Down => self.commit_and_step(cx, 1, 0),
                Key::Tab if press.modifiers == Modifiers::SHIFT => self.commit_and_step(cx, 0, -1),
                Key::Tab if press.modifiers.is_empty() => self.commit_and_step(cx, 0, 1),
                // The rest may be the app's shortcuts.
                _ => return true,
            },
            Event::PointerDown(_) if !cx.ui().has_focus(field) => {
                if self.commit(cx) {
                    return false;
                }
                cx.ui_mut().focus(field);
            }
            _ => return false,
        }
        cx.consume();
        true
    }

    fn commit_and_step(&mut self, cx: &mut Context, down: isize, across: isize) {
        if let (true, Some((row, column))) = (self.commit(cx), self.current_cell()) {
            let row = row.saturating_add_signed(down).min(self.rows.count() - 1);
            self.rows.choose(cx, row, Pick::Only);
            self.go_to_column(column.saturating_add_signed(across), Modifiers::empty());
        }
    }

    /// Offers the field's text to the model, and says whether no field is open any more.
    fn commit(&mut self, cx: &mut Context) -> bool {
        self.place_editor(cx);
        let Some(Editor { field, row: Some(row), column, draft }) = &self.editor else {
            return true;
        };
        let (field, row, column) = (*field, *row, *column);
        let text = cx.ui()[field].text();
        if text != draft {
            if let Err(reason) = self.model.set_text(row, column, text) {
                // A message under the field would not fit in the cell.
                cx.ui_mut()[field].set_error("");
                cx.ui_mut().announce(field, &*reason);
                cx.emit(EditRefused { row, column, reason });
                return false;
            }
            self.count_rows();
            cx.request_layout();
            cx.emit(CellEdited { row, column });
        }
        self.close(cx);
        true
    }

    fn close(&mut self, cx: &mut Context) {
        let (Some(Editor { field, .. }), id) = (self.editor.take(), cx.id()) else { return };
        if cx.ui().focused(id) == Some(field.id()) {
            cx.ui_mut().focus(id);
        }
        cx.ui_mut().remove(field);
        cx.request_paint();
    }
}
