use temblor::prelude::*;

use super::app::{card, row};

pub fn add(ui: &mut Ui, page: NodeId) {
    dialog(ui, page);
    toasts(ui, page);
    context_menu(ui, page);

    let card = card(ui, page, "Tooltip");
    let button = ui.add(card, Button::new("Rest the pointer here").align_self(Align::Start));
    ui.add(button, Tooltip::new("It shows for the keyboard too"));
}

fn dialog(ui: &mut Ui, page: NodeId) {
    let card = card(ui, page, "Dialog");
    let open = ui.add(card, Button::new("Rename…").align_self(Align::Start));
    let dialog = ui.add(card, Dialog::new("Rename the scene").hidden());
    let name = ui.add(dialog, TextInput::new("New name"));
    let buttons = ui.add(dialog, Panel::row().gap(8.0).justify(Justify::End));
    let cancel = ui.add(buttons, Button::new("Keep the old name"));
    let rename = ui.add(buttons, Button::new("Rename").primary());
    let refusal = ui.add(dialog, UIShaker::deny().announcement("A name is needed"));

    ui.on(open, move |ui, _: &Clicked| ui.set_visible(dialog, true));
    ui.on(cancel, move |ui, _: &Clicked| ui.set_visible(dialog, false));
    ui.on(name, move |ui, _: &Submitted| ui.activate(rename));
    ui.on(rename, move |ui, _: &Clicked| match ui[name].text() {
        "" => ui[refusal].shake(),
        _ => ui.set_visible(dialog, false),
    });
}

fn toasts(ui: &mut Ui, page: NodeId) {
    let card = card(ui, page, "Toasts");
    let buttons = row(ui, card);
    let toasts: [(_, fn() -> Toast); 3] = [
        ("Success", || Toast::new("Saved").with_kind(ToastKind::Success)),
        ("Error", || Toast::new("The disk is full").with_kind(ToastKind::Error)),
        ("With an action", || Toast::new("Deleted 3 files").with_action("Undo")),
    ];
    for (name, toast) in toasts {
        let button = ui.add(buttons, Button::new(name));
        ui.on(button, move |ui, _: &Clicked| _ = ui.add(ui.root(), toast()));
    }
}

fn context_menu(ui: &mut Ui, page: NodeId) {
    let card = card(ui, page, "Context menu");
    let area = Panel::column().background(ColorRole::Background).radius(8.0).height(90.0);
    let area = ui.add(card, area.centered());
    let status = ui.add(area, Label::new("Right-click here"));
    let items = [("Edit", Icon::Edit), ("Copy", Icon::Copy), ("Delete", Icon::Trash)];
    let items = items.map(|(name, icon)| MenuItem::new(name, name).with_icon(icon));
    let menu = ui.add(area, ContextMenu::new(items));
    ui.on(menu, move |ui, Chosen(name): &Chosen<&str>| {
        ui[status].set_text(format!("You chose {name}"))
    });
}
