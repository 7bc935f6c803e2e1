use std::pin::Pin;
use std::task::Poll;

use async_channel::{Receiver, Sender};
use temblor_core::paint::{Canvas, Size};
use temblor_core::{
    Align, Clicked, Handle, IntoNode, Justify, Key, NewNode, NodeId, PartState, TaskContext, Ui,
    View, Widget,
};

use super::{Dialog, Dismissed, ToastKind};
use crate::{Button, ButtonKind, Label, Panel, part, phrase};

/// A dialog that tells the user something, or asks whether to go on. It removes itself once it is answered.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// MessageDialog::error("Cannot open app.log", "Permission denied").show(&mut ui);
///
/// let question = MessageDialog::confirm("Delete 3 files?", "This cannot be undone.", "Delete");
/// question.danger().ask(&mut ui, |_ui, answer| {
///     if answer.is_confirmed() {
///         println!("deleted");
///     }
/// });
/// ```
#[derive(Clone, Debug)]
#[must_use = "nothing shows until `show`, `ask` or `ask_from` is called"]
pub struct MessageDialog {
    title: String,
    text: String,
    kind: Option<ToastKind>,
    /// The text of the button that goes on. With none, there is only an OK button.
    verb: Option<String>,
    alternative: Option<String>,
    is_dangerous: bool,
    parent: Option<NodeId>,
}

/// How a [`MessageDialog`] was closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogAnswer {
    /// By its main button.
    Confirmed,
    /// By its [third button](MessageDialog::with_alternative).
    Alternative,
    /// By Cancel, or by Escape.
    Cancelled,
}

impl DialogAnswer {
    /// Whether the user chose to go on.
    pub fn is_confirmed(self) -> bool {
        self == Self::Confirmed
    }
}

impl MessageDialog {
    /// A message with an OK button.
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        let (kind, verb, alternative, is_dangerous, parent) = Default::default();
        Self {
            title: title.into(),
            text: text.into(),
            kind,
            verb,
            alternative,
            is_dangerous,
            parent,
        }
    }

    /// A message with the icon of an error. The text can be the error itself.
    pub fn error(title: impl Into<String>, text: impl ToString) -> Self {
        Self::new(title, text.to_string()).with_kind(ToastKind::Error)
    }

    /// A question with a Cancel button, and a button that says `verb`, such as "Delete".
    pub fn confirm(
        title: impl Into<String>,
        text: impl Into<String>,
        verb: impl Into<String>,
    ) -> Self {
        Self { verb: Some(verb.into()), ..Self::new(title, text) }
    }

    /// Puts an icon beside the text.
    pub fn with_kind(self, kind: ToastKind) -> Self {
        Self { kind: Some(kind), ..self }
    }

    /// Adds a third button, such as "Don't save".
    pub fn with_alternative(self, text: impl Into<String>) -> Self {
        Self { alternative: Some(text.into()), ..self }
    }

    /// Marks the main button as one that destroys something. Cancel then has the focus, so that a
    /// stray Enter does no harm.
    pub fn danger(self) -> Self {
        Self { is_dangerous: true, ..self }
    }

    /// Makes it a child of `node`, and not of the main window. It then shows in that node's window, and
    /// goes unanswered if the node does.
    pub fn within(self, node: impl Into<NodeId>) -> Self {
        Self { parent: Some(node.into()), ..self }
    }

    /// Shows it, for a message whose answer does not matter.
    pub fn show(self, ui: &mut Ui) {
        self.ask(ui, |_, _| {});
    }

    /// Shows it, and runs `answered` once the user has closed it.
    pub fn ask(self, ui: &mut Ui, answered: impl FnOnce(&mut Ui, DialogAnswer) + 'static) {
        self.add(ui, answered);
    }

    /// Shows it on behalf of a task, which can await the answer or [wait](PendingAnswer::wait) for it.
    /// Dropping the result, as cancelling a future does, takes the dialog away.
    pub fn ask_from(self, task: &TaskContext) -> PendingAnswer {
        let (sender, receiver) = async_channel::bounded(1);
        task.report(move |ui| self.answer_to(ui, sender));
        let awaited = receiver.clone();
        let answer = async move { awaited.recv().await.unwrap_or(DialogAnswer::Cancelled) };
        PendingAnswer { receiver: Box::new(receiver), answer: Box::pin(answer) }
    }

    fn answer_to(self, ui: &mut Ui, sender: Sender<DialogAnswer>) {
        let listener = sender.clone();
        if let Some(dialog) = self.add(ui, move |_, answer| _ = sender.try_send(answer)) {
            let unheard = |_| async move { listener.closed().await };
            ui.spawn_future(dialog, unheard, move |ui, _| ui.remove(dialog));
        }
    }

    fn add(
        self,
        ui: &mut Ui,
        answered: impl FnOnce(&mut Ui, DialogAnswer) + 'static,
    ) -> Option<Handle<Dialog>> {
        let parent = Some(self.parent.unwrap_or(ui.root().id())).filter(|&it| ui.contains(it))?;
        ui.commit_edits(parent);
        let mut answered = Some(answered);
        Some(ui.add_built(parent, |ui| {
            let (dialog, spacing) = (ui.reserve(), ui.theme_of(parent).spacing);
            let icon = self.kind.map(|kind| MessageIcon(kind).align_self(Align::Start));
            let text = Label::new(&self.text).grow(1.0).min_width(0.0);
            let body =
                Panel::row().gap(spacing.medium).align(Align::Center).with_children((icon, text));
            let buttons = Panel::row().gap(spacing.small).justify(Justify::End).wrap_children();
            let buttons = buttons.with_children(self.buttons(ui, parent));
            Dialog::new(&self.title)
                .alerting(&self.text)
                .known_as(dialog)
                .with_children(((!self.text.is_empty()).then_some(body), buttons))
                .emit_when(|_, _: &Dismissed| DialogAnswer::Cancelled)
                .when_within(move |ui, &answer: &DialogAnswer| {
                    let window = ui.window_of(dialog);
                    ui.remove(dialog);
                    ui.return_focus(window);
                    if let Some(answered) = answered.take() {
                        answered(ui, answer);
                    }
                })
        }))
    }

    fn buttons(&self, ui: &Ui, parent: NodeId) -> Vec<NewNode<Button>> {
        let button = |text: String, kind, answer: DialogAnswer| {
            Button::new(text).with_kind(kind).emit_when(move |_, _: &Clicked| answer)
        };
        let plain = |text, answer| button(text, ButtonKind::Normal, answer);
        let verb =
            self.verb.clone().unwrap_or_else(|| ui.translate(parent, phrase::DIALOG_OK, &[]));
        let cancel =
            || plain(ui.translate(parent, phrase::DIALOG_CANCEL, &[]), DialogAnswer::Cancelled);
        let (cancel, main) = if self.is_dangerous {
            (Some(cancel().focused()), button(verb, ButtonKind::Danger, DialogAnswer::Confirmed))
        } else {
            let main = button(verb, ButtonKind::Primary, DialogAnswer::Confirmed);
            (self.verb.is_some().then(cancel), main.shortcut(Key::Enter).focused())
        };
        let alternative = self.alternative.clone().map(|it| plain(it, DialogAnswer::Alternative));
        alternative.into_iter().chain(cancel).chain([main]).collect()
    }
}

/// The answer that a task [has asked for](MessageDialog::ask_from). It is
/// [`Cancelled`](DialogAnswer::Cancelled) if the dialog or the app goes first.
#[must_use = "the dialog closes when this is dropped"]
pub struct PendingAnswer {
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "the web cannot block"))]
    receiver: Box<Receiver<DialogAnswer>>,
    answer: Pin<Box<dyn Future<Output = DialogAnswer> + Send>>,
}

impl PendingAnswer {
    /// Blocks a worker thread until the user answers. A future awaits the answer instead, since
    /// blocking the app's own thread would stop the dialog from ever showing.
    #[cfg(not(target_family = "wasm"))]
    pub fn wait(self) -> DialogAnswer {
        self.receiver.recv_blocking().unwrap_or(DialogAnswer::Cancelled)
    }
}

impl Future for PendingAnswer {
    type Output = DialogAnswer;

    fn poll(mut self: Pin<&mut Self>, context: &mut std::task::Context) -> Poll<DialogAnswer> {
        self.answer.as_mut().poll(context)
    }
}

struct MessageIcon(ToastKind);

impl Widget for MessageIcon {
    fn measure(&mut self, view: &mut View, _: Option<f64>) -> Size {
        view.instant_appearance(part::MESSAGE_ICON, PartState::ANY).size
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (icon, state) = self.0.icon();
        icon.paint_as(view, canvas, view.rect(), &view.appearance(part::MESSAGE_ICON, state));
    }
}
