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
    (Preset::Hit, "Hit", "A blow that lands"),
];

pub fn cards(ui: &mut Ui) -> NewNode<Panel> {
    let mut upper =
        Vec::from(PRESETS.map(|(preset, name, purpose)| preset_card(ui, preset, name, purpose)));
    let lower = upper.split_off(4);
    let row = || Panel::row().gap(16.0).grow(1.0);
    let rows = [row().with_children(upper), row().with_children((lower, stacked_card()))];
    Panel::column().gap(16.0).grow(1.0).with_children(rows)
}

fn preset_card(ui: &mut Ui, preset: Preset, name: &str, purpose: &str) -> NewNode<Panel> {
    let settings = preset.settings();
    let is_endless = settings.length().is_none();
    let curve = Painter::new(format!("Curve of {name}"), move |view, canvas| {
        Plot::new(&settings, view.rect().inset(-2.0)).paint(view, canvas);
    });
    let (shaker, needs_stopping) = (ui.reserve::<UIShaker>(), ui.signal(false));
    let play = Button::new("")
        .follow(move |ui| if ui[needs_stopping] { "Stop" } else { "Play" }, Button::set_text)
        .when(move |ui, _: &Clicked| {
            if ui[needs_stopping] {
                return ui[shaker].fade_out(Duration::from_millis(400));
            }
            ui[shaker].shake();
            ui[needs_stopping] = is_endless;
        });
    let effect = UIShaker::preset(preset).when(move |ui, _: &Finished| ui[needs_stopping] = false);
    card(name, purpose, curve, play).with_children(effect.known_as(shaker))
}

fn stacked_card() -> NewNode<Panel> {
    let note = Label::new("A shake, a flash and a pulse on one card.").color(ColorRole::TextMuted);
    card("Stacked", "Effects add up", note, Button::new("Play")).with_children((
        UIShaker::deny().triggered_by::<Clicked>(UIShaker::shake),
        Flash::new().triggered_by::<Clicked>(Flash::trigger),
        Pulse::new().triggered_by::<Clicked>(Pulse::trigger),
    ))
}

fn card(name: &str, purpose: &str, picture: impl IntoNode, play: impl IntoNode) -> NewNode<Panel> {
    Panel::column().card().padding(14.0).grow(1.0).min_width(0.0).with_children((
        Label::new(name).font_size(16.0).heading(2),
        Label::new(purpose).font_size(13.0).color(ColorRole::TextMuted).ellipsis(),
        picture.grow(1.0).margin((0.0, 10.0)),
        play.named(format!("Play {name}")),
    ))
}
