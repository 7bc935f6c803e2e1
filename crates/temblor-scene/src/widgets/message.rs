//! Messages and questions in a dialog.

use temblor::{
    Behavior, Context, DialogAnswer, Emits, Event, Handle, MessageDialog, NodeId, ToastKind, Ui,
    Widget,
};

use super::overlays::{FAMILY, news_kind};
use crate::describe::codec::{flag, text};
use crate::describe::{Description, Record};
use crate::scene::Passing;
use crate::{Catalog, Properties};

pub(super) fn register(catalog: &mut Catalog) {
    let help = "A message or a question in a dialog with its buttons, each time that it is shown.";
    let verb =
        "The text of the button that agrees, such as \"Delete\". With it, there is Cancel too.";
    let danger = "Whether that button is red, and Cancel has the focus.";
    catalog.register(
        Description::new("message_dialog", help, Message::default)
            .family(FAMILY)
            .member("title", "Its heading.", text(), at!(title))
            .member("text", "The message.", text(), at!(text))
            .member("kind", "The icon beside the message.", news_kind().optional(), at!(kind))
            .member("verb", verb, text().optional(), at!(verb))
            .member("danger", danger, flag(), at!(is_dangerous))
            .member(
                "alternative",
                "The text of a third button.",
                text().optional(),
                at!(alternative),
            )
            .input_with("confirm", "The user agreed, or pressed OK.", |answer| {
                is(answer, DialogAnswer::Confirmed)
            })
            .input_with("alternative", "The user pressed the third button.", |answer| {
                is(answer, DialogAnswer::Alternative)
            })
            .event_with("cancel", "The user pressed Cancel or Escape.", |answer| {
                is(answer, DialogAnswer::Cancelled)
            })
            .action_with("show", "Opens it.", Record::new(|| ()), |ui, message, ()| {
                Message::show(ui, message)
            })
            .action_with(
                "hide",
                "Closes it, with no answer.",
                Record::new(|| ()),
                |ui, message, ()| Message::hide(ui, message),
            )
            .sample("title", "Are you sure?")
            .sample("text", "This cannot be undone.")
            .sample("verb", "Continue"),
    );
}

fn is(answer: &DialogAnswer, wanted: DialogAnswer) -> Option<Properties> {
    (*answer == wanted).then(Properties::new)
}

/// Stands for a [`MessageDialog`] in a scene. One of those is gone once it is answered, and this makes the next.
#[derive(Default)]
struct Message {
    title: String,
    text: String,
    kind: Option<ToastKind>,
    verb: Option<String>,
    is_dangerous: bool,
    alternative: Option<String>,
    showing: Option<NodeId>,
}

impl Message {
    fn show(ui: &mut Ui, message: Handle<Self>) {
        Self::hide(ui, message);
        let parent = ui.parent(message).expect("a decorator has a parent");
        let dialog = ui[message].dialog().within(parent);
        dialog.ask(ui, move |ui, answer| ui.emit(message, answer));
        let added = *ui.children(parent).last().expect("the dialog was just added");
        ui.node_data_mut::<Passing>(added);
        ui[message].showing = Some(added);
    }

    fn hide(ui: &mut Ui, message: Handle<Self>) {
        if let Some(dialog) = ui[message].showing.take() {
            ui.remove(dialog);
        }
    }

    fn dialog(&self) -> MessageDialog {
        let mut dialog = match &self.verb {
            Some(verb) => MessageDialog::confirm(&self.title, &self.text, verb),
            None => MessageDialog::new(&self.title, &self.text),
        };
        dialog = self.kind.into_iter().fold(dialog, MessageDialog::with_kind);
        dialog = self.alternative.iter().fold(dialog, MessageDialog::with_alternative);
        if self.is_dangerous { dialog.danger() } else { dialog }
    }
}

impl Emits<DialogAnswer> for Message {}

impl Widget for Message {
    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if let Some(dialog) = self.showing.take_if(|_| matches!(event, Event::Detached)) {
            cx.ui_mut().remove(dialog);
        }
    }
}
