//! Times everyday operations: one change and its frame, at 1920x1080. Arguments choose some of them.
//!
//! It uses only what the first release had, so that the same program can be built against both.

mod features;
mod operations;
mod screen;
mod widgets;

use std::time::Duration;

use features::FEATURES;
use operations::OPERATIONS;
use widgets::WIDGETS;

/// An operation that takes this long is not repeated.
const ENOUGH: Duration = Duration::from_millis(1500);

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with("--")).collect();
    for (name, run) in OPERATIONS.into_iter().chain(FEATURES).chain(WIDGETS) {
        if wanted.is_empty() || wanted.iter().any(|it| it == name) {
            let mut times = run();
            times.sort();
            let median = times[times.len() / 2].as_secs_f64() * 1e6;
            println!(r#"{{"case": "{name}", "median_us": {median:.1}, "runs": {}}}"#, times.len());
        }
    }
}
