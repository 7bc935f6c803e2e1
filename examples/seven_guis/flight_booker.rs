//! 7GUIs, task 3: a form whose parts constrain each other. A date shakes when it is refused.

use temblor::prelude::*;

fn main() -> Result<(), temblor::Error> {
    temblor::run("Book a flight", App::new(Ui::build(booker), ()))
}

pub fn booker(ui: &mut Ui) -> NewNode<Panel> {
    let kind = ui.signal(0_usize);
    let is_one_way = move |ui: &Ui| ui[kind] == 0;
    let [leave, back] = ["27.03.2030"; 2].map(|date| ui.signal(date.to_owned()));
    let leave_error = ui.derive(move |ui| parse_date(&ui[leave]).err());
    let back_error = ui.derive(move |ui| match (parse_date(&ui[leave]), parse_date(&ui[back])) {
        _ if is_one_way(ui) => None,
        (Ok(leave), Ok(back)) if back < leave => Some("That is before you leave"),
        (_, back) => back.err(),
    });
    let is_wrong = move |ui: &Ui| leave_error.get(ui).or(back_error.get(ui)).is_some();
    let book = move |ui: &mut Ui, _: &Clicked| {
        let back = if is_one_way(ui) { String::new() } else { format!(", back on {}", ui[back]) };
        let toast = Toast::new(format!("Booked for {}{back}", ui[leave]));
        ui.add(ui.root(), toast.with_kind(ToastKind::Success));
    };
    Panel::column().padding(24.0).gap(12.0).min_width(320.0).min_height(280.0).with_children((
        Dropdown::new("Kind of flight", ["One-way flight", "Return flight"]).two_way(kind),
        date_field("Departure date", leave_error).two_way(leave),
        date_field("Return date", back_error).two_way(back).disabled_if(is_one_way),
        Button::new("Book").primary().disabled_if(is_wrong).when(book),
    ))
}

fn date_field(label: &str, error: Derived<Option<&'static str>>) -> NewNode<TextInput> {
    let show = |field: &mut TextInput, error: Option<&'static str>| {
        field.set_validator(move |_| error.map_or(Ok(()), |message| Err(message.into())));
        field.validate();
    };
    let shaker = UIShaker::deny().triggered_by::<Rejected>(UIShaker::shake);
    TextInput::new(label).follow(move |ui| error.get(ui), show).with_children(shaker)
}

/// The year, the month and the day, so that dates compare in order.
fn parse_date(text: &str) -> Result<[u32; 3], &'static str> {
    let numbers: Result<Vec<u32>, _> = text.trim().split('.').map(str::parse).collect();
    let Ok(&[day, month, year]) = numbers.as_deref() else {
        return Err("Write it as day.month.year");
    };
    let days = match month {
        2 => 28 + u32::from(year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)),
        4 | 6 | 9 | 11 => 30,
        1..=12 => 31,
        _ => 0,
    };
    if (1..=days).contains(&day) { Ok([year, month, day]) } else { Err("There is no such day") }
}
