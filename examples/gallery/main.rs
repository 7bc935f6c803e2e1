//! Every widget, a page to a family.

mod app;
mod charts;
mod commands;
mod containers;
mod controls;
mod data;
mod documents;
mod forms;
mod motion;
mod overlays;
mod pictures;
mod skins;
mod sprites;
mod text;

fn main() -> Result<(), temblor::Error> {
    temblor::run(temblor::WindowOptions::new("Widget gallery").size(860.0, 620.0), app::app())
}
