//! What an input method composes, and how that joins the text exactly once.

use std::ops::Range;

use temblor_core::Ime;

use super::TextInputSettings;
use super::editor::{EditKind, Editor, Preedit, TextInputKind};
use super::keymap::Platform;

/// Whether the system's input method should be on for a field.
///
/// An input method learns and suggests what is typed, so it gets no password. The exception is macOS,
/// where dead keys combine only while it is on.
pub(super) fn is_wanted(kind: TextInputKind, read_only: bool, platform: Platform) -> bool {
    !read_only && (kind != TextInputKind::Password || platform == Platform::Mac)
}

#[derive(Default)]
pub(super) struct InputMethod {
    early_commit: Option<EarlyCommit>,
}

/// A composition that joined the text before the input method had finished it. The input method does
/// not know of that, so what it sends next stands in place of these bytes.
struct EarlyCommit {
    bytes: Range<usize>,
    /// The editor's revision just after the composition joined the text.
    revision: u64,
    /// Whether the input method has since cleared its composition, as it does before it commits.
    is_cleared: bool,
}

impl InputMethod {
    pub(super) fn receive(&mut self, ime: &Ime, editor: &mut Editor, settings: &TextInputSettings) {
        let (Ime::Commit(text) | Ime::Preedit(text, _)) = ime;
        if text.is_empty() || settings.read_only {
            if let Some(it) = &mut self.early_commit {
                it.is_cleared = true;
            }
            return editor.compose(None);
        }
        let is_commit = matches!(ime, Ime::Commit(_));
        if let Some(EarlyCommit { bytes, revision, is_cleared }) = self.early_commit.take()
            && (is_commit || !is_cleared)
            && (revision, bytes.end..bytes.end) == (editor.revision(), editor.selection().range())
        {
            if is_commit && editor.text()[bytes.clone()] == *text {
                return;
            }
            editor.replace(bytes, "", EditKind::Whole);
        }
        match ime {
            Ime::Commit(_) => editor.insert(text, EditKind::Typing, settings.max_length),
            Ime::Preedit(_, cursor) => {
                let cursor = cursor.clone().filter(|range| text.get(range.clone()).is_some());
                editor.compose(Some(Preedit { text: text.clone(), cursor }));
            }
        }
    }

    /// Enters what is being composed as it stands, or the last syllable of a Korean name would be lost.
    pub(super) fn commit(&mut self, editor: &mut Editor, settings: &TextInputSettings) {
        let Some(Preedit { text, .. }) = editor.preedit().cloned() else { return };
        let start = editor.selection().range().start;
        editor.insert(&text, EditKind::Typing, settings.max_length);
        let end = editor.selection().range().end;
        let bytes = start.min(end)..end;
        self.early_commit =
            Some(EarlyCommit { bytes, revision: editor.revision(), is_cleared: false });
    }

    /// Notes that the input method is at rest, so that whatever it sends next is new.
    pub(super) fn reset(&mut self) {
        self.early_commit = None;
    }
}

#[cfg(test)]
mod tests {
    use super::{Platform, TextInputKind, is_wanted};

    #[test]
    fn a_password_has_the_input_method_on_only_where_dead_keys_need_it() {
        let platforms = [Platform::Mac, Platform::Windows, Platform::Unix];
        let wanted = |kind, read_only| platforms.map(|it| is_wanted(kind, read_only, it));
        assert_eq!(wanted(TextInputKind::Password, false), [true, false, false]);
        assert_eq!(wanted(TextInputKind::Password, true), [false; 3]);
        assert_eq!(wanted(TextInputKind::SingleLine, false), [true; 3]);
    }
}
