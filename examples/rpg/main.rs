//! A small role-playing game in the pixel skin. It plays by mouse, by keyboard and by gamepad.

mod art;
mod battle;
mod data;
mod game;
mod menus;

fn main() -> Result<(), temblor::Error> {
    temblor::run(temblor::WindowOptions::new("The Trembling Pass").size(960.0, 540.0), game::app())
}
