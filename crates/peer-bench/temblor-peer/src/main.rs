//! Temblor, from ordinary widgets and through the same `App` frames that a window runs.

mod dashboard;
mod mover;
mod rows;
mod screen;
mod wide;

use scene::wide::{DRAWINGS, INTERFACES, TABLES, THREADED};

fn main() {
    let runners = [
        scene::dashboard_runner::<dashboard::Dashboard>(),
        scene::rows::runner::<rows::Rows>(),
        scene::wide::runner::<wide::Wide>(DRAWINGS),
        scene::wide::runner::<wide::Wide>(THREADED),
        scene::wide::runner::<wide::Wide>(INTERFACES),
        scene::wide::runner::<wide::Wide>(TABLES),
    ];
    match std::env::args().nth(1).as_deref() {
        Some(variant @ "temblor") => scene::run(variant, &runners),
        _ => panic!("usage: temblor-peer temblor [case]"),
    }
}
