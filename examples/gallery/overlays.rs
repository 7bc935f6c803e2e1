use temblor::prelude::*;

use super::app::{Card, card, row, well};

pub fn cards(ui: &mut Ui) -> [Card; 6] {
    let button = Button::new("Rest the pointer here").align_self(Align::Start);
    let button = button.with_children(Tooltip::new("It shows for the keyboard too"));
    [dialog(ui), toasts(), context_menu(ui), card("Tooltip", button), popover(), messages()]
}

fn dialog(ui: &mut Ui) -> Card {
    let (is_open, name) = (ui.signal(false), ui.signal(String::new()));
    let refusal = ui.reserve::<UIShaker>();
    let rename = move |ui: &mut Ui, _: &Clicked| match ui[name].as_str() {
        "" => ui[refusal].shake(),
        _ => ui[is_open] = false,
    };
    let dialog = Dialog::new("Rename the scene").with_children((
        TextInput::new("New name").two_way(name),
        Panel::row().gap(8.0).justify(Justify::End).with_children((
            Button::new("Keep the old name").when(move |ui, _: &Clicked| ui[is_open] = false),
            Button::new("Rename").primary().shortcut(Key::Enter).when(rename),
        )),
        UIShaker::deny().announcement("A name is needed").known_as(refusal),
    ));
    let dialog = dialog
        .hidden()
        .visible_if(move |ui| ui[is_open])
        .when(move |ui, _: &Dismissed| ui[is_open] = false);
    let open = Button::new("Rename…").when(move |ui, _: &Clicked| ui[is_open] = true);
    card("Dialog", (open.align_self(Align::Start), dialog))
}

fn popover() -> Card {
    let choices = (Checkbox::new("Unread only"), Checkbox::new("With attachments"));
    let button = Button::new("Filter the mail").align_self(Align::Start);
    card("Popover", button.with_children(Popover::new("Filters").with_children(choices)))
}

fn messages() -> Card {
    let tell = |ui: &mut Ui, _: &Clicked| {
        MessageDialog::error("Cannot save the scene", "The disk is full.").show(ui);
    };
    let ask = |ui: &mut Ui, _: &Clicked| {
        let question = MessageDialog::confirm("Empty the bin?", "This cannot be undone.", "Empty");
        question.danger().ask(ui, |ui, answer| {
            ui.add(ui.root(), Toast::new(if answer.is_confirmed() { "Emptied" } else { "Kept" }));
        });
    };
    card("Messages", row([Button::new("Tell me").when(tell), Button::new("Ask me").when(ask)]))
}

fn toasts() -> Card {
    let button = |name: &str, toast: fn() -> Toast| {
        Button::new(name).when(move |ui, _: &Clicked| _ = ui.add(ui.root(), toast()))
    };
    let buttons = row([
        button("Success", || Toast::new("Saved").with_kind(ToastKind::Success)),
        button("Error", || Toast::new("The disk is full").with_kind(ToastKind::Error)),
        button("With an action", || Toast::new("Deleted 3 files").with_action("Undo")),
    ]);
    card("Toasts", buttons)
}

fn context_menu(ui: &mut Ui) -> Card {
    let status = ui.signal("Right-click here".to_owned());
    let items = [("Edit", Icon::Edit), ("Copy", Icon::Copy), ("Delete", Icon::Trash)];
    let menu =
        ContextMenu::new(items.map(|(name, icon)| MenuItem::new(name, name).with_icon(icon)));
    let area = well().height(90.0).centered().with_children((
        Label::new("").follow(move |ui| status.get(ui), Label::set_text),
        menu.when(move |ui, Chosen(name): &Chosen<&str>| ui[status] = format!("You chose {name}")),
    ));
    card("Context menu", area)
}
