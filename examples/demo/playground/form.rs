//! A control for each knob, bound to the shaker's settings.

use temblor::prelude::*;
use temblor::{Children, ShakeSettings};

use super::knobs::{self, Kind, Knob};

pub fn form(ui: &mut Ui, settings: Signal<ShakeSettings>) -> NewNode<ScrollView> {
    let preset = ui.signal(None::<usize>);
    let presets = Dropdown::new("Preset", Preset::ALL.map(Preset::name));
    let presets = presets.with_placeholder("Start from a preset").two_way(preset);
    let presets = presets.when(move |ui, _: &Changed| {
        if let Some(index) = ui[preset] {
            ui[settings] = Preset::ALL[index].settings();
        }
    });
    let groups = knobs::groups().map(|(title, knobs)| {
        (heading(title), Vec::from_iter(knobs.into_iter().map(|knob| knob_row(ui, settings, knob))))
    });
    ScrollView::new("Settings").padding(16.0).gap(4.0).grow(1.0).with_children((
        presets,
        groups,
        heading("The whole app"),
        factor_row(ui, "Intensity", Ui::set_shake_intensity),
        factor_row(ui, "Time scale", Ui::set_time_scale),
    ))
}

fn knob_row(ui: &mut Ui, settings: Signal<ShakeSettings>, knob: Knob) -> NewNode<Panel> {
    let Knob { label, kind, read, write } = knob;
    let value = move |ui: &Ui| read(&ui[settings]).unwrap_or(0.0);
    let store = move |value: f64, ui: &mut Ui| write(&mut ui[settings], value);
    let row = match kind {
        Kind::Slider(range, step, unit) => {
            let it = ui.reserve::<Slider>();
            let slider = Slider::new(label, range)
                .with_step(step)
                .grow(1.0)
                .known_as(it)
                .follow(value, Slider::set_value)
                .when(move |ui, _: &Changed| store(ui[it].value(), ui));
            row(label, (slider, readout(move |ui| format!("{}{unit}", value(ui)))))
        }
        Kind::Choice(names) => {
            let it = ui.reserve::<Dropdown>();
            let choice = Dropdown::new(label, names)
                .grow(1.0)
                .known_as(it)
                .follow(move |ui| value(ui) as usize, Dropdown::set_selected)
                .when(move |ui, _: &Changed| store(ui[it].selected().unwrap_or(0) as f64, ui));
            row(label, choice)
        }
        Kind::Switch => {
            let it = ui.reserve::<Switch>();
            let switch = Switch::new("")
                .named(label)
                .known_as(it)
                .follow(move |ui| value(ui) > 0.0, Switch::set_on)
                .when(move |ui, _: &Changed| store(ui[it].is_on().into(), ui));
            row(label, switch)
        }
    };
    row.visible_if(move |ui| read(&ui[settings]).is_some())
}

fn factor_row(ui: &mut Ui, label: &str, set: fn(&mut Ui, f64)) -> NewNode<Panel> {
    let factor = ui.signal(1.0);
    ui.watch(move |ui| ui[factor], move |ui, &factor| set(ui, factor));
    let slider = Slider::new(label, 0.1..=2.0).with_step(0.1).grow(1.0).two_way(factor);
    row(label, (slider, readout(move |ui| format!("× {}", ui[factor]))))
}

fn heading(title: &str) -> NewNode<Label> {
    Label::new(title).heading(2).font_size(14.0).margin((0.0, 12.0, 0.0, 0.0))
}

fn row(label: &str, controls: impl Children) -> NewNode<Panel> {
    let label = Label::new(label).font_size(13.0).color(ColorRole::TextMuted).width(92.0);
    Panel::row().gap(8.0).align(Align::Center).with_children((label, controls))
}

fn readout(text: impl Fn(&Ui) -> String + 'static) -> NewNode<Label> {
    let label = Label::new("").font_size(13.0).text_align(TextAlign::End).ellipsis();
    label.width(58.0).follow(text, Label::set_text)
}
