//! What frames cost in a live table of ten million rows, while 50,000 more arrive each second.
//!
//! The table fills a window of 1920x1080 and draws sixty frames a second, in real time, so that its
//! worker competes as it would in an app. A frame's time covers the messages from other threads, the
//! input, and the pixels. `ROWS` sets another number of rows. The run fails if a target is missed.

use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use temblor::prelude::*;
use temblor::{Display, Input, PointerKind, Surface};

const WINDOW: (u32, u32) = (1920, 1080);
const FRAME: Duration = Duration::from_micros(16_667);
const ROWS_PER_SECOND: f64 = 50_000.0;
const TARGET: Duration = Duration::from_millis(8);

const LEVELS: [&str; 4] = ["Debug", "Info", "Warn", "Error"];
const WORDS: [&str; 8] =
    ["request", "cache", "timeout", "worker", "disk", "replica", "socket", "queue"];

/// A log whose entries follow from their index, so that it needs no memory of its own.
struct Log {
    count: AtomicUsize,
    messages: Vec<String>,
}

fn noise(index: usize, channel: u64) -> usize {
    let bits = (index as u64 * 8 + channel + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((bits ^ bits >> 31).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 33) as usize
}

impl Log {
    /// One message in twenty is wider than its column, and one in a thousand has a megabyte.
    fn new(count: usize) -> Self {
        let message = |seed: usize| {
            let words = match seed {
                _ if seed.is_multiple_of(1000) => 150_000,
                _ if seed.is_multiple_of(20) => 60,
                _ => 4 + seed % 12,
            };
            let words: Vec<_> =
                (0..words).map(|word| WORDS[noise(seed * 64 + word, 0) % 8]).collect();
            format!("{seed} {}", words.join(" "))
        };
        Self { count: count.into(), messages: (0..20_000).map(message).collect() }
    }

    fn message(&self, index: usize) -> &str {
        &self.messages[noise(index, 1) % self.messages.len()]
    }
}

impl RowStore for Log {
    fn row_count(&self) -> usize {
        self.count.load(Ordering::Acquire)
    }
}

fn level(_: &Log, index: usize) -> usize {
    noise(index, 2) % 4
}

fn latency(_: &Log, index: usize) -> usize {
    noise(index, 3) % 1_000_000
}

fn columns() -> [LiveColumn<Log>; 5] {
    let time = |index: usize| {
        format!("{:02}:{:02}.{:03}", index / 60_000 % 60, index / 1000 % 60, index % 1000)
    };
    [
        Column::new("Time").width(120.0).frozen().live(move |_, index| time(index).into()),
        Column::new("Level")
            .width(100.0)
            .live(|log, index| LEVELS[level(log, index)].into())
            .sorted_by(level)
            .widget(
                || Label::new("").bold(),
                |label, log, index| label.set_text(LEVELS[level(log, index)]),
            ),
        Column::new("Host")
            .width(140.0)
            .live(|_, index| format!("node-{}", noise(index, 4) % 500).into()),
        Column::new("Latency")
            .width(120.0)
            .align(TextAlign::End)
            .live(|log, index| format!("{} µs", latency(log, index)).into())
            .sorted_by(latency),
        Column::new("Message").live(|log: &Log, index| log.message(index).into()),
    ]
}

struct Run {
    app: App<()>,
    table: Handle<LiveTable<Log>>,
    pixels: Vec<u32>,
    start: Instant,
    all: Vec<Duration>,
}

impl Run {
    fn new(rows: usize) -> Self {
        let (mut ui, store) = (Ui::new(), Arc::new(Log::new(rows)));
        let log = ui.signal(Arc::clone(&store));
        let table = ui.add(ui.root(), Table::live("Log", log, columns()).following_end().grow(1.0));
        let start = Instant::now();
        let write = move |task: &TaskContext| {
            while !task.is_cancelled() {
                std::thread::sleep(Duration::from_millis(5));
                store.count.store(
                    rows + (start.elapsed().as_secs_f64() * ROWS_PER_SECOND) as usize,
                    Ordering::Release,
                );
                task.set(log, Arc::clone(&store));
            }
        };
        ui.spawn(table, write, |_, _| {});
        let (mut app, (width, height)) = (App::new(ui, ()), WINDOW);
        let (window, mut pixels) = (app.ui().root(), vec![0; (width * height) as usize]);
        app.set_display(window, Display::logical(Size::new(width.into(), height.into()), 1.0));
        app.frame(window, Duration::ZERO, Surface { pixels: &mut pixels, width, height, age: 0 });
        app.input(
            window,
            Duration::ZERO,
            Input::PointerMoved(Point::new(900.0, 500.0), PointerKind::Mouse),
        );
        Self { app, table, pixels, start, all: Vec::new() }
    }

    /// Draws frames while the wheel turns by `turn` in each. `change` has the table before each of the
    /// first sixty, and the phase lasts a second beyond the work that this causes.
    fn phase(
        &mut self,
        name: &str,
        turn: f64,
        mut change: impl FnMut(&mut Ui, Handle<LiveTable<Log>>, usize),
    ) {
        let (window, (width, height)) = (self.app.ui().root(), WINDOW);
        let (mut times, mut last_busy, mut lag) = (Vec::new(), 0, 0);
        while times.len() < last_busy.max(60) + 60 {
            let (begun, now) = (Instant::now(), self.start.elapsed());
            if times.len() < 60 {
                change(self.app.ui_mut(), self.table, times.len());
            }
            if turn != 0.0 {
                self.app.input(window, now, Input::Wheel(Vec2::new(0.0, turn)));
            }
            self.app.frame(
                window,
                now,
                Surface { pixels: &mut self.pixels, width, height, age: 1 },
            );
            times.push(begun.elapsed());
            let summary = self.app.ui()[self.table].summary();
            last_busy = if summary.progress.is_some() { times.len() } else { last_busy };
            lag = summary.total - summary.shown;
            std::thread::sleep(FRAME.saturating_sub(begun.elapsed()));
        }
        self.all.extend(&times);
        report(name, &mut times);
        println!("{:>9.2} s {lag:>10}", (FRAME * last_busy as u32).as_secs_f64());
    }
}

/// Prints the median, the 99th percentile and the longest, and gives the second of those.
fn report(name: &str, times: &mut [Duration]) -> Duration {
    times.sort();
    let ranks = [0.5, 0.99, 1.0].map(|rank| times[(times.len() as f64 * rank).ceil() as usize - 1]);
    let [median, p99, most] = ranks.map(|time| time.as_secs_f64() * 1e3);
    print!("{name:<32}{:>7}{median:>8.2} ms{p99:>8.2} ms{most:>8.2} ms", times.len());
    ranks[1]
}

fn main() -> ExitCode {
    // `cargo test --benches` passes no `--bench`, and its build is not one to time.
    if !std::env::args().any(|argument| argument == "--bench") {
        return ExitCode::SUCCESS;
    }
    let rows =
        std::env::var("ROWS").map_or(10_000_000, |rows| rows.parse().expect("ROWS is a number"));
    let mut run = Run::new(rows);
    let by_level = Sort { column: 1, order: SortOrder::Descending };
    let by_latency = Sort { column: 3, order: SortOrder::Ascending };
    let sort = |sorts: Vec<Sort>| {
        move |ui: &mut Ui, table: Handle<LiveTable<Log>>, frame| {
            if frame == 0 {
                ui[table].set_sorts(sorts.clone());
            }
        }
    };
    // A key goes down in every eighth frame.
    let type_search = |ui: &mut Ui, table: Handle<LiveTable<Log>>, frame: usize| {
        if let Some(sought) = "timeout".get(..=frame / 8).filter(|_| frame.is_multiple_of(8)) {
            ui[table].set_filter(move |log, index| log.message(index).contains(sought));
            ui[table].set_highlighter(move |_, text| {
                text.match_indices(sought).map(|(at, it)| at..at + it.len()).collect()
            });
        }
    };

    println!(
        "{:<32}{:>7}{:>11}{:>11}{:>11}{:>11}{:>11}",
        "phase", "frames", "median", "p99", "longest", "worker", "not shown"
    );
    run.phase("following the end", 0.0, |_, _, _| {});
    run.phase("scrolling", -120.0, |_, _, _| {});
    run.phase("sorting, scrolling", 120.0, sort(vec![by_latency]));
    run.phase("sorting by two, scrolling", 120.0, sort(vec![by_level, by_latency]));
    run.phase("typing a filter, scrolling", 120.0, type_search);
    run.phase("following the matches", 0.0, |ui, table, frame| {
        if frame == 0 {
            ui[table].set_sort(None);
            ui[table].set_following_end(true);
        }
    });
    let p99 = report("all", &mut run.all);
    println!("\nThe 99th percentile is {p99:.2?}, and the target {TARGET:?}.");
    if p99 < TARGET { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
