//! The context menu of a field. It exists only while it is open.

use temblor_core::accesskit::Action;
use temblor_core::paint::Point;
use temblor_core::{
    Anchor, Context, Event, Gesture, Handle, NodeId, Phrase, PointerButton, Shortcut, View,
};

use super::TextInputSettings;
use super::editor::Editor;
use super::keymap::Command;
use crate::overlays::menu::{MenuPopup, Outcome, Row, is_menu_key};
use crate::phrase;
use crate::shared::TypeAhead;

/// The commands, each with its name and its letter. `None` is a line between groups.
const ITEMS: [Option<(Command, Phrase, char)>; 8] = [
    Some((Command::Undo, phrase::FIELD_UNDO, 'z')),
    Some((Command::Redo, phrase::FIELD_REDO, 'z')),
    None,
    Some((Command::Cut, phrase::FIELD_CUT, 'x')),
    Some((Command::Copy, phrase::FIELD_COPY, 'c')),
    Some((Command::Paste, phrase::FIELD_PASTE, 'v')),
    None,
    Some((Command::SelectAll, phrase::FIELD_SELECT_ALL, 'a')),
];

#[derive(Default)]
pub(super) struct FieldMenu(Option<Handle<MenuPopup>>);

impl FieldMenu {
    /// Where the menu is to open, if the event asks for it. With no pointer, that is at `caret`.
    pub(super) fn asked_for(event: &Event, caret: Point) -> Option<Point> {
        match event {
            Event::PointerUp(pointer) if pointer.button == Some(PointerButton::Secondary) => {
                Some(pointer.position)
            }
            Event::Gesture(Gesture::LongPress, pointer) => Some(pointer.origin),
            Event::KeyDown(press) => is_menu_key(press).then_some(caret),
            Event::Access(request) => (request.action == Action::ShowContextMenu).then_some(caret),
            _ => None,
        }
    }

    pub(super) fn is(&self, node: NodeId) -> bool {
        self.0.is_some_and(|popup| popup.id() == node)
    }

    pub(super) fn has_focus(&self, view: &View) -> bool {
        self.0.is_some_and(|popup| view.ui().focused(view.id()) == Some(popup.id()))
    }

    /// Whether the focus is in the field or in its menu. To the app, it has then not left the field.
    pub(super) fn keeps_focus(&self, view: &View) -> bool {
        view.ui().has_focus(view.id()) || self.has_focus(view)
    }

    pub(super) fn open(
        &mut self,
        cx: &mut Context,
        point: Point,
        is_by_key: bool,
        editor: &Editor,
        settings: &TextInputSettings,
    ) {
        let can_copy = !editor.is_secret() && !editor.selection().range().is_empty();
        let row = |(key, item): (usize, Option<(Command, Phrase, char)>)| {
            let Some((command, name, letter)) = item else {
                return (!settings.read_only).then(|| Row { separator: true, ..Row::new(key, "") });
            };
            let is_enabled = match command {
                Command::Copy => can_copy,
                Command::SelectAll => !editor.text().is_empty(),
                _ if settings.read_only => return None,
                Command::Undo => editor.can_undo(),
                Command::Redo => editor.can_redo(),
                Command::Cut => can_copy,
                _ => true,
            };
            let keys = Shortcut::command(letter);
            let shortcut = Some(if command == Command::Redo { keys.shift() } else { keys });
            Some(Row { shortcut, disabled: !is_enabled, ..Row::new(key, &cx.translate(name, &[])) })
        };
        let rows: Vec<Row> = ITEMS.into_iter().enumerate().filter_map(row).collect();
        let (id, ui) = (cx.id(), cx.ui_mut());
        if let Some(former) = self.0.take() {
            ui.remove(former);
        }
        // The focus comes back to wherever it was before the menu.
        if !ui.has_focus(id) {
            ui.focus(id);
        }
        // Every program with a field has this menu, and its few rows are not worth collation.
        let popup = MenuPopup::searched_by(TypeAhead::minding_accents(), rows);
        let popup = if is_by_key { popup.highlighting_first() } else { popup };
        self.0 = MenuPopup::open(ui, id, popup.anchored(Anchor::At(point)));
    }

    /// Acts on what the user has done with the menu, and gives the command that was chosen, if any.
    pub(super) fn answer(&mut self, cx: &mut Context, outcome: Outcome) -> Option<Command> {
        let popup = self.0.take_if(|_| !matches!(outcome, Outcome::Previous | Outcome::Next))?;
        let (id, ui) = (cx.id(), cx.ui_mut());
        // A paste is given up if the focus moves, so the focus has to be back before one is asked for.
        if ui.focused(id) == Some(popup.id()) {
            ui.focus(id);
        }
        ui.remove(popup);
        let Outcome::Picked(key) = outcome else { return None };
        Some((*ITEMS.get(key)?)?.0)
    }
}
