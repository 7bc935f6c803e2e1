//! Temblor, from ordinary widgets and through the same `App` frames that a window runs.

mod dashboard;
mod mover;
mod rows;
mod screen;

fn main() {
    let runners =
        [scene::dashboard_runner::<dashboard::Dashboard>(), scene::rows::runner::<rows::Rows>()];
    match std::env::args().nth(1).as_deref() {
        Some(variant @ "temblor") => scene::run(variant, &runners),
        _ => panic!("usage: temblor-peer temblor [case]"),
    }
}
