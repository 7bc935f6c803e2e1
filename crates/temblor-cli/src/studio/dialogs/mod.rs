//! Questions, reports and notices.

mod chooser;

use std::fmt::Display;

pub(super) use chooser::FileRequest;
use temblor::prelude::*;
use temblor_scene::Mode;

use super::Studio;

/// A button of a dialog. Pressing it closes the dialog, and then does its action.
pub(super) struct Answer(NewNode<Button>);

impl Answer {
    pub(super) fn cancel(text: &str) -> Self {
        Self::plain(text, |_, _| {})
    }

    pub(super) fn plain(text: &str, action: impl Fn(&mut Studio, &mut Ui) + 'static) -> Self {
        Self::new(Button::new(text), action)
    }

    /// The button that starts with the focus, so its action must not lose any work.
    pub(super) fn primary(text: &str, action: impl Fn(&mut Studio, &mut Ui) + 'static) -> Self {
        Self::new(Button::new(text).primary().focused(), action)
    }

    pub(super) fn danger(text: &str, action: impl Fn(&mut Studio, &mut Ui) + 'static) -> Self {
        Self::new(Button::new(text).danger(), action)
    }

    fn new(
        button: impl IntoNode<Widget = Button>,
        action: impl Fn(&mut Studio, &mut Ui) + 'static,
    ) -> Self {
        Self(button.when_with_state(move |ui, studio: &mut Studio, _: &Clicked| {
            studio.close_dialog(ui);
            action(studio, ui);
        }))
    }
}

impl Studio {
    /// Says something that needs no answer, in place of the last such thing.
    pub(super) fn notify(&mut self, ui: &mut Ui, kind: ToastKind, text: impl Into<String>) {
        let toast = ui.add(ui.root(), Toast::new(text).with_kind(kind));
        if let Some(former) = self.toast.replace(toast) {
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
        // A long report scrolls by itself, so that its start and the buttons show together.
        let details = ScrollView::new("Details")
            .max_height(260.0)
            .with_children(Label::new(text).color(ColorRole::TextMuted));
        self.open_dialog(ui, title, |_, dialog| {
            dialog.with_children((details, answer_row(answers)))
        });
    }

    /// Opens a dialog in place of any other. `fill` gives it its content, and the signals that `fill`
    /// makes go with the dialog. Playing stops, because a scene's own dialogs could cover this one.
    pub(super) fn open_dialog(
        &mut self,
        ui: &mut Ui,
        title: impl Into<String>,
        fill: impl FnOnce(&mut Ui, NewNode<Dialog>) -> NewNode<Dialog>,
    ) {
        self.close_dialog(ui);
        self.mode = Mode::Inert;
        let dialog = Dialog::new(title)
            .width(460.0)
            .when_with_state(|ui, studio: &mut Studio, _: &Dismissed| studio.close_dialog(ui));
        self.dialog = Some(ui.add_built(ui.root(), |ui| fill(ui, dialog)).id());
    }

    pub(super) fn close_dialog(&mut self, ui: &mut Ui) {
        if let Some(dialog) = self.dialog.take() {
            ui.remove(dialog);
        }
    }
}

/// The row of buttons at a dialog's foot.
pub(super) fn answer_row(answers: impl IntoIterator<Item = Answer>) -> NewNode<Panel> {
    let buttons = answers.into_iter().map(|Answer(button)| button).collect::<Vec<_>>();
    Panel::row().gap(8.0).justify(Justify::End).with_children(buttons)
}
