use temblor::prelude::*;

use super::app::{card, row};

pub fn add(ui: &mut Ui, page: NodeId) {
    buttons(ui, page);
    choices(ui, page);
    numbers(ui, page);
    color(ui, page);
}

fn buttons(ui: &mut Ui, page: NodeId) {
    let card = card(ui, page, "Buttons");
    let first = row(ui, card);
    ui.add(first, Button::new("Save").primary());
    ui.add(first, Button::new("Cancel"));
    ui.add(first, Button::new("Delete").danger());
    ui.add(first, Button::new("Later").quiet());
    let second = row(ui, card);
    ui.add(second, Button::new("Search").with_icon(Icon::Search));
    ui.add(second, Button::new("Disabled").disabled());
    for (name, icon) in [("Undo", Icon::Undo), ("Redo", Icon::Redo), ("Settings", Icon::Settings)] {
        let button = ui.add(second, IconButton::new(name, icon));
        ui.add(button, Tooltip::new(name));
    }
    ui.add(card, Link::new("A link").align_self(Align::Start));
}

fn choices(ui: &mut Ui, page: NodeId) {
    let card = card(ui, page, "Choices");
    let toggles = ui.add(card, Panel::row().gap(16.0).wrap_children());
    ui.add(toggles, Checkbox::new("Subtitles").checked());
    ui.add(toggles, Checkbox::new("All tracks").mixed());
    ui.add(toggles, Switch::new("Music").on());
    let levels = RadioGroup::new("Difficulty", ["Easy", "Normal", "Hard"]);
    ui.add(card, levels.with_selected(1).horizontal());
    ui.add(card, Dropdown::new("Language", ["English", "Español", "Ελληνικά", "Русский"]));
}

fn numbers(ui: &mut Ui, page: NodeId) {
    let card = card(ui, page, "Numbers");
    let slider = ui.add(card, Slider::new("Volume", 0.0..=100.0).with_step(1.0).with_value(40.0));
    let exact = NumberInput::new("Exact volume", 0.0..=100.0).with_step(1.0).with_unit("%");
    let exact = ui.add(card, exact.with_value(40.0));
    let bar = ui.add(card, ProgressBar::new("Level", 0.4));
    let show = move |ui: &mut Ui, volume: f64| {
        ui[slider].set_value(volume);
        ui[exact].set_value(volume);
        ui[bar].set_value(volume / 100.0);
    };
    ui.on(slider, move |ui, _: &Changed| show(ui, ui[slider].value()));
    ui.on(exact, move |ui, _: &Changed| show(ui, ui[exact].value()));

    let waiting = row(ui, card);
    let busy = ui.add(waiting, Switch::new("Busy"));
    let spinner = ui.add(waiting, Spinner::new("Working").hidden());
    ui.on(busy, move |ui, _: &Changed| ui.set_visible(spinner, ui[busy].is_on()));
}

fn color(ui: &mut Ui, page: NodeId) {
    let card = card(ui, page, "Colour");
    ui.add(card, ColorPicker::new("Tint", Color::hex(0xff7e5f)).translucent());
}
