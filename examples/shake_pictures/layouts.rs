//! A list that changes, and a picture that travels between screens.

use std::time::Duration;

use temblor::prelude::*;
use temblor::testing::{GifError, GifRecorder, Harness};

const STEP: Duration = Duration::from_millis(20);

/// Makes each change in turn, and records until all is still again.
fn record(ui: Ui, changes: &[&dyn Fn(&mut Ui)]) -> Result<Vec<u8>, GifError> {
    let mut screen = Harness::new(App::new(ui, ()), (240, 170));
    let mut recorder = GifRecorder::new(Vec::new()).max_colors(47);
    for change in changes {
        recorder.add_frame(&screen.screenshot(), Duration::from_millis(400))?;
        screen.edit(|ui, _| change(ui));
        while screen.app().needs_frame(screen.ui().root()) {
            screen.advance(STEP);
            recorder.add_frame(&screen.screenshot(), STEP)?;
        }
    }
    recorder.finish()
}

pub fn list() -> Result<Vec<u8>, GifError> {
    let mut ui = Ui::new();
    let tasks = ui.signal(vec!["Feed the cat", "Call the bank", "Water the ferns"]);
    let list = Panel::column().padding(12.0).gap(6.0).animate_layout();
    let row = |ui: &mut Ui, task: Signal<&'static str>| {
        Panel::row().card().padding((10.0, 6.0)).with_children(Label::new(ui[task]))
    };
    ui.add(ui.root(), list.each(tasks, |task| *task, row));
    record(
        ui,
        &[
            &|ui| ui[tasks].insert(1, "Buy milk"),
            &|ui| ui[tasks].sort(),
            &|ui| _ = ui[tasks].remove(0),
            &|ui| ui[tasks].swap(0, 1),
        ],
    )
}

pub fn travel() -> Result<Vec<u8>, GifError> {
    let cover = |color: ColorRole, side: f64| {
        Panel::row()
            .background(color)
            .radius(side / 5.0)
            .size(side, side)
            .travel_as(format!("{color:?}"))
    };
    let albums = [
        (ColorRole::Success, "Aftershock"),
        (ColorRole::Accent, "Fault Lines"),
        (ColorRole::Danger, "Richter"),
    ];
    let rows = albums.map(|(color, name)| {
        Panel::row()
            .gap(10.0)
            .align(Align::Center)
            .with_children((cover(color, 36.0), Label::new(name)))
    });
    let mut ui = Ui::new();
    let list = Panel::column().padding(16.0).gap(12.0).with_children(rows);
    let screens = ui.add(ui.root(), ScreenStack::new().grow(1.0).with_children(list));
    let details = || {
        let content = (cover(ColorRole::Accent, 104.0), Label::new("Fault Lines").heading(3));
        Panel::column().centered().gap(8.0).with_children(content)
    };
    record(ui, &[&|ui| _ = ui.add(screens, details()), &|ui| ui[screens].pop()])
}
