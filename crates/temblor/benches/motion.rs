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

#[divan::bench(args = COUNTS, sample_count = 300, sample_size = 1)]
fn path(bencher: Bencher, count: usize) {
    let path = MotionPath::through([(0.0, 0.0), (20.0, -15.0), (30.0, 5.0), (10.0, 10.0)]);
    frames(bencher, count, || {
        Tween::new().along(path.clone()).facing_forward().repeat(Repeat::Forever)
    });
}

#[divan::bench(args = COUNTS, sample_count = 300, sample_size = 1)]
fn squash(bencher: Bencher, count: usize) {
    frames(bencher, count, || Squash::new().repeat(Repeat::Forever).enabled(true));
}

/// Each tween drives a signal, which a binding follows.
#[divan::bench(args = COUNTS, sample_count = 300, sample_size = 1)]
fn signal(bencher: Bencher, count: usize) {
    frames_of(bencher, count, |ui, panel| {
        let opacity = ui.signal(1.0);
        ui.follow(panel, move |ui| ui[opacity], move |ui, opacity| ui.set_opacity(panel, opacity));
        ui.add(panel, ValueTween::signal(opacity, 0.5).repeat(Repeat::Forever).alternate());
    });
}

/// Each panel has a sequence of its own, which starts two tweens in about every 30 frames.
#[divan::bench(args = COUNTS, sample_count = 300, sample_size = 1)]
fn sequence(bencher: Bencher, count: usize) {
    let mut index = 0;
    frames_of(bencher, count, |ui, panel| {
        index += 1;
        let length = Duration::from_millis(150 + index % 200);
        let slide = |x| move || Tween::new().move_to(x, 0.0).duration(length);
        let round = Sequence::new().play(panel, slide(8.0)).play(panel, slide(0.0));
        ui.play_sequence(panel, round.repeat(Repeat::Forever));
    });
}

/// Not a frame: one seek to the end of a stagger of this many tweens, and one back to its start.
#[divan::bench(args = COUNTS, sample_count = 5, sample_size = 1)]
fn seek(bencher: Bencher, count: usize) {
    let mut ui = Ui::new();
    let panels: Vec<_> = (0..count).map(|_| ui.add(ui.root(), Panel::row())).collect();
    let slide =
        |&panel: &Handle<Panel>| Sequence::new().play(panel, || Tween::new().move_to(8.0, 0.0));
    let wave = Sequence::new().stagger(Duration::from_millis(30), panels.iter().map(slide));
    let player = ui.add(ui.root(), SequencePlayer::new(wave).stopped());
    let mut app = App::new(ui, ());
    bencher.bench_local(|| {
        for position in [Duration::MAX, Duration::ZERO] {
            app.edit(Duration::ZERO, |ui, _| ui[player].seek(position));
        }
    });
}

fn frames<W: Widget>(bencher: Bencher, count: usize, decorator: impl Fn() -> W) {
    frames_of(bencher, count, |ui, panel| _ = ui.add(panel, decorator()));
}

fn frames_of(bencher: Bencher, count: usize, mut decorate: impl FnMut(&mut Ui, Handle<Panel>)) {
    let mut ui = Ui::new();
    let root = ui.root();
    for index in 0..count {
        let (x, y) = ((index % 100) as f64 * 10.0, (index / 100) as f64 * 10.0);
        let panel =
            ui.add(root, Panel::row().background(ColorRole::Accent).at(x, y).size(8.0, 8.0));
        decorate(&mut ui, panel);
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
