//! A card for each preset, with its curve, and one for the other effects.

use std::time::Duration;

use temblor::prelude::*;

use super::plot::Plot;

const PRESETS: [(Preset, &str, &str); Preset::ALL.len()] = [
    (Preset::Deny, "Deny", "A wrong password"),
    (Preset::Attention, "Attention", "A bell that rings"),
    (Preset::Bump, "Bump", "A landing"),
    (Preset::Explosion, "Explosion", "A blast nearby"),
    (Preset::Earthquake, "Earthquake", "A long rumble"),
    (Preset::Handheld, "Handheld", "A drift with no end"),
    (Preset::Vibration, "Vibration", "A phone on a table"),
];

pub fn add(ui: &mut Ui, parent: NodeId) {
    let column = ui.add(parent, Panel::column().gap(16.0).grow(1.0));
    let rows = [(); 2].map(|()| ui.add(column, Panel::row().gap(16.0).grow(1.0)));
    for (index, (preset, name, purpose)) in PRESETS.into_iter().enumerate() {
        let settings = preset.settings();
        let is_endless = settings.length().is_none();
        let curve = Painter::new(format!("Curve of {name}"), move |view, canvas| {
            Plot::new(&settings, view.rect().inset(-2.0)).paint(view, canvas);
        });
        let (card, play) = add_card(ui, rows[index / 4], name, purpose, curve);
        let shaker = ui.add(card, UIShaker::preset(preset));
        ui.on(shaker, move |ui, _: &Finished| ui[play].set_text("Play"));
        ui.on(play, move |ui, _: &Clicked| {
            if is_endless && ui[shaker].is_enabled() {
                return ui[shaker].fade_out(Duration::from_millis(400));
            }
            ui[shaker].shake();
            ui[play].set_text(if is_endless { "Stop" } else { "Play" });
        });
    }

    let note = Label::new("A shake, a flash and a pulse on one card.").color(ColorRole::TextMuted);
    let (card, play) = add_card(ui, rows[1], "Stacked", "Effects add up", note);
    let (shaker, flash) = (ui.add(card, UIShaker::deny()), ui.add(card, Flash::new()));
    let pulse = ui.add(card, Pulse::new());
    ui.on(play, move |ui, _: &Clicked| {
        ui[shaker].shake();
        ui[flash].trigger();
        ui[pulse].trigger();
    });
}

fn add_card(
    ui: &mut Ui,
    row: Handle<Panel>,
    name: &str,
    purpose: &str,
    picture: impl IntoNode,
) -> (Handle<Panel>, Handle<Button>) {
    let card = ui.add(row, Panel::column().card().padding(14.0).grow(1.0).min_width(0.0));
    ui.add(card, Label::new(name).font_size(16.0).heading(2));
    ui.add(card, Label::new(purpose).font_size(13.0).color(ColorRole::TextMuted).ellipsis());
    ui.add(card, picture.grow(1.0).margin((0.0, 10.0)));
    (card, ui.add(card, Button::new("Play").named(format!("Play {name}"))))
}
