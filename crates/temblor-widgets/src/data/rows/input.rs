//! Selecting rows by pointer, key and screen reader.

use temblor_core::accesskit::Action;
use temblor_core::{
    Changed, Context, Event, Key, KeyPress, Modifiers, Pointer, PointerButton, PointerKind,
    Submitted,
};

use super::{RowRequest, Rows};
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

impl Rows {
    /// Acts on an event, and says whether the user changed the selection by it.
    pub(in crate::data) fn event(&mut self, cx: &mut Context, event: &Event) -> bool {
        if self.scroller.event(cx, event) {
            self.tapped = None;
            return false;
        }
        match event {
            Event::PointerDown(pointer) => return self.press(cx, pointer),
            Event::PointerUp(pointer) => return self.lift(cx, pointer),
            Event::PointerCancelled => self.tapped = None,
            Event::KeyDown(press) if press.key == Key::Tab => self.prepare_for_tab(cx, press),
            Event::KeyDown(press) if cx.is_focused() => return self.press_key(cx, press),
            Event::Reveal(target) => {
                self.scroller.reveal(*target - self.origin().to_vec2());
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
        let anchor = self.anchor.min(self.count.saturating_sub(1));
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
            self.anchor = row;
        }
        (self.cursor, self.wanted) = (Some(row), Some(row));
        self.replace_selection(cx, selection)
    }

    /// Goes to the next row that starts with what is being typed. It says whether that changed the
    /// selection, or nothing if the key was not for this.
    pub(in crate::data) fn seek(
        &mut self,
        cx: &mut Context,
        press: &KeyPress,
        text_of: impl Fn(usize) -> String,
    ) -> Option<bool> {
        let now = cx.ui().real_time();
        let text = self.type_ahead.text_of(press, now).filter(|_| cx.is_focused())?;
        let found =
            self.type_ahead.find(text, now, self.cursor, self.count, |row| Some(text_of(row)));
        cx.consume();
        Some(found.is_some_and(|row| self.choose(cx, row, Pick::Only)))
    }

    /// Whether lifting the pointer from this row would choose it.
    pub(in crate::data) fn is_tapped(&self, row: usize) -> bool {
        self.tapped == Some(row)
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
        self.tapped = waits.then_some(row);
        let changed = !waits && self.choose(cx, row, pick);
        // The row stays under the pointer, though it may be partly out of view.
        self.wanted = None;
        if !waits && pointer.clicks == 2 && pick == Pick::Only {
            cx.emit(Submitted);
        }
        changed
    }

    fn lift(&mut self, cx: &mut Context, pointer: &Pointer) -> bool {
        let tapped = self.tapped.take().filter(|&row| Some(row) == self.row_at(pointer.position));
        let Some(row) = tapped else { return false };
        let toggles = pointer.kind == PointerKind::Touch
            && self.mode == SelectionMode::Multiple
            && pointer.clicks != 2;
        let changed = self.choose(cx, row, if toggles { Pick::Toggle } else { Pick::Only });
        self.wanted = None;
        if pointer.clicks == 2 {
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
                return self.replace_selection(cx, (0..self.count).into());
            }
            _ => return false,
        };
        cx.consume();
        self.choose(cx, row.min(last), pick)
    }

    fn serve(
        &mut self,
        cx: &mut Context,
        &RowRequest { row, action, column }: &RowRequest,
    ) -> bool {
        cx.consume();
        match action {
            _ if row >= self.count => {}
            Action::ScrollIntoView => self.wanted = Some(row),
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

    /// Tab can reach only the widgets of rows that have a node, so the next row must get one.
    fn prepare_for_tab(&mut self, cx: &Context, press: &KeyPress) {
        let is_focused = |&row: &usize| {
            self.node_of(cx.ui(), row).is_some_and(|node| cx.ui().has_focus_within(node.id()))
        };
        let step = if press.modifiers.contains(Modifiers::SHIFT) { -1 } else { 1 };
        let next = self.bound.clone().find(is_focused).and_then(|row| row.checked_add_signed(step));
        self.wanted = next.filter(|row| !self.bound.contains(row) && *row < self.count);
        self.tabbing = true;
    }

    /// Tab goes by the order of the children, which recycling leaves out of step with the rows.
    pub(super) fn put_nodes_in_order(&self, cx: &mut Context) {
        let id = cx.id();
        let nodes: Vec<_> =
            self.bound.clone().filter_map(|row| self.node_of(cx.ui(), row)).collect();
        for (place, node) in nodes.into_iter().enumerate() {
            let is_misplaced = cx.ui().children(id).get(place) != Some(&node.id());
            if is_misplaced && !cx.ui().children(node).is_empty() {
                cx.ui_mut().move_to(node, id, place).expect("it stays in the same parent");
            }
        }
    }
}
