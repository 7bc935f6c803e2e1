//! Scenes at 1920x1080 that the dashboard does not cover: drawings in which everything changes in
//! each frame, and interfaces that move in other ways.

mod drawings;
mod interfaces;
mod pictures;
mod tables;

pub use drawings::*;
pub use interfaces::*;
pub use pictures::*;
pub use tables::*;

use crate::timing::{Frames, sample};
use crate::{Family, Runner, Setup, setting};

pub const DRAWINGS: Family = Family {
    name: "drawings",
    cases: &[
        "chart",
        "scatter",
        "gauges",
        "blobs",
        "sprites",
        "sprites-turning",
        "photo-zoom",
        "gradient",
    ],
};

/// The drawings again, with each peer's threads on.
pub const THREADED: Family = Family {
    name: "threads",
    cases: &[
        "chart-threads",
        "scatter-threads",
        "gauges-threads",
        "blobs-threads",
        "sprites-threads",
        "sprites-turning-threads",
        "photo-zoom-threads",
        "gradient-threads",
    ],
};

pub const INTERFACES: Family = Family {
    name: "interfaces",
    cases: &[
        "glass-shake",
        "fade",
        "resize",
        "many-labels",
        "photo-list",
        "rebuild",
        "frosted-shake",
    ],
};

pub const WIDTH: usize = 1920;
pub const HEIGHT: usize = 1080;
pub const WINDOW: Setup =
    Setup { width: WIDTH, height: HEIGHT, scale: 1.0, panels: 0, is_small_screen: false };
pub const INKS: [u32; 4] = [0x89b4fa, 0xf38ba8, 0xa6e3a1, 0xf9e2af];

pub type Xy = (f64, f64);

/// A toolkit that draws some of these scenes.
pub trait Peer {
    /// Builds a scene, which it may draw on `threads` threads.
    fn new(scene: &str, threads: usize) -> Self;
    fn supports(_case: &str) -> bool {
        true
    }
    /// Changes the scene to how it is in `frame`, paints, and returns the number of pixels repainted.
    fn frame(&mut self, frame: usize) -> usize;
    /// Repaints every pixel. Never timed.
    fn repaint(&mut self);
    /// The frame as 0RGB. Never timed.
    fn pixels(&self) -> Vec<u32>;
}

/// Lets `P` take part in the cases of `family`.
pub fn runner<P: Peer>(family: Family) -> Runner {
    Runner { family, supports: P::supports, run: run::<P> }
}

fn run<P: Peer>(variant: &str, case: &str) {
    let mut peer = match case.strip_suffix("-threads") {
        Some(scene) => P::new(scene, setting("THREADS", 2)),
        None => P::new(case, 1),
    };
    let mut repainted = Vec::new();
    let micros = sample(|frame| repainted.push(peer.frame(frame)));
    Frames { micros, repainted, width: WIDTH }.report(variant, case, |in_full| {
        if in_full {
            peer.repaint();
        }
        peer.pixels()
    });
}

/// `usual` things, or `PERCENT` of that.
pub fn count(usual: usize) -> usize {
    usual * setting("PERCENT", 100) / 100
}

/// A fixed number from 0 to 1 for each pair.
pub fn noise(index: usize, channel: usize) -> f64 {
    let mut bits = (index as u64 * 16 + channel as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 31).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    (bits >> 11) as f64 / (1_u64 << 53) as f64
}
