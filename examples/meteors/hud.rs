//! The panels over the game. Each has a shaker that listens for explosions.

use std::time::Duration;

use temblor::Children;
use temblor::prelude::*;

use super::game::{Game, SHIELD};

/// The channel that explosions are sent on.
pub const BLAST: &str = "blast";

/// The shield, the score and the pause button. Their bindings read the app's state.
pub fn bar(shield_flash: Handle<Flash>, score_pulse: Handle<Pulse>) -> NewNode<Panel> {
    let shield = ProgressBar::new("Shield", 1.0).color(ColorRole::Success).follow(
        |ui| f64::from(ui.state::<Game>().shield) / f64::from(SHIELD),
        ProgressBar::set_value,
    );
    let score = Label::new("")
        .font_size(22.0)
        .bold()
        .follow(|ui| ui.state::<Game>().score.to_string(), Label::set_text)
        .with_children(Pulse::new().zoom(0.4).known_as(score_pulse));
    let pause = IconButton::new("Pause", Icon::Pause)
        .shortcut(Key::Escape)
        .when_with_state(|ui, game: &mut Game, _: &Clicked| game.pause(ui, "Paused"));
    let caption = |text: &str| Label::new(text).color(ColorRole::TextMuted);
    Panel::row().padding(16.0).align(Align::Start).justify(Justify::SpaceBetween).with_children([
        plate((caption("Shield"), shield, Flash::new().known_as(shield_flash))),
        plate((caption("Stopped"), score)),
        plate(pause),
    ])
}

fn plate(content: impl Children) -> NewNode<Panel> {
    // An impulse turns a shaker's x axis the way that it pushes.
    let shaker = UIShaker::bump().amplitude(16.0, 0.0).listen(BLAST);
    let plate = Panel::row().card().padding((14.0, 0.0)).height(48.0).gap(10.0).centered();
    plate.with_children((shaker, content))
}

pub fn menu() -> NewNode<Dialog> {
    let beckon = Pulse::new().zoom(0.03).duration(Duration::from_millis(1200));
    let play = Button::new("Play")
        .primary()
        .with_children(beckon.repeat(Repeat::Forever).enabled(true))
        .when_with_state(|ui, game: &mut Game, _: &Clicked| game.resume(ui));
    Dialog::new("Paused")
        .hidden()
        .with_children((Label::new("Click the meteors before they land."), play))
        .when_with_state(|ui, game: &mut Game, _: &Dismissed| game.resume(ui))
}
