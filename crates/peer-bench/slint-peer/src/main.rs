//! Slint's software renderer, with partial repaint into a reused 0RGB buffer.

mod dashboard;
mod rows;
mod screen;
mod table;
mod wide;

mod ui {
    slint::include_modules!();
}

fn main() {
    let runners = [
        scene::dashboard_runner::<dashboard::Slint>(),
        scene::rows::runner::<rows::Rows>(),
        scene::wide::runner::<wide::Interface>(scene::wide::INTERFACES),
        scene::wide::runner::<table::Table>(scene::wide::TABLES),
    ];
    let name = if cfg!(feature = "baked") { "slint-baked" } else { "slint" };
    match std::env::args().nth(1) {
        Some(variant) if variant == name || variant == format!("{name}-clip") => {
            scene::run(&variant, &runners)
        }
        _ => panic!("usage: slint-peer {name}|{name}-clip [case]"),
    }
}
