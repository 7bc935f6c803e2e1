//! The dashboard family: a tree that stays the same while parts of it move or change.

mod cases;
mod content;

use std::time::{Duration, Instant};

pub use cases::{Setup, State, state_at};
pub use content::*;

use crate::family::this_program;
use crate::timing::{Frames, slow_samples};
use crate::{Family, Redraw, Runner, report, sample};

pub const DASHBOARD: Family = Family { name: "dashboard", cases: &cases::CASES };

/// A toolkit that draws the dashboard.
pub trait Peer {
    fn new(setup: Setup, variant: &str) -> Self;
    fn supports(case: &str) -> bool;
    /// Applies `state`, paints, and returns the number of pixels repainted.
    fn frame(&mut self, state: &State, redraw: Redraw) -> usize;
    /// The frame as 0RGB. Never timed.
    fn pixels(&self) -> Vec<u32>;
}

/// Lets `P` take part in the dashboard's cases.
pub fn dashboard_runner<P: Peer>() -> Runner {
    Runner { family: DASHBOARD, supports: P::supports, run: run::<P> }
}

fn run<P: Peer>(variant: &str, case: &str) {
    if case != "first-frame" && !case.ends_with("-start") {
        time_frames::<P>(variant, case);
    } else if std::env::args().nth(3).as_deref() == Some("once") {
        println!("{}", time_first::<P>(variant, case).as_secs_f64() * 1e6);
    } else {
        let in_new_process = |_| {
            let output = this_program(variant, case).arg("once").output().expect("child");
            String::from_utf8_lossy(&output.stdout).trim().parse().expect("a time")
        };
        let micros = (0..slow_samples()).map(in_new_process).collect();
        report(variant, case, micros, "");
    }
}

/// Times what happens only once in a process: its first frame, or the first frame of its first shake.
fn time_first<P: Peer>(variant: &str, case: &str) -> Duration {
    let mut start = Instant::now();
    let mut peer = P::new(Setup::of(case), variant);
    peer.frame(&State::default(), Redraw::Requested);
    if case != "first-frame" {
        start = Instant::now();
        peer.frame(&state_at(case, 0), Redraw::IfNeeded);
    }
    std::hint::black_box(&peer);
    start.elapsed()
}

fn time_frames<P: Peer>(variant: &str, case: &str) {
    let setup = Setup::of(case);
    let mut peer = P::new(setup, variant);
    let mut state = State::default();
    peer.frame(&state, Redraw::Requested);
    let redraw = match case {
        "full-repaint" | "full-repaint-4k" => Redraw::Everything,
        "idle-redraw" => Redraw::Requested,
        _ => Redraw::IfNeeded,
    };
    let mut repainted = Vec::with_capacity(1024);
    let micros = sample(|frame| {
        state = state_at(case, frame);
        repainted.push(std::hint::black_box(&mut peer).frame(&state, redraw));
    });
    Frames { micros, repainted, width: setup.width }.report(variant, case, |in_full| {
        if in_full {
            peer.frame(&state, Redraw::Everything);
        }
        peer.pixels()
    });
}
