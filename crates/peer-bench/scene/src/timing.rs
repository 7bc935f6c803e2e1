//! How a case is timed, checked and reported.

use std::time::{Duration, Instant};

use crate::png::save_shot;

#[derive(Clone, Copy, PartialEq)]
pub enum Redraw {
    /// Paint only if the peer thinks it has to.
    IfNeeded,
    /// Run the peer's frame, damage tracking included, even if nothing changed.
    Requested,
    /// Repaint every pixel.
    Everything,
}

/// A number from the environment.
pub fn setting(name: &str, default: usize) -> usize {
    std::env::var(name).map_or(default, |value| value.parse().expect("a whole number"))
}

/// How many samples to take where each needs a new process or a new tree.
pub(crate) fn slow_samples() -> usize {
    setting("FRAMES", 300).div_ceil(5)
}

/// Sleeps for `PACE_MS`, and then times `body` in microseconds.
pub(crate) fn time(body: impl FnOnce()) -> f64 {
    let pace = Duration::from_millis(setting("PACE_MS", 0) as u64);
    if !pace.is_zero() {
        std::thread::sleep(pace);
    }
    let start = Instant::now();
    body();
    start.elapsed().as_secs_f64() * 1e6
}

/// Times `FRAMES` calls of `body` after a warm-up, in microseconds.
pub fn sample(mut body: impl FnMut(usize)) -> Vec<f64> {
    const WARM_UP: usize = 30;
    (0..WARM_UP).for_each(&mut body);
    (WARM_UP..WARM_UP + setting("FRAMES", 300)).map(|frame| time(|| body(frame))).collect()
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

/// The timed frames of a case.
pub(crate) struct Frames {
    pub micros: Vec<f64>,
    /// How many pixels each frame repainted.
    pub repainted: Vec<usize>,
    /// The window's width in device pixels.
    pub width: usize,
}

impl Frames {
    /// Reports the times, and how the last frame differs from a full repaint.
    ///
    /// `pixels` returns the window as 0RGB, after a full repaint if its argument is true.
    pub fn report(mut self, variant: &str, case: &str, mut pixels: impl FnMut(bool) -> Vec<u32>) {
        let rss = peak_rss_kib();

        // A fast partial repaint only counts if it leaves what a full repaint would.
        let (incremental, full) = (pixels(false), pixels(true));
        let differs = |a: u32, b: u32| {
            a.to_le_bytes().into_iter().zip(b.to_le_bytes()).any(|(a, b)| a.abs_diff(b) > 2)
        };
        let stale = incremental.iter().zip(full).filter(|&(&a, b)| differs(a, b)).count();
        save_shot(&format!("{variant}-{case}"), &incremental, self.width);

        self.repainted.sort_unstable();
        let repainted = self.repainted[self.repainted.len() / 2];
        let extra =
            format!(r#","repainted_px":{repainted},"stale_px":{stale},"peak_rss_kib":{rss}"#);
        report(variant, case, self.micros, &extra);
    }
}
