//! What a frame of a chart costs at 1920x1080 on one thread: the change, the marks and the pixels.
//!
//! In each frame of a live chart a thousandth of its points arrive and as many go, so every column of
//! pixels changes.

use std::time::Duration;

use divan::Bencher;
use temblor::prelude::*;
use temblor::{Display, Input, PointerKind, Surface};

const WINDOW: (u32, u32) = (1920, 1080);
const MILLION: usize = 1_000_000;
const SIZES: [usize; 5] = [1_000, 3_000, 10_000, 100_000, 10 * MILLION];

#[derive(Clone, Copy, Debug)]
enum Samples {
    Smooth,
    /// A wave with normal noise on it.
    Noisy,
    /// Even noise over the whole height.
    Hiss,
    /// A flat line with a spike in about every other column of pixels.
    Spikes,
    /// Noise of which a third is missing, and whose samples come a little out of order.
    Ragged,
}

use Samples::*;

const ALL: [Samples; 5] = [Smooth, Noisy, Hiss, Spikes, Ragged];

fn main() {
    divan::main();
}

fn noise(index: usize) -> f64 {
    let mixed = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 11) as f64 / (1_u64 << 53) as f64
}

fn normal(index: usize) -> f64 {
    (0..4).map(|part| noise(4 * index + part) - 0.5).sum::<f64>() * 3_f64.sqrt()
}

impl Samples {
    /// One of `count` points that cover 1,000 seconds.
    fn point(self, index: usize, count: usize) -> (f64, f64) {
        let lateness = if matches!(self, Ragged) { 20.0 * noise(7 * index).powi(9) } else { 0.0 };
        let time = 1000.0 * (index as f64 - lateness) / count as f64;
        let wave = (time / 30.0).sin() + 0.3 * (time / 7.0).sin();
        let value = match self {
            Smooth => wave,
            Hiss => noise(index),
            Spikes => f64::from(noise(index) * (count as f64) < 1300.0) * (0.5 + noise(index + 1)),
            Ragged if noise(index) < 0.33 => f64::NAN,
            Noisy | Ragged => wave + 0.3 * normal(index),
        };
        (1.8e9 + time, value)
    }

    fn data(self, count: usize) -> ChartData {
        (0..count).map(|index| self.point(index, count)).collect()
    }

    fn advance(self, data: &mut ChartData, count: usize, frame: usize) {
        let first = count + frame * (count / 1000);
        data.extend((first..first + count / 1000).map(|index| self.point(index, count)));
        data.keep_last(count);
    }
}

#[divan::bench(args = ALL, sample_count = 100, sample_size = 1)]
fn line_of_a_million(bencher: Bencher, samples: Samples) {
    live(bencher, ChartKind::Line, samples, MILLION, 1);
}

#[divan::bench(args = ALL, sample_count = 100, sample_size = 1)]
fn line_of_a_million_through_a_signal(bencher: Bencher, samples: Samples) {
    let mut ui = Ui::new();
    let data = ui.signal(samples.data(MILLION));
    let chart = Chart::following("Chart", move |ui| [ChartSeries::line("A", &ui[data])]);
    ui.add(ui.root(), chart.with_x_axis(ChartAxis::time()).grow(1.0));
    frames(bencher, ui, |app, frame| {
        app.edit(Duration::ZERO, |ui, _| samples.advance(&mut ui[data], MILLION, frame));
    });
}

#[divan::bench(args = SIZES, sample_count = 60, sample_size = 1)]
fn noisy_line_of(bencher: Bencher, count: usize) {
    live(bencher, ChartKind::Line, Noisy, count, 1);
}

/// With about a point to a column of pixels, the line is as long as it can be.
#[divan::bench(args = [1_000, 2_000, 3_000, 4_000, 6_000], sample_count = 30, sample_size = 1)]
fn hiss_of(bencher: Bencher, count: usize) {
    live(bencher, ChartKind::Line, Hiss, count, 1);
}

#[divan::bench(args = [Smooth, Noisy], sample_count = 60, sample_size = 1)]
fn area_of_a_million(bencher: Bencher, samples: Samples) {
    live(bencher, ChartKind::Area, samples, MILLION, 1);
}

#[divan::bench(args = [1_000, 100_000, MILLION], sample_count = 30, sample_size = 1)]
fn bars_of(bencher: Bencher, count: usize) {
    live(bencher, ChartKind::Bars, Noisy, count, 1);
}

#[divan::bench(args = [5_000, 100_000, MILLION], sample_count = 30, sample_size = 1)]
fn scatter_of(bencher: Bencher, count: usize) {
    live(bencher, ChartKind::Scatter, Noisy, count, 1);
}

#[divan::bench(args = [100_000, MILLION], sample_count = 30, sample_size = 1)]
fn histogram_of(bencher: Bencher, count: usize) {
    live(bencher, ChartKind::Histogram, Noisy, count, 1);
}

#[divan::bench(args = [1_000, 100_000], sample_count = 30, sample_size = 1)]
fn three_stacked_areas_of(bencher: Bencher, count: usize) {
    live(bencher, ChartKind::Area, Smooth, count, 3);
}

#[divan::bench(args = [ChartKind::Line, ChartKind::Scatter], sample_count = 60, sample_size = 1)]
fn pointer_over_a_million(bencher: Bencher, kind: ChartKind) {
    frames(bencher, show(kind, Hiss, MILLION, 1).0, |app, frame| {
        let place = Point::new(200.0 + 20.0 * frame as f64, 400.0);
        app.input(app.ui().root(), Duration::ZERO, Input::PointerMoved(place, PointerKind::Mouse));
    });
}

#[divan::bench(sample_count = 60, sample_size = 1)]
fn zoom_into_a_million(bencher: Bencher) {
    frames(bencher, show(ChartKind::Line, Noisy, MILLION, 1).0, |app, _| {
        let pointer = Input::PointerMoved(Point::new(900.0, 540.0), PointerKind::Mouse);
        for input in [pointer, Input::Wheel(Vec2::new(0.0, -40.0))] {
            app.input(app.ui().root(), Duration::ZERO, input);
        }
    });
}

fn show(kind: ChartKind, samples: Samples, count: usize, copies: usize) -> (Ui, Handle<Chart>) {
    let series = vec![ChartSeries::new(kind, "A", samples.data(count)); copies];
    let axis = if kind == ChartKind::Histogram { ChartAxis::linear() } else { ChartAxis::time() };
    let chart = Chart::new("Chart").with_series(series).with_x_axis(axis).stacked().zoomable();
    let mut ui = Ui::new();
    let chart = ui.add(ui.root(), chart.grow(1.0));
    (ui, chart)
}

fn live(bencher: Bencher, kind: ChartKind, samples: Samples, count: usize, copies: usize) {
    let (ui, chart) = show(kind, samples, count, copies);
    frames(bencher, ui, |app, frame| {
        app.edit(Duration::ZERO, |ui, _| {
            (0..copies).for_each(|index| samples.advance(ui[chart].data_mut(index), count, frame));
        });
    });
}

fn frames(bencher: Bencher, mut ui: Ui, mut change: impl FnMut(&mut App<()>, usize)) {
    ui.set_render_threads(1);
    let mut app = App::new(ui, ());
    let (window, (width, height), now) = (app.ui().root(), WINDOW, Duration::ZERO);
    app.set_display(window, Display::logical(Size::new(width.into(), height.into()), 1.0));
    let (mut pixels, mut frame) = (vec![0; (width * height) as usize], 0);
    app.frame(window, now, Surface { pixels: &mut pixels, width, height, age: 0 });
    bencher.bench_local(|| {
        change(&mut app, frame);
        frame += 1;
        let drawn = app.frame(window, now, Surface { pixels: &mut pixels, width, height, age: 1 });
        assert!(!drawn.damage.is_empty(), "the chart must have changed");
    });
}
