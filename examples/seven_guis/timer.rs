//! 7GUIs, task 4: time that runs while the user changes how far it may run.

use std::time::Duration;

use temblor::prelude::*;

fn main() -> Result<(), temblor::Error> {
    temblor::run("Timer", App::new(Ui::build(timer), ()))
}

pub fn timer(ui: &mut Ui) -> NewNode<Panel> {
    let (tenths, limit) = (ui.signal(0_u32), ui.signal(10.0));
    let elapsed = move |ui: &Ui| f64::from(ui[tenths]) / 10.0;
    let tick = move |ui: &mut Ui, _: &Tick| ui[tenths] += 1;
    let clock = move |_: &mut Ui| Timer::every(Duration::from_millis(100)).when(tick);
    let grid = Panel::grid([Track::Auto, Track::Share(1.0)]).align(Align::Center).min_width(320.0);
    // The clock exists only while there is time left, so the app sleeps once it is up.
    grid.padding(24.0).gap(12.0).child_if(move |ui| elapsed(ui) < ui[limit], clock).with_children((
        Label::new("").bold().follow(move |ui| format!("{:.1} s", elapsed(ui)), Label::set_text),
        ProgressBar::new("Elapsed time", 0.0)
            .follow(move |ui| elapsed(ui) / ui[limit], ProgressBar::set_value),
        Label::new("Duration"),
        Slider::new("Duration", 0.1..=30.0).with_step(0.1).two_way(limit),
        Button::new("Reset").span(2, 1).when(move |ui, _: &Clicked| ui[tenths] = 0),
    ))
}
