//! 7GUIs, task 1: a number, and a button that adds to it.

use temblor::prelude::*;

fn main() -> Result<(), temblor::Error> {
    temblor::run("Counter", App::new(Ui::build(counter), ()))
}

pub fn counter(ui: &mut Ui) -> NewNode<Panel> {
    let count = ui.signal(0_u64);
    let total = Label::new("").font_size(20.0).min_width(96.0).grow(1.0);
    Panel::row().padding(24.0).gap(16.0).align(Align::Center).with_children((
        total.follow(move |ui| ui[count].to_string(), Label::set_text),
        Button::new("Count").primary().when(move |ui, _: &Clicked| ui[count] += 1),
    ))
}
