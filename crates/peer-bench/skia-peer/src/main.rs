//! The tiny-skia baseline, and the limit set by memory.

mod baseline;
mod limit;

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some(variant @ "tiny-skia") => {
            scene::run(variant, &[scene::dashboard_runner::<baseline::Baseline>()])
        }
        Some("memcpy") => limit::run(),
        _ => panic!("usage: skia-peer tiny-skia [case], or skia-peer memcpy"),
    }
}
