//! 7GUIs, task 3: a form whose parts constrain each other. A date shakes when it is refused.

use temblor::prelude::*;

fn main() -> Result<(), temblor::Error> {
    temblor::run("Book a flight", app())
}

#[derive(Clone, Copy)]
struct Form {
    kind: Handle<Dropdown>,
    leave: Handle<TextInput>,
    back: Handle<TextInput>,
    book: Handle<Button>,
}

pub fn app() -> App<()> {
    let mut ui = Ui::new();
    let column = Panel::column().padding(24.0).gap(12.0).min_width(320.0).min_height(280.0);
    let column = ui.add(ui.root(), column);
    let form = Form {
        kind: ui.add(column, Dropdown::new("Kind of flight", ["One-way flight", "Return flight"])),
        leave: ui.add(column, TextInput::new("Departure date").with_text("27.03.2030")),
        back: ui.add(column, TextInput::new("Return date").with_text("27.03.2030").disabled()),
        book: ui.add(column, Button::new("Book").primary()),
    };

    ui.on(form.kind, move |ui, _: &Changed| form.check(ui));
    for field in [form.leave, form.back] {
        let shaker = ui.add(field, UIShaker::deny());
        ui.on(field, move |ui, _: &Changed| form.check(ui));
        ui.on(field, move |ui, _: &Submitted| {
            if ui[field].error().is_some() {
                ui[shaker].shake();
            }
        });
    }
    ui.on(form.book, move |ui, _: &Clicked| {
        let mut message = format!("Booked for {}", ui[form.leave].text());
        if !ui.is_disabled(form.back) {
            message += &format!(", back on {}", ui[form.back].text());
        }
        ui.add(ui.root(), Toast::new(message).with_kind(ToastKind::Success));
    });
    App::new(ui, ())
}

impl Form {
    fn check(self, ui: &mut Ui) {
        let returns = ui[self.kind].value() == Some("Return flight");
        let leave = parse_date(ui[self.leave].text());
        let back = if returns { parse_date(ui[self.back].text()) } else { leave };
        let back = match (leave, back) {
            (Ok(leave), Ok(back)) if back < leave => Err("That is before you leave"),
            _ => back,
        };
        for (field, error) in
            [(self.leave, leave.err()), (self.back, back.err().filter(|_| returns))]
        {
            match error {
                Some(message) => ui[field].set_error(message),
                None => ui[field].clear_error(),
            }
        }
        ui.set_disabled(self.back, !returns);
        ui.set_disabled(self.book, leave.is_err() || back.is_err());
    }
}

/// The year, the month and the day, so that dates compare in order.
fn parse_date(text: &str) -> Result<[u32; 3], &'static str> {
    let numbers: Result<Vec<u32>, _> = text.trim().split('.').map(str::parse).collect();
    let Ok(&[day, month, year]) = numbers.as_deref() else {
        return Err("Write it as day.month.year");
    };
    let days = match month {
        2 if year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        1..=12 => 31,
        _ => 0,
    };
    if (1..=days).contains(&day) { Ok([year, month, day]) } else { Err("There is no such day") }
}
