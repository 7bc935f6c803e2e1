//! 7GUIs, task 1: a number, and a button that adds to it.

use temblor::prelude::*;

fn main() -> Result<(), temblor::Error> {
    temblor::run("Counter", app())
}

pub fn app() -> App<u64> {
    let mut ui = Ui::new();
    let row = ui.add(ui.root(), Panel::row().padding(24.0).gap(16.0).align(Align::Center));
    let total = ui.add(row, Label::new("0").font_size(20.0).min_width(96.0).grow(1.0));
    let button = ui.add(row, Button::new("Count").primary());

    let mut app = App::new(ui, 0);
    app.on(button, move |ui, count, _: &Clicked| {
        *count += 1;
        ui[total].set_text(count.to_string());
    });
    app
}
