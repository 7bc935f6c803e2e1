//! What a control remembers during an edit, so that it can commit the edit or give it up whole.

use temblor_core::{Context, Event, Key, Submitted};

/// Text that is being typed for a value. The control's value follows the text meanwhile.
#[derive(Clone, Debug)]
pub(super) struct Typing<T> {
    /// The value to go back to if the text is refused or given up.
    pub(super) before: T,
    /// The values that the text has stood for.
    previews: Vec<T>,
}

impl<T: Copy + PartialEq> Typing<T> {
    pub(super) fn new(before: T) -> Self {
        Self { before, previews: Vec::new() }
    }

    /// The value for the control to hold while its text reads as `typed`.
    pub(super) fn preview(&mut self, typed: Option<T>) -> T {
        self.previews.extend(typed.filter(|typed| !self.previews.contains(typed)));
        typed.unwrap_or(self.before)
    }

    /// Notes that the app has set `value`. That is the new value to go back to, unless the app is
    /// only handing back a preview, as `is_echo` decides.
    pub(super) fn note_setter(&mut self, value: T, is_echo: impl Fn(T) -> bool) {
        if !self.previews.iter().copied().any(is_echo) {
            self.before = value;
        }
    }
}

/// A drag that sets a value.
#[derive(Clone, Copy, Debug)]
pub(super) struct Drag<T> {
    /// The value to go back to if the drag is given up.
    before: T,
    /// Where the user has dragged to since the last commit. It is kept apart from the control's value,
    /// which the app may overwrite with an older one before the drag ends.
    pending: Option<T>,
}

/// What an event does to a drag.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum DragEnding {
    /// The value so far is committed, and the drag goes on.
    Commit,
    Release,
    GiveUp,
}

impl DragEnding {
    pub(super) fn of(event: &Event) -> Option<Self> {
        match event {
            Event::CommitEdit | Event::FocusLost => Some(Self::Commit),
            Event::PointerUp(_) | Event::PointerCancelled => Some(Self::Release),
            Event::KeyDown(press) if press.key == Key::Escape => Some(Self::GiveUp),
            _ => None,
        }
    }
}

impl<T: Copy + PartialEq> Drag<T> {
    pub(super) fn new(before: T) -> Self {
        Self { before, pending: Some(before) }
    }

    pub(super) fn move_to(&mut self, value: T) {
        if self.pending.is_some() || value != self.before {
            self.pending = Some(value);
        }
    }

    /// Commits the drag or gives it up, and gives it back if it goes on. `change` sets the control's
    /// value on the user's behalf.
    pub(super) fn end(
        self,
        cx: &mut Context,
        ending: DragEnding,
        change: impl FnOnce(&mut Context, T),
    ) -> Option<Self> {
        cx.request_paint();
        if ending == DragEnding::GiveUp {
            change(cx, self.before);
            let id = cx.id();
            cx.ui_mut().cancel_press(id);
            cx.consume();
        } else if let Some(value) = self.pending {
            change(cx, value);
            cx.emit(Submitted);
        }
        let before = self.pending.unwrap_or(self.before);
        (ending == DragEnding::Commit).then_some(Self { before, pending: None })
    }
}
