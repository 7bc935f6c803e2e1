//! 7GUIs, task 2: two fields that follow each other. One shakes when it is given no number.

use temblor::prelude::*;
use temblor::read_number;

fn main() -> Result<(), temblor::Error> {
    temblor::run("Temperature converter", App::new(Ui::build(converter), ()))
}

pub fn converter(ui: &mut Ui) -> NewNode<Panel> {
    let (celsius, fahrenheit) = (ui.signal(String::new()), ui.signal(String::new()));
    let field = |label: &str,
                 own: Signal<String>,
                 other: Signal<String>,
                 convert: fn(f64) -> f64| {
        let field = TextInput::new(label).validator(|text| match read_number(text, "") {
            Err(error) if !text.is_empty() => Err(error.to_string()),
            _ => Ok(()),
        });
        let shaker = UIShaker::deny().triggered_by::<Rejected>(UIShaker::shake);
        field.width(120.0).grow(1.0).with_children(shaker).two_way(own).when(move |ui, &Changed| {
            if let Ok(degrees) = read_number(&ui[own], "") {
                ui[other] = ((convert(degrees) * 100.0).round() / 100.0).to_string();
            }
        })
    };
    Panel::row().padding(24.0).gap(12.0).align(Align::Center).with_children((
        field("Celsius", celsius, fahrenheit, |degrees| degrees * 1.8 + 32.0),
        Label::new("°C  ="),
        field("Fahrenheit", fahrenheit, celsius, |degrees| (degrees - 32.0) / 1.8),
        Label::new("°F"),
    ))
}
