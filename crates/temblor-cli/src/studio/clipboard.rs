//! Cut, copy and paste of the scene's nodes, through the system's clipboard.

use temblor::prelude::*;

use super::Studio;
use super::model::{Edit, Provenance, Refusal};

/// The studio's side of the clipboard.
pub(super) struct Clipboard {
    receiver: Handle<Receiver>,
    /// The text that was last copied here, and the generation of the scene that it is from.
    copied: Option<(String, u64)>,
}

impl Clipboard {
    pub(super) fn add(ui: &mut Ui) -> Self {
        let receiver = ui.add(ui.root(), Receiver { is_asked: false });
        ui.on_with_state(receiver, |ui, studio: &mut Studio, Received(text): &Received| {
            studio.paste_text(ui, text);
        });
        Self { receiver, copied: None }
    }
}

impl Studio {
    /// Puts the selected nodes on the clipboard, and says whether they got there.
    pub(super) fn copy(&mut self, ui: &mut Ui) -> bool {
        let Some(text) = self.project.copy() else { return false };
        let is_copied = ui.clipboard().set_text(&text);
        if is_copied {
            self.clipboard.copied = Some((text, self.generation));
        } else {
            self.notify(ui, ToastKind::Warning, "Not copied: the clipboard cannot be reached");
        }
        is_copied
    }

    pub(super) fn cut(&mut self, ui: &mut Ui) {
        if self.copy(ui) {
            self.edit(ui, &Edit::DeleteAll(self.editor().selected().to_vec()));
        }
    }

    /// Asks for the clipboard's text. Another program may have to answer, so it is pasted later.
    pub(super) fn paste(&mut self, ui: &mut Ui) {
        ui[self.clipboard.receiver].is_asked = true;
    }

    fn paste_text(&mut self, ui: &mut Ui, text: &str) {
        if self.is_playing() {
            return;
        }
        self.finish_adjustment(ui);
        self.interrupt(ui);
        // A clipboard may change the ends of lines.
        let is_own = self.clipboard.copied.as_ref().is_some_and(|(copied, generation)| {
            *generation == self.generation && copied.lines().eq(text.lines())
        });
        let provenance = if is_own { Provenance::ThisScene } else { Provenance::Elsewhere };
        let notes = self
            .project
            .paste(text, provenance)
            .and_then(|paste| self.project.editor_mut().apply(&paste.edit).map(|()| paste.notes));
        match notes {
            Ok(notes) if notes.is_empty() => {}
            Ok(notes) => self.notify(ui, ToastKind::Info, notes.join(" ")),
            Err(Refusal(why)) => self.notify(ui, ToastKind::Warning, format!("Not pasted: {why}")),
        }
    }
}

/// Only a widget can ask for the clipboard's text without waiting for it.
struct Receiver {
    is_asked: bool,
}

struct Received(String);

impl Emits<Received> for Receiver {}

impl Widget for Receiver {
    fn paint(&mut self, _: &mut View, _: &mut Canvas) {}

    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }

    fn update(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.is_asked) {
            cx.request_paste();
        }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if let Event::Paste(text) = event {
            cx.emit(Received((*text).to_owned()));
        }
    }
}
