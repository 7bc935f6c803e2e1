//! Carries out keys and clipboard commands on the editor.

use temblor_core::{Context, Key, KeyPress, Modifiers};

use super::TextInputSettings;
use super::editor::{EditKind, Editor};
use super::keymap::{self, Command, Platform};

/// A selection is copied at each step of its growth, so a larger one than this is not offered.
const LARGEST_PRIMARY_BYTES: usize = 4 << 20;

/// What became of a key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum KeyOutcome {
    /// The key is left for the field's ancestors and the app's shortcuts.
    Ignored,
    Handled,
    /// The user asks to submit the text.
    Submit,
}

impl KeyOutcome {
    fn handled_if(condition: bool) -> Self {
        if condition { Self::Handled } else { Self::Ignored }
    }
}

pub(super) fn key_down(
    cx: &mut Context,
    press: &KeyPress,
    editor: &mut Editor,
    settings: &TextInputSettings,
) -> KeyOutcome {
    let command = keymap::command(press, Platform::THIS);
    if editor.preedit().is_some() {
        // The key is the input method's, though some platforms report it as well. The app's
        // shortcuts still work.
        let is_shortcut = press.modifiers.intersects(Modifiers::CTRL | Modifiers::SUPER)
            && press.typed_text().is_none()
            && command.is_none();
        return KeyOutcome::handled_if(press.key != Key::Tab && !is_shortcut);
    }
    match (press.typed_text(), command) {
        (Some(text), _) => KeyOutcome::handled_if(enter(editor, settings, text, EditKind::Typing)),
        (None, Some(command)) => run(cx, command, editor, settings),
        (None, None) => KeyOutcome::Ignored,
    }
}

/// Enters text on the user's behalf, and says whether the field takes any.
pub(super) fn enter(
    editor: &mut Editor,
    settings: &TextInputSettings,
    text: &str,
    kind: EditKind,
) -> bool {
    if !settings.read_only {
        editor.insert(text, kind, settings.max_length);
    }
    !settings.read_only
}

pub(super) fn run(
    cx: &mut Context,
    command: Command,
    editor: &mut Editor,
    settings: &TextInputSettings,
) -> KeyOutcome {
    let multi_line = editor.is_multi_line();
    match command {
        // A single line leaves these keys to what is around it, such as a list of suggestions.
        Command::Move(to, _) if to.is_vertical() && !multi_line => return KeyOutcome::Ignored,
        Command::Move(to, selecting) => {
            editor.move_caret(cx.fonts(), to, selecting);
            offer_selection(cx, editor);
        }
        Command::SelectAll => {
            editor.select_all();
            offer_selection(cx, editor);
        }
        Command::Copy => _ = copy(cx, editor),
        Command::Enter if multi_line => {
            return KeyOutcome::handled_if(enter(editor, settings, "\n", EditKind::Whole));
        }
        Command::Enter | Command::Submit => return KeyOutcome::Submit,
        // An app's own Undo or Delete must not fire from inside a field, read-only or not.
        _ if settings.read_only => {}
        Command::Delete(to) => editor.delete(cx.fonts(), to),
        Command::Cut => {
            if copy(cx, editor) {
                editor.replace(editor.selection().range(), "", EditKind::Whole);
            }
        }
        Command::Paste => cx.request_paste(),
        Command::Undo => editor.undo(),
        Command::Redo => editor.redo(),
    }
    KeyOutcome::Handled
}

/// Says whether the selection is now on the clipboard.
fn copy(cx: &mut Context, editor: &Editor) -> bool {
    let selected = editor.selected_text();
    !editor.is_secret() && !selected.is_empty() && cx.ui_mut().clipboard().set_text(selected)
}

/// Makes what the user has just selected the primary selection, where there is one.
pub(super) fn offer_selection(cx: &mut Context, editor: &Editor) {
    let selected = editor.selected_text();
    if !editor.is_secret() && (1..=LARGEST_PRIMARY_BYTES).contains(&selected.len()) {
        cx.ui_mut().clipboard().set_primary_text(selected);
    }
}
