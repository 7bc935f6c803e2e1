//! Editing a cell in place, in a text field that is laid over it.

use temblor_core::paint::Rect;
use temblor_core::{Context, Event, Handle, IntoNode, Key, Modifiers, Submitted, Transform};

use super::Table;
use super::model::READ_ONLY;
use crate::data::TrackedRow;
use crate::data::rows::Pick;
use crate::data::table::source::CellSource;
use crate::phrase;
use crate::{EditAbandoned, FocusLeft, TextInput};

/// The model took what the user entered in a cell of a [`Table`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellEdited {
    /// The cell's row.
    pub row: usize,
    /// The cell's column.
    pub column: usize,
}

/// The model refused what the user entered in a cell of a [`Table`]. The field stays open,
/// unless a command needed the edit to end or the focus has left the table.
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
    pub row: TrackedRow,
    column: usize,
    /// What the cell held. The model is not told of an edit that comes back to it.
    draft: String,
}

impl<M: CellSource> Table<M> {
    fn editable_cell(&self) -> Option<(usize, usize)> {
        self.current_cell().filter(|&(_, column)| self.content.columns[column].editable)
    }

    /// Opens the field in the current cell, if that can be edited. What was `typed` replaces its text.
    pub(super) fn start_edit(&mut self, cx: &mut Context, typed: Option<&str>) -> bool {
        if self.editable_cell().is_none() || !self.commit(cx) {
            return false;
        }
        // Committing the last edit may have moved the rows.
        let Some((row, column)) = self.editable_cell() else { return false };
        let draft = self.content.model.cell_draft(cx.ui(), row, column);
        let number = row.saturating_add(self.content.first_number.unwrap_or(1));
        let number = cx.locale().format_ungrouped(number as f64, 0);
        let label = format!("{} {number}", self.content.columns[column].title);
        let mut field = TextInput::new(label).placeholder("").with_text(typed.unwrap_or(&draft));
        let end = field.text().len();
        field.select(if typed.is_some() { end..end } else { 0..end });

        let id = cx.id();
        let Ok(field) = cx.ui_mut().try_insert_part(id, usize::MAX, field.at(0.0, 0.0)) else {
            return false;
        };
        self.content.editor = Some(Editor { field, row: self.rows.track(row), column, draft });
        self.content.ignores_typing = false;
        self.place_editor(cx);
        cx.ui_mut().focus(field);
        cx.consume();
        true
    }

    /// Commits the edit, or else gives it up.
    fn end_edit(&mut self, cx: &mut Context) {
        if !self.commit(cx) {
            self.abandon_edit(cx);
        }
    }

    /// Closes the field, and reports any text that is lost with it.
    fn abandon_edit(&mut self, cx: &mut Context) {
        let Some(Editor { field, draft, .. }) = &self.content.editor else { return };
        let text = cx.ui().get(*field).map(|field| field.text().to_owned());
        if let Some(text) = text.filter(|text| text != draft) {
            EditAbandoned::report(cx, text);
        }
        self.close(cx);
    }

    /// Keeps the field over its cell, and gives up the edit if the cell is no more.
    pub(super) fn place_editor(&mut self, cx: &mut Context) {
        let Some(Editor { field, row, column, .. }) = &self.content.editor else { return };
        let (field, column) = (*field, *column);
        let is_editable = self.content.columns.get(column).is_some_and(|it| it.editable);
        let place = self.content.placement.place_of(column).filter(|_| is_editable);
        let Some((row, place)) = row.get().zip(place).filter(|_| cx.ui().contains(field)) else {
            self.content.ignores_typing = true;
            return self.abandon_edit(cx);
        };
        let (across, down) =
            (self.content.placement.span(place, self.offset_across()), self.rows.node_span(row));
        let cell = Rect::new(across.start, down.start, across.end, down.end);
        cx.ui_mut().set_transform(field, Transform::IDENTITY.moved(cell.x0, cell.y0));
        cx.ui_mut().restyle(field, |style| {
            (style.width, style.height) = (cell.width().into(), cell.height().into());
        });
    }

    /// After an edit has lost its record, drops the rest of what the user types for it, up to Enter
    /// or any other key. It says whether it dropped this event.
    pub(super) fn drop_stray_typing(&mut self, cx: &mut Context, event: &Event) -> bool {
        let (drops, goes_on) = match event {
            _ if !self.content.ignores_typing => return false,
            Event::KeyDown(press) if press.key == Key::Enter => (true, false),
            Event::KeyDown(press) => {
                let types = press.typed_text().is_some() || press.key == Key::Backspace;
                // Shift, on the way to a capital letter, has no key of its own.
                (types, types || press.key == Key::Other)
            }
            Event::PointerDown(_) | Event::FocusLost => (false, false),
            _ => (false, true),
        };
        self.content.ignores_typing = goes_on;
        if drops {
            cx.consume();
        }
        drops
    }

    /// Says whether the event was the open field's business.
    pub(super) fn editor_event(&mut self, cx: &mut Context, event: &Event) -> bool {
        let Some(field) = self.content.editor.as_ref().map(|editor| editor.field) else {
            return false;
        };
        match event {
            Event::Emitted { source, event } if *source == field.id() => {
                if event.is::<Submitted>() {
                    self.commit_and_step(cx, 1, 0);
                } else if event.is::<FocusLeft>() && !cx.ui().has_focus(field) {
                    // Commands reach only the edit that has the focus, so none may stay open behind it.
                    if cx.ui().has_focus_within(cx.id()) {
                        self.commit(cx);
                    } else {
                        self.end_edit(cx);
                    }
                }
            }
            Event::ForgetVisitor => self.close(cx),
            Event::CommitEdit | Event::Detached => {
                self.end_edit(cx);
                return true;
            }
            Event::FocusLost if !cx.ui().has_focus_within(cx.id()) => {
                self.end_edit(cx);
                return false;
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
        if let (true, Some((row, _))) = (self.commit(cx), self.current_cell()) {
            let row = row.saturating_add_signed(down).min(self.rows.count() - 1);
            self.rows.choose(cx, row, Pick::Only);
            self.step_column(across, Modifiers::empty());
        }
    }

    /// Offers the field's text to the model, and says whether no field is open any more.
    fn commit(&mut self, cx: &mut Context) -> bool {
        self.place_editor(cx);
        let Some(Editor { field, row: tracked, column, draft }) = &self.content.editor else {
            return true;
        };
        let (field, tracked, column) = (*field, tracked.clone(), *column);
        let text = cx.ui()[field].text().to_owned();
        if let Some(row) = tracked.get().filter(|_| text != *draft) {
            self.take_marks(Some(cx.ui()));
            if let Err(reason) = self.offer(cx, row, column, &text) {
                // A message under the field would not fit in the cell.
                cx.ui_mut()[field].set_error("");
                cx.ui_mut().announce(field, reason);
                return false;
            }
            self.follow_edits(cx);
            cx.emit(CellEdited { row: tracked.get().unwrap_or(row), column });
        }
        self.close(cx);
        true
    }

    /// Offers a cell's new text to the model, and tells the app of a refusal.
    pub(super) fn offer(
        &mut self,
        cx: &mut Context,
        row: usize,
        column: usize,
        text: &str,
    ) -> Result<(), String> {
        self.content.model.edit(cx.ui_mut(), row, column, text).map_err(|reason| {
            let reason = if reason == READ_ONLY {
                cx.translate(phrase::READ_ONLY_CELL, &[])
            } else {
                reason
            };
            cx.emit(EditRefused { row, column, reason: reason.clone() });
            reason
        })
    }

    /// A model may move the rows that were edited, to keep its order.
    pub(super) fn follow_edits(&mut self, cx: &mut Context) {
        self.rows.expect_change();
        self.follow_model(Some(cx.ui()));
        cx.request_layout();
    }

    fn close(&mut self, cx: &mut Context) {
        let (Some(Editor { field, .. }), id) = (self.content.editor.take(), cx.id()) else {
            return;
        };
        if cx.ui().focused(id) == Some(field.id()) {
            cx.ui_mut().focus(id);
        }
        cx.ui_mut().remove(field);
        cx.request_paint();
    }
}
