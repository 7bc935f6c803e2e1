//! The panels over the game. Each has a shaker that listens for explosions.

use std::time::Duration;

use temblor::prelude::*;

/// The channel that explosions are sent on.
pub const BLAST: &str = "blast";

pub struct Hud {
    pub score: Handle<Label>,
    pub score_pulse: Handle<Pulse>,
    pub shield: Handle<ProgressBar>,
    pub shield_flash: Handle<Flash>,
    pub pause: Handle<IconButton>,
    pub menu: Handle<Dialog>,
    pub resume: Handle<Button>,
}

pub fn add(ui: &mut Ui, world: Handle<Panel>) -> Hud {
    let bar = Panel::row().padding(16.0).align(Align::Start).justify(Justify::SpaceBetween);
    let bar = ui.add(world, bar);
    let [left, middle, right] = [(); 3].map(|()| {
        let plate = Panel::row().card().padding((14.0, 0.0)).height(48.0).gap(10.0).centered();
        let plate = ui.add(bar, plate);
        // An impulse turns a shaker's x axis the way that it pushes.
        ui.add(plate, UIShaker::bump().amplitude(16.0, 0.0).listen(BLAST));
        plate
    });

    ui.add(left, Label::new("Shield").color(ColorRole::TextMuted));
    let shield = ui.add(left, ProgressBar::new("Shield", 1.0).color(ColorRole::Success));
    ui.add(middle, Label::new("Stopped").color(ColorRole::TextMuted));
    let score = ui.add(middle, Label::new("0").font_size(22.0).bold());
    let pause = ui.add(right, IconButton::new("Pause", Icon::Pause));
    ui.bind(pause, Key::Escape);

    let menu = ui.add(ui.root(), Dialog::new("Paused").hidden());
    ui.add(menu, Label::new("Click the meteors before they land."));
    let resume = ui.add(menu, Button::new("Play").primary());
    let beckon = Pulse::new().zoom(0.03).duration(Duration::from_millis(1200));
    ui.add(resume, beckon.repeat(Repeat::Forever).enabled(true));

    let score_pulse = ui.add(score, Pulse::new().zoom(0.4));
    Hud {
        score,
        score_pulse,
        shield,
        shield_flash: ui.add(left, Flash::new()),
        pause,
        menu,
        resume,
    }
}
