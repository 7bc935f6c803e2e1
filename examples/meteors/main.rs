//! A small game: click the meteors before they land.
//!
//! A meteor that lands adds *trauma* to the screen, so hits close together shake it far more. Each
//! explosion sends an *impulse*, which pushes the HUD's panels away from it, the nearest first.

mod game;
mod hud;
mod sky;

fn main() -> Result<(), temblor::Error> {
    temblor::run(temblor::WindowOptions::new("Meteors").size(720.0, 520.0), game::app())
}
