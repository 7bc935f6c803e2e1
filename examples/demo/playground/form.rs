//! A control for each knob, kept in step with the shaker.

use temblor::ShakeSettings;
use temblor::prelude::*;

use super::knobs::{self, Kind, Knob};

/// Makes controls show a value.
type Show<T> = Box<dyn Fn(&mut Ui, &T)>;

/// `changed` runs at first, and after each change to the shaker.
pub fn add(
    ui: &mut Ui,
    parent: Handle<Panel>,
    shaker: Handle<UIShaker>,
    changed: impl Fn(&mut Ui) + 'static,
) {
    let form = ui.add(parent, ScrollView::new("Settings").padding(16.0).gap(4.0).grow(1.0));
    let presets = Dropdown::new("Preset", Preset::ALL.map(Preset::name));
    let presets = ui.add(form, presets.with_placeholder("Start from a preset"));
    ui.on(presets, move |ui, _: &Changed| {
        if let Some(index) = ui[presets].selected() {
            *ui[shaker].settings_mut() = Preset::ALL[index].settings();
        }
    });

    let mut rows = Vec::new();
    for (title, knobs) in knobs::groups() {
        add_heading(ui, form, title);
        rows.extend(knobs.into_iter().map(|knob| add_knob(ui, form, shaker, knob)));
    }
    add_heading(ui, form, "The whole app");
    add_app_slider(ui, form, "Intensity", Ui::set_shake_intensity);
    add_app_slider(ui, form, "Time scale", Ui::set_time_scale);

    let refresh = move |ui: &mut Ui| {
        let settings = ui[shaker].settings().clone();
        rows.iter().for_each(|show| show(ui, &settings));
        changed(ui);
    };
    refresh(ui);
    ui.on_any(move |ui, source, _: &Changed| {
        if ui.contains(source) && ui.is_within(source, form) {
            refresh(ui);
        }
    });
}

fn add_heading(ui: &mut Ui, form: Handle<ScrollView>, title: &str) {
    ui.add(form, Label::new(title).heading(2).font_size(14.0).margin((0.0, 12.0, 0.0, 0.0)));
}

fn add_row(ui: &mut Ui, form: Handle<ScrollView>, label: &str) -> Handle<Panel> {
    let row = ui.add(form, Panel::row().gap(8.0).align(Align::Center));
    ui.add(row, Label::new(label).font_size(13.0).color(ColorRole::TextMuted).width(92.0));
    row
}

fn add_readout(ui: &mut Ui, row: Handle<Panel>) -> Handle<Label> {
    ui.add(row, Label::new("").font_size(13.0).text_align(TextAlign::End).ellipsis().width(58.0))
}

fn add_knob(
    ui: &mut Ui,
    form: Handle<ScrollView>,
    shaker: Handle<UIShaker>,
    knob: Knob,
) -> Show<ShakeSettings> {
    let Knob { label, kind, read, write } = knob;
    let row = add_row(ui, form, label);
    let store = move |ui: &mut Ui, value: f64| write(ui[shaker].settings_mut(), value);
    let show: Show<f64> = match kind {
        Kind::Slider(range, step, unit) => {
            let slider = ui.add(row, Slider::new(label, range).with_step(step).grow(1.0));
            let readout = add_readout(ui, row);
            ui.on(slider, move |ui, _: &Changed| store(ui, ui[slider].value()));
            Box::new(move |ui, &value| {
                ui[slider].set_value(value);
                ui[readout].set_text(format!("{value}{unit}"));
            })
        }
        Kind::Choice(names) => {
            let choice = ui.add(row, Dropdown::new(label, names).grow(1.0));
            ui.on(choice, move |ui, _: &Changed| {
                store(ui, ui[choice].selected().unwrap_or(0) as f64)
            });
            Box::new(move |ui, &index| ui[choice].set_selected(index as usize))
        }
        Kind::Switch => {
            let switch = ui.add(row, Switch::new("").named(label));
            ui.on(switch, move |ui, _: &Changed| store(ui, ui[switch].is_on().into()));
            Box::new(move |ui, &on| ui[switch].set_on(on > 0.0))
        }
    };
    Box::new(move |ui, settings| {
        ui.set_visible(row, read(settings).is_some());
        show(ui, &read(settings).unwrap_or(0.0));
    })
}

fn add_app_slider(ui: &mut Ui, form: Handle<ScrollView>, label: &str, set: fn(&mut Ui, f64)) {
    let row = add_row(ui, form, label);
    let slider =
        ui.add(row, Slider::new(label, 0.1..=2.0).with_step(0.1).with_value(1.0).grow(1.0));
    let readout = add_readout(ui, row);
    ui[readout].set_text("× 1");
    ui.on(slider, move |ui, _: &Changed| {
        let factor = ui[slider].value();
        set(ui, factor);
        ui[readout].set_text(format!("× {factor}"));
    });
}
