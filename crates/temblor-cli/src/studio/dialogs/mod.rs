//! Questions, reports and notices.

mod chooser;

use std::fmt::Display;
use std::rc::Rc;

pub(super) use chooser::FileRequest;
use temblor::prelude::*;
use temblor_scene::Mode;

use super::{Studio, on};

/// A button of a dialog. Pressing it closes the dialog, and then does its action.
pub(super) struct Answer {
    button: Button,
    action: Rc<OnPress>,
}

type OnPress = dyn Fn(&mut Studio, &mut Ui);

impl Answer {
    pub(super) fn cancel(text: &str) -> Self {
        Self::plain(text, |_, _| {})
    }

    pub(super) fn plain(text: &str, action: impl Fn(&mut Studio, &mut Ui) + 'static) -> Self {
        Self { button: Button::new(text), action: Rc::new(action) }
    }

    /// The one that has the focus, so it must lose nothing.
    pub(super) fn primary(text: &str, action: impl Fn(&mut Studio, &mut Ui) + 'static) -> Self {
        Self { button: Button::new(text).primary(), action: Rc::new(action) }
    }

    pub(super) fn danger(text: &str, action: impl Fn(&mut Studio, &mut Ui) + 'static) -> Self {
        Self { button: Button::new(text).danger(), action: Rc::new(action) }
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
        // A long report scrolls by itself, so that its start and the buttons show together.
        let details = ui.add(dialog, ScrollView::new("Details").max_height(260.0));
        ui.add(details, Label::new(text).color(ColorRole::TextMuted));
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
    for Answer { button, action } in answers {
        let is_default = button.kind() == ButtonKind::Primary;
        let button = ui.add(row, button);
        on(ui, button, move |studio, ui, _: &Clicked| {
            studio.close_dialog(ui);
            action(studio, ui);
        });
        if is_default {
            ui.focus(button);
        }
    }
    row.id()
}
