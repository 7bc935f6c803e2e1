//! Keys and the clipboard.

use temblor_core::{Context, Key, KeyPress, Modifiers};

use super::TextInput;
use super::editor::{EditKind, Movement};
use super::keymap::{self, Command, Platform};
use super::visit::Ending;

impl TextInput {
    /// Says whether the key was the field's.
    pub(super) fn key_down(&mut self, cx: &mut Context, press: &KeyPress) -> bool {
        let command = keymap::command(press, Platform::THIS);
        if self.editor.preedit().is_some() {
            // The key is the input method's, though some platforms report it as well. The app's
            // shortcuts still work.
            let is_shortcut = press.modifiers.intersects(Modifiers::CTRL | Modifiers::SUPER)
                && press.typed_text().is_none()
                && command.is_none();
            return press.key != Key::Tab && !is_shortcut;
        }
        match press.typed_text() {
            Some(text) => {
                self.input_method.reset();
                self.enter(text, EditKind::Typing)
            }
            None => command.is_some_and(|command| self.run(cx, command)),
        }
    }

    /// Enters text on the user's behalf, and says whether the field takes any.
    pub(super) fn enter(&mut self, text: &str, kind: EditKind) -> bool {
        if !self.settings.read_only {
            self.editor.insert(text, kind, self.settings.max_length);
        }
        !self.settings.read_only
    }

    fn run(&mut self, cx: &mut Context, command: Command) -> bool {
        use Movement::{Down, PageDown, PageUp, Up};
        let multi_line = self.editor.is_multi_line();
        match command {
            // These are for whatever is around a single line: a list of suggestions, or the focus.
            Command::Move(Up | Down | PageUp | PageDown, _) if !multi_line => return false,
            Command::Move(to, selecting) => self.editor.move_caret(cx.fonts(), to, selecting),
            Command::SelectAll => self.editor.select_all(),
            Command::Copy => _ = self.copy(cx),
            Command::Enter if multi_line => return self.enter("\n", EditKind::Whole),
            Command::Enter | Command::Submit => self.end_edit(cx, Ending::Enter),
            // An app's own Undo or Delete must not fire from inside a field, read-only or not.
            _ if self.settings.read_only => {}
            Command::Delete(to) => self.editor.delete(cx.fonts(), to),
            Command::Cut => {
                if self.copy(cx) {
                    self.editor.replace(self.selection(), "", EditKind::Whole);
                }
            }
            Command::Paste => cx.request_paste(),
            Command::Undo => self.editor.undo(),
            Command::Redo => self.editor.redo(),
        }
        true
    }

    /// Says whether the selection is now on the clipboard.
    fn copy(&self, cx: &mut Context) -> bool {
        let selected = &self.text()[self.selection()];
        !self.editor.is_secret()
            && !selected.is_empty()
            && cx.ui_mut().clipboard().set_text(selected)
    }
}
