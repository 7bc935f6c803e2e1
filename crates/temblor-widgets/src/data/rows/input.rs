//! Selecting rows by pointer, key and screen reader.

use temblor_core::accesskit::Action;
use temblor_core::paint::Point;
use temblor_core::{
    Changed, Context, Event, Gesture, Key, KeyPress, Modifiers, Pointer, PointerButton,
    PointerKind, Submitted, Ui,
};

use super::{RowRequest, Rows};
use crate::data::TrackedRow;
use crate::{Selection, SelectionMode};

/// What going to a row does to the selection.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::data) enum Pick {
    Only,
    Toggle,
    /// The run from the anchor.
    Run,
    /// That run, with what was selected before.
    AddRun,
    Nothing,
}

impl Pick {
    /// `command` is what the platform's command key means by itself.
    fn with(modifiers: Modifiers, command: Self) -> Self {
        match (modifiers.contains(Modifiers::SHIFT), modifiers.contains(Modifiers::COMMAND)) {
            (true, true) => Self::AddRun,
            (true, false) => Self::Run,
            (false, true) => command,
            (false, false) => Self::Only,
        }
    }
}

/// A press on a row, while the button or finger is down.
pub(super) struct Press {
    pub row: TrackedRow,
    pub point: Point,
    pub kind: PointerKind,
    /// Whether the row is chosen only if the press turns out to be a tap.
    waits: bool,
}

impl Rows {
    /// Counts the clicks on one record. The tree counts those at one place, which a change to the
    /// data may give to another record.
    pub(in crate::data) fn note_pointer(&mut self, event: &Event) {
        match event {
            Event::PointerDown(pointer) => {
                let row = self.row_at(pointer.position);
                let same =
                    self.clicked.filter(|&(last, _)| pointer.clicks > 1 && Some(last) == row);
                self.clicked = row.map(|row| (row, same.map_or(1, |(_, clicks)| clicks + 1)));
                (self.press, self.is_pointer_taken) = (None, true);
            }
            Event::PointerUp(_) => self.is_pointer_taken = false,
            Event::PointerMoved(pointer) if pointer.button.is_none() => {
                self.is_pointer_taken = false;
            }
            _ => {}
        }
    }

    pub(in crate::data) fn is_double_click(&self) -> bool {
        matches!(self.clicked, Some((_, 2)))
    }

    pub(super) fn cancel_press(&mut self, cx: &mut Context) {
        let id = cx.id();
        self.press = None;
        cx.ui_mut().cancel_press(id);
    }

    /// Acts on an event, and says whether the user changed the selection by it.
    pub(in crate::data) fn event(&mut self, cx: &mut Context, event: &Event) -> bool {
        let from = self.scroller.offset().y;
        let is_used = self.scroller.event(cx, event);
        self.note_scrolled(cx, from);
        if is_used {
            self.revealing = None;
            self.press.take_if(|_| !matches!(event, Event::Wheel(_)));
            return false;
        }
        match event {
            Event::PointerDown(pointer) => return self.press(cx, pointer),
            Event::Gesture(Gesture::Tap, pointer) => return self.tap(cx, pointer),

            Event::KeyDown(press) if cx.is_focused() => return self.press_key(cx, press),
            Event::KeyDown(press) => return self.press_key_in_row(cx, press),
            Event::Reveal(target) => {
                self.scroller.reveal(*target - self.origin().to_vec2());
                self.note_scrolled(cx, from);
                cx.request_paint();
            }
            Event::Emitted { event, .. } => {
                return event.downcast_ref().is_some_and(|request| self.serve(cx, request));
            }
            _ => {}
        }
        false
    }

    /// Goes to a row for the user, and says whether that changed the selection.
    pub(in crate::data) fn choose(&mut self, cx: &mut Context, row: usize, pick: Pick) -> bool {
        let mut selection = self.selection.clone();
        let anchor = self.anchor.unwrap_or(0).min(self.count.saturating_sub(1));
        let run = anchor.min(row)..anchor.max(row) + 1;
        match (self.mode, pick) {
            (SelectionMode::None, _) | (SelectionMode::Multiple, Pick::Nothing) => {}
            (_, Pick::Toggle) if selection.contains(row) => selection.remove(row..row + 1),
            (SelectionMode::Single, _) | (_, Pick::Only) => selection = row.into(),
            (_, Pick::Toggle) => selection.insert(row..row + 1),
            (_, Pick::Run) => selection = run.into(),
            (_, Pick::AddRun) => selection.insert(run),
        }
        if matches!(pick, Pick::Only | Pick::Toggle) {
            self.anchor = Some(row);
        }
        self.cursor = Some(row);
        self.reveal_cursor();
        self.replace_selection(cx, selection)
    }

    /// Goes to the next row that starts with what is being typed. It says whether that changed the
    /// selection, or nothing if the key was not for this.
    pub(in crate::data) fn seek(
        &mut self,
        cx: &mut Context,
        press: &KeyPress,
        text_of: impl Fn(&Ui, usize) -> String,
    ) -> Option<bool> {
        let now = cx.ui().real_time();
        let text = self.type_ahead.text_of(press, now).filter(|_| cx.is_focused())?;
        let found = self
            .type_ahead
            .find(text, now, self.cursor, self.count, |row| Some(text_of(cx.ui(), row)));
        cx.consume();
        Some(found.is_some_and(|row| self.choose(cx, row, Pick::Only)))
    }

    /// The row that a tap would choose.
    pub(in crate::data) fn tapped(&self) -> Option<usize> {
        self.press.as_ref().filter(|press| press.waits)?.row.get()
    }

    fn replace_selection(&mut self, cx: &mut Context, selection: Selection) -> bool {
        cx.request_paint();
        let changed = selection != self.selection;
        if changed {
            self.selection = selection;
            cx.emit(Changed);
        }
        changed
    }

    fn press(&mut self, cx: &mut Context, pointer: &Pointer) -> bool {
        let Some(row) = self.row_at(pointer.position) else { return false };
        let (pick, is_selected) =
            (Pick::with(pointer.modifiers, Pick::Toggle), self.selection.contains(row));
        if !pointer.is_primary() {
            // A context menu acts on the selection, so that must include the row under it.
            let is_for_menu = pointer.button == Some(PointerButton::Secondary);
            return is_for_menu && !is_selected && self.choose(cx, row, Pick::Only);
        }
        cx.consume();
        // A finger may be setting out to scroll, and a mouse to drag all that is selected.
        let waits = pointer.kind == PointerKind::Touch || (is_selected && pick == Pick::Only);
        self.press = Some(Press {
            row: self.track(row),
            point: pointer.position,
            kind: pointer.kind,
            waits,
        });
        let changed = !waits && self.choose(cx, row, pick);
        // The row stays under the pointer, though it may be partly out of view.
        self.wanted = None;
        if !waits && self.is_double_click() && pick == Pick::Only {
            cx.emit(Submitted);
        }
        changed
    }

    fn tap(&mut self, cx: &mut Context, pointer: &Pointer) -> bool {
        let tapped = self.tapped();
        self.press = None;
        let Some(row) = tapped else { return false };
        cx.consume();
        let toggles = pointer.kind == PointerKind::Touch
            && self.mode == SelectionMode::Multiple
            && !self.is_double_click();
        let changed = self.choose(cx, row, if toggles { Pick::Toggle } else { Pick::Only });
        self.wanted = None;
        if self.is_double_click() {
            cx.emit(Submitted);
        }
        changed
    }

    fn press_key(&mut self, cx: &mut Context, press: &KeyPress) -> bool {
        let Some(last) = self.count.checked_sub(1) else { return false };
        if !(press.modifiers - Modifiers::SHIFT - Modifiers::COMMAND).is_empty() {
            return false;
        }
        let (shown, commands) = (self.visible(), press.modifiers.contains(Modifiers::COMMAND));
        let page = shown.len().saturating_sub(2).max(1);
        let step = |by: isize| self.cursor.map_or(shown.start, |row| row.saturating_add_signed(by));
        let mut pick = Pick::with(press.modifiers, Pick::Nothing);
        let row = match press.key {
            Key::Up => step(-1),
            Key::Down => step(1),
            Key::PageUp if !commands => step(-page.cast_signed()),
            Key::PageDown if !commands => step(page.cast_signed()),
            Key::Home => 0,
            Key::End => last,
            Key::Space => {
                let toggles = self.mode == SelectionMode::Multiple && pick != Pick::Run;
                pick = if toggles { Pick::Toggle } else { pick };
                step(0)
            }
            Key::Enter if self.cursor.is_some() && press.modifiers.is_empty() => {
                cx.emit(Submitted);
                cx.consume();
                return false;
            }
            Key::Character('a') if commands && self.mode == SelectionMode::Multiple => {
                cx.consume();
                return self.select_all(cx);
            }
            _ => return false,
        };
        cx.consume();
        let changed = self.choose(cx, row.min(last), pick);
        // By the next frame the last row may be another.
        if press.key == Key::End && self.may_follow_end {
            self.set_following_end(true);
            cx.request_update();
        }
        changed
    }

    /// Selects every row for the user, and says whether that changed the selection.
    pub(in crate::data) fn select_all(&mut self, cx: &mut Context) -> bool {
        self.replace_selection(cx, (0..self.count).into())
    }

    fn serve(
        &mut self,
        cx: &mut Context,
        &RowRequest { row, action, column }: &RowRequest,
    ) -> bool {
        cx.consume();
        match action {
            _ if row >= self.count => {}
            Action::ScrollIntoView => self.reveal(row),
            Action::Click if self.mode == SelectionMode::Multiple && column.is_none() => {
                return self.choose(cx, row, Pick::Toggle);
            }
            Action::Click => {
                let changed = self.choose(cx, row, Pick::Only);
                if !changed {
                    cx.emit(Submitted);
                }
                return changed;
            }
            _ => {}
        }
        false
    }

    /// From a control in one row, the keys that change rows go to the same control in another.
    fn press_key_in_row(&mut self, cx: &mut Context, press: &KeyPress) -> bool {
        let changes_rows = matches!(
            press.key,
            Key::Up | Key::Down | Key::PageUp | Key::PageDown | Key::Home | Key::End
        );
        let Some((row, control)) = self.focused_control(cx).filter(|_| changes_rows) else {
            return false;
        };
        self.cursor = Some(row);
        let changed = self.press_key(cx, press);
        self.wanted_focus = self.cursor.filter(|&next| next != row).map(|next| (next, control));
        changed
    }
}
