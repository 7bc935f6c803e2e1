//! Keys, the clipboard and the input method.

use temblor_core::{Context, Ime, Key, KeyPress, Submitted};

use super::editor::{EditKind, Movement, Preedit};
use super::keymap::{self, Command, Platform};
use super::{Rejected, TextInput};

impl TextInput {
    /// Says whether the key was the field's.
    pub(super) fn key_down(&mut self, cx: &mut Context, press: &KeyPress) -> bool {
        if self.editor.preedit().is_some() {
            // The key is the input method's, though some platforms report it as well.
            return press.key != Key::Tab;
        }
        match press.typed_text() {
            Some(text) => self.enter(text, EditKind::Typing),
            None => keymap::command(press, Platform::THIS).is_some_and(|it| self.run(cx, it)),
        }
    }

    pub(super) fn ime(&mut self, ime: &Ime) {
        match ime {
            Ime::Commit(text) => _ = self.enter(text, EditKind::Typing),
            Ime::Preedit(text, cursor) => {
                let preedit = || {
                    let cursor = cursor.clone().filter(|range| text.get(range.clone()).is_some());
                    Preedit { text: text.clone(), cursor }
                };
                self.editor.compose((self.takes_ime() && !text.is_empty()).then(preedit));
            }
        }
    }

    /// An input method learns and suggests what is typed, so it gets no password.
    pub(super) fn takes_ime(&self) -> bool {
        !self.editor.is_secret() && !self.settings.read_only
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
            Command::Enter | Command::Submit if self.validate() => cx.emit(Submitted),
            Command::Enter | Command::Submit => cx.emit(Rejected),
            // An app's own Undo or Delete must not fire from inside a field, read-only or not.
            _ if self.settings.read_only => {}
            Command::Delete(to) => self.editor.delete(cx.fonts(), to),
            Command::Cut => {
                if self.copy(cx) {
                    self.editor.replace(self.selection(), "", EditKind::Whole);
                }
            }
            Command::Paste => {
                let text = cx.ui_mut().clipboard().text();
                self.enter(&text.unwrap_or_default(), EditKind::Whole);
            }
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
