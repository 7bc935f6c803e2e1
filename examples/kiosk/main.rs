//! Ordering in a café, on an upright touch screen, in English and Arabic. The card's PIN is 1234.

mod app;
mod art;
mod checkout;
mod data;
mod menu;

fn main() -> Result<(), temblor::Error> {
    temblor::run(temblor::WindowOptions::new("Café Tremolo").size(540.0, 960.0), app::app())
}
