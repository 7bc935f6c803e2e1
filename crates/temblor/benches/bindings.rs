//! What a change to one signal costs: the write, its binding, and the frame with its pixels.
//!
//! One label in view changes its text, and the other bindings are on labels in a scroll view. Each
//! benchmark has a twin that makes the same change in the same tree by the label's setter.
//!
//! Among 100,000 bindings, a change should cost at most 1.25 times what it does among 100, and at
//! most 1.5 times the setter.

use std::time::Duration;

use divan::Bencher;
use temblor::prelude::*;
use temblor::{Display, Surface};

const BINDINGS: [usize; 2] = [100, 100_000];
const WINDOW: (u32, u32) = (800, 600);

/// An app, the label that is to change, and the signal that the label follows.
struct Page<T> {
    app: App<()>,
    label: Handle<Label>,
    signal: Signal<T>,
}

#[derive(Clone, PartialEq)]
struct Record {
    id: usize,
    reading: usize,
}

fn main() {
    divan::main();
}

#[divan::bench(args = BINDINGS, sample_count = 2000, sample_size = 2)]
fn label_by_signal(bencher: Bencher, bindings: usize) {
    let Page { app, signal, .. } = labels(bindings);
    time_changes(bencher, app, |ui, reading| ui[signal] = reading);
}

#[divan::bench(args = BINDINGS, sample_count = 2000, sample_size = 2)]
fn label_by_setter(bencher: Bencher, bindings: usize) {
    let Page { app, label, .. } = labels(bindings);
    time_changes(bencher, app, |ui, reading| ui[label].set_text(caption(reading)));
}

#[divan::bench(args = BINDINGS, sample_count = 2000, sample_size = 2)]
fn row_by_signal(bencher: Bencher, rows: usize) {
    let Page { app, signal, .. } = keyed_list(rows);
    time_changes(bencher, app, |ui, reading| ui[signal].reading = reading);
}

#[divan::bench(args = BINDINGS, sample_count = 2000, sample_size = 2)]
fn row_by_setter(bencher: Bencher, rows: usize) {
    let Page { app, label, .. } = keyed_list(rows);
    time_changes(bencher, app, |ui, reading| ui[label].set_text(caption(reading)));
}

fn caption(reading: usize) -> String {
    format!("Reading {reading:06}")
}

/// Labels that each follow a signal of their own. The first is above the scroll view.
fn labels(bindings: usize) -> Page<usize> {
    let following = |signal: Signal<usize>| {
        Label::new("").follow(move |ui| caption(ui[signal]), Label::set_text)
    };
    let mut ui = Ui::new();
    let signal = ui.signal(0);
    let label = ui.add(ui.root(), following(signal));
    let others = ui.add(ui.root(), ScrollView::new("Others").height(560.0));
    for reading in 1..bindings {
        let other = ui.signal(reading);
        ui.add(others, following(other));
    }
    Page { app: App::new(ui, ()), label, signal }
}

/// A keyed list in a scroll view. The first row is the one that changes.
fn keyed_list(rows: usize) -> Page<Record> {
    let mut ui = Ui::new();
    let records = ui.signal((0..rows).map(|id| Record { id, reading: id }).collect::<Vec<_>>());
    let (label, first_row) = (ui.reserve::<Label>(), ui.signal(None));
    let build_row = move |ui: &mut Ui, row: Signal<Record>| {
        let node = Label::new("").follow(move |ui| caption(ui[row].reading), Label::set_text);
        if ui[row].id > 0 {
            return node;
        }
        ui[first_row] = Some(row);
        node.known_as(label)
    };
    ui.add(ui.root(), ScrollView::new("Rows").height(560.0).each(records, |it| it.id, build_row));
    let mut app = App::new(ui, ());
    app.advance(Duration::ZERO);
    let signal = app.ui()[first_row].expect("the first row has been built");
    Page { app, label, signal }
}

/// Times `change` with the frame that shows it. It gets two readings in turn.
fn time_changes(bencher: Bencher, mut app: App<()>, change: impl Fn(&mut Ui, usize)) {
    let (window, (width, height), now) = (app.ui().root(), WINDOW, Duration::ZERO);
    app.set_display(window, Display::logical(Size::new(width.into(), height.into()), 1.0));
    let mut pixels = vec![0; (width * height) as usize];
    app.frame(window, now, Surface { pixels: &mut pixels, width, height, age: 0 });
    let mut reading = 0;
    bencher.bench_local(|| {
        reading = 1 - reading;
        app.edit(now, |ui, _| change(ui, reading));
        let frame = app.frame(window, now, Surface { pixels: &mut pixels, width, height, age: 1 });
        assert!(!frame.damage.is_empty(), "the change must show");
    });
}
