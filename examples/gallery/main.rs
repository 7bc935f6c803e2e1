//! Every widget, a page to a family.

mod app;
mod containers;
mod controls;
mod data;
mod overlays;
mod pictures;
mod skins;
mod text;

fn main() -> Result<(), temblor::Error> {
    temblor::run(temblor::WindowOptions::new("Widget gallery").size(860.0, 620.0), app::app())
}
