//! Tracks a field from gaining the focus to losing it, so that the app hears of each edit's end once.

/// What ends an edit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    Enter,
    FocusMoved,
    /// A command is about to run, or the window to close. The focus stays.
    Command,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Progress {
    #[default]
    Untouched,
    /// There is an edit that no `FocusLeft` has followed yet.
    Edited,
    /// `FocusLeft` was emitted for a command, and nothing has been edited since.
    Reported,
}

#[derive(Default)]
pub(super) struct EditSession {
    progress: Progress,
    has_focus: bool,
    /// Whether the app has made a selection, which gaining the focus must not replace.
    keeps_selection: bool,
}

impl EditSession {
    pub(super) fn has_focus(&self) -> bool {
        self.has_focus
    }

    pub(super) fn keep_selection(&mut self) {
        self.keeps_selection = true;
    }

    /// Notes that the field takes the keys, and says whether it may select its text. Coming back from
    /// another window does not begin a new session.
    pub(super) fn begin(&mut self) -> bool {
        !std::mem::replace(&mut self.has_focus, true) && !self.keeps_selection
    }

    /// Gives up the edit, so that nothing is checked or reported when the focus leaves.
    pub(super) fn abandon(&mut self) {
        self.progress = if self.has_focus { Progress::Reported } else { Progress::Untouched };
    }

    pub(super) fn note_edit(&mut self) {
        self.progress = Progress::Edited;
    }

    /// Notes the end of an edit, and says whether to emit `FocusLeft` for it.
    pub(super) fn end_edit(&mut self, ending: Ending) -> bool {
        match ending {
            Ending::FocusMoved => std::mem::take(self).progress != Progress::Reported,
            Ending::Command if self.progress == Progress::Edited => {
                self.progress = Progress::Reported;
                true
            }
            Ending::Command | Ending::Enter => false,
        }
    }
}
