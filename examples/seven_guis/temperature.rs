//! 7GUIs, task 2: two fields that follow each other. One shakes when it is given no number.

use temblor::prelude::*;
use temblor::read_number;

fn main() -> Result<(), temblor::Error> {
    temblor::run("Temperature converter", app())
}

pub fn app() -> App<()> {
    let mut ui = Ui::new();
    let row = ui.add(ui.root(), Panel::row().padding(24.0).gap(12.0).align(Align::Center));
    let celsius = ui.add(row, TextInput::new("Celsius").width(120.0).grow(1.0));
    ui.add(row, Label::new("°C  ="));
    let fahrenheit = ui.add(row, TextInput::new("Fahrenheit").width(120.0).grow(1.0));
    ui.add(row, Label::new("°F"));

    convert(&mut ui, celsius, fahrenheit, |degrees| degrees * 1.8 + 32.0);
    convert(&mut ui, fahrenheit, celsius, |degrees| (degrees - 32.0) / 1.8);
    App::new(ui, ())
}

fn convert(ui: &mut Ui, from: Handle<TextInput>, to: Handle<TextInput>, formula: fn(f64) -> f64) {
    ui.on(from, move |ui, _: &Changed| {
        if let Ok(degrees) = read_number(ui[from].text(), "") {
            let rounded = (formula(degrees) * 100.0).round() / 100.0;
            ui[to].set_text(rounded.to_string());
        }
    });
    ui[from].set_validator(|text| match read_number(text, "") {
        Err(error) if !text.is_empty() => Err(error.to_string()),
        _ => Ok(()),
    });
    let shaker = ui.add(from, UIShaker::deny());
    ui.on(from, move |ui, _: &Rejected| ui[shaker].shake());
}
