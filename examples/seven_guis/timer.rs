//! 7GUIs, task 4: time that runs while the user changes how far it may run.

use std::time::Duration;

use temblor::prelude::*;

fn main() -> Result<(), temblor::Error> {
    temblor::run("Timer", app())
}

/// The state is the elapsed time, in tenths of a second.
pub fn app() -> App<u32> {
    let mut ui = Ui::new();
    let grid = Panel::grid([Track::Auto, Track::Share(1.0)]).align(Align::Center);
    let grid = ui.add(ui.root(), grid.padding(24.0).gap(12.0).min_width(320.0));
    let seconds = ui.add(grid, Label::new("0.0 s").bold());
    let gauge = ui.add(grid, ProgressBar::new("Elapsed time", 0.0));
    ui.add(grid, Label::new("Duration"));
    let duration =
        ui.add(grid, Slider::new("Duration", 0.1..=30.0).with_step(0.1).with_value(10.0));
    let reset = ui.add(grid, Button::new("Reset").span(2, 1));
    let timer = ui.add(grid, Timer::every(Duration::from_millis(100)));

    let show = move |ui: &mut Ui, tenths: u32| {
        let (elapsed, limit) = (f64::from(tenths) / 10.0, ui[duration].value());
        ui[seconds].set_text(format!("{elapsed:.1} s"));
        ui[gauge].set_value(elapsed / limit);
        if elapsed >= limit {
            ui[timer].stop();
        } else if !ui[timer].is_running() {
            ui[timer].start();
        }
    };
    let mut app = App::new(ui, 0);
    app.on(timer, move |ui, tenths, _: &Tick| {
        *tenths += 1;
        show(ui, *tenths);
    });
    app.on(duration, move |ui, tenths, _: &Changed| show(ui, *tenths));
    app.on(reset, move |ui, tenths, _: &Clicked| {
        *tenths = 0;
        show(ui, 0);
    });
    app
}
