//! Questions, reports and notices.

mod chooser;

use std::fmt::Display;
use std::rc::Rc;

pub(super) use chooser::FileRequest;
use temblor::prelude::*;
use temblor_scene::Mode;

use super::{Studio, on};

/// How many lines of a long report are shown.
const MAX_LINES: usize = 14;

/// A button of a dialog. Pressing it closes the dialog, and then does its deed.
pub(super) struct Answer {
    button: Button,
    deed: Rc<Deed>,
}

type Deed = dyn Fn(&mut Studio, &mut Ui);

impl Answer {
    pub(super) fn cancel(text: &str) -> Self {
        Self { button: Button::new(text), deed: Rc::new(|_, _| {}) }
    }

    /// The one that has the focus, so it must lose nothing.
    pub(super) fn primary(text: &str, deed: impl Fn(&mut Studio, &mut Ui) + 'static) -> Self {
        Self { button: Button::new(text).primary(), deed: Rc::new(deed) }
    }

    pub(super) fn danger(text: &str, deed: impl Fn(&mut Studio, &mut Ui) + 'static) -> Self {
        Self { button: Button::new(text).danger(), deed: Rc::new(deed) }
    }
}

impl Studio {
    /// Says something that needs no answer, in place of the last such thing.
    pub(super) fn notify(&mut self, ui: &mut Ui, kind: ToastKind, text: impl Into<String>) {
        let toast = ui.add(ui.root(), Toast::new(text).with_kind(kind));
        if let Some(former) = self.panes.toast.replace(toast) {
            ui.remove(former);
        }
    }

    pub(super) fn report(&mut self, ui: &mut Ui, title: String, why: impl Display) {
        self.ask(ui, title, why.to_string(), [Answer::primary("OK", |_, _| {})]);
    }

    pub(super) fn ask(
        &mut self,
        ui: &mut Ui,
        title: String,
        text: impl Into<String>,
        answers: impl IntoIterator<Item = Answer>,
    ) {
        let dialog = self.open_dialog(ui, title);
        ui.add(dialog, Label::new(text).color(ColorRole::TextMuted).max_lines(MAX_LINES));
        add_answers(ui, dialog, answers);
    }

    /// An empty dialog, in place of any other. Playing stops, as a scene's own dialogs could cover it.
    pub(super) fn open_dialog(&mut self, ui: &mut Ui, title: impl Into<String>) -> NodeId {
        self.close_dialog(ui);
        self.mode = Mode::Inert;
        self.refresh(ui);
        let dialog = ui.add(ui.root(), Dialog::new(title).width(460.0));
        on(ui, dialog, |studio, ui, _: &Dismissed| studio.close_dialog(ui));
        *self.dialog.insert(dialog.id())
    }

    pub(super) fn close_dialog(&mut self, ui: &mut Ui) {
        if let Some(dialog) = self.dialog.take() {
            ui.remove(dialog);
        }
    }
}

/// Adds the row of buttons at a dialog's foot.
pub(super) fn add_answers(
    ui: &mut Ui,
    dialog: NodeId,
    answers: impl IntoIterator<Item = Answer>,
) -> NodeId {
    let row = ui.add(dialog, Panel::row().gap(8.0).justify(Justify::End));
    for Answer { button, deed } in answers {
        let is_default = button.kind() == ButtonKind::Primary;
        let button = ui.add(row, button);
        on(ui, button, move |studio, ui, _: &Clicked| {
            studio.close_dialog(ui);
            deed(studio, ui);
        });
        if is_default {
            ui.focus(button);
        }
    }
    row.id()
}
