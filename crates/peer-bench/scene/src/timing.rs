//! How a case is timed, checked and reported.

use std::process::Command;
use std::time::{Duration, Instant};

use crate::png::save_shot;
use crate::{CASES, Setup, State, state_at};

#[derive(Clone, Copy, PartialEq)]
pub enum Redraw {
    /// Paint only if the peer thinks it has to.
    IfNeeded,
    /// Run the peer's frame, damage tracking included, even if nothing changed.
    Requested,
    /// Repaint every pixel.
    Everything,
}

pub trait Peer {
    fn new(setup: Setup, variant: &str) -> Self;
    fn supports(case: &str) -> bool;
    /// Applies `state`, paints, and returns the number of pixels repainted.
    fn frame(&mut self, state: &State, redraw: Redraw) -> usize;
    /// The frame as 0RGB. Never timed.
    fn pixels(&self) -> Vec<u32>;
}

/// A number from the environment.
pub fn setting(name: &str, default: usize) -> usize {
    std::env::var(name).map_or(default, |value| value.parse().expect("a whole number"))
}

/// Times `FRAMES` calls of `body` after a warm-up, in microseconds.
pub fn sample(mut body: impl FnMut(usize)) -> Vec<f64> {
    const WARM_UP: usize = 30;
    let pace = Duration::from_millis(setting("PACE_MS", 0) as u64);
    (0..WARM_UP).for_each(&mut body);
    (WARM_UP..WARM_UP + setting("FRAMES", 300))
        .map(|frame| {
            if !pace.is_zero() {
                std::thread::sleep(pace);
            }
            let start = Instant::now();
            body(frame);
            start.elapsed().as_secs_f64() * 1e6
        })
        .collect()
}

pub fn report(peer: &str, case: &str, mut micros: Vec<f64>, extra: &str) {
    micros.sort_by(f64::total_cmp);
    let rank = |q: f64| micros[(micros.len() as f64 * q).ceil() as usize - 1];
    println!(
        r#"{{"peer":"{peer}","case":"{case}","median_us":{:.2},"p99_us":{:.2}{extra}}}"#,
        rank(0.5),
        rank(0.99)
    );
}

/// Linux only; 0 elsewhere.
fn peak_rss_kib() -> usize {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find(|line| line.starts_with("VmHWM"));
    line.and_then(|line| line.split_whitespace().nth(1)?.parse().ok()).unwrap_or(0)
}

fn this_program(variant: &str, case: &str) -> Command {
    let mut command = Command::new(std::env::current_exe().expect("own path"));
    command.args([variant, case]);
    command
}

/// Runs `<variant> [case]`. Without a case, runs each one in a process of its own.
pub fn run<P: Peer>(variant: &str) {
    match std::env::args().nth(2).as_deref() {
        None => {
            for case in CASES.into_iter().filter(|case| P::supports(case)) {
                assert!(this_program(variant, case).status().expect("child").success());
            }
        }
        Some(case) => {
            assert!(CASES.contains(&case) && P::supports(case), "{variant} has no case {case}");
            if case != "first-frame" && !case.ends_with("-start") {
                run_case::<P>(variant, case);
            } else if std::env::args().nth(3).as_deref() == Some("once") {
                println!("{}", time_first::<P>(variant, case).as_secs_f64() * 1e6);
            } else {
                let in_new_process = |_| {
                    let output = this_program(variant, case).arg("once").output().expect("child");
                    String::from_utf8_lossy(&output.stdout).trim().parse().expect("a time")
                };
                let micros = (0..setting("FRAMES", 300).div_ceil(5)).map(in_new_process).collect();
                report(variant, case, micros, "");
            }
        }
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

fn run_case<P: Peer>(variant: &str, case: &str) {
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
    let rss = peak_rss_kib();

    // A fast partial repaint only counts if it leaves what a full repaint would.
    let incremental = peer.pixels();
    peer.frame(&state, Redraw::Everything);
    let differs = |a: u32, b: u32| {
        a.to_le_bytes().into_iter().zip(b.to_le_bytes()).any(|(a, b)| a.abs_diff(b) > 2)
    };
    let stale = incremental.iter().zip(peer.pixels()).filter(|&(&a, b)| differs(a, b)).count();
    save_shot(&format!("{variant}-{case}"), &incremental, setup);

    repainted.sort_unstable();
    let repainted = repainted[repainted.len() / 2];
    let extra = format!(r#","repainted_px":{repainted},"stale_px":{stale},"peak_rss_kib":{rss}"#);
    report(variant, case, micros, &extra);
}
