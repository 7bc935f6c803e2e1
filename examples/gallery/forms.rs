use temblor::prelude::*;

use super::app::{Card, card};

const COUNTRIES: [&str; 12] = [
    "Chile",
    "Côte d'Ivoire",
    "Greece",
    "Iceland",
    "Indonesia",
    "Italy",
    "Japan",
    "Mexico",
    "Nepal",
    "New Zealand",
    "Peru",
    "Türkiye",
];

const SOURCE: &str = "\
/// Shakes the form if the name is missing.
fn check(ui: &mut Ui, name: &str) -> bool {
\tif name.len() < 2 {
\t\tprintln!(\"Too short: {name}\");
\t\tui[shaker].shake();
\t}
\tname.len() >= 2
}";

pub fn cards(ui: &mut Ui) -> Vec<Card> {
    let source = CodeView::new("Source code").with_text(SOURCE).with_language("rust").rows(8);
    vec![
        booking(ui),
        helped_fields(),
        card("Code, with Ctrl+F to find", source.grow(1.0)).span(2, 1),
    ]
}

fn booking(ui: &mut Ui) -> Card {
    let extras = ui.signal(vec![String::from("Breakfast"), String::from("Parking")]);
    let too_many = move |ui: &Ui| (ui[extras].len() > 3).then(|| "Three is the most".to_owned());
    let choice = MultiSelect::new("Extras", ["Breakfast", "Parking", "Sea view", "Late check-out"]);
    let day =
        DatePicker::new("Arrival").with_value(Date::new(2027, 3, 14).expect("the day exists"));
    let fields = (
        FormField::new("Country")
            .required()
            .with_children(ComboBox::new("Country", COUNTRIES).with_selected(6)),
        FormField::new("Extras")
            .with_hint("Choose up to three")
            .follow(too_many, FormField::set_error)
            .with_children(choice.two_way(extras)),
        Panel::row().gap(8.0).with_children((
            FormField::new("Arrival").grow(1.0).with_children(day),
            FormField::new("Check-in").grow(1.0).with_children(TimePicker::new("Check-in")),
        )),
    );
    card("Booking", fields)
}

fn helped_fields() -> Card {
    let refusal = || UIShaker::deny().triggered_by::<InputRefused>(UIShaker::shake);
    let phone = TextInput::new("Phone").with_mask("(999) 999-9999").placeholder("(555) 010-0000");
    let digits = TextInput::new("Digits only").filter(|it| it.is_ascii_digit());
    let fields = (
        TextInput::search("Search").with_text("aftershock"),
        TextInput::new("Destination").with_children(Completion::new(COUNTRIES)),
        phone.with_children(refusal()),
        digits.with_children(refusal()),
    );
    card("Fields that help", fields)
}
