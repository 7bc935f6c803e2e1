//! What a frame of many shakers or tweens costs, outside rasterising. At 60 Hz a frame has 16.7 ms.
//!
//! Each is on a panel of its own, and all run at once.

use std::time::Duration;

use divan::Bencher;
use temblor::Display;
use temblor::prelude::*;

const COUNTS: [usize; 2] = [1_000, 10_000];
const FRAME: Duration = Duration::from_nanos(16_666_667);

fn main() {
    divan::main();
}

#[divan::bench(args = COUNTS, sample_count = 300, sample_size = 1)]
fn orbit(bencher: Bencher, count: usize) {
    frames(bencher, count, || UIShaker::new().amplitude(8.0, 4.0).endless().enabled(true));
}

#[divan::bench(args = COUNTS, sample_count = 300, sample_size = 1)]
fn jitter(bencher: Bencher, count: usize) {
    frames(bencher, count, || UIShaker::new().waveform(Waveform::Jitter).endless().enabled(true));
}

/// The dearest preset: three octaves of noise, with rotation.
#[divan::bench(args = COUNTS, sample_count = 300, sample_size = 1)]
fn earthquake(bencher: Bencher, count: usize) {
    frames(bencher, count, || UIShaker::earthquake().endless().enabled(true));
}

#[divan::bench(args = [0, 1_000, 10_000], sample_count = 300, sample_size = 100)]
fn idle(bencher: Bencher, count: usize) {
    frames(bencher, count, UIShaker::new);
}

#[divan::bench(args = COUNTS, sample_count = 300, sample_size = 1)]
fn tween(bencher: Bencher, count: usize) {
    frames(bencher, count, || Tween::new().move_to(8.0, 0.0).repeat(Repeat::Forever).alternate());
}

fn frames<W: Widget>(bencher: Bencher, count: usize, decorator: impl Fn() -> W) {
    let mut ui = Ui::new();
    let root = ui.root();
    for index in 0..count {
        let (x, y) = ((index % 100) as f64 * 10.0, (index / 100) as f64 * 10.0);
        let panel =
            ui.add(root, Panel::row().background(ColorRole::Accent).at(x, y).size(8.0, 8.0));
        ui.add(panel, decorator());
    }
    let (mut app, mut now) = (App::new(ui, ()), Duration::ZERO);
    app.set_display(root, Display { refresh_rate: Some(60.0), ..Display::new(1000, 1000) });
    let mut frame = || {
        now += FRAME;
        app.prepare_frame(root, now)
    };
    (0..10).for_each(|_| _ = frame());
    bencher.bench_local(frame);
}
